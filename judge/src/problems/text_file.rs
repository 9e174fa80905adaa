//! A file of settings, with errors that name their line.

use crate::show::line_ends;
use anyhow::{Error, Result, anyhow};
use kit::clean;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::path::PathBuf;

/// The time that the YAML parser takes grows with the length times the depth of brackets.
const MOST_YAML_BYTES: usize = 100_000;
const MOST_BRACKETS: usize = 500;

pub struct TextFile {
    pub path: PathBuf,
    pub text: String,
}

impl TextFile {
    /// A file that does not exist counts as an empty one.
    pub fn read(path: PathBuf) -> Result<TextFile> {
        let bytes = if path.symlink_metadata().is_ok() { clean::read(&path)? } else { Vec::new() };
        // Titles and authors' names come in any encoding, and we need none of them.
        Ok(TextFile { path, text: String::from_utf8_lossy(&bytes).into_owned() })
    }

    pub fn as_toml<T: DeserializeOwned>(&self) -> Result<T> {
        let data = toml::from_str(&self.text);
        data.map_err(|error| self.error_at(error.span().unwrap_or(0..0).start, error.message()))
    }

    pub fn as_yaml<T: DeserializeOwned + Default>(&self) -> Result<T> {
        let one_too_many = self.text.match_indices(['[', '{']).nth(MOST_BRACKETS).map(|(at, _)| at);
        let is_too_long = self.text.len() > MOST_YAML_BYTES;
        if let Some(at) = one_too_many.or(is_too_long.then_some(MOST_YAML_BYTES)) {
            let limits = format!("{MOST_YAML_BYTES} bytes and {MOST_BRACKETS} opening brackets");
            return Err(self.error_at(at, format!("expected at most {limits} in this file")));
        }
        let data = yaml_serde::from_str::<Option<T>>(&self.text).map(Option::unwrap_or_default);
        data.map_err(|error| self.error_on_line(error.location().map_or(1, |it| it.line()), error))
    }

    pub fn error_on_line(&self, line: usize, message: impl Display) -> Error {
        anyhow!("{}:{line}: {message}", self.path.display())
    }

    /// An error at the byte `offset`.
    pub fn error_at(&self, offset: usize, message: impl Display) -> Error {
        self.error_on_line(1 + line_ends(&self.text.as_bytes()[..offset]), message)
    }

    /// An error on the line that starts with `key`.
    pub fn error_in(&self, key: &str, message: impl Display) -> Error {
        let lines_before = self.text.lines().position(|line| line.trim_start().starts_with(key));
        self.error_on_line(1 + lines_before.unwrap_or(0), message)
    }
}
