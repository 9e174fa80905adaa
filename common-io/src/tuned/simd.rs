//! Vector instructions (SIMD), which work on many bytes at once.
//!
//! The trait below lists three operations, and three back ends provide them:
//!
//! - `avx2` is for most x86-64 processors;
//! - `neon` is for 64-bit Arm;
//! - `portable` is for every processor. Read it to see exactly what each operation does.
//!
//! The algorithms that use these operations are safe code, and are written only once.

use std::cmp::Ordering;

/// The bytes that are tested together. The result is a mask: bit `i` is about byte `i`.
pub type Block = [u8; 64];
/// These are the limits of `convert`. The line end counts as a part of the line.
pub const LONGEST_LINE: usize = 16;
pub const MOST_FIELDS: usize = 4;
pub const MOST_DIGITS: usize = 8;
/// This many lines are converted together. At their longest they fill one block.
pub const GROUP: usize = 4;
/// As the source of a digit, this gives 0. We use it for the missing leading digits.
pub const ZERO: u8 = 0x80;

/// One number for each field of a line.
pub type Values = [u32; MOST_FIELDS];
/// The bytes that start with a line, and the pattern that the line should have.
pub type Line<'a> = (&'a [u8; LONGEST_LINE], &'a Pattern);

/// Where a line has its digits and its spaces. With it, a few vector instructions check the
/// whole line and convert all its fields:
///
/// ```text
/// line       2 7 _ 3 0 0 _ 5 /           _ is a space, and / the line end
/// expected   0 0 _ 0 0 0 _ 0 /           xor with the line gives 2 7 0 3 0 0 0 5 0,
/// leeway     9 9 0 9 9 9 0 9 0           and no byte of that may be above its leeway
/// sources    10...... 543..... 7.......  the indices of a shuffle: each field's digits, the last first
/// digits     72000000 00300000 50000000  which are 27, 300 and 5
/// ```
///
/// A last digit is multiplied only by 1, so its leeway may be above 9.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Pattern {
    pub expected: [u8; LONGEST_LINE],
    pub leeway: [u8; LONGEST_LINE],
    pub sources: [[u8; MOST_DIGITS]; MOST_FIELDS],
}

/// A back end. To hold a value of such a type proves that the processor has its instructions.
pub trait Simd: Copy {
    /// Gives the back end if the processor has vector instructions for it.
    fn detect() -> Option<Self>;
    /// Runs `work`. The compiler may use the back end's instructions in all that it inlines there.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    // Each of these two ends in a "movemask": it collects one bit from each byte of a vector.

    /// Marks the bytes that are in that `order` to `byte`. They are compared as `i8`.
    fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64;
    /// Marks the ASCII bytes `c` for which bit `c / 16` of `table[c % 16]` is set.
    /// This is known as a nibble lookup: a nibble is half a byte.
    fn members(self, block: &Block, table: &[u8; 16]) -> u64;

    /// The numbers of each line, if all of them fit their patterns. Digits are joined by a series
    /// of multiply-adds: into pairs, then into fours, and then into eights.
    fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]>;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuned::{cpu::Native, portable::Portable};
    use fastrand::Rng;

    /// A random pattern, and a line that fits it unless one byte is damaged.
    fn line(rng: &mut Rng) -> ([u8; LONGEST_LINE], Pattern) {
        let expected = [(); LONGEST_LINE].map(|()| rng.u8(..));
        // Byte 15 may be above 9, so it can only be a last digit.
        let leeway = std::array::from_fn(|i| if i == 15 { 127 } else { 9 });
        let mut source = |i| if rng.bool() { ZERO } else { rng.u8(..if i == 0 { 16 } else { 15 }) };
        let sources = [(); MOST_FIELDS].map(|()| std::array::from_fn(&mut source));
        let mut text = std::array::from_fn(|i| expected[i] ^ rng.u8(..=leeway[i]));
        if let Some(byte) = text.get_mut(rng.usize(..8 * LONGEST_LINE)) {
            *byte ^= 1 << rng.u8(..8);
        }
        (text, Pattern { expected, leeway, sources })
    }

    /// What every operation gives for the inputs that `seed` picks.
    fn results(simd: impl Simd, seed: u64) -> ([u64; 3], u64, Option<[Values; GROUP]>) {
        let mut rng = Rng::with_seed(seed);
        let block = [(); 64].map(|()| rng.u8(..));
        let table = [(); 16].map(|()| rng.u8(..));
        let lines = [(); GROUP].map(|()| line(&mut rng));
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        (
            orders.map(|order| simd.compare(&block, order, block[9])),
            simd.members(&block, &table),
            simd.convert(lines.each_ref().map(|(text, pattern)| (text, pattern))),
        )
    }

    #[test]
    fn each_operation_gives_what_its_portable_twin_gives() {
        let Some(native) = Native::detect() else { return };
        let mut converted = 0;
        for seed in 0..5000 {
            let expected = results(Portable, seed);
            converted += usize::from(expected.2.is_some());
            assert_eq!(results(native, seed), expected, "seed {seed}");
        }
        assert!((2000..4500).contains(&converted), "{converted}");
    }

    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    #[test]
    fn arm_always_has_its_vectors() {
        assert!(Native::detect().is_some());
    }
}
