//! The verdict on one case, and what is kept of its run.

use crate::run::{Ending, Usage};
use std::fmt;

/// docs/judge-reference.md explains each.
#[allow(missing_docs)]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    /// The verdict that a run gets for its `ending`. After a normal one, the output decides.
    pub fn for_ending(ending: Ending) -> Option<Verdict> {
        match ending {
            Ending::Normal => None,
            Ending::Crash => Some(Verdict::RuntimeError),
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
        }
    }

    /// Whether the run ended by itself.
    pub fn is_within_limits(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        })
    }
}

/// A sign that a run has failed only by some rule that other problems do not have.
#[derive(Clone, PartialEq)]
pub enum Hint {
    // The output differs from the answer only in this.
    Spacing,
    LetterCase,
    SpacingAndLetterCase,
    Rounding,
    SignOfZero,
    /// The program printed nothing, but wrote this file.
    WroteFile(String),
}

/// What is kept of one run. It is small, however much was printed.
#[derive(Clone, Default)]
pub struct Judged {
    pub verdict: Verdict,
    /// The cause in one line, unless it was accepted.
    pub detail: String,
    pub usage: Usage,
    pub hint: Option<Hint>,
    /// All of a failure's output, if it is short.
    pub short_output: Option<Vec<u8>>,
    /// How many bytes of the answer come before the first difference.
    pub right_bytes: usize,
    /// Excerpts of a failure, ready to be shown.
    pub expected: String,
    pub printed: String,
    pub errors: String,
}
