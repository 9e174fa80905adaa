//! `judge`, `stress` and `generate`. Each `run` says whether all went well.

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
mod shrink;
pub mod stress;
mod trial;

pub use host::Host;

use crate::show::text::tell;
use crate::{files, run};
use anyhow::Result;
use std::io;
use std::process::{self, ExitCode};

/// A host's `main`: runs `command`, cleans up however it ends, and gives the exit code.
pub fn main(command: impl FnOnce() -> Result<bool>) -> ExitCode {
    if run::supervise_if_asked() {
        return ExitCode::SUCCESS;
    }
    let handler = ctrlc::set_handler(|| {
        run::stop_all();
        files::remove_scratch();
        process::exit(130);
    });
    let passed = handler.map_err(Into::into).and_then(|()| command());
    run::wait_if_stopping();
    run::stop_all();
    files::remove_scratch();
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                tell(format_args!("error: {error:#}"));
            }
            ExitCode::from(2)
        }
    }
}
