//! Reading many values of one kind.

use super::Scanner;
use super::ranges::ValueRange;
use crate::error::Result;
use std::{convert::TryFrom, fmt::Display, str::FromStr};

/// A list reserves its memory before it is read only if it needs at most this many bytes.
/// A larger count may be wrong, so such a list grows as its items come.
const MOST_RESERVED: usize = 16 << 20;

impl Scanner<'_> {
    /// Reads `count` integers, each as [`int`](Self::int) does.
    ///
    /// # Errors
    ///
    /// As for `int`. If the input ends, the error says how many numbers are missing.
    #[inline]
    pub fn ints<T>(&mut self, name: &str, count: usize, range: impl ValueRange<T>) -> Result<Vec<T>>
    where
        T: TryFrom<i128> + FromStr + PartialOrd + Display + Copy,
    {
        let range = range.inclusive();
        self.repeat("numbers", count, |input| input.int(name, range.clone()))
    }

    /// Calls `read` for each of `count` `things`.
    #[inline(always)]
    pub(super) fn repeat<T>(
        &mut self,
        things: &str,
        count: usize,
        read: impl Fn(&mut Scanner) -> Result<T>,
    ) -> Result<Vec<T>> {
        let is_small = count.saturating_mul(std::mem::size_of::<T>()) <= MOST_RESERVED;
        let mut list = Vec::with_capacity(if is_small { count } else { 0 });
        for done in 0..count {
            match read(self) {
                Ok(item) => list.push(item),
                Err(error) => return Err(error.after(done, count, things)),
            }
        }
        Ok(list)
    }
}
