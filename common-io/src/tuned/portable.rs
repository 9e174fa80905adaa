//! The back end for every processor, in safe code. The tests compare the others with it.
//!
//! Without vector instructions, only the masks from here are used. `field` is then faster
//! than the line reader would be.

use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use crate::input::tuned_scanner::block::mask_where;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Simd for Portable {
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

    fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
        let mut numbers = [[0; MOST_FIELDS]; GROUP];
        for (values, (line, pattern)) in numbers.iter_mut().zip(lines) {
            let digit = |at: usize| line.get(at).map_or(0, |byte| byte ^ pattern.expected[at]);
            if (0..line.len()).any(|at| digit(at) > pattern.leeway[at]) {
                return None;
            }
            let append = |number: u32, &source: &u8| 10 * number + u32::from(digit(source.into()));
            *values = pattern.sources.map(|sources| sources.iter().rev().fold(0, append));
        }
        Some(numbers)
    }
}
