//! The command line that every solver's `main` uses.

pub(crate) mod check;
mod heading;
mod held_back;
mod input;
mod options;

use self::held_back::HeldBack;
use self::input::Input;
use self::options::{Mode, Options, Request};
use crate::clean::as_utf8;
use crate::explain::Format;
use anstream::{AutoStream, ColorChoice};
use common_io::{Error, Result, Scanner};
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

const USAGE: &str = include_str!("usage.txt");
const END_OF_INPUT: &str = if cfg!(windows) { ", then Ctrl-Z and Enter" } else { ", then Ctrl-D" };

/// Reads a whole input and writes its answers.
pub type Solver = fn(&mut Scanner, &mut dyn Write) -> Result<()>;

/// A solver crate, as the command line sees it.
pub struct Program {
    /// The name of the command, and of its folder in `fixtures`.
    pub name: &'static str,
    /// What `--version` prints.
    pub version: &'static str,
    /// The task, the input format and an example, for `--help`.
    pub help: &'static str,
    /// The tuned solution.
    pub solve: Solver,
    /// Like `solve`, but it writes the solution behind each answer.
    pub explain: fn(&mut Scanner, Format, &mut dyn Write) -> Result<()>,
    /// Reads under the statement's own limits and rules, and gives the same
    /// input as the statement would write it.
    pub restate: fn(&mut Scanner) -> Result<String>,
}

impl Program {
    /// Does what the command line asks for.
    pub fn main(&self) -> ExitCode {
        let Program { name, version, help, .. } = self;
        let print = |text: String| report(write!(io::stdout(), "{text}").map_err(Error::Write), "");
        match options::parse(lexopt::Parser::from_env()) {
            Ok(Request::Help) => print(format!("{help}\n{}", USAGE.replace("PROGRAM", name))),
            Ok(Request::Version) => print(format!("{name} {version}\n")),
            Ok(Request::Run(options)) => {
                let name = input::name(options.file.as_deref());
                report(self.run(&options, &name), &name)
            }
            Err(error) => {
                tell("error", format_args!("{error}\nTry '{name} --help'."));
                ExitCode::from(2)
            }
        }
    }

    fn run(&self, options: &Options, name: &str) -> Result<()> {
        let source = Input::open(options.file.as_deref()).map_err(Error::Read)?;
        if source.is_terminal {
            let end = if matches!(options.mode, Mode::Check) { END_OF_INPUT } else { "" };
            tell("hint", format_args!("type or paste the input{end} (--help shows its format)"));
        }
        let deadline = source.deadline.clone();
        if let Mode::Check = options.mode {
            match self.check(source)?.odd_layout {
                None => tell("ok", format_args!("{name} is legal")),
                Some(remark) => tell("warning", format_args!("{name}:{remark}")),
            }
            return Ok(());
        }

        let (source, note) = heading::skip(as_utf8(source)).map_err(Error::Read)?;
        if let Some(note) = note {
            tell("note", format_args!("{name}:{note}"));
        }
        // Only text has colours. The stream must not change any other output.
        let is_painted = matches!(options.mode, Mode::Explain(Format::Text));
        let colour = if is_painted { options.colour } else { ColorChoice::AlwaysAnsi };
        let mut output = &HeldBack::new(AutoStream::new(io::stdout().lock(), colour));
        let mut input = Scanner::new(output.flushing_before(source));
        let solved = match options.mode {
            Mode::Explain(format) => (self.explain)(&mut input, format, &mut output),
            _ => (self.solve)(&mut input, &mut output),
        };
        deadline.start();
        output.hold_while_reading();
        if solved.is_ok()
            && let Err(leftover) = check::ensure_end(&mut input)
        {
            // An explanation flushes each case before it starts the next, so only its last one is held.
            if let Mode::Solve = options.mode {
                output.drop_last_line();
                // The error in the input matters more than one in the output.
                let _ = output.flush();
            }
            return Err(leftover);
        }
        let flushed = output.flush();
        solved?;
        Ok(flushed?)
    }
}

fn report(result: Result<()>, source: &str) -> ExitCode {
    result.map_or_else(|error| error.report(source), |()| ExitCode::SUCCESS)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}
