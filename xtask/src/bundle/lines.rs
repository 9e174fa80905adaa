//! A submission's lines, each with the place that it came from.

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// `FILE:LINE`, for the compiler's messages.
    pub origin: Option<String>,
    /// Whether the line starts inside a literal, whose value an indent would change.
    pub is_in_literal: bool,
}

impl Line {
    /// A line that the bundler has written itself.
    pub fn ours(text: &str) -> Line {
        Line { text: text.to_owned(), origin: None, is_in_literal: false }
    }

    pub fn indented(mut self, indent: &str) -> Line {
        if !self.is_in_literal && !self.text.is_empty() {
            self.text.insert_str(0, indent);
        }
        self
    }
}
