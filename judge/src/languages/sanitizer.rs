//! A second, checked build of a solution, which names the line of a hidden fault.
//!
//! C and C++ get the address and undefined-behaviour sanitizers. Rust gets overflow checks
//! and debug assertions, and we call that build its sanitizer too.

use super::compiler::CompileError;
use super::finding::Finding;
use super::native::build_c;
use super::source::Source;
use super::table::Toolchain;
use crate::run::{Ending, Executable, Limits, MEBIBYTE, Measure};
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The last flag makes GCC's library check each index. The address sanitizer alone sees
/// nothing wrong with an index past a vector's size, as long as it is within the capacity.
const C_FLAGS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];
/// Contest programs free nothing, on purpose.
const C_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1:color=never"),
];
/// With the last flag, a backtrace has line numbers.
const RUST_FLAGS: [&str; 3] = ["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"];
/// These give no verdict. They only end a run that would never end.
const LIMITS: Limits =
    Limits { output: 1024 * MEBIBYTE, ..Limits::new(Duration::from_secs(10), 4096 * MEBIBYTE) };

pub struct Sanitizer {
    program: Executable,
    /// The source, if it is C or C++.
    c_source: Option<Source>,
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
        match source.language.toolchain {
            Toolchain::Gcc(gcc) => {
                let folder = &source.original_folder;
                let built = build_c(gcc, &source.path, folder, LIMITS.bytes, &C_FLAGS);
                Sanitizer::of(built, &C_OPTIONS, Some(source.clone()))
            }
            Toolchain::Rust => Sanitizer::of_rust(|flags| source.build_rust(flags, LIMITS.bytes)),
            _ => Ok(None),
        }
    }

    /// `build` compiles a Rust program with more flags for rustc.
    pub fn of_rust(build: impl Fn(&[&str]) -> Result<Executable>) -> Result<Option<Sanitizer>> {
        Sanitizer::of(build(&RUST_FLAGS), &[("RUST_BACKTRACE", "1")], None)
    }

    fn of(
        built: Result<Executable>,
        variables: &[(&str, &str)],
        c_source: Option<Source>,
    ) -> Result<Option<Sanitizer>> {
        let mut program = match built {
            Err(error) if error.is::<CompileError>() => return Ok(None),
            built => built?,
        };
        let changes = variables.iter().map(|(name, value)| (name.into(), Some(value.into())));
        program.environment.extend(changes);
        Ok(Some(Sanitizer { program, c_source, has_timed_out: AtomicBool::new(false) }))
    }

    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out.load(Relaxed)
    }

    pub fn check(&self, input: &[u8]) -> Result<Check> {
        if self.has_timed_out() {
            return Ok(Check::Unfinished);
        }
        let outcome = self.program.run(input, LIMITS, Measure::Neither)?;
        self.has_timed_out.fetch_or(outcome.ending == Ending::TimeLimit, Relaxed);
        let finding = match &self.c_source {
            Some(source) => Finding::of_sanitizer(&outcome.errors, source),
            None => Finding::of_panic(&outcome.errors, &self.program.source_map),
        };
        Ok(match finding {
            Some(finding) => Check::Found(finding),
            None if outcome.ending == Ending::Normal => Check::Clean,
            None => Check::Unfinished,
        })
    }
}
