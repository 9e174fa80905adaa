//! What `ours.rs` does, with the standard library alone and a `BufWriter`.

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn next<T: FromStr>(words: &mut SplitAsciiWhitespace) -> T {
    words.next().and_then(|word| word.parse().ok()).expect("the input is legal")
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let words = &mut text.split_ascii_whitespace();
    let (kind, count): (String, usize) = (next(words), next(words));
    let mut output = BufWriter::new(io::stdout().lock());
    let mut pair = || (next::<i64>(words), next::<i64>(words));
    match kind.as_str() {
        "sums" => {
            for (a, b) in (0..count).map(|_| pair()) {
                writeln!(output, "{}", a + b)?;
            }
        }
        "yes-no" => {
            for (a, b) in (0..count).map(|_| pair()) {
                writeln!(output, "{}", if a < b { "Yes" } else { "No" })?;
            }
        }
        "cases" => {
            for (case, (a, b)) in (1..=count).map(|case| (case, pair())) {
                writeln!(output, "Case #{case}: {}", a + b)?;
            }
        }
        "list" => {
            let numbers: Vec<i64> = (0..count).map(|_| next(words)).collect();
            for number in numbers[1..].iter().rev() {
                write!(output, "{number} ")?;
            }
            writeln!(output, "{}", numbers[0])?;
        }
        "words" => words.try_for_each(|word| writeln!(output, "{word} {}", word.len()))?,
        "grid" => {
            let rows: Vec<&str> = words.collect();
            rows.iter().rev().try_for_each(|row| writeln!(output, "{row}"))?;
        }
        "decimals" => {
            for _ in 0..count {
                writeln!(output, "{:.9}", next::<f64>(words) * next::<f64>(words))?;
            }
        }
        _ => {
            let mut stack: Vec<i64> = Vec::new();
            while let Some(command) = words.next() {
                match command {
                    "push" => stack.push(next(words)),
                    _ => writeln!(output, "{}", stack.pop().unwrap_or(-1))?,
                }
            }
        }
    }
    output.flush()
}
