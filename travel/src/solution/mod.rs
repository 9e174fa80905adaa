//! # Travel (Baekjoon 2157): the tuned solution
//!
//! Count cities from 0, and let `best(k, j)` be the best total from city 0 to
//! city `j` in at most `k` flights. As in the plain solution, it is the largest
//! `best(k - 1, i) + score(i, j)`, and the answer is `best(M - 1, N - 1)`.
//!
//! These steps lead from there to here. After each stands how many times as long
//! the whole program takes without it, and on which shape of `cargo xtask bench`.
//!
//! 1. Reading is most of the work, so the scanner converts whole lines with
//!    vector instructions (1.2 on `random`, against its reader of single tokens).
//! 2. Whether a flight beats its repeats cannot be guessed, so it is stored
//!    without a branch (`scores`; 1.1 on `random`).
//! 3. An origin makes its offers to 32 cities at once (1.3 on `all-pairs-cap-half`).
//! 4. A city from which even one-city hops would fit under the cap is in no hurry:
//!    it can make its offers in a later round. So a round needs only N - M + 1
//!    origins, and one row of totals serves all rounds (1.4 on `high-scores-cap-n-1`).
//! 5. A city whose total has not changed since it was last an origin is skipped.
//!
//! ```text
//!     origin  0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   # # # . . .     #  makes offers
//!     k = 2   = # # # . .     =  final: city i is never more than i flights away
//!     k = 3   = = # # # .     .  can wait
//! ```
//!
//! A penalty per flight would not work: the answer is not concave in M.
//!
//! With K flights this takes O(K + N M (N - M + 1)) steps and O(N^2) memory.

pub(crate) mod input;
pub(crate) mod scores;

use self::input::Header;
use self::scores::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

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

/// Needs `1 <= cap <= cities`.
#[inline(always)]
fn best_total(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    // The total with which each city has last been an origin.
    let mut flown_with = vec![UNREACHED; cities];
    let mut origins = Vec::new();
    for flights in 1..cap {
        // The totals are copied first, so that no route flies twice in one round.
        origins.clear();
        for city in flights - 1..flights + cities - cap {
            if best[city] != flown_with[city] {
                flown_with[city] = best[city];
                origins.push((city, best[city]));
            }
        }
        scores.fly(&origins, &mut best);
    }
    best[cities - 1]
}
