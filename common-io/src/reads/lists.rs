//! Reading a list of integers.

use super::numbers::ValueRange;
use crate::convert::digits::NO_NUMBER;
use crate::convert::single;
use crate::{Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

/// `ints` reserves room for at most this many numbers before it has seen them.
const MOST_RESERVED: usize = 1 << 20;
/// Before each batch, the list grows to have this many unfilled places. A batch has fewer numbers.
const PLACES_AHEAD: usize = 1024;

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
        let range = range.inclusive();
        let mut numbers = Vec::with_capacity(count.min(MOST_RESERVED));
        let mut done = 0;
        while done < count {
            // `int` deals with anything unusual, and starts a new batch.
            let first = self.int(name, range.clone());
            let first = first.map_err(|error| error.after(done, count, "numbers"))?;
            // Filling places that exist is quicker than pushing, which checks for room each time.
            numbers.resize(count.min(done + PLACES_AHEAD), first);
            numbers[done] = first;
            done += 1 + self.usual_ints(&mut numbers[done + 1..], &range);
        }
        Ok(numbers)
    }

    /// Fills `places` until a number is unusual or wrong, or the batch or the buffer ends.
    /// Says how many it has filled.
    #[inline(always)]
    fn usual_ints<T>(&mut self, places: &mut [T], range: &RangeInclusive<T>) -> usize
    where
        T: TryFrom<i128> + PartialOrd,
    {
        let buffer = &mut self.buffer;
        let mut filled = 0;
        let in_range = |number: i128| T::try_from(number).ok().filter(|n| range.contains(n));
        if buffer.batch.is_at(buffer.next) {
            for (place, &number) in places.iter_mut().zip(buffer.batch.unread().0) {
                match in_range(number.into()).filter(|_| number != NO_NUMBER) {
                    Some(number) => *place = number,
                    None => break,
                }
                filled += 1;
            }
            if filled > 0 {
                (buffer.start, buffer.next) = buffer.batch.take(filled);
            }
        } else if buffer.cpu.simd.is_none() {
            for place in places {
                // Only a type that can hold -1 needs the slower read, which looks for a sign.
                let read = match T::try_from(-1) {
                    Ok(_) => single::integer::<true>(buffer.unread()),
                    Err(_) => single::integer::<false>(buffer.unread()),
                };
                match read.and_then(|(number, length)| Some((in_range(number)?, length))) {
                    Some((number, length)) => {
                        *place = number;
                        filled += 1;
                        buffer.take_until(buffer.next + length);
                    }
                    None => break,
                }
            }
        }
        filled
    }
}
