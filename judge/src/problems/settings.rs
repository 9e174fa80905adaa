//! What there is to know about a problem. The flags, `problem.toml` and a package each give
//! a `Settings`, and each wins over the next.
//!
//! A new setting needs its field, and a line in `over` and in `flags`.

use crate::languages::{Allowance, Language};
use crate::run::{Limits, MEBIBYTE};
use crate::show::path_word;
use clap::builder::{PathBufValueParser, TypedValueParser};
use serde::de::{Deserialize, Deserializer, Error};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

/// A day. A much longer time would not fit a `Duration`.
const MOST_SECONDS: f64 = 86_400.0;
/// Where nobody has told us the time limit, it may be as short as this.
const SHORTEST_SECONDS: f64 = 1.0;

// The comments on these fields are the help of the flags. Their names are the keys of the file.
#[derive(Clone, Default, clap::Args, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// CPU time for each input, exactly [default: the problem's, with the language's extra]
    #[arg(long = "time-limit", value_name = "SECONDS", value_parser = seconds)]
    #[serde(deserialize_with = "stated_seconds")]
    pub seconds: Option<Limit>,
    /// Peak memory for each input, exactly [default: the problem's, with the language's extra]
    #[arg(long = "memory-limit", value_name = "MB", value_parser = megabytes)]
    #[serde(deserialize_with = "stated_megabytes")]
    pub megabytes: Option<Limit>,
    /// How much decimals may differ, absolutely or relatively, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    #[serde(deserialize_with = "stated_tolerance")]
    pub tolerance: Option<Tolerance>,
    /// Whether spaces and line ends must be the answer's [default: exact]
    #[arg(long, value_name = "RULE")]
    pub spacing: Option<Strictness>,
    /// Whether capital and small letters must be the answer's [default: exact]
    #[arg(long, value_name = "RULE")]
    pub letter_case: Option<Strictness>,
    /// A program that decides the verdict; it is run with INPUT OUTPUT ANSWER
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().map(Checker::from))]
    pub checker: Option<Checker>,
    /// For stress: a program that prints an input; it is run with SEED SIZE
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A right solution, however slow. It answers the inputs that have no answer
    #[arg(long, value_name = "FILE")]
    pub oracle: Option<PathBuf>,

    /// The problem's number on Baekjoon.
    #[arg(skip)]
    pub number: Option<NonZeroU32>,
    /// The cases that the statement forbids or gives no answer for, and our tuned solution answers.
    #[arg(skip)]
    pub beyond_statement: Vec<String>,
    /// The name of each known mistake, which is also that of a case, and its description.
    #[arg(skip)]
    pub mistakes: BTreeMap<String, String>,
    /// A package may let a solution print this many megabytes.
    #[arg(skip)]
    #[serde(skip)]
    pub output_megabytes: u32,
    /// A package's own right solution. It is the oracle unless another is named.
    #[arg(skip)]
    #[serde(skip)]
    pub solution: Option<PathBuf>,
}

impl Settings {
    pub const FILE: &str = "problem.toml";

    /// These settings, with `weaker` ones where these say nothing.
    pub fn over(self, weaker: Settings) -> Settings {
        Settings {
            seconds: self.seconds.or(weaker.seconds),
            megabytes: self.megabytes.or(weaker.megabytes),
            tolerance: self.tolerance.or(weaker.tolerance),
            spacing: self.spacing.or(weaker.spacing),
            letter_case: self.letter_case.or(weaker.letter_case),
            checker: self.checker.or(weaker.checker),
            generator: self.generator.or(weaker.generator),
            oracle: self.oracle.or(weaker.oracle),
            number: self.number.or(weaker.number),
            beyond_statement: [self.beyond_statement, weaker.beyond_statement].concat(),
            mistakes: weaker.mistakes.into_iter().chain(self.mistakes).collect(),
            solution: self.solution.or(weaker.solution),
            output_megabytes: self.output_megabytes.max(weaker.output_megabytes),
        }
    }

    /// Each flag, and its value if it is set.
    pub fn flags(&self) -> Vec<(&str, Option<String>)> {
        let word = |rule: Strictness| format!("{rule:?}").to_lowercase();
        vec![
            ("--time-limit", self.seconds.map(|it| it.amount.to_string())),
            ("--memory-limit", self.megabytes.map(|it| it.amount.to_string())),
            ("--tolerance", self.tolerance.map(|it| format!("{:e}", it.absolute))),
            ("--spacing", self.spacing.map(word)),
            ("--letter-case", self.letter_case.map(word)),
            ("--checker", self.checker.as_ref().map(|it| path_word(&it.file))),
            ("--generator", self.generator.as_deref().map(path_word)),
            ("--oracle", self.oracle.as_deref().map(path_word)),
        ]
    }

    pub fn time(&self) -> Limit {
        self.seconds.unwrap_or(Limit { is_assumed: true, ..Limit::stated(2.0) })
    }

