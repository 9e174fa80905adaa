//! How a run ended, and what it printed.

use super::job::{Job, MEBIBYTE, Usage};
use anyhow::Result;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How a run has ended, whatever it printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// By itself, with exit code 0.
    Normal,
    /// By a signal, or with another exit code.
    Crash,
    /// It has exceeded its time.
    TimeLimit,
    /// It has exceeded its memory.
    MemoryLimit,
    /// It has printed too much.
    OutputLimit,
}

pub struct Outcome {
    pub ending: Ending,
    /// The cause in one line, unless the ending is normal.
    pub detail: String,
    pub printed: Vec<u8>,
    /// Standard error, which is only for people to read.
    pub errors: String,
    /// If it has printed nothing, the name of a file that it has left in its own folder.
    pub wrote_instead: Option<String>,
    pub usage: Usage,
}

impl Outcome {
    pub(super) fn of(job: &Job, usage: Usage) -> Result<Outcome> {
        let limits = job.limits;
        let printed = start_of(job.output.as_ref(), limits.output)?;
        let errors = start_of(job.errors.as_ref(), limits.output)?;
        let errors = String::from_utf8_lossy(&errors).into_owned();
        let seconds = limits.time.as_secs_f64();
        let (ending, detail) = if job.has_flooded() {
            (Ending::OutputLimit, format!("over {} MB of output", limits.output / MEBIBYTE))
        } else if usage.peak_bytes > Some(limits.bytes) {
            (Ending::MemoryLimit, format!("over {} MB", limits.bytes / MEBIBYTE))
        } else if usage.time > limits.time {
            (Ending::TimeLimit, format!("over {seconds} s"))
        } else if usage.idle_time > limits.time {
            (Ending::TimeLimit, format!("asleep or blocked for over {seconds} s"))
        } else if let Some(crash) = &usage.crash {
            (Ending::Crash, crash.clone())
        } else {
            (Ending::Normal, String::new())
        };
        Ok(Outcome { ending, detail, printed, errors, wrote_instead: None, usage })
    }
}

fn start_of(file: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
