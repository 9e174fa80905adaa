//! `problem.toml`: what there is to know about a problem, besides its cases.

use super::Problem;
use super::toml_file::{TomlFile, Value};
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

const KEYS: &str =
    "seconds, megabytes, tolerance, spacing, checker, generator, oracle, number or mistakes";
/// A day. With much more, a language's allowance could overflow.
const MOST_SECONDS: f64 = 86_400.0;

/// Whether an output must have the answer's spaces and line ends.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Spacing {
    Exact,
    Any,
}

#[derive(Clone, Default)]
pub struct Settings {
    /// The statement's limits.
    pub seconds: f64,
    pub megabytes: u32,
    pub tolerance: Option<f64>,
    /// Without one, other spacing is accepted with a warning.
    pub spacing: Option<Spacing>,
    pub checker: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub oracle: Option<PathBuf>,
    /// The problem's number on Baekjoon.
    pub number: Option<u32>,
    /// The name of each known mistake, which is also that of a case, and its description.
    pub mistakes: Vec<(String, String)>,
}

impl Settings {
    pub const FILE: &str = "problem.toml";

    pub fn of(problem: &Problem) -> Result<Settings> {
        let file = TomlFile::read(problem.folder.join(Settings::FILE))?;
        let source_file = |value: &Value| {
            let path = problem.folder.join(file.string(value)?);
            if path.is_file() {
                Ok(Some(path))
            } else {
                Err(file.wrong(value, "expected a file that exists"))
            }
        };
        let mut settings = Settings {
            seconds: problem.seconds,
            megabytes: problem.megabytes,
            ..Settings::default()
        };
        for (key, value) in &file.table()? {
            match key.get_ref().as_ref() {
                "seconds" => {
                    settings.seconds = file.number(value, seconds)?.as_secs_f64().min(MOST_SECONDS)
                }
                "megabytes" => settings.megabytes = file.number(value, whole_number)?,
                "tolerance" => settings.tolerance = Some(file.number(value, tolerance)?),
                "spacing" => {
                    let spacing = clap::ValueEnum::from_str(&file.string(value)?, false).ok();
                    settings.spacing =
                        Some(spacing.ok_or_else(|| file.wrong(value, "expected exact or any"))?)
                }
                "checker" => settings.checker = source_file(value)?,
                "generator" => settings.generator = source_file(value)?,
                "oracle" => settings.oracle = source_file(value)?,
                "number" => settings.number = Some(file.number(value, whole_number)?),
                "mistakes" => settings.mistakes = file.strings(value)?,
                other => {
                    let message = format_args!("unknown key {other:?}; expected {KEYS}");
                    return Err(file.error_at(key.span().start, message));
                }
            }
        }
        Ok(settings)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

pub fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    tolerance.ok_or("expected a number that is not negative, such as 1e-6")
}

fn whole_number(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a positive whole number")
}
