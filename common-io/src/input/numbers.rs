//! Reading integers.

use super::ranges::{Parser, ValueRange};
use crate::convert::digits::NO_NUMBER;
use crate::convert::single;
use crate::{Error, Result, Scanner};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Leading zeros may pad a number to this length.
pub const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
    /// Reads an integer of any type, within `range`. It may have a sign and leading zeros.
    ///
    /// The range is any of `1..=n`, `1..n`, `1..`, `..n`, `..=n` and `..`. The first of these
    /// takes no `u128` above `i128::MAX`. With `..` the type must be written, so
    /// `sum += input.int("a number", ..)?` does not compile. Write this:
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
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.int_in(name, range.parser(), range.inclusive())
    }

    #[inline(always)]
    pub(super) fn int_in<T>(
        &mut self,
        name: &str,
        parse: Parser<T>,
        range: RangeInclusive<T>,
    ) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let in_range = |number: i128| T::try_from(number).ok().filter(|n| range.contains(n));
        // The fastest way: the batch has converted the number already.
        if let Some((number, end)) = self.buffer.batch.number_at(self.buffer.next) {
            if let Some(number) = in_range(number.into()) {
                self.buffer.batch.skip_one();
                self.buffer.take_until(end);
                return Ok(number);
            }
        }
        let number = match T::try_from(-1) {
            Ok(_) => self.unbatched_number::<true>(),
            Err(_) => self.unbatched_number::<false>(),
        };
        let number = match number {
            NO_NUMBER => match self.any_integer()? {
                Some(number) => in_range(number),
                None => parse(self.number_text()).filter(|number| range.contains(number)),
            },
            _ => in_range(number.into()),
        };
        number.ok_or_else(|| self.out_of_range(name, range))
    }

    /// The fastest way without vector instructions. It reads nothing if it gives `NO_NUMBER`.
    #[cold]
    #[inline(never)]
    fn unbatched_number<const SIGNED: bool>(&mut self) -> i64 {
        if self.cpu().simd.is_some() {
            return NO_NUMBER;
        }
        match single::integer::<SIGNED>(self.buffer.unread()) {
            Some((number, length)) if number.unsigned_abs() <= i64::MAX as u128 => {
                self.buffer.take_until(self.buffer.next + length);
                number as i64
            }
            _ => NO_NUMBER,
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
        self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
    }

    /// Tries a new batch, and then the one number. Last comes the standard library,
    /// for rare spellings and for the tokens at the end of the buffer.
    #[inline(never)]
    fn any_integer(&mut self) -> Result<Option<i128>> {
        let buffer = &mut self.buffer;
        buffer.prepare_numbers(1);
        if let Some((number, end)) = buffer.batch.number_at(buffer.next) {
            buffer.batch.skip_one();
            buffer.take_until(end);
            Ok(Some(number.into()))
        } else if let Some((number, length)) = single::integer::<true>(buffer.unread()) {
            buffer.take_until(buffer.next + length);
            Ok(Some(number))
        } else {
            buffer.advance_slowly(LONGEST_NUMBER)?;
            Ok(self.number_text().parse().ok())
        }
    }

    /// The last token, or nothing if it cannot be a number.
    pub(super) fn number_text(&self) -> &str {
        let text = std::str::from_utf8(self.buffer.token());
        text.ok().filter(|text| text.len() <= LONGEST_NUMBER).unwrap_or("")
    }
}
