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
    #[inline(always)]
    pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
        let block = &block[..64];
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::*;
            // SAFETY: `detect` has seen AVX2, and each load is of one whole chunk.
            return unsafe {
                let (mut bits, byte) = (0, _mm256_set1_epi8(byte as i8));
                for half in block.chunks_exact(32) {
                    let half = _mm256_loadu_si256(half.as_ptr().cast());
                    let tops = _mm256_movemask_epi8(match order {
                        Ordering::Less => _mm256_cmpgt_epi8(byte, half),
                        Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
                        Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
                    });
                    bits = (bits >> 32) | ((tops as u64) << 32);
                }
                bits
            };
        }
        block
            .iter()
            .rfold(0, |bits, &b| 2 * bits + u64::from((b as i8).cmp(&(byte as i8)) == order))
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu { avx2: true })
}
