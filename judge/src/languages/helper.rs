//! A problem's own programs: its checker, its generator and its oracle.
//!
//! If one of them fails, that is a set-up error, and never the solution's verdict.

use super::compiler::refusal_in;
use super::language::{Crates, Language, Source};
use super::table::{LANGUAGES, language_for, language_of, other_versions, readable};
use crate::run::{Ending, Executable, Limits, Measure, Outcome};
use crate::show::{last_lines, printable, progress};
use anyhow::{Context, Result, anyhow, bail};
use std::ffi::OsString;
use std::path::{self, Path};

const MESSAGE_LINES: usize = 20;

#[derive(Clone, Copy)]
pub enum Role {
    Checker,
    Generator,
    Oracle,
}

impl Role {
    /// This is also its key in `problem.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Role::Checker => "checker",
            Role::Generator => "generator",
            Role::Oracle => "oracle",
        }
    }

    /// These only end a run that would never end. An oracle may be a brute force.
    fn limits(self) -> Limits {
        Limits::generous(if let Role::Oracle = self { 60 } else { 20 })
    }
}

#[derive(Clone)]
pub struct Helper {
    /// Such as `the checker check.py`.
    pub title: String,
    program: Executable,
    /// It is unknown for a program that is built already.
    language: Option<&'static Language>,
    pub limits: Limits,
}

impl Helper {
    pub fn build(role: Role, file: &Path, crates: &Crates) -> Result<Helper> {
        let title = printable(format!("the {} {}", role.name(), file.display()));
        let limits = role.limits();
        let built = build(file, crates, limits.bytes);
        let program = built.map_err(|error| anyhow!("cannot build {title}:\n{error:#}"))?;
        Ok(Helper { title, program, language: language_of(file).ok(), limits })
    }

    /// Runs it. It must end with 0, unless `is_verdict` says that it has ended on purpose.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: &[u8],
        is_verdict: fn(&Outcome) -> bool,
    ) -> Result<Outcome> {
        let mut program = self.program.clone();
        program.command.extend_from_slice(arguments);
        let outcome = program.run(input, self.limits, Measure::Neither)?;
        let Outcome { ending, detail, errors, .. } = &outcome;
        let has_crashed_thread = shows(errors, |it| it.shows_crashed_thread);
        let what = match ending {
            Ending::Normal | Ending::Crash if is_verdict(&outcome) => return Ok(outcome),
            Ending::Crash => format!("failed: {detail}"),
            Ending::Normal if has_crashed_thread => "failed: one of its threads crashed".to_owned(),
            Ending::Normal => return Ok(outcome),
            _ => format!("was stopped: {detail}"),
        };
        let errors = last_lines(readable(&program, self.language, errors), MESSAGE_LINES);
        bail!("{}", format!("{} {what}\n{errors}", self.title).trim_end())
    }
}

fn build(file: &Path, crates: &Crates, memory_limit: u64) -> Result<Executable> {
    let Ok(language) = language_for(file, crates) else {
        let program = which::which(path::absolute(file)?).ok();
        let program =
            program.context("it is no source file that we know, nor a program that can run")?;
        return Ok(Executable::new([program]));
    };
    let source = Source::read(file, language, crates)?;
    let _bar = progress::waiting(&format!("Building {}", source.name));
    let mut program = build_in_any_version(&source, memory_limit)?;
    // Only a problem's own programs may do this. A solution stays alone, as it is on a judge.
    (language.allow_imports)(&source, &mut program)?;
    Ok(program)
}

/// No flag names the version of a helper's language, so we try each. The first one's error counts.
fn build_in_any_version(source: &Source, memory_limit: u64) -> Result<Executable> {
    let mut built = source.build(memory_limit);
    if refusal_in(&mut built)
        .is_none_or(|message| (source.language.fails_in_every_version)(message))
    {
        return built;
    }
    let in_version = |language| Source { language, ..source.clone() }.build(memory_limit).ok();
    other_versions(source.language).find_map(in_version).map_or(built, Ok)
}

/// An uncaught error ends a program with code 1, as a checker's "wrong answer" does. This tells them apart.
pub fn shows_crash(errors: &str) -> bool {
    shows(errors, |it| it.shows_uncaught_error) || shows(errors, |it| it.shows_crashed_thread)
}

/// A program that is built already may be in any language, so we ask each.
fn shows(errors: &str, test_of: fn(&Language) -> fn(&str) -> bool) -> bool {
    LANGUAGES.iter().any(|language| errors.lines().any(test_of(language)))
}
