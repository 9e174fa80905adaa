//! The back end for x86-64 processors with AVX2.
//!
//! A judge gives no target flags to the compiler, so we ask the processor at run time.
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, Simd, Values};
use std::arch::x86_64::*;
use std::{cmp::Ordering, mem::transmute};

/// Only `detect` makes one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Avx2 {
    #[inline(always)]
    fn halves(self, block: &Block) -> [__m256i; 2] {
        // SAFETY: both types are 64 bytes, and any bits are valid in both.
        unsafe { transmute::<Block, [__m256i; 2]>(*block) }
    }

    /// A vector with `bytes` in each of its two halves. A shuffle stays within each half.
    #[inline(always)]
    fn broadcast(self, bytes: &[u8; 16]) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2, and the load reads the 16 bytes.
        unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) }
    }
}

impl Simd for Avx2 {
    fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `detect` has seen every feature that `with_avx2` enables.
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
        let byte = self.broadcast(&[byte; 16]);
        let mut bits = [0; 8];
        for (bits, half) in bits.chunks_exact_mut(4).zip(self.halves(block)) {
            // SAFETY: `self` proves that the processor has AVX2.
            let half_bits = unsafe {
                _mm256_movemask_epi8(match order {
                    Ordering::Less => _mm256_cmpgt_epi8(byte, half),
                    Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
                    Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
                })
            };
            bits.copy_from_slice(&half_bits.to_le_bytes());
        }
        u64::from_le_bytes(bits)
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        let mut bits = 0;
        for half in self.halves(block) {
            // SAFETY: `self` proves that the processor has AVX2.
            let half_bits = unsafe {
                let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
                let high = _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
                let bit = _mm256_shuffle_epi8(powers, high);
                let entry = _mm256_shuffle_epi8(self.broadcast(table), half);
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(entry, bit), bit))
            };
            // If we join the halves as `compare` does, the compiler moves each bit by itself, and
            // `keys` takes a fifth longer. In `compare`, it is this way that is the slower one.
            bits = (bits >> 32) | ((half_bits as u64) << 32);
        }
        bits
    }

    #[inline(always)]
    fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
        // SAFETY: `self` proves that the processor has AVX2. The load reads the 32 bytes of
        // `sources`. Both types of the cast are 64 bytes, and any bits are valid in both.
        unsafe {
            let mut excess = _mm256_setzero_si256();
            let mut fours = [excess; GROUP];
            for (four, (line, pattern)) in fours.iter_mut().zip(lines) {
                let values =
                    _mm256_xor_si256(self.broadcast(line), self.broadcast(&pattern.expected));
                excess = _mm256_or_si256(
                    excess,
                    _mm256_subs_epu8(values, self.broadcast(&pattern.leeway)),
                );
                let digits = _mm256_shuffle_epi8(
                    values,
                    _mm256_loadu_si256(pattern.sources.as_ptr().cast()),
                );
                let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((10 << 8) + 1));
                *four = _mm256_madd_epi16(pairs, _mm256_set1_epi32((100 << 16) + 1));
            }
            let mut numbers = [excess; GROUP / 2];
            for (both, fours) in numbers.iter_mut().zip(fours.chunks_exact(2)) {
                let packed = _mm256_packus_epi32(fours[0], fours[1]);
                let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32((10_000 << 16) + 1));
                // Packing works within each half, so the two middle quarters have changed places.
                *both = _mm256_permute4x64_epi64(eights, 0b11_01_10_00);
            }
            let numbers = transmute::<[__m256i; GROUP / 2], [Values; GROUP]>(numbers);
            (_mm256_testz_si256(excess, excess) == 1).then_some(numbers)
        }
    }
}
