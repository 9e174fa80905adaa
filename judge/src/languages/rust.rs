//! Rust. Its checked build has overflow checks and debug assertions.

use super::compiler::{ask, output_of, refusal_in, stack_flag};
use super::language::{Language, Source, with_names};
use super::sanitizer::{Checks, Finding};
use crate::files;
use crate::run::Executable;
use crate::show::{SourceMap, printable};
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust 2021",
    extensions: &["rs"],
    version: "2021",
    checks: Some(&CHECKS),
    fails_in_every_version: |message| !is_about_edition(message),
    shows_crashed_thread: |line| line.contains(" panicked at ") && !line.contains("'main'"),
    ..Language::usual(build)
};
pub const RUST_2024: Language =
    Language { name: "rust2024", title: "Rust 2024", version: "2024", ..RUST };

/// A package may have any edition, although `--language` offers only the two that judges have.
pub const EDITIONS: &[Language] = &[
    Language { title: "Rust 2015", version: "2015", ..RUST },
    Language { title: "Rust 2018", version: "2018", ..RUST },
    RUST,
    RUST_2024,
];
/// Codeforces sets this `cfg`, and contestants hide their traces behind it.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

const CHECKS: Checks = Checks {
    // With the last flag, a backtrace has line numbers.
    flags: "-Coverflow-checks=on -Cdebug-assertions=on -Cdebuginfo=1",
    variables: &[("RUST_BACKTRACE", "1")],
    finding_in,
    note_if_missing: "The checked build does not compile, so an overflow may go unseen.",
};

const BUNDLE_FIRST: &str = "This source uses `common_io`, which this judge does not have. Bundle it \
    first, with `cargo xtask bundle`. Or judge it with `cargo xtask judge`, which has that crate.";
/// The codes of rustc's errors for an import, a path and a crate that it cannot find.
const NOT_FOUND: [&str; 3] = ["[E0432]", "[E0433]", "[E0463]"];
/// An error that another edition may not have contains one of these.
/// E0700 is about what an `impl Trait` borrows.
const EDITION_WORDS: [&str; 5] =
    ["edition", "Rust 20", "reserved keyword", "must be unsafe", "[E0700]"];
/// Messages name the source's folder by this word, until we put the user's name for it there.
const FOLDER_MARK: &str = "source-folder-of-the-solution";

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
    // The two differ if we build a copy. That may lie inside the first folder, and the later flag wins.
    let renamings = [&source.original_folder, files::folder_of(&source.path)].map(|folder| {
        OsString::from_iter([
            "--remap-path-prefix=".as_ref(),
            folder.as_os_str(),
            "=".as_ref(),
            FOLDER_MARK.as_ref(),
        ])
    });
    let compile = |crates: &[OsString]| {
        let mut arguments: Vec<&OsStr> = vec![source.path.as_ref()];
        arguments.extend(source.flags.split_whitespace().map(OsStr::new));
        arguments.extend(renamings.iter().chain(crates).map(OsString::as_os_str));
        compile_rust("rustc".as_ref(), source.language.version, &arguments, memory_limit)
    };
    // A bundle has its libraries inside it, so a source gets the crates only if it lacks one.
    // For most sources the text shows that, which saves us a build that would fail.
    let lacks_common_io =
        source.text.contains("common_io") && !source.text.contains("mod common_io");
    let mut built = match &source.crates {
        Some(package) if lacks_common_io => compile(&package.flags_for(&source.path)?),
        _ => compile(&[]),
    };
    if let Some(message) = refusal_in(&mut built)
        && NOT_FOUND.iter().any(|code| message.contains(code))
    {
        match &source.crates {
            Some(package) if !lacks_common_io => built = compile(&package.flags_for(&source.path)?),
            None if message.contains("`common_io`") && !source.text.contains("mod common_io") => {
                *message = format!("{}\n{BUNDLE_FIRST}", message.trim_end());
            }
            _ => {}
        }
    }
    let folder_name = source.name.trim_end_matches(|c: char| !path::is_separator(c));
    let source_map = SourceMap::new(&Path::new(FOLDER_MARK).join(""), folder_name, Vec::new());
    with_names(source_map, built.map(|(program, _)| program))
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
    command.extend(
        ["--edition", edition, "-O", "--cfg", ONLINE_JUDGE, "--crate-name=main"]
            .map(OsString::from),
    );
    command.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
    command.extend(arguments.iter().map(OsString::from));
    command.extend(["-o".into(), program.clone().into()]);
    let warnings = output_of(&command, &folder)?;
    Ok((Executable::new([program]), warnings))
}

/// A blank line ends each of rustc's messages. Many warnings speak of editions, so they do not count.
fn is_about_edition(messages: &str) -> bool {
    let mut errors = messages.split("\n\n").filter(|message| message.starts_with("error"));
    errors.any(|error| EDITION_WORDS.iter().any(|word| error.contains(word)))
}

/// The line after `panicked at PLACE:` has the message, and a backtrace follows it.
fn finding_in(errors: &str, source_map: &SourceMap) -> Option<Finding> {
    let (_, panic) = errors.split_once(" panicked at ")?;
    // A panic in `sum` or `pow` has its place in the library. The backtrace then has the user's line.
    Some(Finding { place: source_map.first_place(panic), kind: printable(panic.lines().nth(1)?) })
}
