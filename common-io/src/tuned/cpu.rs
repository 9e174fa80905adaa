//! The choice between vector instructions and portable code.

use super::simd::{Block, Native, Portable, Simd};
use std::cmp::Ordering;

/// The instructions that hot loops may use: AVX2 on x86-64, NEON on Arm, or neither.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    pub(crate) simd: Option<Native>,
}

impl Cpu {
    /// Only the instructions that every processor has.
    pub const PORTABLE: Cpu = Cpu { simd: None };

    /// The best instructions that this processor has.
    pub fn detect() -> Cpu {
        Cpu { simd: Native::detect() }
    }

    /// Runs `work`, which is compiled twice: with vector instructions and without.
    ///
    /// That holds only for inlined code, so mark `work` and all that it calls
    /// `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        match self.simd {
            Some(simd) => simd.run(
                #[inline(always)]
                move || work(Cpu { simd: Some(simd) }),
            ),
            None => work(Cpu::PORTABLE),
        }
    }

    /// Bit `i` says whether `block[i]` is in that `order` to `byte`, for the first
    /// 64 bytes. They are compared as `i8`, so a byte that is not ASCII comes first.
    ///
    /// # Panics
    ///
    /// If `block` has under 64 bytes.
    #[inline(always)]
    pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
        match self.simd {
            Some(simd) => simd.compare(first(block), order, byte),
            None => Portable.compare(first(block), order, byte),
        }
    }

    #[inline(always)]
    pub(crate) fn spaces(self, block: &Block) -> u64 {
        match self.simd {
            Some(simd) => simd.spaces(block),
            None => Portable.spaces(block),
        }
    }
}

/// The first `N` of `items`, as an array. It panics if there are fewer.
#[inline(always)]
pub fn first<T, const N: usize>(items: &[T]) -> &[T; N] {
    items[..N].try_into().expect("the slice has N items")
}
