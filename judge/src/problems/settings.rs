//! `problem.toml`: what there is to know about a problem, besides its cases.

use super::toml;
use crate::files;
use anyhow::{Result, ensure};
use serde::de::{Deserialize, Deserializer, Error};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Whether an output must follow the answer in some respect, such as its spacing.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    Exact,
    Any,
}

/// A number is right if it is within either of the two errors.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    pub absolute: f64,
    /// A share of the right number.
    pub relative: f64,
}

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The statement's limits.
    #[serde(deserialize_with = "read_seconds")]
    pub seconds: Option<Duration>,
    pub megabytes: Option<NonZeroU32>,
    #[serde(deserialize_with = "read_tolerance")]
    pub tolerance: Option<Tolerance>,
    /// These two are exact unless they are given.
    pub spacing: Option<Strictness>,
    pub letter_case: Option<Strictness>,
    pub checker: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub oracle: Option<PathBuf>,
    /// The problem's number on Baekjoon.
    pub number: Option<NonZeroU32>,
    /// The cases that the statement forbids or gives no answer for, and our tuned solution answers.
    pub beyond_statement: Vec<String>,
    /// The name of each known mistake, which is also that of a case, and its description.
    pub mistakes: BTreeMap<String, String>,
}

impl Settings {
    pub const FILE: &str = "problem.toml";

    pub fn read(folder: &Path) -> Result<Settings> {
        let path = files::find_in(folder, Settings::FILE)?;
        let (mut settings, text): (Settings, String) = toml::read(&path)?;
        let Settings { checker, generator, oracle, .. } = &mut settings;
        for (key, file) in [("checker", checker), ("generator", generator), ("oracle", oracle)] {
            let Some(file) = file else { continue };
            *file = folder.join(&file);
            let line = 1 + text.lines().position(|it| it.trim().starts_with(key)).unwrap_or(0);
            ensure!(file.is_file(), "{}:{line}: there is no file {file:?}", path.display());
        }
        Ok(settings)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

/// With a tolerance of 1 or more, 0 would pass for any number. It is a slip, as 1e6 is for 1e-6.
pub fn tolerance(text: &str) -> Result<Tolerance, &'static str> {
    match text.parse::<f64>() {
        Ok(error @ 0.0..1.0) => Ok(Tolerance { absolute: error, relative: error }),
        _ => Err("expected a number that is not negative and is below 1, such as 1e-6"),
    }
}

fn read_seconds<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Duration>, D::Error> {
    seconds(&f64::deserialize(value)?.to_string()).map(Some).map_err(Error::custom)
}

fn read_tolerance<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Tolerance>, D::Error> {
    tolerance(&f64::deserialize(value)?.to_string()).map(Some).map_err(Error::custom)
}
