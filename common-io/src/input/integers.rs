//! Reading integers.

use super::block::first;
use super::ranges::ValueRange;
use super::scanner::Scanner;
use super::vector::digits;
use crate::error::{Error, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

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
        // Looking for a minus takes time, so we do it only if the type can hold -1.
        let number = match self.short_integer(length, T::try_from(-1).is_ok()) {
            Some(number) => T::try_from(number.into()).ok(),
            None => self.parse_integer(),
        };
        match number {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.out_of_range(name, range)),
        }
    }

    /// The fast conversion, for a token of `length` bytes: digits that fit an `i64`, perhaps
    /// after a minus. Any other token may still be a number.
    #[inline(always)]
    fn short_integer(&self, length: usize, is_signed: bool) -> Option<i64> {
        let tail: &[u8; 32] = self.ending_with_token();
        let is_negative = is_signed && self.starting_with_token()[0] == b'-';
        let low = first(&tail[16..]);
        let size = match length.wrapping_sub(is_negative.into()) {
            count @ 1..=16 => digits(low, count)? as i64,
            count @ 17..=19 => {
                let high = digits(first(tail), count - 16)?;
                i64::try_from(high * 10_u64.pow(16) + digits(low, 16)?).ok()?
            }
            _ => return None,
        };
        // This negates without a branch, since the processor cannot predict signs.
        let ones_if_negative = -i64::from(is_negative);
        Some((size ^ ones_if_negative) - ones_if_negative)
    }

    /// Only an `i128` takes `-0`, and only a `u128` takes the largest numbers. So we try both.
    #[cold]
    fn parse_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
        self.parse_token()
            .map_or_else(|| self.parse_token(), |number: i128| T::try_from(number).ok())
    }

    /// The last token, as the standard library reads it.
    #[inline(never)]
    pub(super) fn parse_token<T: FromStr>(&self) -> Option<T> {
        let text = str::from_utf8(self.token()).ok()?;
        text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
        self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_integers_take_the_fast_conversion() {
        for number in [0, -7, 10_i64.pow(16) - 1, -10_i64.pow(16), i64::MAX, -i64::MAX] {
            let text = format!("{number:40} ");
            let mut input = Scanner::new(text.as_bytes());
            let length = input.advance(LONGEST_NUMBER).unwrap();
            assert_eq!(input.short_integer(length, true), Some(number));
        }
    }
}
