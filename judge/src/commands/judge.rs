//! `judge`: a verdict on each case, and a report on one failure.

use super::Status;
use super::diagnosis::diagnose;
use super::host::Host;
use super::options::{Options, path_word};
use super::report;
use super::rows::{MOST_ROWS, MOST_TIMEOUTS, run_cases};
use super::selection::Choice;
use super::trial::Trial;
use crate::judging::Judged;
use crate::problems::cases::Case;
use crate::run::parallel;
use crate::show::progress;
use crate::show::text::PAINT;
use anyhow::Result;
use itertools::Itertools;
use kit::clean;
use kit::explain::{GREEN, RED, YELLOW};
use std::io::Write;

/// Gives a solution a verdict on each case, and shows why it fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    choice: Choice,
}

impl Args {
    /// Runs the command.
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        run(host, self)
    }
}

fn run(host: &dyn Host, Args { options, choice }: &Args) -> Result<Status> {
    let out = &mut anstream::stdout();
    let (problem, settings) = options.problem(host, "judge")?;
    let tests = choice.tests(&problem, &settings, options.is_ours())?;
    let cases = &tests.cases;
    let Some(trial) = Trial::start(host, &problem, &settings, options, out)? else {
        return Ok(Status::Failed);
    };

    // The user's own cases all run, since each verdict may matter to them.
    let may_stop_early = problem.is_listed && choice.cases.is_none();
    let (results, rows) = run_cases(&trial, cases, may_stop_early, out)?;
    if let Some(note) = &tests.answered_note {
        writeln!(out, "{note}")?;
    }
    if !tests.gaps.is_empty() {
        writeln!(out, "{}", tests.gaps_in_words())?;
    }
    if results.len() < cases.len() {
        writeln!(out, "Stopped after {MOST_TIMEOUTS} cases ran out of time.")?;
    }
    if choice.large {
        writeln!(
            out,
            "The --large inputs are worst cases, and may be harsher than Baekjoon's were."
        )?;
    }
    writeln!(out)?;

    if trial.findings.has_sanitizer() {
        sanitize(&trial, &results)?;
    }
    let failure = diagnose(&trial, &results)?;
    let status = match failure {
        Some(_) => Status::Failed,
        None if tests.gaps.is_empty() => Status::Passed,
        None => Status::Incomplete,
    };
    if let Some((case, failure)) = failure {
        let replay = match &choice.cases {
            Some(path) => trial.line("judge", &["--cases", &path_word(path), "--only", &case.name]),
            None => trial.line("judge", &["--only", &case.name]),
        };
        report::write(&trial, failure, ("Replay:", replay?), MOST_ROWS - rows, out)?;
        writeln!(out)?;
    }
    trial.findings.write_warnings(out)?;
    if status == Status::Passed && !options.is_ours() {
        suggest(&trial, choice, out)?;
    }

    let verdicts = results.iter().map(|(_, judged)| judged.verdict).sorted().dedup_with_count();
    let mut tally = verdicts.map(|(count, verdict)| format!("{count} {verdict}")).join(", ");
    for (count, what) in
        [(cases.len() - results.len(), "not run"), (tests.gaps.len(), "not judged")]
    {
        if count > 0 {
            tally += &format!(", {count} {what}");
        }
    }
    let (style, word) = match status {
        Status::Passed => (GREEN, "Passed"),
        Status::Failed => (RED, "Failed"),
        Status::Incomplete => (YELLOW, "Incomplete"),
    };
    writeln!(out, "{}", PAINT.with(style.bold(), format_args!("{word}: {tally}")))?;
    Ok(status)
}

/// Time does not count here, so this uses every core.
fn sanitize(trial: &Trial, results: &[(&Case, Judged)]) -> Result<()> {
    let bar = progress::counting("Running the checked build", results.len());
    parallel::first(results.len(), |index| {
        bar.inc(1);
        let (case, judged) = &results[index];
        let title = format!("case {}", case.name);
        let input = clean::read(&case.input)?;
        trial.findings.check(index, &title, &input, judged.verdict)?;
        Ok(None::<()>)
    })?;
    Ok(())
}

fn suggest(trial: &Trial, choice: &Choice, out: &mut impl Write) -> Result<()> {
    let Trial { problem, settings, .. } = trial;
    if problem.is_listed && (choice.cases.is_some() || choice.only.is_some()) {
        return Ok(writeln!(out, "Next, try all of our cases: {}", trial.line("judge", &[])?)?);
    }
    if problem.kit.is_some() && !choice.large {
        writeln!(out, "Next, try the worst cases: {}", trial.line("judge", &["--large"])?)?;
    }
    if problem.kit.is_some() || (settings.generator.is_some() && settings.oracle.is_some()) {
        writeln!(out, "Next, try random inputs:   {}", trial.line("stress", &[])?)?;
    }
    Ok(())
}
