//! UTF-16 with a byte-order mark, as PowerShell's `>` writes it.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

/// `source` as UTF-8. Anything but UTF-16 passes through unchanged.
pub fn decode<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let unit = match start[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        // A terminal would wait again if it were read after its end.
        [] | [_] => return Ok(Box::new(Cursor::new(start))),
        _ => return Ok(Box::new(Cursor::new(start).chain(source))),
    };
    Ok(Box::new(Decoder { source, unit, raw: start, decoded: VecDeque::new() }))
}

struct Decoder<R> {
    source: R,
    unit: fn([u8; 2]) -> u16,
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let mut chunk = [0; 8192];
            let count = self.source.read(&mut chunk)?;
            self.raw.extend(&chunk[..count]);
            let (pairs, odd_byte) = self.raw.as_chunks::<2>();
            let mut units: Vec<u16> = pairs.iter().copied().map(self.unit).collect();
            if count == 0 {
                let broken_end = if odd_byte.is_empty() { "" } else { "\u{fffd}" };
                self.decoded.extend((String::from_utf16_lossy(&units) + broken_end).bytes());
                self.raw.clear();
                break;
            }
            // Half of a surrogate pair waits for the other half.
            units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
            self.raw.drain(..2 * units.len());
            self.decoded.extend(String::from_utf16_lossy(&units).bytes());
        }
        self.decoded.read(buffer)
    }
}
