//! Times the scanner and proconio against the standard library.
//!
//! The result is two tables of ratios. The readers take turns, so that a busy machine
//! slows them all alike; a harness that times one function after another cannot do that.

mod integers;
mod tokens;

use itertools::Itertools;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 101;

/// Reads a whole text, and gives a sum of what it has read.
type Reader<'a, T> = Box<dyn Fn(&str) -> T + 'a>;

fn main() {
    println!("Times as fast as the standard library, by medians of {ROUNDS} rounds\n");
    tokens::print_table();
    println!();
    integers::print_table();
}

/// The first reader is the standard library's. Each of the others must give the same sum.
fn print_row<T: Debug + PartialEq>(title: &str, text: &str, readers: &[Option<Reader<T>>]) {
    let sum = readers[0].as_ref().expect("the standard library reads every kind")(text);
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); readers.len()];
    for _ in 0..ROUNDS {
        for (reader, times) in readers.iter().zip(&mut times) {
            let Some(reader) = reader else { continue };
            let start = Instant::now();
            assert_eq!(reader(black_box(text)), sum);
            times.push(start.elapsed());
        }
    }
    let median = |times: &Vec<Duration>| times.iter().sorted().nth(ROUNDS / 2).copied();
    let base = median(&times[0]).expect("it has run");
    let ratio = |time: Duration| format!("{:.2}", base.div_duration_f64(time));
    let mut ratios = times[1..].iter().map(|times| median(times).map_or("-".to_owned(), ratio));
    println!("| {title} | {base:.2?} | {} |", ratios.join(" | "));
}
