//! Reading lists.

use super::lines::Lines;
use super::{Field, Result, Scanner};

/// A shorter list does not repay the line reader's table. It is also for how
/// many records that reader rests after a line that it cannot take.
const LONG_LIST: usize = 256;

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
        let index = match *self.buffer.advance(1)? {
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
            if field.letters.is_some()
                && self.batched_records(count - done, &[*field], &mut take) > 0
            {
                continue;
            }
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
    ///
    /// # Errors
    ///
    /// As for [`field`](Self::field). `take` has then had the records before the wrong one.
    pub fn records<const N: usize>(
        &mut self,
        things: &str,
        count: usize,
        fields: [Field; N],
        mut take: impl FnMut([u32; N]),
    ) -> Result<()> {
        // Three readers take turns, the fastest first: by lines, by tokens in a
        // batch, and one field at a time. Only the last can refuse a record.
        let mut lines =
            if count >= LONG_LIST { Lines::for_fields(self.cpu(), &fields) } else { None };
        let (mut done, mut rests_until) = (0, 0);
        while done < count {
            if let Some(lines) = lines.as_mut().filter(|_| done >= rests_until) {
                // The last record is left to the others, which know its last token.
                let (records, is_stuck) = self.cpu().run(
                    #[inline(always)]
                    |cpu| lines.take_lines(cpu, &mut self.buffer, count - done - 1),
                );
                records.iter().flat_map(|values| values[..N].try_into()).for_each(&mut take);
                done += records.len();
                if is_stuck {
                    rests_until = done + LONG_LIST;
                } else if !records.is_empty() {
                    continue;
                }
            }
            match self.batched_records(count - done, &fields, &mut take) {
                0 => {
                    take(self.record(&fields).map_err(|error| error.after(done, count, things))?);
                    done += 1;
                }
                taken => done += taken,
            }
        }
        Ok(())
    }

    /// Takes up to `wanted` records from the batch, and says how many.
    fn batched_records<const N: usize>(
        &mut self,
        wanted: usize,
        fields: &[Field; N],
        take: &mut impl FnMut([u32; N]),
    ) -> usize {
        let buffer = &mut self.buffer;
        if N == 0 || !buffer.prepare_batch(N) {
            return 0;
        }
        let (numbers, tails) = buffer.batch.unread();
        let mut taken = 0;
        'records: for (numbers, tails) in
            numbers.chunks_exact(N).zip(tails.chunks_exact(N)).take(wanted)
        {
            let mut record = [0; N];
            for i in 0..N {
                match fields[i].value(numbers[i], tails[i]) {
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

    fn record<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N]> {
        let mut record = [0; N];
        for (value, field) in record.iter_mut().zip(fields) {
            *value = self.field(field)?;
        }
        Ok(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testkit::LAYOUTS;

    #[test]
    fn every_layout_is_read_in_batches() {
        let fields = [
            Field::index("a town", 500),
            Field::int("a toll", 0..=9999),
            Field::letter("a colour", b"RGB"),
        ];
        for layout in LAYOUTS {
            let text = layout.apply(&format!("1234 5678\n{}", "499 1234 G\n".repeat(500)));
            let mut input = Scanner::new(&text[..]);
            input.record(&[fields[1]; 2]).unwrap();
            let mut batched = 0;
            while let 1.. = input.batched_records(500, &fields, &mut |record| {
                assert_eq!(record, [498, 1234, 1]);
                batched += 1;
            }) {}
            // The last block of 64 bytes is not whole.
            assert!(batched >= 490, "{}: {batched}", layout.name);
        }
    }
}
