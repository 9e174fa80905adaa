//! A trial of one program on one problem. It never changes.

use super::comparison::Mismatch;
use super::excerpt::excerpt;
use super::rules::Rules;
use super::verdict::{Hint, Judged, Verdict};
use crate::languages::{Language, table::readable};
use crate::problems::{CleanCase, Loaded};
use crate::run::{Ending, Executable, Limits, Measure, Outcome};
use crate::show::last_lines;
use anyhow::{Context, Result};

const ERROR_LINES: usize = 8;
/// For a user who reads the traces of one case.
const ALL_ERROR_LINES: usize = 10_000;
/// In bytes. No known mistake prints more on a small case.
const SHORT_OUTPUT: usize = 4096;

pub struct Trial {
    pub loaded: Loaded,
    pub rules: Rules,
    pub program: Executable,
    /// It is unknown for a command.
    pub language: Option<&'static Language>,
    /// The problem's limits for the program's language.
    pub limits: Limits,
    /// Whether standard error is kept whole, that of a pass too.
    pub keeps_all_errors: bool,
}

impl Trial {
    pub fn judge(&self, case: &CleanCase, limits: Limits, measure: Measure) -> Result<Judged> {
        let outcome = self.run(&case.input, limits.with_room_for(&case.answer), measure);
        let judged = outcome.and_then(|outcome| self.verdict(case, outcome));
        judged.with_context(|| format!("on {}", case.title))
    }

    /// Makes a case of a new, clean `input`.
    pub fn with_answer(&self, title: String, input: Vec<u8>) -> Result<CleanCase> {
        let answer = self.loaded.oracle()?.answer(&input).with_context(|| format!("on {title}"))?;
        Ok(CleanCase::new(title, input, answer))
    }

    fn run(&self, input: &[u8], limits: Limits, measure: Measure) -> Result<Outcome> {
        let mut outcome = self.program.run(input, limits, measure)?;
        // Only a run that has measured its memory exactly proves that it needs too much.
        if outcome.ending == Ending::MemoryLimit && measure != Measure::Memory {
            outcome = self.program.run(input, limits, Measure::Memory)?;
        }
        let is_too_large = outcome.ending == Ending::MemoryLimit;
        if let Some(command) = self.program.frugal_command.clone().filter(|_| is_too_large) {
            let frugal = Executable { command, ..self.program.clone() };
            let second = frugal.run(input, limits, Measure::Memory)?;
            // If the second run is too slow, the program did need more memory.
            if second.ending != Ending::TimeLimit {
                outcome = second;
            }
        }
        Ok(outcome)
    }

    fn verdict(&self, case: &CleanCase, outcome: Outcome) -> Result<Judged> {
        let Outcome { ending, detail, printed, errors, wrote_instead, usage } = outcome;
        let short_output = (printed.len() <= SHORT_OUTPUT).then(|| printed.clone());
        let (verdict, mismatch) = match Verdict::for_ending(ending) {
            Some(verdict) => (verdict, Mismatch { detail, ..Mismatch::default() }),
            None => match self.rules.mismatch(case, &printed)? {
                Some(mismatch) => (Verdict::WrongAnswer, mismatch),
                None => {
                    let errors =
                        if self.keeps_all_errors { self.shown(&errors) } else { String::new() };
                    return Ok(Judged { usage, errors, ..Judged::default() });
                }
            },
        };
        Ok(Judged {
            verdict,
            detail: mismatch.detail,
            usage,
            hint: wrote_instead.map(Hint::WroteFile).or(mismatch.hint),
            short_output,
            right_bytes: mismatch.place.in_answer,
            expected: excerpt(&case.answer, mismatch.place.in_answer),
            printed: excerpt(&printed, mismatch.place.in_output),
            errors: self.shown(&errors),
        })
    }

    fn shown(&self, errors: &str) -> String {
        if self.keeps_all_errors {
            last_lines(self.program.source_map.translate(errors), ALL_ERROR_LINES)
        } else {
            last_lines(readable(&self.program, self.language, errors), ERROR_LINES)
        }
    }
}
