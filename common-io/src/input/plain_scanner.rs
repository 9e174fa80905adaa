//! The plain scanner: one buffer, which we split at white space. Read this one first.
//!
//! It keeps all that it has read. So it needs to count lines only when it reports an error.

use super::spaces::{
    BYTE_ORDER_MARK, CTRL_Z, characters, is_line_end, leading_spaces, width_of_space,
};
use crate::error::{Error, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::str::{self, FromStr};

/// Reads tokens. It waits for no more input than the token that was asked for and the space
/// after it, so a person can type the input.
pub struct Scanner<'a> {
    source: Box<dyn BufRead + 'a>,
    has_ended: bool,
    /// `bytes[start..end]` is the last token or line, and what follows is unread.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// The last bytes again, if they are UTF-8. To check many at once is quicker than to check each token.
    last_piece: String,
    /// The unread bytes before this index are white space.
    blank_until: usize,
    /// Whether a token or a line has been read.
    has_begun: bool,
}

impl<'a> Scanner<'a> {
    /// Scans `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Scanner {
            source: Box::new(BufReader::with_capacity(64 * 1024, source)),
            has_ended: false,
            bytes: Vec::new(),
            start: 0,
            end: 0,
            last_piece: String::new(),
            blank_until: 0,
            has_begun: false,
        }
    }

    fn read_more(&mut self) -> Result<()> {
        match self.source.fill_buf() {
            Ok([]) => self.has_ended = true,
            Ok(piece) => {
                self.bytes.extend(piece);
                self.last_piece = str::from_utf8(piece).unwrap_or("").to_owned();
                let length = piece.len();
                self.source.consume(length);
            }
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::Read(cause)),
        }
        Ok(())
    }

    /// The length of the space at `index`, or 0 if there is none. It waits for input if it must.
    #[inline(always)]
    fn space_at(&mut self, index: usize) -> Result<usize> {
        match self.bytes.get(index) {
            Some(b' ' | b'\n') => Ok(1),
            Some(byte) if byte.is_ascii_graphic() => Ok(0),
            _ => self.rarer_space_at(index),
        }
    }

    #[cold]
    fn rarer_space_at(&mut self, index: usize) -> Result<usize> {
        loop {
            match width_of_space(&self.bytes[index..], self.has_ended) {
                Some(width) => return Ok(width),
                None => self.read_more()?,
            }
        }
    }

    /// Whether only white space is left. It waits for more input if it must, and reads nothing.
    ///
    /// # Errors
    ///
    /// If the input cannot be read.
    #[inline(always)]
    pub fn at_end(&mut self) -> Result<bool> {
        self.blank_until = self.blank_until.max(self.end);
        loop {
            match self.space_at(self.blank_until)? {
                0 => return Ok(self.blank_until == self.bytes.len()),
                width => self.blank_until += width,
            }
        }
    }

    /// Moves to the next token, and gives its length, which is 0 at the end of the input.
    /// A token that is longer than `limit` may be cut off, but stays longer than that.
    #[inline(always)]
    pub(super) fn advance(&mut self, limit: usize) -> Result<usize> {
        self.at_end()?;
        self.has_begun = true;
        self.start = self.blank_until;
        self.end = self.start;
        // A wrong token is read for at least 100 bytes, so that its error can quote it.
        while self.end - self.start <= limit.max(100) {
            // No space starts with one of these bytes.
            let unread = &self.bytes[self.end..];
            self.end += unread.iter().position(|it| !it.is_ascii_graphic()).unwrap_or(unread.len());
            if self.space_at(self.end)? > 0 || self.end == self.bytes.len() {
                break;
            }
            self.end += 1;
        }
        Ok(self.end - self.start)
    }

    /// Moves to the next line, and gives its length without its ending, unless the input has
    /// ended. A line that is longer than `limit` may be cut off, but stays longer than that.
    pub(super) fn advance_line(&mut self, limit: usize) -> Result<Option<usize>> {
        if self.has_begun {
            self.leave_line()?;
        } else if self.space_at(0)? > 0 && self.bytes.starts_with(BYTE_ORDER_MARK) {
            self.end = BYTE_ORDER_MARK.len();
        }
        self.has_begun = true;
        self.start = self.end;
        // The line's ending stays unread. One more byte than the limit may be a final Ctrl-Z.
        while self.end - self.start <= limit.saturating_add(1) {
            match self.bytes.get(self.end) {
                Some(&byte) if !is_line_end(byte) => self.end += 1,
                None if !self.has_ended => self.read_more()?,
                _ => break,
            }
        }
        let length = self.end - self.start - usize::from(self.token().ends_with(&[CTRL_Z]));
        if length == 0 && self.end == self.bytes.len() {
            self.start = self.end;
            return Ok(None);
        }
        Ok(Some(length))
    }

    /// Skips white space, up to and including one line end.
    fn leave_line(&mut self) -> Result<()> {
        while let width @ 1.. = self.space_at(self.end)? {
            let byte = self.bytes[self.end];
            self.end += width;
            if byte == b'\r' && self.space_at(self.end)? > 0 && self.bytes[self.end] == b'\n' {
                self.end += 1;
            }
            if is_line_end(byte) {
                break;
            }
        }
        Ok(())
    }

    /// The last token or line.
    #[inline]
    pub(super) fn token(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Its first `length` bytes, if they are UTF-8.
    #[inline(always)]
    pub(super) fn token_text(&self, length: usize) -> Option<&str> {
        match self.start.checked_sub(self.bytes.len() - self.last_piece.len()) {
            Some(start) => self.last_piece.get(start..start + length),
            None => str::from_utf8(&self.token()[..length]).ok(),
        }
    }

    // The tuned scanner has quicker ways for these three.

    #[inline]
    pub(super) fn to_integer<T: TryFrom<i128> + FromStr>(&self, _length: usize) -> Option<T> {
        self.parse_integer()
    }

    pub(super) fn to_float(&self, _length: usize) -> Option<f64> {
        self.parse_float()
    }

    #[inline(always)]
    pub(super) fn to_text(&self, name: &str, length: usize) -> Result<&str> {
        self.parse_text(name, length)
    }

    /// An error saying that `expected` should stand where the last token does.
    pub fn reject(&self, expected: impl Display) -> Error {
        // A line may start with spaces.
        let start = self.start + leading_spaces(self.token());
        let before = &self.bytes[..start];
        let ends = before.iter().filter(|&&byte| is_line_end(byte)).count();
        let line = 1 + ends - before.windows(2).filter(|&pair| pair == b"\r\n").count();
        let column = 1 + before.rsplit(|&byte| is_line_end(byte)).next().map_or(0, characters);
        let is_last = self.end == self.bytes.len();
        Error::unexpected(line as u64, column, &expected, &self.bytes[start..self.end], is_last)
    }
}
