//! Prints the sum of each pair.

#[macro_use]
extern crate common_io;
use common_io::{Result, Scanner};

fn solve(input: &mut Scanner) -> Result<()> {
    let count: usize = input.read()?;
    for _ in 0..count {
        let (a, b): (u64, u64) = input.read()?;
        println!("{}", a + b);
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    common_io::main(solve)
}
