//! Asking the problem's checker whether an output is right.

use super::excerpt::excerpt;
use crate::files;
use crate::languages::helper::{Helper, shows_crash};
use crate::problems::{CleanCase, Convention};
use crate::run::Outcome;
use crate::show::printable;
use anyhow::{Result, anyhow, bail};
use itertools::{Itertools, chain};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// The exit codes with which testlib says that an output is wrong, badly laid out,
/// too long or too short.
const WRONG_CODES: [i32; 4] = [1, 2, 4, 8];

/// With this exit code, testlib gives a number of points.
const POINTS_CODE: i32 = 7;

/// With exit code 0, standard output must be empty or start with one of these words.
const APPROVALS: [&str; 4] = ["ok", "ac", "accepted", "correct"];
/// Standard error may hold any log, but must not start with one of these.
const REJECTIONS: [&str; 7] = ["wa", "wrong", "incorrect", "rejected", "fail", "false", "points"];

const KATTIS_RIGHT: i32 = 42;
const KATTIS_WRONG: i32 = 43;

const CONVENTION: &str = "We call checkers as testlib does: with INPUT OUTPUT ANSWER, \
    and exit code 0 for a right output and 1 for a wrong one";

/// Gives the reason, in one line, if `output` is wrong.
/// The checker gets copies, so it cannot change the user's files.
pub fn ask(
    checker: &Helper,
    convention: &Convention,
    case: &CleanCase,
    output: &[u8],
) -> Result<Option<String>> {
    let folder = files::brief_folder()?;
    let path = |name: &str| folder.path().join(name);
    files::create(&path("input"), &case.input)?;
    files::create(&path("answer"), &case.answer)?;
    let run = |arguments: &[OsString], input: &[u8], is_verdict: fn(&Outcome) -> bool| {
        checker.run(arguments, input, is_verdict).map_err(|error| match excerpt(output, 0) {
            shown if shown.is_empty() => anyhow!("{error:#}\nIt was given an empty output."),
            shown => anyhow!("{error:#}\nIt was given this output:\n{shown}"),
        })
    };
    match convention {
        Convention::Testlib => {
            files::create(&path("output"), output)?;
            let arguments = ["input", "output", "answer"].map(|name| path(name).into());
            testlib_opinion(&checker.title, run(&arguments, b"", is_testlib_verdict)?)
        }
        Convention::Kattis { arguments } => {
            // Validators add a file's name to this path, so it must end in a separator.
            let feedback = path("feedback").join("");
            fs::create_dir(&feedback)?;
            let paths = [path("input"), path("answer"), feedback.clone()].map(OsString::from);
            let arguments = chain(paths, arguments.iter().map(OsString::from)).collect_vec();
            kattis_opinion(&checker.title, run(&arguments, output, is_kattis_verdict)?, &feedback)
        }
    }
}

fn is_testlib_verdict(outcome: &Outcome) -> bool {
    let codes = [&WRONG_CODES[..], &[POINTS_CODE, KATTIS_RIGHT, KATTIS_WRONG]].concat();
    let has_code = outcome.usage.exit_code.is_some_and(|code| codes.contains(&code));
    is_partly_right(outcome) || (has_code && !shows_crash(&outcome.errors))
}

/// No crash ends with 43. So an error that comes with that code was caught and logged.
fn is_kattis_verdict(outcome: &Outcome) -> bool {
    let code = outcome.usage.exit_code;
    code == Some(KATTIS_WRONG) || (code == Some(KATTIS_RIGHT) && !shows_crash(&outcome.errors))
}

fn testlib_opinion(title: &str, outcome: Outcome) -> Result<Option<String>> {
    let printed = String::from_utf8_lossy(&outcome.printed);
    let errors = &outcome.errors;
    let message = format!("{errors} {printed}");
    let is_approval = printed.trim().is_empty() || starts_with_one_of(&printed, &APPROVALS);
    match outcome.usage.exit_code {
        _ if is_partly_right(&outcome) => {}
        // A CMS checker, for one, prints a score and always ends with 0.
        Some(0) if !is_approval || starts_with_one_of(errors, &REJECTIONS) => bail!(
            "{title} printed \"{}\" and ended with 0, so its verdict is not in its exit code. {CONVENTION}",
            printable(message.trim())
        ),
        Some(0) => return Ok(None),
        Some(POINTS_CODE) => bail!(gives_a_score(title)),
        Some(code @ (KATTIS_RIGHT | KATTIS_WRONG)) => {
            bail!("{title} ended with {code}, as a Kattis validator does. {CONVENTION}")
        }
        _ => {}
    }
    Ok(wrong(&message, &outcome))
}

fn kattis_opinion(title: &str, outcome: Outcome, feedback: &Path) -> Result<Option<String>> {
    let is_filled = |name: &str| feedback.join(name).metadata().is_ok_and(|file| file.len() > 0);
    let has_score = is_filled("score.txt") || is_filled("score_multiplier.txt");
    match outcome.usage.exit_code {
        Some(KATTIS_RIGHT) if has_score => bail!(gives_a_score(title)),
        Some(KATTIS_RIGHT) => Ok(None),
        Some(KATTIS_WRONG) => {
            let message = fs::read(feedback.join("judgemessage.txt")).unwrap_or_default();
            let message = String::from_utf8_lossy(&message);
            Ok(wrong(&format!("{message} {}", outcome.errors), &outcome))
        }
        _ => bail!("{title} ended with 0, but a package's validator must end with 42 or 43"),
    }
}

fn gives_a_score(title: &str) -> String {
    format!("{title} gives a score, and we do not judge problems with partial scores")
}

fn wrong(message: &str, outcome: &Outcome) -> Option<String> {
    Some(match message.split_whitespace().join(" ") {
        message if message.is_empty() => format!("the checker ended with {}", outcome.detail),
        message => format!("the checker says: {}", printable(message)),
    })
}

/// With these words, testlib's exit code is the number of points, which may be any.
fn is_partly_right(outcome: &Outcome) -> bool {
    let printed = String::from_utf8_lossy(&outcome.printed);
    printed.lines().chain(outcome.errors.lines()).any(|line| line.starts_with("partially correct"))
}

fn starts_with_one_of(message: &str, words: &[&str]) -> bool {
    let first_word = message.trim_start().split(|c: char| !c.is_alphabetic()).next();
    words.contains(&first_word.unwrap_or_default().to_lowercase().as_str())
}
