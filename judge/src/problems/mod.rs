//! A problem is a folder of cases, with an optional `problem.toml`, or a contest package.
//!
//! Some problems also have a kit: Rust code that makes, checks, answers, shrinks and
//! explains their inputs.

pub mod cases;
mod folder;
mod kattis;
mod mistakes;
mod names;
mod oracle;
mod pairing;
mod polygon;
mod problem_toml;
mod settings;
mod text_file;

pub use mistakes::{KnownMistakes, WrongOutputs};
pub use oracle::Oracle;
pub use settings::{
    Checker, Convention, Limit, Settings, Strictness, Tolerance, seconds, tolerance,
};

use self::cases::{Case, Saved};
use crate::show::text::lines;
use anyhow::{Context, Result, bail};
use common_io::Scanner;
use itertools::Itertools;
use kit::explain::counted;
use kit::generators::Kit;
use std::path::{Path, PathBuf};

/// A problem's folder, and its kit if it has one.
#[derive(Clone)]
pub struct Problem {
    /// What the user calls it.
    pub name: String,
    /// Where its tests and settings are.
    pub folder: PathBuf,
    /// Whether the user can call it by its name. Then we have a solution of our own for it.
    pub(crate) is_listed: bool,
    /// Only our three problems have one.
    pub kit: Option<&'static Kit>,
}

impl Problem {
    /// Our three problems, with their folders in `fixtures`. This is the one list of kits.
    #[cfg(feature = "our-problems")]
    pub fn built_in(fixtures: &Path) -> Vec<Problem> {
        let kits: [&Kit; 3] =
            [&boardgame::generators::KIT, &travel::generators::KIT, &keys::generators::KIT];
        kits.map(|kit| Problem { kit: Some(kit), ..Problem::listed(kit.program.name, fixtures) })
            .into()
    }

    /// The problem with the `chosen` name or number, or all of them.
    pub fn one_or_all(problems: Vec<Problem>, chosen: Option<&str>) -> Result<Vec<Problem>> {
        match chosen {
            Some(word) => {
                Ok(vec![listed(&problems, word).with_context(|| unknown(&problems, word))?])
            }
            None => Ok(problems),
        }
    }

    pub(crate) fn in_folder(folder: &Path) -> Problem {
        Problem {
            name: folder.display().to_string(),
            folder: folder.to_owned(),
            is_listed: false,
            kit: None,
        }
    }

    /// The problem whose folder in `fixtures` has this `name`.
    pub fn listed(name: &str, fixtures: &Path) -> Problem {
        Problem {
            name: name.to_owned(),
            is_listed: true,
            ..Problem::in_folder(&fixtures.join(name))
        }
    }

    /// Reads its `problem.toml`, or its package.
    pub fn settings(&self) -> Result<Settings> {
        Settings::read(&self.folder)
    }

    /// The tests in the problem's folder, or else those in the `other` folder or file.
    /// Only our own tuned solution has to answer the cases that go beyond the statement.
    pub fn saved_cases(&self, other: Option<&Path>, is_ours: bool) -> Result<Saved> {
        let path = other.unwrap_or(&self.folder);
        let settings = if path.is_dir() { Settings::read(path)? } else { Settings::default() };
        let mut saved = folder::find(path, settings.tests)?;
        saved.name_unanswered();
        saved.cases.retain(|case| is_ours || !settings.beyond_statement.contains(&case.name));
        // A problem with a kit always has something to print, so an empty answer is not filled in yet.
        let is_unfilled = |case: &mut Case| self.kit.is_some() && case.has_empty_answer();
        for case in saved.cases.extract_if(.., is_unfilled).collect_vec() {
            saved.add_unanswered(case.name, case.input);
        }
        if let Some(kit) = self.kit.filter(|_| !is_ours) {
            saved.make_fair(kit)?;
        }
        Ok(saved)
    }

    pub(crate) fn sizes_of(&self, input: &[u8]) -> String {
        let described = self.kit.and_then(|kit| (kit.sizes)(&mut Scanner::new(input)).ok());
        described.unwrap_or_else(|| {
            format!("{}, {} bytes", counted(lines(input).count(), "line", "lines"), input.len())
        })
    }

    /// The kit, or an error which says that `what` needs one.
    pub fn kit_for(&self, what: &str) -> Result<&'static Kit> {
        const NEEDS: &str =
            "needs a generator and a plain solution in Rust, which only our own problems have";
        self.kit.with_context(|| format!("{what} {NEEDS}; {} has only saved cases", self.name))
    }

    /// A broken `problem.toml` must not hide the other problems, so it gives no number.
    fn number(&self) -> Option<u32> {
        self.settings().ok()?.number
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
