//! # Travel (Baekjoon 2157): the tuned solution
//!
//! Read `plain.rs` first. Here cities count from 0, and `best(k, j)` is the best total
//! from city 0 to city `j` in at most `k` flights. Round `k` relaxes the flights, as in
//! the Bellman-Ford algorithm: it raises `best(k, j)` to `best(k - 1, i) + score(i, j)`
//! where that is larger. The answer is `best(M - 1, N - 1)`.
//!
//! These steps make it faster than the plain solution:
//!
//! 1. Most of the time goes into reading, so the scanner converts whole lines with
//!    vector instructions, which work on many bytes or numbers at once.
//! 2. The processor cannot predict whether a flight beats its repeats, so we store
//!    it without a branch (see `scores`).
//! 3. We relax the flights from one origin to 32 destinations at once.
//! 4. An origin is skipped if its total has not changed since we last relaxed its flights.
//! 5. Each round needs only N - M + 1 origins. A route's flight number `k` cannot leave
//!    from a city below `k - 1`, since every flight goes to a higher city. From a city
//!    above `k - 1 + N - M`, fewer flights remain to city N than we have rounds left. So
//!    that city can wait for a later round, and the route is still found in time.
//!
//! ```text
//!     origin  0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   # # # . . .     #  its flights are relaxed in this round
//!     k = 2   = # # # . .     =  it is finished
//!     k = 3   = = # # # .     .  it can wait
//! ```
//!
//! A known trick for such limits is to charge a penalty for each flight, and to search
//! for the right penalty (Lagrangian relaxation). That would be wrong here: it needs each
//! extra flight to gain no more than the one before.
//!
//! With K flights this takes O(K + N M (N - M + 1)) steps and O(N^2) memory.

pub(crate) mod input;
pub(crate) mod scores;

use self::input::Header;
use self::scores::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

/// The submission starts here. Under Cargo, the command in `main.rs` calls `solve`.
#[cfg_attr(not(submission), allow(dead_code))]
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

/// Reads one timetable and writes the best total, or 0 if there is no route.
///
/// # Errors
///
/// If the input is no timetable within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let mut scores = Scores::new(header.cities);
    header.read_flights(input, scores.recorder())?;
    scores.drop_backward();
    let total = input.cpu().run(
        #[inline(always)]
        |_| best_total(&scores, header.cities, header.cap.min(header.cities)),
    );
    Ok(writeln!(output, "{}", total.max(0))?)
}

/// The `cap` is M. It must be from 1 to `cities`.
#[inline(always)]
fn best_total(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    // Each city's total when we last relaxed its flights.
    let mut relaxed_with = vec![UNREACHED; cities];
    let mut origins = Vec::new();
    for flights in 1..cap {
        // The totals are copied first, so that no route flies twice in one round.
        origins.clear();
        for city in flights - 1..flights + cities - cap {
            if best[city] != relaxed_with[city] {
                relaxed_with[city] = best[city];
                origins.push((city, best[city]));
            }
        }
        scores.relax(&origins, &mut best);
    }
    best[cities - 1]
}
