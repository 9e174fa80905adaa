//! A second build of C and C++, which names the line where memory is misused.

use super::compiler::CompileError;
use super::native::build_c;
use super::source::Source;
use super::table::Toolchain;

use crate::run::{Executable, Limits, MEBIBYTE, Measure, Verdict};
use crate::show::text::printable;
use anyhow::Result;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The last flag makes GCC's library check each index. The address sanitizer alone sees
/// nothing wrong with an index past a vector's size, as long as it is within the capacity.
const FLAGS: [&str; 5] = [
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
/// These give no verdict. They only end a run that would never end.
const LIMITS: Limits =
    Limits { output: 1024 * MEBIBYTE, ..Limits::new(Duration::from_secs(10), 4096 * MEBIBYTE) };

pub struct Sanitizer {
    program: Executable,
    /// The source's file name, and its path as the user wrote it.
    file_name: String,
    shown: String,
    /// With some compilers a sanitized program hangs before `main`, so one time-out is enough.
    has_timed_out: AtomicBool,
}

/// A place and a kind of fault.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub place: String,
    pub kind: String,
}

/// The result of one run under the sanitizer.
pub enum Check {
    Clean,
    Found(Finding),
    /// It did not reach its end, so it shows nothing either way.
    Unfinished,
}

impl Sanitizer {
    /// `None` if this language or this compiler has no sanitizer.
    pub fn build(source: &Source) -> Result<Option<Sanitizer>> {
        let Toolchain::Gcc(gcc) = source.language.toolchain else { return Ok(None) };
        let folder = &source.original_folder;
        let mut program = match build_c(gcc, &source.path, folder, LIMITS.bytes, &FLAGS) {
            Err(error) if error.is::<CompileError>() => return Ok(None),
            built => built?,
        };
        program.environment.extend(OPTIONS.map(|(name, value)| (name.into(), Some(value.into()))));
        Ok(Some(Sanitizer {
            program,
            file_name: source.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            shown: source.name.clone(),
            has_timed_out: AtomicBool::new(false),
        }))
    }

    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out.load(Relaxed)
    }

    pub fn check(&self, input: &[u8]) -> Result<Check> {
        if self.has_timed_out() {
            return Ok(Check::Unfinished);
        }
        let outcome = self.program.run(input, LIMITS, Measure::Neither)?;
        self.has_timed_out.fetch_or(outcome.verdict == Verdict::TimeLimit, Relaxed);
        Ok(match self.finding(&outcome.errors) {
            Some(finding) => Check::Found(finding),
            None if outcome.verdict == Verdict::Accepted => Check::Clean,
            None => Check::Unfinished,
        })
    }

    fn finding(&self, errors: &str) -> Option<Finding> {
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
            let (before, rest) = line.rsplit_once(&format!("{}:", self.file_name))?;
            if !before.is_empty() && !before.ends_with([' ', '/', '\\']) {
                return None;
            }
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
        });
        let place = line.map_or(self.shown.clone(), |line| format!("{}:{line}", self.shown));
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
