//! The problems of this checkout: the judge's own, those in the table below, and
//! any other member of the workspace that has fixtures.

use crate::workspace;
use anyhow::Result;
use common_io::testkit::Kit;
use judge::problems;

/// A problem made by `cargo xtask new`, with its statement's limits.
// Nothing makes one until the table has a row.
#[allow(dead_code)]
struct Row {
    kit: Kit,
    seconds: f64,
    megabytes: u32,
}

/// What `new` used to call a row.
#[allow(dead_code)]
type Problem = Row;

pub fn all() -> Result<Vec<problems::Problem>> {
    let mut problems = judge::problems::PROBLEMS.to_vec();
    for Row { kit, seconds, megabytes } in PROBLEMS {
        let (seconds, megabytes) = (*seconds, *megabytes);
        problems.push(problems::Problem {
            kit: Some(kit),
            seconds,
            megabytes,
            ..problems::Problem::named(kit.program.name)
        });
    }
    for (name, _) in workspace::members()? {
        if workspace::fixtures(&name).is_dir()
            && !problems.iter().any(|problem| problem.name == name)
        {
            problems.push(problems::Problem::named(name.leak()));
        }
    }
    Ok(problems)
}

/// `cargo xtask new` adds its row at the end.
#[rustfmt::skip]
const PROBLEMS: &[Row] = &[
];
