//! Lines and columns. They are counted as text leaves the buffer, or for an
//! error, so that a read need not keep count.

use crate::input::spaces::{characters, is_line_end};

/// Both count from 1. LF, CRLF and CR each end a line, and a column is a character.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    /// If the last byte was a CR, an LF that comes next belongs to the same line end.
    follows_cr: bool,
}

impl Place {
    pub(crate) fn start_of(line: u64) -> Place {
        Place { line, column: 1, follows_cr: false }
    }

    /// The place after `text`, which starts here. Its first `skipped` bytes have no line end.
    pub fn after(self, text: &[u8], skipped: usize) -> Place {
        if text.is_empty() {
            return self;
        }
        let follows_cr = text.ends_with(b"\r");
        let starts_with_end = text[0] == b'\n' && !self.follows_cr;
        let inner = inner_line_ends(&text[skipped.min(text.len()).saturating_sub(1)..]);
        let ends = u64::from(starts_with_end) + inner + u64::from(follows_cr);
        let column = if ends == 0 && text[0] != b'\n' {
            self.column + characters(text)
        } else {
            1 + text.rsplit(|&byte| is_line_end(byte)).next().map_or(0, characters)
        };
        Place { line: self.line + ends, column, follows_cr }
    }
}

/// Counts the line ends, apart from a first LF and a last CR. A line ends between two bytes
/// if the first is a CR or the second an LF. So CRLF counts once.
///
/// Each count is one byte, so that the compiler can handle many with one vector instruction.
fn inner_line_ends(text: &[u8]) -> u64 {
    const LANES: usize = 64;
    let ends_line = |before: u8, byte: u8| u8::from((before == b'\r') | (byte == b'\n'));
    let mut total = 0;
    for (before, bytes) in text.chunks(255 * LANES).zip(text[1..].chunks(255 * LANES)) {
        let mut counts = [0; LANES];
        for (before, bytes) in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)) {
            for lane in 0..LANES {
                counts[lane] += ends_line(before[lane], bytes[lane]);
            }
        }
        for i in bytes.len() / LANES * LANES..bytes.len() {
            counts[i % LANES] += ends_line(before[i], bytes[i]);
        }
        total += counts.iter().map(|&count| u64::from(count)).sum::<u64>();
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_does_not_depend_on_where_the_text_is_cut() {
        let text = "a\r\nb\rc\n\n".repeat(9) + "d\te";
        for cut in 0..=text.len() {
            let (first, second) = text.as_bytes().split_at(cut);
            let place = Place::start_of(1).after(first, 0).after(second, 0);
            assert_eq!((place.line, place.column), (37, 4));
        }
    }

    #[test]
    fn no_count_overflows_on_blank_lines() {
        for count in 255 * 64 - 70..255 * 64 + 70 {
            assert_eq!(Place::start_of(0).after(&vec![b'\n'; count], 0).line, count as u64);
        }
    }
}
