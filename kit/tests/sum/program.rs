//! The smallest program that has the solvers' command line.

use common_io::{Result, Scanner};
use kit::cli::Program;
use kit::explain::{BOLD, Painted};

fn read(input: &mut Scanner) -> Result<[u32; 2]> {
    Ok([input.int("a number", 0..=9)?, input.int("a number", 0..=9)?])
}

fn main() -> std::process::ExitCode {
    let program = Program {
        name: "sum",
        version: "1",
        help: "Adds two numbers.",
        solve: |input, output| Ok(writeln!(output, "{}", read(input)?.iter().sum::<u32>())?),
        explain: |input, _, output| Ok(writeln!(output, "{}", Painted(BOLD, read(input)?[0]))?),
        restate: |input| read(input).map(|[a, b]| format!("{a}\n{b}\n")),
    };
    program.main()
}
