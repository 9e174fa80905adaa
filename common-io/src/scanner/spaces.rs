//! ASCII white space, a byte or 64 at a time.
#![allow(unsafe_code)]

use super::cpu::{Cpu, bits_where};

#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Bit `i` says whether `block[i]` is white space, for the first 64 bytes.
#[inline(always)]
pub fn spaces(cpu: Cpu, block: &[u8]) -> u64 {
    let block = &block[..64];
    #[cfg(target_arch = "x86_64")]
    if cpu.avx2 {
        use std::arch::x86_64::*;
        // SAFETY: `detect` has seen AVX2, and each load is of 32 of the block's 64 bytes.
        return unsafe {
            let low = mark_spaces(_mm256_loadu_si256(block.as_ptr().cast()));
            let high = mark_spaces(_mm256_loadu_si256(block[32..].as_ptr().cast()));
            u64::from(_mm256_movemask_epi8(low) as u32)
                | ((_mm256_movemask_epi8(high) as u64) << 32)
        };
    }
    let _ = cpu;
    bits_where(block, is_space)
}

/// Turns white space into 0xff, and other bytes into 0. No two kinds of white
/// space have the same low four bits, so a byte is one if its low bits look it up.
// SAFETY: the caller must have seen AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub unsafe fn mark_spaces(bytes: std::arch::x86_64::__m256i) -> std::arch::x86_64::__m256i {
    use std::arch::x86_64::*;
    const BY_LOW_BITS: &[u8; 16] = b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";
    // SAFETY: the caller has seen AVX2, and the load is of the table's 16 bytes.
    unsafe {
        let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(BY_LOW_BITS.as_ptr().cast()));
        _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes)
    }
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
                let run = spaces(cpu, &text[length..]).trailing_ones() as usize;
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
                assert_eq!(spaces(cpu, &block) == !0, is_space(byte), "{byte}");
                assert_eq!(leading_spaces(cpu, &block), if is_space(byte) { 100 } else { 40 });
            }
        }
    }
}
