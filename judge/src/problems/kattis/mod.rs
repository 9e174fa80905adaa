//! Reading a Kattis (ICPC) package, in the versions `legacy`, `2023-07-draft` and `2025-09`.

mod arguments;

use self::arguments::words;
use super::cases::{Package, Test};
use super::listing::{has_extension, list};
use super::pairing::tests_among;
use super::settings::{Checker, Convention, Limit, Settings, seconds, stated_seconds};
use super::text_file::TextFile;
use crate::languages::table::language_of;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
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
    #[serde(deserialize_with = "stated_seconds")]
    time_limit: Option<Limit>,
    memory: Option<NonZeroU32>,
    output: u32,
}

/// `None` if `folder` is no such package.
pub fn read(folder: &Path) -> Result<Option<Package>> {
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
    let (more, origin) = arguments::of_tests(folder, &tests)?;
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
    Ok(Some(Package { settings, tests }))
}

fn set_limits(settings: &mut Settings, folder: &Path, limits: Limits) -> Result<()> {
    // The legacy format has no time limit, so some archives keep it in this file.
    let file = TextFile::read(folder.join(".timelimit"))?;
    settings.seconds = limits.time_limit.map(|time| Limit::exact(time.amount));
    if settings.seconds.is_none() && !file.text.trim().is_empty() {
        settings.seconds =
            Some(seconds(file.text.trim()).map_err(|why| file.error_on_line(1, why))?);
    }
    let megabytes = limits.memory.map_or(USUAL_MEGABYTES, |megabytes| megabytes.get().into());
    settings.megabytes =
        Some(Limit { is_assumed: limits.memory.is_none(), ..Limit::exact(megabytes) });
    settings.output_megabytes = limits.output;
    Ok(())
}

/// The sample and the secret tests. The format knows only `.ans`, but users add cases with `.out` too.
fn tests(folder: &Path) -> Result<Vec<Test>> {
    let mut groups = vec![Path::new("data/sample"), Path::new("data/secret")];
    groups.retain(|group| folder.join(group).symlink_metadata().is_ok());
    if groups.is_empty() {
        groups.push(Path::new("data"));
    }
    let mut files: Vec<PathBuf> = Vec::new();
    for group in groups {
        files.extend(list(&folder.join(group), usize::MAX)?.iter().map(|file| group.join(file)));
    }
    // A broken link with no extension may stand for a whole group.
    let is_lost_group = |file: &Path| file.extension().is_none() && !folder.join(file).is_file();
    files.retain(|file| has_extension(file, "in ans out") || is_lost_group(file));
    Ok(tests_among(folder, files, None))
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
