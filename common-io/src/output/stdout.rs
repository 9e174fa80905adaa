//! When printed text is held back, and when it is passed on at once.
//!
//! To write each line by itself is slow. But we may hold text back only if we can write it before
//! the program waits for input or ends, and if nothing else prints in between.

use super::exit::exit_on_error;
use super::held;
use std::fmt::Arguments;
use std::io::{self, Read, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// Neither `main` nor `run` is running. Our macros are the standard ones, so a test captures them.
const OUTSIDE: u8 = 0;
/// All text is passed on at once.
const AT_ONCE: u8 = 1;
/// The scanner has not read yet. The program may read in its own way, and then we cannot tell
/// when it waits. So the macros hold nothing back, and only the output of `run` does.
const BEFORE_READING: u8 = 2;
/// All text is held back.
const HOLDING: u8 = 3;

static MODE: AtomicU8 = AtomicU8::new(OUTSIDE);
/// Whether we have passed on the start of a line. The standard library keeps that until a flush.
static IS_LINE_OPEN: AtomicBool = AtomicBool::new(false);

/// Runs `work`, and then writes all that it has printed.
pub fn while_printing<T>(may_hold: bool, work: impl FnOnce() -> T) -> T {
    if may_hold {
        held::write_on_exit_and_panic();
    }
    MODE.store(if may_hold { BEFORE_READING } else { AT_ONCE }, Relaxed);
    let result = work();
    flush();
    MODE.store(OUTSIDE, Relaxed);
    result
}

/// Whether the macros hold their text back.
#[cfg(not(plain_scanner))]
#[inline(always)]
pub fn is_holding() -> bool {
    MODE.load(Relaxed) == HOLDING
}

/// Whether the output of `run` does.
#[inline(always)]
pub fn may_hold() -> bool {
    MODE.load(Relaxed) >= BEFORE_READING
}

/// What `print!` and `println!` call.
#[doc(hidden)]
pub fn __print(text: Arguments, ends_line: bool) {
    let ending = if ends_line { "\n" } else { "" };
    match MODE.load(Relaxed) {
        HOLDING => held::add_text(text, ends_line),
        OUTSIDE => std::print!("{text}{ending}"),
        _ => pass_on(|output| write!(output, "{text}{ending}")),
    }
}

/// Gives the standard library what we hold, and then what `write` writes.
pub fn pass_on(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    held::write();
    exit_on_error(write(&mut Direct(io::stdout().lock())));
}

/// Writes all that we have printed. If that is nothing, we must not wait for standard output,
/// since the program may never unlock it.
pub fn flush() {
    held::write();
    if IS_LINE_OPEN.swap(false, Relaxed) {
        exit_on_error(io::stdout().flush());
    }
}

/// Standard output, with a note of how its text ends.
struct Direct(StdoutLock<'static>);

impl Write for Direct {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(&last) = bytes.last() {
            IS_LINE_OPEN.store(last != b'\n', Relaxed);
        }
        self.0.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A source that flushes before each read, since the other side may be waiting for our text.
pub struct FlushFirst<R>(pub R);

impl<R: Read> Read for FlushFirst<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if may_hold() {
            MODE.store(HOLDING, Relaxed);
        }
        flush();
        self.0.read(bytes)
    }
}
