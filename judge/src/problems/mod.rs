//! A problem is a folder of cases, with an optional `problem.toml`.
//!
//! Some problems also have a kit: Rust code that makes, checks, answers, shrinks and
//! explains their inputs.

pub mod cases;
mod mistakes;
mod pairing;
mod settings;
mod toml_file;

pub use mistakes::{KnownMistakes, WrongOutputs};
pub use settings::{Settings, seconds, tolerance};

use self::cases::Saved;
use crate::files;
use crate::judging::compare::Comparison;
use crate::judging::verdict::{self, Outcome, Verdict};
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use crate::show::text::last_lines;
use anyhow::{Context, Result, bail};
use common_io::Scanner;
use common_io::explain::counted;
use common_io::testkit::{Kit, Shape};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    /// Whether the host knows it by name. It then has a solution of its own for it.
    pub is_listed: bool,
    /// The limits that hold unless `problem.toml` gives others.
    pub seconds: f64,
    pub megabytes: u32,
    pub kit: Option<&'static Kit>,
    /// Cheap inputs, each with one thing at an end of the statement's range.
    pub edges: &'static [Shape],
    /// The size at which the kit's random inputs reach the statement's maximum.
    pub largest_random: usize,
    /// Says in a few words how large an input is.
    pub sizes: Option<Sizes>,
}

type Sizes = fn(&mut Scanner) -> common_io::Result<String>;

/// Our three problems, with their folders in `fixtures`.
pub fn built_in(fixtures: &Path) -> Vec<Problem> {
    let problem =
        |kit: &'static Kit, edges: &'static [Shape], largest_random: usize, sizes: Sizes| Problem {
            sizes: Some(sizes),
            kit: Some(kit),
            edges,
            largest_random,
            ..Problem::listed(kit.program.name, fixtures)
        };
    vec![
        problem(
            &boardgame::testkit::KIT,
            boardgame::testkit::EDGES,
            499,
            boardgame::testkit::sizes,
        ),
        problem(&travel::testkit::KIT, travel::testkit::EDGES, 299, travel::testkit::sizes),
        problem(&keys::testkit::KIT, keys::testkit::EDGES, 100, keys::testkit::sizes),
    ]
}

impl Problem {
    pub fn in_folder(folder: &Path) -> Problem {
        Problem {
            name: folder.display().to_string(),
            folder: folder.to_owned(),
            is_listed: false,
            seconds: 2.0,
            megabytes: 256,
            kit: None,
            edges: &[],
            largest_random: 100,
            sizes: None,
        }
    }

    pub fn listed(name: &str, fixtures: &Path) -> Problem {
        let name = name.to_owned();
        Problem { name: name.clone(), is_listed: true, ..Problem::in_folder(&fixtures.join(name)) }
    }

    /// The subfolders of a problem with a kit hold no cases: they serve its tests.
    pub fn saved_cases(&self) -> Result<Saved> {
        cases::in_folder(&self.folder, if self.kit.is_some() { 1 } else { usize::MAX })
    }

    /// Checks answers, not speed: gives the first of the `wanted` saved cases that `program` fails.
    pub fn first_failure(
        &self,
        program: &Executable,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<String>> {
        let comparison = Comparison::of(&Settings::of(self)?)?;
        let limits = Limits::new(Duration::from_secs(60), 2048 * MEBIBYTE);
        for case in self.saved_cases()?.cases {
            if wanted(&files::read(&case.input)?) {
                let Outcome { verdict, detail, errors, .. } =
                    verdict::judge(program, &case, &comparison, limits, Measure::Time)?;
                if verdict != Verdict::Accepted {
                    let (file, errors) = (case.input.display(), last_lines(&errors, 6));
                    return Ok(Some(format!("{verdict} on {file}: {detail}\n{errors}")));
                }
            }
        }
        Ok(None)
    }

    pub fn sizes_of(&self, input: &str) -> String {
        let described =
            self.sizes.and_then(|sizes| sizes(&mut Scanner::new(input.as_bytes())).ok());
        described.unwrap_or_else(|| {
            format!("{}, {} bytes", counted(input.lines().count(), "line", "lines"), input.len())
        })
    }

    /// The kit, or an error which says that `what` needs one.
    pub fn kit_for(&self, what: &str) -> Result<&'static Kit> {
        self.kit.with_context(|| {
            format!(
                "{what} needs a generator and a plain solution in Rust, and {} has only saved cases; \
                 `cargo xtask new` without --small makes a problem that has both",
                self.name
            )
        })
    }

    /// A broken `problem.toml` must not hide the other problems, so it gives no number.
    fn number(&self) -> Option<u32> {
        Settings::of(self).ok()?.number
    }
}

fn listed(problems: &[Problem], word: &str) -> Option<Problem> {
    let by_name = problems.iter().find(|problem| problem.name == word);
    let by_number = || {
        let number: u32 = word.parse().ok()?;
        problems.iter().find(|problem| problem.number() == Some(number))
    };
    by_name.or_else(by_number).cloned()
}

fn unknown(problems: &[Problem], word: &str) -> String {
    let title = |problem: &Problem| match problem.number() {
        Some(number) => format!("{} ({number})", problem.name),
        None => problem.name.clone(),
    };
    format!("no problem {word:?}; choose from {}", problems.iter().map(title).join(", "))
}

/// The problem with that name or number, or else the one in that folder. `command`
/// is how the user calls us, for the error.
pub fn find(problems: &[Problem], word: &Path, command: &str) -> Result<Problem> {
    let text = word.to_string_lossy();
    match listed(problems, &text) {
        Some(problem) => Ok(problem),
        None if word.is_dir() => Ok(Problem::in_folder(word)),
        None => bail!(
            "{}\nFor any other problem, name the folder with its cases: {command} FOLDER SOLUTION",
            unknown(problems, &text)
        ),
    }
}

/// The problem with the `chosen` name or number, or all of them.
pub fn one_or_all(problems: Vec<Problem>, chosen: Option<&str>) -> Result<Vec<Problem>> {
    match chosen {
        Some(word) => Ok(vec![listed(&problems, word).with_context(|| unknown(&problems, word))?]),
        None => Ok(problems),
    }
}
