//! A problem's own programs: its checker, its generator and its oracle.
//!
//! If one of them fails, that is a set-up error, and never the solution's verdict.

use crate::judging::verdict::{self, Outcome, Verdict};
use crate::languages::{Language, Source};
use crate::run::{Executable, Limits, MEBIBYTE, Measure};
use crate::show::progress;
use crate::show::stack_trace::shortened;
use crate::show::text::{first_lines, last_lines, printable};
use anyhow::{Context, Error, Result, anyhow};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const MESSAGE_LINES: usize = 20;

#[derive(Clone, Copy)]
pub enum Role {
    Checker,
    Generator,
    Oracle,
}

pub struct Helper {
    /// Such as `the checker check.py`.
    pub title: String,
    language: &'static Language,
    program: Executable,
    limits: Limits,
}

impl Helper {
    pub fn build(role: Role, file: &Path) -> Result<Helper> {
        // These limits only end a run that would never end. An oracle may be a brute force.
        let (role, seconds) = match role {
            Role::Checker => ("checker", 20),
            Role::Generator => ("generator", 20),
            Role::Oracle => ("oracle", 60),
        };
        let time = Duration::from_secs(seconds);
        let limits = Limits { time, bytes: 4096 * MEBIBYTE, output: 1024 * MEBIBYTE };
        let title = format!("the {role} {}", file.display());
        let _bar = progress::waiting(&format!("Building {}", printable(&title)));
        let built = Source::read(file, None).and_then(|source| {
            let built = source.build(limits.bytes)?;
            Ok((
                source.language,
                built.map_err(|text| anyhow!("\n{}", first_lines(&text, MESSAGE_LINES)))?,
            ))
        });
        let (language, program) = built.with_context(|| format!("cannot build {title}"))?;
        Ok(Helper { title, language, program, limits })
    }

    /// Runs it. It must end with 0, or else on purpose with one of `other_codes`.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: Option<&Path>,
        other_codes: &[i32],
    ) -> Result<Outcome> {
        let mut program = self.program.clone();
        program.command.extend_from_slice(arguments);
        let outcome = verdict::run(&program, input, self.limits, Measure::Memory)?;
        // An uncaught exception ends a program with code 1 too, so we look at what it printed.
        let has_crashed =
            self.language.uncaught.is_some_and(|words| outcome.errors.contains(words));
        let is_on_purpose = outcome.verdict == Verdict::RuntimeError
            && !has_crashed
            && outcome.report.exit_code.is_some_and(|code| other_codes.contains(&code));
        if outcome.verdict == Verdict::Accepted || is_on_purpose {
            Ok(outcome)
        } else {
            Err(self.failure(&outcome))
        }
    }

    fn failure(&self, Outcome { verdict, detail, errors, .. }: &Outcome) -> Error {
        let what = if *verdict == Verdict::RuntimeError { "failed" } else { "was stopped" };
        let errors = last_lines(&shortened(errors), MESSAGE_LINES);
        anyhow!("{}", format!("{} {what}: {detail}\n{errors}", self.title).trim_end())
    }
}
