//! A line of a submission, and where it comes from.

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// `FILE:LINE`, for the compiler's messages and for panics.
    pub origin: Option<String>,
}

impl Line {
    /// A line that the bundler has written itself.
    pub fn ours(text: &str) -> Line {
        Line { text: text.to_owned(), origin: None }
    }
}
