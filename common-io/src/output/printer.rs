//! Printing many integers quickly.
//!
//! Over standard output, a printer must keep its order with `println!` in any thread. To lock
//! the buffer for each number would be slow. So the printer only adds the number to a queue,
//! and whoever locks the buffer next turns the queue into text first.

use super::digits::push_integer;
use super::stdout::{CAPACITY, with_buffer};
use crate::integer::Integer;
use std::convert::TryFrom;
use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

const QUEUE_LENGTH: usize = 256;
/// In a queue's entry, this bit marks a negative number. The bits below it are the byte after it.
const MINUS: u64 = 256;
#[allow(clippy::declare_interior_mutable_const)]
const EMPTY: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

/// Each entry has a number's size, and then its sign and the byte after it. Only one printer
/// adds to it, since that printer has borrowed the only `SharedOutput`.
static QUEUE: [[AtomicU64; 2]; QUEUE_LENGTH] = [EMPTY; QUEUE_LENGTH];
/// How many entries are in use, and how many of those are text already.
static QUEUED: AtomicUsize = AtomicUsize::new(0);
static CONVERTED: AtomicUsize = AtomicUsize::new(0);

/// This is called only while the buffer is locked.
fn convert_queue(text: &mut Vec<u8>) {
    let queued = QUEUED.load(Acquire);
    for [size, marks] in &QUEUE[CONVERTED.load(Relaxed)..queued] {
        let marks = marks.load(Relaxed);
        push_integer(text, marks >= MINUS, size.load(Relaxed), marks as u8);
    }
    CONVERTED.store(queued, Relaxed);
}

fn empty_queue() {
    with_buffer(|buffer| {
        CONVERTED.store(0, Relaxed);
        QUEUED.store(0, Relaxed);
        buffer.hold_at_most(buffer.output_limit);
    });
}

/// Prints integers much faster than `write!` does.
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
/// Over the output that [`run`](crate::run) gives, it shares the one buffer of standard output.
/// Over any other, it has a buffer of its own. Dropping it flushes too, but cannot report an
/// error, as with `BufWriter`.
pub struct Printer<'a> {
    output: &'a mut dyn Write,
    /// Over standard output, how many numbers may wait in the queue.
    queue_limit: Option<usize>,
    /// Over any other output, what is not yet written.
    text: Vec<u8>,
}

impl<'a> Printer<'a> {
    /// Prints to `output`, such as the one that `solve` gets.
    pub fn new(output: &'a mut dyn Write) -> Self {
        let address = output as *const dyn Write as *const u8 as usize;
        let queue_limit = with_buffer(|buffer| {
            (address == buffer.output_address).then(|| {
                buffer.catch_up = Some(convert_queue);
                buffer.output_limit.min(QUEUE_LENGTH - 1)
            })
        });
        Printer { output, queue_limit, text: Vec::new() }
    }

    /// Prints an integer of any type, and then the byte `after`.
    ///
    /// # Errors
    ///
    /// If the buffer is full and cannot be written.
    #[inline(always)]
    pub fn int(&mut self, number: impl Integer, after: u8) -> io::Result<()> {
        let wide: i128 = number.try_into().unwrap_or(i128::MAX);
        let size = match u64::try_from(wide.unsigned_abs()) {
            Ok(size) => size,
            // Only a 128-bit number can be this large. We leave it to the standard library.
            Err(_) => return write!(self, "{number}").and_then(|()| self.write_all(&[after])),
        };
        match self.queue_limit {
            Some(limit) => {
                let queued = QUEUED.load(Relaxed) % QUEUE_LENGTH;
                QUEUE[queued][0].store(size, Relaxed);
                QUEUE[queued][1].store(u64::from(wide < 0) * MINUS + u64::from(after), Relaxed);
                QUEUED.store(queued + 1, Release);
                if queued >= limit {
                    empty_queue();
                }
                Ok(())
            }
            None => {
                self.make_room()?;
                push_integer(&mut self.text, wide < 0, size, after);
                Ok(())
            }
        }
    }

    /// Prints one line, with a space between the numbers. With no numbers, the line is empty.
    ///
    /// # Errors
    ///
    /// As for [`int`](Self::int).
    pub fn ints(&mut self, numbers: &[impl Integer]) -> io::Result<()> {
        let (&last, others) = match numbers.split_last() {
            Some(parts) => parts,
            None => return self.write_all(b"\n"),
        };
        for &number in others {
            self.int(number, b' ')?;
        }
        self.int(last, b'\n')
    }

    #[inline(always)]
    fn make_room(&mut self) -> io::Result<()> {
        if self.text.len() < CAPACITY { Ok(()) } else { self.flush() }
    }
}

impl Write for Printer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.queue_limit.is_some() {
            return self.output.write(bytes);
        }
        self.make_room()?;
        self.text.write(&bytes[..bytes.len().min(CAPACITY)])
    }

    fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
        if self.queue_limit.is_some() {
            return self.output.write_fmt(text);
        }
        self.make_room()?;
        self.text.write_fmt(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.output.write_all(&self.text);
        self.text.clear();
        written.and_then(|()| self.output.flush())
    }
}

impl Drop for Printer<'_> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
