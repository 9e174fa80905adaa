//! Travel (Baekjoon 2157): the plain solution.
//!
//! The idea is dynamic programming: fill a table in which `best[visited][city]` is the
//! best total of a route from city 1 to `city` through exactly `visited` cities.
//!
//! Why it is right: a route ends with a flight from a city with a lower number.
//! What came before matters only through its total and its length. So we need
//! only the best route to that city that is one city shorter. Of several
//! flights between two cities, only the best can matter.
//!
//! The cost: each length looks at each pair of cities. With N cities, M of them
//! to visit and K flights, that is O(K + M N^2) time and O(N^2) memory.
//!
//! It assumes input that the statement allows, and may panic on any other.

use std::io::{self, Read};

/// Stands for "no flight" and "no route". It stays below 0 even if the scores
/// of a whole route are added to it. `NONE + NONE` does not overflow an `i32`.
const NONE: i32 = -1_000_000_000;

/// `scores[to][from]` is the best flight's score. Cities count from 1.
fn best_total(cities: usize, most_visited: usize, scores: &[Vec<i32>]) -> i32 {
    let mut best = vec![vec![NONE; cities + 1]; most_visited + 1];
    best[1][1] = 0;
    for visited in 2..=most_visited {
        for to in 2..=cities {
            let mut total = NONE;
            // Only lower numbers: a backward flight is never looked at.
            for from in 1..to {
                total = total.max(best[visited - 1][from] + scores[to][from]);
            }
            best[visited][to] = total;
        }
    }
    // The route may have any length up to M. If there is no route, the answer is 0.
    best.iter().map(|totals| totals[cities]).fold(0, i32::max)
}

/// The answer to a whole input.
pub fn solve(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let mut number = || -> usize { words.next().unwrap().parse().unwrap() };

    let cities = number();
    let most_visited = number();
    let flights = number();
    let mut scores = vec![vec![NONE; cities + 1]; cities + 1];
    for _ in 0..flights {
        let from = number();
        let to = number();
        let score = number() as i32;
        scores[to][from] = scores[to][from].max(score);
    }
    format!("{}\n", best_total(cities, most_visited, &scores))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solve(&input));
}
