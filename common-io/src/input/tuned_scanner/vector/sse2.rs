//! The vector operations for x86-64. `portable` says what each one does.
#![allow(unsafe_code)]

use crate::input::tuned_scanner::block::{BLOCK, first};
use std::arch::x86_64::*;

#[inline(always)]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: both types are 16 bytes, and any bits are valid in both.
    unsafe { std::mem::transmute::<[u8; 16], __m128i>(*first(bytes)) }
}

#[inline(always)]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
    // SAFETY: every x86-64 processor has SSE2.
    unsafe {
        let mut mask = 0;
        let mut unusual = _mm_setzero_si128();
        for at in [0, 16, 32, 48] {
            let bytes = load(&block[at..]);
            // The sum moves the five bytes from tab to CR to the top of the range of an `i8`.
            let moved = _mm_add_epi8(bytes, _mm_set1_epi8(127 - 13));
            let controls = _mm_cmpgt_epi8(moved, _mm_set1_epi8(127 - 5));
            let spaces = _mm_or_si128(controls, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(32)));
            // As an `i8`, a byte that is not ASCII is below the space too.
            let invisible = _mm_cmplt_epi8(bytes, _mm_set1_epi8(33));
            unusual = _mm_or_si128(unusual, _mm_xor_si128(invisible, spaces));
            mask |= (_mm_movemask_epi8(spaces) as u64) << at;
        }
        (mask, _mm_movemask_epi8(unusual) == 0)
    }
}

#[inline(always)]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
    let mut mask = 0;
    for part in 0..N / 16 {
        let bytes = load(&bytes[16 * part..]);
        // SAFETY: every x86-64 processor has SSE2.
        let bits = unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted as i8))) };
        mask |= (bits as u64) << (16 * part);
    }
    mask
}

/// ```text
/// bytes    7 _ 1 2 3 4 5 6    _ is a space. We show 8 bytes of the 16, with a count of 6
/// values   0 0 1 2 3 4 5 6    the bytes before the token are cleared
/// pairs      0  12  34  56    neighbours join: 10 * first + second
/// fours         12    3456    100 * first + second
/// eights            123456    10,000 * first + second
/// ```
#[inline(always)]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
    // The 16 bytes from index `count` on are a mask for the last `count` bytes.
    const KEEP: &[[u8; 16]; 2] = &[[0; 16], [0xff; 16]];
    // SAFETY: both types are 32 bytes, and any bits are valid in both.
    let keep = unsafe { std::mem::transmute::<&[[u8; 16]; 2], &[u8; 32]>(KEEP) };
    // SAFETY: every x86-64 processor has SSE2.
    unsafe {
        let values = _mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8));
        let values = _mm_and_si128(values, load(&keep[count..]));
        // This sum sets the top bit of each byte above 9.
        if _mm_movemask_epi8(_mm_adds_epu8(values, _mm_set1_epi8(127 - 9))) != 0 {
            return None;
        }
        let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(values, _mm_set1_epi16((10 << 8) + 1)));
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32((1 << 16) + 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32((1 << 16) + 10_000));
        let both = _mm_cvtsi128_si64(eights) as u64;
        Some((both & 0xffff_ffff) * 100_000_000 + (both >> 32))
    }
}
