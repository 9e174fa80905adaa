//! # Travel (Baekjoon 2157)
//!
//! Count cities from 0, and let `best(k, j)` be the best total from city 0 to
//! city `j` in at most `k` flights. The last flight comes from an earlier city:
//!
//! ```text
//! best(k, j) = the largest best(k - 1, i) + score(i, j), over i < j
//! ```
//!
//! M cities are M - 1 flights, so the answer is `best(M - 1, N - 1)`. Of
//! repeated flights only the best matters, so they are folded into a table of
//! scores as they are read (see `scores`). Three things save most of the work.
//!
//! 1. If a best route with no cap has at most M cities, it is the answer.
//! 2. A city whose total has not risen has no new offer to make.
//! 3. A city from which even one-city hops would fit under the cap is in no
//!    hurry: it can make its offers in a later round, once and for all.
//!
//! ```text
//!     origin  0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   # # # . . .     #  makes offers, if its total has risen
//!     k = 2   = # # # . .     =  final: city i is never more than i flights away
//!     k = 3   = = # # # .     .  can wait
//! ```
//!
//! A penalty per flight would not work: the answer is not concave in M.
//!
//! With K flights this takes O(K + N^2 + N M (N - M)) steps and O(N^2) memory.

pub(crate) mod input;
pub(crate) mod scores;

use self::input::Header;
use self::scores::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

/// Reads one timetable and writes the best total, or 0 if there is no route.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let mut scores = Scores::new(header.cities);
    header.read_flights(input, scores.recorder())?;
    scores.drop_backward();
    let total = input.cpu().run(
        #[inline(always)]
        |_| match best_without_cap(&scores, header.cities) {
            (total, visited) if visited <= header.cap => total,
            _ => best_with_cap(&scores, header.cities, header.cap),
        },
    );
    Ok(writeln!(output, "{}", total.max(0))?)
}

/// The best total, and the number of cities on one route that has it.
#[inline(always)]
fn best_without_cap(scores: &Scores, cities: usize) -> (i32, usize) {
    let mut best = scores.starting_totals();
    for city in 0..cities {
        if best[city] != UNREACHED {
            scores.fly(&[(city, best[city])], &mut best);
        }
    }
    let route =
        std::iter::successors(Some(cities - 1), |&city| scores.origin(&best, city, best[city]));
    (best[cities - 1], route.count())
}

/// Needs `1 <= cap <= cities`.
#[inline(always)]
fn best_with_cap(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    let mut offered = vec![UNREACHED; cities];
    let mut origins = Vec::new();
    for flights in 1..cap {
        origins.clear();
        for city in flights - 1..flights + cities - cap {
            if best[city] > offered[city] {
                offered[city] = best[city];
                origins.push((city, best[city]));
            }
        }
        scores.fly(&origins, &mut best);
    }
    best[cities - 1]
}
