//! Building a submission as a judge would, and saying where that fails.

use super::assemble::Submission;
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use judge::host::{CompileError, Executable, SourceMap};
use judge::host::{compile_rust, create, scratch_folder};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{fs, iter};

/// On Windows the stack is fixed when a program is linked.
const STACK_BYTES: u64 = 256 << 20;
/// What rustc says of a file that is to be included, if it finds none.
pub const CANNOT_INCLUDE: &str = "couldn't read";

pub struct Built {
    pub submission: Submission,
    pub program: Executable,
    pub warnings: String,
}

pub struct Compiler<'a> {
    pub rustc: &'a OsStr,
    pub edition: &'a str,
    /// With these it finds the crates that a judge is to have.
    pub crate_flags: Vec<OsString>,
}

impl Compiler<'_> {
    /// Messages, and the program's panics, name places in the source files.
    /// If the source is at fault, the error is a `CompileError`.
    pub fn compile(&self, submission: Submission) -> Result<Built> {
        let folder = scratch_folder()?;
        let file = folder.join("submission.rs");
        let files_read = folder.join("files-read");
        create(&file, submission.text())?;
        let mut emit = OsString::from("--emit=link,dep-info=");
        emit.push(&files_read);
        let mut arguments: Vec<&OsStr> = vec!["--error-format=json".as_ref(), &emit, file.as_ref()];
        arguments.extend(self.crate_flags.iter().map(OsString::as_os_str));
        let origins = submission.lines.iter().map(|line| line.origin.clone()).collect();
        let source_map = SourceMap::new(&file, "submission.rs", origins);
        let readable = |messages: &str| {
            let lines =
                messages.lines().filter_map(|line| short(line, &file, submission.solution_lines));
            // Without their columns, two messages may be the same.
            lines.map(|line| source_map.translate(&line)).unique().join("\n")
        };
        match compile_rust(self.rustc, self.edition, &arguments, STACK_BYTES) {
            Ok((program, warnings)) => {
                // A file that is included by its full path is found here, but not on a judge.
                if let Some(name) = included_file(&fs::read(&files_read)?) {
                    bail!(CompileError(format!(
                        "{name}: error: a judge {CANNOT_INCLUDE} this file"
                    )));
                }
                let warnings = readable(&warnings);
                Ok(Built { submission, program: program.with_source_map(source_map), warnings })
            }
            Err(error) => bail!(CompileError(readable(&error.downcast::<CompileError>()?.0))),
        }
    }
}

/// One of rustc's messages about `file`, on one line. Gives nothing for its closing remarks.
fn short(json: &str, file: &Path, solution_lines: usize) -> Option<String> {
    let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(json) else { return Some(json.into()) };
    let Diagnostic { message, code, level, spans, rendered, .. } = diagnostic;
    let is_warning = level == DiagnosticLevel::Warning;
    let Some(primary) = spans.iter().find(|span| span.is_primary) else {
        let is_remark = level != DiagnosticLevel::Error || message.starts_with("aborting due to");
        return rendered.filter(|_| !is_remark);
    };
    // For a fault inside a library's macro, the user needs the line that calls it.
    let callers = || iter::successors(Some(primary), |span| Some(&span.expansion.as_ref()?.span));
    let is_ours = |span: &&DiagnosticSpan| Path::new(&span.file_name) == file;
    let in_solution = callers().filter(is_ours).find(|span| span.line_start <= solution_lines);
    let span = in_solution.or(callers().find(is_ours)).unwrap_or(primary);
    let kind = match code {
        _ if is_warning => "warning".to_owned(),
        Some(code) => format!("error[{}]", code.code),
        None => "error".to_owned(),
    };
    let label = primary.label.iter().map(|label| format!(": {label}")).join("");
    Some(format!("{}:{}: {kind}: {message}{label}", span.file_name, span.line_start))
}

/// rustc lists each file that it has read on a line of its own, which ends in a colon.
/// The first is the submission.
fn included_file(list: &[u8]) -> Option<String> {
    let list = String::from_utf8_lossy(list);
    let mut files =
        list.lines().filter(|line| !line.starts_with('#')).filter_map(|it| it.strip_suffix(':'));
    files.nth(1).map(str::to_owned)
}
