//! The heading that comes along when a sample is copied from a web page.

use super::check::place_after;
use common_io::Error;
use std::io::{self, BufReader, Cursor, Read};

/// In bytes. We look no further for the end of a heading.
const LONGEST: usize = 1000;
/// The titles that we know, without spaces and in lower case.
const TITLES: [&str; 7] =
    ["예제입력", "입력예제", "입력", "sampleinput", "exampleinput", "inputexample", "input"];

/// Gives `source` without its first line, if that is a heading, and then also a note on it.
/// The line's end stays, so the other lines keep their numbers.
pub fn skip(source: impl Read) -> io::Result<(impl Read, Option<String>)> {
    let is_blank = |c: char| c.is_whitespace() || "\u{200b}\u{2060}\u{feff}".contains(c);
    let mut source = BufReader::new(source);
    let mut start: Vec<u8> = Vec::new();
    let mut note: Option<String> = None;
    for byte in source.by_ref().bytes().take(LONGEST) {
        start.push(byte?);
        let text = String::from_utf8_lossy(&start);
        let line = text.trim_start_matches(is_blank);
        // Data is not read to its line's end, so that a wrong count is refused at once.
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            break;
        }
        let Some(title) = line.strip_suffix(['\n', '\r']) else { continue };
        if is_heading(title) {
            let blank = &text[..text.len() - line.len()];
            let quoted = Error::quote(title.as_bytes());
            note = Some(format!("{}: skipped the heading {quoted}", place_after(blank)));
            start = [blank, &line[title.len()..]].concat().into_bytes();
        }
        break;
    }
    Ok((Cursor::new(start).chain(source), note))
}

/// A comment, or a title with at most a number, a colon and the copy button's
/// label. `Input: 5` is no heading, since its 5 may be data.
fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let squeezed: String = line.split_whitespace().collect();
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_title = TITLES.iter().filter_map(|title| squeezed.strip_prefix(title)).any(|rest| {
        let rest = rest.trim_start_matches(|c: char| c == '#' || c.is_ascii_digit());
        matches!(rest.trim_start_matches(':'), "" | "복사" | "copy")
    });
    line.starts_with('#') || (is_title && numbers <= 1)
}

#[cfg(test)]
mod tests {
    use super::is_heading;

    #[test]
    fn a_heading_holds_no_data() {
        for line in
            ["예제 입력 1", "예제 입력 2 복사", "Sample Input", "INPUT #3:", "Input:", "# 3 3 5"]
        {
            assert!(is_heading(line), "{line}");
        }
        for line in ["Input: 5", "Input 3 3 5", "Sample Output", "inputs", "+3 3 5"] {
            assert!(!is_heading(line), "{line}");
        }
    }
}
