//! Reading integers.

use super::buffer::is_space;
use super::cpu::eight_bytes;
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
        let ahead = self.buffer.unread().get(..9)?;
        let digits = eight_bytes(&ahead[1..]) ^ 0x3030_3030_3030_3030;
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        let length = others.trailing_zeros() as usize / 8;
        if !(1..8).contains(&length) || !is_space(ahead[0]) || !is_space(ahead[1 + length]) {
            return None;
        }
        self.buffer.start = self.buffer.next + 1;
        self.buffer.next += 1 + length;
        Some(decimal((digits << (64 - 8 * length)).swap_bytes()))
    }

    #[cold]
    fn any_number(&mut self) -> Result<Option<i128>> {
        let text = std::str::from_utf8(self.buffer.advance(LONGEST_NUMBER)?).unwrap_or("");
        Ok(text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER))
    }
}

/// The value of eight digits, one a byte and the units lowest: neighbours
/// join into pairs, pairs into fours and fours into one.
#[inline(always)]
pub fn decimal(digits: u64) -> u64 {
    let pairs = (digits + (digits >> 8) * 10) & 0x00ff_00ff_00ff_00ff;
    let four = |pairs: u32| u64::from((pairs & 0xffff) + (pairs >> 16) * 100);
    four(pairs as u32) + four((pairs >> 32) as u32) * 10_000
}
