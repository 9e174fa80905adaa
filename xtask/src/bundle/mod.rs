//! `cargo xtask bundle`.

mod advice;
mod assemble;
mod checksum;
mod clipboard;
mod compile;
mod edits;
pub mod kind;
mod layout;
mod library_edits;
mod lines;
mod macros;
mod recipe;
#[cfg(test)]
mod tests;

use self::compile::Built;
use self::kind::{Kind, plain_source};
use self::recipe::Recipe;
use crate::cargo::crates::Owner;
use crate::checkout::Checkout;
use crate::workspace;
use anyhow::{Result, ensure};
use judge::host::{CompileError, Host, Problem, Scope, Status, Tried, printable, tell};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path};

/// In bytes, the largest first.
const SIZE_LIMITS: [(usize, &str); 2] =
    [(65_536, "Codeforces and DMOJ take only 65,536"), (50_000, "CodeChef takes only 50,000")];

/// Writes submissions/PROBLEM.rs and submissions/plain/PROBLEM.rs, unless they fail a fixture
#[derive(clap::Args)]
pub struct Args {
    /// A problem, or the .rs file of any program [default: all problems]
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
    /// The short file: with the plain scanner, or the plain solution if the problem has one
    #[arg(long)]
    plain: bool,
    /// Leave other crates as imports, for a judge that has them
    #[arg(long)]
    with_crates: bool,
    /// The compiler to try it with
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
}

/// The text of a submission, or else the reason why it must not go to a judge.
type Outcome = Result<String, String>;

pub fn run(args: &Args) -> Result<Status> {
    if let Some(file) = args.problem.as_deref().filter(|word| word.ends_with(".rs")) {
        return bundle_file(file, args);
    }
    let mut status = Status::Passed;
    for problem in Problem::one_or_all(Checkout.problems()?, args.problem.as_deref())? {
        let name = &*problem.name;
        let kinds: &[Kind] = match (args.plain, plain_source(name).is_some()) {
            (true, _) => &[Kind::Plain],
            (false, true) if !args.stdout && !args.copy => &[Kind::Tuned, Kind::Plain],
            (false, _) => &[Kind::Tuned],
        };
        for &kind in kinds {
            // A problem that was never bundled may be half written, and has no file to be stale.
            let is_bundled = workspace::path(kind.file_name(name)).exists();
            if args.check && args.problem.is_none() && problem.kit.is_none() && !is_bundled {
                continue;
            }
            let writes_file = !args.check && !args.stdout && !args.copy;
            if writes_file && kind.is_users_work(name) {
                tell(format_args!("error: {}", kind.stale_message(name)));
                status = Status::Incomplete;
                continue;
            }
            match checked(&problem, kind, args)? {
                Ok(text) => deliver(&problem, kind, &text, args)?,
                Err(reason) => status = refuse(name, &reason),
            }
        }
    }
    Ok(status)
}

fn bundle_file(name: &str, args: &Args) -> Result<Status> {
    ensure!(
        args.stdout || args.copy,
        "a file has no place in submissions/; add --stdout or --copy"
    );
    let owner = Owner::of(Path::new(name))?;
    let recipe =
        Recipe { root: name.into(), owner, has_crates: args.with_crates, is_plain: args.plain };
    let text = match build(&recipe, args)? {
        Ok(built) => built.submission.text(),
        Err(reason) => return Ok(refuse(name, &reason)),
    };
    tell(format_args!("warning: {name} could not be fully tried. It has no cases."));
    if let Some(note) = note_on_size(name, &text, args.plain) {
        tell(note);
    }
    show(name, &text, args)?;
    Ok(Status::Passed)
}

fn refuse(name: &str, reason: &str) -> Status {
    tell(format_args!("error: {name}: {}", reason.trim_end()));
    Status::Failed
}

/// A browser sends each line end of a pasted file as two bytes.
fn note_on_size(name: &str, text: &str, is_plain: bool) -> Option<String> {
    let size = text.len() + text.lines().count();
    let (_, judges) = SIZE_LIMITS.iter().find(|(limit, _)| size > *limit)?;
    let advice = if is_plain { "" } else { ". With --plain the file is shorter" };
    Some(format!("note: {name} has {size} bytes when pasted; {judges}{advice}"))
}

fn show(name: &str, text: &str, args: &Args) -> Result<()> {
    if args.stdout {
        io::stdout().write_all(text.as_bytes())?;
    }
    if args.copy {
        clipboard::copy(text)?;
        tell(format_args!("copied {name} to the clipboard"));
    }
    Ok(())
}

fn deliver(problem: &Problem, kind: Kind, text: &str, args: &Args) -> Result<()> {
    let name = &*problem.name;
    let file = kind.file_name(name);
    // No judge has our own three problems.
    if problem.kit.is_none()
        && let Some(note) = note_on_size(name, text, kind == Kind::Plain)
    {
        tell(note);
    }
    show(name, text, args)?;
    if args.check {
        tell(format_args!("{file} is fresh"));
    } else if !args.stdout && !args.copy {
        let path = workspace::path(&file);
        fs::create_dir_all(path.with_file_name(""))?;
        workspace::replace(&path, text)?;
        tell(format_args!("wrote {file}, {} bytes", text.len()));
    }
    Ok(())
}

/// Builds a submission, and prints its warnings. The inner error is as for an `Outcome`.
fn build(recipe: &Recipe, args: &Args) -> Result<Result<Built, String>> {
    // The compiler runs in another folder, where a relative path means nothing.
    let is_path = args.rustc.components().count() > 1;
    let rustc = if is_path { &path::absolute(&args.rustc)? } else { &args.rustc };
    match recipe.build(rustc.as_ref()) {
        Ok(built) => {
            built.warnings.trim_start().lines().for_each(|warning| tell(printable(warning)));
            Ok(Ok(built))
        }
        Err(error) => {
            let CompileError(message) = error.downcast()?;
            Ok(Err(format!("it cannot be pasted into a judge:\n{message}")))
        }
    }
}

/// Builds a problem's submission, and tries it on the problem's cases.
fn checked(problem: &Problem, kind: Kind, args: &Args) -> Result<Outcome> {
    let name = &*problem.name;
    // A file is checked in the way in which it was made.
    let has_crates = if args.check { kind.has_crates(name) } else { args.with_crates };
    let Built { submission, program, .. } = match build(&kind.recipe(problem, has_crates)?, args)? {
        Ok(built) => built,
        Err(reason) => return Ok(Err(reason)),
    };
    // The plain solution may assume what the statement promises.
    let may_assume = kind == Kind::Plain && plain_source(name).is_some();
    let scope = if may_assume { Scope::Statement } else { Scope::Beyond };
    let root = workspace::path("").display().to_string();
    match problem.try_on_cases(program, scope) {
        Ok(Tried::Passed(None)) => {}
        Ok(Tried::Passed(Some(slow))) => tell(format_args!("warning: {name}: {slow}")),
        Ok(Tried::Failed(failure)) => return Ok(Err(failure.replacen(&root, "", 1))),
        Err(error) if args.check => return Err(error),
        // Nothing has shown the solution to be wrong, and the user may be in a contest.
        Err(error) => {
            let reason = format!("{error:#}").replacen(&root, "", 1);
            tell(format_args!("warning: {name} could not be fully tried. {reason}"));
        }
    }
    // This comes last, so that we advise bundling only if that will work.
    let text = submission.text();
    if args.check && !kind.is_fresh(name, &text) {
        return Ok(Err(kind.stale_message(name)));
    }
    Ok(Ok(text))
}
