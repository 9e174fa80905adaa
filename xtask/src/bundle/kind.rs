//! A problem's two submissions: where each comes from, and where it is kept.

use super::checksum;
use super::recipe::Recipe;
use crate::{cargo::members, workspace};
use anyhow::Result;
use judge::host::Problem;
use kit::clean;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The fast solution, with the tuned scanner.
    Tuned,
    /// The plain solution. If the problem has none, this is its one solution with the plain scanner.
    Plain,
}

impl Kind {
    pub fn file_name(self, problem: &str) -> String {
        match self {
            Kind::Tuned => format!("submissions/{problem}.rs"),
            Kind::Plain => format!("submissions/plain/{problem}.rs"),
        }
    }

    /// How to make it from today's source, which the file in `submissions` may lag behind.
    pub fn recipe(self, problem: &Problem, has_crates: bool) -> Result<Recipe> {
        let root = match plain_source(&problem.name) {
            Some(file) if self == Kind::Plain => file,
            _ => members::solution_of(problem)?,
        };
        Ok(Recipe {
            root,
            owner: Some(members::owner_of(&problem.name)?),
            has_crates,
            is_plain: self == Kind::Plain,
        })
    }

    pub fn is_fresh(self, problem: &str, today: &str) -> bool {
        self.saved_text(problem).is_some_and(|text| text == today)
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
            let command = checksum::command(self.has_crates(problem));
            let flag = if self == Kind::Plain { " --plain" } else { "" };
            format!("{file} is stale; run `{command} {problem}{flag}`")
        }
    }
}

/// The problem's plain solution, if it has one.
pub fn plain_source(problem: &str) -> Option<PathBuf> {
    let file = members::owner_of(problem).ok()?.folder().join("src/plain.rs");
    file.exists().then_some(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::assemble::Submission;
    use crate::source::needed::Needed;

    /// This is quick. Building and running them is left to a slow test.
    #[test]
    fn our_submissions_are_fresh() {
        for problem in Problem::built_in(&workspace::path("fixtures")) {
            for kind in [Kind::Tuned, Kind::Plain] {
                let program = kind.recipe(&problem, false).unwrap().read().unwrap();
                let today = Submission::of(&program, &Needed::by_solution(&program), false).text();
                assert!(
                    kind.is_fresh(&problem.name, &today),
                    "{}",
                    kind.stale_message(&problem.name)
                );
            }
        }
    }
}
