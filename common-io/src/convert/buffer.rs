//! The buffer that holds a part of the input, and the slow but general way to find a token.

use super::batch::Batch;
use crate::input::place::Place;
use crate::input::spaces::{CTRL_Z, is_space, leading_spaces};
use crate::{Cpu, Error, Result};
use std::io::{ErrorKind, Read};

/// The first use of new memory costs more than parsing it, so we reuse one small buffer.
const CAPACITY: usize = 32 * 1024;

/// Where a token is cut off that may have `limit` bytes. A wrong token is read for
/// at least 100 bytes, so that its error can quote it.
#[inline(always)]
pub fn longest_token(limit: usize) -> usize {
    limit.max(100).saturating_add(1)
}

pub struct Buffer<'a> {
    source: Option<Box<dyn Read + 'a>>,
    pub cpu: Cpu,
    /// `bytes[start..next]` is the last token, perhaps with white space before
    /// it, and `bytes[next..end]` is unread.
    pub bytes: Vec<u8>,
    pub start: usize,
    pub next: usize,
    pub end: usize,
    /// Tokens from `next` on that are already found.
    pub batch: Batch,
    /// The batch knows only ASCII white space. The bytes from `next` up to here have no
    /// other kind, so each token of the batch that ends there is one word.
    pub usual_until: usize,
    /// How many bytes came before `bytes[0]`.
    dropped: u64,
    /// Lines have been counted up to `bytes[counted]`, whose place is `origin`.
    /// `counted` is never after `start`.
    pub counted: usize,
    pub origin: Place,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>, cpu: Cpu) -> Self {
        let source = Some(source);
        let bytes = vec![0; CAPACITY];
        let batch = Batch::new();
        Buffer {
            source,
            cpu,
            bytes,
            start: 0,
            next: 0,
            end: 0,
            batch,
            usual_until: 0,
            dropped: 0,
            counted: 0,
            origin: Place::START,
        }
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    /// How many bytes of the input have been read.
    #[inline(always)]
    pub fn position(&self) -> u64 {
        self.dropped + self.next as u64
    }

    pub fn token(&self) -> &[u8] {
        let token = &self.bytes[self.start..self.next];
        &token[leading_spaces(self.cpu, token)..]
    }

    /// Where the last token starts.
    pub fn place(&self) -> Place {
        self.origin.after(self.cpu, &self.bytes[self.counted..self.next - self.token().len()])
    }

    /// Whether the batch has the next token, after trying for `wanted` tokens.
    /// Without vector instructions a batch does not pay, so it stays empty.
    #[inline(always)]
    pub fn prepare_batch(&mut self, wanted: usize) -> bool {
        if self.batch.catch_up(self.next) < wanted {
            self.refill_batch();
        }
        self.batch.is_at(self.next)
    }

    /// Like `prepare_batch`, and it converts the tokens to numbers too.
    #[inline(always)]
    pub fn prepare_numbers(&mut self, wanted: usize) -> bool {
        let is_ready = self.prepare_batch(wanted);
        if is_ready && !self.batch.is_converted {
            self.convert_batch();
        }
        is_ready
    }

    #[inline(never)]
    fn convert_batch(&mut self) {
        if let Some(simd) = self.cpu.simd {
            self.batch.convert(simd, &self.bytes);
        }
    }

    #[inline(never)]
    fn refill_batch(&mut self) {
        if let Some(simd) = self.cpu.simd {
            self.batch.refill(simd, &self.bytes[..self.end], self.next);
        }
    }

    /// Makes the unread bytes up to `end` the last token.
    #[inline(always)]
    pub fn take_until(&mut self, end: usize) {
        self.start = self.next;
        self.next = end;
    }

    /// Skips white space, and gives the byte that follows it.
    pub fn skip_space(&mut self) -> Result<Option<u8>> {
        loop {
            self.next += leading_spaces(self.cpu, self.unread());
            self.start = self.next;
            match self.space_width(0)? {
                0 => return self.peek(0),
                width => self.next += width,
            }
        }
    }

    /// Like `advance`, byte by byte. This is for reads that have a fast path of their own,
    /// so that their submissions need none of the code in `tokens`.
    pub fn advance_slowly(&mut self, limit: usize) -> Result<&[u8]> {
        self.scan_token(longest_token(limit), |_, text| {
            text.iter().take_while(|byte| byte.is_ascii_graphic()).count()
        })?;
        Ok(self.token())
    }

    /// The general way to move to the next token, which waits for input if it must. The token
    /// is empty at the end of the input, and is cut off if it has more than `longest` bytes.
    /// `skip` says how many bytes at the start of a text are surely no white space.
    pub fn scan_token(&mut self, longest: usize, skip: fn(Cpu, &[u8]) -> usize) -> Result<()> {
        self.skip_space()?;
        loop {
            let room = longest - (self.next - self.start);
            self.next += skip(self.cpu, self.unread()).min(room);
            if self.next - self.start == longest
                || self.peek(0)?.is_none()
                || self.space_width(0)? > 0
            {
                return Ok(());
            }
            self.next += 1;
        }
    }

    /// The length in bytes of the space at `next + ahead`, or 0 if there is no space there.
    #[inline(always)]
    pub fn space_width(&mut self, ahead: usize) -> Result<usize> {
        Ok(match self.peek(ahead)? {
            Some(byte) if is_space(byte) => 1,
            Some(CTRL_Z) if self.peek(ahead + 1)?.map_or(true, is_space) => 1,
            // In UTF-8: no-break, typographic and zero-width spaces, the
            // ideographic space and the byte-order mark. The two joiners that follow the
            // zero-width space, U+200C and U+200D, are parts of words.
            Some(0xc2) if self.peek(ahead + 1)? == Some(0xa0) => 2,
            Some(lead @ 0xe2..=0xef) => {
                match (lead, self.peek(ahead + 1)?, self.peek(ahead + 2)?) {
                    (0xe2, Some(0x80), Some(0x80..=0x8b | 0xaf))
                    | (0xe2, Some(0x81), Some(0xa0))
                    | (0xe3, Some(0x80), Some(0x80))
                    | (0xef, Some(0xbb), Some(0xbf)) => 3,
                    _ => 0,
                }
            }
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

    /// Drops what precedes the last token, and reads once.
    #[cold]
    fn refill(&mut self) -> Result<()> {
        if self.start > 0 {
            self.origin = self.origin.after(self.cpu, &self.bytes[self.counted..self.start]);
            self.counted = 0;
            self.dropped += self.start as u64;
            self.bytes.copy_within(self.start..self.end, 0);
            self.next -= self.start;
            self.end -= self.start;
            self.start = 0;
            self.batch.clear();
            self.usual_until = 0;
        }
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
}
