//! Reading lists of records, such as the edges of a graph. A record is a row of fields.

use super::field::Field;
use super::record_lines::RecordLines;
use crate::error::Result;
use crate::input::Scanner;
use crate::input::tuned_scanner::block::first;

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

    /// Reads `count` records of `fields` and gives each to `take`. It is about as
    /// fast as [`int`](Self::int), and faster if a record has up to four fields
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
        let mut backs_off_until = if lines.is_some() { 0 } else { count };
        while done < count {
            if let Some(lines) = &mut lines {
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
            let until = backs_off_until.clamp(done + 1, count);
            while done < until {
                take(self.record(&fields).map_err(|error| error.after(done, count, things))?);
                done += 1;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn record<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N]> {
        let mut record = [0; N];
        // The compiler does not unroll a loop with so large a body, so we unroll its first
        // three rounds. That saves about a sixth of the time.
        if N > 0 {
            record[0] = self.field(&fields[0])?;
        }
        if N > 1 {
            record[1] = self.field(&fields[1])?;
        }
        if N > 2 {
            record[2] = self.field(&fields[2])?;
        }
        for i in 3..N {
            record[i] = self.field(&fields[i])?;
        }
        Ok(record)
    }
}
