//! `main` and `run` for a program that Cargo builds. A submission has those of `submission`.

use crate::error::{Error, Result};
use crate::input::scanner::Scanner;
use crate::output::handle::shared_output;
use crate::output::stdout::CAPACITY;
use crate::program::{Solver, run_on, with_large_stack};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// If this environment variable is set, the arguments are ignored, as they are in a submission.
pub const IGNORE_ARGUMENTS: &str = "COMMON_IO_IGNORE_ARGUMENTS";

/// Runs `solve`, with stack for recursion a million calls deep. If the system refuses to start
/// a thread, `solve` runs on the usual stack.
///
/// The program's one argument names the input file. If it is `-` or missing, standard input is read.
/// In a bundled submission this function ignores the arguments, since a judge may give its own.
pub fn main(solve: fn(&mut Scanner) -> Result<()>) -> ExitCode {
    with_large_stack(move || run_with_arguments(&solve))
}

/// Like [`main`], but on the usual stack, and `solve` also gets standard output as a `Write`.
/// That keeps its order with our `println!`.
///
/// ```no_run
/// use common_io::{Printer, Result, Scanner};
/// use std::{io::Write, process::ExitCode};
///
/// fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
///     let mut output = Printer::new(output);
///     let side: u64 = input.read()?;
///     Ok(output.int(side * side, b'\n')?)
/// }
///
/// fn main() -> ExitCode {
///     common_io::run(solve)
/// }
/// ```
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    run_with_arguments(&|input| solve(input, shared_output()))
}

fn run_with_arguments(solve: Solver) -> ExitCode {
    // A person at a terminal wants to see each line at once.
    let most_held = if io::stdout().is_terminal() { 0 } else { CAPACITY };
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if std::env::var_os(IGNORE_ARGUMENTS).is_some() {
        arguments.clear();
    }
    match &arguments[..] {
        [] => run_on(io::stdin(), "<stdin>", most_held, solve),
        [dash] if dash == "-" => run_on(io::stdin(), "<stdin>", most_held, solve),
        [path] if !path.to_string_lossy().starts_with('-') => {
            let name = path.to_string_lossy().replace(char::is_control, "?");
            match File::open(path) {
                Ok(file) => run_on(file, &name, most_held, solve),
                Err(cause) => Error::Read(cause).report(&name),
            }
        }
        _ => {
            let _ =
                writeln!(io::stderr(), "error: this program takes one input file, and no options");
            ExitCode::from(2)
        }
    }
}
