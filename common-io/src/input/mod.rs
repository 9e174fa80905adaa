//! What a solution calls: the scanner, with one file for each kind of read.

mod error_places;
mod floats;
mod lines;
mod lists;
mod numbers;
pub mod place;
mod ranges;
pub mod spaces;
pub mod typed;
mod words;

use crate::convert::buffer::Buffer;
use crate::{Cpu, Error};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::Read;

/// Reads tokens through one reused buffer. It waits for no more input than the token
/// that was asked for and the space after it, so a person can type the input.
pub struct Scanner<'a> {
    pub(crate) buffer: Buffer<'a>,
    text_lines: LineProgress,
    /// For `words`: a position in the input, and a copy of some text from there on.
    checked_text: (u64, String),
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
        let buffer = Buffer::new(Box::new(source), cpu);
        Scanner { buffer, text_lines: Default::default(), checked_text: Default::default() }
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
