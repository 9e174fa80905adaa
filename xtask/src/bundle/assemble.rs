//! Joining a solution, its modules and the scanner into one file.

use super::edits::{self, Edit, Module, Place};
use super::unused::Unused;
use crate::workspace;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use judge::files;
use judge::languages::{Built, RUST_FLAGS, compile_native};
use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};

const HEADER: &str = "// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.\n";
const MAIN: &str = "
fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}

";
const SCANNER_HEADER: &str = "
// The scanner, cut down to what is used. Read it in common-io/src/scanner.
#[allow(dead_code, unused_imports)]
mod common_io";
const SCANNER: &str = "common-io/src/scanner/mod.rs";
/// Only modules that include one another nest deeper.
const DEEPEST: usize = 32;

#[derive(Clone)]
pub struct Submission {
    pub text: String,
    /// For each line that has ended, the `FILE:LINE` that it came from.
    origins: Vec<Option<String>>,
}

impl Submission {
    /// The `solution` module that starts in `file`, with a `main` and the scanner.
    pub fn of_solution(file: PathBuf) -> Result<Submission> {
        let mut submission = Submission::new();
        submission.push(MAIN);
        let module = Module::at(file);
        submission.push("mod solution");
        submission.inline("solution", &module, Place::BelowRoot, 0)?;
        submission.push("\n");
        submission.add_scanner()
    }

    /// A whole program, as yet without the scanner.
    pub fn of_program(file: PathBuf) -> Result<Submission> {
        let mut submission = Submission::new();
        submission.copy(&Module::at(file), Place::Root, 0)?;
        Ok(submission)
    }

    fn new() -> Submission {
        Submission { text: HEADER.to_owned(), origins: vec![None] }
    }

    pub fn add_scanner(self) -> Result<Submission> {
        let mut unused = Unused::default();
        loop {
            let mut whole = self.clone();
            whole.push(SCANNER_HEADER);
            whole.inline("common_io", &Module::at(SCANNER.into()), Place::Scanner(&unused), 0)?;
            whole.push("\n");
            // Leaving a function out may leave others unused in turn.
            let known = unused.clone();
            unused.add_from(&whole.text)?;
            if unused == known {
                return Ok(whole);
            }
        }
    }

    /// Adds `module` in braces. It is not indented, since that would change a literal of several lines.
    fn inline(&mut self, name: &str, module: &Module, place: Place, depth: usize) -> Result<()> {
        ensure!(depth < DEEPEST, "{} includes itself", module.file.display());
        self.push(" {\n");
        self.copy(module, place, depth)?;
        self.push(&format!("}} /* mod {name} */"));
        Ok(())
    }

    fn copy(&mut self, module: &Module, place: Place, depth: usize) -> Result<()> {
        let file = module.file.to_string_lossy().replace('\\', "/");
        // The compiler too reads past a byte-order mark, and takes CRLF for LF.
        let text = workspace::read_text(&module.file)?.replace("\r\n", "\n");
        let text = text.trim_start_matches('\u{feff}').trim_end().to_owned() + "\n";
        let exists = |path: &Path| workspace::path(path).exists();
        let edits = edits::find(&text, module, place, exists).map_err(|error| {
            let start = error.span().start();
            anyhow!("{file}:{}:{}: syntax error: {error}", start.line, start.column + 1)
        })?;

        let inner = if place == Place::Root { Place::BelowRoot } else { place };
        let mut done = 0;
        for (range, edit) in edits {
            self.push_source(&file, &text, done..range.start.max(done));
            done = range.end.max(done);
            match edit {
                Edit::Remove => {}
                Edit::ImportScanner => {
                    self.push("#[allow(unused_imports)]\nuse crate::common_io;\n")
                }
                Edit::Inline(name, module) => self
                    .inline(&name, &module, inner, depth + 1)
                    .with_context(|| format!("mod {name}"))?,
            }
        }
        self.push_source(&file, &text, done..text.len());
        Ok(())
    }

    /// Adds text of the bundler's own.
    fn push(&mut self, text: &str) {
        self.text += text;
        self.origins.extend(text.matches('\n').map(|_| None));
    }

    fn push_source(&mut self, file: &str, text: &str, range: Range<usize>) {
        let first_line = 1 + text[..range.start].matches('\n').count();
        let lines = (first_line..).take(text[range.clone()].matches('\n').count());
        self.origins.extend(lines.map(|line| Some(format!("{file}:{line}"))));
        self.text += &text[range];
    }

    /// A refusal names places in the source files, not in the bundle.
    pub fn compile(&self, rustc: &OsStr, more_flags: &[&str]) -> Result<Built> {
        let file = files::scratch_folder()?.join("submission.rs");
        files::create(&file, &self.text)?;
        let flags = RUST_FLAGS.iter().chain(&["--error-format", "short"]).chain(more_flags);
        let built = compile_native(rustc, flags.map(Path::new).chain([&*file]))?;
        Ok(built.map_err(|message| self.blame_sources(&message, &file)))
    }

    fn blame_sources(&self, message: &str, bundled: &Path) -> String {
        let prefix = format!("{}:", bundled.display());
        let blame = |line: &str| -> Option<String> {
            let (number, rest) = line.strip_prefix(&prefix)?.split_once(':')?;
            let origin = self.origins.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(format!("{}:{rest}", origin.as_ref()?))
        };
        message.lines().map(|line| blame(line).unwrap_or(line.to_owned())).join("\n")
    }
}
