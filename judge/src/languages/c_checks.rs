//! The checked build of C and C++: the address and undefined-behaviour sanitizers.

use super::sanitizer::{Checks, Finding};
use crate::show::{SourceMap, printable};
use std::path::Path;

pub const CHECKS: Checks = Checks {
    // The last flag makes GCC's library check each index. The address sanitizer alone sees
    // nothing wrong with an index past a vector's size, as long as it is within the capacity.
    flags: "-O1 -g -fsanitize=address,undefined -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS",
    // Contest programs free nothing, on purpose.
    variables: &[
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
        ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1:color=never"),
    ],
    finding_in,
    note_if_missing: "This compiler has no sanitizer, so misused memory may go unseen.",
};

/// What GCC's or clang's sanitizers say about the source.
fn finding_in(errors: &str, source_map: &SourceMap) -> Option<Finding> {
    let file_name = Path::new(&source_map.built).file_name()?.to_string_lossy();
    let shown = &source_map.name;
    let (kind, mut lines_from_there) = errors.lines().enumerate().find_map(|(index, line)| {
        let kind = match line.split_once("ERROR: AddressSanitizer: ") {
            Some((_, rest)) => rest.split([':', '(']).next()?.split(" on ").next()?,
            None => line.split_once(": runtime error: ")?.1,
        };
        Some((kind.trim(), errors.lines().skip(index)))
    })?;
    // The innermost frame that is the user's own, not the library's.
    let line = lines_from_there.find_map(|line| {
        // On macOS the file comes with no folder.
        let (before, rest) = line.rsplit_once(&format!("{file_name}:"))?;
        if !before.is_empty() && !before.ends_with([' ', '/', '\\']) {
            return None;
        }
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
    });
    let place = line.map_or(shown.to_owned(), |line| format!("{shown}:{line}"));
    // A failed check of the library aborts the program, and says why just before.
    let kind = match errors.rsplit_once("Assertion '").and_then(|it| it.1.split_once("' failed")) {
        Some((rule, _)) if rule.contains("size()") => format!("an index past the size ({rule})"),
        Some((rule, _)) => format!("the library requires {rule}"),
        None => kind.to_owned(),
    };
    Some(Finding { place, kind: printable(kind) })
}
