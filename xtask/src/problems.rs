//! The problems of this checkout: the judge's own, those in the table below, and
//! any other member of the workspace that has fixtures.

use crate::workspace;
use anyhow::Result;
use common_io::testkit::Kit;
use judge::problems;

/// A problem with a kit, made by `cargo xtask new`. Its limits belong in its `problem.toml`.
/// Some users' tables have rows that give limits too. Those count only if that file gives none.
// The table is empty until a user adds a problem, and till then the compiler calls this unused.
#[allow(dead_code)]
struct Row {
    kit: Kit,
    seconds: f64,
    megabytes: u32,
}

/// Some users' tables write their rows as `Problem { .. }`.
#[allow(dead_code)]
type Problem = Row;

#[allow(dead_code)]
const fn row(kit: Kit) -> Row {
    let (seconds, megabytes) = problems::USUAL_LIMITS;
    Row { kit, seconds, megabytes }
}

pub fn all() -> Result<Vec<problems::Problem>> {
    let fixtures = workspace::path("fixtures");
    let mut problems = problems::built_in(&fixtures);
    for &Row { ref kit, seconds, megabytes } in PROBLEMS {
        let problem = problems::Problem::listed(kit.program.name, &fixtures);
        let fallback_limits = (seconds, megabytes);
        problems.push(problems::Problem { kit: Some(kit), fallback_limits, ..problem });
    }
    for (name, _) in workspace::members()? {
        if fixtures.join(&name).is_dir() && !problems.iter().any(|problem| problem.name == name) {
            problems.push(problems::Problem::listed(&name, &fixtures));
        }
    }
    Ok(problems)
}

/// `cargo xtask new` adds its row at the end.
#[rustfmt::skip]
const PROBLEMS: &[Row] = &[
];
