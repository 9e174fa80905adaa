//! The output of a solver. If input is left over, its last answer must never be shown.

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Write};

/// Writes nothing until it is flushed.
pub struct HeldBack<W> {
    held: RefCell<Vec<u8>>,
    output: RefCell<W>,
    flushes_before_reads: Cell<bool>,
}

impl<W: Write> HeldBack<W> {
    pub fn new(output: W) -> Self {
        HeldBack {
            held: RefCell::default(),
            output: output.into(),
            flushes_before_reads: true.into(),
        }
    }

    /// `source`, but a person who types sees the answers so far before we wait for more.
    pub fn flushing_before(&self, source: impl Read) -> impl Read {
        FlushFirst { source, output: self }
    }

    /// From now on, a read flushes nothing.
    pub fn hold_while_reading(&self) {
        self.flushes_before_reads.set(false);
    }

    /// Each answer is one line.
    pub fn drop_last_line(&self) {
        let mut held = self.held.borrow_mut();
        let earlier_end = held.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        held.truncate(earlier_end.map_or(0, |end| end + 1));
    }
}

impl<W: Write> Write for &HeldBack<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.held.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut output = self.output.borrow_mut();
        let written = output.write_all(&self.held.borrow()).and_then(|()| output.flush());
        written.map_err(|cause| {
            io::Error::new(cause.kind(), format!("cannot write the output: {cause}"))
        })?;
        self.held.borrow_mut().clear();
        Ok(())
    }
}

struct FlushFirst<'a, R, W> {
    source: R,
    output: &'a HeldBack<W>,
}

impl<R: Read, W: Write> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.output.flushes_before_reads.get() {
            // What cannot be written stays held, so the last flush reports the error.
            let _ = self.output.flush();
        }
        self.source.read(bytes)
    }
}
