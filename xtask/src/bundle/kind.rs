//! A problem's two submissions: where each comes from, and where it is kept.

use super::assemble::{Start, Submission};
use super::checksum;
use super::compile::{Built, Compiler, build_with_scanner};
use super::scanner::LeftOut;
use crate::crates::{self, SCANNER_CRATE};
use crate::workspace;
use anyhow::Result;
use kit::clean;
use std::ffi::OsStr;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The fast solution. A problem made by `new` has only one solution, which counts as this kind.
    Tuned,
    Plain,
}

impl Kind {
    pub fn file_name(self, problem: &str) -> String {
        match self {
            Kind::Tuned => format!("submissions/{problem}.rs"),
            Kind::Plain => format!("submissions/plain/{problem}.rs"),
        }
    }

    pub fn has_source(self, problem: &str) -> bool {
        self == Kind::Tuned || workspace::path(plain_source(problem)).exists()
    }

    fn assemble(self, problem: &str, left_out: LeftOut, has_crates: bool) -> Result<Submission> {
        let (file, start) = match (self, workspace::solution_of(problem)) {
            (Kind::Plain, _) => (plain_source(problem), Start::PlainProgram),
            (Kind::Tuned, (file, true)) => (file, Start::SolutionModule),
            (Kind::Tuned, (file, false)) => (file, Start::Program),
        };
        Submission::of(file, start, left_out, has_crates)
    }

    pub fn is_fresh(self, problem: &str, today: &Submission) -> bool {
        self.saved_text(problem).is_some_and(|text| text == today.text())
    }

    /// Whether there is a file that we did not write, or that was edited since.
    pub fn is_users_work(self, problem: &str) -> bool {
        workspace::path(self.file_name(problem)).symlink_metadata().is_ok()
            && !self.saved_text(problem).is_some_and(|text| checksum::is_intact(&text))
    }

    /// Git and editors may have changed the line ends, so we clean the file.
    fn saved_text(self, problem: &str) -> Option<String> {
        String::from_utf8(clean::read(&workspace::path(self.file_name(problem))).ok()?).ok()
    }

    /// Builds today's source, which the file in `submissions` may lag behind.
    /// If the source is at fault, the error is a `CompileError`.
    pub fn build(self, problem: &str, rustc: &OsStr, has_crates: bool) -> Result<Built> {
        // No judge has our scanner as a crate, or the problem's own library.
        let is_other = |name: &str| name != SCANNER_CRATE && name != problem.replace('-', "_");
        let crate_flags =
            if has_crates { crates::flags(problem, rustc, is_other)? } else { Vec::new() };
        let mut missing_crates = workspace::crates_of(problem);
        missing_crates.retain(|name| is_other(name) && !has_crates);
        let compiler = Compiler { rustc, crate_flags, missing_crates };
        build_with_scanner(|left_out| self.assemble(problem, left_out, has_crates), &compiler)
    }

    /// Whether the saved file was made with `--with-crates`.
    pub fn has_crates(self, problem: &str) -> bool {
        self.saved_text(problem).is_some_and(|text| checksum::has_crates(&text))
    }

    /// Says how to get a fresh file.
    pub fn stale_message(self, problem: &str) -> String {
        let file = self.file_name(problem);
        if self.is_users_work(problem) {
            format!("{file} is not as bundle wrote it; move or delete it, and bundle again")
        } else {
            format!(
                "{file} is stale; run `{} {problem}`",
                checksum::command(self.has_crates(problem))
            )
        }
    }
}

fn plain_source(problem: &str) -> PathBuf {
    workspace::folder_of(problem).join("src/plain.rs")
}

#[cfg(test)]
mod tests {
    use super::Kind;
    use crate::bundle::scanner::CHOICES;

    /// This is quick. Building and running them is left to a slow test in `tests/bundle.rs`.
    #[test]
    fn our_submissions_are_fresh() {
        for problem in ["boardgame", "travel", "keys"] {
            for kind in [Kind::Tuned, Kind::Plain] {
                let is_fresh = |left_out| {
                    kind.is_fresh(problem, &kind.assemble(problem, left_out, false).unwrap())
                };
                assert!(CHOICES.into_iter().any(is_fresh), "{}", kind.stale_message(problem));
            }
        }
    }
}
