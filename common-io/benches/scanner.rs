//! Four ways to sum the same 300,000 short integers, three to a line.

use common_io::{Field, Scanner};
use divan::black_box;
use std::sync::LazyLock;

const LINES: usize = 100_000;

/// The text, and the sum that each reader must find.
static INPUT: LazyLock<(String, u64)> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(1);
    let lines: Vec<[u64; 3]> =
        (0..LINES).map(|_| [300, 300, 10_000].map(|top| rng.u64(1..=top))).collect();
    (lines.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect(), lines.iter().flatten().sum())
});

fn main() {
    LazyLock::force(&INPUT);
    divan::main();
}

fn check(sum: impl FnOnce(&str) -> u64) {
    assert_eq!(sum(black_box(&INPUT.0)), INPUT.1);
}

#[divan::bench]
fn scanner_records() {
    check(|text| {
        let (fields, mut sum) = ([Field::int("a number", 1..=10_000); 3], 0);
        let add = |[a, b, c]: [u32; 3]| sum += u64::from(a + b + c);
        Scanner::new(text.as_bytes()).records("lines", LINES, fields, add).unwrap();
        sum
    });
}

#[divan::bench]
fn scanner_int() {
    check(|text| {
        let mut input = Scanner::new(text.as_bytes());
        (0..3 * LINES).map(|_| u64::from(input.int("a number", 1..=10_000_u32).unwrap())).sum()
    });
}

#[divan::bench]
fn proconio() {
    check(|text| {
        let mut source = proconio::source::once::OnceSource::new(text.as_bytes());
        let mut sum = 0;
        for _ in 0..LINES {
            proconio::input!(from &mut source, a: u32, b: u32, c: u32);
            sum += u64::from(a + b + c);
        }
        sum
    });
}

#[divan::bench]
fn split_and_parse() {
    check(|text| {
        text.split_ascii_whitespace().map(|word| u64::from(word.parse::<u32>().unwrap())).sum()
    });
}
