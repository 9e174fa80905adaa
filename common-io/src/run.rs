//! The `main` of a submission.

use crate::error::{Error, Result};
use crate::input::scanner::Scanner;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

type Solver = fn(&mut Scanner, &mut dyn Write) -> Result<()>;

pub fn run_on_standard_input(solve: Solver) -> ExitCode {
    run_on(io::stdin().lock(), "<stdin>", solve)
}

/// `name` is what an error calls the `source`.
pub fn run_on(source: impl Read, name: &str, solve: Solver) -> ExitCode {
    // This is more than a `Printer` holds. So if one is dropped and cannot write its text,
    // the text stays here, and our own flush reports the error.
    let mut output = BufWriter::with_capacity(65 * 1024, io::stdout().lock());
    let solved = solve(&mut Scanner::new(source), &mut output);
    // An I/O error in `solved` may come from any file. If the flush fails too, the output is at fault.
    let error = match (solved, output.flush()) {
        (Ok(()), Ok(())) => return ExitCode::SUCCESS,
        (Ok(()) | Err(Error::Write(_)), Err(cause)) => {
            io::Error::new(cause.kind(), format!("cannot write the output: {cause}")).into()
        }
        (Err(error), _) => error,
    };
    error.report(name)
}
