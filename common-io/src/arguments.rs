//! The argument of a program that Cargo builds, which names its input. A submission has none.

use crate::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

/// Opens the input, and gives what errors call it. If that fails, it tells the user why.
pub fn open_input() -> Result<(Box<dyn Read>, String), ExitCode> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => Ok((Box::new(io::stdin()), "<stdin>".into())),
        [dash] if dash == "-" => Ok((Box::new(io::stdin()), "<stdin>".into())),
        [path] if !path.to_string_lossy().starts_with('-') => {
            let name = path.to_string_lossy().replace(char::is_control, "?");
            match File::open(path) {
                Ok(file) => Ok((Box::new(file), name)),
                Err(cause) => Err(Error::Read(cause).report(&name)),
            }
        }
        _ => {
            let _ =
                writeln!(io::stderr(), "error: this program takes one input file, and no options");
            Err(ExitCode::from(2))
        }
    }
}

/// A person at a terminal wants to see each line at once.
pub fn prints_to_terminal() -> bool {
    io::stdout().is_terminal()
}
