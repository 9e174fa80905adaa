//! What answers an input that has no saved answer.

use crate::languages::helper::Helper;
use anyhow::{Result, anyhow, bail};
use common_io::Scanner;
use kit::clean;
use kit::generators::{Kit, answer};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// This only ends a run that would never end. An oracle may be a brute force.
const USUAL_TIME: Duration = Duration::from_secs(60);

/// A right solution, however slow.
pub enum Oracle {
    /// A file, and what became of its build. That may take seconds, so it waits until it is needed.
    Program(PathBuf, Box<OnceLock<Result<Helper>>>),
    /// The kit's plain solution. It needs a legal input.
    Plain(&'static Kit),
}

impl Oracle {
    /// A program wins over the kit.
    pub fn of(file: Option<PathBuf>, kit: Option<&'static Kit>) -> Option<Oracle> {
        file.map(|file| Oracle::Program(file, Box::default())).or(kit.map(Oracle::Plain))
    }

    /// Builds it if it is not built yet, and says what we call it.
    pub fn prepare(&self) -> Result<&str> {
        match self {
            Oracle::Program(file, built) => Ok(&program(file, built)?.title),
            Oracle::Plain(_) => Ok("our plain solution"),
        }
    }

    /// Takes a clean input, and gives a clean answer.
    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.answer_within(input, USUAL_TIME)
    }

    /// A program gets this much `time`.
    pub fn answer_within(&self, input: &[u8], time: Duration) -> Result<Vec<u8>> {
        match self {
            Oracle::Program(file, built) => {
                let mut program = program(file, built)?.clone();
                program.limits.time = time;
                let outcome = program.run(&[], input, |_| false)?;
                if let Some(file) = outcome.wrote_instead {
                    bail!("{} wrote the file {file}; it must print its answer", program.title);
                }
                Ok(clean::printed(&outcome.printed)?)
            }
            Oracle::Plain(kit) => Ok(answer(kit.plain, Scanner::new(input))?.into_bytes()),
        }
    }
}

fn program<'a>(file: &Path, built: &'a OnceLock<Result<Helper>>) -> Result<&'a Helper> {
    let built = built.get_or_init(|| Helper::build("oracle", file));
    built.as_ref().map_err(|error| anyhow!("{error:#}"))
}
