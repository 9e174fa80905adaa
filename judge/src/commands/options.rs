//! The arguments that `judge` and `stress` share, and writing them out again.

use super::host::Host;
use crate::files;
use crate::languages::{Language, table};
use crate::problems::{Problem, Settings};
use crate::show::{command_line, path_word};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// A folder of cases, or one of our problems by name or number, such as travel or 2157
    // An `Option` only so that the installed command can have subcommands beside it.
    #[arg(required = true)]
    problem: Option<PathBuf>,
    /// A .c, .cpp, .rs, .java, .kt, .py or .js file [default: our own submission]
    #[arg(value_name = "SOLUTION")]
    file: Option<PathBuf>,
    /// c, c++14, c++17, c++20, c++23, rust, rust2024, java, kotlin, python, pypy or javascript
    /// [default: by extension]
    #[arg(long, value_name = "NAME", value_parser = table::named)]
    language: Option<&'static Language>,
    #[command(flatten)]
    pub settings: Settings,
    /// Save the failing input in a new FILE, and its answer beside it as .ans
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// A command to run instead, with no shell
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
}

/// Which solution runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Solution<'a> {
    /// The one that the host has for the problem.
    Own,
    File(&'a Path),
    Command(&'a [OsString]),
}

impl Options {
    pub fn solution(&self) -> Solution<'_> {
        match &self.file {
            Some(file) => Solution::File(file),
            None if self.command.is_empty() => Solution::Own,
            None => Solution::Command(&self.command),
        }
    }

    /// The solution's language, which a file always has, and what the first line calls the solution.
    pub fn language_and_title(
        &self,
        problem: &Problem,
    ) -> Result<(Option<&'static Language>, &'static str)> {
        let language = match (self.language, self.solution()) {
            (Some(language), _) => language,
            (None, Solution::File(file)) => table::language_for(file, &problem.crates)?,
            (None, Solution::Own) => return Ok((None, "our own solution")),
            (None, Solution::Command(_)) => return Ok((None, "a command")),
        };
        Ok((Some(language), language.title))
    }

    /// Also refuses at once what would otherwise fail after all the work.
    pub fn problem(&self, host: &dyn Host, command: &str) -> Result<Problem> {
        let is_named = self.solution() != Solution::Own;
        ensure!(is_named || self.language.is_none(), "--language needs a solution");
        if let Some(file) = &self.out {
            let answer = &file.with_extension("ans");
            ensure!(file != answer, "--out names the input; its answer gets .ans");
            files::ensure_can_create(file)?;
            files::ensure_can_create(answer)?;
        }
        let call = host.call(command).join(" ");
        let word = self.problem.as_deref().context("name a problem")?;
        let problem = Problem::find(&host.problems()?, word, &call)?;
        let has_solution = is_named || problem.is_listed;
        ensure!(has_solution, "name the solution to judge: {call} FOLDER SOLUTION");
        // Any word of a command may name a file.
        let solution =
            self.file.iter().cloned().chain(self.command.iter().map(PathBuf::from)).collect();
        Ok(Problem { crates: host.crates(&problem), solution, ..problem })
    }

    /// A line that runs `command` with `flags` on the same solution, quoted for a shell.
    pub fn line(&self, host: &dyn Host, command: &str, flags: &[&str]) -> Result<String> {
        let mut words = host.call(command);
        words.extend(self.problem.as_deref().map(path_word));
        words.extend(flags.iter().map(ToString::to_string));
        let language = ("--language", self.language.map(|language| language.name.to_owned()));
        for (name, value) in [language].into_iter().chain(self.settings.flags()) {
            words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]));
        }
        words.extend(self.file.as_deref().map(path_word));
        words.extend(self.command.first().map(|_| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        command_line(&words)
    }
}
