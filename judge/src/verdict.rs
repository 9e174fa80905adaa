//! Judging one run.

use crate::cases::Case;
use crate::process::{Job, Limits, MEBIBYTE, MOST_OUTPUT, Measure, Report};
use crate::solution::Solution;
use crate::workspace;
use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};
use nix::sys::signal::Signal;
use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// How much of a failing program's standard error is shown.
const LAST_LINES: usize = 6;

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
    /// The cause, unless it was accepted. It may span lines.
    pub detail: String,
    pub printed: String,
    pub report: Report,
}

pub fn judge(
    solution: &Solution,
    case: &Case,
    limits: Limits,
    measure: Measure,
) -> Result<Outcome> {
    let job = Job {
        command: solution.command.clone(),
        folder: solution.folder.clone(),
        input: case.input.clone(),
        output: solution.scratch.join("output"),
        errors: solution.scratch.join("errors"),
        limits,
        measure,
    };
    let report = job.run()?;
    let is_flood = report.output_bytes > MOST_OUTPUT;
    let text =
        |path| workspace::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let printed = if is_flood { String::new() } else { text(&job.output)? };
    let status = ExitStatus::from_raw(report.status);
    let (verdict, detail) = if is_flood {
        (Verdict::OutputLimit, format!("over {} MB of output", MOST_OUTPUT / MEBIBYTE))
    } else if report.peak_bytes > limits.bytes {
        (Verdict::MemoryLimit, format!("over {} MB", limits.bytes / MEBIBYTE))
    } else if report.time > limits.time {
        (Verdict::TimeLimit, format!("over {} s", limits.time.as_secs_f64()))
    } else if !status.success() {
        (Verdict::RuntimeError, crash(status, &text(&job.errors)?))
    } else if let Some(difference) = first_difference(&case.expected, &printed) {
        (Verdict::WrongAnswer, difference)
    } else {
        (Verdict::Accepted, String::new())
    };
    Ok(Outcome { verdict, detail, printed, report })
}

fn crash(status: ExitStatus, errors: &str) -> String {
    let cause = match (status.code(), status.signal().map(Signal::try_from)) {
        (Some(code), _) => format!("exit code {code}"),
        (_, Some(Ok(signal))) => format!("killed by {signal}"),
        _ => status.to_string(),
    };
    errors
        .trim_end()
        .lines()
        .tail(LAST_LINES)
        .fold(cause, |text, line| text + "\n" + &printable(line))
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

/// A line of someone's output, shortened, and unable to drive the terminal.
pub fn printable(line: &str) -> String {
    const MOST: usize = 160;
    let shown = line
        .chars()
        .take(MOST)
        .map(|c| if "\"'\\".contains(c) { c.to_string() } else { c.escape_debug().to_string() });
    shown.chain(line.chars().nth(MOST).map(|_| "...".to_owned())).collect()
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
