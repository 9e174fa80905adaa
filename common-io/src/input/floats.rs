//! Reading decimal numbers.

use super::block::first;
use super::integers::LONGEST_NUMBER;
use super::ranges::ValueRange;
use super::scanner::Scanner;
use super::vector::{digits, equal};
use crate::error::{Error, Result};
use std::ops::{RangeFull, RangeInclusive};

static POWERS_OF_TEN: [f64; 16] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const ANY_FLOAT: RangeInclusive<f64> = f64::MIN..=f64::MAX;

impl ValueRange<f64> for RangeFull {
    fn inclusive(self) -> RangeInclusive<f64> {
        ANY_FLOAT
    }
}

impl Scanner<'_> {
    /// Reads a finite number within `range`, in decimal or exponent form.
    ///
    /// ```
    /// let mut input = common_io::Scanner::new("-.5 +2e3 1,5".as_bytes());
    /// assert_eq!(input.float("a slope", -1.0..=1.0)?, -0.5);
    /// assert_eq!(input.float("a length", ..)?, 2000.0);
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
    #[inline(always)]
    pub fn float(&mut self, name: &str, range: impl ValueRange<f64>) -> Result<f64> {
        let range = range.inclusive();
        let length = self.advance(LONGEST_NUMBER)?;
        let parse = || self.parse_token().filter(|number: &f64| number.is_finite());
        match self.short_decimal(length).or_else(parse) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.wrong_float(name, range)),
        }
    }

    /// The fast conversion, for a token of `length` bytes: up to 15 digits with at most one
    /// point among them, perhaps after a minus. Any other token may still be a number.
    ///
    /// The digits make a whole number, which we divide by a power of ten. An `f64` holds both
    /// exactly, so the only rounding is in the division, and the result is the one of `parse`.
    #[inline(always)]
    fn short_decimal(&self, length: usize) -> Option<f64> {
        let tail: &[u8; 32] = self.ending_with_token();
        let is_negative = self.starting_with_token()[0] == b'-';
        let length = length.wrapping_sub(is_negative.into());
        let low = first(&tail[16..]);
        let places = (equal(low, b'.') as u16).leading_zeros() as usize;
        let size = match length {
            1..=15 if places >= length => digits(low, length)? as i64 as f64,
            2..=16 if places < length => {
                let whole = digits(first(&tail[15 - places..]), length - 1 - places)?;
                let power = POWERS_OF_TEN[places];
                (whole as i64 as f64 * power + digits(low, places)? as i64 as f64) / power
            }
            _ => return None,
        };
        // The top bit is the sign. Setting it needs no branch, and also gives -0.0.
        Some(f64::from_bits(size.to_bits() | (u64::from(is_negative) << 63)))
    }

    #[cold]
    fn wrong_float(&self, name: &str, range: RangeInclusive<f64>) -> Error {
        if range == ANY_FLOAT {
            return self.reject(name);
        }
        // Unlike `{}`, this writes 1e300 as just that.
        let short = |limit: &f64| format!("{limit:?}").trim_end_matches(".0").to_owned();
        self.out_of_range(name, short(range.start())..=short(range.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn just_the_short_decimals_take_the_fast_conversion_and_get_the_bits_of_parse() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..40_000 {
            let mut token: String = (0..rng.usize(..=17)).map(|_| rng.digit(10)).collect();
            token.insert_str(0, rng.choice(["", "", "-", "+"]).unwrap());
            for _ in 0..rng.usize(..3) {
                let odd = ['.', '.', '.', '-', rng.char('!'..='~')];
                token.insert(rng.usize(..=token.len()), rng.choice(odd).unwrap());
            }
            let is_short =
                token.matches(char::is_numeric).count() <= 15 && !token.contains(['e', 'E', '+']);
            let expected = token.parse::<f64>().ok().filter(|_| is_short);
            let text = format!("{:>40} {token} ", "-9.9");
            let mut input = Scanner::new(text.as_bytes());
            input.advance(LONGEST_NUMBER).unwrap();
            let length = input.advance(LONGEST_NUMBER).unwrap();
            let got = input.short_decimal(length);
            assert_eq!(got.map(f64::to_bits), expected.map(f64::to_bits), "{token}");
        }
    }
}
