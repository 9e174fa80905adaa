//! A streaming scanner whose reads have a name and a range.

pub(crate) mod buffer;
mod chars;
mod cpu;
pub(crate) mod error;
mod lines;
mod numbers;
mod records;
mod text;

pub use self::chars::Chars;
pub use self::cpu::Cpu;
pub use self::error::{Error, Result};
pub use self::records::Field;

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

/// Reads tokens through one reused buffer, and never waits for more input
/// than the space that ends the token it was asked for.
pub struct Scanner<'a> {
    pub(crate) buffer: buffer::Buffer<'a>,
    cpu: Cpu,
}

impl<'a> Scanner<'a> {
    /// Scans `source` with the best instructions that this processor has.
    pub fn new(source: impl Read + 'a) -> Self {
        Self::with_cpu(source, Cpu::detect())
    }

    /// Scans `source` with the given instructions.
    pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
        Scanner { buffer: buffer::Buffer::new(Box::new(source)), cpu }
    }

    /// The instructions in use, for a solver to use too.
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Whether the next read may have to wait: the moment to flush answers.
    pub fn is_drained(&self) -> bool {
        self.buffer.unread().iter().all(u8::is_ascii_whitespace)
    }

    /// An error saying that `expected` should stand where the last token does.
    #[cold]
    pub fn reject(&self, expected: impl Display) -> Error {
        let text = format!("{}: expected {expected}, found", self.buffer.place());
        match self.buffer.token() {
            [] => Error::Ended(text + " the end of the input"),
            token => Error::Invalid(format!("{text} {}", error::quote(token))),
        }
    }
}

/// Runs `solve` from standard input to standard output, as a judge expects.
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut Scanner::new(io::stdin().lock()), &mut output);
    let flushed = output.flush().map_err(Error::Write);
    error::report(solved.and(flushed), "<stdin>")
}
