//! A problem's two submissions: where each comes from, and where it is kept.

use super::assemble::{Start, Submission};
use super::checksum;
use crate::workspace;
use anyhow::Result;
use judge::host::{CompileError, Executable};
use kit::clean;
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
        self == Kind::Tuned || workspace::path(sources(problem).join("plain.rs")).exists()
    }

    pub fn assemble(self, problem: &str) -> Result<Submission> {
        let sources = sources(problem);
        let has = |file: &str| workspace::path(sources.join(file)).exists();
        match self {
            Kind::Plain => Submission::of(sources.join("plain.rs"), Start::PlainProgram),
            Kind::Tuned if has("lib.rs") && has("solution/mod.rs") => {
                Submission::of(sources.join("solution/mod.rs"), Start::SolutionModule)
            }
            Kind::Tuned => Submission::of(sources.join("main.rs"), Start::Program),
        }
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
    /// `flags` are for rustc.
    pub fn build(self, problem: &str, flags: &[&str]) -> Result<Executable> {
        let submission =
            self.assemble(problem).map_err(|error| CompileError(format!("{error:#}")))?;
        Ok(submission.compile("rustc".as_ref(), flags, &workspace::crates_of(problem))?.0)
    }

    pub fn stale_message(self, problem: &str) -> String {
        format!("{} is stale; run `cargo xtask bundle {problem}`", self.file_name(problem))
    }
}

fn sources(problem: &str) -> PathBuf {
    workspace::folder_of(problem).join("src")
}

#[cfg(test)]
mod tests {
    use super::Kind;

    /// This is quick. Building and running them is left to a slow test in `tests/bundle.rs`.
    #[test]
    fn our_submissions_are_fresh() {
        for problem in ["boardgame", "travel", "keys"] {
            for kind in [Kind::Tuned, Kind::Plain] {
                let today = kind.assemble(problem).unwrap();
                assert!(kind.is_fresh(problem, &today), "{}", kind.stale_message(problem));
            }
        }
    }
}
