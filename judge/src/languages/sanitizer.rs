//! A second build of C and C++, which names the line where memory is misused.

use crate::files;
use crate::judging::verdict::{self, Verdict};
use crate::languages::Source;
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use crate::show::text::printable;
use anyhow::Result;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

const FLAGS: [&str; 4] = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-omit-frame-pointer"];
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

impl Sanitizer {
    /// `None` if this compiler has no sanitizer.
    pub fn build(source: &Source, shown: &Path) -> Result<Option<Sanitizer>> {
        Ok(source.build_with_gcc(LIMITS.bytes, &FLAGS)?.ok().map(|program| Sanitizer {
            program: Executable {
                environment: OPTIONS.map(|(name, value)| (name.into(), Some(value.into()))).into(),
                ..program
            },
            file_name: source.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            has_timed_out: AtomicBool::new(false),
            shown: printable(&shown.display().to_string()),
        }))
    }

    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out.load(Relaxed)
    }

    pub fn check(&self, input: &Path) -> Result<Option<Finding>> {
        if self.has_timed_out() {
            return Ok(None);
        }
        let outcome = verdict::run(&self.program, Some(input), LIMITS, Measure::Memory)?;
        self.has_timed_out.fetch_or(outcome.verdict == Verdict::TimeLimit, Relaxed);
        Ok(self.finding(&outcome.errors))
    }

    pub fn check_text(&self, text: &str) -> Result<Option<Finding>> {
        let folder = files::brief_folder()?;
        let input = folder.path().join("input");
        files::create(&input, text)?;
        self.check(&input)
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
        Some(Finding { place, kind: printable(kind) })
    }
}
