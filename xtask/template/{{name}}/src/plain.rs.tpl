//! Sum: the plain solution. It adds the numbers one by one, in O(N) time.
//!
//! It assumes input that the statement allows, and may panic on any other.

use std::io::{self, Read};

/// The answer to a whole input.
pub fn solve(input: &str) -> String {
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let count = numbers.next().unwrap();
    format!("{}\n", numbers.take(count).sum::<usize>())
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solve(&input));
}
