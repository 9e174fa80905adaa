//! Trying a program on a problem's saved cases, for a test or for `bundle`.

use super::prepare::load;
use super::slow_pass::SlowPass;
use super::trial::Trial;
use super::verdict::{Judged, Verdict};
use crate::files;
use crate::problems::{CleanCase, Problem, Scope, Selection, Settings};
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use anyhow::{Error, Result, ensure};
use std::time::Duration;

/// What a program has shown on a problem's saved cases.
pub enum Tried {
    /// It has failed no case. It may come with a warning, in words, that it was slow on one.
    Passed(Option<String>),
    /// The first case that it fails, in words.
    Failed(String),
}

impl Problem {
    /// Runs `program` up to its first failure. Only a wrong answer or a crash fails it, and not its speed.
    /// If no case fails but some test cannot be judged, that is an error.
    pub fn try_on_cases(&self, program: Executable, scope: Scope) -> Result<Tried> {
        let selection = Selection { scope, ..Selection::default() };
        let (loaded, rules) = load(self, &Settings::default(), Some(&selection))?;
        let time = Duration::from_secs(60);
        let limits = Limits { time, bytes: 2048 * MEBIBYTE, ..loaded.settings.limits(None) };
        let trial =
            Trial { loaded, rules, program, language: None, limits, keeps_all_errors: false };
        let mut slowest: Option<SlowPass> = None;
        let mut first_error: Option<Error> = None;
        for case in &trial.loaded.cases {
            let run = |clean: CleanCase| Ok((trial.judge(&clean, limits, Measure::Memory)?, clean));
            let (judged, clean) = match case.read().and_then(run) {
                Ok(result) => result,
                // A case that cannot be tried must not hide a later one that fails.
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            if judged.verdict != Verdict::Accepted {
                let Judged { verdict, detail, errors, .. } = judged;
                // A temporary file would mean nothing to the user.
                let saved = Some(&case.input).filter(|input| !files::is_temporary(input));
                let input = saved.map_or(clean.title, |input| input.display().to_string());
                let note = case.note_if_empty();
                return Ok(Tried::Failed(format!(
                    "{verdict} on {input}: {detail}{note}\n{errors}"
                )));
            }
            slowest = slowest.max(trial.slow_pass(&clean.title, &judged));
        }
        let gaps = trial.loaded.gaps_in_words();
        ensure!(gaps.is_empty(), "Incomplete: in {},\n{gaps}", self.folder.display());
        first_error.map_or(Ok(Tried::Passed(slowest.map(|slow| slow.to_string()))), Err)
    }
}
