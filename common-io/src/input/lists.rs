//! Reading a list of integers.

use super::ranges::ValueRange;
use crate::convert::digits::NO_NUMBER;
use crate::convert::single;
use crate::{Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

/// A list reserves its memory before it is read only if it needs at most this many bytes.
/// A larger count may be wrong, so such a list grows as its items come.
const MOST_RESERVED: usize = 16 << 20;

/// An empty list that is to get `count` items.
pub fn list_for<T>(count: usize) -> Vec<T> {
    let is_small = count.saturating_mul(std::mem::size_of::<T>()) <= MOST_RESERVED;
    Vec::with_capacity(if is_small { count } else { 0 })
}

impl Scanner<'_> {
    /// Reads `count` integers, each as [`int`](Self::int) does, but faster.
    ///
    /// # Errors
    ///
    /// As for `int`. If the input ends, the error says how many numbers are missing.
    #[inline]
    pub fn ints<T>(&mut self, name: &str, count: usize, range: impl ValueRange<T>) -> Result<Vec<T>>
    where
        T: TryFrom<i128> + PartialOrd + Display + Copy,
    {
        let parse = range.parser();
        let range = range.inclusive();
        let mut list = list_for(count);
        while list.len() < count {
            // `int` deals with anything unusual, and starts a new batch.
            let first = self.int_in(name, parse, range.clone());
            list.push(first.map_err(|error| error.after(list.len(), count, "numbers"))?);
            self.usual_ints(count - list.len(), &range, &mut list);
        }
        Ok(list)
    }

    /// Adds up to `wanted` numbers to `list`. It stops at one that is unusual or wrong,
    /// and at the end of the batch or of the buffer.
    #[inline(always)]
    fn usual_ints<T>(&mut self, wanted: usize, range: &RangeInclusive<T>, list: &mut Vec<T>)
    where
        T: TryFrom<i128> + PartialOrd + Copy,
    {
        let buffer = &mut self.buffer;
        let in_range = |number: i128| T::try_from(number).ok().filter(|n| range.contains(n));
        if buffer.batch.is_at(buffer.next) {
            let (numbers, _) = buffer.batch.unread();
            let numbers = &numbers[..wanted.min(numbers.len())];
            // `extend` checks for room only once, so it is quicker than `push`. It cannot stop
            // early, so we take back the numbers from the first wrong one on.
            let old_length = list.len();
            let mut count = numbers.len();
            list.extend(numbers.iter().enumerate().map(|(index, &number)| {
                match in_range(number.into()) {
                    Some(right) if number != NO_NUMBER => right,
                    _ => {
                        lower(&mut count, index);
                        *range.start()
                    }
                }
            }));
            list.truncate(old_length + count);
            if count > 0 {
                (buffer.start, buffer.next) = buffer.batch.take(count);
            }
        } else if buffer.cpu.simd.is_none() {
            for _ in 0..wanted {
                // Only a type that can hold -1 needs the slower read, which looks for a sign.
                let read = match T::try_from(-1) {
                    Ok(_) => single::integer::<true>(buffer.unread()),
                    Err(_) => single::integer::<false>(buffer.unread()),
                };
                match read.and_then(|(number, length)| Some((in_range(number)?, length))) {
                    Some((number, length)) => {
                        list.push(number);
                        buffer.take_until(buffer.next + length);
                    }
                    None => break,
                }
            }
        }
    }
}

/// As a function of its own, this stays out of the loop that calls it.
#[cold]
#[inline(never)]
fn lower(count: &mut usize, index: usize) {
    *count = index.min(*count);
}
