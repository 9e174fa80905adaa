//! Running a compiler.

use crate::files;
use crate::run::{Ending, Executable, LARGEST_STACK, Limits, MEBIBYTE, Measure};
use crate::show::first_lines;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::env;
use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::time::Duration;

/// These limits only end a build that would never end.
const LIMITS: Limits = Limits::new(Duration::from_secs(300), 16 * 1024 * MEBIBYTE);
/// A build needs about this much room on the disk. A compiler that lacks it removes
/// what it has written, so afterwards the disk is not quite full.
const ROOM_TO_BUILD: usize = 16 << 20;

const MESSAGE_LINES: usize = 80;

/// A compiler has refused the source, with this message. For a solution that is the verdict CE.
/// Any other error of a build means that something is wrong with the set-up.
#[derive(Debug)]
pub struct CompileError(pub String);

impl std::error::Error for CompileError {}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // An older gcc remarks on the flags for old C that it does not know.
        let mut lines = self.0.lines().filter(|line| !line.contains("intended to silence earlier"));
        f.write_str(&first_lines(lines.join("\n"), MESSAGE_LINES))
    }
}

/// The compiler's message, if it has refused. The caller may add to it.
pub fn refusal_in<T>(built: &mut Result<T>) -> Option<&mut String> {
    built.as_mut().err()?.downcast_mut().map(|CompileError(message)| message)
}

/// All that `command` prints when run in `folder`. If it fails, that is a `CompileError`.
///
/// It runs as a solution does, so all that it starts is stopped with the judge.
pub fn output_of(command: &[impl AsRef<OsStr>], folder: &Path) -> Result<String> {
    let mut tool = Executable::new(command).in_folder(folder);
    // Under `cargo run` we have Cargo's variables, which `env!` could read. No judge has them.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME" {
            tool.environment.push((name, None));
        }
    }
    // A compiler that is stopped cannot remove its temporary files, so they go among ours.
    let temporary = files::brief_folder()?;
    tool.environment.push(("TMPDIR".into(), Some(temporary.path().into())));

    let outcome = tool.run(b"", LIMITS, Measure::Neither)?;
    let text = String::from_utf8_lossy(&outcome.printed).into_owned() + &outcome.errors;
    if outcome.ending == Ending::Normal {
        return Ok(text);
    }
    files::ensure_room(ROOM_TO_BUILD)?;
    // A flood of error messages is still a compile error.
    let has_refused = matches!(outcome.ending, Ending::Crash | Ending::OutputLimit);
    ensure!(has_refused, "{:?} was stopped: {}", tool.command[0], outcome.detail);
    bail!(CompileError(text))
}

/// What `tool` prints about itself. If it cannot even do that, no solution is at fault.
/// On macOS, `javac` and `g++` are such stubs until the real ones are installed.
pub fn ask(tool: &[impl AsRef<OsStr>], question: &[&str]) -> Result<String> {
    let command = tool.iter().map(AsRef::as_ref).chain(question.iter().map(OsStr::new));
    output_of(&command.collect_vec(), files::brief_folder()?.path()).or_else(|error| {
        let refusal: CompileError = error.downcast()?;
        bail!("{:?} does not work; is it installed? It says:\n{refusal}", tool[0].as_ref())
    })
}

/// On Windows the size of the stack is fixed when a program is linked, and is 1 or 2 MB unless we ask.
/// `target` is how a compiler names the system that it builds for.
pub fn stack_flag(target: &str, memory_limit: u64) -> Option<String> {
    let bytes = memory_limit.min(LARGEST_STACK);
    if target.contains("mingw") || target.contains("windows-gnu") {
        Some(format!("-Wl,--stack,{bytes}"))
    } else {
        target.contains("windows-msvc").then(|| format!("/STACK:{bytes}"))
    }
}
