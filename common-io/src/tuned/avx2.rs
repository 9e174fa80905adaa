//! The back end for x86-64 processors with AVX2.
//!
//! A judge gives no target flags to the compiler, so we ask the processor at run time.
#![allow(unsafe_code)]

use super::simd::{Block, LANES, Simd, Vector};
use std::arch::x86_64::*;
use std::{cmp::Ordering, mem::transmute};

/// Only `detect` makes one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

/// Only an `Avx2` or another `Register` makes one.
#[derive(Clone, Copy)]
pub struct Register(__m256i);

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Avx2 {
    #[inline(always)]
    fn halves(self, block: &Block) -> [Register; 2] {
        // SAFETY: both types are 64 bytes, and any bits are valid in both.
        let [low, high] = unsafe { transmute::<Block, [__m256i; 2]>(*block) };
        [Register(low), Register(high)]
    }

    /// Collects the top bit of each byte.
    #[inline(always)]
    fn mask(self, [low, high]: [Register; 2]) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        let (low, high) = unsafe { (_mm256_movemask_epi8(low.0), _mm256_movemask_epi8(high.0)) };
        // With a shift and an or, the compiler would join the halves in a slow way.
        let mut bits = [0; 8];
        bits[..4].copy_from_slice(&low.to_le_bytes());
        bits[4..].copy_from_slice(&high.to_le_bytes());
        u64::from_le_bytes(bits)
    }
}

impl Simd for Avx2 {
    type Vector = Register;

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
        let [low, high] = self.halves(block);
        let byte = self.splat(u64::from_le_bytes([byte; 8]));
        self.mask(match order {
            Ordering::Less => [byte.greater_bytes(low), byte.greater_bytes(high)],
            Ordering::Equal => [low.equal_bytes(byte), high.equal_bytes(byte)],
            Ordering::Greater => [low.greater_bytes(byte), high.greater_bytes(byte)],
        })
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        let table = self.broadcast(table);
        let powers = self.splat(0x8040_2010_0804_0201);
        let mut bits = 0;
        for &half in &self.halves(block) {
            // SAFETY: `self` proves that the processor has AVX2.
            let shifted = Register(unsafe { _mm256_srli_epi16(half.0, 4) });
            let bit = powers.shuffle(shifted.and(self.splat(0x0707_0707_0707_0707)));
            let found = table.shuffle(half).and(bit).equal_bytes(bit);
            // With `mask` here, the compiler joins the two halves in a slow way.
            // SAFETY: `self` proves that the processor has AVX2.
            bits = (bits >> 32) | ((unsafe { _mm256_movemask_epi8(found.0) } as u64) << 32);
        }
        bits
    }

    #[inline(always)]
    fn vector(self, lanes: [u64; LANES]) -> Register {
        // SAFETY: both types are 32 bytes, and any bits are valid in both.
        Register(unsafe { transmute::<[u64; LANES], __m256i>(lanes) })
    }

    #[inline(always)]
    fn broadcast(self, bytes: &[u8; 16]) -> Register {
        // SAFETY: `self` proves that the processor has AVX2, and the load reads the 16 bytes.
        Register(unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) })
    }
}

/// Defines methods that are one instruction on two registers.
macro_rules! instructions {
    ($($method:ident: $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: a `Register` proves that the processor has AVX2.
            Register(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl Register {
    instructions! { equal_bytes: _mm256_cmpeq_epi8, greater_bytes: _mm256_cmpgt_epi8, }

    /// Joins neighbouring digits into pairs, and those into numbers of four digits.
    #[inline(always)]
    fn fours(self) -> __m256i {
        // SAFETY: a `Register` proves that the processor has AVX2.
        unsafe {
            let pairs = _mm256_maddubs_epi16(self.0, _mm256_set1_epi16((10 << 8) + 1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi32((100 << 16) + 1))
        }
    }
}

impl Vector for Register {
    instructions! {
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
        saturating_sub: _mm256_subs_epu8,
        shuffle: _mm256_shuffle_epi8,
        minus: _mm256_sub_epi64,
    }

    #[inline(always)]
    fn half_lanes(self) -> [u32; 2 * LANES] {
        // SAFETY: both types are 32 bytes, and any bits are valid in both.
        unsafe { transmute::<__m256i, [u32; 2 * LANES]>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: a `Register` proves that the processor has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn decimals(self, other: Self) -> Self {
        // SAFETY: a `Register` proves that the processor has AVX2.
        Register(unsafe {
            let fours = _mm256_packus_epi32(self.fours(), other.fours());
            let numbers = _mm256_madd_epi16(fours, _mm256_set1_epi32((10_000 << 16) + 1));
            // Packing works within each half, so the two middle lanes have changed places.
            _mm256_permute4x64_epi64(numbers, 0b11_01_10_00)
        })
    }
}
