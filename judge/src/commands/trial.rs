//! A trial of one solution: building it, running it on inputs, and reporting its failure.

use super::host::Host;
use super::options::{Options, path_word};
use crate::commands::report::{Caught, Failure, PAINT};
use crate::files;
use crate::judging::compare::Comparison;
use crate::judging::verdict::{self, Outcome, Verdict};
use crate::languages::helper::Helper;
use crate::languages::sanitizer::{Finding, Sanitizer};
use crate::languages::{Language, Source, Toolchain};
use crate::problems::cases::Case;
use crate::problems::{Problem, Settings};
use crate::run::{self, Executable, Limits, MEBIBYTE, Measure};
use crate::show::progress;
use crate::show::text::{first_lines, printable};
use anyhow::{Result, anyhow};
use common_io::explain::{Format, Paint, RED, YELLOW};
use common_io::testkit::Kit;
use std::io::Write;
use std::thread;

const COMPILER_LINES: usize = 80;

pub struct Trial<'a> {
    pub problem: Problem,
    pub comparison: Comparison,
    /// It answers new inputs. Without one, the kit's plain solution does.
    pub oracle: Option<Helper>,
    options: &'a Options,
    /// Unknown for a command.
    language: Option<&'static Language>,
    program: Executable,
    sanitizer: Option<Sanitizer>,
    pub limits: Limits,
}

impl<'a> Trial<'a> {
    /// Says what is judged, and under which limits. `None` after a compile error.
    pub fn start(
        host: &dyn Host,
        problem: Problem,
        settings: &Settings,
        options: &'a Options,
        out: &mut impl Write,
    ) -> Result<Option<Trial<'a>>> {
        let source =
            options.file.as_deref().map(|file| Source::read(file, options.language)).transpose()?;
        let language = source.as_ref().map(|source| source.language).or(options.language);
        let limits = options.limits(settings, language);
        let kind = if options.is_ours() { "our own solution" } else { "a command" };
        let (title, seconds) =
            (language.map_or(kind, |language| language.title), limits.time.as_secs_f64());
        writeln!(
            out,
            "{}: {title}, within {seconds} s and {} MB",
            printable(&problem.name),
            limits.bytes / MEBIBYTE
        )?;
        run::shortfall().map(|note| writeln!(out, "{note}")).transpose()?;

