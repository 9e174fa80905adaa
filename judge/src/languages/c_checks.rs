//! The checked build of C and C++: the address and undefined-behaviour sanitizers.

use super::language::Source;
use super::sanitizer::{Finding, Sanitizer};
use crate::run::Executable;
use crate::show::text::printable;

/// The last flag makes GCC's library check each index. The address sanitizer alone sees
/// nothing wrong with an index past a vector's size, as long as it is within the capacity.
pub const FLAGS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];
/// Contest programs free nothing, on purpose.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1:color=never"),
];

/// `program` was built from `source` with `FLAGS`.
pub fn sanitizer(program: Executable, source: Source) -> Sanitizer {
    Sanitizer::new(program, &OPTIONS, Box::new(move |errors| finding_in(errors, &source)))
}

/// What GCC's or clang's sanitizers say about `source`.
fn finding_in(errors: &str, source: &Source) -> Option<Finding> {
    let file_name = source.path.file_name()?.to_string_lossy();
    let shown = &source.name;
    let (kind, lines_from_there) = errors.lines().enumerate().find_map(|(index, line)| {
        let kind = match line.split_once("ERROR: AddressSanitizer: ") {
            Some((_, rest)) => rest.split([':', '(']).next()?.split(" on ").next()?,
            None => line.split_once(": runtime error: ")?.1,
        };
        Some((kind.trim(), errors.lines().skip(index)))
    })?;
    // The innermost frame that is the user's own, not the library's.
    let line = lines_from_there.into_iter().find_map(|line| {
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
        Some((rule, _)) if rule.contains("size()") => {
            format!("an index past the size ({rule})")
        }
        Some((rule, _)) => format!("the library requires {rule}"),
        None => kind.to_owned(),
    };
    Some(Finding { place, kind: printable(kind) })
}
