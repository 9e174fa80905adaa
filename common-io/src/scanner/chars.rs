//! Sets of characters, tested against 64 bytes at once.
#![allow(unsafe_code)]

use super::Cpu;

/// A set of visible ASCII characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chars(
    // Character `c` is bit `c / 16` of byte `c % 16`: a table for one shuffle.
    u128,
);

impl Chars {
    /// The set of `chars`, less any that are not visible ASCII.
    pub const fn of(chars: &[u8]) -> Chars {
        let (mut set, mut i) = (Chars(0), 0);
        while i < chars.len() {
            set = set.with(chars[i]);
            i += 1;
        }
        set
    }

    /// This set and `byte`, if that is visible ASCII.
    #[must_use]
    pub const fn with(mut self, byte: u8) -> Chars {
        if byte.is_ascii_graphic() {
            self.0 |= 1 << (byte % 16 * 8 + byte / 16);
        }
        self
    }

    /// Whether `byte` is in the set.
    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        byte.is_ascii() && (self.0.to_le_bytes()[usize::from(byte % 16)] >> (byte / 16)) & 1 == 1
    }

    /// Bit `i` says whether `block[i]` is in the set, for the first 64 bytes.
    ///
    /// # Panics
    ///
    /// If `block` has under 64 bytes.
    #[inline(always)]
    pub fn find(&self, cpu: Cpu, block: &[u8]) -> u64 {
        let block = &block[..64];
        #[cfg(target_arch = "x86_64")]
        if cpu.avx2 {
            use std::{arch::x86_64::*, mem::transmute};
            // SAFETY: `detect` has seen AVX2, and each load is of one whole chunk.
            return unsafe {
                let table = _mm256_broadcastsi128_si256(transmute::<u128, __m128i>(self.0));
                let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
                let mut bits = 0;
                for half in block.chunks_exact(32) {
                    let half = _mm256_loadu_si256(half.as_ptr().cast());
                    let sixteens =
                        _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
                    let bit = _mm256_shuffle_epi8(powers, sixteens);
                    // A shuffle gives 0 for a byte that is not ASCII.
                    let entry = _mm256_and_si256(_mm256_shuffle_epi8(table, half), bit);
                    let tops = _mm256_movemask_epi8(_mm256_cmpeq_epi8(entry, bit));
                    bits = (bits >> 32) | ((tops as u64) << 32);
                }
                bits
            };
        }
        let _ = cpu;
        block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(self.contains(byte)))
    }
}
