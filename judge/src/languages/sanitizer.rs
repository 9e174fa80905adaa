//! A second, checked build of a solution, which names the line of a hidden fault.
//! In every language we call that build its sanitizer.

use crate::run::{Ending, Executable, Limits, MEBIBYTE, Measure};
use anyhow::Result;
use std::time::Duration;

/// These give no verdict. They only end a run that would never end.
pub const LIMITS: Limits =
    Limits { output: 1024 * MEBIBYTE, ..Limits::new(Duration::from_secs(10), 4096 * MEBIBYTE) };

/// Reads what a checked build has printed on standard error.
type FindingReader = dyn Fn(&str) -> Option<Finding> + Send + Sync;

pub struct Sanitizer {
    program: Executable,
    finding_in: Box<FindingReader>,
}

/// A place and a kind of fault.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub place: String,
    pub kind: String,
}

/// The result of one run under the sanitizer.
pub enum Check {
    Clean,
    Found(Finding),
    /// It did not reach its end, so it shows nothing either way.
    Unfinished,
}

impl Sanitizer {
    /// `program` runs with these environment `variables`.
    pub fn new(
        mut program: Executable,
        variables: &[(&str, &str)],
        finding_in: Box<FindingReader>,
    ) -> Sanitizer {
        let changes = variables.iter().map(|(name, value)| (name.into(), Some(value.into())));
        program.environment.extend(changes);
        Sanitizer { program, finding_in }
    }

    pub fn check(&self, input: &[u8], time: Duration) -> Result<Check> {
        let outcome = self.program.run(input, Limits { time, ..LIMITS }, Measure::Neither)?;
        Ok(match (self.finding_in)(&outcome.errors) {
            Some(finding) => Check::Found(finding),
            None if outcome.ending == Ending::Normal => Check::Clean,
            None => Check::Unfinished,
        })
    }
}
