//! Reading words.

use super::{Result, Scanner};

impl Scanner<'_> {
    /// Reads a token of up to `limit` bytes that `accept` agrees to.
    ///
    /// # Errors
    ///
    /// If the token is longer or refused, or the input ends or cannot be read.
    pub fn word(
        &mut self,
        name: &str,
        limit: usize,
        accept: impl Fn(&[u8]) -> bool,
    ) -> Result<&[u8]> {
        let word = self.buffer.advance(limit)?;
        if word.is_empty() || !accept(word) {
            Err(self.reject(name))
        } else if word.len() > limit {
            Err(self.reject(format_args!("{name}, of length {limit} at most")))
        } else {
            Ok(self.buffer.token())
        }
    }
}
