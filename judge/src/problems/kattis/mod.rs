//! Reading a Kattis (ICPC) package, in any of the `VERSIONS`.

mod arguments;
mod limits;

use self::arguments::words;
use self::limits::Limits;
use super::cases::{Package, Test};
use super::listing::{has_extension, list};
use super::pairing::tests_among;
use super::settings::{Checker, Convention};
use super::text_file::TextFile;
use crate::languages::table::{LANGUAGES, language_of};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use yaml_serde::Value;

const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];
const OWN_FOLDERS: [&str; 3] = ["submissions/accepted", "output_validators", "output_validator"];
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
    /// The format has no such key here, but Google's archive of Code Jam uses it.
    output_validator_flags: Value,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, Value>>,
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
    // Other judges have a `problem.yaml` too, but no such folder. Old DOMjudge packages have only its file.
    let ini = TextFile::read(folder.join("domjudge-problem.ini"))?;
    let has_rules = ini.path.exists() || (file.path.exists() && folder.join("data").is_dir());
    // Some archives leave that file out. Their folders still tell what they are.
    let has_folder = |name: &str| folder.join(name).is_dir();
    let has_folders = has_folder("data/secret") && OWN_FOLDERS.into_iter().any(has_folder);
    if !has_rules && !has_folders {
        return Ok(None);
    }
    let mut settings = keys.limits.unwrap_or_default().settings(folder, &ini)?;
    let version = keys.problem_format_version.as_deref().unwrap_or("legacy");
    if !VERSIONS.contains(&version) {
        let message = format!("expected one of the versions {}", VERSIONS.join(", "));
        bail!(file.error_in("problem_format_version", message));
    }
    let included = folder.join("include");
    if !files_in(&included)?.is_empty() {
        bail!("{}: we do not judge problems that include code in a solution", included.display());
    }

    let tests = tests(folder)?;
    let mut arguments = words(&file, "validator_flags", &keys.validator_flags)?;
    arguments.extend(words(&file, "output_validator_flags", &keys.output_validator_flags)?);
    let (more, origin) = arguments::of_tests(folder, &tests)?;
    arguments.extend(more);
    let is_custom = words(&file, "validation", &keys.validation)?.contains(&"custom".to_owned());
    let mut programs = files_in(&folder.join("output_validator"))?;
    programs.extend(files_in(&folder.join("output_validators"))?);
    // We do not put the values of constants in their places, so we can run nothing that has one.
    let names = keys.constants.unwrap_or_default().into_keys();
    let marks =
        names.flat_map(|name| [format!("{{{{{name}}}}}"), format!("{{{{{name}.")]).collect_vec();
    let has_constant = |text: &str| marks.iter().any(|mark| text.contains(mark));
    let uses_constant = |file: &PathBuf| {
        has_constant(&String::from_utf8_lossy(&fs::read(file).unwrap_or_default()))
    };
    if programs.iter().any(uses_constant) || has_constant(&arguments.join(" ")) {
        let message = "we do not judge problems whose validator uses constants";
        bail!(file.error_in("constants", message));
    }
    settings.solution = accepted_solutions(folder).into_iter().find(|file| !uses_constant(file));
    // With no settings, a validator that we cannot run only leaves a doubt.
    let is_implied = if has_rules {
        !version.starts_with("legacy") && !programs.is_empty()
    } else {
        only_source(&programs).is_ok()
    };
    if is_custom || is_implied {
        let file = only_source(&programs).map_err(|reason| file.error_in("validation", reason))?;
        settings.checker =
            Some(Checker { file, convention: Convention::Kattis { arguments }, is_users: false });
    } else {
        arguments::compare_by(&mut settings, &arguments).map_err(|reason| match origin {
            Some(origin) => origin.error_in("output_validator_", reason),
            None if keys.validator_flags.is_null() => file.error_in("output_validator_", reason),
            None => file.error_in("validator_flags", reason),
        })?;
    }
    // With no settings, we cannot be sure that all tests lie where the format has them.
    let tests = if has_rules { tests } else { Vec::new() };
    Ok(Some(Package { settings, tests, has_rules }))
}

/// The sample and the secret tests. The format knows only `.ans`, but users add cases with `.out` too.
fn tests(folder: &Path) -> Result<Vec<Test>> {
    let mut groups = vec![Path::new("data/sample"), Path::new("data/secret")];
    groups.retain(|group| folder.join(group).symlink_metadata().is_ok());
    if groups.is_empty() && folder.join("data").is_dir() {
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

/// Those that are one file, in the order of our languages. So the fast ones come first.
fn accepted_solutions(folder: &Path) -> Vec<PathBuf> {
    let accepted = folder.join("submissions/accepted");
    let place = |file: &Path| LANGUAGES.iter().position(|it| it.is_language_of(file));
    let mut files = list(&accepted, 1).unwrap_or_default();
    files.retain(|file| place(file).is_some());
    files.iter().sorted_by_key(|file| place(file)).map(|file| accepted.join(file)).collect()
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
