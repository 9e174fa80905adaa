//! What `judge` and `stress` share: building the solution, and reporting its failure.

use super::host::Host;
use super::options::{Options, Solution};
use super::report;
use super::status::Status;
use crate::diagnosis::failure::{FailedRun, Failure};
use crate::diagnosis::findings::Findings;
use crate::files;
use crate::judging::{Rules, Trial};
use crate::languages::sanitizer::Sanitizer;
use crate::languages::{CompileError, Language, Source, rust, table};
use crate::problems::doubts::Doubt;
use crate::problems::load::Loaded;
use crate::run::{self, Executable};
use crate::show::progress;
use crate::show::shell::path_word;
use crate::show::text::{printable, say};
use anyhow::{Result, anyhow};
use std::thread;

pub struct Session<'a> {
    host: &'a dyn Host,
    options: &'a Options,
    /// Unknown for a command.
    language: Option<&'static Language>,
    pub trial: Trial,
    pub findings: Findings,
}

impl Session<'_> {
    /// Says what is judged, builds it, and does the `work` with it. A compile error ends the command.
    pub fn run(
        host: &dyn Host,
        options: &Options,
        loaded: Loaded,
        work: impl FnOnce(&Session) -> Result<Status>,
    ) -> Result<Status> {
        let (language, title) = match (options.solution(), options.language) {
            (_, Some(language)) => (Some(language), language.title),
            (Solution::File(file), None) => {
                table::language_of(file).map(|it| (Some(it), it.title))?
            }
            (Solution::Own, None) => (None, "our own solution"),
            (Solution::Command(_), None) => (None, "a command"),
        };
        let limits = loaded.settings.limits(language);
        let rules = Rules::of(&loaded.settings)?;
        say(report::heading(&loaded, title, limits, &rules))?;
        run::shortfall().map(say).transpose()?;

        // Our own solutions are in Rust.
        let built_as = language.unwrap_or(&rust::RUST);
        let built = match options.solution() {
            Solution::Command(words) => Ok((Executable::new(words).in_folder("."), None)),
            Solution::File(file) => {
                let source = &Source::read(file, built_as)?;
                let checked = built_as.checked_build.map(|it| move || (it.build)(source));
                build_both(|| source.build(limits.bytes), checked)
            }
            Solution::Own => {
                let build =
                    |flags: &[&str]| host.own_solution(&loaded.problem, flags, limits.bytes);
                build_both(|| build(&[]), Some(|| rust::checked(build)))
            }
        };
        let (program, sanitizer) = match built {
            Ok(programs) => programs,
            Err(error) => return report_refusal(error.downcast()?, language, &loaded.doubts),
        };
        let sanitizer = match (sanitizer, built_as.checked_build) {
            (Some(Err(error)), Some(checked)) if error.is::<CompileError>() => {
                say(checked.note_if_missing)?;
                None
            }
            (sanitizer, _) => sanitizer.transpose()?,
        };
        let trial = Trial { loaded, rules, program, limits };
        work(&Session { host, options, language, trial, findings: Findings::new(sanitizer) })
    }

    /// Diagnoses a failed run, saves it if asked to, and prints its report. `last_part` is a title, and
    /// a command that finds the failure again. If the input is saved, the command judges that file instead.
    pub fn report(
        &self,
        run: FailedRun,
        mut last_part: (&str, String),
        spare: usize,
    ) -> Result<()> {
        let failure = Failure::of(run, &self.trial, &self.findings, self.language)?;
        let Some(input) = &self.options.out else {
            return Ok(say(report::text(&failure, last_part, spare))?);
        };
        let (case, answer) = (&failure.run.case, input.with_extension("ans"));
        // An error here waits until after the report, so that it loses nothing.
        let saved = files::create_all(&[(input, &case.input), (&answer, &case.answer)]);
        if saved.is_ok() {
            last_part = ("Replay:", self.line("judge", &["--cases", &path_word(input)])?);
        }
        say(report::text(&failure, last_part, spare))?;
        saved?;
        Ok(say(printable(format!("Saved {} and {}", input.display(), answer.display())))?)
    }

    /// A command line that runs `command` with `flags` on the same solution.
    pub fn line(&self, command: &str, flags: &[&str]) -> Result<String> {
        self.options.line(self.host, command, flags)
    }
}

/// Prints a compile error, and what else may explain it.
fn report_refusal(
    error: CompileError,
    language: Option<&Language>,
    doubts: &[Doubt],
) -> Result<Status> {
    say(format!("{error}\n"))?;
    let may_build = language.filter(|it| !(it.fails_in_every_version)(&error.0));
    if let Some(flags) = may_build.and_then(table::other_versions) {
        say(format!("If it was written for another version, try {flags}."))?;
    }
    let doubt = doubts.iter().find(|doubt| matches!(doubt, Doubt::OtherSettings(_)));
    doubt.map(say).transpose()?;
    Status::of_failure(doubt).announce("CE")
}

/// Makes the ordinary build and the checked one at once, if the language has that.
fn build_both(
    ordinary: impl FnOnce() -> Result<Executable>,
    checked: Option<impl FnOnce() -> Result<Sanitizer> + Send>,
) -> Result<(Executable, Option<Result<Sanitizer>>)> {
    let _bar = progress::waiting("Building the solution");
    thread::scope(|scope| {
        let sanitizer = scope.spawn(|| checked.map(|build| build()));
        Ok((ordinary()?, sanitizer.join().map_err(|_| anyhow!("a build panicked"))?))
    })
}
