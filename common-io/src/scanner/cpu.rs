//! AVX2, chosen at run time because a judge passes no target flags.
#![allow(unsafe_code)]

use std::cmp::Ordering;

/// The instructions that hot loops may use.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    // True only once `detect` has seen every feature that `with_avx2` enables.
    pub(super) avx2: bool,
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
            return unsafe { with_avx2(work) };
        }
        work(Cpu::PORTABLE)
    }

    /// Bit `i` says whether `block[i]` is in that `order` to `byte`, for the first
    /// 64 bytes. They compare as `i8`: what is not ASCII comes first.
    ///
    /// # Panics
    ///
    /// If `block` has under 64 bytes.
    #[inline(always)]
    pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
        let block = &block[..64];
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::*;
            // SAFETY: `detect` has seen AVX2, and each load is of one whole chunk.
            return unsafe {
                let (mut bits, byte) = ([0; 8], _mm256_set1_epi8(byte as i8));
                for (bits, half) in bits.chunks_exact_mut(4).zip(block.chunks_exact(32)) {
                    let half = _mm256_loadu_si256(half.as_ptr().cast());
                    let tops = _mm256_movemask_epi8(match order {
                        Ordering::Less => _mm256_cmpgt_epi8(byte, half),
                        Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
                        Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
                    });
                    bits.copy_from_slice(&tops.to_le_bytes());
                }
                u64::from_le_bytes(bits)
            };
        }
        match order {
            Ordering::Less => bits_where(block, |other| (other as i8) < byte as i8),
            Ordering::Equal => bits_where(block, |other| other == byte),
            Ordering::Greater => bits_where(block, |other| other as i8 > byte as i8),
        }
    }
}

/// The portable twin of a vector test: bit `i` says whether `block[i]` passes.
#[inline(always)]
pub(super) fn bits_where(block: &[u8], test: impl Fn(u8) -> bool) -> u64 {
    // Times this, the lowest bits of eight bytes line up in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut passed = [[0_u8; 8]; 8];
    for (i, &byte) in block[..64].iter().enumerate() {
        passed[i / 8][i % 8] = u8::from(test(byte));
    }
    u64::from_le_bytes(
        passed.map(|eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8),
    )
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu { avx2: true })
}
