//! What `judge` and `stress` share: building the solution, and reporting its failure.

use super::host::Host;
use super::options::{Options, Solution};
use super::report::{self, Part};
use super::status::Status;
use super::wording;
use crate::diagnosis::failure::{FailedRun, Failure};
use crate::diagnosis::findings::Findings;
use crate::files;
use crate::judging::{Judged, Rules, Trial, Verdict};
use crate::languages::sanitizer::Sanitizer;
use crate::languages::{CompileError, Language, Source, rust::RUST};
use crate::problems::{Doubt, Loaded};
use crate::run::{self, Executable};
use crate::show::{path_word, printable, progress, say};
use anyhow::{Error, Result, anyhow};
use kit::explain::{BOLD, Painted};
use std::thread;

pub struct Session<'a> {
    host: &'a dyn Host,
    options: &'a Options,
    pub trial: Trial,
    pub findings: Findings,
}

impl Session<'_> {
    /// Says what is judged, builds it, and does the `work` with it. A compile error ends the command.
    pub fn run(
        host: &dyn Host,
        options: &Options,
        (loaded, rules): (Loaded, Rules),
        keeps_all_errors: bool,
        work: impl FnOnce(&Session) -> Result<Status>,
    ) -> Result<Status> {
        let (language, title) = options.language_and_title(&loaded.problem)?;
        let limits = loaded.settings.limits(language);
        say(report::heading(&loaded, title, limits, &rules))?;
        run::shortfall().map(say).transpose()?;

        let built = match (options.solution(), language) {
            (Solution::Command(words), _) => Ok((Executable::new(words).in_folder("."), None)),
            (Solution::File(file), Some(language)) => {
                let source = Source::read(file, language, &loaded.problem.crates)?;
                build_both(|flags| source.build_with(flags, limits.bytes), language)
            }
            _ => build_both(|flags| host.own_solution(&loaded.problem, flags), &RUST),
        };
        let (program, sanitizer) = match built {
            Ok(programs) => programs,
            Err(error) => {
                let doubt = loaded.doubts.iter().find(|it| matches!(it, Doubt::OtherSettings(_)));
                say(report::refusal(&error.downcast()?, language))?;
                doubt.map(wording::of_doubt).map(say).transpose()?;
                return Status::of_failure(doubt).announce("CE");
            }
        };
        let trial = Trial { loaded, rules, program, language, limits, keeps_all_errors };
        work(&Session { host, options, trial, findings: Findings::new(sanitizer) })
    }

    /// Diagnoses a failed run, saves it if asked to, and prints its report. `last_part` is a title, and
    /// a command that finds the failure again. If the input is saved, the command judges that file instead.
    pub fn report(&self, run: FailedRun, mut last_part: Part, spare: usize) -> Result<()> {
        let failure = Failure::of(run, &self.trial, &self.findings)?;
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

    /// Prints what a run that has passed wrote to standard error, if we have kept any.
    pub fn show_errors(&self, title: &str, judged: &Judged) -> Result<()> {
        if judged.verdict == Verdict::Accepted && !judged.errors.is_empty() {
            let heading = format!("Standard error of {title}:");
            say(format!("{}\n{}\n", Painted(BOLD, heading), judged.errors))?;
        }
        Ok(())
    }

    /// Prints what the user may try next, and the command line for it.
    pub fn suggest(&self, what: &str, command: &str, flags: &[&str]) -> Result<()> {
        Ok(say(format!("Next, try {what} {}", self.line(command, flags)?))?)
    }

    /// A command line that runs `command` with `flags` on the same solution.
    pub fn line(&self, command: &str, flags: &[&str]) -> Result<String> {
        self.options.line(self.host, command, flags)
    }
}

/// Makes the ordinary build and the checked one at once, if the language has that.
/// `build` takes more flags for the compiler.
fn build_both(
    build: impl Fn(&'static str) -> Result<Executable> + Sync,
    language: &Language,
) -> Result<(Executable, Option<Sanitizer>)> {
    let bar = progress::waiting("Building the solution");
    let Some(checks) = language.checks else { return Ok((build("")?, None)) };
    let (program, checked) = thread::scope(|scope| {
        let checked = scope.spawn(|| build(checks.flags));
        anyhow::Ok((build("")?, checked.join().map_err(|_| anyhow!("a build panicked"))?))
    })?;
    drop(bar);
    if checked.as_ref().is_err_and(Error::is::<CompileError>) {
        say(checks.note_if_missing)?;
        return Ok((program, None));
    }
    Ok((program, Some(Sanitizer { program: checked?, checks })))
}