        let comparison = Comparison::of(settings)?;
        let bar = progress::waiting("Building the solution");
        let mut lacks_sanitizer = false;
        let (built, sanitizer) = match (&source, &options.file) {
            (Some(source), Some(file))
                if matches!(source.language.toolchain, Toolchain::Gcc(_)) =>
            {
                let (built, sanitizer) = thread::scope(|scope| {
                    let sanitizer = scope.spawn(|| Sanitizer::build(source, file));
                    (source.build(limits.bytes), sanitizer.join())
                });
                let (built, sanitizer) =
                    (built?, sanitizer.map_err(|_| anyhow!("a build panicked"))??);
                lacks_sanitizer = built.is_ok() && sanitizer.is_none();
                (built, sanitizer)
            }
            (Some(source), _) => (source.build(limits.bytes)?, None),
            _ if options.is_ours() => (host.own_solution(&problem, limits.bytes)?, None),
            _ => (Ok(Executable::new(options.command.clone(), ".".into())), None),
        };
        drop(bar);
        if lacks_sanitizer {
            writeln!(out, "This compiler has no sanitizer, so misused memory may go unseen.")?;
        }
        match built {
            Ok(program) => Ok(Some(Trial {
                problem,
                comparison,
                oracle: None,
                options,
                language,
                program,
                sanitizer,
                limits,
            })),
            Err(message) => {
                writeln!(out, "{}\n", first_lines(&message, COMPILER_LINES))?;
                // A missing header is a fatal error, and an older language would not find it either.
                let advice = language
                    .and_then(|language| language.if_refused)
                    .filter(|_| !message.contains("fatal error:"));
                advice.map(|advice| writeln!(out, "{advice}")).transpose()?;
                writeln!(out, "{}", PAINT.with(RED.bold(), "Failed: CE"))?;
                Ok(None)
            }
        }
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        verdict::judge(&self.program, case, &self.comparison, self.limits, Measure::Memory)
    }

    /// The expected answer to `input`, and the outcome, unless that is AC.
    pub fn fails_on(&self, input: &str, limits: Limits) -> Result<Option<(String, Outcome)>> {
        let folder = files::brief_folder()?;
        let file = folder.path().join("input");
        files::create(&file, input)?;
        let expected = match &self.oracle {
            Some(oracle) => oracle.run(&[], Some(&file), &[])?.printed,
            None => self.problem.kit_for("an input with no answer")?.plain_answer(input)?,
        };
        let case = Case { name: String::new(), input: file, expected };
        let outcome =
            verdict::judge(&self.program, &case, &self.comparison, limits, Measure::Memory)?;
        Ok((outcome.verdict != Verdict::Accepted).then_some((case.expected, outcome)))
    }

    pub fn has_sanitizer(&self) -> bool {
        self.sanitizer.is_some()
    }

    /// Says so if the sanitizer was dropped on the way.
    pub fn report_on_sanitizer(&self, out: &mut impl Write) -> Result<()> {
        if self.sanitizer.as_ref().is_some_and(Sanitizer::has_timed_out) {
            writeln!(
                out,
                "The sanitizer ran out of time and was dropped, so misused memory may go unseen."
            )?;
        }
        Ok(())
    }

    pub fn sanitize(&self, case: &Case) -> Result<Option<Finding>> {
        self.sanitizer.as_ref().map_or(Ok(None), |sanitizer| sanitizer.check(&case.input))
    }

    pub fn sanitize_text(&self, input: &str) -> Result<Option<Finding>> {
        self.sanitizer.as_ref().map_or(Ok(None), |sanitizer| sanitizer.check_text(input))
    }

    /// Shows the failure, with `spare` lines to use, and saves it if asked to.
    /// Gives what the sanitizer had to say of it.
    pub fn report(
        &self,
        host: &dyn Host,
        caught: Caught,
        mut replay: String,
        spare: usize,
        out: &mut impl Write,
    ) -> Result<Option<Finding>> {
        let Caught { input, expected, outcome, .. } = &caught;
        let saved = self.options.out.as_deref().map(|file| -> Result<String> {
            files::create(file, input)?;
            files::create(&file.with_extension("ans"), expected.trim_end().to_owned() + "\n")?;
            replay = self.options.line(host, "judge", &["--cases".into(), path_word(file)])?;
            Ok(format!("Saved {} and {}", file.display(), file.with_extension("ans").display()))
        });
        let is_slow = outcome.verdict == Verdict::TimeLimit;
        let bar = progress::waiting("Looking for the cause");
        let finding =
            if outcome.verdict.is_within_limits() { self.sanitize_text(input)? } else { None };
        let explain =
            |kit: &Kit| kit.explanation(input.as_bytes(), Format::Text(Paint(false))).ok();
        let failure = Failure {
            sizes: self.problem.sizes_of(input),
            explanation: self.problem.kit.and_then(explain),
            advice: self.language.filter(|_| is_slow).and_then(|language| language.if_slow),
            finding: finding.clone(),
            caught,
            replay,
        };
        drop(bar);
        // First the report, so that a file that cannot be written loses nothing.
        failure.write(spare, out)?;
        saved.transpose()?.map(|line| writeln!(out, "{}", printable(&line))).transpose()?;
        Ok(finding)
    }
}

/// Shows a finding that changed no answer here. On another machine it may change one.
pub fn warn(Finding { place, kind }: &Finding, on: &str, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{} {place}: {kind} (on {on})", PAINT.with(YELLOW, "warning:"))?)
}
