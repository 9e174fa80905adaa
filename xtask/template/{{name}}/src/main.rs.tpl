#[macro_use]
extern crate common_io;
use common_io::{Result, Scanner};

fn solve(input: &mut Scanner) -> Result<()> {
    let count: usize = input.read()?;
    let numbers: Vec<i64> = input.list(count)?;
    println!("{}", numbers.iter().sum::<i64>());
    Ok(())
}

fn main() -> std::process::ExitCode {
    common_io::main(solve)
}
