//! A failure, with all that its report shows.

use super::findings::Findings;
use crate::judging::{Judged, Trial, Verdict};
use crate::languages::sanitizer::Finding;
use crate::problems::{CleanCase, Doubt};
use crate::show::progress;
use anyhow::Result;
use common_io::Scanner;
use kit::generators::{Kit, answer};

/// The lines that a report has for an input, unless there are lines to spare.
pub const INPUT_LINES: usize = 12;

/// An input on which the solution has failed.
pub struct FailedRun {
    pub case: CleanCase,
    pub judged: Judged,
    pub notes: Vec<Note>,
}

/// Something else that is known of a failure.
#[derive(Clone)]
pub enum Note {
    Cause(Finding),
    /// The outputs are those of this known mistake.
    LikelyMistake {
        name: String,
        title: String,
    },
    /// The case has the name of a known mistake, but the outputs are not those of that mistake.
    NamedAfterMistake(String),
    /// A sample of this name fails too.
    SampleFails(String),
    /// This run of `stress`, from 0, failed first, but with a longer input.
    EarlierRun(usize),
    Doubt(Doubt),
    /// We have only assumed that the answer is the one right output.
    MayHaveSeveralAnswers,
    /// We have stopped the program, and have seen no output.
    MayHaveBuffered,
    /// What the language advises after a time-out.
    AdviceIfSlow(&'static str),
}

pub struct Failure {
    pub run: FailedRun,
    /// How large the input is, in a few words.
    pub sizes: String,
    /// How the first answer that the solution missed comes about. It is empty if we cannot say.
    pub why: String,
}

impl Failure {
    /// Completes the notes. This runs the checked build once more.
    pub fn of(mut run: FailedRun, trial: &Trial, findings: &Findings) -> Result<Failure> {
        let _bar = progress::waiting("Looking for the cause");
        let FailedRun { case, judged, notes } = &mut run;
        if let Some(finding) = findings.cause(case, judged)? {
            notes.insert(0, Note::Cause(finding));
        }
        let names_checker =
            notes.iter().any(|note| matches!(note, Note::Doubt(Doubt::UnusedChecker(_))));
        if judged.verdict == Verdict::WrongAnswer
            && trial.loaded.assumes_one_answer
            && !names_checker
        {
            notes.push(Note::MayHaveSeveralAnswers);
        }
        if !judged.verdict.is_within_limits() && judged.printed.is_empty() {
            notes.push(Note::MayHaveBuffered);
        }
        if judged.verdict == Verdict::TimeLimit {
            notes.extend(trial.language.and_then(|it| it.advice_if_slow).map(Note::AdviceIfSlow));
        }

        let problem = &trial.loaded.problem;
        // Only a wrong answer is helped by the reasons for the right one.
        let kit = problem.kit.filter(|_| judged.verdict == Verdict::WrongAnswer);
        let why = kit.and_then(|kit| explanation(kit, case, judged)).unwrap_or_default();
        Ok(Failure { sizes: problem.sizes_of(&case.input), why, run })
    }
}

/// In a problem with a kit, each answer is one token.
fn explanation(kit: &Kit, case: &CleanCase, judged: &Judged) -> Option<String> {
    let ends_token = |pair: &&[u8]| !pair[0].is_ascii_whitespace() && pair[1].is_ascii_whitespace();
    let right_answers = case.answer[..judged.right_bytes].windows(2).filter(ends_token).count();
    let input = Scanner::new(&case.input[..]);
    answer(|input, output| (kit.explain_answer)(input, right_answers, output), input).ok()
}
