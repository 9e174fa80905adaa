//! The offline judge. Two programs use it: the `judge` command and `cargo xtask`.
//!
//! It loads a problem, runs the solution, diagnoses a failure and prints the report.
//! docs/architecture.md lists the folders, and says which may use which.
//!
//! [`first_failure`] is for any crate. [`host`] lists all that the two programs may use.

mod commands;
mod diagnosis;
mod files;
mod judging;
mod languages;
mod problems;
mod run;
mod show;

/// What `cargo xtask` and the `judge` command may use. It can change with any commit.
pub mod host {
    // To offer the three commands.
    pub use crate::commands::generate::Args as GenerateArgs;
    pub use crate::commands::host::Host;
    pub use crate::commands::judge::Args as JudgeArgs;
    pub use crate::commands::status::{Status, main};
    pub use crate::commands::stress::Args as StressArgs;
    pub use crate::show::own_name;

    // To find a problem, and to try a program on its cases.
    pub use crate::judging::{Tried, load};
    pub use crate::problems::{Case, Loaded, Problem, Scope, Selection};

    // To build a program.
    pub use crate::languages::rust::{ONLINE_JUDGE, compile_rust};
    pub use crate::languages::table::{language_for, language_of};
    pub use crate::languages::{CompileError, Crates, Package, Source};
    pub use crate::show::SourceMap;

    // To time one.
    pub use crate::judging::Verdict;
    pub use crate::run::{Executable, Limits, MEBIBYTE, Measure, shortfall};

    // To write files and messages safely.
    pub use crate::files::{brief_folder, create, create_all, ensure_can_create, scratch_folder};
    pub use crate::show::{printable, say, tell};
}

use anyhow::Result;
use judging::Tried;
use problems::{Problem, Scope};
use std::path::Path;
use std::sync::Mutex;

/// Runs `program` on each case in a problem's `folder`, with very generous limits.
/// Gives the first failure, in words. The test of a problem made by `new` calls this.
///
/// # Errors
///
/// If no case fails but some test cannot be judged, or if the problem is not set up rightly.
pub fn first_failure(folder: &Path, program: &Path) -> Result<Option<String>> {
    // Tests run in parallel, and one call must not remove the temporary files of another.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = files::locked(&ONE_AT_A_TIME);
    let program = run::Executable::new([program]).in_folder(".");
    let tried = Problem::in_folder(folder).try_on_cases(program, Scope::Beyond);
    files::remove_scratch();
    Ok(if let Tried::Failed(failure) = tried? { Some(failure) } else { None })
}
