//! The `main` of a submission.

use crate::{Error, Result, Scanner};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Runs `solve` from standard input to standard output, as a judge expects.
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    // This is more than a `Printer` holds. So if one is dropped and cannot write its text,
    // the text stays here, and our own flush reports the error.
    let mut output = BufWriter::with_capacity(65 * 1024, io::stdout().lock());
    let solved = solve(&mut Scanner::new(io::stdin().lock()), &mut output);
    // An I/O error in `solved` may come from any file. If the flush fails too, the output is at fault.
    let error = match (solved, output.flush()) {
        (Ok(()), Ok(())) => return ExitCode::SUCCESS,
        (Ok(()) | Err(Error::Write(_)), Err(cause)) => {
            io::Error::new(cause.kind(), format!("cannot write the output: {cause}")).into()
        }
        (Err(error), _) => error,
    };
    error.report("<stdin>")
}
