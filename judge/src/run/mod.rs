//! Running a program under limits.
//!
//! `unix` measures all that a judge does. `portable` needs only `std::process`;
//! it serves other systems, and any on which `JUDGE_RUNNER=portable` is set.

mod job;
mod outcome;
pub mod parallel;
mod portable;
#[cfg(unix)]
mod unix;

pub use job::{Executable, LARGEST_STACK, Limits, MEBIBYTE, Measure, Usage};
pub use outcome::{Ending, Outcome};

use self::job::Job;
use crate::{files, show::printable};
use anyhow::Result;
use std::path::{self, Path};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock};
use std::{env, thread};
use tempfile::TempDir;

static IS_STOPPING: AtomicBool = AtomicBool::new(false);
/// Whether a copy of this program would act as a supervisor. A test's program would not.
static CAN_SUPERVISE: AtomicBool = AtomicBool::new(false);
/// Each run holds a read lock on this. So once we get the write lock, no run is left.
static RUNS: RwLock<()> = RwLock::new(());

fn is_portable() -> bool {
    !CAN_SUPERVISE.load(SeqCst)
        || env::var_os("JUDGE_RUNNER").is_some_and(|runner| runner == "portable")
}

/// What this system's runner cannot do, if anything.
pub fn shortfall() -> Option<&'static str> {
    is_portable().then_some(if cfg!(windows) {
        "Here time is by the wall clock; child processes are neither measured nor stopped."
    } else {
        "Here time is by the wall clock; memory is not measured, nor child processes stopped."
    })
}

/// The stack that a program gets from the system, if it was not linked with one of its own.
#[cfg(unix)]
pub fn stack_bytes(memory_limit: u64) -> u64 {
    let (inherited, supervised) = unix::stack_sizes(memory_limit);
    if is_portable() { inherited } else { supervised }
}

#[cfg(not(unix))]
pub fn stack_bytes(_memory_limit: u64) -> u64 {
    MEBIBYTE
}

impl Executable {
    /// Runs it on a copy of `input`. It can change that copy, but nothing of the user's.
    pub(crate) fn run(&self, input: &[u8], limits: Limits, measure: Measure) -> Result<Outcome> {
        self.run_on_file(&files::brief_file(input)?, limits, measure)
    }

    /// Runs it on a temporary file of ours.
    pub fn run_on_file(&self, input: &Path, limits: Limits, measure: Measure) -> Result<Outcome> {
        let mut program = self.clone();
        let mut own_folder: Option<TempDir> = None;
        if program.folder.is_none() {
            let folder = own_folder.insert(files::brief_folder()?);
            program.folder = Some(folder.path().into());
        }
        let output = files::brief_file(b"")?;
        let errors = files::brief_file(b"")?;
        let [input, output, errors] = [&*path::absolute(input)?, &output, &errors].map(Into::into);
        let job = Job { program, input, output, errors, limits, measure };
        let usage = run_job(&job)?;
        // With a full disk a program cannot write its output, and would get the blame.
        files::ensure_room(8 * 1024)?;
        let mut outcome = Outcome::of(&job, usage)?;
        if let Some(folder) = own_folder
            && let Ok(entries) = folder.path().read_dir()
        {
            match entries.flatten().map(|entry| entry.file_name()).min() {
                None => files::reuse(folder),
                Some(_) if !outcome.printed.trim_ascii().is_empty() => {}
                Some(file) => outcome.wrote_instead = Some(printable(file.as_encoded_bytes())),
            }
        }
        Ok(outcome)
    }
}

fn run_job(job: &Job) -> Result<Usage> {
    wait_if_stopping();
    let running = RUNS.read().unwrap_or_else(PoisonError::into_inner);
    let usage = match is_portable() {
        #[cfg(unix)]
        false => unix::run(job),
        _ => portable::run(job, &IS_STOPPING),
    };
    drop(running);
    wait_if_stopping();
    usage
}

/// A run that Ctrl-C has stopped must get no verdict. So its thread waits here until we exit.
pub fn wait_if_stopping() {
    while IS_STOPPING.load(SeqCst) {
        thread::park();
    }
}

/// Stops every run, for good, and waits until they are gone.
pub fn stop_all() {
    IS_STOPPING.store(true, SeqCst);
    #[cfg(unix)]
    unix::stop_all();
    let _no_run_is_left = RUNS.write();
}

/// Does a supervisor's work if this process was started as one, and says whether it was.
pub fn supervise_if_asked() -> bool {
    CAN_SUPERVISE.store(cfg!(unix), SeqCst);
    #[cfg(unix)]
    if env::args_os().nth(1).is_some_and(|first| first == unix::SUPERVISE) {
        // The judge has gone or will notice, so nobody needs to be told how this ended.
        let _ = unix::serve();
        return true;
    }
    false
}
