//! AVX2, chosen at run time because a judge passes no target flags.
#![allow(unsafe_code)]
#![deny(unsafe_op_in_unsafe_fn)]

/// The instructions that hot loops may use.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    // True only once `detect` has seen every feature that `avx2` enables.
    avx2: bool,
}

impl Cpu {
    /// What every processor has.
    pub const PORTABLE: Cpu = Cpu { avx2: false };

    /// The best that this processor has.
    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            return Cpu { avx2: true };
        }
        Cpu::PORTABLE
    }

    /// Runs `work`, compiled once for each kind of processor. That holds only
    /// for inlined code: mark `work` and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        if self.avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `detect` has seen the features.
            return unsafe { avx2::run(work) };
        }
        work(Cpu::PORTABLE)
    }

    /// Bit `i` says whether `block[i]` passes `test`, for the first 64 bytes.
    #[inline(always)]
    pub fn bits(self, block: &[u8], test: impl Fn(u8) -> bool) -> u64 {
        let mut flags = [0; 64];
        for (flag, &byte) in flags.iter_mut().zip(&block[..64]) {
            *flag = if test(byte) { 0xff } else { 0 };
        }
        if self.avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `detect` has seen the features.
            return unsafe { avx2::top_bits(&flags) };
        }
        // The product gathers the top bits of eight bytes in its top byte.
        flags.chunks_exact(8).rev().fold(0, |bits, eight| {
            let tops = eight_bytes(eight) & 0x8080_8080_8080_8080;
            (bits << 8) | (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56)
        })
    }
}

/// The first eight bytes, the first one lowest.
#[inline(always)]
pub fn eight_bytes(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{_mm256_loadu_si256 as load, _mm256_movemask_epi8 as tops};

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub unsafe fn run<T>(work: impl FnOnce(super::Cpu) -> T) -> T {
        work(super::Cpu { avx2: true })
    }

    #[inline(always)]
    pub unsafe fn top_bits(bytes: &[u8; 64]) -> u64 {
        let (low, high) = (bytes.as_ptr().cast(), bytes[32..].as_ptr().cast());
        // SAFETY: the caller checked for AVX2, and both halves have 32 bytes.
        let (low, high) = unsafe { (tops(load(low)), tops(load(high))) };
        u64::from(low as u32) | (u64::from(high as u32) << 32)
    }
}
