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
use anyhow::{Context, Result, ensure};
use std::mem;
use std::time::Duration;

/// The first saved case that a program fails.
pub struct FailedCase {
    pub case: Case,
    pub judged: Judged,
}

/// Checks answers and not speed, on the saved cases. If none fails but some test
/// cannot be judged, that is an error. `is_ours` is as for `Problem::saved_cases`.
pub fn first_failure(
    problem: &Problem,
    program: &Executable,
    is_ours: bool,
) -> Result<Option<FailedCase>> {
    let settings = Settings::read(&problem.folder)?;
    let rules = Rules::of(&settings)?;
    let limits =
        Limits { time: Duration::from_secs(60), bytes: 2048 * MEBIBYTE, ..settings.limits(None) };
    let mut saved = problem.saved_cases(None, is_ours)?;
    saved.ensure_cases(&problem.folder)?;
    for case in mem::take(&mut saved.cases) {
        let judged = rules.judge(program, &case.read()?, limits);
        let judged = judged.with_context(|| format!("on case {}", case.name))?;
        if judged.verdict != Verdict::Accepted {
            return Ok(Some(FailedCase { case, judged }));
        }
    }
    let folder = problem.folder.display();
    ensure!(saved.gaps.is_empty(), "Incomplete: in {folder},\n{}", saved.gaps_in_words());
    Ok(None)
}

impl FailedCase {
    pub fn in_words(&self) -> String {
        let Judged { verdict, detail, errors, .. } = &self.judged;
        let note = self.case.note_if_empty();
        format!("{verdict} on {}: {detail}{note}\n{errors}", self.case.input.display())
    }
}
