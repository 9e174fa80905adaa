//! Sets of characters, tested against 64 bytes at once.

use super::cpu::Cpu;
use super::portable::Portable;
use super::simd::Simd;
use crate::input::tuned_scanner::block::first;

/// A set of visible ASCII characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chars(
    // Character `c` is bit `c / 16` of byte `c % 16`. A vector instruction can look up
    // many characters at once in such a table of 16 bytes.
    [u8; 16],
);

impl Chars {
    /// The set of `chars`. Those that are not visible ASCII are left out.
    pub const fn of(chars: &[u8]) -> Chars {
        let mut set = Chars([0; 16]);
        let mut i = 0;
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
            self.0[byte as usize % 16] |= 1 << (byte / 16);
        }
        self
    }

    /// Whether `byte` is in the set.
    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        byte.is_ascii() && (self.0[usize::from(byte % 16)] >> (byte / 16)) & 1 == 1
    }

    /// Bit `i` says whether `block[i]` is in the set, for the first 64 bytes.
    ///
    /// # Panics
    ///
    /// If `block` has under 64 bytes.
    #[inline(always)]
    pub fn find(&self, cpu: Cpu, block: &[u8]) -> u64 {
        match cpu.simd {
            Some(simd) => simd.members(first(block), &self.0),
            None => Portable.members(first(block), &self.0),
        }
    }
}
