//! A window on the input: cuts it into tokens and knows where they are.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

/// Touching fresh memory costs more than parsing, so one buffer is reused.
const CAPACITY: usize = 32 * 1024;

pub struct Buffer<'a> {
    source: Option<Box<dyn Read + 'a>>,
    /// `bytes[start..next]` is the last token and `bytes[next..end]` is unread.
    pub bytes: Vec<u8>,
    pub start: usize,
    pub next: usize,
    pub end: usize,
    /// The line at `next`, from 1. LF, CRLF and CR each end one.
    pub line: u64,
    /// The characters between the start of its line and `bytes[0]`.
    indent: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let (source, bytes) = (Some(source), vec![0; CAPACITY]);
        Buffer { source, bytes, start: 0, next: 0, end: 0, line: 1, indent: 0 }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    pub fn token(&self) -> &[u8] {
        &self.bytes[self.start..self.next]
    }

    /// Skips the one space or line end that usually precedes a token.
    #[inline(always)]
    pub fn skip_usual_space(&mut self) {
        let (width, lines) = match self.unread() {
            [b' ', ..] => (1, 0),
            [b'\n', ..] => (1, 1),
            [b'\r', b'\n', ..] => (2, 1),
            _ => (0, 0),
        };
        (self.next, self.line) = (self.next + width, self.line + lines);
    }

    /// Skips white space, and gives the byte that follows it.
    pub fn skip_space(&mut self) -> Result<Option<u8>> {
        self.start = self.next;
        while let width @ 1..=3 = self.space_width()? {
            self.line += u64::from(matches!(self.bytes[self.next], b'\n' | b'\r'));
            self.next += width;
            self.start = self.next;
        }
        self.peek(0)
    }

    /// Makes the rest of the line the token, if `accept` agrees. A line of more
    /// than `limit` bytes is cut off, still too long.
    #[allow(dead_code)]
    pub fn take_line_if(&mut self, limit: usize, accept: impl Fn(&[u8]) -> bool) -> Result<bool> {
        self.start = self.next;
        let mut length = 0;
        while length <= limit && !matches!(self.peek(length)?, None | Some(b'\n' | b'\r')) {
            length += 1;
        }
        let is_taken = accept(&self.unread()[..length]);
        self.next += if is_taken { length } else { 0 };
        Ok(is_taken)
    }

    /// Moves to the next token, which is empty at the end of the input.
    /// A token of more than `limit` bytes is cut off, still too long.
    pub fn advance(&mut self, limit: usize) -> Result<&[u8]> {
        self.skip_space()?;
        while self.next - self.start <= limit.max(100)
            && !self.peek(0)?.map_or(true, is_space)
            && self.space_width()? == 0
        {
            self.next += 1;
        }
        Ok(self.token())
    }

    /// The bytes in the space that comes next, or 0 if none does.
    #[inline(always)]
    fn space_width(&mut self) -> Result<usize> {
        Ok(match self.peek(0)? {
            Some(b'\r') if self.peek(1)? == Some(b'\n') => 2,
            Some(byte) if is_space(byte) => 1,
            // A final Ctrl-Z.
            Some(0x1a) if self.peek(1)?.map_or(true, is_space) => 1,
            // In UTF-8: no-break, typographic and zero-width spaces, the
            // ideographic space and the byte-order mark.
            Some(0xc2) if self.peek(1)? == Some(0xa0) => 2,
            Some(lead @ 0xe2..=0xef) => match (lead, self.peek(1)?, self.peek(2)?) {
                (0xe2, Some(0x80), Some(0x80..=0x8d | 0xaf))
                | (0xe2, Some(0x81), Some(0xa0))
                | (0xe3, Some(0x80), Some(0x80))
                | (0xef, Some(0xbb), Some(0xbf)) => 3,
                _ => 0,
            },
            _ => 0,
        })
    }

    #[inline(always)]
    pub fn peek(&mut self, ahead: usize) -> Result<Option<u8>> {
        while self.next + ahead >= self.end && self.source.is_some() {
            self.refill()?;
        }
        Ok(self.unread().get(ahead).copied())
    }

    /// Drops what precedes the current token, and reads once.
    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.indent = self.column();
        self.bytes.copy_within(self.start..self.end, 0);
        self.next -= self.start;
        self.end -= self.start;
        self.start = 0;
        if self.end == self.bytes.len() {
            self.bytes.resize(2 * self.end, 0);
        }
        if let Some(source) = &mut self.source {
            match source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.source = None,
                Ok(count) => self.end += count,
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read(cause)),
            }
        }
        Ok(())
    }

    /// The characters before the last token on its line.
    fn column(&self) -> usize {
        let before = &self.bytes[..self.start];
        let line = before.rsplit(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(before);
        let indent = if line.len() == before.len() { self.indent } else { 0 };
        let marks = line.windows(3).filter(|&three| three == "\u{feff}".as_bytes()).count();
        indent + line.iter().filter(|&byte| byte & 0xc0 != 0x80).count() - marks
    }

    /// The last token's `LINE:COLUMN`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.line, self.column() + 1)
    }
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
