//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::{crates, workspace};
use anyhow::Result;
use judge::host::{Crates, Executable, Host, MEBIBYTE, Problem, Source, language_of};

pub struct Checkout;

impl Host for Checkout {
    fn call(&self, command: &str) -> Vec<String> {
        ["cargo", "xtask", command].map(String::from).to_vec()
    }

    /// The judge's own, and any other member of the workspace that has fixtures.
    fn problems(&self) -> Result<Vec<Problem>> {
        let fixtures = workspace::path("fixtures");
        let mut problems = Problem::built_in(&fixtures);
        for (name, _) in workspace::members()? {
            if fixtures.join(&name).is_dir() && problems.iter().all(|other| other.name != name) {
                problems.push(Problem::listed(&name, &fixtures, None));
            }
        }
        for problem in &mut problems {
            problem.crates = self.crates(problem);
        }
        Ok(problems)
    }

    fn crates(&self, problem: &Problem) -> Crates {
        crates::of(problem)
    }

    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable> {
        let (file, is_module) = workspace::solution_of(&problem.name);
        let path = workspace::path(&file);
        let mut source = Source::read(&path, language_of(&path)?, &problem.crates)?;
        source.name = file.to_string_lossy().replace('\\', "/");
        if is_module {
            source = source.as_module_of(workspace::MAIN)?;
        }
        source.build_with(flags, 256 * MEBIBYTE)
    }
}
