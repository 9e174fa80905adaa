//! Rust. Its checked build has overflow checks and debug assertions.

use super::compiler::{ask, output_of, refusal_in, stack_flag};
use super::language::{Language, Source};
use super::sanitizer::{Checks, Finding};
use crate::files;
use crate::run::Executable;
use crate::show::{SourceMap, printable};
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::sync::OnceLock;

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust 2021",
    extensions: &["rs"],
    version: "2021",
    checks: Some(&CHECKS),
    fails_in_every_version: |message| message.contains(BUNDLE_FIRST),
    shows_crashed_thread: |line| line.contains(" panicked at ") && !line.contains("'main'"),
    ..Language::usual(build)
};
pub const RUST_2024: Language =
    Language { name: "rust2024", title: "Rust 2024", version: "2024", ..RUST };

const CHECKS: Checks = Checks {
    // With the last flag, a backtrace has line numbers.
    flags: "-Coverflow-checks=on -Cdebug-assertions=on -Cdebuginfo=1",
    variables: &[("RUST_BACKTRACE", "1")],
    finding_in,
    note_if_missing: "The checked build does not compile, so an overflow may go unseen.",
};

/// Builds a source together with the scanner. Only `cargo xtask` has a bundler, and sets this at its start.
pub static BUNDLER: OnceLock<fn(&Source) -> Result<Executable>> = OnceLock::new();
const BUNDLE_FIRST: &str = "This source uses `common_io`, and a judge has no crates. Bundle it first, \
    with `cargo xtask bundle`. Or judge it with `cargo xtask judge`, which adds the scanner itself.";

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
    let mut arguments: Vec<&OsStr> = vec![source.path.as_ref()];
    arguments.extend(source.flags.split_whitespace().map(OsStr::new));
    let edition = source.language.version;
    let mut built = compile_rust("rustc".as_ref(), edition, &arguments, memory_limit);
    // We ask the compiler whether the scanner is missing, since only a module may name it.
    if let Some(message) = refusal_in(&mut built)
        && message.contains("`common_io`")
        && !source.text.contains("mod common_io")
    {
        match BUNDLER.get() {
            Some(bundler) => return bundler(source),
            None => *message = format!("{}\n{BUNDLE_FIRST}", message.trim_end()),
        }
    }
    source.named(&source.path, built.map(|(program, _)| program))
}

/// Builds a Rust program with a judge's flags, and gives it with the compiler's warnings.
/// Paths in `arguments` must be absolute.
pub fn compile_rust(
    rustc: &OsStr,
    edition: &str,
    arguments: &[&OsStr],
    memory_limit: u64,
) -> Result<(Executable, String)> {
    let folder = files::scratch_folder()?;
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    let stack = stack_flag(&ask(&[rustc], &["-vV"])?, memory_limit);
    let mut command: Vec<OsString> = vec![rustc.into()];
    command.extend(["--edition", edition, "-O", "--crate-name=main"].map(OsString::from));
    command.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
    command.extend(arguments.iter().map(OsString::from));
    command.extend(["-o".into(), program.clone().into()]);
    let warnings = output_of(&command, &folder)?;
    Ok((Executable::new([program]), warnings))
}

/// The line after `panicked at PLACE:` has the message, and a backtrace follows it.
fn finding_in(errors: &str, source_map: &SourceMap) -> Option<Finding> {
    let (_, panic) = errors.split_once(" panicked at ")?;
    // A panic in `sum` or `pow` has its place in the library. The backtrace then has the user's line.
    Some(Finding { place: source_map.first_place(panic), kind: printable(panic.lines().nth(1)?) })
}
