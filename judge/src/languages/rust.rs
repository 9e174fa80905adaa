//! Rust. Its checked build has overflow checks and debug assertions.

use super::compiler::{CompileError, ask, output_of, stack_flag};
use super::language::{CheckedBuild, Language, Source};
use super::sanitizer::{self, Finding, Sanitizer};
use crate::files;
use crate::run::Executable;
use crate::show::text::printable;
use anyhow::Result;
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::sync::OnceLock;

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust 2021",
    extensions: &["rs"],
    version: "2021",
    checked_build: Some(CheckedBuild {
        build: |source| checked(|flags| build_rust(source, flags, sanitizer::LIMITS.bytes)),
        note_if_missing: "The checked build does not compile, so an overflow may go unseen.",
    }),
    fails_in_every_version: |message| message.contains(BUNDLE_FIRST),
    shows_crashed_thread: |line| line.contains(" panicked at ") && !line.contains("'main'"),
    ..Language::usual(|source, memory_limit| build_rust(source, &[], memory_limit))
};
pub const RUST_2024: Language =
    Language { name: "rust2024", title: "Rust 2024", version: "2024", ..RUST };

/// With the last flag, a backtrace has line numbers.
const CHECKS: [&str; 3] = ["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"];

/// Builds a source together with the scanner, with more flags for rustc.
type Bundler = fn(&Source, &[&str]) -> Result<Executable>;

/// `cargo xtask` sets this when it starts. No other program has a bundler.
pub static BUNDLER: OnceLock<Bundler> = OnceLock::new();
const BUNDLE_FIRST: &str = "This source uses `common_io`, and a judge has no crates. Bundle it first, \
    with `cargo xtask bundle`. Or judge it with `cargo xtask judge`, which adds the scanner itself.";

/// Builds a Rust source with more `flags` for rustc.
pub fn build_rust(source: &Source, flags: &[&str], memory_limit: u64) -> Result<Executable> {
    let arguments = flags.iter().map(OsStr::new).chain([source.path.as_ref()]).collect_vec();
    let mut built =
        compile_rust("rustc".as_ref(), source.language.version, &arguments, memory_limit);
    // We ask the compiler whether the scanner is missing, since only a module may name it.
    if let Err(error) = &mut built
        && let Some(CompileError(message)) = error.downcast_mut()
        && message.contains("`common_io`")
        && !source.text.contains("mod common_io")
    {
        match BUNDLER.get() {
            Some(bundler) => return bundler(source, flags),
            None => *message = format!("{}\n{BUNDLE_FIRST}", message.trim_end()),
        }
    }
    source.named(source.path.display(), built.map(|(program, _)| program))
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
    let warnings = output_of(command, &folder)?;
    Ok((Executable::new([program]), warnings))
}

/// `build` compiles a Rust program with more flags for rustc.
pub fn checked(build: impl Fn(&[&str]) -> Result<Executable>) -> Result<Sanitizer> {
    let program = build(&CHECKS)?;
    let source_map = program.source_map.clone();
    let finding_in = move |errors: &str| {
        // The line after `panicked at PLACE:` has the message, and a backtrace follows it.
        let (_, panic) = errors.split_once(" panicked at ")?;
        // A panic in `sum` or `pow` has its place in the library. The backtrace then has the user's line.
        Some(Finding {
            place: source_map.first_place(panic),
            kind: printable(panic.lines().nth(1)?),
        })
    };
    Ok(Sanitizer::new(program, &[("RUST_BACKTRACE", "1")], Box::new(finding_in)))
}
