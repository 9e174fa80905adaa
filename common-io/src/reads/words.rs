//! Reading words and single characters.

use crate::{Result, Scanner};

impl Scanner<'_> {
    /// Reads a word that is just one character, such as the `+` in `+ 5`.
    ///
    /// For letters with no spaces between them, see [`letters`](Self::letters) and [`row`](Self::row).
    ///
    /// # Errors
    ///
    /// If the word is longer or is not UTF-8, or the input ends or cannot be read.
    pub fn char(&mut self, name: &str) -> Result<char> {
        // A character takes at most four bytes in UTF-8.
        let word = std::str::from_utf8(self.buffer.advance(4)?);
        let only_char = word.ok().and_then(|word| word.parse().ok());
        only_char.ok_or_else(|| self.reject(format_args!("{name} (one character)")))
    }

    /// Reads one word of up to `limit` bytes.
    ///
    /// # Errors
    ///
    /// If the word is longer or is not UTF-8, or the input ends or cannot be read.
    pub fn string(&mut self, name: &str, limit: usize) -> Result<String> {
        let word = self.word(name, limit, |_| true)?.to_vec();
        String::from_utf8(word).map_err(|_| self.reject(format_args!("{name} in UTF-8")))
    }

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
