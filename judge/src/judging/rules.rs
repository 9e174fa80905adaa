//! Running a solution on one case, and comparing what it prints with the answer.

use super::checker::{self, Opinion};
use super::comparison::Comparison;
use super::excerpt::{describe, excerpt};
use super::tokens::Place;
use super::verdict::{Judged, Verdict};
use crate::languages::helper::{Helper, Role};
use crate::languages::table::readable;
use crate::problems::cases::CleanCase;
use crate::problems::{Convention, Settings};
use crate::run::{Ending, Executable, Limits, Measure};
use crate::show::text::{last_lines, printable};
use anyhow::Result;

const ERROR_LINES: usize = 8;
/// In bytes. No known mistake prints more on a small case.
const SHORT_OUTPUT: usize = 4096;
const NO_FILES: &str = "We give the input on standard input, and read only standard output.";

/// A problem's rules for telling a right output from a wrong one.
pub struct Rules {
    /// If there is one, it decides alone.
    checker: Option<(Helper, Convention)>,
    comparison: Comparison,
}

impl Rules {
    /// Builds the checker, if there is one.
    pub fn of(settings: &Settings) -> Result<Rules> {
        let checker = settings.checker.as_ref();
        let program = Helper::build_if_named(Role::Checker, checker.map(|it| &it.file))?;
        let checker = program.zip(checker.map(|it| it.convention.clone()));
        Ok(Rules { checker, comparison: Comparison::of(settings) })
    }

    /// What decides the verdict, in a few words.
    pub fn in_words(&self) -> String {
        match &self.checker {
            Some((checker, _)) => format!("judged by {}", checker.title),
            None => self.comparison.in_words(),
        }
    }

    pub fn judge(
        &self,
        program: &Executable,
        case: &CleanCase,
        limits: Limits,
        measure: Measure,
    ) -> Result<Judged> {
        let limits = limits.with_room_for(&case.answer);
        let mut outcome = program.run(&case.input, limits, measure)?;
        // Only a run that has measured its memory exactly proves that it needs too much.
        if outcome.ending == Ending::MemoryLimit && measure != Measure::Memory {
            outcome = program.run(&case.input, limits, Measure::Memory)?;
        }
        if let (Ending::MemoryLimit, Some(command)) = (outcome.ending, &program.frugal_command) {
            let frugal = Executable { command: command.clone(), ..program.clone() };
            let second = frugal.run(&case.input, limits, Measure::Memory)?;
            // If the second run is too slow, the program did need more memory.
            if second.ending != Ending::TimeLimit {
                outcome = second;
            }
        }
        let output = &outcome.printed;
        let mut judged = Judged {
            verdict: Verdict::for_ending(outcome.ending).unwrap_or(Verdict::Accepted),
            detail: outcome.detail,
            usage: outcome.usage,
            short_output: (output.len() <= SHORT_OUTPUT).then(|| output.clone()),
            ..Judged::default()
        };
        let mut place = Place::default();
        if judged.verdict == Verdict::Accepted {
            if let Some((checker, convention)) = &self.checker {
                if let Opinion::Wrong(reason) = checker::ask(checker, convention, case, output)? {
                    judged.verdict = Verdict::WrongAnswer;
                    judged.detail = reason;
                }
            } else if let Some(mismatch) = self.comparison.mismatch(&case.answer, output) {
                place = mismatch.place;
                judged.advice = mismatch.advice;
                judged.verdict = Verdict::WrongAnswer;
                judged.detail = describe(&case.answer, output, place);
            }
        }
        if judged.verdict != Verdict::Accepted {
            if let Some(file) = outcome.left_file.filter(|_| output.trim_ascii().is_empty()) {
                let file = printable(file.as_encoded_bytes());
                judged.advice =
                    Some(format!("It printed nothing, but wrote the file {file}. {NO_FILES}"));
            }
            judged.expected = excerpt(&case.answer, place.in_answer);
            judged.printed = excerpt(output, place.in_output);
            judged.errors = last_lines(readable(program, &outcome.errors), ERROR_LINES);
        }
        Ok(judged)
    }
}
