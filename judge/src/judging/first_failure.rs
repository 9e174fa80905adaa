//! Trying a program on a problem's saved cases, for a test or for `bundle`.

use super::prepare::load;
use super::trial::Trial;
use super::verdict::{Judged, Verdict};
use crate::files;
use crate::problems::{CleanCase, Problem, Scope, Selection, Settings};
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use anyhow::{Error, Result, ensure};
use std::time::Duration;

impl Problem {
    /// The first saved case that `program` fails, in words. This checks answers and not speed.
    /// If no case fails but some test cannot be judged, that is an error.
    pub fn first_failure(&self, program: Executable, scope: Scope) -> Result<Option<String>> {
        let selection = Selection { scope, ..Selection::default() };
        let (loaded, rules) = load(self, &Settings::default(), Some(&selection))?;
        let time = Duration::from_secs(60);
        let limits = Limits { time, bytes: 2048 * MEBIBYTE, ..loaded.settings.limits(None) };
        let trial = Trial { loaded, rules, program, language: None, limits };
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
                return Ok(Some(format!("{verdict} on {input}: {detail}{note}\n{errors}")));
            }
        }
        let gaps = trial.loaded.gaps_in_words();
        ensure!(gaps.is_empty(), "Incomplete: in {},\n{gaps}", self.folder.display());
        first_error.map_or(Ok(None), Err)
    }
}
