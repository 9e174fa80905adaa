//! Reading one token straight from the buffer, with no vector instructions.
//!
//! A `u64` holds eight bytes, so ordinary arithmetic can work on eight digits at
//! once. This is known as SWAR: SIMD within a register.
//!
//! ```text
//! text      4 0 9 6 _ 1 7 _    _ is a space; the first byte is the lowest of the u64
//! shifted   0 0 0 0 4 0 9 6    the bytes after the digits are pushed out
//! pairs       0   0  40  96    neighbours join: 10 * first + second
//! fours           0    4096    100 * first + second
//! number               4096    10,000 * first + second
//! ```
//!
//! `integer` skips ASCII white space first, and gives the length of all that it has
//! read. It gives nothing if the token is unusual, or too near the end of `text`.

use crate::input::spaces::is_space;
use crate::tuned::cpu::first;
use crate::tuned::simd::each_byte;

/// Three words of eight bytes have room for any 64-bit number with its sign.
const WINDOW: usize = 24;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Reads digits whose value fits a `u64`. Looking for a sign takes time, so a
/// sign before them is read only if `SIGNED`.
#[inline(always)]
pub fn integer<const SIGNED: bool>(text: &[u8]) -> Option<(i128, usize)> {
    let (start, window) = token_window(text)?;
    let values = |word: usize| u64::from_le_bytes(*first(&window[8 * word..])) ^ each_byte(b'0');

    let is_negative = SIGNED & (window[0] == b'-');
    let has_sign = is_negative | (SIGNED & (window[0] == b'+'));
    // A sign counts as a leading zero.
    let first_values = values(0) & !(0xff * u64::from(has_sign));
    let mut length = leading_digits(first_values);
    if length <= usize::from(has_sign) {
        return None;
    }
    let mut size = decimal(first_values << (64 - 8 * length));
    if length == 8 {
        let mut word = 1;
        if leading_digits(values(1)) == 8 {
            size = size * 100_000_000 + decimal(values(1));
            word = 2;
        }
        let count = leading_digits(values(word));
        size = size.checked_mul(*POWERS_OF_TEN.get(count)?)?;
        // There are two shifts, because one shift by all 64 bits is not allowed.
        size = size.checked_add(decimal(values(word) << 8 << (56 - 8 * count)))?;
        length = 8 * word + count;
    }
    // This negates without a branch, since the processor cannot predict signs.
    let ones_if_negative = -i128::from(is_negative);
    let number = (i128::from(size) ^ ones_if_negative) - ones_if_negative;
    is_space(window[length]).then_some((number, start + length))
}

/// Gives where the token starts, and the bytes from there on.
#[inline(always)]
pub fn token_window(text: &[u8]) -> Option<(usize, &[u8; WINDOW])> {
    // Most tokens follow a single space or line end.
    if text.len() > WINDOW && text[1] > b' ' && (text[0] == b' ' || text[0] == b'\n') {
        return Some((1, first(&text[1..])));
    }
    let start = text.iter().position(|&byte| !is_space(byte))?;
    Some((start, first(text[start..].get(..WINDOW)?)))
}

/// How many of the bytes of `values`, from the lowest on, are 9 or less.
#[inline(always)]
fn leading_digits(values: u64) -> usize {
    // A byte above 9 has its top bit set, before or after this sum. Only such a byte
    // can carry into the next one, and we do not look past the first.
    let others = (values.wrapping_add(each_byte(0x80 - 10)) | values) & each_byte(0x80);
    others.trailing_zeros() as usize / 8
}

/// The number that eight digits make. The lowest byte has the first of them.
#[inline(always)]
fn decimal(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_are_read_here() {
        for length in 1..=20 {
            for sign in ["", "-", "+"] {
                let token = format!("{sign}{}", &"18446744073709551615"[..length]);
                let read = integer::<true>(format!("\r\n{token:<30}").as_bytes());
                assert_eq!(read, Some((token.parse().unwrap(), 2 + token.len())));
            }
        }
        assert_eq!(integer::<true>(format!(" {:<30}", "18446744073709551616").as_bytes()), None);
    }
}
