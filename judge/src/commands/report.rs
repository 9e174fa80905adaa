//! The report on a failure: all that helps to fix it, on one screen or two.

use super::options::path_word;
use super::trial::Trial;
use crate::files;
use crate::judging::Judged;
use crate::judging::Verdict;
use crate::languages::sanitizer::Finding;
use crate::problems::cases::CleanCase;
use crate::show::progress;
use crate::show::text::{PAINT, first_lines, fits, lines, printable};
use anyhow::Result;
use kit::explain::{BOLD, Format, Paint, RED, YELLOW};
use std::io::Write;

/// The most lines of each part, unless there are lines to spare.
pub const INPUT_LINES: usize = 12;
const WHY_LINES: usize = 10;
/// An input of up to this many bytes is short, however many lines it has.
const SHORT_INPUT: usize = 1000;

/// An input on which the solution failed.
pub struct Failure {
    /// Such as `case in_place`.
    pub title: String,
    pub case: CleanCase,
    pub judged: Judged,
    /// What else is known, one line each.
    pub notes: Vec<String>,
}

/// Shows the failure, and saves it if asked to. The input and the explanation share `spare`
/// more lines. `last_part` is a title, and a command that finds the failure again. If the
/// input is saved, we show a command that judges the saved file instead.
pub fn write(
    trial: &Trial,
    Failure { title, case, judged, mut notes }: Failure,
    mut last_part: (&str, String),
    spare: usize,
    out: &mut impl Write,
) -> Result<()> {
    // An error here waits until after the report, so that it loses nothing.
    let saved = save(trial, &case);
    if let (Some(file), Ok(())) = (&trial.options.out, &saved) {
        last_part = ("Replay:", trial.line("judge", &["--cases", &path_word(file)])?);
    }
    let bar = progress::waiting("Looking for the cause");
    let input = &case.input;
    let verdict = judged.verdict;
    if let Some(Finding { place, kind }) = trial.findings.cause(&title, input, &judged)? {
        notes.insert(0, format!("{} {place}: {kind}", PAINT.with(YELLOW, "Cause:")));
    }
    notes.extend(judged.advice);
    let assumed =
        |flag: &str| format!("We only assumed this limit. Give the statement's with {flag}.");
    if verdict == Verdict::TimeLimit && trial.settings.seconds.is_assumed {
        notes.push(assumed("--time-limit SECONDS"));
    } else if verdict == Verdict::MemoryLimit && trial.settings.megabytes.is_assumed {
        notes.push(assumed("--memory-limit MB"));
    }
    if verdict == Verdict::TimeLimit {
        notes.extend(trial.language.and_then(|it| it.advice_if_slow).map(String::from));
    }

    let sizes = trial.problem.sizes_of(input);
    let input_room = INPUT_LINES + spare / 2;
    let input_title = match lines(input).nth(input_room) {
        Some(_) => &format!("Input ({sizes}; --out FILE saves all of it):"),
        None => "Input:",
    };
    // Only a wrong answer is helped by the reasons for the right one.
    let kit = trial.problem.kit.filter(|_| verdict == Verdict::WrongAnswer);
    let explained = kit.and_then(|kit| kit.explanation(input, Format::Text(Paint(false))).ok());
    let or_nothing = |text: String| if text.is_empty() { "(nothing)".to_owned() } else { text };
    let is_over_limit = matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let is_short = input.len() <= SHORT_INPUT || fits(input, input_room);
    let parts = if is_over_limit && !is_short {
        // Then the input's size matters, and not its numbers or its answer.
        let size = format!("{sizes} (--out FILE saves it)");
        vec![("Input:", size), ("Standard error:", judged.errors), last_part]
    } else {
        vec![
            (input_title, or_nothing(first_lines(input, input_room))),
            ("Expected:", or_nothing(judged.expected)),
            ("Got:", or_nothing(judged.printed)),
            ("Standard error:", judged.errors),
            ("Why:", first_lines(explained.unwrap_or_default(), WHY_LINES + spare / 2)),
            last_part,
        ]
    };
    drop(bar);

    let headline = format!("Failed on {title}: {verdict}, {}", judged.detail);
    writeln!(out, "{}", PAINT.with(RED.bold(), headline))?;
    for note in notes {
        writeln!(out, "{note}")?;
    }
    for (title, text) in parts.iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(out, "{}\n{text}", PAINT.with(BOLD, title))?;
    }
    saved?;
    if let Some(file) = &trial.options.out {
        let both = format!("{} and {}", file.display(), file.with_extension("ans").display());
        writeln!(out, "Saved {}", printable(both))?;
    }
    Ok(())
}

fn save(trial: &Trial, case: &CleanCase) -> Result<()> {
    let Some(file) = &trial.options.out else { return Ok(()) };
    files::create_all(&[(file, &case.input), (&file.with_extension("ans"), &case.answer)])
}
