//! Printing many integers quickly.
//!
//! `writeln!` makes several indirect calls for each number, and finds its digits one pair after
//! another. We write straight into a buffer, and take four digits at a time from a table.

use crate::integer::Integer;
use std::io::{Result, Write};

const CAPACITY: usize = 64 * 1024;
/// One call of `int` touches at most this many bytes: a sign, 20 digits and the byte after them.
const LONGEST: usize = 32;
const EIGHT_ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// The four digits of each number below 10,000. The lowest byte has the first digit.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] =
            (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        n += 1;
    }
    table
};

/// Collects output in a buffer, and prints integers much faster than `write!` does.
///
/// ```
/// use std::io::Write;
///
/// let mut text = Vec::new();
/// let mut output = common_io::Printer::new(&mut text);
/// output.int(-42, b'\n')?;        // the number, and then that byte
/// output.ints(&[1_u64, 2, 3])?;   // one line, with spaces between
/// writeln!(output, "done")?;      // the order is kept
/// output.flush()?;
/// drop(output);
/// assert_eq!(text, b"-42\n1 2 3\ndone\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// Dropping it flushes too, but cannot report an error, as with `BufWriter`. What `println!`
/// prints does not go through this buffer, and so would come out of order.
pub struct Printer<'a> {
    output: &'a mut dyn Write,
    buffer: Box<[u8; CAPACITY]>,
    length: usize,
}

impl<'a> Printer<'a> {
    /// Prints to `output`, such as the one that `solve` gets.
    #[inline]
    pub fn new(output: &'a mut dyn Write) -> Self {
        Printer { output, buffer: Box::new([0; CAPACITY]), length: 0 }
    }

    /// Prints an integer of any type, and then the byte `after`.
    ///
    /// # Errors
    ///
    /// If the buffer is full and cannot be written.
    #[inline(always)]
    pub fn int(&mut self, number: impl Integer, after: u8) -> Result<()> {
        let wide: i128 = number.try_into().unwrap_or(i128::MAX);
        let size = match u64::try_from(wide.unsigned_abs()) {
            Ok(size) => size,
            // Only a 128-bit number can be this large. We leave it to the standard library.
            Err(_) => return write!(self, "{number}").and_then(|()| self.write_all(&[after])),
        };
        if self.length > CAPACITY - LONGEST {
            self.flush()?;
        }
        let room = &mut self.buffer[self.length..][..LONGEST];
        // If the number has no sign, its first digit overwrites this one.
        room[0] = b'-';
        let mut end = usize::from(wide < 0);
        if size < 100_000_000 {
            end = put_first(room, end, size);
        } else {
            let high = size / 100_000_000;
            if high < 100_000_000 {
                end = put_first(room, end, high);
            } else {
                end = put_first(room, end, high / 100_000_000);
                end = put(room, end, eight_digits(high % 100_000_000), 8);
            }
            end = put(room, end, eight_digits(size % 100_000_000), 8);
        }
        room[end] = after;
        self.length += end + 1;
        Ok(())
    }

    /// Prints one line, with a space between the numbers. With no numbers, the line is empty.
    ///
    /// # Errors
    ///
    /// As for [`int`](Self::int).
    pub fn ints(&mut self, numbers: &[impl Integer]) -> Result<()> {
        for &number in numbers {
            self.int(number, b' ')?;
        }
        // The last space is still in the buffer, so we can take it back.
        self.length -= usize::from(!numbers.is_empty());
        self.write_all(b"\n")
    }
}

/// The digits of a `group` below 10^8, with leading zeros. The lowest byte has the first.
#[inline(always)]
fn eight_digits(group: u64) -> u64 {
    let group = group as u32;
    u64::from(FOUR_DIGITS[(group / 10_000) as usize])
        | (u64::from(FOUR_DIGITS[(group % 10_000) as usize]) << 32)
}

/// Like `put`, for a number's first `group`, whose leading zeros are left out.
#[inline(always)]
fn put_first(room: &mut [u8], at: usize, group: u64) -> usize {
    let digits = eight_digits(group);
    // The last digit always stays, so that 0 is printed too.
    let zeros = (digits | (1 << 56)).trailing_zeros() as usize / 8;
    put(room, at, digits >> (8 * zeros), 8 - zeros)
}

/// Writes the lowest `count` of `digits`, and gives their end. To copy all eight bytes is
/// quicker than to copy fewer, and what follows overwrites the spare ones.
#[inline(always)]
fn put(room: &mut [u8], at: usize, digits: u64, count: usize) -> usize {
    room[at..at + 8].copy_from_slice(&(digits | EIGHT_ZEROS).to_le_bytes());
    at + count
}

impl Write for Printer<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.length == CAPACITY {
            self.flush()?;
        }
        let count = (&mut self.buffer[self.length..]).write(bytes)?;
        self.length += count;
        Ok(count)
    }

    fn flush(&mut self) -> Result<()> {
        let length = std::mem::take(&mut self.length);
        self.output.write_all(&self.buffer[..length])?;
        self.output.flush()
    }
}

impl Drop for Printer<'_> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
