//! Errors that name the place and the cause.

use std::io::{self, Write};
use std::num::{ParseFloatError, ParseIntError};
use std::{fmt, process::ExitCode};

/// The result of a read. With a second type it is the standard `Result`, so pasted code still works.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong.
    Invalid(Fault),
    /// The input ends too early.
    Ended(Fault),
    /// The input cannot be read.
    Read(io::Error),
    /// Any other I/O failure, most often of the output. `?` turns an `io::Error` into this.
    Write(io::Error),
    /// A text is no number. `?` turns the error of `parse` into this.
    Parse(String),
}

/// What is wrong in the input, and where. It prints as `LINE:COLUMN: MESSAGE`.
#[derive(Debug)]
pub struct Fault {
    /// From 1. LF, CRLF and CR each end a line.
    pub line: u64,
    /// In characters, from 1.
    pub column: u64,
    /// `expected ..., found ...`.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl Error {
    /// The error for the token or line that was `found`. `is_last` says that nothing follows it.
    pub(crate) fn unexpected(
        line: u64,
        column: u64,
        expected: &dyn fmt::Display,
        found: &[u8],
        is_last: bool,
    ) -> Error {
        let fault = |found: &str| Fault {
            line,
            column,
            message: format!("expected {expected}, found {found}"),
        };
        match found {
            [] if is_last => Error::Ended(fault("the end of the input")),
            [] => Error::Invalid(fault("an empty line")),
            token => Error::Invalid(fault(&Error::quote(token))),
        }
    }

    /// The line of the wrong token, from 1. An I/O failure has none.
    ///
    /// ```
    /// let error = common_io::Scanner::new("\n  x".as_bytes()).int("a digit", 0..=9).unwrap_err();
    /// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    /// ```
    pub fn line(&self) -> Option<u64> {
        Some(self.fault()?.line)
    }

    /// The column of the wrong token, in characters from 1. An I/O failure has none.
    pub fn column(&self) -> Option<u64> {
        Some(self.fault()?.column)
    }

    fn fault(&self) -> Option<&Fault> {
        match self {
            Error::Invalid(fault) | Error::Ended(fault) => Some(fault),
            _ => None,
        }
    }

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
            Error::Read(_) | Error::Parse(_) => format!("{source}: {self}"),
            _ => format!("{source}:{self}"),
        };
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::FAILURE
    }

    /// If the input ended, adds that only `done` of `count` `things` were there.
    #[cold]
    pub fn after(mut self, done: usize, count: usize, things: &str) -> Error {
        if let Error::Ended(fault) = &mut self {
            let left = count.saturating_sub(done);
            fault.message += &format!("; {left} of {count} {things} missing");
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Invalid(fault) | Error::Ended(fault) => write!(f, "{fault}"),
            Error::Read(cause) => write!(f, "cannot read: {cause}"),
            Error::Write(cause) => write!(f, "I/O error: {cause}"),
            Error::Parse(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}

impl From<ParseIntError> for Error {
    fn from(cause: ParseIntError) -> Error {
        Error::Parse(cause.to_string())
    }
}

impl From<ParseFloatError> for Error {
    fn from(cause: ParseFloatError) -> Error {
        Error::Parse(cause.to_string())
    }
}
