//! The last step: the text of the report. It has all that helps to fix a failure, on one screen or two.

use super::wording;
use crate::diagnosis::failure::{FailedRun, Failure, INPUT_LINES, Note};
use crate::judging::{Rules, Verdict};
use crate::languages::{CompileError, Language, table};
use crate::problems::Loaded;
use crate::run::{Limits, MEBIBYTE};
use crate::show::{first_lines, fits, lines, printable};
use itertools::{Itertools, chain};
use kit::explain::{BOLD, Painted, RED};

/// The most lines of the explanation, unless there are lines to spare.
const WHY_LINES: usize = 10;
/// An input of up to this many bytes is short, however many lines it has.
const SHORT_INPUT: usize = 1000;

/// A title, and the text below it.
pub type Part<'a> = (&'a str, String);

/// The first line: what is judged, and by which rules.
pub fn heading(loaded: &Loaded, solution: &str, limits: Limits, rules: &Rules) -> String {
    let assumed = match (loaded.settings.time().is_assumed, loaded.settings.memory().is_assumed) {
        (true, true) => " (both assumed)",
        (true, false) => " (the time is assumed)",
        (false, true) => " (the memory is assumed)",
        (false, false) => "",
    };
    let within = format!("{} s and {} MB", limits.time.as_secs_f64(), limits.bytes / MEBIBYTE);
    let problem = printable(&loaded.problem.name);
    format!("{problem}: {solution}, within {within}{assumed}; {}", rules.in_words())
}

/// A compile error, and the other versions of the language if one of them might take the source.
pub fn refusal(error: &CompileError, language: Option<&Language>) -> String {
    let may_build = language.filter(|it| !(it.fails_in_every_version)(&error.0));
    let others = may_build.into_iter().flat_map(table::other_versions);
    match others.map(|other| format!("--language {}", other.name)).join(" or ") {
        flags if flags.is_empty() => format!("{error}\n"),
        flags => format!("{error}\n\nIf it was written for another version, try {flags}."),
    }
}

/// `last_part` holds a command. The input and the explanation share `spare` more lines.
pub fn text(failure: &Failure, last_part: Part, spare: usize) -> String {
    let Failure { run: FailedRun { case, judged, notes }, sizes, why } = failure;
    let input = &case.input;
    let input_room = INPUT_LINES + spare / 2;
    let input_title = match lines(input).nth(input_room) {
        Some(_) => &format!("Input ({sizes}; --out FILE saves all of it):"),
        None => "Input:",
    };
    let or_nothing = |text: &str| if text.is_empty() { "(nothing)" } else { text }.to_owned();
    // We escape what cannot be printed, so the colours of the explanation have to go.
    let why = anstream::adapter::strip_str(why).to_string();
    let errors = ("Standard error:", judged.errors.clone());
    let is_over_limit = matches!(judged.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let is_short = input.len() <= SHORT_INPUT || fits(input, input_room);
    let shows_output = is_short || !is_over_limit;
    let parts = if !shows_output {
        // Then the input's size matters, and not its numbers or its answer.
        vec![("Input:", format!("{sizes} (--out FILE saves it)")), errors, last_part]
    } else {
        vec![
            (input_title, or_nothing(&first_lines(input, input_room))),
            ("Expected:", or_nothing(&judged.expected)),
            ("Got:", or_nothing(&judged.printed)),
            errors,
            ("Why:", first_lines(why, WHY_LINES + spare / 2)),
            last_part,
        ]
    };

    let headline = format!("Failed on {}: {}, {}", case.title, judged.verdict, judged.detail);
    let parts = parts.iter().filter(|(_, text)| !text.is_empty());
    let parts = parts.map(|(title, text)| format!("{}\n{text}", Painted(BOLD, title)));
    // Where the output is not shown, a remark on it would only confuse.
    let notes = notes.iter().filter(|note| shows_output || !matches!(note, Note::MayHaveBuffered));
    let notes = chain(judged.hint.iter().map(wording::of_hint), notes.map(wording::of_note));
    chain!([Painted(RED.bold(), headline).to_string()], notes, parts).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::Judged;
    use crate::problems::CleanCase;

    fn printed(verdict: Verdict, input_lines: usize, why: &str) -> String {
        let judged =
            Judged { verdict, detail: "detail".into(), expected: "7".into(), ..Judged::default() };
        let case = CleanCase::new("case a".into(), "1 2\n".repeat(input_lines).into(), "7".into());
        let run = FailedRun { case, judged, notes: vec![Note::AdviceIfSlow("A note.")] };
        let failure = Failure { run, sizes: "the sizes".into(), why: why.into() };
        let report = text(&failure, ("Replay:", "judge".into()), 0);
        format!("{}\n", anstream::adapter::strip_str(&report))
    }

    #[test]
    fn a_short_failure_is_shown_whole_and_without_its_empty_parts() {
        let start =
            "Failed on case a: WA, detail\nA note.\nInput:\n1 2\nExpected:\n7\nGot:\n(nothing)\n";
        assert_eq!(printed(Verdict::WrongAnswer, 1, ""), format!("{start}Replay:\njudge\n"));
        assert_eq!(
            printed(Verdict::WrongAnswer, 1, "so"),
            format!("{start}Why:\nso\nReplay:\njudge\n")
        );
    }

    #[test]
    fn a_long_input_is_cut_and_after_a_time_out_only_its_sizes_are_shown() {
        let cut = format!(
            "Input (the sizes; --out FILE saves all of it):\n{}[989 lines cut]\n",
            "1 2\n".repeat(11)
        );
        assert!(printed(Verdict::WrongAnswer, 1000, "").contains(&cut));
        let sizes = "A note.\nInput:\nthe sizes (--out FILE saves it)\nReplay:\njudge\n";
        assert!(printed(Verdict::TimeLimit, 1000, "").ends_with(sizes));
    }
}
