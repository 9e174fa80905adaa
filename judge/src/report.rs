//! The report on a failure: all that leads to the fix, on one screen or two.

use crate::sanitizer::Finding;
use crate::text::{first_lines, last_lines};
use crate::verdict::Outcome;
use common_io::explain::{BOLD, Paint, RED, YELLOW};
use std::io::{self, Write};

/// The stream drops the colours where they are unwanted.
pub const PAINT: Paint = Paint(true);
/// The most lines of each part. With its titles, a report has 45 at most.
const INPUT_LINES: usize = 12;
const ANSWER_LINES: usize = 3;
const ERROR_LINES: usize = 6;
const WHY_LINES: usize = 10;

/// An input on which the solution failed.
pub struct Caught {
    /// Such as `case in_place`.
    pub title: String,
    pub input: String,
    pub expected: String,
    pub catches: Option<String>,
    pub outcome: Outcome,
    pub is_shrunk: bool,
}

pub struct Failure {
    pub caught: Caught,
    pub finding: Option<Finding>,
    pub explanation: Option<String>,
    pub advice: Option<&'static str>,
    pub replay: String,
}

/// Whether a report shows all of `input`.
pub fn fits(input: &str) -> bool {
    input.lines().count() <= INPUT_LINES && input.lines().all(|line| line.len() <= 200)
}

impl Failure {
    /// The input and the explanation share `spare` more lines.
    pub fn write(&self, spare: usize, out: &mut impl Write) -> io::Result<()> {
        let Caught { title, input, expected, catches, outcome, is_shrunk } = &self.caught;
        let Outcome { verdict, detail, printed, errors, .. } = outcome;
        let shrunk = if *is_shrunk { ", shrunk" } else { "" };
        let headline = format!("Failed on {title}{shrunk}: {verdict}, {detail}");
        writeln!(out, "{}", PAINT.with(RED.bold(), headline))?;
        if let Some(Finding { place, kind }) = &self.finding {
            writeln!(out, "{} {place}: {kind}", PAINT.with(YELLOW, "Cause:"))?;
        }
        if let Some(mistake) = catches {
            writeln!(out, "{} {mistake}", PAINT.with(YELLOW, "This case was made to catch:"))?;
        }
        if let Some(advice) = self.advice {
            writeln!(out, "{advice}")?;
        }

        let (expected, printed) = from_near_the_difference(expected, printed);
        let input_room = INPUT_LINES + spare / 2;
        let is_cut = input.lines().count() > input_room;
        let why = self.explanation.as_deref().unwrap_or("");
        for (title, text) in [
            (
                if is_cut { "Input (--out FILE saves all of it):" } else { "Input:" },
                first_lines(input, input_room),
            ),
            ("Expected:", expected),
            ("Got:", if printed.is_empty() { "(nothing)".to_owned() } else { printed }),
            ("Standard error:", last_lines(&without_outer_frames(errors), ERROR_LINES)),
            ("Why:", first_lines(why, WHY_LINES + spare / 2)),
            ("Replay:", self.replay.clone()),
        ] {
            if !text.is_empty() {
                writeln!(out, "{}\n{text}", PAINT.with(BOLD, title))?;
            }
        }
        Ok(())
    }
}

/// Java and JavaScript print the exception first, and a long stack would push it out of sight.
fn without_outer_frames(errors: &str) -> String {
    const MOST_FRAMES: usize = 3;
    let mut frames = 0;
    let is_kept = |line: &&str| {
        frames =
            if line.starts_with("\tat ") || line.starts_with("    at ") { frames + 1 } else { 0 };
        frames <= MOST_FRAMES
    };
    errors.split_inclusive('\n').filter(is_kept).collect()
}

/// Both answers, from the first line that differs if they are too long to show whole.
fn from_near_the_difference(expected: &str, printed: &str) -> (String, String) {
    let pairs = expected.lines().zip(printed.lines());
    let same = pairs.take_while(|(want, got)| want.trim() == got.trim()).count();
    let skipped =
        if same >= ANSWER_LINES - 1 && expected.lines().count() > ANSWER_LINES { same } else { 0 };
    let shown = |text: &str| {
        let rest: Vec<&str> = text.lines().skip(skipped).collect();
        let start =
            if skipped > 0 { format!("[from line {}] ", skipped + 1) } else { String::new() };
        start + &first_lines(&rest.join("\n"), ANSWER_LINES)
    };
    (shown(expected), shown(printed))
}
