//! Reading lists of records, such as the edges of a graph. A record is a row of fields.

use super::record_lines::RecordLines;
use crate::convert::single;
use crate::input::spaces::is_space;
use crate::tuned::cpu::first;
use crate::{Field, Result, Scanner};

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
    pub fn field(&mut self, field: &Field) -> Result<u32> {
        if field.letters.is_none() {
            return Ok(self.int(field.name, field.low..=field.high)? - field.base);
        }
        let index = match *self.buffer.advance_slowly(1)? {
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
            let mut take = |[letter]: [u32; 1]| letters.push(letter as u8);
            if field.letters.is_some() && self.usual_records(count - done, &[*field], &mut take) > 0
            {
                continue;
            }
            let token = self.buffer.advance_slowly(count - done)?;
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
        // We try the fastest reader first: whole lines, then tokens, and last one field
        // at a time. Only the last one waits for input or reports an error.
        let mut done = 0;
        let mut lines = match self.cpu().simd {
            Some(simd) if count >= LONG_LIST => RecordLines::new(simd, &fields),
            _ => None,
        };
        let mut backs_off_until = 0;
        while done < count {
            if let Some(lines) = lines.as_mut().filter(|_| done >= backs_off_until) {
                // The last record is left to the others, since `reject` needs its last token.
                let (records, must_back_off) = lines.read(&mut self.buffer, count - done - 1);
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
            match self.usual_records(count - done, &fields, &mut take) {
                0 => {
                    take(self.record(&fields).map_err(|error| error.after(done, count, things))?);
                    done += 1;
                }
                taken => done += taken,
            }
        }
        Ok(())
    }

    /// Takes up to `wanted` records that are in the buffer and are right. Says how many.
    #[inline(always)]
    fn usual_records<const N: usize>(
        &mut self,
        wanted: usize,
        fields: &[Field; N],
        take: &mut impl FnMut([u32; N]),
    ) -> usize {
        if N == 0 {
            0
        } else if self.cpu().simd.is_some() {
            self.batched_records(wanted, fields, take)
        } else {
            self.unbatched_records(wanted, fields, take)
        }
    }

    #[inline(always)]
    fn batched_records<const N: usize>(
        &mut self,
        wanted: usize,
        fields: &[Field; N],
        take: &mut impl FnMut([u32; N]),
    ) -> usize {
        let buffer = &mut self.buffer;
        if !buffer.prepare_numbers(N) {
            return 0;
        }
        let (numbers, tails) = buffer.batch.unread();
        let mut taken = 0;
        'records: for (numbers, tails) in
            numbers.chunks_exact(N).zip(tails.chunks_exact(N)).take(wanted)
        {
            let mut record = [0; N];
            for (i, field) in fields.iter().enumerate() {
                // `NO_NUMBER` is negative, so it is in no field's range.
                let value = field
                    .number_value(numbers[i])
                    .or_else(|| Some(field.letter_index(lone_byte(tails[i])?)?.into()));
                match value {
                    Some(value) => record[i] = value,
                    None => break 'records,
                }
            }
            take(record);
            taken += 1;
        }
        if taken > 0 {
            (buffer.start, buffer.next) = buffer.batch.take(taken * N);
        }
        taken
    }

    #[inline(never)]
    fn unbatched_records<const N: usize>(
        &mut self,
        wanted: usize,
        fields: &[Field; N],
        take: &mut impl FnMut([u32; N]),
    ) -> usize {
        let buffer = &mut self.buffer;
        let text = &buffer.bytes[..buffer.end];
        for taken in 0..wanted {
            let mut record = [0; N];
            let mut start = 0;
            let mut next = buffer.next;
            for (value, field) in record.iter_mut().zip(fields) {
                match single_field(field, &text[next..]) {
                    Some((read, length)) => {
                        *value = read;
                        start = next;
                        next += length;
                    }
                    None => return taken,
                }
            }
            buffer.start = start;
            buffer.next = next;
            take(record);
        }
        wanted
    }

    fn record<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N]> {
        let mut record = [0; N];
        for (value, field) in record.iter_mut().zip(fields) {
            *value = self.field(field)?;
        }
        Ok(record)
    }
}

/// The byte of a token in the batch, if it has only one.
#[inline(always)]
fn lone_byte(tail: u64) -> Option<u8> {
    let [.., before, byte] = tail.to_le_bytes();
    is_space(before).then_some(byte)
}

/// The value of the token with which `text` starts, and the length of what was read.
#[inline(always)]
fn single_field(field: &Field, text: &[u8]) -> Option<(u32, usize)> {
    if field.letters.is_none() {
        let (number, length) = single::integer::<false>(text)?;
        Some((field.number_value(number.try_into().ok()?)?, length))
    } else {
        let (start, window) = single::token_window(text)?;
        is_space(window[1]).then_some((field.letter_index(window[0])?.into(), start + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cpu;
    use crate::support::LAYOUTS;

    #[test]
    fn every_layout_is_read_by_a_fast_reader() {
        let fields = [
            Field::index("a town", 500),
            Field::int("a toll", 0..=u32::MAX),
            Field::letter("a colour", b"RGB"),
        ];
        for (layout, cpu) in itertools::iproduct!(LAYOUTS, [Cpu::PORTABLE, Cpu::detect()]) {
            let plus = if cpu.simd.is_some() { "+" } else { "" };
            let text = layout.apply(&format!(
                "0001234567890 0001234567890\n{}",
                format!("{plus}499 4000000000 G\n").repeat(500)
            ));
            let mut input = Scanner::with_cpu(&text[..], cpu);
            input.record(&[fields[1]; 2]).unwrap();
            let mut batched = 0;
            while let 1.. = input.usual_records(500, &fields, &mut |record| {
                assert_eq!(record, [498, 4_000_000_000, 1]);
                batched += 1;
            }) {}
            // The last block of 64 bytes is not whole.
            assert!(batched >= 490, "{}: {batched}", layout.name);
        }
    }
}
