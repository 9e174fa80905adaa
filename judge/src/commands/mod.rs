//! `judge`, `stress` and `generate`.

mod diagnosis;
mod findings;
pub mod generate;
mod host;
mod inputs;
pub mod judge;
mod options;
mod report;
mod rows;
mod selection;
mod shortest;
mod shrink;
pub mod stress;
mod trial;

pub use host::Host;

use crate::show::text::tell;
use crate::{files, run};
use anyhow::Result;
use std::io;
use std::process::{self, ExitCode};

/// How a command has ended, if not with an error. The number is its exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// All went well.
    Passed = 0,
    /// A solution or a check has failed.
    Failed = 1,
    /// Nothing has failed, but some of the work could not be done.
    Incomplete = 2,
}

/// A host's `main`: runs `command`, cleans up however it ends, and gives the exit code.
pub fn main(command: impl FnOnce() -> Result<Status>) -> ExitCode {
    if run::supervise_if_asked() {
        return ExitCode::SUCCESS;
    }
    let handler = ctrlc::set_handler(|| {
        run::stop_all();
        files::remove_scratch();
        process::exit(130);
    });
    let status = handler.map_err(Into::into).and_then(|()| command());
    run::wait_if_stopping();
    run::stop_all();
    files::remove_scratch();
    match status {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                tell(format_args!("error: {error:#}"));
            }
            ExitCode::from(2)
        }
    }
}
