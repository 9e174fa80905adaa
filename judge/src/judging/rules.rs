//! A problem's rules for telling a right output from a wrong one.

use super::checker;
use super::comparison::{Comparison, Mismatch};
use crate::languages::helper::{Helper, Role};
use crate::problems::{CleanCase, Convention, Loaded};
use anyhow::Result;

pub enum Rules {
    Checker(Box<Helper>, Convention),
    Comparison(Comparison),
}

impl Rules {
    /// Builds the checker, if there is one. It then decides alone.
    pub fn of(Loaded { settings, problem, .. }: &Loaded) -> Result<Rules> {
        let Some(checker) = &settings.checker else {
            return Ok(Rules::Comparison(Comparison::of(settings)));
        };
        let program = Helper::build(Role::Checker, &checker.file, &problem.crates)?;
        Ok(Rules::Checker(program.into(), checker.convention.clone()))
    }

    /// What decides the verdict, in a few words.
    pub fn in_words(&self) -> String {
        match self {
            Rules::Checker(checker, _) => format!("judged by {}", checker.title),
            Rules::Comparison(comparison) => comparison.in_words(),
        }
    }

    /// What is wrong with `output`, if anything.
    pub fn mismatch(&self, case: &CleanCase, output: &[u8]) -> Result<Option<Mismatch>> {
        match self {
            Rules::Checker(checker, convention) => {
                let reason = checker::ask(checker, convention, case, output)?;
                Ok(reason.map(|detail| Mismatch { detail, ..Mismatch::default() }))
            }
            Rules::Comparison(comparison) => Ok(comparison.mismatch(case, output)),
        }
    }
}
