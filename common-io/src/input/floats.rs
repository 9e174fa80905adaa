//! Reading decimal numbers.

use super::Scanner;
use super::integers::LONGEST_NUMBER;
use super::ranges::ValueRange;
use crate::error::{Error, Result};
use std::ops::{RangeFull, RangeInclusive};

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
        match self.to_float(length) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(self.wrong_float(name, range)),
        }
    }

    #[inline(never)]
    pub(super) fn parse_float(&self) -> Option<f64> {
        self.parse_token().filter(|number: &f64| number.is_finite())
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
