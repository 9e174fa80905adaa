//! Reading what a sanitizer prints.

use crate::show::text::printable;

/// A place and a kind of fault.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub place: String,
    pub kind: String,
}

impl Finding {
    /// `file_name` is the source's, and `shown` is its path as the user wrote it.
    pub fn of_sanitizer(errors: &str, file_name: &str, shown: &str) -> Option<Finding> {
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
