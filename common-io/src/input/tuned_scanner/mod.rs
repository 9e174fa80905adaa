//! The buffer, and the cursor that moves through it. Every read takes its token or its line here.
//!
//! We test a block of 64 bytes for white space at once. Two masks then mark where the tokens of
//! that block start and end, so the next token is given by the lowest bit of each:
//!
//! ```text
//! block    _ 1 2 _ _ 3 4 5 _ 6     _ is a space
//! starts   0 1 0 0 0 1 0 0 0 1
//! ends     0 0 0 1 0 0 0 0 1 0     the 6 has no end here, so it is left to the next block
//! ```
//!
//! When no end is left, a new block starts right after the last token. If that block has no
//! end either, we follow the spaces and then the token through as many blocks as they need.

pub mod block;
mod conversions;
mod for_tuned;
mod masks;
mod place;
mod vector;

use self::block::{BLOCK, first};
use self::masks::{line_length, space_mask, visible_blocks};
use self::place::Place;
use super::spaces::{BYTE_ORDER_MARK, CTRL_Z, is_line_end, leading_spaces, width_of_space};
use crate::error::{Error, Result};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::ops::Range;

/// The first use of new memory costs more than parsing it, so we reuse one small buffer.
const FIRST_ROOM: usize = 32 * 1024;
/// After so many reads the input is large, and fewer system calls are worth a larger buffer.
const MANY_READS: u64 = 48;
/// The buffer has this many spare bytes before the text, and after it. So a read can look at
/// a fixed number of bytes around any token.
pub const MARGIN: usize = 32;

/// Reads tokens through one reused buffer. It waits for no more input than the token
/// that was asked for and the space after it, so a person can type the input.
pub struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    reads: u64,
    has_ended: bool,
    /// `bytes[start..end]` is the last token or line, and `bytes[end..filled]` is unread.
    /// These three indices are always in that order, and never inside a margin.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    filled: usize,
    /// Where the block starts, and the starts and ends in it that are still unread.
    block: usize,
    starts: u64,
    ends: u64,
    /// The unread bytes before this index are white space. We go on from here when we look ahead,
    /// or else each of many blank lines would look through all the others.
    blank_until: Cell<usize>,
    /// Lines have been counted up to `bytes[counted]`, which is at `place` and not after `start`.
    counted: usize,
    place: Place,
    /// So many bytes from `counted` on are known to have no line end.
    without_line_end: usize,
    /// Whether the cursor has left its first place, which may also be by reading an empty line.
    has_begun: bool,
    /// Whether code on top of the scanner must keep to the instructions that all processors have.
    is_portable: bool,
}

