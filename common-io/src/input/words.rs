//! Reading words and single characters.

use super::Scanner;
use crate::error::{Error, Result};
use std::str;

/// In bytes, for the reads that take no limit. Without one, an input that never ends
/// would fill the memory.
pub const LONGEST_TEXT: usize = 100_000_000;

impl Scanner<'_> {
    /// Reads a word that is just one character, such as the `+` in `+ 5`.
    ///
    /// For letters with no spaces between them, see [`letters`](Self::letters) and [`row`](Self::row).
    ///
    /// # Errors
    ///
    /// If the word is longer or is not UTF-8, or the input ends or cannot be read.
    #[inline]
    pub fn char(&mut self, name: &str) -> Result<char> {
        // A character takes at most four bytes in UTF-8.
        self.advance(4)?;
        let only_char = match self.token() {
            &[byte] if byte.is_ascii() => Some(char::from(byte)),
            word => str::from_utf8(word).ok().and_then(|word| word.parse().ok()),
        };
        only_char.ok_or_else(|| self.reject(format_args!("{name} (one character)")))
    }

    /// Reads one word of up to `limit` bytes.
    ///
    /// # Errors
    ///
    /// If the word is longer or is not UTF-8, or the input ends or cannot be read.
    #[inline(always)]
    pub fn string(&mut self, name: &str, limit: usize) -> Result<String> {
        let length = self.word(name, limit, |_| true)?.len();
        let mut word = self.to_text(name, length)?.to_owned();
        // The tuned scanner may give a longer text, which is quicker to copy.
        word.truncate(length);
        Ok(word)
    }

    /// Reads one word, of up to 100,000,000 bytes. It makes no copy, so it suits a command.
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("push 5".as_bytes());
    /// assert_eq!(input.next_word()?, "push");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`string`](Self::string).
    #[inline(always)]
    pub fn next_word(&mut self) -> Result<&str> {
        let length = self.word("a word", LONGEST_TEXT, |_| true)?.len();
        Ok(&self.to_text("a word", length)?[..length])
    }

    /// The first `length` bytes of the last token, if they are UTF-8.
    #[inline(always)]
    pub(super) fn parse_text(&self, name: &str, length: usize) -> Result<&str> {
        self.token_text(length).ok_or_else(|| self.reject(format_args!("{name} in UTF-8")))
    }

    /// Reads a token of up to `limit` bytes that `accept` agrees to.
    ///
    /// # Errors
    ///
    /// If the token is longer or refused, or the input ends or cannot be read.
    #[inline(always)]
    pub fn word(
        &mut self,
        name: &str,
        limit: usize,
        accept: impl Fn(&[u8]) -> bool,
    ) -> Result<&[u8]> {
        let length = self.advance(limit)?;
        if length == 0 || !accept(self.token()) {
            Err(self.reject(name))
        } else if length > limit {
            Err(self.too_long(name, limit))
        } else {
            Ok(self.token())
        }
    }

    #[cold]
    pub(super) fn too_long(&self, name: &str, limit: usize) -> Error {
        self.reject(format_args!("{name}, of length {limit} at most"))
    }
}
