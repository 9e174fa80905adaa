//! The rules that a problem may have and that we do not know.
//!
//! A failure that one of these doubts could explain proves nothing about the solution.

use super::listing::{is_one_of, is_source, spelled};
use super::oracle::Oracle;
use super::settings::Settings;
use std::path::{Path, PathBuf};

const CHECKER_NAMES: &str = "check checker chk scorer spj";
/// Those of CMS, Hydro, THUPC, DMOJ, Library Checker and UOJ.
const OTHER_SETTINGS: &str = "task.yaml config.yaml conf.yaml init.yml info.toml problem.conf";

/// Each variant says what it could explain.
#[derive(Clone)]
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
    SavedAnswer(Oracle),
}

/// `files` are those in `folder` that may hold rules which we have not read.
pub fn doubts(settings: &Settings, folder: &Path, files: &[PathBuf]) -> Vec<Doubt> {
    let is_used = |file: &Path| {
        let mut helpers = [&settings.generator, &settings.oracle].into_iter().flatten();
        helpers.any(|helper| helper.canonicalize().ok() == folder.join(file).canonicalize().ok())
    };
    let mut sources = files.iter().filter(|file| is_source(file) && settings.checker.is_none());
    let is_checker = |file: &Path| is_one_of(file.file_stem().unwrap_or_default(), CHECKER_NAMES);
    let checker = sources.find(|file| is_checker(file) && !is_used(file));
    let is_settings = |file: &Path| is_one_of(file.file_name().unwrap_or_default(), OTHER_SETTINGS);
    let doubts = [
        files.iter().find(|file| is_settings(file)).map(|file| Doubt::OtherSettings(spelled(file))),
        checker.map(|file| Doubt::UnusedChecker(spelled(file))),
        settings.time().is_assumed.then_some(Doubt::AssumedTime),
        settings.memory().is_assumed.then_some(Doubt::AssumedMemory),
    ];
    doubts.into_iter().flatten().collect()
}
