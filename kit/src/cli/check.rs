//! `--check`: is this input one that the statement allows?

use super::Program;
use common_io::{Error, Fault, Result, Scanner};
use std::io::Read;

/// This is far above any legal input, and an endless input soon reaches it.
pub const MOST_BYTES: usize = 32 << 20;

/// An input that the statement allows.
pub struct Legal {
    /// The same input, with the statement's own spaces and lines.
    pub restated: String,
    /// The first line that is laid out otherwise. A program that reads lines may misread it.
    pub odd_layout: Option<String>,
}

impl Program {
    /// Fails unless the input is legal.
    pub fn check(&self, source: impl Read) -> Result<Legal> {
        let mut text = Vec::new();
        source.take(MOST_BYTES as u64).read_to_end(&mut text).map_err(Error::Read)?;
        if text.len() == MOST_BYTES {
            let found = "a larger one, which is too large to check";
            return Err(invalid("", "an input of under 32 MiB", found));
        }
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = text[..] {
            return Err(invalid("", "plain ASCII text", "UTF-16"));
        }
        let mut input = Scanner::new(&text[..]);
        let restated = (self.restate)(&mut input)?;
        ensure_end(&mut input)?;

        // The scanner forgives spellings that other people's programs do not.
        let offset = |part: &[u8]| part.as_ptr().addr() - text.as_ptr().addr();
        let before = |part: &[u8]| String::from_utf8_lossy(&text[..offset(part)]);
        let mut proper = restated.split_ascii_whitespace();
        for token in text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()) {
            let expected = match proper.next() {
                Some(proper) if proper.as_bytes() == token => continue,
                Some(proper) => format!("the plain spelling {}", Error::quote(proper.as_bytes())),
                None => "the end of the input".to_owned(),
            };
            return Err(invalid(&before(token), &expected, &Error::quote(token)));
        }

        let mut lines = text.split(|&byte| byte == b'\n').zip(restated.lines());
        let odd_line = lines.find(|(line, proper)| line.trim_ascii_end() != proper.as_bytes());
        let odd_layout = odd_line.map(|(line, proper)| {
            let proper = Error::quote(proper.as_bytes());
            let place = place_after(&before(line));
            format!("{place}: legal, but oddly laid out; expected just {proper} on this line")
        });
        Ok(Legal { restated, odd_layout })
    }
}

/// Input that is left over means that a count is wrong, and then so is the answer.
pub fn ensure_end(input: &mut Scanner) -> Result<()> {
    // Unlike `at_end`, this does not keep the white space that it skips in memory.
    match input.word("the end of the input, as the counts say", 0, |_| false) {
        Err(Error::Ended(_)) => Ok(()),
        other => other.map(drop),
    }
}

/// An error in the scanner's form, at the place that follows the text `before`.
fn invalid(before: &str, expected: &str, found: &str) -> Error {
    let (line, column) = line_and_column_after(before);
    Error::Invalid(Fault { line, column, message: format!("expected {expected}, found {found}") })
}

/// `LINE:COLUMN`, both from 1.
pub fn place_after(text: &str) -> String {
    let (line, column) = line_and_column_after(text);
    format!("{line}:{column}")
}

fn line_and_column_after(text: &str) -> (u64, u64) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    (1 + text.matches('\n').count() as u64, 1 + last_line.chars().count() as u64)
}
