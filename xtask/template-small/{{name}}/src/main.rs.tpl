//! Prints the sum of N numbers. Replace it with your problem.
//!
//! The scanner also has `float`, `word`, `line`, `records` and `at_end`:
//! see `cargo doc -p common-io --open`.

use common_io::{Result, Scanner};
use std::io::Write;
use std::process::ExitCode;
use std::thread;

/// Room for recursion a million calls deep. Only the part that is used counts as memory.
/// If a judge refuses to start the thread, it limits reserved memory too: lower this.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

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
    // The main thread has only 1 to 8 MB of stack, and a program cannot change that.
    let solver = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| common_io::run(solve));
    solver.expect("cannot start a thread").join().unwrap_or(ExitCode::FAILURE)
}
