//! Reading `problem.toml`.

use super::settings::{Checker, Limit, Settings, Strictness, Tolerance, seconds, tolerance};
use super::text_file::TextFile;
use crate::files;
use anyhow::Result;
use serde::de::{Deserialize, Deserializer, Error};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    #[serde(deserialize_with = "read_seconds")]
    seconds: Option<Duration>,
    megabytes: Option<NonZeroU32>,
    #[serde(deserialize_with = "read_tolerance")]
    tolerance: Option<Tolerance>,
    spacing: Option<Strictness>,
    letter_case: Option<Strictness>,
    checker: Option<PathBuf>,
    generator: Option<PathBuf>,
    oracle: Option<PathBuf>,
    number: Option<NonZeroU32>,
    beyond_statement: Vec<String>,
    mistakes: BTreeMap<String, String>,
}

/// Changes `settings` as the file in `folder` says, if there is one.
pub fn apply(folder: &Path, settings: &mut Settings) -> Result<()> {
    let file = TextFile::read(files::find_in(folder, Settings::FILE)?)?;
    let keys: Keys = file.as_toml()?;
    let stated = |amount: f64| Limit { amount, has_allowance: true, is_assumed: false };
    let program = |key: &str, name: Option<PathBuf>| match name.map(|name| folder.join(name)) {
        Some(path) if !path.is_file() => {
            Err(file.error_in(key, format!("there is no file {path:?}")))
        }
        path => Ok(path),
    };
    if let Some(time) = keys.seconds {
        settings.seconds = stated(time.as_secs_f64());
    }
    if let Some(megabytes) = keys.megabytes {
        settings.megabytes = stated(megabytes.get().into());
    }
    if let Some(checker) = program("checker", keys.checker)? {
        settings.checker = Some(Checker::testlib(checker));
    }
    settings.tolerance = keys.tolerance.or(settings.tolerance);
    settings.spacing = keys.spacing.unwrap_or(settings.spacing);
    settings.letter_case = keys.letter_case.unwrap_or(settings.letter_case);
    settings.generator = program("generator", keys.generator)?;
    settings.oracle = program("oracle", keys.oracle)?;
    settings.number = keys.number.map(NonZeroU32::get);
    settings.beyond_statement = keys.beyond_statement;
    settings.mistakes = keys.mistakes;
    Ok(())
}

pub fn read_seconds<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Duration>, D::Error> {
    seconds(&f64::deserialize(value)?.to_string()).map(Some).map_err(Error::custom)
}

fn read_tolerance<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Tolerance>, D::Error> {
    tolerance(&f64::deserialize(value)?.to_string()).map(Some).map_err(Error::custom)
}
