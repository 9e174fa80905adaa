//! Reading a Kattis (ICPC) package, in the versions `legacy`, `2023-07-draft` and `2025-09`.

mod arguments;

use self::arguments::words;
use super::cases::Saved;
use super::folder::{list, spelled};
use super::problem_toml::read_seconds;
use super::settings::{Checker, Convention, Limit, Settings, seconds};
use super::text_file::TextFile;
use crate::languages::table::language_of;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use yaml_serde::Value;

const VERSIONS: [&str; 5] = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09"];
const USUAL_MEGABYTES: f64 = 2048.0;
/// The words in `type` or `validation` that we refuse, and what each stands for.
const REFUSED: [(&str, &str); 4] = [
    ("interactive", "interactive problems"),
    ("multi-pass", "problems that run a solution in several passes"),
    ("submit-answer", "problems that take answers and no program"),
    ("score", "problems with partial scores"),
];

/// What we need of `problem.yaml`.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Keys {
    problem_format_version: Option<String>,
    r#type: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<Limits>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Limits {
    #[serde(deserialize_with = "read_seconds")]
    time_limit: Option<Duration>,
    memory: Option<NonZeroU32>,
    output: u32,
}

/// `None` if `folder` is no such package.
pub fn read(folder: &Path) -> Result<Option<Settings>> {
    let file = TextFile::read(folder.join("problem.yaml"))?;
    let keys: Keys = file.as_yaml()?;
    for (key, value) in [("type", &keys.r#type), ("validation", &keys.validation)] {
        let words = words(&file, key, value)?;
        if let Some((_, what)) = REFUSED.iter().find(|(word, _)| words.contains(&word.to_string()))
        {
            bail!(file.error_in(key, format!("we do not judge {what}")));
        }
    }
    // Other judges have a file of this name too, but no such folder.
    if !file.path.exists() || !folder.join("data").is_dir() {
        return Ok(None);
    }
    let version = keys.problem_format_version.as_deref().unwrap_or("legacy");
    if !VERSIONS.contains(&version) {
        let message = format!("expected one of the versions {}", VERSIONS.join(", "));
        bail!(file.error_in("problem_format_version", message));
    }
    let included = folder.join("include");
    let has_included_code = !files_in(&included)?.is_empty();
    ensure!(
        !has_included_code,
        "{}: we do not judge problems that include code in a solution",
        included.display()
    );

    let tests = tests(folder)?;
    let mut settings = Settings::default();
    let mut arguments = words(&file, "validator_flags", &keys.validator_flags)?;
    let (more, origin) = arguments::of_cases(folder, &tests.cases)?;
    arguments.extend(more);
    let is_custom = words(&file, "validation", &keys.validation)?.contains(&"custom".to_owned());
    let programs =
        [files_in(&folder.join("output_validator"))?, files_in(&folder.join("output_validators"))?]
            .concat();
    if is_custom || (!version.starts_with("legacy") && !programs.is_empty()) {
        let file = only_source(&programs).map_err(|reason| file.error_in("validation", reason))?;
        settings.checker = Some(Checker { file, convention: Convention::Kattis { arguments } });
    } else {
        arguments::compare_by(&mut settings, &arguments).map_err(|reason| match origin {
            Some(origin) => origin.error_in("output_validator_", reason),
            None => file.error_in("validator_flags", reason),
        })?;
    }
    set_limits(&mut settings, folder, keys.limits.unwrap_or_default())?;
    Ok(Some(Settings { tests: Some(tests), ..settings }))
}

fn set_limits(settings: &mut Settings, folder: &Path, limits: Limits) -> Result<()> {
    // The legacy format has no time limit, so some archives keep it in this file.
    let file = TextFile::read(folder.join(".timelimit"))?;
    if let Some(time) = limits.time_limit {
        settings.seconds = Limit::exact(time.as_secs_f64());
    } else if !file.text.trim().is_empty() {
        let time = seconds(file.text.trim()).map_err(|reason| file.error_on_line(1, reason))?;
        settings.seconds = Limit::exact(time.as_secs_f64());
    }
    settings.megabytes = match limits.memory {
        Some(megabytes) => Limit::exact(megabytes.get().into()),
        None => Limit { is_assumed: true, ..Limit::exact(USUAL_MEGABYTES) },
    };
    settings.output_megabytes = limits.output;
    Ok(())
}

/// The `.in` and `.ans` files of the sample and of the secret tests.
fn tests(folder: &Path) -> Result<Saved> {
    let mut groups = vec![folder.join("data/sample"), folder.join("data/secret")];
    groups.retain(|group| group.symlink_metadata().is_ok());
    if groups.is_empty() {
        groups.push(folder.join("data"));
    }
    let mut saved = Saved::default();
    for group in groups {
        for file in list(&group, usize::MAX)?.into_iter().map(|file| group.join(file)) {
            let name = file.strip_prefix(folder)?;
            let has_input = || file.with_extension("in").symlink_metadata().is_ok();
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("in") => {
                    // The format knows only `.ans`, but users add cases with `.out` too.
                    let answers = ["ans", "out"].map(|extension| file.with_extension(extension));
                    let answer = answers.into_iter().find(|path| path.symlink_metadata().is_ok());
                    saved.add(spelled(&name.with_extension("")), file, answer);
                }
                Some("ans") if !has_input() => saved.add_gap(spelled(name), "it has no input"),
                None if !file.is_file() => saved.add_gap(spelled(name), "it cannot be opened"),
                _ => {}
            }
        }
    }
    Ok(saved)
}

/// The one source among a validator's files. The others are its headers.
fn only_source(files: &[PathBuf]) -> Result<PathBuf, &'static str> {
    if files.iter().any(|file| file.ends_with("build") || file.ends_with("run")) {
        return Err("we do not use an output validator that has a `build` or a `run` script");
    }
    let sources = files.iter().filter(|file| language_of(file).is_ok());
    let source = sources.exactly_one().ok().cloned();
    source.ok_or("expected one output validator, with one source file in a language that we know")
}

/// The files below `folder`, if it exists.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = if folder.is_dir() { list(folder, usize::MAX)? } else { Vec::new() };
    Ok(files.into_iter().map(|file| folder.join(file)).collect())
}
