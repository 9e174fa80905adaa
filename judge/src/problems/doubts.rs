//! The rules that a problem may have and that we do not know.
//!
//! A failure that one of these doubts could explain proves nothing about the solution.

use super::listing::{is_one_of, is_source_or_program, spelled};
use super::oracle::Oracle;
use super::settings::Settings;
use anyhow::{Result, bail};
use itertools::chain;
use std::path::{Path, PathBuf};

const CHECKER_NAMES: &str = "check chk";
/// These may be a part of a longer name. A plain `validator` checks inputs, so it is not among them.
const CHECKER_WORDS: [&str; 6] =
    ["checker", "scorer", "spj", "verifier", "grader", "output_validator"];
/// Those of CMS, Hydro, Luogu, THUPC, DMOJ, Library Checker and UOJ.
const OTHER_SETTINGS: &str =
    "task.yaml config.yaml config.yml conf.yaml init.yml info.toml problem.conf";

/// Each variant says what it could explain.
#[derive(Clone)]
pub enum Doubt {
    /// Any failure, and a compile error too.
    OtherSettings(String),
    /// A wrong answer.
    UnusedChecker(String),
    /// A wrong answer that differs from the right one only by rounding.
    UnknownTolerance,
    /// Any failure but a crash, of a program that wrote a file and printed nothing.
    UnknownOutputFile,
    /// A crash of a program that wants to read a file. It has that file's name once we know it.
    UnknownInputFile(String),
    /// A wrong answer, if the user's checker rejects the saved answer too. It then has the message.
    UntestedChecker(String),
    /// A time-out, and a pass that would exceed `SHORTEST_SECONDS`.
    AssumedTime,
    /// Too much memory, or a stack that overflowed.
    AssumedMemory,
    /// A wrong answer on a case, if this oracle disagrees with the saved answer too.
    SavedAnswer(Oracle),
}

pub fn about_settings(settings: &Settings) -> impl Iterator<Item = Doubt> {
    // A package's own validator is not tested, since its answer files may be mere hints.
    let is_untested = settings.checker.as_ref().is_some_and(|checker| checker.is_users);
    chain!(
        is_untested.then(|| Doubt::UntestedChecker(String::new())),
        settings.time().is_assumed.then_some(Doubt::AssumedTime),
        settings.memory().is_assumed.then_some(Doubt::AssumedMemory),
    )
}

/// For a problem that states no rules. `files` are relative to `folder`, and may show what its rules are.
/// `solution` has the files of the solution under test. Fails if the problem seems to be interactive.
pub fn about_rules(
    settings: &Settings,
    folder: &Path,
    files: &[PathBuf],
    solution: &[PathBuf],
) -> Result<Vec<Doubt>> {
    let known = chain!(solution, &settings.generator, &settings.oracle);
    let known: Vec<PathBuf> = known.filter_map(|file| file.canonicalize().ok()).collect();
    let is_unknown_program = |file: &Path| {
        let path = folder.join(file);
        is_source_or_program(&path) && path.canonicalize().is_ok_and(|path| !known.contains(&path))
    };
    let program_with = |has_role: fn(&str) -> bool| {
        let is_named_so = |file: &Path| names_in(file).iter().any(|name| has_role(name));
        files
            .iter()
            .find(|file| is_named_so(file) && is_unknown_program(file))
            .map(|file| spelled(file))
    };
    if let Some(interactor) = program_with(|name| name.contains("interactor")) {
        bail!(
            "we do not judge interactive problems, and {interactor} looks like the interactor of one. \
            If it is not, write a problem.toml, which may be empty"
        );
    }

    let is_settings = |file: &Path| is_one_of(file.file_name().unwrap_or_default(), OTHER_SETTINGS);
    let other_settings = files.iter().find(|file| is_settings(file));
    let mut doubts = Vec::from_iter(other_settings.map(|file| Doubt::OtherSettings(spelled(file))));
    if settings.checker.is_none() {
        doubts.extend(program_with(is_name_of_checker).map(Doubt::UnusedChecker));
    }
    doubts.extend([
        Doubt::UnknownTolerance,
        Doubt::UnknownInputFile(String::new()),
        Doubt::UnknownOutputFile,
    ]);
    Ok(doubts)
}

/// The name of `file` without its extension, and the names of its folders, in lower case.
/// In `checker/main.cpp`, the folder tells what the program is for.
fn names_in(file: &Path) -> Vec<String> {
    file.with_extension("").iter().map(|name| name.to_string_lossy().to_lowercase()).collect()
}

fn is_name_of_checker(name: &str) -> bool {
    is_one_of(name, CHECKER_NAMES) || CHECKER_WORDS.iter().any(|word| name.contains(word))
}
