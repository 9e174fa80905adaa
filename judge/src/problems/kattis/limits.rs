//! A package's limits. The legacy format has no time limit, so archives keep it in other files.

use crate::problems::settings::{Limit, Settings, seconds, stated_seconds};
use crate::problems::text_file::TextFile;
use anyhow::{Result, bail};
use std::num::NonZeroU32;
use std::path::Path;

const USUAL_MEGABYTES: f64 = 2048.0;

/// The key `limits` of `problem.yaml`.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Limits {
    #[serde(deserialize_with = "stated_seconds")]
    time_limit: Option<Limit>,
    memory: Option<NonZeroU32>,
    output: u32,
}

impl Limits {
    /// `ini` is DOMjudge's file. We refuse it if it names programs of its own.
    pub fn settings(self, folder: &Path, ini: &TextFile) -> Result<Settings> {
        // `compare` and `float` stand for the default comparison.
        for (key, usual) in
            [("special_run", &[""][..]), ("special_compare", &["", "compare", "float"])]
        {
            if !usual.contains(&value_of(ini, key)) {
                bail!(ini.error_in(key, format!("we do not run the program that {key} names")));
            }
        }
        let mut time = self.time_limit;
        let hidden = TextFile::read(folder.join(".timelimit"))?;
        for (file, text) in [(ini, value_of(ini, "timelimit")), (&hidden, hidden.text.trim())] {
            if time.is_none() && !text.is_empty() {
                time = Some(seconds(text).map_err(|reason| file.error_in("timelimit", reason))?);
            }
        }
        let megabytes = self.memory.map_or(USUAL_MEGABYTES, |megabytes| megabytes.get().into());
        Ok(Settings {
            seconds: time.map(|time| Limit::exact(time.amount)),
            megabytes: Some(Limit { is_assumed: self.memory.is_none(), ..Limit::exact(megabytes) }),
            output_megabytes: self.output,
            ..Settings::default()
        })
    }
}

/// The file has lines `key = value`. The value may be in quotes, and `;` starts a comment.
fn value_of<'a>(ini: &'a TextFile, key: &str) -> &'a str {
    let pairs = ini.text.lines().filter_map(|line| line.split(';').next()?.split_once('='));
    let value = pairs.rev().find(|(other, _)| other.trim() == key).map_or("", |(_, value)| value);
    value.trim().trim_matches(['"', '\''])
}
