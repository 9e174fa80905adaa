//! Running a compiler.

use crate::files;
use crate::judging::verdict::{self, Verdict};
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use crate::show::text::first_lines;
use anyhow::{Result, bail, ensure};
use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

/// These limits only end a build that would never end.
const LIMITS: Limits = Limits::new(Duration::from_secs(300), 16 * 1024 * MEBIBYTE);
/// A build needs about this much room on the disk. A compiler that lacks it removes
/// what it has written, so afterwards the disk is not quite full.
const ROOM_TO_BUILD: usize = 16 << 20;

/// A program, or the output of the compiler that refused it.
pub type Built = Result<Executable, String>;

/// All that `command` prints when run in `folder`: `Ok` if it succeeds.
///
/// It runs as a solution does, so all that it starts is stopped with the judge.
pub fn output_of(
    command: impl IntoIterator<Item = impl AsRef<OsStr>>,
    folder: &Path,
) -> Result<Result<String, String>> {
    let command: Vec<OsString> = command.into_iter().map(|word| word.as_ref().to_owned()).collect();
    let mut tool = Executable::new(command, folder.to_owned());
    // Under `cargo run` we have Cargo's variables, which `env!` could read. No judge has them.
    let is_cargos =
        |name: &OsString| name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME";
    tool.environment
        .extend(env::vars_os().map(|(name, _)| name).filter(is_cargos).map(|name| (name, None)));
    // A compiler that is stopped cannot remove its temporary files, so they go among ours.
    let temporary = files::brief_folder()?;
    tool.environment.push(("TMPDIR".into(), Some(temporary.path().into())));

    let outcome = verdict::run(&tool, None, LIMITS, Measure::Time)?;
    let text = outcome.printed + &outcome.errors;
    if outcome.verdict == Verdict::Accepted {
        return Ok(Ok(text));
    }
    files::ensure_room(temporary.path(), ROOM_TO_BUILD)?;
    // A flood of error messages is still a compile error.
    let has_refused = matches!(outcome.verdict, Verdict::RuntimeError | Verdict::OutputLimit);
    ensure!(has_refused, "{:?} was stopped: {}", tool.command[0], outcome.detail);
    Ok(Err(text))
}

/// A compiler that cannot even tell its version has not refused the solution. On macOS,
/// `javac` and `g++` are such stubs until the real ones are installed.
pub fn ensure_works(compiler: &[OsString], version_flag: &str, folder: &Path) -> Result<()> {
    match output_of(compiler.iter().cloned().chain([version_flag.into()]), folder)? {
        Ok(_) => Ok(()),
        Err(message) => bail!(
            "{:?} does not work; is it installed? It says:\n{}",
            compiler[0],
            first_lines(&message, 10)
        ),
    }
}

/// Has `compiler` make a program of its own. Paths in `arguments` are absolute.
/// With the program come the compiler's warnings.
pub fn compile_native(
    compiler: &[OsString],
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<Result<(Executable, String), String>> {
    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let mut command: Vec<OsString> = compiler.to_vec();
    command.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
    command.extend(["-o".into(), program.clone().into()]);
    let output = output_of(command, &folder)?;
    if output.is_err() {
        ensure_works(compiler, "--version", &folder)?;
    }
    Ok(output.map(|warnings| (Executable::new(vec![program.into()], folder), warnings)))
}
