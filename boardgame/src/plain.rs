//! Board Game (Baekjoon 2572): the plain solution.
//!
//! The idea is dynamic programming: fill a table with a row for each card, in which
//! `best[town]` is the best score with which we can stand in `town` after playing that
//! card. Each row follows from the one before, so only the latest is kept.
//!
//! Why it is right: the last card brought us here along some road. What came
//! before matters only through its score. So we need only the best walk to that
//! road's other end. We try every road, so we find the best walk to this town.
//!
//! The cost: each card looks at each road from both ends. With N cards, M towns
//! and K roads that is O(N (M + K)) time and O(N + M + K) memory.
//!
//! It assumes input that the statement allows, and may panic on any other.

use std::io::{self, Read};

const POINTS: i32 = 10;
/// This stays below 0 even if all the points of a game are added to it.
const UNREACHED: i32 = -1_000_000;

struct Road {
    to: usize,
    colour: char,
}

/// `roads[town]` holds the roads that leave `town`. Towns count from 1.
fn best_score(cards: &[char], roads: &[Vec<Road>]) -> i32 {
    let mut best = vec![UNREACHED; roads.len()];
    best[1] = 0;
    for &card in cards {
        let mut next = Vec::new();
        for roads_of_town in roads {
            let mut score = UNREACHED;
            // Roads run both ways, so each way out is also a way in.
            for road in roads_of_town {
                let points = if road.colour == card { POINTS } else { 0 };
                score = score.max(best[road.to] + points);
            }
            next.push(score);
        }
        best = next;
    }
    // If town 1 has no road, no town is reached and the answer is 0.
    best.into_iter().fold(0, i32::max)
}

/// The answer to a whole input.
pub fn solve(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let mut word = || words.next().unwrap();

    let card_count: usize = word().parse().unwrap();
    let cards: Vec<char> = (0..card_count).map(|_| word().parse().unwrap()).collect();
    let town_count: usize = word().parse().unwrap();
    let road_count: usize = word().parse().unwrap();
    let mut roads: Vec<Vec<Road>> = (0..=town_count).map(|_| Vec::new()).collect();
    for _ in 0..road_count {
        let a: usize = word().parse().unwrap();
        let b: usize = word().parse().unwrap();
        let colour: char = word().parse().unwrap();
        roads[a].push(Road { to: b, colour });
        roads[b].push(Road { to: a, colour });
    }
    format!("{}\n", best_score(&cards, &roads))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solve(&input));
}
