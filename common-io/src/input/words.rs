//! Reading words and single characters.

use super::block::first;
use super::scanner::Scanner;
use crate::error::{Error, Result};
use std::str;

/// In bytes, for the reads that take no limit. Without one, an input that never ends
/// would fill the memory.
pub const LONGEST_TEXT: usize = 100_000_000;
/// A shorter word is checked and copied as this many bytes all the same. The processor can then
/// predict all branches, and the usual allocator gives no smaller piece of memory anyway.
const SHORT_WORD: usize = 24;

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
        let mut word = self.padded_text(name, length)?.to_owned();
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
        Ok(&self.padded_text("a word", length)?[..length])
    }

    /// A text that starts with the first `length` bytes of the last token, if they are UTF-8.
    #[inline(always)]
    pub(super) fn padded_text(&self, name: &str, length: usize) -> Result<&str> {
        match as_ascii(first(self.starting_with_token())).filter(|_| length <= SHORT_WORD) {
            Some(text) => Ok(text),
            None => str::from_utf8(&self.token()[..length])
                .map_err(|_| self.reject(format_args!("{name} in UTF-8"))),
        }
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

/// For ASCII this gives what `str::from_utf8` gives, in a few instructions.
#[allow(unsafe_code)]
#[inline(always)]
fn as_ascii(bytes: &[u8; SHORT_WORD]) -> Option<&str> {
    let eight = |at: usize| u64::from_le_bytes(*first(&bytes[at..]));
    let top_bits = (eight(0) | eight(8) | eight(16)) & 0x8080_8080_8080_8080;
    // SAFETY: no byte has its top bit set, so all are ASCII, which is UTF-8.
    (top_bits == 0).then(|| unsafe { str::from_utf8_unchecked(bytes) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_check_agrees_with_the_standard_library() {
        for (at, byte) in itertools::iproduct!(0..SHORT_WORD, 0..=255) {
            let mut bytes = [b'a'; SHORT_WORD];
            bytes[at] = byte;
            assert_eq!(as_ascii(&bytes), str::from_utf8(&bytes).ok());
        }
    }
}
