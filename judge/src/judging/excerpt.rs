//! The few lines of an answer and of an output that a report shows.

use super::tokens::Place;
use crate::show::{first_lines, fits, line_ends, printable};

/// A text of up to this many lines is shown whole.
const SHORT_LINES: usize = 10;
const LONG_TEXT_LINES: usize = 4;
/// Of a long line, this many bytes are shown on each side of the difference.
const CONTEXT: usize = 30;

/// A short `text` whole, or else a few lines from the one that holds the byte `at`.
pub fn excerpt(text: &[u8], at: usize) -> String {
    let (start, dots) = context_start(text, at);
    if fits(text, SHORT_LINES) || start == 0 {
        return first_lines(text, SHORT_LINES);
    }
    let rest = first_lines(&text[start..], LONG_TEXT_LINES);
    format!("[from line {}] {dots}{rest}", 1 + line_ends(&text[..at]))
}

/// One line that shows the difference at `place`.
pub fn describe(answer: &[u8], output: &[u8], place: Place) -> String {
    let line_in = |text: &[u8], at: usize| 1 + line_ends(&text[..at]);
    let wanted = quoted(answer, place.in_answer);
    let got = quoted(output, place.in_output);
    // If one text has ended, the line number is that of the other.
    let has_ended = |text: &[u8], at: usize| {
        at == text.len() && text.last().is_none_or(u8::is_ascii_whitespace)
    };
    if has_ended(output, place.in_output) {
        let line = line_in(answer, place.in_answer);
        return format!("line {line}: expected {wanted}, got nothing");
    }
    let wanted = if has_ended(answer, place.in_answer) { "no more".to_owned() } else { wanted };
    let before = place.in_output - start_of_line(output, place.in_output);
    let byte = if before > CONTEXT { format!(", byte {}", before + 1) } else { String::new() };
    format!("line {}{byte}: expected {wanted}, got {got}", line_in(output, place.in_output))
}

/// The line that holds the byte `at`, or the part of it around that byte.
fn quoted(text: &[u8], at: usize) -> String {
    let (start, dots_before) = context_start(text, at);
    let whole = text[start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
    // We show the spaces at the end of the line only if the difference is there.
    let trimmed = whole.trim_ascii_end();
    let without_cr = whole.strip_suffix(b"\r").unwrap_or(whole);
    let line = if at - start < trimmed.len() { trimmed } else { without_cr };
    let end = start_of_character(line, line.len().min(at - start + CONTEXT));
    let dots_after = if end < line.len() { "..." } else { "" };
    format!("\"{dots_before}{}{dots_after}\"", printable(&line[..end]))
}

/// Where to start so that the byte `at` is in sight, and dots if that is inside a line.
fn context_start(text: &[u8], at: usize) -> (usize, &'static str) {
    match start_of_line(text, at) {
        start if at - start <= CONTEXT => (start, ""),
        _ => (start_of_character(text, at - CONTEXT), "..."),
    }
}

fn start_of_line(text: &[u8], at: usize) -> usize {
    text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}

/// In UTF-8, up to three bytes of the form `10xxxxxx` continue a character.
fn start_of_character(text: &[u8], at: usize) -> usize {
    let is_start = |&index: &usize| text.get(index).is_none_or(|byte| byte >> 6 != 0b10);
    (at.saturating_sub(3)..=at).rfind(is_start).unwrap_or(at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::tokens::compare;
    use crate::problems::Strictness;

    fn described(answer: &str, output: &str) -> String {
        let answer = answer.as_bytes();
        let output = output.as_bytes();
        let found = compare(answer, output, Strictness::Exact, |_, _| false);
        describe(answer, output, found.token.or(found.spacing).unwrap())
    }

    #[test]
    fn a_difference_is_shown_with_its_line() {
        for (output, message) in [
            ("1\n3\n", r#"line 2: expected "2", got "3""#),
            ("1\n2.0\n", r#"line 2: expected "2", got "2.0""#),
            ("12", r#"line 1: expected "1", got "12""#),
            ("1\n", r#"line 2: expected "2", got nothing"#),
            ("", r#"line 1: expected "1", got nothing"#),
            ("1\n2\n\x1b[0m", r#"line 3: expected no more, got "\u{1b}[0m""#),
            ("1 2", r#"line 1: expected "1", got "1 2""#),
            ("1\n\n2", r#"line 2: expected "2", got """#),
            ("1\n2  \n", r#"line 2: expected "2", got "2  ""#),
            ("1\n 2", r#"line 2: expected "2", got " 2""#),
        ] {
            assert_eq!(described("1\n2\n", output), message);
        }
        assert_eq!(described("12\n", "1"), r#"line 1: expected "12", got "1""#);
        assert_eq!(described("1 2\n", "1"), r#"line 1: expected "1 2", got "1""#);
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference_and_between_characters() {
        let line = |middle: &str| format!("{0}x{middle}{0}\n", "홀".repeat(300));
        let shown =
            |middle: &str| format!("\"...{}x{middle}{}...\"", "홀".repeat(10), "홀".repeat(9));
        let message = format!("line 1, byte 902: expected {}, got {}", shown("a"), shown("b"));
        assert_eq!(described(&line("a"), &line("b")), message);
        assert!(excerpt(line("a").as_bytes(), 901).starts_with("[from line 1] ...홀"));
    }
}
