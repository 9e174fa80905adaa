//! What answers an input that has no saved answer.

use super::cases::{Case, Saved};
use super::{Problem, Settings};
use crate::files;
use crate::languages::helper::{Helper, Role};
use crate::show::progress;
use crate::show::text::printable;
use anyhow::{Error, Result};
use common_io::Scanner;
use itertools::Itertools;
use kit::clean;
use kit::generators::{Kit, answer};
use std::path::Path;

/// A right solution, however slow.
pub enum Oracle {
    /// The one that the user has named.
    Program(Box<Helper>),
    /// The kit's plain solution. It needs a legal input.
    Plain(&'static Kit),
}

impl Oracle {
    /// The user's oracle wins over the kit. This builds it, which may take seconds.
    pub fn of(problem: &Problem, settings: &Settings) -> Result<Option<Oracle>> {
        let program = Helper::build_if_named(Role::Oracle, settings.oracle.as_ref())?;
        Ok(program.map(Box::new).map(Oracle::Program).or(problem.kit.map(Oracle::Plain)))
    }

    pub fn title(&self) -> &str {
        match self {
            Oracle::Program(program) => &program.title,
            Oracle::Plain(_) => "our plain solution",
        }
    }

    /// Takes a clean input, and gives a clean answer.
    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        match self {
            Oracle::Program(program) => Ok(clean::printed(&program.run(&[], input, &[])?.printed)?),
            Oracle::Plain(kit) => Ok(answer(kit.plain, Scanner::new(input))?.into_bytes()),
        }
    }
}

impl Saved {
    /// Makes a case of each input that lacks only its answer, if the problem has an oracle or a kit.
    /// The answers go into our temporary folder. An input that gets none stays a gap.
    pub fn fill_in_answers(&mut self, problem: &Problem, settings: &Settings) -> Result<()> {
        if self.gaps.iter().all(|gap| gap.unanswered.is_none()) {
            return Ok(());
        }
        let Some(oracle) = Oracle::of(problem, settings)? else { return Ok(()) };
        let _bar = progress::waiting("Finding the missing answers");
        let first_new = self.cases.len();
        for gap in std::mem::take(&mut self.gaps) {
            match gap.unanswered.as_ref().map(|input| answered(input, problem.kit, &oracle)) {
                Some(Ok((input, answer))) => self.cases.push(Case {
                    name: gap.name,
                    input: files::scratch_file(input)?,
                    answer: files::scratch_file(answer)?,
                }),
                Some(Err(error)) => {
                    self.add_gap(gap.name, format!("{error:#}").split_whitespace().join(" "))
                }
                None => self.gaps.push(gap),
            }
        }
        if self.cases.len() > first_new {
            let names = self.cases[first_new..].iter().map(|case| &case.name).join(", ");
            self.answered_note =
                Some(printable(format!("Answered by {}: {names}", oracle.title())));
        }
        Ok(())
    }
}

/// The input as a solution gets it, and its answer.
fn answered(file: &Path, kit: Option<&Kit>, oracle: &Oracle) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut input = clean::read(file)?;
    if let Some(kit) = kit {
        input = kit.fair_input(&input).map_err(Error::msg)?.into_bytes();
    }
    let answer = oracle.answer(&input)?;
    Ok((input, answer))
}
