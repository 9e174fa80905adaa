//! Standard output as a `Write`, for the solutions that `run` runs.

use super::stdout::{flush, with_buffer, with_text};
use std::fmt::Arguments;
use std::io::{self, Write};

/// It prints into the one buffer. A failure to write ends the program.
pub struct SharedOutput {
    /// Only a value that takes memory has an address of its own.
    _byte: u8,
}

/// The value is never freed, so no other output can have its address.
pub fn shared_output() -> &'static mut SharedOutput {
    let output = Box::leak(Box::new(SharedOutput { _byte: 0 }));
    with_buffer(|buffer| buffer.output_address = output as *const SharedOutput as usize);
    output
}

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        with_buffer(|buffer| {
            buffer.append(bytes);
            buffer.hold_at_most(buffer.output_limit);
        });
        Ok(bytes.len())
    }

    /// This takes the lock once, and not for each piece of the text.
    fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
        with_text(Some(text), |buffer| buffer.hold_at_most(buffer.output_limit));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        flush();
        Ok(())
    }
}
