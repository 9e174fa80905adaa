//! Asking the problem's checker whether an output is right.

use super::excerpt::excerpt;
use crate::files;
use crate::languages::helper::Helper;
use crate::problems::cases::CleanCase;
use crate::run::Outcome;
use crate::show::text::printable;
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;

/// The exit codes with which testlib says that an output is wrong, badly laid out,
/// too long or too short.
const WRONG_CODES: [i32; 4] = [1, 2, 4, 8];

/// A Kattis validator ends with one of these. It takes other arguments than we give.
const KATTIS_CODES: [i32; 2] = [42, 43];

const CONVENTION: &str = "We call checkers as testlib does: with INPUT OUTPUT ANSWER, \
    and exit code 0 for a right output and 1 for a wrong one";

pub enum Opinion {
    Right,
    /// With the reason, in one line.
    Wrong(String),
}

/// The checker gets copies, so it cannot change the user's files.
pub fn ask(checker: &Helper, case: &CleanCase, output: &[u8]) -> Result<Opinion> {
    let (folder, mut arguments) = (files::brief_folder()?, Vec::new());
    for (name, bytes) in [("input", &case.input[..]), ("output", output), ("answer", &case.answer)]
    {
        files::create(&folder.path().join(name), bytes)?;
        arguments.push(folder.path().join(name).into());
    }
    let Outcome { detail, printed, errors, report, .. } = checker
        .run(&arguments, b"", &[&WRONG_CODES[..], &KATTIS_CODES].concat())
        .map_err(|error| match excerpt(output, 0) {
            shown if shown.is_empty() => anyhow!("{error:#}\nIt was given an empty output."),
            shown => anyhow!("{error:#}\nIt was given this output:\n{shown}"),
        })?;
    let printed = String::from_utf8_lossy(&printed);
    let message = errors.split_whitespace().chain(printed.split_whitespace()).join(" ");
    Ok(match report.exit_code {
        // For testlib's `_pc(0)`, the exit code is the score, which is 0.
        Some(0) if errors.lines().any(|line| line.starts_with("partially correct")) => {
            Opinion::Wrong(format!("the checker says: {}", printable(message)))
        }
        Some(0) if is_score(&printed) || is_rejection(&printed) || is_rejection(&errors) => bail!(
            "{} printed {:?} and ended with 0, so its verdict is not in its exit code. {CONVENTION}",
            checker.title,
            printable(message)
        ),
        Some(0) => Opinion::Right,
        Some(code) if KATTIS_CODES.contains(&code) => {
            bail!("{} ended with {code}, as a Kattis validator does. {CONVENTION}", checker.title)
        }
        _ if message.is_empty() => Opinion::Wrong(format!("the checker ended with {detail}")),
        _ => Opinion::Wrong(format!("the checker says: {}", printable(message))),
    })
}

/// A CMS checker prints just a score. It takes its arguments in another order, so we cannot use it.
fn is_score(printed: &str) -> bool {
    printed.trim().parse::<f64>().is_ok()
}

fn is_rejection(message: &str) -> bool {
    let first_word = message.trim_start().split(|c: char| !c.is_alphabetic()).next();
    let words = ["wa", "wrong", "incorrect", "fail", "false", "points"];
    words.contains(&first_word.unwrap_or_default().to_lowercase().as_str())
}
