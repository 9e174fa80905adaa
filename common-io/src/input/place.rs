//! Lines and columns. They are counted as text leaves the buffer, or for an
//! error, so that a read need not keep count.

use super::spaces::is_line_end;
use crate::Cpu;
use std::fmt;

/// Both count from 1. LF, CRLF and CR each end a line, and a column is a character.
#[derive(Clone, Copy)]
pub struct Place {
    line_number: u64,
    column: u64,
    /// If the last byte was a CR, an LF that comes next belongs to the same line end.
    follows_cr: bool,
}

impl Place {
    pub const START: Place = Place { line_number: 1, column: 1, follows_cr: false };

    /// The text of an error at this place.
    pub fn message(self, expected: impl fmt::Display, found: &str) -> String {
        format!("{self}: expected {expected}, found {found}")
    }

    /// The start of the line that is `count` lines further down.
    pub fn lines_down(self, count: usize) -> Place {
        Place { line_number: self.line_number + count as u64, ..Place::START }
    }

    /// The place after `text`, which starts here.
    pub fn after(self, cpu: Cpu, text: &[u8]) -> Place {
        let first = match text.first() {
            Some(&first) => first,
            None => return self,
        };
        if text == b"\n" && !self.follows_cr {
            return self.lines_down(1);
        }
        let follows_cr = text.ends_with(b"\r");
        let ends = u64::from(first == b'\n' && !self.follows_cr)
            + u64::from(follows_cr)
            + cpu.run(
                #[inline(always)]
                |_| line_ends(text),
            );
        let last_end = match ends > 0 || is_line_end(first) {
            true => text.iter().rposition(|&byte| is_line_end(byte)),
            false => None,
        };
        let column = match last_end {
            Some(end) => 1 + characters(&text[end + 1..]),
            None => self.column + characters(text),
        };
        Place { line_number: self.line_number + ends, column, follows_cr }
    }
}

/// Whether a line ends at this pair of neighbouring bytes. CRLF is one pair, so it counts once.
#[inline(always)]
fn ends_line(before: u8, byte: u8) -> bool {
    (before == b'\r') | (byte == b'\n')
}

/// Counts the line ends, apart from a first LF and a last CR. We count in bytes, up to 255 at a time,
/// because the compiler then handles 32 counts with one vector instruction.
#[inline(always)]
fn line_ends(text: &[u8]) -> u64 {
    const LANES: usize = 32;
    let mut total = 0;
    for (before, bytes) in text.chunks(255 * LANES).zip(text[1..].chunks(255 * LANES)) {
        let mut counts = [0_u8; LANES];
        for (before, bytes) in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)) {
            for lane in 0..LANES {
                counts[lane] += u8::from(ends_line(before[lane], bytes[lane]));
            }
        }
        let rest = bytes.len() / LANES * LANES..bytes.len();
        total += rest.filter(|&i| ends_line(before[i], bytes[i])).count() as u64;
        total += counts.iter().map(|&count| u64::from(count)).sum::<u64>();
    }
    total
}

/// Counts the characters of UTF-8 text. A byte-order mark does not count.
fn characters(text: &[u8]) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    let is_continuation = |byte: u8| byte & 0b1100_0000 == 0b1000_0000;
    let marks = text.windows(3).filter(|&three| three == "\u{feff}".as_bytes()).count();
    (text.iter().filter(|&&byte| !is_continuation(byte)).count() - marks) as u64
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.line_number, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_does_not_depend_on_where_the_text_is_cut() {
        let text = "a\r\nb\rc\n\n".repeat(9) + "d\te";
        for cut in 0..=text.len() {
            let cpu = Cpu::detect();
            let (first, second) = text.as_bytes().split_at(cut);
            assert_eq!(Place::START.after(cpu, first).after(cpu, second).to_string(), "37:4");
        }
    }
}
