//! Deciding whether an output is right: by its tokens, or by the problem's checker.

use crate::files;
use crate::languages::helper::{Helper, Role};
use crate::problems::Settings;
use crate::problems::cases::Case;
use crate::show::text::printable;
use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};
use std::path;

/// The exit codes with which testlib says that an output is wrong, badly laid out,
/// too long or too short.
const WRONG_CODES: [i32; 4] = [1, 2, 4, 8];

pub enum Comparison {
    /// With a tolerance, two numbers may differ by that much, absolutely or relatively.
    Tokens {
        tolerance: Option<f64>,
    },
    Checker(Helper),
}

impl Comparison {
    pub const EXACT: Comparison = Comparison::Tokens { tolerance: None };

    /// Builds the checker, if there is one.
    pub fn of(settings: &Settings) -> Result<Comparison> {
        Ok(match &settings.checker {
            Some(file) => Comparison::Checker(Helper::build(Role::Checker, file)?),
            None => Comparison::Tokens { tolerance: settings.tolerance },
        })
    }

    /// What is wrong with `printed`, in one line, if anything is.
    pub fn fault(&self, case: &Case, printed: &str) -> Result<Option<String>> {
        match self {
            Comparison::Tokens { tolerance } => {
                Ok(first_difference(&case.expected, printed, *tolerance))
            }
            Comparison::Checker(checker) => objection(checker, case, printed),
        }
    }
}

fn objection(checker: &Helper, case: &Case, printed: &str) -> Result<Option<String>> {
    let folder = files::brief_folder()?;
    let (output, answer) = (folder.path().join("output"), folder.path().join("answer"));
    files::create(&output, printed)?;
    files::create(&answer, format!("{}\n", case.expected.trim_end()))?;
    let arguments = [path::absolute(&case.input)?, output, answer].map(Into::into);
    let outcome = checker.run(&arguments, None, &WRONG_CODES)?;
    let message =
        [outcome.errors, outcome.printed].iter().flat_map(|text| text.split_whitespace()).join(" ");
    Ok(match outcome.report.exit_code {
        Some(0) => None,
        _ if message.is_empty() => Some(format!("the checker ended with {}", outcome.detail)),
        _ => Some(format!("the checker says: {}", printable(&message))),
    })
}

/// Compares by tokens, and shows the lines that hold the first that differ.
fn first_difference(expected: &str, printed: &str, tolerance: Option<f64>) -> Option<String> {
    fn tokens(text: &str) -> impl Iterator<Item = (&str, usize, &str)> {
        text.lines().zip(1..).flat_map(|(line, number)| {
            line.split_ascii_whitespace().map(move |token| (token, number, line))
        })
    }
    // This is much quicker on a huge output.
    if expected.lines().map(str::trim_ascii_end).eq(printed.lines().map(str::trim_ascii_end)) {
        return None;
    }
    let is_same =
        |want: &str, got: &str| want == got || tolerance.is_some_and(|by| is_close(want, got, by));
    let quoted = |line: &str| format!("\"{}\"", printable(line.trim_ascii()));
    tokens(expected).zip_longest(tokens(printed)).find_map(|pair| match pair {
        EitherOrBoth::Both((want, ..), (got, ..)) if is_same(want, got) => None,
        EitherOrBoth::Both((_, _, want), (_, number, got)) => {
            Some(format!("line {number}: expected {}, got {}", quoted(want), quoted(got)))
        }
        EitherOrBoth::Left((_, number, want)) => {
            Some(format!("line {number}: expected {}, got nothing", quoted(want)))
        }
        EitherOrBoth::Right((_, number, got)) => {
            Some(format!("line {number}: expected no more, got {}", quoted(got)))
        }
    })
}

fn is_close(want: &str, got: &str, tolerance: f64) -> bool {
    let finite = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
    let (Some(want), Some(got)) = (finite(want), finite(got)) else { return false };
    // The parsed numbers are rounded, and that must not push a difference over the limit.
    let allowed = if tolerance > 0.0 { tolerance + 2.0 * f64::EPSILON } else { 0.0 };
    (want - got).abs() <= allowed * want.abs().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn compares_tokens_and_names_the_line() {
        assert_eq!(first_difference("1\n2\n", " 1 2\r\n\n", None), None);
        for (printed, message) in [
            ("1\n3\n", r#"line 2: expected "2", got "3""#),
            ("1\n2.0\n", r#"line 2: expected "2", got "2.0""#),
            ("12", r#"line 1: expected "1", got "12""#),
            ("1\n", r#"line 2: expected "2", got nothing"#),
            ("1\n2\n\x1b[0m", r#"line 3: expected no more, got "\u{1b}[0m""#),
        ] {
            assert_eq!(first_difference("1\n2\n", printed, None).unwrap(), message);
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        let passes = |want, got| first_difference(want, got, Some(1e-6)).is_none();
        for (want, got) in
            [("0.8", "0.800000000000"), ("0.1", "0.100001"), ("0", "-1e-7"), ("5e9", "5000004000")]
        {
            assert!(passes(want, got), "{got}");
        }
        for (want, got) in [
            ("0.1", "0.100002"),
            ("5e9", "5000006000"),
            ("1", "nan"),
            ("1", "-NaN"),
            ("1e308", "inf"),
            ("inf", "1"),
            ("Yes", "yes"),
        ] {
            assert!(!passes(want, got), "{got}");
        }
    }
}
