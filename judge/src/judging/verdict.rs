//! Running a solution on one case, and comparing what it prints with the answer.

use super::checker::{self, Opinion};
use super::excerpt::{describe, excerpt};
use super::tokens::{self, Place};
use crate::languages::helper::{Helper, Role};
use crate::problems::cases::CleanCase;
use crate::problems::{Settings, Spacing};
use crate::run::{self, Executable, Limits, Measure, Report, Verdict};
use crate::show::stack_trace::shortened;
use crate::show::text::last_lines;
use anyhow::Result;

const ERROR_LINES: usize = 8;
/// In bytes. No known mistake prints more on a small case.
const SHORT_OUTPUT: usize = 4096;

/// What is kept of one run. It is small, however much was printed.
#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    /// The cause in one line, unless it was accepted.
    pub detail: String,
    pub report: Report,
    /// Where an accepted output has other spacing, unless the problem says whether that matters.
    pub other_spacing: Option<String>,
    /// Whether each wrong token looks like the right number, rounded in another way.
    pub is_only_rounded: bool,
    /// All of the output, if it is short.
    pub short_output: Option<Vec<u8>>,
    /// Excerpts of a failure, ready to be shown.
    pub expected: String,
    pub printed: String,
    pub errors: String,
}

/// A problem's rules for telling a right output from a wrong one.
pub struct Rules {
    /// If there is one, it decides alone.
    checker: Option<Helper>,
    tolerance: Option<f64>,
    spacing: Option<Spacing>,
}

impl Rules {
    /// Builds the checker, if there is one.
    pub fn of(settings: &Settings) -> Result<Rules> {
        let checker = Helper::build_if_named(Role::Checker, &settings.checker)?;
        Ok(Rules { checker, tolerance: settings.tolerance, spacing: settings.spacing })
    }

    pub fn judge(&self, program: &Executable, case: &CleanCase, limits: Limits) -> Result<Judged> {
        let limits = limits.with_room_for(&case.answer);
        let outcome = run::run(program, &case.input, limits, Measure::Memory)?;
        let output = &outcome.printed;
        let mut judged = Judged {
            verdict: outcome.verdict,
            detail: outcome.detail,
            report: outcome.report,
            other_spacing: None,
            is_only_rounded: false,
            short_output: (output.len() <= SHORT_OUTPUT).then(|| output.clone()),
            expected: String::new(),
            printed: String::new(),
            errors: String::new(),
        };
        let mut place = Place::default();
        if judged.verdict == Verdict::Accepted {
            if let Some(checker) = &self.checker {
                if let Opinion::Wrong(reason) = checker::ask(checker, case, output)? {
                    (judged.verdict, judged.detail) = (Verdict::WrongAnswer, reason);
                }
            } else if let Some(wrong) = self.wrong_place(&case.answer, output, &mut judged) {
                place = wrong;
                judged.verdict = Verdict::WrongAnswer;
                judged.detail = describe(&case.answer, output, wrong);
            }
        }
        if judged.verdict != Verdict::Accepted {
            judged.expected = excerpt(&case.answer, place.in_answer);
            judged.printed = excerpt(output, place.in_output);
            judged.errors = last_lines(shortened(&outcome.errors), ERROR_LINES);
        }
        Ok(judged)
    }

    /// Where `output` is wrong, if it is. What else the comparison shows is noted in `judged`.
    fn wrong_place(&self, answer: &[u8], output: &[u8], judged: &mut Judged) -> Option<Place> {
        let is_close = |wanted: &[u8], token: &[u8]| {
            self.tolerance.is_some_and(|tolerance| tokens::is_within(tolerance, wanted, token))
        };
        let mut found = tokens::compare(answer, output, is_close);
        // An answer that was copied from a web page may end in a no-break space.
        if found.token.is_some()
            && let Ok(text) = str::from_utf8(answer)
            && text.trim_end().len() < text.trim_ascii_end().len()
        {
            found = tokens::compare(text.trim_end().as_bytes(), output, is_close);
        }
        if found.token.is_some() {
            judged.is_only_rounded = self.tolerance.is_none()
                && tokens::compare(answer, output, tokens::is_rounded).token.is_none();
            return found.token;
        }
        if self.spacing.is_none() {
            judged.other_spacing = found.spacing.map(|place| describe(answer, output, place));
        }
        found.spacing.filter(|_| self.spacing == Some(Spacing::Exact))
    }
}
