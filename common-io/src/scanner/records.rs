//! Reading long lists fast.
//!
//! Token by token, each start waits for the length of the token before. So we
//! find all token ends in 64 bytes at once, copy out the eight bytes before
//! each, and convert those side by side. Whatever is unusual or wrong stops
//! this, and is left to the reads that go one at a time.

use super::buffer::is_space;
use super::cpu::eight_bytes;
use super::numbers::decimal;
use super::{Cpu, Result, Scanner};
use std::ops::RangeInclusive;

/// Tokens converted at a time.
const BATCH: usize = 512;
/// Marks a converted token that is no short number. Its bytes stay below.
const TEXT: u64 = 1 << 63;

/// One column of a list: its name, and what it may hold.
#[derive(Clone, Copy)]
pub struct Field {
    name: &'static str,
    /// The `count` numbers from `low` are allowed, and given less `base`.
    low: u64,
    count: u64,
    base: u32,
    /// For each letter from A: its index, if it is allowed.
    letters: Option<[Option<u8>; 26]>,
}

impl Field {
    /// A number within `range`.
    pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
        let low = u64::from(*range.start());
        let count = (u64::from(*range.end()) + 1).saturating_sub(low);
        Field { name, low, count, base: 0, letters: None }
    }

    /// A number from 1 to `count`, given as an index from 0.
    pub fn index(name: &'static str, count: u32) -> Field {
        Field { base: 1, ..Field::int(name, 1..=count) }
    }

    /// One of the ASCII `letters`, in either case, given as its index there.
    pub fn letter(name: &'static str, letters: &[u8]) -> Field {
        let mut indices = [None; 26];
        for (index, letter) in indices.iter_mut().zip(b'A'..) {
            *index = letters.iter().position(|l| l.eq_ignore_ascii_case(&letter)).map(|i| i as u8);
        }
        Field { letters: Some(indices), ..Field::index(name, 0) }
    }

    #[inline(always)]
    fn letter_index(&self, byte: u64) -> Option<u32> {
        let letter = (byte | 0x20).wrapping_sub(b'a'.into()).min(26);
        (*self.letters.as_ref()?.get(letter as usize)?).map(u32::from)
    }
}

impl Scanner<'_> {
    /// Reads one field.
    pub fn field(&mut self, field: &Field) -> Result<u32> {
        if field.letters.is_none() {
            let high = (field.low + field.count).saturating_sub(1);
            return Ok(self.int(field.name, field.low..=high)? as u32 - field.base);
        }
        let index = match *self.buffer.advance(1)? {
            [byte] => field.letter_index(byte.into()),
            _ => None,
        };
        index.ok_or_else(|| self.reject(field.name))
    }

    /// Reads `count` letters of a [`Field::letter`], with or without spaces.
    pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
        let mut letters = Vec::new();
        while letters.len() < count {
            let done = letters.len();
            let token = self.buffer.advance(count - done)?;
            letters.extend(
                token.iter().map_while(|&byte| Some(field.letter_index(byte.into())? as u8)),
            );
            if token.is_empty() || letters.len() - done < token.len() {
                return Err(self.reject(field.name).after(done, count, things));
            } else if letters.len() > count {
                return Err(self.reject(format_args!("{count} {things} in all")));
            }
        }
        Ok(letters)
    }

    /// Reads `count` records of `fields` and gives each to `take`.
    #[inline(always)]
    pub fn records<const N: usize>(
        &mut self,
        things: &str,
        count: usize,
        fields: [Field; N],
        mut take: impl FnMut([u32; N]),
    ) -> Result<()> {
        let mut tokens = [0; BATCH + 64];
        let mut done = 0;
        while done < count {
            let taken = self.cpu().run(
                #[inline(always)]
                |cpu| self.batch(cpu, &mut tokens, count - 1 - done, &fields, &mut take),
            );
            done += taken;
            // After a poor batch, go slowly for a while rather than waste another.
            for _ in 0..(count - done).min(if taken < 8 { 16 } else { 1 }) {
                let mut record = [0; N];
                for (value, field) in record.iter_mut().zip(&fields) {
                    *value = self.field(field).map_err(|e| e.after(done, count, things))?;
                }
                take(record);
                done += 1;
            }
        }
        Ok(())
    }

    /// Takes up to `wanted` usual records from the buffer, and says how many.
    #[inline(always)]
    fn batch<const N: usize>(
        &mut self,
        cpu: Cpu,
        tokens: &mut [u64; BATCH + 64],
        wanted: usize,
        fields: &[Field; N],
        take: &mut impl FnMut([u32; N]),
    ) -> usize {
        let buffer = &mut self.buffer;
        if buffer.next < 8 || N == 0 {
            return 0;
        }
        let text = &buffer.bytes[buffer.next - 8..buffer.end];
        let (mut found, mut scanned) = cut(cpu, text, tokens);
        for token in &mut tokens[..found] {
            *token = convert(*token);
        }
        let mut taken = 0;
        'records: for tokens in tokens[..found].chunks_exact(N).take(wanted) {
            let mut record = [0; N];
            for ((value, field), token) in record.iter_mut().zip(fields).zip(tokens) {
                *value = if token.wrapping_sub(field.low) < field.count {
                    *token as u32 - field.base
                } else if let Some(index) = field.letter_index(token ^ TEXT) {
                    index
                } else {
                    break 'records;
                };
            }
            take(record);
            taken += 1;
        }
        if taken > 0 {
            // Step back to the end of the last token that was taken.
            while found >= taken * N {
                scanned -= 1;
                found -= usize::from(is_space(text[8 + scanned]) && !is_space(text[7 + scanned]));
            }
            buffer.next += scanned;
        }
        taken
    }
}

/// Fills `tokens` with the eight bytes before each token end in `text[8..]`.
/// Gives the number of tokens found and of bytes scanned.
#[inline(always)]
fn cut(cpu: Cpu, text: &[u8], tokens: &mut [u64; BATCH + 64]) -> (usize, usize) {
    let is_usual = |byte: u8| is_space(byte) | byte.is_ascii_digit() | (byte as i8 >= 0x40);
    let (mut found, mut scanned, mut most, mut space_before) = (0, 0, 0, 1);
    while let Some(block) = text.get(scanned..scanned + 72) {
        if found >= BATCH || cpu.bits(&block[8..], is_usual) != !0 {
            break;
        }
        let spaces = cpu.bits(&block[8..], is_space);
        let mut ends = spaces & !((spaces << 1) | space_before);
        let count = ends.count_ones() as usize;
        // Copying a few too many keeps this loop's length predictable.
        most = most.max((count + 3) / 4 * 4);
        for four in tokens[found..found + most].chunks_exact_mut(4) {
            for token in four {
                *token = eight_bytes(&block[ends.trailing_zeros() as usize..]);
                ends &= ends.wrapping_sub(1);
            }
        }
        (found, scanned, space_before) = (found + count, scanned + 64, spaces >> 63);
    }
    (found, scanned)
}

/// The number that ends `bytes`, or `TEXT` and the bytes of any other token.
/// Among usual bytes, digits have bit 4, letters bit 6 and spaces neither.
#[inline(always)]
fn convert(bytes: u64) -> u64 {
    let bytes = bytes.swap_bytes();
    let spaces = !((bytes >> 4) | (bytes >> 6)) & 0x0101_0101_0101_0101;
    let token = bytes & spaces.wrapping_sub(1) & !spaces;
    if token & 0xff40_4040_4040_4040 == 0 {
        decimal(token & 0x0f0f_0f0f_0f0f_0f0f)
    } else {
        token | TEXT
    }
}
