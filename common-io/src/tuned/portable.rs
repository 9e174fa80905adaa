//! The back end for every processor, in safe code. The tests compare the others with it.
//!
//! Without vector instructions, only the masks from here are used. `field` is then faster
//! than the line reader would be.

use super::simd::{Block, LANES, Simd, Vector};
use crate::input::block::mask_where;
use std::{array, cmp::Ordering};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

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
            Ordering::Less => mask_where(block, |other| (other as i8) < byte as i8),
            Ordering::Equal => mask_where(block, |other| other == byte),
            Ordering::Greater => mask_where(block, |other| other as i8 > byte as i8),
        }
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        let is_member = |c: u8| c.is_ascii() && (table[usize::from(c % 16)] >> (c / 16)) & 1 == 1;
        block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(is_member(byte)))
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

    fn on_lanes(self, other: Lanes, step: fn(u64, u64) -> u64) -> Lanes {
        Lanes(array::from_fn(|lane| step(self.0[lane], other.0[lane])))
    }
}

impl Vector for Lanes {
    fn half_lanes(self) -> [u32; 2 * LANES] {
        array::from_fn(|i| (self.0[i / 2] >> (i % 2 * 32)) as u32)
    }

    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }

    fn and(self, other: Self) -> Self {
        self.on_lanes(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.on_lanes(other, |a, b| a | b)
    }

    fn xor(self, other: Self) -> Self {
        self.on_lanes(other, |a, b| a ^ b)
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

    fn minus(self, other: Self) -> Self {
        self.on_lanes(other, u64::wrapping_sub)
    }

    fn decimals(self, other: Self) -> Self {
        let append = |number: u64, &digit: &u8| 10 * number + u64::from(digit);
        let decimal = |lane: u64| lane.to_be_bytes().iter().fold(0, append);
        let [a, b, c, d] = self.0.map(decimal);
        let [e, f, g, h] = other.0.map(decimal);
        Lanes([a | b << 32, c | d << 32, e | f << 32, g | h << 32])
    }
}
