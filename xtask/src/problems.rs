//! The one table of problems. `cargo xtask new` adds its row at the end.

use common_io::testkit::Kit;
use itertools::Itertools;

pub struct Problem {
    pub kit: Kit,
    /// The statement's limits.
    pub seconds: f64,
    pub megabytes: u32,
}

impl Problem {
    pub fn name(&self) -> &'static str {
        self.kit.program.name
    }
}

pub fn find(name: &str) -> Result<&'static Problem, String> {
    let problem = PROBLEMS.iter().find(|problem| problem.name() == name);
    problem.ok_or_else(|| format!("choose from {}", PROBLEMS.iter().map(Problem::name).join(", ")))
}

/// The chosen problem, or all of them.
pub fn one_or_all(chosen: Option<&'static Problem>) -> &'static [Problem] {
    chosen.map_or(PROBLEMS, std::slice::from_ref)
}

pub const PROBLEMS: &[Problem] = &[
    Problem { kit: boardgame::testkit::KIT, seconds: 1.0, megabytes: 128 },
    Problem { kit: travel::testkit::KIT, seconds: 2.0, megabytes: 128 },
    Problem { kit: keys::testkit::KIT, seconds: 1.0, megabytes: 256 },
];
