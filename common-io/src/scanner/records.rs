//! Reading lists.

use super::lines::Lines;
use super::{Result, Scanner};
use std::ops::RangeInclusive;

/// One column of a list: its name, and what it may hold.
#[derive(Clone, Copy)]
pub struct Field {
    name: &'static str,
    pub(super) low: u32,
    pub(super) high: u32,
    /// What is taken off a number.
    pub(super) base: u32,
    /// By the low five bits of a letter: its index, or 255 if not allowed.
    pub(super) letters: Option<[u8; 32]>,
}

impl Field {
    /// A number within `range`.
    pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
        Field { name, low: *range.start(), high: *range.end(), base: 0, letters: None }
    }

    /// A number from 1 to `count`, given as an index from 0.
    pub fn index(name: &'static str, count: u32) -> Field {
        Field { base: 1, ..Field::int(name, 1..=count) }
    }

    /// One of the ASCII `letters`, in either case, given as its index there.
    pub fn letter(name: &'static str, letters: &[u8]) -> Field {
        let mut indices = [255; 32];
        for (letter, index) in letters.iter().zip(0..255).filter(|l| l.0.is_ascii_alphabetic()) {
            indices[usize::from(letter % 32)] = index;
        }
        Field { letters: Some(indices), ..Field::int(name, 0..=254) }
    }

    fn letter_index(&self, byte: u8) -> Option<u8> {
        let index = self.letters.as_ref()?[usize::from(byte % 32)];
        (byte.is_ascii_alphabetic() && index != 255).then_some(index)
    }
}

impl Scanner<'_> {
    /// Reads one field.
    pub fn field(&mut self, field: &Field) -> Result<u32> {
        if field.letters.is_none() {
            return Ok(self.int(field.name, field.low..=field.high)? - field.base);
        }
        let index = match *self.buffer.advance(1)? {
            [byte] => field.letter_index(byte),
            _ => None,
        };
        index.map(u32::from).ok_or_else(|| self.reject(field.name))
    }

    /// Reads `count` letters of a [`Field::letter`], with or without spaces.
    pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
        let mut letters = Vec::new();
        while letters.len() < count {
            let done = letters.len();
            let token = self.buffer.advance(count - done)?;
            letters.extend(token.iter().map_while(|&byte| field.letter_index(byte)));
            if token.is_empty() || letters.len() - done < token.len() {
                return Err(self.reject(field.name).after(done, count, things));
            } else if letters.len() > count {
                return Err(self.reject(format_args!("{count} {things} in all")));
            }
        }
        Ok(letters)
    }

    /// Reads `count` records of `fields` and gives each to `take`. Fastest when
    /// each has up to four fields, on a line of its own of up to 16 bytes.
    pub fn records<const N: usize>(
        &mut self,
        things: &str,
        count: usize,
        fields: [Field; N],
        mut take: impl FnMut([u32; N]),
    ) -> Result<()> {
        let mut lines = Lines::new(self.cpu, &fields);
        let mut done = 0;
        while done < count {
            if let Some(lines) = &mut lines {
                // The last record is read below, so that its last token is known.
                let batch = self.cpu.run(
                    #[inline(always)]
                    |cpu| lines.take(cpu, &mut self.buffer, count - done - 1),
                );
                batch.iter().flat_map(|values| values[..N].try_into()).for_each(&mut take);
                done += batch.len();
                if !batch.is_empty() {
                    continue;
                }
            }

            let mut record = [0; N];
            for (value, field) in record.iter_mut().zip(&fields) {
                *value = self.field(field).map_err(|e| e.after(done, count, things))?;
            }
            take(record);
            done += 1;
        }
        Ok(())
    }
}
