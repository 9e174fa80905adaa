//! Prints the sum of N numbers. Replace it with your problem.
//!
//! The scanner also has `float`, `word`, `line`, `records` and `at_end`:
//! see `cargo doc -p common-io --open`.

use common_io::{Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let count: usize = input.int("a count", 1..=1_000)?;
    let mut sum: u64 = 0;
    for _ in 0..count {
        sum += input.int("a number", 0..=100)?;
    }
    writeln!(output, "{sum}")?;
    Ok(())
}

fn main() -> ExitCode {
    common_io::run(solve)
}
