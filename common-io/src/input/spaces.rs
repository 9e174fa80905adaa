//! Finding white space, a byte or 64 at a time.

use crate::tuned::cpu::{Cpu, first};
use crate::tuned::simd::Block;

/// Old editors end a file with this byte. There it counts as white space.
pub const CTRL_Z: u8 = 0x1a;

/// A space, or one of the five control characters from tab to CR.
#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    // One test of a bit needs no branch to tell a space from a line end.
    const SPACES: u64 = (1 << b' ') | (0b11111 << b'\t');
    byte <= b' ' && (SPACES >> byte) & 1 == 1
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the white space with which `text` starts.
#[inline(always)]
pub fn leading_spaces(cpu: Cpu, text: &[u8]) -> usize {
    /// Most runs are shorter than this, and quickest to count one by one.
    const SHORT: usize = 8;
    match text.iter().take(SHORT).position(|&byte| !is_space(byte)) {
        Some(length) => length,
        None => long_run(cpu, text),
    }
}

#[inline(never)]
fn long_run(cpu: Cpu, text: &[u8]) -> usize {
    length_before(
        cpu,
        text,
        #[inline(always)]
        |cpu, block| !cpu.spaces(block),
    )
}

/// How many bytes come before the first that `mark` marks. If it marks none, all of them do.
#[inline(always)]
pub fn length_before(cpu: Cpu, text: &[u8], mark: impl Fn(Cpu, &Block) -> u64) -> usize {
    cpu.run(
        #[inline(always)]
        |cpu| {
            let mut length = 0;
            for block in text.chunks_exact(64) {
                let marks = mark(cpu, first(block));
                if marks != 0 {
                    return length + marks.trailing_zeros() as usize;
                }
                length += 64;
            }
            // We fill up the last block with zeros. A mark on one of those does not count.
            let mut last = [0; 64];
            last[..text.len() - length].copy_from_slice(&text[length..]);
            text.len().min(length + mark(cpu, &last).trailing_zeros() as usize)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_judged_alike() {
        for cpu in [Cpu::PORTABLE, Cpu::detect()] {
            for byte in 0..=255 {
                let mut block = [b' '; 100];
                block[40] = byte;
                assert_eq!(cpu.spaces(first(&block)) == !0, is_space(byte), "{byte}");
                assert_eq!(leading_spaces(cpu, &block), if is_space(byte) { 100 } else { 40 });
            }
        }
    }
}
