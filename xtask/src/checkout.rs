//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::bundle::Kind;
use crate::{problems, workspace};
use anyhow::Result;
use judge::commands::Host;
use judge::languages::{CompileError, Source};
use judge::problems::Problem;
use judge::run::Executable;

pub struct Checkout;

impl Host for Checkout {
    fn call(&self, command: &str) -> Vec<String> {
        ["cargo", "xtask", command].map(String::from).to_vec()
    }

    fn problems(&self) -> Result<Vec<Problem>> {
        problems::all()
    }

    fn own_solution(&self, problem: &Problem, memory_limit: u64) -> Result<Executable> {
        if problem.kit.is_none() {
            // A problem in one file is judged as it stands, without bundling it first.
            let submission = Kind::Tuned.assemble(&problem.name);
            let submission = submission.map_err(|error| CompileError(format!("{error:#}")))?;
            return Ok(submission
                .compile("rustc".as_ref(), &workspace::crates_of(&problem.name))?
                .0);
        }
        Source::read(&Kind::Tuned.committed(&problem.name), None)?.build(memory_limit)
    }
}