    pub fn memory(&self) -> Limit {
        self.megabytes.unwrap_or(Limit { is_assumed: true, ..Limit::stated(256.0) })
    }

    /// If the time is only assumed, this is the longest that is surely within the real limit.
    pub fn sure_time(&self, language: Option<&Language>) -> Option<Duration> {
        let seconds = Limit::stated(SHORTEST_SECONDS).with(language.map(|it| it.time));
        self.time().is_assumed.then(|| Duration::from_secs_f64(seconds))
    }

    /// The limits for a program in `language`. A command has none.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let seconds = self.time().with(language.map(|it| it.time));
        let megabytes = self.memory().with(language.map(|it| it.memory));
        let time = Duration::from_secs_f64(seconds.min(MOST_SECONDS));
        let usual = Limits::new(time, (megabytes * MEBIBYTE as f64) as u64);
        Limits { output: usual.output.max(u64::from(self.output_megabytes) * MEBIBYTE), ..usual }
    }
}

/// Whether an output must follow the answer in some respect, such as its spacing.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    Exact,
    Any,
    // Only for the spacing of a Kattis package: the white space at the ends of lines counts too.
    #[value(skip)]
    #[serde(skip)]
    Strict,
}

/// A number is right if it is within either of the two errors.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub absolute: f64,
    /// A share of the right number.
    pub relative: f64,
    /// Kattis's validator compares any two numbers as `f64`, and allows nothing more. Otherwise two
    /// whole numbers must be equal, and the rounding of an `f64` never makes a number wrong.
    pub is_as_on_kattis: bool,
}

impl Tolerance {
    /// The usual kind, which allows this `error` in both ways.
    pub const fn of(error: f64) -> Tolerance {
        Tolerance { absolute: error, relative: error, is_as_on_kattis: false }
    }
}

/// A number of seconds or of megabytes.
#[derive(Clone, Copy)]
pub struct Limit {
    pub amount: f64,
    /// Whether a slow language gets more, as on Baekjoon.
    pub has_allowance: bool,
    /// Whether nobody has told us the real limit.
    pub is_assumed: bool,
}

impl Limit {
    /// The same for every language.
    pub fn exact(amount: f64) -> Limit {
        Limit { amount, has_allowance: false, is_assumed: false }
    }

    /// The amount for a language that has this `allowance`.
    fn with(self, allowance: Option<Allowance>) -> f64 {
        let allowance = allowance.filter(|_| self.has_allowance);
        allowance.map_or(self.amount, |Allowance { factor, extra }| self.amount * factor + extra)
    }

    fn stated(amount: f64) -> Limit {
        Limit { has_allowance: true, ..Limit::exact(amount) }
    }
}

/// A program that decides whether an output is right.
#[derive(Clone, serde::Deserialize)]
#[serde(from = "PathBuf")]
pub struct Checker {
    pub file: PathBuf,
    pub convention: Convention,
    /// Whether the user has named it, and not a package.
    pub is_users: bool,
}

impl From<PathBuf> for Checker {
    fn from(file: PathBuf) -> Checker {
        Checker { file, convention: Convention::Testlib, is_users: true }
    }
}

/// How a checker is called, and how it answers.
#[derive(Clone)]
pub enum Convention {
    Testlib,
    Kattis { arguments: Vec<String> },
}

pub fn seconds(text: &str) -> Result<Limit, &'static str> {
    let amount = text.parse().ok().filter(|seconds| (1e-9..f64::INFINITY).contains(seconds));
    amount.map(Limit::exact).ok_or("expected a positive number of seconds")
}

fn megabytes(text: &str) -> Result<Limit, &'static str> {
    let amount: NonZeroU32 = text.parse().or(Err("expected a positive whole number"))?;
    Ok(Limit::exact(amount.get().into()))
}

/// With a tolerance of 1 or more, 0 would match any number. The user may have typed 1e6 for 1e-6.
fn tolerance(text: &str) -> Result<Tolerance, &'static str> {
    let error = text.parse().ok().filter(|error| (0.0..1.0).contains(error));
    error
        .map(Tolerance::of)
        .ok_or("expected a number that is not negative and is below 1, such as 1e-6")
}

pub fn stated_seconds<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Limit>, D::Error> {
    let limit = seconds(&f64::deserialize(value)?.to_string()).map_err(Error::custom)?;
    Ok(Some(Limit::stated(limit.amount)))
}

fn stated_megabytes<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Limit>, D::Error> {
    Ok(Some(Limit::stated(NonZeroU32::deserialize(value)?.get().into())))
}

fn stated_tolerance<'a, D: Deserializer<'a>>(value: D) -> Result<Option<Tolerance>, D::Error> {
    tolerance(&f64::deserialize(value)?.to_string()).map(Some).map_err(Error::custom)
}
