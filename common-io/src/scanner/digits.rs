//! Turning tails into numbers. A tail is the eight bytes with which a token ends.
//!
//! ```text
//! tail       2 _ 1 0 2 3 4 5    the token is what follows the last space
//! backwards  5 4 3 2 0 1 _ 2    so that a byte's place is its power of ten
//! digits     5 4 3 2 0 1 0 0    from the first space on, all is cleared
//! pairs       45  23  10   0    neighbours join: low + 10 * high
//! fours        2345      10     low + 100 * high
//! number         102345         low + 10,000 * high
//! ```
#![allow(unsafe_code)]

use super::Cpu;
use super::spaces::is_space;

pub const TAIL: usize = 8;
/// The tails that are converted together.
pub const GROUP: usize = 8;
/// A tail must hold a space too, or we could not know that the token is whole.
pub const LARGEST: u32 = 9_999_999;
/// For a token that is anything but one to seven digits.
pub const NO_NUMBER: u32 = u32::MAX;

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; TAIL])
}

/// Converts the first `GROUP` tails.
#[inline(always)]
pub fn convert(cpu: Cpu, tails: &[u64], numbers: &mut [u32]) {
    let (tails, numbers) = (&tails[..GROUP], &mut numbers[..GROUP]);
    #[cfg(target_arch = "x86_64")]
    if cpu.avx2 {
        use std::arch::x86_64::*;
        // SAFETY: `detect` has seen AVX2. Each load is of four of the eight tails,
        // and the store is of the eight numbers.
        return unsafe {
            let (low, low_is_right) = fours(_mm256_loadu_si256(tails.as_ptr().cast()));
            let (high, high_is_right) = fours(_mm256_loadu_si256(tails[4..].as_ptr().cast()));
            let joined = _mm256_madd_epi16(
                _mm256_packus_epi32(low, high),
                _mm256_set1_epi32((10_000 << 16) + 1),
            );
            let is_right = _mm256_packs_epi32(low_is_right, high_is_right);
            let joined = _mm256_or_si256(
                joined,
                _mm256_andnot_si256(is_right, _mm256_set1_epi32(NO_NUMBER as i32)),
            );
            // Packing works within halves, so the middle quarters have changed places.
            _mm256_storeu_si256(
                numbers.as_mut_ptr().cast(),
                _mm256_permute4x64_epi64(joined, 0b11_01_10_00),
            );
        };
    }
    let _ = cpu;
    for (number, &tail) in numbers.iter_mut().zip(tails) {
        *number = portable(tail);
    }
}

/// Four tails as fours, and for each all ones if it is a number.
// SAFETY: the caller must have seen AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn fours(
    tails: std::arch::x86_64::__m256i,
) -> (std::arch::x86_64::__m256i, std::arch::x86_64::__m256i) {
    use std::arch::x86_64::*;
    const REVERSED: [i64; 2] = [0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f];
    // What each byte is compared with, and by how much it may differ: the last only a space fits.
    const EXPECTED: u64 = u64::from_le_bytes(*b"0000000 ");
    const LEEWAY: u64 = each_byte(9) >> 8;
    // SAFETY: the caller has seen AVX2, and no memory is touched.
    unsafe {
        let order = _mm256_setr_epi64x(REVERSED[0], REVERSED[1], REVERSED[0], REVERSED[1]);
        let backwards = _mm256_shuffle_epi8(tails, order);
        let spaces = super::spaces::mark_spaces(backwards);
        // Taking 1 from a number turns the zeros below its lowest one into ones.
        let token = _mm256_andnot_si256(spaces, _mm256_sub_epi64(spaces, _mm256_set1_epi64x(1)));
        let digits = _mm256_and_si256(
            token,
            _mm256_xor_si256(backwards, _mm256_set1_epi64x(EXPECTED as i64)),
        );
        let excess = _mm256_subs_epu8(digits, _mm256_set1_epi64x(LEEWAY as i64));
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((10 << 8) + 1));
        let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32((100 << 16) + 1));
        (fours, _mm256_cmpeq_epi64(excess, _mm256_setzero_si256()))
    }
}

/// The same steps, with the bytes of one `u64` for a vector.
#[inline(always)]
fn portable(tail: u64) -> u32 {
    const TOP_BITS: u64 = each_byte(0x80);
    const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    const EVEN_PAIRS: u64 = 0x0000_ffff_0000_ffff;
    let backwards = tail.swap_bytes();
    let values = backwards ^ each_byte(b'0');
    // A byte above 9 has its top bit set, before or after this sum. Only such a byte can carry.
    let others = (values.wrapping_add(each_byte(0x80 - 10)) | values) & TOP_BITS;
    let bits = others.trailing_zeros() / 8 * 8;
    if others == 0 || !is_space((backwards >> bits) as u8) {
        return NO_NUMBER;
    }
    let digits = values & ((1 << bits) - 1);
    let pairs = (digits + 10 * (digits >> 8)) & EVEN_BYTES;
    let fours = (pairs + 100 * (pairs >> 16)) & EVEN_PAIRS;
    (fours + 10_000 * (fours >> 32)) as u32
}

/// The token's only byte, if it has but one.
#[inline(always)]
pub fn lone_byte(tail: u64) -> Option<u8> {
    let [.., before, byte] = tail.to_le_bytes();
    is_space(before).then_some(byte)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_is_a_number_if_a_space_and_only_digits_end_it() {
        let examples: [(&[u8; TAIL], u32); GROUP] = [
            (b"2 102345", 102_345),
            (b"\n9999999", LARGEST),
            (b"x\xff\0 9\t00", 0),
            (b"00000005", NO_NUMBER),
            (b"      -5", NO_NUMBER),
            (b"     1.5", NO_NUMBER),
            (b"     1\x005", NO_NUMBER),
            (b"       :", NO_NUMBER),
        ];
        for cpu in [Cpu::PORTABLE, Cpu::detect()] {
            let mut numbers = [0; GROUP];
            convert(cpu, &examples.map(|(tail, _)| u64::from_le_bytes(*tail)), &mut numbers);
            assert_eq!(numbers, examples.map(|(_, number)| number));
        }
    }
}
