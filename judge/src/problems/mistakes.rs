//! Naming a solution's mistake from what it prints.
//!
//! `mistakes.toml` records what each known mistake prints on a problem's small cases. A solution
//! has likely made one of them if it prints the same on all those cases, right or wrong.

use super::Problem;
use super::toml_file::TomlFile;
use anyhow::Result;
use std::collections::HashMap;

/// For each case that a program gets wrong, what it prints, with single spaces between tokens.
pub type WrongOutputs = HashMap<String, String>;

#[derive(Default)]
pub struct KnownMistakes {
    /// The names of the cases that are compared.
    pub cases: Vec<String>,
    /// A name is repeated if there are several ways to make that mistake.
    outputs: Vec<(String, WrongOutputs)>,
}

impl KnownMistakes {
    pub fn of(problem: &Problem) -> Result<KnownMistakes> {
        let (file, mut known) =
            (TomlFile::read(problem.folder.join("mistakes.toml"))?, KnownMistakes::default());
        for (key, list) in &file.table()? {
            let name = key.get_ref().to_string();
            for item in
                list.get_ref().as_array().ok_or_else(|| file.wrong(list, "expected a list"))?
            {
                if name == "cases" {
                    known.cases.push(file.string(item)?);
                } else {
                    known.outputs.push((name.clone(), file.strings(item)?.into_iter().collect()));
                }
            }
        }
        Ok(known)
    }

    /// The mistake that prints just `wrong`, and the right answer on all other `cases`.
    pub fn matching(&self, wrong: &WrongOutputs) -> Option<&str> {
        self.outputs.iter().find(|(_, outputs)| outputs == wrong).map(|(name, _)| name.as_str())
    }
}
