//! The rules that a problem may have and that we do not know.
//!
//! A failure that one of these doubts could explain proves nothing about the solution.

use super::listing::{is_source, spelled};
use super::settings::Settings;
use crate::show::printable;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

const CHECKER_NAMES: [&str; 5] = ["check", "checker", "chk", "scorer", "spj"];
/// Those of CMS, Hydro, THUPC, DMOJ, Library Checker and UOJ.
const OTHER_SETTINGS: [&str; 6] =
    ["task.yaml", "config.yaml", "conf.yaml", "init.yml", "info.toml", "problem.conf"];

/// Each variant says what it could explain.
pub enum Doubt {
    /// Any failure, and a compile error too.
    OtherSettings(String),
    /// A wrong answer.
    UnusedChecker(String),
    /// A time-out.
    AssumedTime,
    /// Too much memory.
    AssumedMemory,
    /// A wrong answer on a case, if this oracle disagrees with the saved answer too.
    SavedAnswer(String),
}

/// `files` are those in `folder` that may hold rules which we have not read.
pub fn doubts(settings: &Settings, folder: &Path, files: &[PathBuf]) -> Vec<Doubt> {
    let is_one_of = |name: Option<&OsStr>, names: &[&str]| {
        names.iter().any(|other| name.is_some_and(|name| name.eq_ignore_ascii_case(other)))
    };
    let is_used = |file: &Path| {
        let mut helpers = [&settings.generator, &settings.oracle].into_iter().flatten();
        helpers.any(|helper| helper.canonicalize().ok() == folder.join(file).canonicalize().ok())
    };
    let is_checker = |file: &&PathBuf| {
        is_one_of(file.file_stem(), &CHECKER_NAMES) && is_source(file) && !is_used(file)
    };
    let checker = files.iter().find(is_checker).filter(|_| settings.checker.is_none());
    let other_settings = files.iter().find(|file| is_one_of(file.file_name(), &OTHER_SETTINGS));
    let doubts = [
        other_settings.map(|file| Doubt::OtherSettings(spelled(file))),
        checker.map(|file| Doubt::UnusedChecker(spelled(file))),
        settings.time().is_assumed.then_some(Doubt::AssumedTime),
        settings.memory().is_assumed.then_some(Doubt::AssumedMemory),
        settings
            .oracle
            .as_deref()
            .map(|file| Doubt::SavedAnswer(printable(file.display().to_string()))),
    ];
    doubts.into_iter().flatten().collect()
}

/// What is unknown, and how to tell us.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ASSUMED: &str = "We only assumed this limit. Give the statement's with";
        match self {
            Doubt::OtherSettings(file) => {
                write!(f, "We cannot read the rules in {file}. Write them in a problem.toml.")
            }
            Doubt::UnusedChecker(file) => write!(
                f,
                "{file} may accept this output. Name it with --checker, or write the rules in a problem.toml."
            ),
            Doubt::AssumedTime => write!(f, "{ASSUMED} --time-limit SECONDS."),
            Doubt::AssumedMemory => write!(f, "{ASSUMED} --memory-limit MB."),
            Doubt::SavedAnswer(file) => {
                write!(
                    f,
                    "The oracle {file} disagrees with this saved answer too. Mend one of the two."
                )
            }
        }
    }
}
