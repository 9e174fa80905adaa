//! Keys (Baekjoon 9328): the plain solution.
//!
//! The idea: put a ring of floor around the building, and search breadth first
//! from a corner of that ring. A door whose key we lack waits in that key's
//! list, and joins the queue again when the key is found.
//!
//! Why it is right: keys are never used up, and we can always return the way we
//! came. So a reachable cell stays reachable, and the order of our steps does not
//! matter. The ring is the outside: it touches every way in.
//!
//! The cost: a cell joins the queue once, or twice if it is a door. A building
//! of h by w cells takes O(h w) time and memory.
//!
//! It assumes input that the statement allows, and may panic on any other.

use std::collections::VecDeque;
use std::io::{self, Read};

/// 0 for the key `a` and the door `A`, up to 25 for `z` and `Z`.
fn letter(cell: u8) -> usize {
    usize::from(cell.to_ascii_lowercase() - b'a')
}

/// `map` includes the ring.
fn count_documents(map: &[Vec<u8>], keys: &str) -> usize {
    let height = map.len();
    let width = map[0].len();
    let mut has_key = [false; 26];
    // "0" stands for no keys.
    for key in keys.bytes().filter(u8::is_ascii_lowercase) {
        has_key[letter(key)] = true;
    }
    let mut waiting: [Vec<(usize, usize)>; 26] = Default::default();
    let mut seen = vec![vec![false; width]; height];
    seen[0][0] = true;
    let mut queue: VecDeque<(usize, usize)> = VecDeque::from([(0, 0)]);
    let mut documents = 0;
    while let Some((row, column)) = queue.pop_front() {
        let cell = map[row][column];
        if cell.is_ascii_uppercase() && !has_key[letter(cell)] {
            waiting[letter(cell)].push((row, column));
            continue;
        } else if cell.is_ascii_lowercase() {
            has_key[letter(cell)] = true;
            queue.extend(waiting[letter(cell)].drain(..));
        } else if cell == b'$' {
            documents += 1;
        }
        // 0 - 1 wraps around to the largest `usize`, so the test below rejects it.
        let up = row.wrapping_sub(1);
        let left = column.wrapping_sub(1);
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < height && c < width && map[r][c] != b'*' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }
    documents
}

/// The answers to a whole input.
pub fn solve(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let mut answers = String::new();
    for _building in 0..word().parse::<usize>().unwrap() {
        let height: usize = word().parse().unwrap();
        let width: usize = word().parse().unwrap();
        let mut map = vec![vec![b'.'; width + 2]; height + 2];
        for row in &mut map[1..=height] {
            row[1..=width].copy_from_slice(word().as_bytes());
        }
        answers += &format!("{}\n", count_documents(&map, word()));
    }
    answers
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solve(&input));
}
