//! Reading words and single characters.

use crate::convert::buffer::Buffer;
use crate::{Result, Scanner};
use std::str;

/// For a shorter word we copy this many bytes all the same. The processor can then predict the
/// branches of the copy, and the usual allocator gives no smaller piece of memory anyway.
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
        let only_char = match self.buffer.advance(4)? {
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
        // To check many short words for UTF-8 at once is much quicker than to check each.
        // So we keep a checked copy of the text that lies ahead.
        let word_start = self.buffer.position() - length as u64;
        let (checked_start, checked) = &self.checked_text;
        let at = (word_start - checked_start).min(checked.len() as u64) as usize;
        let is_checked = |count: &usize| checked.get(at..at + count).is_some();
        let text = match [length.max(SHORT_WORD), length].into_iter().find(is_checked) {
            Some(count) => &self.checked_text.1[at..at + count],
            None => self.check_text(name, word_start)?,
        };
        let mut word = text.to_owned();
        word.truncate(length);
        Ok(word)
    }

    /// Checks the last token, which is at `word_start` in the input, and the rest of its batch.
    #[inline(never)]
    fn check_text(&mut self, name: &str, word_start: u64) -> Result<&str> {
        let Buffer { bytes, start, next, usual_until, .. } = &self.buffer;
        if let Some(Ok(text)) = bytes.get(*start..*usual_until).map(str::from_utf8) {
            self.checked_text = (word_start, text.to_owned());
        }
        let word = str::from_utf8(&bytes[*start..*next]);
        word.map_err(|_| self.reject(format_args!("{name} in UTF-8")))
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
        let word = self.buffer.advance(limit)?;
        if word.is_empty() || !accept(word) {
            Err(self.reject(name))
        } else if word.len() > limit {
            Err(self.reject(format_args!("{name}, of length {limit} at most")))
        } else {
            Ok(&self.buffer.bytes[self.buffer.start..self.buffer.next])
        }
    }
}