impl<'a> Scanner<'a> {
    /// Scans `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Scanner {
            source: Box::new(source),
            reads: 0,
            has_ended: false,
            bytes: vec![0; MARGIN + FIRST_ROOM + MARGIN],
            start: MARGIN,
            end: MARGIN,
            filled: MARGIN,
            block: 0,
            starts: 0,
            ends: 0,
            blank_until: Cell::new(0),
            counted: MARGIN,
            place: Place::start_of(1),
            without_line_end: 0,
            has_begun: false,
            is_portable: false,
        }
    }

    /// Moves to the next token, and gives its length, which is 0 at the end of the input.
    /// A token that is longer than `limit` may be cut off, but stays longer than that.
    #[inline(always)]
    pub(crate) fn advance(&mut self, limit: usize) -> Result<usize> {
        if self.ends == 0 {
            self.mark_block();
            if self.ends == 0 {
                self.advance_across_blocks(limit)?;
                return Ok(self.end - self.start);
            }
        }
        self.start = self.block + self.starts.trailing_zeros() as usize;
        self.end = self.block + self.ends.trailing_zeros() as usize;
        // This clears the lowest bit.
        self.starts &= self.starts - 1;
        self.ends &= self.ends - 1;
        Ok(self.end - self.start)
    }

    #[inline(always)]
    fn mark_block(&mut self) {
        let (spaces, known) = space_mask(self.unread(), self.has_ended);
        let follows_space = (spaces << 1) | 1;
        self.block = self.end;
        self.starts = !spaces & follows_space & known;
        self.ends = spaces & !follows_space & known;
    }

    fn advance_across_blocks(&mut self, limit: usize) -> Result<()> {
        loop {
            let is_drained = self.is_drained();
            self.move_to(self.blank_until.get());
            if !is_drained || !self.refill()? {
                break;
            }
        }
        // A wrong token is read for at least 100 bytes, so that its error can quote it.
        let longest = limit.max(100).saturating_add(1);
        loop {
            self.end += visible_blocks(self.unread());
            let (spaces, known) = space_mask(self.unread(), self.has_ended);
            self.end += (spaces | !known).trailing_zeros() as usize;
            let is_over = spaces & known != 0 || self.end - self.start >= longest;
            if is_over || (known == 0 && !self.refill()?) {
                self.finish_token(longest);
                return Ok(());
            }
        }
    }

    /// Moves to the next line, and gives its length without its ending, unless the input has
    /// ended. A line that is longer than `limit` may be cut off, but stays longer than that.
    pub(crate) fn advance_line(&mut self, limit: usize) -> Result<Option<usize>> {
        if self.has_begun || self.end > MARGIN {
            self.leave_line()?;
        } else if self.space_width()? == 3 && self.unread().starts_with(BYTE_ORDER_MARK) {
            self.move_to(MARGIN + 3);
        }
        self.has_begun = true;
        // One more byte than the limit may be a final Ctrl-Z.
        let longest = limit.saturating_add(2);
        // The line's ending stays unread. Looking for an LF after a CR could make us wait.
        loop {
            self.end += line_length(self.unread());
            if self.end < self.filled || self.end - self.start >= longest || !self.refill()? {
                break;
            }
        }
        self.finish_token(longest);
        let length = self.end - self.start - usize::from(self.token().ends_with(&[CTRL_Z]));
        if length == 0 && self.end == self.filled {
            self.move_to(self.end);
            return Ok(None);
        }
        Ok(Some(length))
    }

    /// Cuts a token or line off after `longest` bytes. It has no line end, so if it is long,
    /// we save the time of counting in it.
    #[inline]
    fn finish_token(&mut self, longest: usize) {
        let length = longest.min(self.end - self.start);
        self.end = self.start + length;
        if length > 8 * BLOCK {
            self.count_lines(self.start);
            self.without_line_end = length;
        }
    }

    /// Skips white space, up to and including one line end.
    fn leave_line(&mut self) -> Result<()> {
        loop {
            self.move_to(self.end);
            let width = self.space_width()?;
            self.end += width;
            if self.token() == b"\r" && self.space_width()? == 1 && self.unread()[0] == b'\n' {
                self.end += 1;
            }
            if width == 0 || is_line_end(self.bytes[self.start]) {
                self.move_to(self.end);
                return Ok(());
            }
        }
    }

    /// The length of the space at the cursor, or 0 if there is none. It waits for input if it must.
    #[inline]
    fn space_width(&mut self) -> Result<usize> {
        loop {
            match width_of_space(self.unread(), self.has_ended) {
                Some(width) => return Ok(width),
                None => self.refill()?,
            };
        }
    }

    /// Whether only white space is left. It waits for more input if it must, and
    /// reads nothing: blank lines and indents are still there for [`line`](Self::line).
    /// The buffer grows to hold the white space that it looks through.
    ///
    /// To read every line, blank ones too, use [`next_line`](Self::next_line).
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("1 2\n3\n\n".as_bytes());
    /// let mut sum = 0;
    /// while !input.at_end()? {
    ///     sum += input.int("a number", 1..=9)?;
    /// }
    /// assert_eq!(sum, 6);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the input cannot be read.
    #[inline]
    pub fn at_end(&mut self) -> Result<bool> {
        while self.starts == 0 && self.is_drained() {
            if !self.refill()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the buffer has only white space left, so that the next read may have to wait.
    ///
    /// This is no test for the end of the input, since more may be on its way.
    /// [`at_end`](Self::at_end) is.
    pub fn is_drained(&self) -> bool {
        let mut at = self.end.max(self.blank_until.get());
        loop {
            let (spaces, known) = space_mask(&self.bytes[at..self.filled], self.has_ended);
            at += (spaces & known).trailing_ones() as usize;
            if !spaces & known != 0 || known == 0 {
                self.blank_until.set(at);
                return known == 0;
            }
        }
    }

    /// Drops what precedes the last token, and reads once. If the input had ended already,
    /// it does nothing and gives `false`.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let dropped = self.start - MARGIN;
        if dropped > 0 {
            self.count_lines(self.start);
            self.counted = MARGIN;
            self.has_begun = true;
            self.bytes.copy_within(self.start..self.filled, MARGIN);
            self.blank_until.set(self.blank_until.get().saturating_sub(dropped));
            self.start -= dropped;
            self.end -= dropped;
            self.filled -= dropped;
        }
        if self.filled + MARGIN == self.bytes.len() {
            self.bytes.resize(2 * self.filled, 0);
        }
        self.reads += 1;
        if self.reads == MANY_READS {
            self.bytes.resize(self.bytes.len() + 7 * FIRST_ROOM, 0);
        }
        let margin_start = self.bytes.len() - MARGIN;
        let room = &mut self.bytes[self.filled..margin_start];
        match self.source.read(room) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.filled += count.min(room.len()),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::Read(cause)),
        }
        Ok(true)
    }

    /// Puts the cursor at `index`, after an empty token. The masks then no longer hold.
    #[inline(always)]
    fn move_to(&mut self, index: usize) {
        self.start = index;
        self.end = index;
        self.starts = 0;
        self.ends = 0;
    }

    /// The last token or line.
    #[inline(always)]
    pub(crate) fn token(&self) -> &[u8] {
        self.slice(self.start..self.end)
    }

    /// The bytes of the buffer that end with the last token.
    #[inline(always)]
    pub(crate) fn ending_with_token(&self) -> &[u8; MARGIN] {
        first(self.slice(self.end - MARGIN..self.end))
    }

    /// The bytes of the buffer that start with the last token.
    #[inline(always)]
    pub(crate) fn starting_with_token(&self) -> &[u8; MARGIN] {
        first(self.slice(self.start..self.start + MARGIN))
    }

    /// `&self.bytes[range]`, for a range between the three indices, or at most a margin beyond.
    /// Checking such ranges costs a tenth of the time on integers. Only x86-64 leaves that out.
    #[allow(unsafe_code)]
    #[inline(always)]
    fn slice(&self, range: Range<usize>) -> &[u8] {
        if cfg!(any(debug_assertions, not(target_arch = "x86_64"))) {
            return &self.bytes[range];
        }
        // SAFETY: only this module changes the indices, and it keeps them in order and out of the
        // margins. `refill` does not trust the source's count, and `take_token` checks its length.
        unsafe { self.bytes.get_unchecked(range) }
    }

    #[inline(always)]
    pub(crate) fn unread(&self) -> &[u8] {
        self.slice(self.end..self.filled)
    }

    fn count_lines(&mut self, until: usize) {
        self.place = self.place_of(until);
        self.counted = until;
        self.without_line_end = 0;
    }

    fn place_of(&self, index: usize) -> Place {
        self.place.after(&self.bytes[self.counted..index], self.without_line_end)
    }

    /// An error saying that `expected` should stand where the last token does.
    #[cold]
    pub fn reject(&self, expected: impl Display) -> Error {
        // A line may start with spaces.
        self.reject_from(leading_spaces(self.token()), &expected)
    }

    /// Like `reject`, for the part of the last token from `offset` on.
    pub(crate) fn reject_from(&self, offset: usize, expected: &dyn Display) -> Error {
        let Place { line, column, .. } = self.place_of(self.start + offset);
        Error::unexpected(line, column, expected, &self.token()[offset..], self.end == self.filled)
    }
}

impl fmt::Debug for Scanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Place { line, column, .. } = self.place_of(self.start);
        write!(f, "Scanner {{ last_token_at: {line}:{column}, .. }}")
    }
}
