//! What counts as white space. The tuned scanner's `masks` must know the first byte of each kind.
//!
//! `is_all` says that the input ends where `text` does.

/// Old editors end a file with this byte. There it counts as white space.
pub const CTRL_Z: u8 = 0x1a;
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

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

/// Counts the characters of UTF-8 text. A byte-order mark does not count.
pub fn characters(text: &[u8]) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    let continuations = text.iter().filter(|&byte| (0x80..0xc0).contains(byte)).count();
    let marks = text.windows(3).filter(|&three| three == BYTE_ORDER_MARK).count();
    (text.len() - continuations - marks) as u64
}
