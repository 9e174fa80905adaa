//! Quick ways from the last token to a number or a text.

use super::Scanner;
use super::block::first;
use super::vector::{digits, equal};
use crate::error::Result;
use std::convert::TryFrom;
use std::str::{self, FromStr};

static POWERS_OF_TEN: [f64; 16] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
/// A shorter word is checked and copied as this many bytes all the same. The processor can then
/// predict all branches, and the usual allocator gives no smaller piece of memory anyway.
const SHORT_WORD: usize = 24;

impl Scanner<'_> {
    #[inline(always)]
    pub(crate) fn to_integer<T: TryFrom<i128> + FromStr>(&self, length: usize) -> Option<T> {
        // Looking for a minus takes time, so we do it only if the type can hold -1.
        match self.short_integer(length, T::try_from(-1).is_ok()) {
            Some(number) => T::try_from(number.into()).ok(),
            None => self.unusual_integer(),
        }
    }

    #[cold]
    #[inline(never)]
    fn unusual_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
        self.parse_integer()
    }

    #[inline(always)]
    pub(crate) fn to_float(&self, length: usize) -> Option<f64> {
        self.short_decimal(length).or_else(|| self.parse_float())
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

    /// The first `length` bytes of the last token, if they are UTF-8.
    #[inline]
    pub(crate) fn token_text(&self, length: usize) -> Option<&str> {
        str::from_utf8(&self.token()[..length]).ok()
    }

    /// A text that starts with the first `length` bytes of the last token, if they are UTF-8.
    #[inline(always)]
    pub(crate) fn to_text(&self, name: &str, length: usize) -> Result<&str> {
        match as_ascii(first(self.starting_with_token())).filter(|_| length <= SHORT_WORD) {
            Some(text) => Ok(text),
            None => self.parse_text(name, length),
        }
    }
}

/// For ASCII this gives what `str::from_utf8` gives, in a few instructions.
#[allow(unsafe_code)]
#[inline(always)]
fn as_ascii(bytes: &[u8; SHORT_WORD]) -> Option<&str> {
    let eight = |at: usize| u64::from_le_bytes(*first(&bytes[at..]));
    let top_bits = (eight(0) | eight(8) | eight(16)) & 0x8080_8080_8080_8080;
    // SAFETY: no byte has its top bit set, so all are ASCII, which is UTF-8.
    (top_bits == 0).then(|| unsafe { str::from_utf8_unchecked(bytes) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::integers::LONGEST_NUMBER;

    #[test]
    fn usual_integers_take_the_fast_conversion() {
        for number in [0, -7, 10_i64.pow(16) - 1, -10_i64.pow(16), i64::MAX, -i64::MAX] {
            let text = format!("{number:40} ");
            let mut input = Scanner::new(text.as_bytes());
            let length = input.advance(LONGEST_NUMBER).unwrap();
            assert_eq!(input.short_integer(length, true), Some(number));
        }
    }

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

    #[test]
    fn the_quick_check_agrees_with_the_standard_library() {
        for (at, byte) in itertools::iproduct!(0..SHORT_WORD, 0..=255) {
            let mut bytes = [b'a'; SHORT_WORD];
            bytes[at] = byte;
            assert_eq!(as_ascii(&bytes), str::from_utf8(&bytes).ok());
        }
    }
}
