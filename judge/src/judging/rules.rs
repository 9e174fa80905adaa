//! A problem's rules for telling a right output from a wrong one.

use super::checker;
use super::comparison::{Comparison, Mismatch};
use crate::languages::helper::{Helper, Role};
use crate::problems::{CleanCase, Convention, Loaded};
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub enum Rules {
    Checker { program: Box<Helper>, convention: Convention, has_accepted: AtomicBool },
    Comparison(Comparison),
}

impl Rules {
    /// Builds the checker, if there is one. It then decides alone.
    pub fn of(Loaded { settings, problem, .. }: &Loaded) -> Result<Rules> {
        let Some(checker) = &settings.checker else {
            return Ok(Rules::Comparison(Comparison::of(settings)));
        };
        let program = Helper::build(Role::Checker, &checker.file, &problem.crates)?;
        Ok(Rules::Checker {
            program: program.into(),
            convention: checker.convention.clone(),
            has_accepted: false.into(),
        })
    }

    /// What decides the verdict, in a few words.
    pub fn in_words(&self) -> String {
        match self {
            Rules::Checker { program, .. } => format!("judged by {}", program.title),
            Rules::Comparison(comparison) => comparison.in_words(),
        }
    }

    /// The title of the checker, if it has accepted no output so far.
    pub fn untested_checker(&self) -> Option<&str> {
        match self {
            Rules::Checker { program, has_accepted, .. } if !has_accepted.load(Relaxed) => {
                Some(&program.title)
            }
            _ => None,
        }
    }

    /// What is wrong with `output`, if anything.
    pub fn mismatch(&self, case: &CleanCase, output: &[u8]) -> Result<Option<Mismatch>> {
        match self {
            Rules::Checker { program, convention, has_accepted } => {
                let reason = checker::ask(program, convention, case, output)?;
                has_accepted.fetch_or(reason.is_none(), Relaxed);
                Ok(reason.map(|detail| Mismatch { detail, ..Mismatch::default() }))
            }
            Rules::Comparison(comparison) => Ok(comparison.mismatch(case, output)),
        }
    }
}
