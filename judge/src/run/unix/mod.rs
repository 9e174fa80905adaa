//! Running a program under limits.
//!
//! Each run goes through a fresh copy of xtask, the supervisor. A child's peak
//! memory starts from its parent's, so the parent has to be small. And since
//! the supervisor stops everything once its standard input closes, nothing
//! outlives xtask, however xtask ends.

pub mod supervisor;

use crate::workspace;
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub const MEBIBYTE: u64 = 1 << 20;
/// For standard output and standard error together.
pub const MOST_OUTPUT: u64 = 16 * MEBIBYTE;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
}

/// What a run has to get exactly right. No way to start a process gives both.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Measure {
    /// The time is some tenths of a millisecond too long.
    Memory,
    /// The peak memory is at least the supervisor's.
    Time,
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    pub folder: PathBuf,
    pub input: PathBuf,
    pub output: PathBuf,
    pub errors: PathBuf,
    pub limits: Limits,
    pub measure: Measure,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    /// As `wait` gives it.
    pub status: i32,
    pub time: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
}

/// The running supervisor's standard input.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);
/// Held while a supervisor runs.
static RUNNING: Mutex<()> = Mutex::new(());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn clean_up_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        // Keeping this lock stops the main thread before its next verdict or run.
        let mut lifeline = lock(&LIFELINE);
        lifeline.take();
        let _stopped = lock(&RUNNING);
        workspace::remove_scratch();
        std::process::exit(130);
    })?)
}

impl Job {
    pub fn run(&self) -> Result<Report> {
        let mut lifeline = lock(&LIFELINE);
        let running = lock(&RUNNING);
        // Its own group keeps the terminal's Ctrl-C away until it has cleaned up.
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("supervise").process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let stdin = lifeline.insert(supervisor.stdin.take().context("no pipe to the supervisor")?);
        stdin.write_all((serde_json::to_string(self)? + "\n").as_bytes())?;
        drop(lifeline);

        let mut reply = String::new();
        supervisor
            .stdout
            .take()
            .context("no pipe from the supervisor")?
            .read_to_string(&mut reply)?;
        supervisor.wait()?;
        drop(running);
        lock(&LIFELINE).take();
        let report: Result<Report, String> =
            serde_json::from_str(&reply).context("the supervisor failed")?;
        report.map_err(|message| anyhow!(message))
    }
}
