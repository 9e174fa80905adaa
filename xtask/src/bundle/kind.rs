//! A problem's two submissions: where each comes from, and where it is kept.

use super::assemble::{Start, Submission};
use crate::workspace;
use anyhow::Result;
use judge::show::text::tell;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The fast solution. A small problem has only one solution, which counts as this kind.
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

    /// The submission on disk, with a warning if it is not today's code.
    pub fn committed(self, problem: &str) -> PathBuf {
        if self.assemble(problem).is_ok_and(|today| !self.is_fresh(problem, &today)) {
            tell(format_args!("warning: {}", self.stale_message(problem)));
        }
        workspace::path(self.file_name(problem))
    }

    pub fn is_fresh(self, problem: &str, today: &Submission) -> bool {
        workspace::read_text(self.file_name(problem).as_ref())
            .is_ok_and(|text| text == today.text())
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
