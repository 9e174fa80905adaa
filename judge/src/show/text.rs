//! Showing other people's text: cut short, and unable to drive the terminal.

use common_io::explain::counted;
use itertools::Itertools;
use std::fmt::Display;
use std::io::{self, Write};

/// In characters. The widest row of a building fits, marks and all.
const WIDEST: usize = 220;

/// One line, shortened, with what cannot be printed escaped. A tab stays a tab.
pub fn printable(line: &str) -> String {
    let shown = line
        .chars()
        .take(WIDEST)
        .map(|c| if "\"'\\\t".contains(c) { c.to_string() } else { c.escape_debug().to_string() });
    shown.chain(line.chars().nth(WIDEST).map(|_| "...".to_owned())).collect()
}

/// The start of `text`, in at most `room` lines, one of which may tell of the rest.
pub fn first_lines(text: &str, room: usize) -> String {
    let (lines, count) = (text.trim_end().lines().map(printable), text.trim_end().lines().count());
    let kept = if count > room { room - 1 } else { count };
    lines.take(kept).chain(cut_note(count - kept)).join("\n")
}

/// Like `first_lines`, for its end.
pub fn last_lines(text: &str, room: usize) -> String {
    let count = text.trim_end().lines().count();
    let cut = if count > room { count - room + 1 } else { 0 };
    cut_note(cut).into_iter().chain(text.trim_end().lines().skip(cut).map(printable)).join("\n")
}

fn cut_note(lines: usize) -> Option<String> {
    (lines > 0).then(|| format!("[{} cut]", counted(lines, "line", "lines")))
}

/// The first few of `items`, on one line.
pub fn some_of(items: &[String]) -> String {
    const MOST: usize = 4;
    let more = (items.len() > MOST).then(|| "...".to_owned());
    items.iter().take(MOST).map(|item| printable(item)).chain(more).join("; ")
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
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
    }
}
