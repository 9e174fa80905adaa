//! The heading that comes along when a sample is copied from a web page.

use crate::scanner::error::quote;
use crate::scanner::place::Place;
use crate::{Result, Scanner};

/// In bytes. A longer line is no heading.
const LONGEST: usize = 1000;
/// The titles that we know, without spaces and in lower case.
const TITLES: [&str; 7] =
    ["예제입력", "입력예제", "입력", "sampleinput", "exampleinput", "inputexample", "input"];

/// Skips the first line if it is a heading, and gives its place and text.
pub fn skip(input: &mut Scanner) -> Result<Option<(Place, String)>> {
    let buffer = &mut input.buffer;
    // Data is not read to its line's end, so that a wrong count is refused at once.
    if buffer.skip_space()?.is_none_or(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let is_heading =
        |line: &[u8]| line.len() <= LONGEST && is_heading(&String::from_utf8_lossy(line));
    Ok(buffer.take_line_if(LONGEST, is_heading)?.then(|| (buffer.place(), quote(buffer.token()))))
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
