//! A TOML file, whose errors name their line.

use anyhow::{Context, Error, Result, anyhow};
use common_io::cli::read_answer;
use itertools::Itertools;
use std::fmt::Display;
use std::io::ErrorKind;
use std::path::PathBuf;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Value<'a> = Spanned<DeValue<'a>>;

pub struct TomlFile {
    pub path: PathBuf,
    text: String,
}

impl TomlFile {
    /// A file that does not exist counts as an empty one.
    pub fn read(path: PathBuf) -> Result<TomlFile> {
        let text = match read_answer(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        Ok(TomlFile { path, text })
    }

    pub fn table(&self) -> Result<DeTable<'_>> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            self.error_at(error.span().map_or(0, |span| span.start), error.message())
        })?;
        Ok(table.into_inner())
    }

    pub fn error_at(&self, offset: usize, message: impl Display) -> Error {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: {message}", self.path.display())
    }

    pub fn wrong(&self, value: &Value, expected: &str) -> Error {
        let found = self.text[value.span()].lines().next().unwrap_or("");
        self.error_at(value.span().start, format_args!("{expected}, found {found}"))
    }

    pub fn string(&self, value: &Value) -> Result<String> {
        let text = value.get_ref().as_str().map(str::to_owned);
        text.ok_or_else(|| self.wrong(value, "expected text in quotes"))
    }

    /// `parse` gets the number as it is written, and says what it expected if it refuses.
    pub fn number<T>(&self, value: &Value, parse: fn(&str) -> Result<T, &str>) -> Result<T> {
        parse(&self.text[value.span()].replace('_', ""))
            .map_err(|expected| self.wrong(value, expected))
    }

    /// The keys and strings of a table, in the order of the file.
    pub fn strings(&self, value: &Value) -> Result<Vec<(String, String)>> {
        let table =
            value.get_ref().as_table().ok_or_else(|| self.wrong(value, "expected a table"))?;
        let entries = table.iter().sorted_by_key(|(key, _)| key.span().start);
        entries.map(|(key, value)| Ok((key.get_ref().to_string(), self.string(value)?))).collect()
    }
}
