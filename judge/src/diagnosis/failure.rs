//! A failure, with all that its report shows.

use super::findings::Findings;
use crate::judging::{Judged, Trial, Verdict};
use crate::languages::sanitizer::Finding;
use crate::problems::CleanCase;
use crate::show::progress;
use anyhow::Result;
use kit::explain::{Format, Painted, YELLOW};

/// The lines that a report has for an input, unless there are lines to spare.
pub const INPUT_LINES: usize = 12;

/// An input on which the solution has failed.
pub struct FailedRun {
    pub case: CleanCase,
    pub judged: Judged,
    /// What else is known, one line each.
    pub notes: Vec<String>,
}

pub struct Failure {
    pub run: FailedRun,
    /// How large the input is, in a few words.
    pub sizes: String,
    /// How the right answer comes about. It is empty if we cannot say.
    pub why: String,
}

impl Failure {
    /// Adds the cause and the advice to the notes. This runs the checked build once more.
    pub fn of(mut run: FailedRun, trial: &Trial, findings: &Findings) -> Result<Failure> {
        let _bar = progress::waiting("Looking for the cause");
        let FailedRun { case, judged, notes } = &mut run;
        if let Some(Finding { place, kind }) = findings.cause(case, judged)? {
            notes.insert(0, format!("{} {place}: {kind}", Painted(YELLOW, "Cause:")));
        }
        notes.extend(judged.advice.clone());
        if judged.verdict == Verdict::TimeLimit {
            notes.extend(trial.language.and_then(|it| it.advice_if_slow).map(String::from));
        }

        let problem = &trial.loaded.problem;
        // Only a wrong answer is helped by the reasons for the right one.
        let kit = problem.kit.filter(|_| judged.verdict == Verdict::WrongAnswer);
        let why = kit.and_then(|kit| kit.explanation(&case.input, Format::Text).ok());
        let why = anstream::adapter::strip_str(&why.unwrap_or_default()).to_string();
        let why = of_first_wrong_answer(why, &case.answer[..judged.right_bytes]);
        Ok(Failure { sizes: problem.sizes_of(&case.input), why, run })
    }
}

/// An `explanation` has one paragraph as its heading, and then one for each answer.
/// Each answer is one token. `right` is the part of the answers that the solution got right.
fn of_first_wrong_answer(explanation: String, right: &[u8]) -> String {
    let ends_token = |pair: &&[u8]| !pair[0].is_ascii_whitespace() && pair[1].is_ascii_whitespace();
    let right_answers = right.windows(2).filter(ends_token).count();
    let mut paragraphs = explanation.split("\n\n");
    match (paragraphs.next(), paragraphs.nth(right_answers)) {
        (Some(heading), Some(paragraph)) => format!("{heading}\n\n{paragraph}"),
        _ => explanation,
    }
}
