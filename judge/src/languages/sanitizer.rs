//! A second, checked build of a solution, which names the line of a hidden fault.
//! In every language we call that build its sanitizer.

use crate::run::{Ending, Executable, Limits, Measure};
use crate::show::SourceMap;
use anyhow::Result;
use std::time::Duration;

pub const LIMITS: Limits = Limits::generous(10);

/// How a language's checked build is made, run and read.
pub struct Checks {
    /// More flags for the compiler, with spaces between them.
    pub flags: &'static str,
    /// The environment variables with which it runs.
    pub variables: &'static [(&'static str, &'static str)],
    /// Reads what it has printed on standard error.
    pub finding_in: fn(&str, &SourceMap) -> Option<Finding>,
    /// What we say if it does not compile.
    pub note_if_missing: &'static str,
}

pub struct Sanitizer {
    /// It was built with the flags of `checks`.
    pub program: Executable,
    pub checks: &'static Checks,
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
    pub fn check(&self, input: &[u8], time: Duration) -> Result<Check> {
        let mut program = self.program.clone();
        for (name, value) in self.checks.variables {
            program.environment.push((name.into(), Some(value.into())));
        }
        let outcome = program.run(input, Limits { time, ..LIMITS }, Measure::Neither)?;
        Ok(match (self.checks.finding_in)(&outcome.errors, &program.source_map) {
            Some(finding) => Check::Found(finding),
            None if outcome.ending == Ending::Normal => Check::Clean,
            None => Check::Unfinished,
        })
    }
}
