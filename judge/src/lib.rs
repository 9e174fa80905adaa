//! The offline judge. Two programs use it: the `judge` command and `cargo xtask`.
//!
//! A run is one line: case, clean input, run, comparison, verdict, report. The modules follow
//! that line, and each uses only those above it in this list:
//!
//! ```text
//! files/       temporary folders, and writing a user's files
//! show/        bytes as text that is safe for a terminal, progress, commands to paste
//! run/         one process under limits
//! languages/   from a source file to a program; the sanitizer; a problem's own programs
//! problems/    a problem's folder as data: its settings, cases and known mistakes
//! judging/     the verdict on one case
//! commands/    judge, stress and generate: choosing cases, shrinking, the report
//! ```
//!
//! Only [`first_failure`] is for other crates. The modules are public for `xtask` alone.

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

/// Runs `program` on each case in a problem's `folder`, with very generous limits.
/// Gives the first failure, in words. The test of a problem made by `new` calls this.
///
/// # Errors
///
/// If no case fails but some test cannot be judged, or if the problem is not set up rightly.
pub fn first_failure(folder: &Path, program: &Path) -> Result<Option<String>> {
    let program = run::Executable::new([program]).in_folder(".");
    let failure = judging::first_failure(&Problem::in_folder(folder), &program, true);
    files::remove_scratch();
    Ok(failure?.map(|failure| failure.in_words()))
}
