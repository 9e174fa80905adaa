//! Reading integers.

use super::buffer::is_space;
use super::{Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

/// Leading zeros may pad a number to this length.
const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
    /// Reads an integer of any type up to 64 bits, within `range`.
    #[inline(always)]
    pub fn int<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = match self.short_number() {
            Some(number) => Some(number.into()),
            None => self.any_number()?,
        };
        match number.and_then(|number| T::try_from(number).ok()) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => {
                let (low, high) = range.into_inner();
                Err(self.reject(format_args!("{name} from {low} to {high}")))
            }
        }
    }

    /// The usual number: up to seven digits, all read at once.
    #[inline(always)]
    fn short_number(&mut self) -> Option<u64> {
        let buffer = &mut self.buffer;
        buffer.skip_usual_space();
        let ahead = buffer.unread().get(..8)?;
        let digits = u64::from_le_bytes(ahead.try_into().ok()?) ^ 0x3030_3030_3030_3030;
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        let length = others.trailing_zeros() as usize / 8;
        if length == 0 || !is_space(*ahead.get(length)?) {
            return None;
        }
        (buffer.start, buffer.next) = (buffer.next, buffer.next + length);
        // Neighbours join into pairs, pairs into fours and fours into one.
        let pairs = (digits << (64 - 8 * length)).wrapping_mul((10 << 8) + 1) >> 8;
        let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul((100 << 16) + 1) >> 16;
        Some((fours & 0x0000_ffff_0000_ffff).wrapping_mul((10_000 << 32) + 1) >> 32)
    }

    #[cold]
    fn any_number(&mut self) -> Result<Option<i128>> {
        let text = std::str::from_utf8(self.buffer.advance(LONGEST_NUMBER)?).unwrap_or("");
        Ok(text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER))
    }
}
