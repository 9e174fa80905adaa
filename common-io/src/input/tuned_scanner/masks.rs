//! Finding white space in many bytes at once.
//!
//! `is_all` says that the input ends where `text` does.

use super::block::{BLOCK, first};
use super::vector::{ascii_spaces, equal};
use crate::input::spaces::{CTRL_Z, is_line_end, width_of_space};

/// Marks the white space in the first block of `text`. A second mask marks the bytes of which
/// that is known. Those come first and never end inside a space, so a block may start after them.
#[inline(always)]
pub fn space_mask(text: &[u8], is_all: bool) -> (u64, u64) {
    if text.len() >= BLOCK {
        if let (spaces, true) = ascii_spaces(first(text)) {
            return (spaces, !0);
        }
    }
    unusual_mask(text, is_all)
}

fn unusual_mask(text: &[u8], is_all: bool) -> (u64, u64) {
    let mut padded = [0; BLOCK];
    let length = text.len().min(BLOCK);
    let block = if length < BLOCK {
        padded[..length].copy_from_slice(text);
        &padded
    } else {
        first(text)
    };
    let is = |byte| equal(block, byte);
    // All Japanese kana start with 0xe3. So we look at that byte only before a 0x80,
    // or as the last byte of the block.
    let ideographic = is(0xe3) & ((is(0x80) >> 1) | (1 << length.saturating_sub(1)));
    let mut candidates = ideographic | is(CTRL_Z) | is(0xc2) | is(0xe2) | is(0xef);
    let mut spaces = ascii_spaces(block).0;
    while candidates != 0 {
        let at = candidates.trailing_zeros() as usize;
        match width_of_space(&text[at..], is_all) {
            Some(width) if at + width <= BLOCK => spaces |= ((1 << width) - 1) << at,
            _ => return (spaces, (1 << at) - 1),
        }
        candidates &= candidates - 1;
    }
    (spaces, if length < BLOCK { (1 << length) - 1 } else { !0 })
}

/// The length of the first whole blocks of `text` that surely have no white space.
#[inline(always)]
pub fn visible_blocks(text: &[u8]) -> usize {
    // As an `i8`, each byte of a space is 32 or less. Unlike `any`, `fold` never stops early,
    // so the compiler can use vector instructions.
    let is_visible = |block: &&[u8]| {
        block.iter().fold(0, |found, &byte| found | u8::from(byte as i8 <= 32)) == 0
    };
    BLOCK * text.chunks_exact(BLOCK).take_while(is_visible).count()
}

/// How many bytes of `text` come before its first line end. If it has none, all of them do.
#[inline(always)]
pub fn line_length(text: &[u8]) -> usize {
    let mut length = 0;
    for block in text.chunks_exact(BLOCK).map(first::<u8, BLOCK>) {
        // This quick test rules out most blocks of a long line.
        if block.iter().fold(u8::MAX, |least, &byte| least.min(byte)) <= b'\r' {
            let ends = equal(block, b'\n') | equal(block, b'\r');
            if ends != 0 {
                return length + ends.trailing_zeros() as usize;
            }
        }
        length += BLOCK;
    }
    length + text[length..].iter().take_while(|&&byte| !is_line_end(byte)).count()
}
