//! The template's problem, solved with `run` and its output.

use common_io::{Result, Scanner};
use std::io::Write;

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let count: usize = input.int("a count", 1..=1_000)?;
    let numbers: Vec<u64> = input.ints("a number", count, 0..=100)?;
    writeln!(output, "{}", numbers.iter().sum::<u64>())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    common_io::run(solve)
}
