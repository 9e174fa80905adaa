//! ASCII white space, a byte or 64 at a time.

use crate::simd::cpu::{Cpu, first};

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
    cpu.run(
        #[inline(always)]
        |cpu| {
            let mut length = 0;
            while length + 64 <= text.len() {
                let run = cpu.spaces(first(&text[length..])).trailing_ones() as usize;
                length += run;
                if run < 64 {
                    break;
                }
            }
            length + text[length..].iter().take_while(|&&byte| is_space(byte)).count()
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
