//! Reading whole lines, and looking for the end of the input.

use crate::input::spaces::{CTRL_Z, is_line_end, leading_spaces, length_before};
use crate::{Result, Scanner};
use std::cmp::Ordering::Equal;

const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

impl Scanner<'_> {
    /// Whether only white space is left. It waits for more input if it must, and
    /// reads nothing: blank lines and indents are still there for [`line`](Self::line).
    /// The buffer grows to hold the white space that it looks through.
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
        // Most tokens follow a single space or line end.
        match self.buffer.unread() {
            [_, byte, ..] if byte.is_ascii_graphic() => Ok(false),
            _ => self.has_only_spaces_left(),
        }
    }

    fn has_only_spaces_left(&mut self) -> Result<bool> {
        let buffer = &mut self.buffer;
        let mut ahead = self.text_lines.blank_until.saturating_sub(buffer.position()) as usize;
        while let width @ 1..=3 = buffer.space_width(ahead)? {
            ahead += width;
        }
        self.text_lines.blank_until = buffer.position() + ahead as u64;
        Ok(buffer.peek(ahead)?.is_none())
    }

    /// Whether the next read may have to wait for input. That is the moment to flush answers.
    ///
    /// This is no test for the end of the input, since more may be on its way.
    /// [`at_end`](Self::at_end) is.
    pub fn is_drained(&self) -> bool {
        let buffer = &self.buffer;
        let blank_until = &self.text_lines.ascii_blank_until;
        let mut ahead = blank_until.get().saturating_sub(buffer.position()) as usize;
        ahead += leading_spaces(buffer.cpu, &buffer.unread()[ahead..]);
        blank_until.set(buffer.position() + ahead as u64);
        ahead == buffer.unread().len()
    }

    /// Reads a line of up to `limit` bytes, without its ending. Its spaces are
    /// kept, and it may be empty.
    ///
    /// After a token that ended its line, this gives the next line. If more
    /// follows the token, it gives the rest of that line, from the next word on.
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("2\r\n  Ada Lovelace \r\n\r\n36 years old".as_bytes());
    /// assert_eq!(input.int("a count", 1..=9)?, 2);
    /// assert_eq!(input.line("a name", 80)?, b"  Ada Lovelace ");
    /// assert_eq!(input.line("a remark", 80)?, b"");
    /// assert_eq!(input.int("an age", 0..=150)?, 36);
    /// assert_eq!(input.line("a unit", 80)?, b"years old");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the line is longer, or the input ends or cannot be read.
    #[inline]
    pub fn line(&mut self, name: &str, limit: usize) -> Result<&[u8]> {
        if self.text_lines.has_read_a_line || self.buffer.position() > 0 {
            self.leave_the_last_token()?;
        } else if self.buffer.space_width(0)? == 3
            && self.buffer.unread().starts_with(&BYTE_ORDER_MARK)
        {
            self.buffer.next += BYTE_ORDER_MARK.len();
        }
        self.text_lines.has_read_a_line = true;

        // The line's ending stays unread. Looking for an LF after a CR could make us wait.
        let buffer = &mut self.buffer;
        buffer.start = buffer.next;
        let mut length = 0;
        // A line that is too long is cut off. One more byte may be a final Ctrl-Z.
        let longest = limit.saturating_add(2);
        while length < longest && buffer.peek(length)?.map_or(false, |byte| !is_line_end(byte)) {
            length += length_before(
                buffer.cpu,
                &buffer.unread()[length..],
                #[inline(always)]
                |cpu, block| cpu.compare(block, Equal, b'\n') | cpu.compare(block, Equal, b'\r'),
            );
        }
        length = length.min(longest);
        buffer.next += length;
        let ends_the_file = buffer.unread().is_empty();
        if buffer.bytes[buffer.start..buffer.next].ends_with(&[CTRL_Z]) {
            length -= 1;
        }
        if length > limit {
            Err(self.reject(format_args!("{name}, of length {limit} at most")))
        } else if length == 0 && ends_the_file {
            buffer.start = buffer.next;
            Err(self.reject(name))
        } else {
            Ok(&self.buffer.bytes[self.buffer.start..][..length])
        }
    }

    /// Skips white space, up to and including one line end.
    fn leave_the_last_token(&mut self) -> Result<()> {
        let buffer = &mut self.buffer;
        loop {
            buffer.start = buffer.next;
            let byte = buffer.peek(0)?;
            let width = buffer.space_width(0)?;
            buffer.next += width;
            if byte == Some(b'\r') && buffer.peek(0)? == Some(b'\n') {
                buffer.next += 1;
            }
            if width == 0 || byte.map_or(true, is_line_end) {
                return Ok(());
            }
        }
    }
}
