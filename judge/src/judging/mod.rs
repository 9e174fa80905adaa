//! The verdict on one case: run the solution on a clean input, and compare its output.

mod checker;
mod comparison;
mod excerpt;
mod numbers;
mod rules;
mod tokens;
mod verdict;

pub use rules::Rules;
pub use verdict::{Judged, Verdict};

use crate::files;
use crate::problems::Problem;
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use anyhow::{Context, Result, ensure};
use std::time::Duration;

impl Problem {
    /// The first saved case that `program` fails, in words. This checks answers and not speed.
    /// If no case fails but some test cannot be judged, that is an error.
    /// `is_ours` is as for [`saved_cases`](Self::saved_cases).
    pub fn first_failure(&self, program: &Executable, is_ours: bool) -> Result<Option<String>> {
        let settings = self.settings()?;
        let rules = Rules::of(&settings)?;
        let time = Duration::from_secs(60);
        let limits = Limits { time, bytes: 2048 * MEBIBYTE, ..settings.limits(None) };
        let mut saved = self.saved_cases(None, is_ours)?;
        saved.fill_in_answers(self, &settings)?;
        saved.ensure_cases(&self.folder)?;
        for case in &saved.cases {
            let judged = rules.judge(program, &case.read()?, limits, Measure::Memory);
            let Judged { verdict, detail, errors, .. } =
                judged.with_context(|| format!("on case {}", case.name))?;
            if verdict != Verdict::Accepted {
                // A temporary file would mean nothing to the user.
                let input = match files::is_temporary(&case.input) {
                    true => format!("case {}", case.name),
                    false => case.input.display().to_string(),
                };
                let note = case.note_if_empty();
                return Ok(Some(format!("{verdict} on {input}: {detail}{note}\n{errors}")));
            }
        }
        let folder = self.folder.display();
        ensure!(saved.gaps.is_empty(), "Incomplete: in {folder},\n{}", saved.gaps_in_words());
        Ok(None)
    }
}
