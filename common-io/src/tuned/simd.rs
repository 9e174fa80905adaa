//! Vector instructions (SIMD), which work on many bytes at once.
//!
//! The two traits below list a few small operations, and three back ends provide them:
//!
//! - `avx2` is for most x86-64 processors;
//! - `neon` is for 64-bit Arm;
//! - `portable` is for every processor. Read it to see exactly what each operation does.
//!
//! The algorithms that use these operations are safe code, and are written only once.

use std::cmp::Ordering;

/// The bytes that are tested together. The result is a mask: bit `i` is about byte `i`.
pub type Block = [u8; 64];
/// The number of 64-bit lanes in a vector.
pub const LANES: usize = 4;

/// A back end. To hold a value of such a type proves that the processor has its instructions.
pub trait Simd: Copy {
    type Vector: Vector;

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

    /// A load: a vector with these lanes.
    fn vector(self, lanes: [u64; LANES]) -> Self::Vector;
    /// A broadcast: a vector with `bytes` in each of its two halves.
    fn broadcast(self, bytes: &[u8; 16]) -> Self::Vector;

    /// A splat: a vector with `lane` in each lane.
    #[inline(always)]
    fn splat(self, lane: u64) -> Self::Vector {
        self.vector([lane; LANES])
    }
}

/// 32 bytes, which are also four lanes of 64 bits. The first byte of a lane is its lowest.
pub trait Vector: Copy {
    /// The low and the high 32 bits of each lane.
    fn half_lanes(self) -> [u32; 2 * LANES];
    fn is_zero(self) -> bool;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;

    /// A saturating subtraction: by how much each byte is above that of `limits`, or 0 if it is not.
    fn saturating_sub(self, limits: Self) -> Self;
    /// A shuffle: uses each half as a table of 16 bytes for the same half of `indices`.
    /// An index of 128 or more gives 0. Of any other index, the low four bits count.
    fn shuffle(self, indices: Self) -> Self;

    /// Subtracts lane from lane, and wraps around.
    fn minus(self, other: Self) -> Self;
    /// Reads our four lanes and then `other`'s as eight decimal digits each, the units first,
    /// and gives the numbers in eight half lanes. If a byte other than the units is above 9,
    /// the result for that lane means nothing. It is a series of multiply-adds, each of which
    /// joins neighbours.
    fn decimals(self, other: Self) -> Self;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuned::{cpu::Native, portable::Portable};
    use fastrand::Rng;

    /// What every operation gives for the inputs that `seed` picks.
    fn results<S: Simd>(simd: S, seed: u64) -> (Vec<u64>, Vec<[u32; 2 * LANES]>) {
        let mut rng = Rng::with_seed(seed);
        let block = [(); 64].map(|()| rng.u8(..));
        let table = [(); 16].map(|()| rng.u8(..));
        let mut lanes = || [(); LANES].map(|()| rng.u64(..) & [0, 0xff00, !0, !0][rng.usize(..4)]);
        let a = simd.vector(lanes());
        let b = simd.vector(lanes());
        let tops = [255, 9, 9, 9, 9, 9, 9, 9];
        let digits = [(); LANES].map(|()| u64::from_le_bytes(tops.map(|top| rng.u8(..=top))));
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let mut masks = orders.map(|order| simd.compare(&block, order, block[9])).to_vec();
        masks.extend([simd.members(&block, &table), a.is_zero().into()]);
        masks.extend(a.half_lanes().map(u64::from));
        let vectors = [
            a.and(b),
            a.or(b),
            a.xor(b),
            a.saturating_sub(b),
            a.shuffle(b),
            a.minus(b),
            simd.broadcast(&table),
            simd.vector(digits).decimals(a.and(simd.splat(0x0707_0707_0707_0707))),
        ];
        (masks, vectors.map(Vector::half_lanes).to_vec())
    }

    #[test]
    fn each_operation_gives_what_its_portable_twin_gives() {
        let Some(native) = Native::detect() else { return };
        for seed in 0..5000 {
            assert_eq!(results(native, seed), results(Portable, seed), "seed {seed}");
        }
    }

    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    #[test]
    fn arm_always_has_its_vectors() {
        assert!(Native::detect().is_some());
    }
}
