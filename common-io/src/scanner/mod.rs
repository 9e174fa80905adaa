//! A streaming scanner whose reads have a name and a range.
//!
//! A vector is 32 bytes on which one instruction works at once; see `simd`.
//!
//! There are four ways to read a number. A faster one stops at anything unusual, and
//! leaves that to a slower one, so all four give the same results:
//!
//! 1. `record_lines` converts a whole short line, with vector instructions.
//! 2. `batch` converts a few hundred tokens at once, with vector instructions.
//! 3. `single` converts one token, eight bytes at a time.
//! 4. `buffer` finds a token byte by byte, and the standard library parses it.

// With this, old and new compilers agree that an `unsafe fn` needs `unsafe` blocks.
#![warn(unsafe_op_in_unsafe_fn)]

mod batch;
mod buffer;
mod chars;
mod cpu;
mod digits;
mod error;
mod field;
mod floats;
mod grid;
mod lists;
mod numbers;
mod place;
mod record_lines;
mod records;
mod simd;
mod single;
mod spaces;
mod text_lines;
mod words;

pub use self::chars::Chars;
pub use self::cpu::Cpu;
pub use self::error::{Error, Result};
pub use self::field::Field;

use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

/// Reads tokens through one reused buffer. It waits for no more input than the token
/// that was asked for and the space after it, so a person can type the input.
pub struct Scanner<'a> {
    buffer: buffer::Buffer<'a>,
    text_lines: LineProgress,
}

/// What the reads in `text_lines` remember. It is here because a submission may lack that file.
#[derive(Default)]
struct LineProgress {
    /// Reading an empty first line does not move the position, so we remember it here.
    has_read_a_line: bool,
    /// How far into the input `at_end` has found only white space. It goes on from
    /// there, or else each of many blank lines would look through all the others.
    blank_until: u64,
    /// The same for `is_drained`, which knows only ASCII white space.
    ascii_blank_until: Cell<u64>,
}

impl<'a> Scanner<'a> {
    /// Scans `source` with the best instructions that this processor has.
    pub fn new(source: impl Read + 'a) -> Self {
        Self::with_cpu(source, Cpu::detect())
    }

    /// Scans `source` with the given instructions.
    pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
        Scanner {
            buffer: buffer::Buffer::new(Box::new(source), cpu),
            text_lines: Default::default(),
        }
    }

    /// The instructions in use, for a solver to use too.
    pub fn cpu(&self) -> Cpu {
        self.buffer.cpu
    }

    /// An error saying that `expected` should stand where the last token does.
    #[cold]
    pub fn reject(&self, expected: impl Display) -> Error {
        let message = |found: &str| self.buffer.place().message(&expected, found);
        match self.buffer.token() {
            [] if self.buffer.unread().is_empty() => Error::Ended(message("the end of the input")),
            [] => Error::Invalid(message("an empty line")),
            token => Error::Invalid(message(&Error::quote(token))),
        }
    }
}

impl fmt::Debug for Scanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Scanner");
        fields.field("last_token_at", &format_args!("{}", self.buffer.place()));
        fields.field("cpu", &self.cpu()).finish_non_exhaustive()
    }
}

/// Runs `solve` from standard input to standard output, as a judge expects.
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut Scanner::new(io::stdin().lock()), &mut output);
    // An I/O error in `solved` may come from any file. If the flush fails too, the output is at fault.
    let error = match (solved, output.flush()) {
        (Ok(()), Ok(())) => return ExitCode::SUCCESS,
        (Ok(()) | Err(Error::Write(_)), Err(cause)) => {
            io::Error::new(cause.kind(), format!("cannot write the output: {cause}")).into()
        }
        (Err(error), _) => error,
    };
    error.report("<stdin>")
}
