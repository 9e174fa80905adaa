//! A second build of C and C++, which names the line where memory is misused.

use super::compiler::CompileError;
use super::finding::Finding;
use super::native::build_c;
use super::source::Source;
use super::table::Toolchain;

use crate::run::{Executable, Limits, MEBIBYTE, Measure, Verdict};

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
        Ok(match Finding::of_sanitizer(&outcome.errors, &self.file_name, &self.shown) {
            Some(finding) => Check::Found(finding),
            None if outcome.verdict == Verdict::Accepted => Check::Clean,
            None => Check::Unfinished,
        })
    }
}
