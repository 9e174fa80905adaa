//! Judging one run.

use crate::files;
use crate::judging::compare::Comparison;
use crate::problems::cases::Case;
use crate::run::{self, Executable, Job, Limits, MEBIBYTE, Measure, Report};
use anyhow::Result;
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

impl Verdict {
    /// Whether the run ended by itself. Only such a run is worth repeating under the sanitizer.
    pub fn is_within_limits(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError)
    }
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

#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The cause in one line, unless it was accepted.
    pub detail: String,
    pub printed: String,
    pub errors: String,
    pub report: Report,
}

/// Runs `program` on a case, and compares what it prints with the answer.
pub fn judge(
    program: &Executable,
    case: &Case,
    comparison: &Comparison,
    limits: Limits,
    measure: Measure,
) -> Result<Outcome> {
    // A right output may be longer than the answer, by more decimals or more spaces.
    let limits = Limits { output: limits.output + 4 * case.expected.len() as u64, ..limits };
    let mut outcome = run(program, Some(&case.input), limits, measure)?;
    if outcome.verdict == Verdict::Accepted
        && let Some(fault) = comparison.fault(case, &outcome.printed)?
    {
        (outcome.verdict, outcome.detail) = (Verdict::WrongAnswer, fault);
    }
    Ok(outcome)
}

/// Runs `program`, and accepts whatever it prints.
pub fn run(
    program: &Executable,
    input: Option<&Path>,
    limits: Limits,
    measure: Measure,
) -> Result<Outcome> {
    let folder = files::brief_folder()?;
    let job = Job {
        program: program.clone(),
        input: match input {
            Some(file) => path::absolute(file)?,
            None => if cfg!(windows) { "NUL" } else { "/dev/null" }.into(),
        },
        output: folder.path().join("output"),
        errors: folder.path().join("errors"),
        limits,
        measure,
    };
    let report = run::run(&job)?;
    // With a full disk a program cannot write its output, and would get the blame.
    files::ensure_room(folder.path(), 8 * 1024)?;
    let (printed, mut errors) = (text_of(&job.output, limits)?, text_of(&job.errors, limits)?);
    // A stack trace names the file by a temporary path, which means nothing to the user.
    if program.folder.is_absolute() {
        errors =
            errors.replace(&format!("{}{}", program.folder.display(), path::MAIN_SEPARATOR), "");
    }
    let seconds = limits.time.as_secs_f64();
    let (verdict, detail) = if job.has_flooded() {
        (Verdict::OutputLimit, format!("over {} MB of output", limits.output / MEBIBYTE))
    } else if report.peak_bytes > Some(limits.bytes) {
        (Verdict::MemoryLimit, format!("over {} MB", limits.bytes / MEBIBYTE))
    } else if report.time > limits.time {
        (Verdict::TimeLimit, format!("over {seconds} s"))
    } else if report.idle_time > limits.time {
        (Verdict::TimeLimit, format!("asleep or blocked for over {seconds} s"))
    } else if let Some(crash) = &report.crash {
        (Verdict::RuntimeError, crash.clone())
    } else {
        (Verdict::Accepted, String::new())
    };
    Ok(Outcome { verdict, detail, printed, errors, report })
}

fn text_of(file: &Path, limits: Limits) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(limits.output).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
