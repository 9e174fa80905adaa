//! Naming a solution's mistake from what it prints.
//!
//! `mistakes.toml` records what each known mistake prints on a problem's small cases. A solution
//! has likely made one of them if it prints the same on all those cases, right or wrong.

use super::settings::Settings;
use super::text_file::TextFile;
use anyhow::Result;
use std::collections::HashMap;
use std::path::Path;

/// For each case that a program gets wrong, what it prints, with single spaces between tokens.
pub type WrongOutputs = HashMap<String, String>;

#[derive(Default, serde::Deserialize)]
pub struct KnownMistakes {
    /// The names of the cases that are compared.
    #[serde(default)]
    pub cases: Vec<String>,
    /// For each mistake, the outputs of each way to make it.
    #[serde(flatten)]
    outputs: HashMap<String, Vec<WrongOutputs>>,
}

impl KnownMistakes {
    /// If the `settings` list no mistakes, a file of our name is the user's own.
    pub fn read(folder: &Path, settings: &Settings) -> Result<KnownMistakes> {
        if settings.mistakes.is_empty() {
            return Ok(KnownMistakes::default());
        }
        TextFile::read(folder.join("mistakes.toml"))?.as_toml()
    }

    /// The mistake that prints just `wrong`, and the right answer on all other `cases`.
    pub fn matching(&self, wrong: &WrongOutputs) -> Option<&str> {
        let (name, _) = self.outputs.iter().find(|(_, outputs)| outputs.contains(wrong))?;
        Some(name)
    }
}
