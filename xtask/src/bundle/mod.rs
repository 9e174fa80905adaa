//! `cargo xtask bundle`.

mod assemble;
mod checksum;
mod clipboard;
mod compile;
mod edits;
pub mod kind;
mod line;
mod minify;
mod modules;
mod one_module;
mod scanner;
mod short_names;

use self::assemble::{MOST_BYTES, Submission};
use self::compile::Built;
use self::kind::Kind;
use crate::checkout::Checkout;
use crate::workspace;
use anyhow::{Result, bail};
use judge::host::{CompileError, Host, Problem, Scope, Status, printable, tell};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, path};

/// In bytes: CodeChef's limit.
const TIGHTEST_LIMIT: usize = 50_000;

/// Writes submissions/PROBLEM.rs and submissions/plain/PROBLEM.rs, unless they fail a fixture
#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    problem: Option<String>,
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
    /// Leave other crates as imports, for a judge that has them
    #[arg(long)]
    with_crates: bool,
    /// The compiler to try it with
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Passed;
    for problem in Problem::one_or_all(Checkout.problems()?, args.problem.as_deref())? {
        let name = &*problem.name;
        // A problem that was never bundled may be half written, and has no file to be stale.
        let is_bundled = workspace::path(Kind::Tuned.file_name(name)).exists();
        if args.check && args.problem.is_none() && problem.kit.is_none() && !is_bundled {
            continue;
        }
        let kinds: &[Kind] = match (args.plain, Kind::Plain.has_source(name)) {
            (true, false) if args.problem.is_some() => bail!("{name} has no src/plain.rs"),
            (true, false) => &[],
            (true, true) => &[Kind::Plain],
            (false, true) if !args.stdout && !args.copy => &[Kind::Tuned, Kind::Plain],
            (false, _) => &[Kind::Tuned],
        };
        for &kind in kinds {
            let writes_file = !args.check && !args.stdout && !args.copy;
            if writes_file && kind.is_users_work(name) {
                tell(format_args!("error: {}", kind.stale_message(name)));
                status = Status::Incomplete;
                continue;
            }
            match checked(&problem, kind, args)? {
                Ok(submission) => deliver(name, kind, &submission.text(), args)?,
                Err(reason) => {
                    tell(format_args!("error: {name}: {}", reason.trim_end()));
                    status = Status::Failed;
                }
            }
        }
    }
    Ok(status)
}

fn deliver(name: &str, kind: Kind, text: &str, args: &Args) -> Result<()> {
    let file = kind.file_name(name);
    let size = text.len();
    if size > MOST_BYTES {
        let size = format!("{size} bytes even when minified, and many judges take only 65,536");
        let advice = "If yours refuses it, delete unused code or compute large tables at run time";
        tell(format_args!("warning: {name} has {size}. {advice}."));
    } else if size > TIGHTEST_LIMIT {
        tell(format_args!("note: {name} has {size} bytes; CodeChef takes only 50,000"));
    }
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
        fs::create_dir_all(path.with_file_name(""))?;
        workspace::replace(&path, text)?;
        tell(format_args!("wrote {file}, {size} bytes"));
    }
    Ok(())
}

/// Assembles a submission, builds it, and tries it on the problem's cases.
/// The inner error is the reason why it must not go to a judge.
fn checked(problem: &Problem, kind: Kind, args: &Args) -> Result<Result<Submission, String>> {
    let name = &*problem.name;
    // The compiler runs in another folder, where a relative path means nothing.
    let is_path = args.rustc.components().count() > 1;
    let rustc = if is_path { &path::absolute(&args.rustc)? } else { &args.rustc };
    // A file is checked in the way in which it was made.
    let has_crates = if args.check { kind.has_crates(name) } else { args.with_crates };
    let Built { submission, program, warnings } = match kind.build(name, rustc.as_ref(), has_crates)
    {
        Ok(built) => built,
        Err(error) => {
            let CompileError(message) = error.downcast()?;
            return Ok(Err(format!("it cannot be pasted into a judge:\n{message}")));
        }
    };
    warnings.lines().for_each(|warning| tell(printable(warning)));
    // The plain solution may assume what the statement promises.
    let scope = if kind == Kind::Tuned { Scope::Beyond } else { Scope::Statement };
    let root = workspace::path("").display().to_string();
    match problem.first_failure(program, scope) {
        Ok(None) => {}
        Ok(Some(failure)) => return Ok(Err(failure.replacen(&root, "", 1))),
        Err(error) if args.check => return Err(error),
        // Nothing has shown the solution to be wrong, and the user may be in a contest.
        Err(error) => {
            let reason = format!("{error:#}").replacen(&root, "", 1);
            tell(format_args!("warning: {name} could not be fully tried. {reason}"));
        }
    }
    // This comes last, so that we advise bundling only if that will work.
    if args.check && !kind.is_fresh(name, &submission) {
        return Ok(Err(kind.stale_message(name)));
    }
    Ok(Ok(submission))
}
