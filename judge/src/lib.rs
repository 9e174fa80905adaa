//! The offline judge. The `judge` command and `cargo xtask` are its two hosts.
//!
//! `commands` stands above the other modules, and none of them knows a command.
//! The library serves this workspace alone.
#![doc(hidden)]
#![allow(missing_docs)]

pub mod cases;
pub mod commands;
pub mod compare;
pub mod files;
mod helper;
pub mod languages;
mod parallel;
pub mod problems;
mod progress;
mod report;
pub mod run;
mod sanitizer;
pub mod shell;
mod stack_trace;
pub mod text;
pub mod verdict;

use anyhow::Result;
use problems::Problem;
use std::path::Path;

/// Runs `program` on each case in a problem's `folder`, with no limits to speak of.
/// Gives the first failure, in words. The tests of a small problem call this.
pub fn first_failure(folder: &Path, program: &Path) -> Result<Option<String>> {
    let program = run::Executable::new(vec![program.into()], ".".into());
    let failure = Problem::in_folder(folder).first_failure(&program, |_| true);
    files::remove_scratch();
    failure
}
