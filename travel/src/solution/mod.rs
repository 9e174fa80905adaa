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
//! repeated flights only the best matters, so they are folded into a triangle
//! of scores as they are read (see `kernel`). Two things save most of the work.
//!
//! 1. If a best route with no cap has at most M cities, it is the answer.
//! 2. Each flight advances at least one city, so round `k` needs only a band:
//!
//! ```text
//!     city    0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   = # # # . .     #  computed
//!     k = 2   = = # # # .     =  final: city j is never more than j flights away
//!     k = 3   = = = # # #     .  not asked for yet: each round looks one further
//! ```
//!
//! A penalty per flight would not work: the answer is not concave in M.
//!
//! With K flights this takes O(K + N^2 + M (N - M)^2) steps, and O(N^2) memory.

pub(crate) mod input;
pub(crate) mod kernel;

use self::input::Header;
use self::kernel::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

/// Reads one timetable and writes the best total, or 0 if there is no route.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let mut scores = Scores::new(header.cities);
    header.read_flights(input, |flight| scores.add(flight))?;
    let total = input.cpu().run(
        #[inline(always)]
        |_| match best_without_cap(&scores, header.cities) {
            (total, visited) if visited <= header.cap => total,
            _ => best_with_cap(&scores, header.cities, header.cap),
        },
    );
    Ok(writeln!(output, "{}", total.max(0))?)
}

/// The best total, and the cities on one route that has it (0 if none does).
#[inline(always)]
fn best_without_cap(scores: &Scores, cities: usize) -> (i32, usize) {
    let mut best = scores.starting_totals();
    for city in 1..cities {
        best[city] = scores.best_arrival(&best, 0, city);
    }
    let (mut city, mut visited) = (cities - 1, 0);
    while best[city] != UNREACHED {
        visited += 1;
        match scores.origin(&best, city, best[city]) {
            Some(origin) => city = origin,
            None => break,
        }
    }
    (best[cities - 1], visited)
}

/// Needs `1 <= cap <= cities`.
#[inline(always)]
fn best_with_cap(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    for flights in 1..cap {
        // Downwards, so that each city still sees the round before.
        let newest = flights + cities - cap;
        best[newest] = scores.best_arrival(&best, 0, newest);
        for city in (flights..newest).rev() {
            // Origins that were final a round ago have made their offers.
            best[city] = best[city].max(scores.best_arrival(&best, flights - 1, city));
        }
    }
    best[cities - 1]
}
