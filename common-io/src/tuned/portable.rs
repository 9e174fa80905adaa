//! The back end for every processor, in safe code. The tests compare the others with it.
//!
//! Without vector instructions the scanner uses only the masks from here. For
//! numbers, the reader in `single` is then faster than these loops would be.

use super::simd::{Block, LANES, Simd, Vector};
use std::{array, cmp::Ordering};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// Bit `i` says whether `block[i]` passes the `test`.
#[inline(always)]
fn mask(block: &Block, test: impl Fn(u8) -> bool) -> u64 {
    // A multiplication by this moves the lowest bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut passed = [[0_u8; 8]; 8];
    for (i, &byte) in block.iter().enumerate() {
        passed[i / 8][i % 8] = u8::from(test(byte));
    }
    u64::from_le_bytes(
        passed.map(|eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8),
    )
}

impl Simd for Portable {
    type Vector = Lanes;

    fn detect() -> Option<Portable> {
        None
    }

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
        match order {
            Ordering::Less => mask(block, |other| (other as i8) < byte as i8),
            Ordering::Equal => mask(block, |other| other == byte),
            Ordering::Greater => mask(block, |other| other as i8 > byte as i8),
        }
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        let is_member = |c: u8| c.is_ascii() && (table[usize::from(c % 16)] >> (c / 16)) & 1 == 1;
        block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(is_member(byte)))
    }

    #[inline(always)]
    fn spaces(self, block: &Block) -> u64 {
        mask(block, |byte| matches!(byte, b' ' | b'\t'..=b'\r'))
    }

    fn vector(self, lanes: [u64; LANES]) -> Lanes {
        Lanes(lanes)
    }

    fn broadcast(self, bytes: &[u8; 16]) -> Lanes {
        Lanes::from_bytes(|i| bytes[i % 16])
    }
}

#[derive(Clone, Copy)]
pub struct Lanes([u64; LANES]);

impl Lanes {
    fn byte(self, i: usize) -> u8 {
        self.0[i / 8].to_le_bytes()[i % 8]
    }

    fn from_bytes(byte: impl Fn(usize) -> u8) -> Lanes {
        Lanes(array::from_fn(|lane| u64::from_le_bytes(array::from_fn(|i| byte(8 * lane + i)))))
    }

    fn join(self, other: Lanes, step: fn(u64, u64) -> u64) -> Lanes {
        Lanes(array::from_fn(|lane| step(self.0[lane], other.0[lane])))
    }
}

impl Vector for Lanes {
    fn lanes(self) -> [u64; LANES] {
        self.0
    }

    fn half_lanes(self) -> [u32; 2 * LANES] {
        array::from_fn(|i| (self.0[i / 2] >> (i % 2 * 32)) as u32)
    }

    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }

    fn and(self, other: Self) -> Self {
        self.join(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.join(other, |a, b| a | b)
    }

    fn xor(self, other: Self) -> Self {
        self.join(other, |a, b| a ^ b)
    }

    fn without(self, other: Self) -> Self {
        self.join(other, |a, b| a & !b)
    }

    fn equal_bytes(self, other: Self) -> Self {
        Lanes::from_bytes(|i| if self.byte(i) == other.byte(i) { 0xff } else { 0 })
    }

    fn saturating_sub(self, limits: Self) -> Self {
        Lanes::from_bytes(|i| self.byte(i).saturating_sub(limits.byte(i)))
    }

    fn shuffle(self, indices: Self) -> Self {
        Lanes::from_bytes(|i| match indices.byte(i) {
            index @ 0..=127 => self.byte(i / 16 * 16 + usize::from(index % 16)),
            _ => 0,
        })
    }

    fn plus(self, other: Self) -> Self {
        self.join(other, u64::wrapping_add)
    }

    fn minus(self, other: Self) -> Self {
        self.join(other, u64::wrapping_sub)
    }

    fn times(self, factor: u32) -> Self {
        Lanes(self.0.map(|lane| u64::from(lane as u32) * u64::from(factor)))
    }

    fn zero_lanes(self) -> Self {
        Lanes(self.0.map(|lane| if lane == 0 { !0 } else { 0 }))
    }

    fn decimal(self) -> Self {
        let append = |number: u64, &digit: &u8| 10 * number + u64::from(digit);
        Lanes(self.0.map(|lane| lane.to_be_bytes().iter().fold(0, append)))
    }

    fn decimals(self, other: Self) -> Self {
        let [a, b, c, d] = self.decimal().0;
        let [e, f, g, h] = other.decimal().0;
        Lanes([a | b << 32, c | d << 32, e | f << 32, g | h << 32])
    }
}
