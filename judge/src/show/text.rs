//! Showing other people's bytes as text: cut short, and unable to drive the terminal.

use itertools::Itertools;
use kit::explain::{Painted, YELLOW, counted};
use std::fmt::Display;
use std::io::{self, Write};

/// In characters. The widest row of a building fits, with the marks of an explanation.
const WIDEST: usize = 220;

/// One line, shortened, with what cannot be printed escaped. A tab stays a tab.
/// A byte that is not UTF-8 is shown by its number, as in `\xe9`.
pub fn printable(line: impl AsRef<[u8]>) -> String {
    let escaped =
        |c: char| if "\"'\\\t".contains(c) { c.to_string() } else { c.escape_debug().to_string() };
    let mut pieces = line.as_ref().utf8_chunks().flat_map(|chunk| {
        let numbers = chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}"));
        chunk.valid().chars().map(escaped).chain(numbers)
    });
    let shown: String = pieces.by_ref().take(WIDEST).collect();
    if pieces.next().is_some() { shown + "..." } else { shown }
}

/// The lines of `text`, without their ends and without the blank lines after the last.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end)
}

pub fn line_ends(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

/// Whether `first_lines` would show all of `text`.
pub fn fits(text: &[u8], room: usize) -> bool {
    lines(text).enumerate().all(|(index, line)| index < room && line.len() <= WIDEST)
}

/// The start of `text`, in at most `room` lines, one of which may tell of the rest.
pub fn first_lines(text: impl AsRef<[u8]>, room: usize) -> String {
    let text = text.as_ref();
    let count = lines(text).count();
    let kept = if count > room { room - 1 } else { count };
    lines(text).take(kept).map(printable).chain(cut_note(count - kept)).join("\n")
}

/// Like `first_lines`, for its end.
pub fn last_lines(text: impl AsRef<[u8]>, room: usize) -> String {
    let text = text.as_ref();
    let count = lines(text).count();
    let cut = if count > room { count - room + 1 } else { 0 };
    cut_note(cut).into_iter().chain(lines(text).skip(cut).map(printable)).join("\n")
}

fn cut_note(lines: usize) -> Option<String> {
    (lines > 0).then(|| format!("[{} cut]", counted(lines, "line", "lines")))
}

/// Prints a line on standard output. The colours are removed unless that leads to a terminal.
pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}")
}

pub fn warn(message: impl Display) -> io::Result<()> {
    say(format!("{} {message}", Painted(YELLOW, "warning:")))
}

/// Prints a line on standard error. Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_with_a_note_and_escaped() {
        assert_eq!(first_lines("a\n\tb\x1b\nc\nd\n", 3), "a\n\tb\\u{1b}\n[2 lines cut]");
        assert_eq!(last_lines("a\nb\nc\nd\n", 3), "[2 lines cut]\nc\nd");
        assert_eq!(first_lines("a\nb\nc\n", 3), last_lines("a\nb\nc\n", 3));
        assert_eq!(printable(b"caf\xe9 \xed\x99\x80"), "caf\\xe9 홀");
    }
}
