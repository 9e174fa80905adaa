//! What counts as white space. No other file knows the unusual kinds.
//!
//! `is_all` says that the input ends where `text` does.

use super::block::{BLOCK, first};
use super::vector::{ascii_spaces, equal};

/// Old editors end a file with this byte. There it counts as white space.
pub const CTRL_Z: u8 = 0x1a;

#[inline(always)]
pub fn is_ascii_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the ASCII white space with which `text` starts.
#[inline(always)]
pub fn leading_spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| is_ascii_space(byte)).count()
}

/// The length of the space with which `text` starts, or 0 if it starts with no space.
/// It gives nothing if that depends on input that has not come yet.
#[inline]
pub fn width_of_space(text: &[u8], is_all: bool) -> Option<usize> {
    match *text {
        [] | [CTRL_Z | 0xc2 | 0xe2 | 0xe3 | 0xef] | [0xe2..=0xef, 0x80..=0xbf] if !is_all => None,
        [CTRL_Z] => Some(1),
        [CTRL_Z, byte, ..] | [byte, ..] if is_ascii_space(byte) => Some(1),
        // In UTF-8: no-break, typographic and zero-width spaces, the ideographic space and the
        // byte-order mark. The two joiners, U+200C and U+200D, are parts of words.
        [0xc2, 0xa0, ..] => Some(2),
        [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..]
        | [0xe2, 0x81, 0xa0, ..]
        | [0xe3, 0x80, 0x80, ..]
        | [0xef, 0xbb, 0xbf, ..] => Some(3),
        _ => Some(0),
    }
}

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
