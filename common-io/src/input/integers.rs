//! Reading integers.

use super::Scanner;
use super::ranges::ValueRange;
use crate::error::{Error, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Leading zeros may pad a number to this length.
pub const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
    /// Reads an integer of any type, within `range`. It may have a sign and leading zeros.
    ///
    /// The range is any of `1..=n`, `1..n`, `1..`, `..n`, `..=n` and `..`. With `..` the type
    /// must be written, so `sum += input.int("a number", ..)?` does not compile. Write this:
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("40 2".as_bytes());
    /// let mut sum: u64 = input.int("a number", ..)?;
    /// sum += input.int::<u64>("a number", ..)?;
    /// assert_eq!(sum, 42);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next token is no such integer, or the input ends or cannot be read.
    #[inline(always)]
    pub fn int<T>(&mut self, name: &str, range: impl ValueRange<T>) -> Result<T>
    where
        T: TryFrom<i128> + FromStr + PartialOrd + Display,
    {
        let range = range.inclusive();
        let length = self.advance(LONGEST_NUMBER)?;
        match self.to_integer(length) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.out_of_range(name, range)),
        }
    }

    /// An unsigned type does not take `-0`, but an `i128` does.
    #[inline]
    pub(super) fn parse_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
        self.parse_token().or_else(|| T::try_from(self.parse_token()?).ok())
    }

    /// The last token, as the standard library reads it.
    #[inline(always)]
    pub(super) fn parse_token<T: FromStr>(&self) -> Option<T> {
        let text = self.token_text(self.token().len())?;
        text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
        self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
    }
}
