//! What `main` and `run` do, in a submission and under Cargo alike.

use crate::error::{Error, Result};
use crate::input::scanner::Scanner;
use crate::output::stdout::{FlushFirst, flush, hold_back};
use std::io::Read;
use std::process::ExitCode;
use std::thread;

/// Room for recursion a million calls deep. Only the part that is used counts as memory.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

/// A whole solution, which reads the input and prints the answers.
pub type Solver<'a> = &'a dyn Fn(&mut Scanner) -> Result<()>;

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
pub fn with_large_stack(work: impl Fn() -> ExitCode + Copy + Send + 'static) -> ExitCode {
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
        // A panic in the main thread gives this exit code too.
        Ok(handle) => handle.join().unwrap_or(ExitCode::from(101)),
        Err(_) => work(),
    }
}
