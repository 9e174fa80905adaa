//! The command line of a program that Cargo builds. A submission leaves this file out.

use crate::error::{Error, Result};
use crate::input::scanner::Scanner;
use crate::run::{run_on, run_on_standard_input};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs `solve`, and prints its answers on standard output.
///
/// The program's one argument names the input file. If it is `-` or missing, standard input is read.
/// In a bundled submission this function ignores the arguments, since a judge may give its own.
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => run_on_standard_input(solve),
        [dash] if dash == "-" => run_on_standard_input(solve),
        [path] if !path.to_string_lossy().starts_with('-') => {
            let name = path.to_string_lossy().replace(char::is_control, "?");
            match File::open(path) {
                Ok(file) => run_on(file, &name, solve),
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
