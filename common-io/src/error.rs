//! Errors that name the place and the cause.

use std::io::{self, Write};
use std::{fmt, process::ExitCode};

/// The result of a read.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong: `LINE:COLUMN: expected ..., found ...`.
    Invalid(String),
    /// The input ends too early, with a message of the same form.
    Ended(String),
    /// The input cannot be read.
    Read(io::Error),
    /// Any other I/O failure, most often of the output. `?` turns an `io::Error` into this.
    Write(io::Error),
}

impl Error {
    /// `token` as an error shows it: in quotes, shortened, and with what cannot be printed escaped.
    pub fn quote(token: &[u8]) -> String {
        let text = String::from_utf8_lossy(token);
        let shown: String = text.chars().take(24).collect();
        let more = if shown.len() < text.len() { "..." } else { "" };
        format!("{shown:?}{more}")
    }

    /// Prints the error of an input that is called `source`, and gives the exit code.
    /// A closed pipe, as after `| head`, prints nothing and gives 0.
    pub fn report(self, source: &str) -> ExitCode {
        let message = match &self {
            Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Error::Write(_) => self.to_string(),
            Error::Read(_) => format!("{source}: {self}"),
            _ => format!("{source}:{self}"),
        };
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::FAILURE
    }

    /// If the input ended, adds that only `done` of `count` `things` were there.
    pub fn after(self, done: usize, count: usize, things: &str) -> Error {
        let left = count.saturating_sub(done);
        match self {
            Error::Ended(text) => {
                Error::Ended(format!("{text}; {left} of {count} {things} missing"))
            }
            other => other,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Invalid(text) | Error::Ended(text) => f.write_str(text),
            Error::Read(cause) => write!(f, "cannot read: {cause}"),
            Error::Write(cause) => write!(f, "I/O error: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}
