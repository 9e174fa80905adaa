//! Reading whole lines.

use super::Scanner;
use super::words::LONGEST_TEXT;
use crate::error::Result;

impl Scanner<'_> {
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
        match self.advance_line(limit)? {
            Some(length) if length <= limit => Ok(&self.token()[..length]),
            Some(_) => Err(self.too_long(name, limit)),
            None => Err(self.reject(name)),
        }
    }

    /// Reads a line as [`line`](Self::line) does, or gives `None` at the end of the input.
    /// A line may have up to 100,000,000 bytes.
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("one\n\n  ".as_bytes());
    /// let mut lengths = Vec::new();
    /// while let Some(line) = input.next_line()? {
    ///     lengths.push(line.len());
    /// }
    /// assert_eq!(lengths, [3, 0, 2]);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the line is longer or is not UTF-8, or the input cannot be read.
    #[inline]
    pub fn next_line(&mut self) -> Result<Option<&str>> {
        match self.advance_line(LONGEST_TEXT)? {
            Some(length) if length > LONGEST_TEXT => Err(self.too_long("a line", LONGEST_TEXT)),
            Some(length) => Ok(Some(&self.to_text("a line", length)?[..length])),
            None => Ok(None),
        }
    }
}
