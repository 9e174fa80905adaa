//! How a command ends.

use crate::problems::Doubt;
use crate::show::{say, tell};
use crate::{files, run};
use anyhow::Result;
use kit::explain::{GREEN, Painted, RED, YELLOW};
use std::io;
use std::process::{self, ExitCode};

/// How a command has ended. The number is its exit code. An error gives that of `Incomplete`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// All went well.
    Passed = 0,
    /// A solution or a check has failed.
    Failed = 1,
    /// Nothing has surely failed, but some of the work could not be done, or a rule is unknown.
    Incomplete = 2,
}

impl Status {
    /// A failure that a doubt could explain proves nothing.
    pub(crate) fn of_failure(doubt: Option<&Doubt>) -> Status {
        if doubt.is_some() { Status::Incomplete } else { Status::Failed }
    }

    /// Prints the last line, such as `Passed: 3 AC`.
    pub(crate) fn announce(self, tally: &str) -> Result<Status> {
        let style = [GREEN, RED, YELLOW][self as usize];
        say(Painted(style.bold(), format!("{self:?}: {tally}")))?;
        Ok(self)
    }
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
    let is_closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
    if let Err(error) = &status
        && !error.downcast_ref().is_some_and(is_closed_pipe)
    {
        tell(format_args!("error: {error:#}"));
    }
    ExitCode::from(status.unwrap_or(Status::Incomplete) as u8)
}
