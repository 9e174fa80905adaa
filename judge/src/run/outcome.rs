//! How a run ended, and what it printed.

use super::job::{Job, MEBIBYTE, Report};
use anyhow::Result;
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The result of one run. docs/judge-reference.md explains each.
#[allow(missing_docs)]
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

pub struct Outcome {
    /// `Accepted` if the program ended well, whatever it printed.
    pub verdict: Verdict,
    /// The cause in one line, unless it was accepted.
    pub detail: String,
    pub printed: Vec<u8>,
    /// Standard error, which is only for people to read.
    pub errors: String,
    /// The name of a file that it has left in its own folder.
    pub left_file: Option<OsString>,
    pub report: Report,
}

impl Outcome {
    pub(super) fn of(job: &Job, report: Report) -> Result<Outcome> {
        let limits = job.limits;
        let printed = start_of(job.output.as_ref(), limits.output)?;
        let errors = start_of(job.errors.as_ref(), limits.output)?;
        let errors = String::from_utf8_lossy(&errors).into_owned();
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
        Ok(Outcome { verdict, detail, printed, errors, left_file: None, report })
    }
}

fn start_of(file: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
