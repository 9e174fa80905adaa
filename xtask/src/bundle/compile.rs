//! Building a submission as a judge would, and explaining why that fails.

use super::assemble::Submission;
use super::scanner::{CHOICES, LeftOut};
use anyhow::{Result, bail};
use itertools::Itertools;
use judge::host::{CompileError, Executable, SourceMap};
use judge::host::{compile_rust, create, scratch_folder};
use std::ffi::{OsStr, OsString};
use std::fs;

/// On Windows the stack is fixed when a program is linked.
const STACK_BYTES: u64 = 256 << 20;
const INCLUDE_ADVICE: &str = "A judge gets only this one file, so `include!`, `include_str!` and \
    `include_bytes!` find nothing there. Put the text into the source, or compute it.";
/// Words in a compiler's error, and our advice for it.
const ADVICE: [(&str, &str); 3] = [
    ("couldn't read", INCLUDE_ADVICE),
    (
        "environment variable",
        "A judge does not build with Cargo, so `env!` finds nothing there. Write the value itself.",
    ),
    (
        "E0453",
        "`forbid` covers the scanner too, which has `unsafe` code and unused parts. \
        Write `deny` instead: it does the same for your own code.",
    ),
];

pub struct Built {
    pub submission: Submission,
    pub program: Executable,
    pub warnings: String,
}

pub struct Compiler<'a> {
    pub rustc: &'a OsStr,
    /// With these it finds the crates that a judge is to have.
    pub crate_flags: Vec<OsString>,
    /// The crates that the source may use in the workspace, but not here.
    pub missing_crates: Vec<String>,
}

/// Builds what `assemble` gives. If the solution is at fault, the error is a `CompileError`.
///
/// We take the smallest choice of tuned reads with which the solution compiles. The last choice
/// has them all, so an error is never about a part that was left out.
pub fn build_with_scanner(
    assemble: impl Fn(LeftOut) -> Result<Submission>,
    compiler: &Compiler,
) -> Result<Built> {
    let build = |left_out: LeftOut| {
        let submission = assemble(left_out).map_err(|error| CompileError(format!("{error:#}")))?;
        compile(submission, compiler)
    };
    CHOICES.into_iter().map(build).find_or_last(Result::is_ok).expect("there are choices")
}

/// Messages, and the program's panics, name places in the source files.
fn compile(submission: Submission, compiler: &Compiler) -> Result<Built> {
    let Compiler { rustc, crate_flags, missing_crates } = compiler;
    let folder = scratch_folder()?;
    let file = folder.join("submission.rs");
    let files_read = folder.join("files-read");
    create(&file, submission.text())?;
    let mut emit = OsString::from("--emit=link,dep-info=");
    emit.push(&files_read);
    let mut arguments: Vec<&OsStr> = vec!["--error-format=short".as_ref(), &emit, file.as_ref()];
    arguments.extend(crate_flags.iter().map(OsString::as_os_str));
    let origins = submission.lines.iter().map(|line| line.origin.clone()).collect();
    let source_map = SourceMap::new(&file, "submission.rs", origins);
    // Without their columns, two messages may be the same.
    let translated = |messages: &str| source_map.translate(messages).lines().dedup().join("\n");
    match compile_rust(rustc, "2021", &arguments, STACK_BYTES) {
        // A file that is included by its full path is found here, but not on a judge.
        Ok(_) if includes_a_file(&fs::read(&files_read)?) => {
            bail!(CompileError(INCLUDE_ADVICE.to_owned()))
        }
        Ok((program, warnings)) => {
            let warnings = translated(&warnings);
            Ok(Built { submission, program: program.with_source_map(source_map), warnings })
        }
        Err(error) => {
            let errors = translated(&error.downcast::<CompileError>()?.0);
            bail!(CompileError(format!("{errors}\n{}", advice(&errors, missing_crates).join("\n"))))
        }
    }
}

/// rustc lists each file that it has read on a line of its own, which ends in a colon.
fn includes_a_file(list: &[u8]) -> bool {
    let list = String::from_utf8_lossy(list);
    list.lines().filter(|line| line.ends_with(':') && !line.starts_with('#')).count() > 1
}

fn advice(messages: &str, crates: &[String]) -> Vec<String> {
    let errors = messages.lines().filter(|line| line.contains(": error")).join("\n");
    let known = ADVICE.iter().filter(|(words, _)| errors.contains(words));
    let mut advice = known.map(|(_, advice)| advice.to_string()).collect_vec();
    for name in crates {
        if errors.contains(&format!("`{name}`")) || errors.contains(&format!("`{name}::")) {
            advice.push(format!(
                "`{name}` is another crate, and most judges have none. If yours has it, as AtCoder \
                has itertools, add --with-crates. To share code of your own, keep it in a module, \
                as docs/new-problem.md shows."
            ));
        }
    }
    advice
}
