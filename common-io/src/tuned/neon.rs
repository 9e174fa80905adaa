//! The back end for 64-bit Arm.
//!
//! Every such processor has NEON, so there is nothing to detect. Its registers
//! have 16 bytes, so a vector takes two of them.
#![allow(unsafe_code)]

use super::simd::{Block, LANES, Simd, Vector};
use std::arch::aarch64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Neon;

#[derive(Clone, Copy)]
pub struct Registers([uint8x16_t; 2]);

/// Collects a bit from each byte of `test`'s results, which must be 0 or 0xff.
///
/// NEON has no instruction for this. So each byte keeps only the bit for its
/// place among eight, and then neighbouring bytes are added, three times over.
#[inline(always)]
fn mask(block: &Block, test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
    // SAFETY: the processor has NEON. Both types of the cast are 64 bytes, of any bits.
    unsafe {
        let [a, b, c, d] = transmute::<Block, [uint8x16_t; 4]>(*block);
        let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let bits = |bytes: uint8x16_t| vandq_u8(test(bytes), weights);
        let fours = vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
    }
}

/// Evaluates an expression on NEON registers.
macro_rules! neon {
    ($expression:expr) => {
        // SAFETY: the processor has NEON, and we use no instruction here that touches memory.
        unsafe { $expression }
    };
}

impl Simd for Neon {
    type Vector = Registers;

    fn detect() -> Option<Neon> {
        Some(Neon)
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
        mask(block, |bytes| {
            neon!(match order {
                Ordering::Less => vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
                Ordering::Equal => vceqq_u8(bytes, vdupq_n_u8(byte)),
                Ordering::Greater => vcgtq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
            })
        })
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        const POWERS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let table = self.broadcast(table).0[0];
        let powers = self.broadcast(&POWERS).0[0];
        mask(block, |bytes| {
            let entry = neon!(vqtbl1q_u8(table, vandq_u8(bytes, vdupq_n_u8(15))));
            neon!(vtstq_u8(entry, vqtbl1q_u8(powers, vshrq_n_u8::<4>(bytes))))
        })
    }

    #[inline(always)]
    fn vector(self, lanes: [u64; LANES]) -> Registers {
        // SAFETY: both types are 32 bytes, and any bits are valid in both.
        Registers(unsafe { transmute::<[u64; LANES], [uint8x16_t; 2]>(lanes) })
    }

    #[inline(always)]
    fn broadcast(self, bytes: &[u8; 16]) -> Registers {
        // SAFETY: both types are 16 bytes, and any bits are valid in both.
        Registers([unsafe { transmute::<[u8; 16], uint8x16_t>(*bytes) }; 2])
    }
}

impl Registers {
    #[inline(always)]
    fn on_bytes(self, other: Self, step: impl Fn(uint8x16_t, uint8x16_t) -> uint8x16_t) -> Self {
        Registers([step(self.0[0], other.0[0]), step(self.0[1], other.0[1])])
    }

    /// Reads each lane as eight decimal digits.
    #[inline(always)]
    fn decimal(self) -> Self {
        // Each step multiplies the digits by their weights, and adds neighbours.
        self.on_bytes(self, |digits, _| {
            let tens = neon!(vreinterpretq_u8_u16(vdupq_n_u16((10 << 8) + 1)));
            let pairs = neon!(vpaddlq_u8(vmulq_u8(digits, tens)));
            let hundreds = neon!(vreinterpretq_u16_u32(vdupq_n_u32((100 << 16) + 1)));
            let fours = neon!(vpaddlq_u16(vmulq_u16(pairs, hundreds)));
            let ten_thousands = neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000 << 32) + 1)));
            neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(fours, ten_thousands))))
        })
    }
}

/// Defines methods that are one instruction on each register.
macro_rules! instructions {
    ($($method:ident: $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            self.on_bytes(other, |a, b| neon!($instruction(a, b)))
        }
    )*};
}

impl Vector for Registers {
    instructions! {
        and: vandq_u8,
        or: vorrq_u8,
        xor: veorq_u8,
        saturating_sub: vqsubq_u8,
    }

    #[inline(always)]
    fn half_lanes(self) -> [u32; 2 * LANES] {
        // SAFETY: both types are 32 bytes, and any bits are valid in both.
        unsafe { transmute::<[uint8x16_t; 2], [u32; 2 * LANES]>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0], self.0[1])))) == 0
    }

    #[inline(always)]
    fn shuffle(self, indices: Self) -> Self {
        // NEON gives 0 for every index of 16 or more, so the three middle bits must go.
        self.on_bytes(indices, |table, i| neon!(vqtbl1q_u8(table, vandq_u8(i, vdupq_n_u8(0x8f)))))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.on_bytes(other, |a, b| {
            neon!(vreinterpretq_u8_u64(vsubq_u64(vreinterpretq_u64_u8(a), vreinterpretq_u64_u8(b))))
        })
    }

    #[inline(always)]
    fn decimals(self, other: Self) -> Self {
        let [a, b] = self.decimal().0;
        let [c, d] = other.decimal().0;
        Registers([a, c]).on_bytes(Registers([b, d]), |a, b| {
            neon!(vreinterpretq_u8_u32(vuzp1q_u32(
                vreinterpretq_u32_u8(a),
                vreinterpretq_u32_u8(b)
            )))
        })
    }
}
