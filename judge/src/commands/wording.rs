//! The sentences for what the diagnosis has found.

use crate::diagnosis::failure::Note;
use crate::diagnosis::findings::Findings;
use crate::judging::Hint;
use crate::languages::sanitizer::Finding;
use crate::problems::Doubt;
use crate::show::{say, warn};
use kit::explain::{Painted, YELLOW};
use std::io;

const MOST_WARNINGS: usize = 3;

pub fn of_note(note: &Note) -> String {
    match note {
        Note::Cause(Finding { place, kind }) => {
            format!("{} {place}: {kind}", Painted(YELLOW, "Cause:"))
        }
        Note::LikelyMistake { name, title } => {
            format!("{} {title} ({name})", Painted(YELLOW, "Likely mistake:"))
        }
        Note::NamedAfterMistake(name) => {
            format!("{name} is only the name of the case, not of your mistake.")
        }
        Note::SampleFails(name) if name == "sample" => "The sample fails too.".into(),
        Note::SampleFails(name) => format!("The sample ({name}) fails too."),
        Note::EarlierRun(run) => format!("Run {} failed first, with a longer input.", run + 1),
        Note::Doubt(doubt) => of_doubt(doubt),
        Note::MayHaveSeveralAnswers => {
            "If the statement allows several answers, name a checker with --checker.".into()
        }
        Note::MayHaveBuffered => {
            "It was stopped, so text that it had printed may still have been in its buffer.".into()
        }
        Note::AdviceIfSlow(advice) => advice.to_string(),
    }
}

/// What is unknown, and how to tell us.
pub fn of_doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherSettings(file) => {
            format!("We cannot read the rules in {file}. Write them in a problem.toml.")
        }
        Doubt::UnusedChecker(file) => format!(
            "{file} may accept this output. \
                Name it with --checker, or write the rules in a problem.toml."
        ),
        Doubt::UnknownTolerance => "We only assumed that numbers must be exact. If they must, \
            write a problem.toml, which may be empty."
            .into(),
        Doubt::UnknownOutputFile => "We only assumed that the answer must be printed. If it must, \
            write a problem.toml, which may be empty."
            .into(),
        Doubt::UnknownInputFile(file) => format!(
            "It crashed because there is no file {file}. We only assumed that the input comes on \
            standard input. If it does, write a problem.toml, which may be empty."
        ),
        Doubt::UntestedChecker(rejection) => format!(
            "But {rejection}, and has accepted nothing. So its verdict proves nothing. \
            We run it with INPUT OUTPUT ANSWER, and take exit code 0 for a right output."
        ),
        Doubt::AssumedTime => {
            "We only assumed this limit. Give the statement's with --time-limit SECONDS.".into()
        }
        Doubt::AssumedMemory => {
            "We only assumed the memory limit, which is also the size of the stack. \
            Give the statement's with --memory-limit MB."
                .into()
        }
        Doubt::SavedAnswer(oracle) => format!(
            "But {} disagrees with this saved answer too. \
            Correct the answer or the oracle, or name a checker.",
            oracle.prepare().unwrap_or("the oracle")
        ),
    }
}

pub fn of_hint(hint: &Hint) -> String {
    let (difference, flags) = match hint {
        Hint::Spacing => ("the spacing", "--spacing any"),
        Hint::LetterCase => ("the case of letters", "--letter-case any"),
        Hint::SpacingAndLetterCase => {
            ("the spacing and the case of letters", "--spacing any --letter-case any")
        }
        Hint::Rounding => ("rounding", "a tolerance, such as --tolerance 1e-6"),
        Hint::SignOfZero => ("the sign of a zero", "a tolerance, such as --tolerance 1e-6"),
        Hint::WroteFile(file) => {
            return format!(
                "It printed nothing, but wrote the file {file}. \
                We give the input on standard input, and read only standard output."
            );
        }
    };
    format!("The only difference is {difference}. If the statement allows that, add {flags}.")
}

pub fn print_warnings(findings: &Findings) -> io::Result<()> {
    for (Finding { place, kind }, title) in findings.warnings().into_iter().take(MOST_WARNINGS) {
        warn(format!("{place}: {kind} (on {title})"))?;
    }
    if findings.is_out_of_time() {
        say("The sanitizer ran out of time and was dropped, so some faults may go unseen.")?;
    }
    Ok(())
}
