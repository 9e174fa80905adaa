//! The problems of this checkout: the judge's own, and those added here.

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
    Ok(problems)
}

/// `cargo xtask new` adds its row at the end.
#[rustfmt::skip]
const PROBLEMS: &[Problem] = &[
];
