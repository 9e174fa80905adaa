//! `main` and `run`, which start a solution.

#[cfg(not(submission))]
use crate::arguments::run_on_input;
use crate::error::{Error, Result};
use crate::input::scanner::Scanner;
use crate::output::handle::shared_output;
use crate::output::stdout::{FlushFirst, flush, hold_back};
use std::io::{Read, Write};
use std::process::ExitCode;
use std::thread;

/// Room for recursion a million calls deep. Only the part that is used counts as memory.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

/// A whole solution, which reads the input and prints the answers.
pub type Solver<'a> = &'a dyn Fn(&mut Scanner) -> Result<()>;

/// Runs `solve`, with stack for recursion a million calls deep. If the system refuses to start
/// a thread, `solve` runs on the usual stack.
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
    run_on_input(&|input| solve(input, shared_output()))
}

/// A submission ignores its arguments, since a judge may give its own.
#[cfg(submission)]
fn run_on_input(solve: Solver) -> ExitCode {
    run_on(std::io::stdin(), "<stdin>", crate::output::stdout::CAPACITY, solve)
}

/// `name` is what an error calls the `source`. Up to `most_held` bytes of output are held back.
pub fn run_on(source: impl Read, name: &str, most_held: usize, solve: Solver) -> ExitCode {
    let mut input = Scanner::new(FlushFirst(source));
    hold_back(most_held);
    let solved = solve(&mut input);
    flush();
    match solved {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Parse(cause)) => {
            input.reject(format_args!("a number in this or an earlier word ({cause})")).report(name)
        }
        Err(error) => error.report(name),
    }
}

/// The main thread has only 1 to 8 MB of stack, and a program cannot change that. So `work`
/// gets a thread of its own, unless the system refuses one, as some judges do.
fn with_large_stack(work: impl Fn() -> ExitCode + Copy + Send + 'static) -> ExitCode {
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
        // A panic in the main thread gives this exit code too.
        Ok(handle) => handle.join().unwrap_or(ExitCode::from(101)),
        Err(_) => work(),
    }
}
