//! Prints the sum of N numbers. Replace it with your problem.
//!
//! The type says what to read. docs/new-problem.md has more recipes.
//!
//! ```text
//! let (height, width): (usize, usize) = input.read()?;
//! let roads: Vec<(usize, usize, u64)> = input.list(count)?;
//! let maze: Vec<Vec<u8>> = input.list(height)?;
//! let matrix: Vec<Vec<i64>> = input.table(height, width)?;
//! ```

use common_io::{Printer, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;
use std::thread;

/// Room for recursion a million calls deep. Only the part that is used counts as memory.
/// If a judge refuses to start the thread, it limits reserved memory too: lower this.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let count: usize = input.read()?;
    let numbers: Vec<i64> = input.list(count)?;
    let sum: i64 = numbers.iter().sum();

    // Print all through `output`, with `int`, `ints` or `writeln!`.
    // What `println!` prints would come out of order.
    let mut output = Printer::new(output);
    output.int(sum, b'\n')?;
    Ok(output.flush()?)
}

fn main() -> ExitCode {
    // The main thread has only 1 to 8 MB of stack, and a program cannot change that.
    let solver = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| common_io::run(solve));
    solver.expect("cannot start a thread").join().unwrap_or(ExitCode::FAILURE)
}
