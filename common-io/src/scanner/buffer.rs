//! A window on the input: cuts it into tokens and knows where they are.

use super::{Cpu, Error, Result};
use std::io::{ErrorKind, Read};

/// Touching fresh memory costs more than parsing, so one buffer is reused.
const CAPACITY: usize = 32 * 1024;

pub struct Buffer<'a> {
    source: Option<Box<dyn Read + 'a>>,
    pub cpu: Cpu,
    /// `bytes[start..next]` is the last token and `bytes[next..end]` is unread.
    pub bytes: Vec<u8>,
    pub start: usize,
    pub next: usize,
    pub end: usize,
    /// Where `bytes[0]` is in the input.
    origin: Place,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>, cpu: Cpu) -> Self {
        Buffer {
            source: Some(source),
            cpu,
            bytes: vec![0; CAPACITY],
            start: 0,
            next: 0,
            end: 0,
            origin: Place::default(),
        }
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    #[inline(always)]
    pub fn token(&self) -> &[u8] {
        &self.bytes[self.start..self.next]
    }

    /// Moves to the next token, which is empty at the end of the input.
    /// A token of more than `limit` bytes is cut off, still too long.
    pub fn advance(&mut self, limit: usize) -> Result<&[u8]> {
        self.start = self.next;
        while let width @ 1..=3 = self.space_width()? {
            self.next += width;
            self.start = self.next;
        }
        while self.next - self.start <= limit.max(100)
            && self.peek(0)?.is_some()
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
        self.origin = self.place(self.start);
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

    /// Where `bytes[index]` is. Lines are counted here, in bulk, not per token.
    pub fn place(&self, index: usize) -> Place {
        self.cpu.run(
            #[inline(always)]
            |_| self.origin.after(&self.bytes[..index]),
        )
    }
}

#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t')
}

/// A line and a column in characters, from 0. LF, CRLF and CR end a line.
#[derive(Clone, Copy, Default)]
pub struct Place {
    line: u64,
    column: usize,
    previous: u8,
}

impl Place {
    #[inline(always)]
    pub fn after(mut self, mut text: &[u8]) -> Place {
        let ends_line =
            |(&a, &b): (&u8, &u8)| u8::from((b == b'\r') | ((b == b'\n') & (a != b'\r')));
        if let (Some(first), Some(&last)) = (text.first(), text.last()) {
            self.line += u64::from(ends_line((&self.previous, first)));
            self.previous = last;
            // A short chunk's count fits a byte, which vectorises best.
            for (before, chunk) in text.chunks(128).zip(text[1..].chunks(128)) {
                self.line += u64::from(before.iter().zip(chunk).map(ends_line).sum::<u8>());
            }
        }
        if let Some(end) = text.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) {
            (self.column, text) = (0, &text[end + 1..]);
        }
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        self.column += text.iter().filter(|&byte| byte & 0xc0 != 0x80).count();
        self
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}", self.line + 1, self.column + 1)
    }
}
