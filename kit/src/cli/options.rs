//! The command line.

use crate::explain::Format;
use anstream::ColorChoice;
use lexopt::prelude::{Long, Short, Value, ValueExt};
use std::ffi::OsString;
use std::path::PathBuf;

pub enum Request {
    Help,
    Version,
    Run(Options),
}

pub struct Options {
    pub mode: Mode,
    pub colour: ColorChoice,
    /// `None` for standard input.
    pub file: Option<PathBuf>,
}

pub enum Mode {
    Solve,
    Check,
    Explain(Format),
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Request, lexopt::Error> {
    let mut check = false;
    let mut explain: Option<OsString> = None;
    let mut colour = ColorChoice::Auto;
    let mut file = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Short('V') | Long("version") => return Ok(Request::Version),
            Long("check") => check = true,
            Long("explain") => explain = parser.optional_value().or(Some("text".into())),
            Long("color") => {
                colour = match parser.value()?.string()?.as_str() {
                    "auto" => ColorChoice::Auto,
                    "always" => ColorChoice::Always,
                    "never" => ColorChoice::Never,
                    other => Err(format!("--color takes auto, always or never, not {other:?}"))?,
                }
            }
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    if let (Some(_), Some(path)) = (&explain, &file)
        && let Some(format @ ("text" | "json" | "svg")) = path.to_str()
        && !path.exists()
    {
        Err(format!("write --explain={format}, with an equals sign"))?;
    }
    let mode = match explain.map(ValueExt::string).transpose()?.as_deref() {
        None if check => Mode::Check,
        None => Mode::Solve,
        Some(_) if check => Err("--check and --explain cannot be combined")?,
        Some("text") => Mode::Explain(Format::Text),
        Some("json") => Mode::Explain(Format::Json),
        Some("svg") => Mode::Explain(Format::Svg),
        Some(other) => Err(format!("--explain takes text, json or svg, not {other:?}"))?,
    };
    Ok(Request::Run(Options { mode, colour, file: file.filter(|path| path.as_os_str() != "-") }))
}
