//! A trial of one solution: building it, and running it on inputs.

use super::findings::Findings;
use super::host::Host;
use super::options::Options;
use crate::judging::{Judged, Rules};
use crate::languages::sanitizer::Sanitizer;
use crate::languages::{CompileError, Language, Source, rust, table};
use crate::problems::cases::CleanCase;
use crate::problems::{Oracle, Problem, Settings};
use crate::run::{self, Executable, Limits, MEBIBYTE, Measure};
use crate::show::progress;
use crate::show::text::{PAINT, printable};
use anyhow::{Context, Result, anyhow};
use kit::explain::RED;
use std::io::Write;
use std::thread;

pub struct Trial<'a> {
    pub host: &'a dyn Host,
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub options: &'a Options,
    /// Unknown for a command.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub measure: Measure,
    /// It answers new inputs. At first it is the kit's plain solution, if there is a kit.
    pub oracle: Option<Oracle>,
    pub findings: Findings,
    rules: Rules,
    program: Executable,
}

impl<'a> Trial<'a> {
    /// Says what is judged, and under which limits. `None` after a compile error.
    pub fn start(
        host: &'a dyn Host,
        problem: &'a Problem,
        settings: &'a Settings,
        options: &'a Options,
        out: &mut impl Write,
    ) -> Result<Option<Trial<'a>>> {
        let source = match &options.file {
            Some(file) => Some(Source::read(
                file,
                options.language.map_or_else(|| table::language_of(file), Ok)?,
            )?),
            None => None,
        };
        let language = source.as_ref().map(|source| source.language).or(options.language);
        let limits = settings.limits(language);
        let rules = Rules::of(settings)?;
        let kind = if options.is_ours() { "our own solution" } else { "a command" };
        let title = language.map_or(kind, |it| it.title);
        let within = limits_in_words(limits, settings);
        writeln!(
            out,
            "{}: {title}, within {within}; {}",
            printable(&problem.name),
            rules.in_words()
        )?;
        if let Some(note) = run::shortfall() {
            writeln!(out, "{note}")?;
        }

        let bar = progress::waiting("Building the solution");
        let checked_build = match &source {
            Some(source) => source.language.checked_build,
            None => rust::RUST.checked_build.filter(|_| options.is_ours()),
        };
        let built = match &source {
            Some(source) => build_both(
                || source.build(limits.bytes),
                || checked_build.map(|it| (it.build)(source)).transpose(),
            ),
            None if options.is_ours() => {
                let build = |flags: &[&str]| host.own_solution(problem, flags, limits.bytes);
                build_both(|| build(&[]), || rust::checked(build).map(Some))
            }
            None => Ok((Executable::new(&options.command).in_folder("."), None)),
        };
        drop(bar);
        let (program, sanitizer) = match built {
            Ok(programs) => programs,
            Err(error) => {
                let refusal: CompileError = error.downcast()?;
                writeln!(out, "{refusal}\n")?;
                if let Some(flags) = language.and_then(table::other_versions) {
                    writeln!(out, "If it was written for another version, try {flags}.")?;
                }
                writeln!(out, "{}", PAINT.with(RED.bold(), "Failed: CE"))?;
                return Ok(None);
            }
        };
        if let Some(missing) = checked_build.filter(|_| sanitizer.is_none()) {
            writeln!(out, "{}", missing.note_if_missing)?;
        }
        Ok(Some(Trial {
            host,
            problem,
            settings,
            options,
            language,
            limits,
            measure: Measure::Memory,
            oracle: problem.kit.map(Oracle::Plain),
            findings: Findings::new(sanitizer),
            rules,
            program,
        }))
    }

    /// `title` names the case in an error, as `case sample` does.
    pub fn judge(&self, title: &str, case: &CleanCase, limits: Limits) -> Result<Judged> {
        self.rules
            .judge(&self.program, case, limits, self.measure)
            .with_context(|| format!("on {title}"))
    }

    /// Makes a case of a new, clean `input`.
    pub fn with_answer(&self, input: Vec<u8>) -> Result<CleanCase> {
        let expected = self.oracle.as_ref().context("there is no oracle")?.answer(&input)?;
        Ok(CleanCase::new(input, expected))
    }

    /// A command line that runs `command` with `flags` on the same solution.
    pub fn line(&self, command: &str, flags: &[&str]) -> Result<String> {
        self.options.line(self.host, command, flags)
    }
}

fn limits_in_words(limits: Limits, settings: &Settings) -> String {
    let assumed = match (settings.seconds.is_assumed, settings.megabytes.is_assumed) {
        (true, true) => " (both assumed)",
        (true, false) => " (the time is assumed)",
        (false, true) => " (the memory is assumed)",
        (false, false) => "",
    };
    format!("{} s and {} MB{assumed}", limits.time.as_secs_f64(), limits.bytes / MEBIBYTE)
}

/// Makes the ordinary build and the checked one at once.
fn build_both(
    ordinary: impl FnOnce() -> Result<Executable>,
    checked: impl FnOnce() -> Result<Option<Sanitizer>> + Send,
) -> Result<(Executable, Option<Sanitizer>)> {
    thread::scope(|scope| {
        let sanitizer = scope.spawn(|| match checked() {
            Err(error) if error.is::<CompileError>() => Ok(None),
            built => built,
        });
        Ok((ordinary()?, sanitizer.join().map_err(|_| anyhow!("a build panicked"))??))
    })
}
