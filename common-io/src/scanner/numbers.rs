//! Reading numbers.

use super::digits::NO_NUMBER;
use super::spaces::leading_spaces;
use super::{Error, Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

/// Leading zeros may pad a number to this length.
const LONGEST_NUMBER: usize = 1000;
/// No number of this many digits overflows a `u64`.
const SAFE_DIGITS: usize = 19;

impl Scanner<'_> {
    /// Reads an integer of any type up to 64 bits, within `range`. It may have a
    /// sign and leading zeros.
    ///
    /// # Errors
    ///
    /// If the next token is no such integer, or the input ends or cannot be read.
    #[inline(always)]
    pub fn int<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = match self.short_number() {
            Some(number) => T::try_from(number.into()).ok(),
            None => self.other_number()?.and_then(|number| T::try_from(number).ok()),
        };
        match number {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.out_of_range(name, range)),
        }
    }

    #[cold]
    #[inline(never)]
    fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
        self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
    }

    /// The usual number, which the batch has already converted.
    #[inline(always)]
    fn short_number(&mut self) -> Option<u32> {
        let buffer = &mut self.buffer;
        let (number, end) =
            buffer.batch.token_at(buffer.next).filter(|token| token.0 != NO_NUMBER)?;
        buffer.take_from_batch(end);
        Some(number)
    }

    #[inline(never)]
    fn other_number(&mut self) -> Result<Option<i128>> {
        let buffer = &mut self.buffer;
        if buffer.batch.token_at(buffer.next).is_none() {
            buffer.prepare_batch(1);
        }
        // The batch knows at least where the token ends.
        if let Some((_, end)) = buffer.batch.token_at(buffer.next) {
            let token = &buffer.bytes[buffer.next..end];
            if let Some(number) = plain_integer(&token[leading_spaces(buffer.cpu, token)..]) {
                buffer.take_from_batch(end);
                return Ok(Some(number));
            }
        }
        Ok(self.number_text()?.parse().ok())
    }

    /// The next token, or nothing if it cannot be a number.
    fn number_text(&mut self) -> Result<&str> {
        let token = self.buffer.advance(LONGEST_NUMBER)?;
        Ok(std::str::from_utf8(token)
            .ok()
            .filter(|text| text.len() <= LONGEST_NUMBER)
            .unwrap_or(""))
    }

    /// Reads a finite number within `range`, in decimal or exponent form.
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("-.5 +2e3 1,5".as_bytes());
    /// assert_eq!(input.float("a slope", -1.0..=1.0)?, -0.5);
    /// assert_eq!(input.float("a length", 0.0..=1e9)?, 2000.0);
    ///
    /// let error = input.float("a weight", 0.0..=2.5).unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:10: expected a weight from 0 to 2.5, found "1,5""#);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next token is no such number, as `nan` and `inf` are not, or the
    /// input ends or cannot be read.
    pub fn float(&mut self, name: &str, range: RangeInclusive<f64>) -> Result<f64> {
        match self.number_text()?.parse::<f64>() {
            Ok(number) if number.is_finite() && range.contains(&number) => Ok(number),
            _ => {
                // Unlike `{}`, this writes 1e300 as just that.
                let short = |limit: &f64| format!("{limit:?}").trim_end_matches(".0").to_owned();
                Err(self.out_of_range(name, short(range.start())..=short(range.end())))
            }
        }
    }
}

/// Digits, perhaps after a minus sign. This is several times as fast as `parse::<i128>`.
#[inline(always)]
fn plain_integer(token: &[u8]) -> Option<i128> {
    let is_negative = token.first() == Some(&b'-');
    let digits = &token[usize::from(is_negative)..];
    if !(1..=SAFE_DIGITS).contains(&digits.len()) {
        return None;
    }
    let mut number: u64 = 0;
    for &digit in digits {
        number = 10 * number + u64::from(char::from(digit).to_digit(10)?);
    }
    Some(if is_negative { -i128::from(number) } else { number.into() })
}
