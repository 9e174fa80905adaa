//! The verdict on one case: run the solution on a clean input, and compare its output.

mod checker;
mod comparison;
mod excerpt;
mod numbers;
mod tokens;
mod verdict;

pub use tokens::same_tokens;
pub use verdict::{Judged, Rules};

use crate::problems::cases::Case;
use crate::problems::{Problem, Settings};
use crate::run::{Executable, Limits, MEBIBYTE, Verdict};
use anyhow::{Context, Result};
use std::time::Duration;

/// The first saved case that a program fails.
pub struct FailedCase {
    pub case: Case,
    pub judged: Judged,
}

/// Checks answers and not speed, on the saved cases whose input `is_wanted`.
pub fn first_failure(
    problem: &Problem,
    program: &Executable,
    is_wanted: impl Fn(&[u8]) -> bool,
) -> Result<Option<FailedCase>> {
    let rules = Rules::of(&Settings::read(&problem.folder)?)?;
    let limits = Limits::new(Duration::from_secs(60), 2048 * MEBIBYTE);
    for case in problem.saved_cases(None)?.cases {
        let clean = case.read()?;
        if is_wanted(&clean.input) {
            let judged = rules.judge(program, &clean, limits);
            let judged = judged.with_context(|| format!("on case {}", case.name))?;
            if judged.verdict != Verdict::Accepted {
                return Ok(Some(FailedCase { case, judged }));
            }
        }
    }
    Ok(None)
}

impl FailedCase {
    pub fn in_words(&self) -> String {
        let Judged { verdict, detail, errors, .. } = &self.judged;
        let note = self.case.note_if_empty();
        format!("{verdict} on {}: {detail}{note}\n{errors}", self.case.input.display())
    }
}
