//! The report on a failure: all that helps to fix it, on one screen or two.

use crate::judging::verdict::{Outcome, Verdict};
use crate::languages::sanitizer::Finding;
use crate::show::stack_trace;
use crate::show::text::{first_lines, last_lines};
use common_io::explain::{BOLD, Paint, RED, YELLOW};
use std::io::{self, Write};

/// The stream drops the colours where they are unwanted.
pub const PAINT: Paint = Paint(true);
/// The most lines of each part. With its titles, a report has 46 at most.
const INPUT_LINES: usize = 12;
const ANSWER_LINES: usize = 3;
const ERROR_LINES: usize = 8;
const WHY_LINES: usize = 10;

/// An input on which the solution failed.
pub struct Caught {
    /// Such as `case in_place`.
    pub title: String,
    pub input: String,
    pub expected: String,
    pub outcome: Outcome,
    pub shrunk: Shrunk,
    /// The known mistake whose outputs match the solution's.
    pub mistake: Option<String>,
    /// The name of a sample that fails too.
    pub failing_sample: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Shrunk {
    No,
    /// The time for shrinking ran out.
    Partly,
    Fully,
}

impl Caught {
    pub fn new(title: String, input: String, expected: String, outcome: Outcome) -> Caught {
        Caught {
            title,
            input,
            expected,
            outcome,
            shrunk: Shrunk::No,
            mistake: None,
            failing_sample: None,
        }
    }
}

pub struct Failure {
    pub caught: Caught,
    /// How large the input is, in words.
    pub sizes: String,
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
        let Caught { title, input, expected, outcome, shrunk, mistake, failing_sample } =
            &self.caught;
        let Outcome { verdict, detail, printed, errors, .. } = outcome;
        let shrunk = match shrunk {
            Shrunk::No => "",
            Shrunk::Partly => ", partly shrunk",
            Shrunk::Fully => ", shrunk",
        };
        let headline = format!("Failed on {title}{shrunk}: {verdict}, {detail}");
        writeln!(out, "{}", PAINT.with(RED.bold(), headline))?;
        if let Some(Finding { place, kind }) = &self.finding {
            writeln!(out, "{} {place}: {kind}", PAINT.with(YELLOW, "Cause:"))?;
        } else if let Some(mistake) = mistake {
            writeln!(out, "{} {mistake}", PAINT.with(YELLOW, "Likely mistake:"))?;
        }
        if let Some(sample) = failing_sample {
            let name = if sample == "sample" { String::new() } else { format!(" ({sample})") };
            writeln!(out, "The sample{name} fails too.")?;
        }
        if let Some(advice) = self.advice {
            writeln!(out, "{advice}")?;
        }

        let (mut expected, printed) = from_near_the_difference(expected, printed);
        let mut printed = if printed.is_empty() { "(nothing)".to_owned() } else { printed };
        let mut why = first_lines(self.explanation.as_deref().unwrap_or(""), WHY_LINES + spare / 2);
        let input_room = INPUT_LINES + spare / 2;
        let (mut input_title, mut shown_input) =
            ("Input:".to_owned(), first_lines(input, input_room));
        // When a limit is passed, the input's size matters, and not its numbers or its answer.
        let is_too_large =
            matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && !fits(input);
        if is_too_large {
            shown_input = format!("{} (--out FILE saves it)", self.sizes);
            (expected, printed, why) = Default::default();
        } else if input.lines().count() > input_room {
            input_title = format!("Input ({}; --out FILE saves all of it):", self.sizes);
        }
        for (title, text) in [
            (&*input_title, shown_input),
            ("Expected:", expected),
            ("Got:", printed),
            ("Standard error:", last_lines(&stack_trace::shortened(errors), ERROR_LINES)),
            ("Why:", why),
            ("Replay:", self.replay.clone()),
        ] {
            if !text.is_empty() {
                writeln!(out, "{}\n{text}", PAINT.with(BOLD, title))?;
            }
        }
        Ok(())
    }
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
