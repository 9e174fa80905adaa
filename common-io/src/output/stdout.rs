//! The one buffer of standard output.
//!
//! Text may be held back only while we can tell when the program waits for input. So the macros
//! pass each line on at once until the scanner of `main` or `run` has read something. A program
//! that reads standard input in its own way then behaves as it does with the standard macros.

use super::exit::{call_on_exit, exit_on_error};
use super::lock::Lock;
use std::cell::RefCell;
use std::fmt::{self, Arguments};
use std::io::{self, Read, Write};

pub const CAPACITY: usize = 64 * 1024;

pub struct Buffer {
    pub(crate) text: Vec<u8>,
    /// How many bytes the macros may hold back, and how many a `SharedOutput` may.
    pub(crate) macro_limit: usize,
    pub(crate) output_limit: usize,
    /// Where the `SharedOutput` of `run` is in memory. A `Printer` knows it by that.
    pub(crate) output_address: usize,
    /// Appends what a `Printer` has printed since the last lock.
    pub(crate) catch_up: Option<fn(&mut Vec<u8>)>,
}

static BUFFER: Lock<Buffer> = Lock::new(Buffer {
    text: Vec::new(),
    macro_limit: 0,
    output_limit: 0,
    output_address: 0,
    catch_up: None,
});

extern "C" fn flush_on_exit() {
    // Windows may have stopped the other threads already, and they would then never unlock.
    if !cfg!(windows) || BUFFER.is_free() {
        flush();
    }
}

/// Runs `work` while no other thread prints.
#[inline(always)]
pub fn with_buffer<R>(work: impl FnOnce(&mut Buffer) -> R) -> R {
    with_text(None, work)
}

/// Like `with_buffer`, but it appends `text` first.
#[inline(always)]
pub fn with_text<R>(text: Option<Arguments>, work: impl FnOnce(&mut Buffer) -> R) -> R {
    if cfg!(windows) {
        call_on_exit(flush_on_exit);
    }
    BUFFER.with(|buffer| {
        let catch_up = buffer.borrow().catch_up;
        if let Some(catch_up) = catch_up {
            catch_up(&mut buffer.borrow_mut().text);
        }
        if let Some(text) = text {
            fmt::write(&mut Pieces(buffer), text).expect("a `Display` has failed");
        }
        work(&mut buffer.borrow_mut())
    })
}

/// Borrows the buffer for each piece of a text, so that a `Display` can print between them.
struct Pieces<'a>(&'a RefCell<Buffer>);

impl fmt::Write for Pieces<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0.borrow_mut().append(piece.as_bytes());
        Ok(())
    }
}

impl Buffer {
    #[inline(always)]
    pub(crate) fn append(&mut self, bytes: &[u8]) {
        if self.text.len() + bytes.len() <= CAPACITY {
            self.text.extend_from_slice(bytes);
        } else {
            self.pass_on(bytes);
        }
    }

    #[inline(always)]
    pub(crate) fn hold_at_most(&mut self, limit: usize) {
        if self.text.len() > limit {
            self.pass_on(b"");
        }
    }

    /// Gives our text and then `more` to the standard library, which writes each whole line.
    #[cold]
    fn pass_on(&mut self, more: &[u8]) {
        exit_on_error(
            io::stdout().write_all(&self.text).and_then(|()| io::stdout().write_all(more)),
        );
        self.text.clear();
    }
}

/// Writes all that has been printed.
pub fn flush() {
    with_buffer(|buffer| buffer.pass_on(b""));
    exit_on_error(io::stdout().flush());
}

/// What `print!` and `println!` call.
#[doc(hidden)]
pub fn __print(text: Arguments, ends_line: bool) {
    with_text(Some(text), |buffer| {
        if ends_line {
            buffer.text.push(b'\n');
        }
        buffer.hold_at_most(buffer.macro_limit);
    });
}

/// Starts to hold back up to `limit` bytes, and makes sure that they are never lost.
pub fn hold_back(limit: usize) {
    with_buffer(|buffer| buffer.output_limit = limit);
    call_on_exit(flush_on_exit);
    // A panic may abort the program. Its message should also follow what was printed.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        flush();
        report_panic(panic);
    }));
}

/// A source that flushes before each read, since the other side may be waiting for our text.
pub struct FlushFirst<R>(pub R);

impl<R: Read> Read for FlushFirst<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        with_buffer(|buffer| buffer.macro_limit = buffer.output_limit);
        flush();
        self.0.read(bytes)
    }
}
