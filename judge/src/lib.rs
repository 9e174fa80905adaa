//! The offline judge. The `judge` command and `cargo xtask` are its two hosts.
//!
//! `commands` stands above the other modules, and none of them knows a command.
//! Only [`first_failure`] is for other crates. The hidden modules serve `xtask`.

#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod judging;
#[doc(hidden)]
pub mod languages;
#[doc(hidden)]
pub mod problems;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod show;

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
