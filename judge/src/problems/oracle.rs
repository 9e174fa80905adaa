//! What answers an input that has no saved answer.

use crate::languages::Crates;
use crate::languages::helper::{Helper, Role};
use anyhow::{Result, anyhow, bail};
use common_io::Scanner;
use kit::clean;
use kit::generators::{Kit, answer};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// A right solution, however slow.
#[derive(Clone)]
pub enum Oracle {
    Program(Arc<Program>),
    /// The kit's plain solution. It needs a legal input.
    Plain(&'static Kit),
}

pub struct Program {
    file: PathBuf,
    crates: Crates,
    /// A build may take seconds, so it waits until it is needed.
    built: OnceLock<Result<Helper>>,
}

impl Oracle {
    pub fn program(file: &Path, crates: &Crates) -> Oracle {
        let program =
            Program { file: file.to_owned(), crates: crates.clone(), built: OnceLock::new() };
        Oracle::Program(program.into())
    }

    /// Builds it if it is not built yet, and says what we call it.
    pub fn prepare(&self) -> Result<&str> {
        match self {
            Oracle::Program(program) => Ok(&program.built()?.title),
            Oracle::Plain(_) => Ok("our plain solution"),
        }
    }

    /// Takes a clean input, and gives a clean answer.
    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.answer_within(input, Duration::MAX)
    }

    /// A program gets at most this much `time`.
    pub fn answer_within(&self, input: &[u8], time: Duration) -> Result<Vec<u8>> {
        match self {
            Oracle::Program(program) => {
                let mut program = program.built()?.clone();
                program.limits.time = time.min(program.limits.time);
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

impl Program {
    fn built(&self) -> Result<&Helper> {
        let built =
            self.built.get_or_init(|| Helper::build(Role::Oracle, &self.file, &self.crates));
        built.as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}
