//! A source file that is not UTF-8. We guess no encoding, so we cannot read its other bytes.
//!
//! In a comment they do no harm. Anywhere else they are part of the program, and we must refuse it.
//! The compiler tells us which it is: we put a probe in their place, which only a comment can hold.

use super::compiler::CompileError;
use anyhow::{Result, bail};
use itertools::Itertools;

/// `\x_` is an error in code and in an ordinary string, and `z-a` in a class of a regular expression.
/// A raw string allows both. So the probe also has each mark that can close a raw string.
/// A backslash follows each mark, and is an error once the string is closed.
const PROBE: &str = r###"\x_ z-a )"\ '\ """\ '''\ `\ /\ "##\ _"###;
/// It is valid in a name, a string and a character alike.
const STAND_IN: &str = "Z";

/// The text of `source`, with a stand-in for the bytes that are not UTF-8. Fails unless they
/// are all in comments. `build` compiles a text.
pub fn readable(source: &[u8], name: &str, build: impl Fn(String) -> Result<()>) -> Result<String> {
    let lines = source.split_inclusive(|&byte| byte == b'\n').collect_vec();
    let odd_lines = lines.iter().positions(|line| str::from_utf8(line).is_err()).collect_vec();
    // The lines before `end` get the probe.
    let text_with_probes = |end: usize| -> String {
        let replacement = |index: usize| if index < end { PROBE } else { STAND_IN };
        lines.iter().enumerate().map(|(index, line)| replaced(line, replacement(index))).collect()
    };
    let errors_with_probes = |end: usize| errors_of(build(text_with_probes(end)));
    let with_all = if odd_lines.is_empty() { None } else { errors_with_probes(lines.len())? };
    let with_none = if with_all.is_none() { None } else { errors_with_probes(0)? };
    if with_none == with_all {
        // The probes change nothing. If the program has errors of its own, the real build shows them.
        return Ok(text_with_probes(0));
    }
    // A binary search finds the first line on which a probe makes a difference.
    let is_harmless = |line: &usize| errors_with_probes(line + 1).is_ok_and(|it| it == with_none);
    let harmless = odd_lines[..odd_lines.len() - 1].partition_point(is_harmless);
    let line = odd_lines[harmless] + 1;
    bail!("{name}:{line}: there are bytes that are not UTF-8, outside a comment; save it as UTF-8")
}

/// `line` with one `replacement` for each run of bytes that are not UTF-8.
fn replaced(line: &[u8], replacement: &str) -> String {
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        let continues_a_run = chunk.valid().is_empty() && !text.is_empty();
        text += chunk.valid();
        if !chunk.invalid().is_empty() && !continues_a_run {
            text += replacement;
        }
    }
    text
}

/// The compiler's errors, if it has refused. A probe moves the columns, so the numbers are left out.
fn errors_of(built: Result<()>) -> Result<Option<String>> {
    let Err(error) = built else { return Ok(None) };
    let CompileError(message) = error.downcast()?;
    let message = message.to_lowercase();
    let errors = message.lines().filter_map(|line| Some(line.split_once("error")?.1));
    Ok(Some(errors.collect::<String>().replace(|c: char| c.is_ascii_digit(), "")))
}
