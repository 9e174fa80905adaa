//! Reading lists of records, such as the edges of a graph. A record is a row of fields.

use super::field::Field;
use super::record_lines::RecordLines;
use crate::error::Result;
use crate::input::block::first;
use crate::input::scanner::Scanner;

/// For a shorter list, setting up the line reader costs more than it saves.
const LONG_LIST: usize = 2048;
/// After lines that it cannot convert, the line reader backs off: we do not try it again
/// for this many records.
const BACK_OFF: usize = 1024;

impl Scanner<'_> {
    /// Reads one field.
    ///
    /// # Errors
    ///
    /// If the next token does not fit `field`, or the input ends or cannot be read.
    #[inline(always)]
    pub fn field(&mut self, field: &Field) -> Result<u32> {
        if field.letters.is_none() {
            return Ok(self.int(field.name, field.low..=field.high)? - field.base);
        }
        self.advance(1)?;
        let index = match *self.token() {
            [byte] => field.letter_index(byte),
            _ => None,
        };
        index.map(u32::from).ok_or_else(|| self.reject(field.name))
    }

    /// Reads `count` letters of a [`Field::letter`], with or without spaces.
    ///
    /// # Errors
    ///
    /// As for [`field`](Self::field), and if a word runs on past the last letter.
    pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
        let mut letters = Vec::new();
        while letters.len() < count {
            let done = letters.len();
            self.advance(count - done)?;
            let token = self.token();
            letters.extend(token.iter().map_while(|&byte| field.letter_index(byte)));
            if token.is_empty() || letters.len() - done < token.len() {
                return Err(self.reject(field.name).after(done, count, things));
            } else if letters.len() > count {
                return Err(self.reject(format_args!("{count} {things} in all")));
            }
        }
        Ok(letters)
    }

    /// Reads `count` records of `fields` and gives each to `take`. It is at least as
    /// fast as [`int`](Self::int), and fastest if a record has up to four fields
    /// and a line of its own, of up to 16 bytes.
    ///
    /// # Errors
    ///
    /// As for [`field`](Self::field). `take` has then had the records before the wrong one.
    #[inline]
    pub fn records<const N: usize>(
        &mut self,
        things: &str,
        count: usize,
        fields: [Field; N],
        mut take: impl FnMut([u32; N]),
    ) -> Result<()> {
        // The line reader leaves to `field` whatever is unusual, wrong or not yet in the buffer.
        let mut done = 0;
        let mut lines = match self.cpu().simd {
            Some(simd) if count >= LONG_LIST => RecordLines::new(simd, &fields),
            _ => None,
        };
        let mut backs_off_until = 0;
        while done < count {
            if let Some(lines) = lines.as_mut().filter(|_| done >= backs_off_until) {
                // The last record is left to `field`, since `reject` needs its last token.
                let (records, must_back_off) = lines.read(self, count - done - 1);
                for values in records {
                    take(*first(values));
                }
                done += records.len();
                if must_back_off {
                    backs_off_until = done + BACK_OFF;
                } else if !records.is_empty() {
                    continue;
                }
            }
            let mut record = [0; N];
            for (value, field) in record.iter_mut().zip(&fields) {
                *value = self.field(field).map_err(|error| error.after(done, count, things))?;
            }
            take(record);
            done += 1;
        }
        Ok(())
    }
}
