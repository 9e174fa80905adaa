//! `main` and `run`, which start a solution.

#[cfg(not(submission))]
use crate::arguments::{open_input, prints_to_terminal};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::output::handle::SharedOutput;
use crate::output::stdout::{FlushFirst, while_printing};
use crate::stack::with_large_stack;
use std::io::{Read, Write};
use std::process::ExitCode;

/// A debug build holds nothing back, so that it keeps every order and a crash loses no line.
#[cfg(not(shared_stdout))]
const MAY_HOLD_BACK: bool = !cfg!(debug_assertions);
/// `cargo xtask` sets this `cfg` if the program also prints in some other way than ours.
#[cfg(shared_stdout)]
const MAY_HOLD_BACK: bool = false;

/// A whole solution, which reads the input and prints the answers.
type Solver<'a> = &'a dyn Fn(&mut Scanner) -> Result<()>;

/// Runs `solve`, with stack for recursion a million calls deep.
///
/// For that it starts a thread. On Linux it starts none if the stack is large already, or if the
/// address space is limited. Then `solve` gets the usual stack, as it does if a thread is refused.
///
/// The program's one argument names the input file. If it is `-` or missing, standard input is read.
/// In a bundled submission this function ignores the arguments, since a judge may give its own.
pub fn main(solve: fn(&mut Scanner) -> Result<()>) -> ExitCode {
    with_large_stack(move || run_on_input(&solve))
}

/// Like [`main`], but on the usual stack, and `solve` also gets standard output as a `Write`.
/// That keeps its order with our `println!`.
///
/// ```no_run
/// use common_io::{Result, Scanner};
/// use std::{io::Write, process::ExitCode};
///
/// fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
///     let side: u64 = input.read()?;
///     Ok(writeln!(output, "{}", side * side)?)
/// }
///
/// fn main() -> ExitCode {
///     common_io::run(solve)
/// }
/// ```
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    run_on_input(&|input| solve(input, &mut SharedOutput))
}

#[cfg(not(submission))]
fn run_on_input(solve: Solver) -> ExitCode {
    match open_input() {
        Ok((source, name)) => run_on(source, &name, MAY_HOLD_BACK && !prints_to_terminal(), solve),
        Err(code) => code,
    }
}

/// A submission ignores its arguments, since a judge may give its own.
#[cfg(submission)]
fn run_on_input(solve: Solver) -> ExitCode {
    run_on(std::io::stdin(), "<stdin>", MAY_HOLD_BACK, solve)
}

/// `name` is what an error calls the `source`.
fn run_on(source: impl Read, name: &str, may_hold: bool, solve: Solver) -> ExitCode {
    let mut input = Scanner::new(FlushFirst(source));
    match while_printing(may_hold, || solve(&mut input)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Parse(cause)) => {
            input.reject(format_args!("a number in this or an earlier word ({cause})")).report(name)
        }
        Err(error) => error.report(name),
    }
}
