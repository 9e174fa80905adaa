//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::bundle::kind::Kind;
use crate::workspace;
use anyhow::Result;
use judge::host::{Executable, Host, Problem};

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
        Ok(problems)
    }

    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable> {
        Ok(Kind::Tuned.build(&problem.name, "rustc".as_ref(), flags)?.program)
    }
}
