//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::bundle::Kind;
use crate::{problems, workspace};
use anyhow::Result;
use judge::commands::Host;
use judge::languages::{Built, Source};
use judge::problems::Problem;

pub struct Checkout;

impl Host for Checkout {
    fn call(&self, command: &str) -> Vec<String> {
        ["cargo", "xtask", command].map(String::from).to_vec()
    }

    fn problems(&self) -> Result<Vec<Problem>> {
        problems::all()
    }

    fn own_solution(&self, problem: &Problem, memory_limit: u64) -> Result<Built> {
        if problem.kit.is_none() {
            // A problem in one file is judged as it stands, without bundling it first.
            return match Kind::Tuned.assemble(&problem.name) {
                Ok(submission) => {
                    let crates = workspace::crates_of(&problem.name);
                    Ok(submission.compile("rustc".as_ref(), &crates)?.map(|(program, _)| program))
                }
                Err(error) => Ok(Err(format!("{error:#}"))),
            };
        }
        Source::read(&Kind::Tuned.committed(&problem.name), None)?.build(memory_limit)
    }
}
