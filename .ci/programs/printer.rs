//! Prints the sum of each pair, in the quickest way that we offer.

use common_io::{Printer, Result, Scanner};
use std::io::Write;

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let mut output = Printer::new(output);
    let count: usize = input.read()?;
    for _ in 0..count {
        let (a, b): (u64, u64) = input.read()?;
        output.int(a + b, b'\n')?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    common_io::run(solve)
}
