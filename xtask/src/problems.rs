//! The problems of this checkout: the judge's own, those in the table below, and
//! any other member of the workspace that has fixtures.

use crate::workspace;
use anyhow::Result;
use common_io::testkit::Kit;
use judge::problems::Problem as Judged;

/// A problem made by `cargo xtask new`, with its statement's limits.
// Nothing makes one until the table has a row.
#[allow(dead_code)]
struct Problem {
    kit: Kit,
    seconds: f64,
    megabytes: u32,
}

pub fn all() -> Result<Vec<Judged>> {
    let mut problems = judge::problems::PROBLEMS.to_vec();
    for Problem { kit, seconds, megabytes } in PROBLEMS {
        let (seconds, megabytes) = (*seconds, *megabytes);
        problems.push(Judged {
            kit: Some(kit),
            seconds,
            megabytes,
            ..Judged::named(kit.program.name)
        });
    }
    for (name, _) in workspace::members()? {
        if workspace::fixtures(&name).is_dir()
            && !problems.iter().any(|problem| problem.name == name)
        {
            problems.push(Judged::named(name.leak()));
        }
    }
    Ok(problems)
}

/// `cargo xtask new` adds its row at the end.
#[rustfmt::skip]
const PROBLEMS: &[Problem] = &[
];
