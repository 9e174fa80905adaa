//! The back end for 64-bit Arm.
//!
//! Every such processor has NEON, so there is nothing to detect. Its registers have 16 bytes.
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use std::arch::aarch64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Neon;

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

impl Simd for Neon {
    fn detect() -> Option<Neon> {
        Some(Neon)
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
        // SAFETY: the processor has NEON.
        mask(block, |bytes| unsafe {
            match order {
                Ordering::Less => vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
                Ordering::Equal => vceqq_u8(bytes, vdupq_n_u8(byte)),
                Ordering::Greater => vcgtq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
            }
        })
    }

    #[inline(always)]
    fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
        const POWERS: &[u8; 16] = b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";
        // SAFETY: the processor has NEON, and each load reads its 16 bytes.
        mask(block, |bytes| unsafe {
            let entry = vqtbl1q_u8(vld1q_u8(table.as_ptr()), vandq_u8(bytes, vdupq_n_u8(15)));
            vtstq_u8(entry, vqtbl1q_u8(vld1q_u8(POWERS.as_ptr()), vshrq_n_u8::<4>(bytes)))
        })
    }

    #[inline(always)]
    fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
        let mut numbers = [[0; MOST_FIELDS]; GROUP];
        // SAFETY: the processor has NEON. Each load and the store touch 16 bytes of an array
        // that has so many. The two loads from `sources` read its two halves.
        unsafe {
            let tens = vreinterpretq_u8_u16(vdupq_n_u16((10 << 8) + 1));
            let hundreds = vreinterpretq_u16_u32(vdupq_n_u32((100 << 16) + 1));
            let ten_thousands = vreinterpretq_u32_u64(vdupq_n_u64((10_000 << 32) + 1));
            let mut excess = vdupq_n_u8(0);
            for (numbers, (line, pattern)) in numbers.iter_mut().zip(lines) {
                let values = veorq_u8(vld1q_u8(line.as_ptr()), vld1q_u8(pattern.expected.as_ptr()));
                excess = vorrq_u8(excess, vqsubq_u8(values, vld1q_u8(pattern.leeway.as_ptr())));
                // Each step multiplies by the weights, and the next one adds neighbours.
                let fours = |field: usize| {
                    let digits =
                        vqtbl1q_u8(values, vld1q_u8(pattern.sources[field..].as_ptr().cast()));
                    let pairs = vmulq_u16(vpaddlq_u8(vmulq_u8(digits, tens)), hundreds);
                    vmulq_u32(vpaddlq_u16(pairs), ten_thousands)
                };
                vst1q_u32(numbers.as_mut_ptr(), vpaddq_u32(fours(0), fours(2)));
            }
            (vmaxvq_u8(excess) == 0).then_some(numbers)
        }
    }
}
