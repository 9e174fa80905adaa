//! A problem's two submissions: where each comes from, and where it is kept.

use super::assemble::Submission;
use crate::workspace;
use anyhow::Result;
use judge::text::tell;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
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

    fn source(self, problem: &str) -> PathBuf {
        Path::new(problem).join(match self {
            Kind::Tuned => "src/solution/mod.rs",
            Kind::Plain => "src/plain.rs",
        })
    }

    pub fn has_source(self, problem: &str) -> bool {
        workspace::path(self.source(problem)).exists()
    }

    pub fn assemble(self, problem: &str) -> Result<Submission> {
        match self {
            Kind::Tuned => Submission::of_solution(self.source(problem)),
            Kind::Plain => Submission::of_program(self.source(problem)),
        }
    }

    /// The submission on disk, with a warning if it is not today's code.
    pub fn committed(self, problem: &str) -> PathBuf {
        let fresh = self.assemble(problem).ok();
        if let Some(stale) = fresh.and_then(|fresh| self.staleness(problem, &fresh)) {
            tell(format_args!("warning: {stale}"));
        }
        workspace::path(self.file_name(problem))
    }

    pub fn staleness(self, problem: &str, fresh: &Submission) -> Option<String> {
        let file = self.file_name(problem);
        let is_stale = workspace::read_text(file.as_ref()).ok().as_ref() != Some(&fresh.text);
        is_stale.then(|| format!("{file} is stale; run `cargo xtask bundle {problem}`"))
    }
}
