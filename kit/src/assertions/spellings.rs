//! The ways in which people save an input, and the ways in which it breaks.

use crate::generators::Rng;

const SPACES: [&str; 8] = [" ", "\t", "   ", " \t ", "\u{a0}", "\u{3000}", "\u{200b}", " \u{200b}"];
const LINE_ENDS: [&str; 7] = ["\n", "\r\n", "\r", "\n\n", " \r\n\r\n", "\t\n  ", "\u{a0}\n"];

/// `clean` in another spelling. Odd spellings are rare in some results and
/// everywhere in others, so that the fast paths start and stop at every place.
pub fn respell(rng: &mut Rng, clean: &str) -> String {
    let rarity = [1, 3, 40, 1000][rng.usize(..4)];
    let usual_line_end = LINE_ENDS[rng.usize(..4)];
    let mut text = String::from(["", "\u{feff}", "\n ", "\u{feff}\r\n"][rng.usize(..4)]);
    for piece in clean.split_inclusive([' ', '\n']) {
        let token = piece.trim_end();
        let is_odd = rng.usize(..rarity) == 0;
        // A lone 0 may be a word, as it is for "no keys".
        if is_odd && token != "0" && token.parse::<u64>().is_ok() {
            text += ["", "+", "0", "+00", "000000000000000000000000"][rng.usize(..5)];
        }
        text += token;
        text += match (piece.ends_with('\n'), is_odd) {
            (true, true) => LINE_ENDS[rng.usize(..LINE_ENDS.len())],
            (true, false) => usual_line_end,
            (false, true) => SPACES[rng.usize(..SPACES.len())],
            (false, false) => " ",
        };
    }
    if rng.bool() {
        text.truncate(text.trim_end().len());
    }
    text + ["", "", "\x1a", "\x1a\r\n"][rng.usize(..4)]
}

/// `clean` with a few bytes changed, added or cut off.
pub fn damage(rng: &mut Rng, clean: &str) -> Vec<u8> {
    const BAD_TEXT: [&[u8]; 7] = [b"0", b"-", b" ", b"\n", b"R", b"1.5", b"99999999999999999999"];
    const BAD_BYTES: [&[u8]; 3] = [b"\xe2\x80", b"\x1a", b"\0"];
    let junk = [&BAD_TEXT[..], &BAD_BYTES].concat();
    let mut bytes = clean.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(1..4)).min(bytes.len());
        match rng.usize(..6) {
            0 => bytes.truncate(at),
            1 => bytes = [&bytes[..at], &bytes[end..]].concat(),
            2 | 3 => bytes = [&bytes[..at], &[rng.u8(..)], &bytes[end..]].concat(),
            _ => bytes = [&bytes[..at], junk[rng.usize(..junk.len())], &bytes[at..]].concat(),
        }
    }
    bytes
}
