//! The argument of a program that Cargo builds, which names its input. A submission has none.

use crate::error::Error;
use crate::program::{MAY_HOLD_BACK, Solver, run_on};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

pub fn run_on_input(solve: Solver) -> ExitCode {
    // A person at a terminal wants to see each line at once.
    let may_hold = MAY_HOLD_BACK && !io::stdout().is_terminal();
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => run_on(io::stdin(), "<stdin>", may_hold, solve),
        [dash] if dash == "-" => run_on(io::stdin(), "<stdin>", may_hold, solve),
        [path] if !path.to_string_lossy().starts_with('-') => {
            let name = path.to_string_lossy().replace(char::is_control, "?");
            match File::open(path) {
                Ok(file) => run_on(file, &name, may_hold, solve),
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
