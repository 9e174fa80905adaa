//! `cargo xtask bundle`.

mod assemble;
mod clipboard;

pub use assemble::Submission;

use crate::problems::{self, Problem};
use crate::process::{Limits, MEBIBYTE, Measure};
use crate::solution::{self, RUST_FLAGS};
use crate::verdict::{self, Verdict};
use crate::{cases, tell, workspace};
use anyhow::Result;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, path};

const MOST_BYTES: usize = 32 * 1024;
/// Loose, since bundling checks answers, not speed.
const LIMITS: Limits = Limits { time: Duration::from_secs(20), bytes: 1024 * MEBIBYTE };

/// Writes submissions/PROBLEM.rs, once it compiles and answers the fixtures
#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    #[arg(value_parser = problems::find)]
    problem: Option<&'static Problem>,
    /// Write nothing, and fail if the file is stale
    #[arg(long, conflicts_with_all = ["stdout", "copy"])]
    check: bool,
    /// Print it instead
    #[arg(long, requires = "problem")]
    stdout: bool,
    /// Put it on the clipboard instead
    #[arg(long, requires = "problem")]
    copy: bool,
    /// The compiler to try it with
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
}

pub fn run(args: &Args) -> Result<bool> {
    let mut passed = true;
    for name in problems::one_or_all(args.problem).iter().map(Problem::name) {
        let submission = Submission::assemble(name)?;
        if let Some(fault) = fault(name, &submission, args)? {
            tell(format_args!("error: {name}: {fault}"));
            passed = false;
            continue;
        }
        let (text, file) = (&submission.text, file_name(name));
        if args.stdout {
            io::stdout().write_all(text.as_bytes())?;
        }
        if args.copy {
            clipboard::copy(text)?;
            tell(format_args!("copied {name} to the clipboard"));
        }
        if args.check {
            tell(format_args!("{file} is fresh"));
        } else if !args.stdout && !args.copy {
            fs::create_dir_all(workspace::path("submissions"))?;
            workspace::replace(&workspace::path(&file), text)?;
            tell(format_args!("wrote {file}, {} bytes", text.len()));
        }
    }
    Ok(passed)
}

pub fn file_name(problem: &str) -> String {
    format!("submissions/{problem}.rs")
}

/// The submission on disk, with a warning if it is not today's code.
pub fn committed(problem: &str) -> PathBuf {
    if let Some(stale) =
        Submission::assemble(problem).ok().and_then(|fresh| staleness(problem, &fresh))
    {
        tell(format_args!("warning: {stale}"));
    }
    workspace::path(file_name(problem))
}

fn staleness(problem: &str, fresh: &Submission) -> Option<String> {
    let file = file_name(problem);
    let is_stale = fs::read_to_string(workspace::path(&file)).ok().as_ref() != Some(&fresh.text);
    is_stale.then(|| format!("{file} is stale; run `cargo xtask bundle {problem}`"))
}

/// Why `submission` is unfit for a judge, if it is.
fn fault(name: &str, submission: &Submission, args: &Args) -> Result<Option<String>> {
    if args.check
        && let Some(stale) = staleness(name, submission)
    {
        return Ok(Some(stale));
    }
    let source = workspace::scratch_folder()?.join("submission.rs");
    fs::write(&source, &submission.text)?;
    // The compiler runs in another folder, where a relative path means nothing.
    let rustc = if args.rustc.components().count() > 1 {
        path::absolute(&args.rustc)?
    } else {
        args.rustc.clone()
    };
    let flags = [&RUST_FLAGS[..], &["-D", "warnings", "--error-format", "short"]].concat();
    let solution = match solution::compile(rustc.as_ref(), &source, &flags)? {
        Ok(solution) => solution,
        Err(message) => {
            let message = submission.blame_sources(&message, &source);
            return Ok(Some(format!(
                "it does not compile alone, with no crates and no warnings:\n{message}"
            )));
        }
    };
    for case in cases::fixtures(name)? {
        let outcome = verdict::judge(&solution, &case, LIMITS, Measure::Time)?;
        if outcome.verdict != Verdict::Accepted {
            return Ok(Some(format!(
                "{} on fixtures/{name}/{}.in: {}",
                outcome.verdict, case.name, outcome.detail
            )));
        }
    }
    let size = submission.text.len();
    Ok((size > MOST_BYTES).then(|| format!("it has {size} bytes, over the limit of {MOST_BYTES}")))
}
