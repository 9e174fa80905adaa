//! What there is to know about a problem. `problem.toml`, a Kattis package and a Polygon package
//! are three ways to write it down. The first wins over the other two.

use super::cases::Saved;
use super::{kattis, polygon, problem_toml};
use crate::languages::{Allowance, Language};
use crate::run::{Limits, MEBIBYTE};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A day. A much longer time would not fit a `Duration`.
const MOST_SECONDS: f64 = 86_400.0;

/// Whether an output must follow the answer in some respect, such as its spacing.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    Exact,
    Any,
}

/// A number is right if it is within either of the two errors.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub absolute: f64,
    /// A share of the right number.
    pub relative: f64,
    /// Otherwise two whole numbers must be equal, since a count has no rounding error.
    pub covers_whole_numbers: bool,
}

/// A number of seconds or of megabytes.
#[derive(Clone, Copy)]
pub struct Limit {
    pub amount: f64,
    /// Whether a slow language gets more, as on Baekjoon.
    pub has_allowance: bool,
    /// Whether nobody has told us the real limit.
    pub is_assumed: bool,
}

/// A program that decides whether an output is right.
#[derive(Clone)]
pub struct Checker {
    pub file: PathBuf,
    pub convention: Convention,
}

/// How a checker is called, and how it answers.
#[derive(Clone)]
pub enum Convention {
    Testlib,
    Kattis { arguments: Vec<String> },
}

pub struct Settings {
    /// The tests, if a package lists them. Otherwise the folder is searched.
    pub tests: Option<Saved>,
    pub seconds: Limit,
    pub megabytes: Limit,
    /// A solution may print at least this many megabytes.
    pub output_megabytes: u32,
    pub tolerance: Option<Tolerance>,
    pub spacing: Strictness,
    pub letter_case: Strictness,
    pub checker: Option<Checker>,
    pub generator: Option<PathBuf>,
    pub oracle: Option<PathBuf>,
    /// The problem's number on Baekjoon.
    pub number: Option<u32>,
    /// The cases that the statement forbids or gives no answer for, and our tuned solution answers.
    pub beyond_statement: Vec<String>,
    /// The name of each known mistake, which is also that of a case, and its description.
    pub mistakes: BTreeMap<String, String>,
}

impl Limit {
    /// The same for every language.
    pub fn exact(amount: f64) -> Limit {
        Limit { amount, has_allowance: false, is_assumed: false }
    }
}

impl Checker {
    pub fn testlib(file: PathBuf) -> Checker {
        Checker { file, convention: Convention::Testlib }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let assumed = |amount: f64| Limit { amount, has_allowance: true, is_assumed: true };
        Settings {
            tests: None,
            seconds: assumed(2.0),
            megabytes: assumed(256.0),
            output_megabytes: 0,
            tolerance: None,
            spacing: Strictness::Exact,
            letter_case: Strictness::Exact,
            checker: None,
            generator: None,
            oracle: None,
            number: None,
            beyond_statement: Vec::new(),
            mistakes: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const FILE: &str = "problem.toml";

    pub fn read(folder: &Path) -> Result<Settings> {
        let mut settings = match package_in(folder)? {
            Some(settings) => settings,
            None => package_around(folder)?.unwrap_or_default(),
        };
        problem_toml::apply(folder, &mut settings)?;
        Ok(settings)
    }

    /// The limits for a program in `language`. A command has none.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let with_allowance = |limit: Limit, allowance: Option<Allowance>| match allowance {
            Some(Allowance { factor, extra }) if limit.has_allowance => {
                limit.amount * factor + extra
            }
            _ => limit.amount,
        };
        let seconds = with_allowance(self.seconds, language.map(|it| it.time));
        let megabytes = with_allowance(self.megabytes, language.map(|it| it.memory));
        let time = Duration::from_secs_f64(seconds.min(MOST_SECONDS));
        let usual = Limits::new(time, (megabytes * MEBIBYTE as f64) as u64);
        Limits { output: usual.output.max(u64::from(self.output_megabytes) * MEBIBYTE), ..usual }
    }
}

/// Fails for a package that we cannot judge.
pub fn package_in(folder: &Path) -> Result<Option<Settings>> {
    match kattis::read(folder)? {
        Some(settings) => Ok(Some(settings)),
        None => polygon::read(folder),
    }
}

/// A package's rules also hold if the user names a folder of its tests, such as `data/secret`.
fn package_around(folder: &Path) -> Result<Option<Settings>> {
    let Ok(folder) = folder.canonicalize() else { return Ok(None) };
    let tops =
        folder.ancestors().filter(|above| above.ends_with("data") || above.ends_with("tests"));
    for package in tops.filter_map(Path::parent) {
        if let Some(settings) = package_in(package)? {
            return Ok(Some(Settings { tests: None, ..settings }));
        }
    }
    Ok(None)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

/// With a tolerance of 1 or more, 0 would pass for any number. It is a slip, as 1e6 is for 1e-6.
pub fn tolerance(text: &str) -> Result<Tolerance, &'static str> {
    match text.parse::<f64>() {
        Ok(error @ 0.0..1.0) => {
            Ok(Tolerance { absolute: error, relative: error, covers_whole_numbers: false })
        }
        _ => Err("expected a number that is not negative and is below 1, such as 1e-6"),
    }
}
