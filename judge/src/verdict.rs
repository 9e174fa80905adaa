//! Judging one run.

use crate::cases::Case;
use crate::files;
use crate::run::{self, Executable, Job, Limits, MEBIBYTE, MOST_OUTPUT, Measure, Report};
use crate::text::printable;
use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        })
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The cause in one line, unless it was accepted.
    pub detail: String,
    pub printed: String,
    pub errors: String,
    pub report: Report,
}

pub fn judge(
    program: &Executable,
    case: &Case,
    limits: Limits,
    measure: Measure,
) -> Result<Outcome> {
    let folder = files::brief_folder()?;
    let job = Job {
        program: program.clone(),
        input: path::absolute(&case.input)?,
        output: folder.path().join("output"),
        errors: folder.path().join("errors"),
        limits,
        measure,
    };
    let report = run::run(&job)?;
    let (printed, errors) = (text_of(&job.output)?, text_of(&job.errors)?);
    let seconds = limits.time.as_secs_f64();
    let (verdict, detail) = if job.has_flooded() {
        (Verdict::OutputLimit, format!("over {} MB of output", MOST_OUTPUT / MEBIBYTE))
    } else if report.peak_bytes > Some(limits.bytes) {
        (Verdict::MemoryLimit, format!("over {} MB", limits.bytes / MEBIBYTE))
    } else if report.time > limits.time {
        (Verdict::TimeLimit, format!("over {seconds} s"))
    } else if report.idle_time > limits.time {
        (Verdict::TimeLimit, format!("asleep or blocked for over {seconds} s"))
    } else if let Some(crash) = &report.crash {
        (Verdict::RuntimeError, crash.clone())
    } else if let Some(difference) = first_difference(&case.expected, &printed) {
        (Verdict::WrongAnswer, difference)
    } else {
        (Verdict::Accepted, String::new())
    };
    Ok(Outcome { verdict, detail, printed, errors, report })
}

fn text_of(file: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Compares by tokens, and shows the lines that hold the first that differ.
fn first_difference(expected: &str, printed: &str) -> Option<String> {
    fn tokens(text: &str) -> impl Iterator<Item = (&str, usize, &str)> {
        text.lines().zip(1..).flat_map(|(line, number)| {
            line.split_ascii_whitespace().map(move |token| (token, number, line))
        })
    }
    let quoted = |line: &str| format!("\"{}\"", printable(line.trim_ascii()));
    tokens(expected).zip_longest(tokens(printed)).find_map(|pair| match pair {
        EitherOrBoth::Both((want, ..), (got, ..)) if want == got => None,
        EitherOrBoth::Both((_, _, want), (_, number, got)) => {
            Some(format!("line {number}: expected {}, got {}", quoted(want), quoted(got)))
        }
        EitherOrBoth::Left((_, number, want)) => {
            Some(format!("line {number}: expected {}, got nothing", quoted(want)))
        }
        EitherOrBoth::Right((_, number, got)) => {
            Some(format!("line {number}: expected no more, got {}", quoted(got)))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn compares_tokens_and_names_the_line() {
        assert_eq!(first_difference("1\n2\n", " 1 2\r\n\n"), None);
        for (printed, message) in [
            ("1\n3\n", r#"line 2: expected "2", got "3""#),
            ("12", r#"line 1: expected "1", got "12""#),
            ("1\n", r#"line 2: expected "2", got nothing"#),
            ("1\n2\n\x1b[0m", r#"line 3: expected no more, got "\u{1b}[0m""#),
        ] {
            assert_eq!(first_difference("1\n2\n", printed).unwrap(), message);
        }
    }
}
