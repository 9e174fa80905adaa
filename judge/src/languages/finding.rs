//! Reading what a sanitizer prints, or a Rust program that panics.

use super::source::Source;
use crate::show::source_map::SourceMap;
use crate::show::text::printable;

/// A place and a kind of fault.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub place: String,
    pub kind: String,
}

impl Finding {
    /// The line after `panicked at PLACE:` has the message, and a backtrace follows it.
    pub fn of_panic(errors: &str, source_map: &SourceMap) -> Option<Finding> {
        let (_, report) = errors.split_once(" panicked at ")?;
        let message = report.lines().nth(1)?;
        // A panic in `sum` or `pow` has its place in the library. The backtrace then has the user's line.
        Some(Finding { place: source_map.first_place(report), kind: printable(message) })
    }

    /// What GCC's or clang's sanitizers say about `source`.
    pub fn of_sanitizer(errors: &str, source: &Source) -> Option<Finding> {
        let file_name = source.path.file_name()?.to_string_lossy();
        let shown = &source.name;
        let (kind, report) = errors.lines().enumerate().find_map(|(index, line)| {
            let kind = match line.split_once("ERROR: AddressSanitizer: ") {
                Some((_, rest)) => rest.split([':', '(']).next()?.split(" on ").next()?,
                None => line.split_once(": runtime error: ")?.1,
            };
            Some((kind.trim(), errors.lines().skip(index)))
        })?;
        // The innermost frame that is the user's own, not the library's.
        let line = report.into_iter().find_map(|line| {
            // On macOS the file comes with no folder.
            let (before, rest) = line.rsplit_once(&format!("{file_name}:"))?;
            if !before.is_empty() && !before.ends_with([' ', '/', '\\']) {
                return None;
            }
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
        });
        let place = line.map_or(shown.to_owned(), |line| format!("{shown}:{line}"));
        // A failed check of the library aborts the program, and says why just before.
        let kind =
            match errors.rsplit_once("Assertion '").and_then(|it| it.1.split_once("' failed")) {
                Some((rule, _)) if rule.contains("size()") => {
                    format!("an index past the size ({rule})")
                }
                Some((rule, _)) => format!("the library requires {rule}"),
                None => kind.to_owned(),
            };
        Some(Finding { place, kind: printable(kind) })
    }
}
