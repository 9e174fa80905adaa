//! The choice between vector instructions and portable code.

use super::portable::Portable;
use super::simd::Simd;
use crate::input::Scanner;
use crate::input::tuned_scanner::block::first;
use std::{cmp::Ordering, io::Read};

// `Native` is the back end for the kind of processor that we are compiled for.
#[cfg(target_arch = "x86_64")]
pub use super::avx2::Avx2 as Native;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub use super::neon::Neon as Native;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little"))))]
pub type Native = Portable;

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
}

impl<'a> Scanner<'a> {
    /// Like [`new`](Self::new), but the tuned reads use the given instructions.
    pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
        let mut scanner = Scanner::new(source);
        scanner.set_portable(cpu.simd.is_none());
        scanner
    }

    /// The instructions that the tuned reads use, for a solver to use too.
    pub fn cpu(&self) -> Cpu {
        if self.is_portable() { Cpu::PORTABLE } else { Cpu::detect() }
    }
}
