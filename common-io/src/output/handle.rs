//! Standard output as a `Write`, for the solutions that `run` runs.

use super::held;
use super::stdout::{flush, may_hold, pass_on};
use std::fmt::Arguments;
use std::io::{self, Write};

/// It keeps its order with our macros. A failure to write ends the program.
pub struct SharedOutput;

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if may_hold() {
            held::add(|buffer| held::push_bytes(buffer, bytes));
        } else {
            pass_on(|output| output.write_all(bytes));
        }
        Ok(bytes.len())
    }

    /// This takes the lock once, and not for each piece of the text.
    fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
        if may_hold() {
            held::add_text(text, false);
        } else {
            pass_on(|output| output.write_fmt(text));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        flush();
        Ok(())
    }
}
