//! The vector operations in safe code, for every processor.

use crate::input::tuned_scanner::block::{BLOCK, first, mask_where};

/// Marks the ASCII white space. Also says whether every other byte is ASCII above the space.
#[inline]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
    let is_space = |byte: u8| (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
    let is_usual = |all: bool, &byte: &u8| all & (is_space(byte) | (byte as i8 > 32));
    (mask_where(block, is_space), block.iter().fold(true, is_usual))
}

/// Marks the bytes that are equal to `wanted`. `N` is 16 or 64.
#[inline]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
    mask_where(bytes, |byte| byte == wanted)
}

/// The number that the last `count` of the bytes make, if they are all digits.
#[inline]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
    let high = eight_digits(first(bytes), count.saturating_sub(8))?;
    Some(high * 100_000_000 + eight_digits(first(&bytes[8..]), count.min(8))?)
}

/// Ordinary arithmetic on a `u64` can work on eight bytes at once. This is known as SWAR.
/// Each step joins neighbours: digits into pairs, pairs into fours, and fours into the number.
#[inline]
fn eight_digits(bytes: &[u8; 8], count: usize) -> Option<u64> {
    const ONES: u64 = u64::MAX / 255;
    let kept = u64::MAX.checked_shl(64 - 8 * count as u32).unwrap_or(0);
    let values = (u64::from_le_bytes(*bytes) ^ (ONES * 0x30)) & kept;
    let pairs = (values.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    // A byte above 9 has its top bit set, before or after this sum.
    let above_nine = (values.wrapping_add(ONES * (127 - 9)) | values) & (ONES * 0x80);
    (above_nine == 0).then_some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}
