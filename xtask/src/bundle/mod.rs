//! `cargo xtask bundle`.

mod assemble;
mod clipboard;
mod edits;

pub use assemble::Submission;

use crate::problems::{self, Problem};
use crate::process::{Limits, MEBIBYTE, Measure};
use crate::solution::{self, RUST_FLAGS};
use crate::verdict::{self, Verdict};
use crate::{cases, tell, workspace};
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, path};

/// The tightest judge that we know, DMOJ, takes 65,536 characters.
const MOST_BYTES: usize = 64_000;
/// Loose, since bundling checks answers, not speed.
const LIMITS: Limits = Limits { time: Duration::from_secs(20), bytes: 1024 * MEBIBYTE };

/// Writes submissions/PROBLEM.rs and submissions/plain/PROBLEM.rs, once they answer the fixtures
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
    /// Only the plain solution. Without this, --stdout and --copy give the tuned one
    #[arg(long)]
    plain: bool,
    /// The compiler to try it with
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
}

/// One of a problem's two submissions.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Tuned,
    Plain,
}

impl Kind {
    pub fn file_name(self, problem: &str) -> String {
        match self {
            Kind::Tuned => format!("submissions/{problem}.rs"),
            Kind::Plain => format!("submissions/plain/{problem}.rs"),
        }
    }

    pub fn assemble(self, problem: &str) -> Result<Submission> {
        match self {
            Kind::Tuned => Submission::of_solution(problem.as_ref()),
            Kind::Plain => Submission::of_program(plain_source(problem)),
        }
    }
}

fn plain_source(problem: &str) -> PathBuf {
    PathBuf::from(problem).join("src/plain.rs")
}

pub fn has_plain(problem: &str) -> bool {
    workspace::path(plain_source(problem)).exists()
}

pub fn run(args: &Args) -> Result<bool> {
    let mut passed = true;
    for name in problems::one_or_all(args.problem).iter().map(Problem::name) {
        let kinds: &[Kind] = match (args.plain, has_plain(name)) {
            (true, false) if args.problem.is_some() => bail!("{name} has no src/plain.rs"),
            (true, false) => &[],
            (true, true) => &[Kind::Plain],
            (false, true) if !args.stdout && !args.copy => &[Kind::Tuned, Kind::Plain],
            (false, _) => &[Kind::Tuned],
        };
        for &kind in kinds {
            let fault = match kind.assemble(name) {
                Err(error) => Some(format!("{error:#}")),
                Ok(submission) => match fault(name, kind, &submission, args)? {
                    None => deliver(name, kind, &submission.text, args).map(|()| None)?,
                    fault => fault,
                },
            };
            if let Some(fault) = fault {
                tell(format_args!("error: {name}: {fault}"));
                passed = false;
            }
        }
    }
    Ok(passed)
}

fn deliver(name: &str, kind: Kind, text: &str, args: &Args) -> Result<()> {
    let file = kind.file_name(name);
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
        let path = workspace::path(&file);
        path.parent().map(fs::create_dir_all).transpose()?;
        workspace::replace(&path, text)?;
        tell(format_args!("wrote {file}, {} bytes", text.len()));
    }
    Ok(())
}

/// The submission on disk, with a warning if it is not today's code.
pub fn committed(problem: &str, kind: Kind) -> PathBuf {
    let fresh = kind.assemble(problem).ok();
    if let Some(stale) = fresh.and_then(|fresh| staleness(problem, kind, &fresh)) {
        tell(format_args!("warning: {stale}"));
    }
    workspace::path(kind.file_name(problem))
}

fn staleness(problem: &str, kind: Kind, fresh: &Submission) -> Option<String> {
    let file = kind.file_name(problem);
    let is_stale = workspace::read_text(file.as_ref()).ok().as_ref() != Some(&fresh.text);
    is_stale.then(|| format!("{file} is stale; run `cargo xtask bundle {problem}`"))
}

/// Why `submission` is unfit for a judge, if it is.
fn fault(name: &str, kind: Kind, submission: &Submission, args: &Args) -> Result<Option<String>> {
    if args.check
        && let Some(stale) = staleness(name, kind, submission)
    {
        return Ok(Some(stale));
    }
    let size = submission.text.len();
    if size > MOST_BYTES {
        return Ok(Some(format!(
            "it has {size} bytes, and judges may refuse more than {MOST_BYTES}; delete unused code, or compute large tables at run time"
        )));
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
    let kit = &problems::find(name).map_err(anyhow::Error::msg)?.kit;
    for case in cases::fixtures(name)? {
        // The plain solution may assume what the statement promises.
        if kind == Kind::Plain && kit.program.check(&workspace::read(&case.input)?[..]).is_err() {
            continue;
        }
        let outcome = verdict::judge(&solution, &case, LIMITS, Measure::Time)?;
        if outcome.verdict != Verdict::Accepted {
            return Ok(Some(format!(
                "{} on fixtures/{name}/{}.in: {}",
                outcome.verdict, case.name, outcome.detail
            )));
        }
    }
    Ok(None)
}
