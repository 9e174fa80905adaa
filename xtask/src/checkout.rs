//! Hosting the judge: here it gets its problems, fixtures and solutions from disk.

use crate::bundle::Kind;
use crate::problems;
use anyhow::Result;
use judge::commands::Host;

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

    fn own_solution(&self, problem: &Problem, _memory_limit: u64) -> Result<Executable> {
        Kind::Tuned.build(&problem.name)
    }
}
