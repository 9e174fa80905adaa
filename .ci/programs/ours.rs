//! Kinds of contest program, written as the manual teaches. The input's first word picks one.

#[macro_use]
extern crate common_io;
use common_io::{Result, Scanner, joined};

fn solve(input: &mut Scanner) -> Result<()> {
    let (kind, count): (String, usize) = input.read()?;
    match kind.as_str() {
        "sums" => for_each_pair(input, count, |_, a, b| println!("{}", a + b))?,
        "yes-no" => for_each_pair(input, count, |_, a, b| {
            println!("{}", if a < b { "Yes" } else { "No" });
        })?,
        "cases" => for_each_pair(input, count, |case, a, b| println!("Case #{case}: {}", a + b))?,
        "list" => {
            let numbers: Vec<i64> = input.list(count)?;
            println!("{}", joined(numbers.iter().rev(), " "));
        }
        "words" => {
            for _ in 0..count {
                let word = input.next_word()?;
                println!("{word} {}", word.len());
            }
        }
        "grid" => {
            let rows: Vec<String> = input.list(count)?;
            rows.iter().rev().for_each(|row| println!("{row}"));
        }
        "decimals" => {
            for _ in 0..count {
                let (width, height): (f64, f64) = input.read()?;
                println!("{:.9}", width * height);
            }
        }
        _ => {
            let mut stack: Vec<i64> = Vec::new();
            for _ in 0..count {
                match input.next_word()? {
                    "push" => stack.push(input.read()?),
                    _ => println!("{}", stack.pop().unwrap_or(-1)),
                }
            }
        }
    }
    Ok(())
}

fn for_each_pair(input: &mut Scanner, count: usize, print: impl Fn(usize, i64, i64)) -> Result<()> {
    for case in 1..=count {
        print(case, input.read()?, input.read()?);
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    common_io::main(solve)
}
