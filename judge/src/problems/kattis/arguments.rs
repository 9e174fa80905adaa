//! The arguments of a package's output validator.

use crate::problems::cases::Test;
use crate::problems::settings::{Settings, Strictness, Tolerance};
use crate::problems::text_file::TextFile;
use anyhow::{Result, bail, ensure};
use std::path::Path;
use yaml_serde::Value;

/// What we need of the file of a group or of a case.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Keys {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
    args: Value,
}

/// The arguments that all `tests` have, and a file that gives them.
pub fn of_tests(folder: &Path, tests: &[Test]) -> Result<(Vec<String>, Option<TextFile>)> {
    let mut inputs =
        tests.iter().filter_map(|test| Some((&test.name, &test.files.as_ref().ok()?.0)));
    let Some((first, input)) = inputs.next() else { return Ok((Vec::new(), None)) };
    let (arguments, origin) = of_input(folder, input)?;
    for (name, input) in inputs {
        let is_same = of_input(folder, input)?.0 == arguments;
        ensure!(
            is_same,
            "we do not judge problems whose validator has other arguments for {name} than for {first}"
        );
    }
    Ok((arguments, origin))
}

/// The case's own file wins, and then that of the nearest group above it.
fn of_input(folder: &Path, input: &Path) -> Result<(Vec<String>, Option<TextFile>)> {
    let own_files = input.with_extension("files");
    if own_files.exists() {
        bail!("{}: we do not judge problems whose input is a named file", own_files.display());
    }
    let groups = input.ancestors().skip(1).take_while(|&group| group != folder);
    let of_groups =
        groups.flat_map(|group| [group.join("test_group.yaml"), group.join("testdata.yaml")]);
    let mut nearest: Option<(Vec<String>, Option<TextFile>)> = None;
    for path in [input.with_extension("yaml")].into_iter().chain(of_groups) {
        let file = TextFile::read(path)?;
        let keys: Keys = file.as_yaml()?;
        if !words(&file, "args", &keys.args)?.is_empty() {
            bail!(file.error_in("args", "we do not judge problems that give a solution arguments"));
        }
        if let (None, Some(value)) = (&nearest, keys.output_validator_args) {
            nearest = Some((words(&file, "output_validator_", &value)?, Some(file)));
        }
    }
    Ok(nearest.unwrap_or_default())
}

/// The value of `key`, which is a list, or a text with spaces between its words.
pub fn words(file: &TextFile, key: &str, value: &Value) -> Result<Vec<String>> {
    let text_of = |item: &Value| match item {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(file.error_in(key, "expected some words, or a list of words")),
    };
    match value {
        Value::Sequence(items) => items.iter().map(text_of).collect(),
        _ => Ok(text_of(value)?.split_whitespace().map(str::to_owned).collect()),
    }
}

/// Sets the comparison that the format's default validator makes with these `arguments`.
pub fn compare_by(settings: &mut Settings, arguments: &[String]) -> Result<(), String> {
    settings.spacing = Some(Strictness::Any);
    settings.letter_case = Some(Strictness::Any);
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "case_sensitive" => settings.letter_case = Some(Strictness::Exact),
            "space_change_sensitive" => settings.spacing = Some(Strictness::Strict),
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let error = arguments.next().and_then(|word| word.parse::<f64>().ok());
                let Some(error @ 0.0..f64::INFINITY) = error else {
                    return Err(format!("expected a number that is not negative after {argument}"));
                };
                let none = Tolerance { absolute: 0.0, relative: 0.0, is_as_on_kattis: true };
                let tolerance = settings.tolerance.get_or_insert(none);
                if argument != "float_relative_tolerance" {
                    tolerance.absolute = error;
                }
                if argument != "float_absolute_tolerance" {
                    tolerance.relative = error;
                }
            }
            _ => return Err(format!("the default validator has no argument {argument:?}")),
        }
    }
    Ok(())
}
