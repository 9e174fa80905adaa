//! `judge`: a verdict on each case, and a report on one failure.

use super::diagnosis::diagnose;
use super::host::Host;
use super::options::{Options, path_word};
use super::rows::{MOST_ROWS, MOST_TIMEOUTS, run_cases};
use super::selection::{Choice, Selection};
use super::trial::{self, Trial};
use crate::commands::report::PAINT;
use crate::judging::verdict::Verdict;
use crate::languages::sanitizer::Finding;
use crate::problems::cases::Case;
use crate::problems::{Problem, Settings};
use crate::run::parallel;
use crate::show::progress;
use anyhow::Result;
use common_io::explain::{GREEN, RED};
use itertools::Itertools;
use std::io::Write;
use std::sync::OnceLock;

const MOST_WARNINGS: usize = 3;

/// Gives a solution a verdict on each case, and shows why it fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(host: &dyn Host, args: &Args) -> Result<bool> {
    let out = &mut anstream::stdout();
    let (problem, settings) = args.options.problem(host, "judge")?;
    let Selection { cases, skipped, mut notes } =
        Selection::of(&problem, &args.choice, args.options.is_ours())?;
    let Some(trial) = Trial::start(host, problem.clone(), &settings, &args.options, out)? else {
        return Ok(false);
    };

    // The user's own cases all run, since each verdict may matter to them.
    let may_stop_early = problem.is_listed && args.choice.cases.is_none();
    let (outcomes, rows) = run_cases(&trial, &cases, may_stop_early, out)?;
    let verdicts = outcomes.iter().map(|outcome| outcome.verdict).collect_vec();
    if verdicts.len() < cases.len() {
        notes.push(format!("Stopped after {MOST_TIMEOUTS} cases ran out of time."));
    }
    if args.choice.large {
        notes.push(
            "The --large inputs are worst cases, and may be harsher than Baekjoon's were.".into(),
        );
    }
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out)?;

    let failure = diagnose(&trial, &settings, &cases, &outcomes)?;
    let passed = failure.is_none();
    let mut cause = None;
    if let Some((index, caught)) = failure {
        let mut flags = args
            .choice
            .cases
            .iter()
            .flat_map(|path| ["--cases".into(), path_word(path)])
            .collect_vec();
        flags.extend(["--only".to_owned(), cases[index].name.clone()]);
        let replay = args.options.line(host, "judge", &flags)?;
        cause = trial.report(host, caught, replay, MOST_ROWS - rows, out)?;
        writeln!(out)?;
    }
    for (case, finding) in findings(&trial, &cases, &verdicts, cause)? {
        trial::warn(&finding, &case.name, out)?;
    }
    trial.report_on_sanitizer(out)?;
    if passed && !args.options.is_ours() {
        suggest(host, &problem, &settings, args, out)?;
    }

    let tally = verdicts
        .iter()
        .sorted()
        .dedup_with_count()
        .map(|(count, verdict)| (count, verdict.to_string()));
    let rest =
        [(cases.len() - verdicts.len(), "not run".to_owned()), (skipped, "skipped".to_owned())];
    let tally = tally
        .chain(rest)
        .filter(|&(count, _)| count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .join(", ");
    let (style, word) = if passed { (GREEN, "Passed") } else { (RED, "Failed") };
    writeln!(out, "{}", PAINT.with(style.bold(), format_args!("{word}: {tally}")))?;
    Ok(passed)
}

/// What the sanitizer finds on the cases that ended by themselves, each place once.
fn findings<'a>(
    trial: &Trial,
    cases: &'a [Case],
    verdicts: &[Verdict],
    cause: Option<Finding>,
) -> Result<Vec<(&'a Case, Finding)>> {
    if !trial.has_sanitizer() {
        return Ok(Vec::new());
    }
    let bar = progress::counting("Running the sanitizer", verdicts.len());
    let found: Vec<OnceLock<Finding>> = vec![OnceLock::new(); verdicts.len()];
    parallel::first(verdicts.len(), |index| {
        bar.inc(1);
        if verdicts[index].is_within_limits()
            && let Some(finding) = trial.sanitize(&cases[index])?
        {
            found[index].get_or_init(|| finding);
        }
        Ok(None::<()>)
    })?;
    Ok(cases
        .iter()
        .zip(found)
        .filter_map(|(case, finding)| Some((case, finding.into_inner()?)))
        .filter(|(_, finding)| cause.as_ref().is_none_or(|cause| cause.place != finding.place))
        .unique_by(|(_, finding)| finding.place.clone())
        .take(MOST_WARNINGS)
        .collect())
}

fn suggest(
    host: &dyn Host,
    problem: &Problem,
    settings: &Settings,
    args: &Args,
    out: &mut impl Write,
) -> Result<()> {
    let line = |command: &str, flags: &[String]| args.options.line(host, command, flags);
    if problem.is_listed && (args.choice.cases.is_some() || args.choice.only.is_some()) {
        return Ok(writeln!(out, "Next, try all of our cases: {}", line("judge", &[])?)?);
    }
    if problem.kit.is_some() && !args.choice.large {
        writeln!(out, "Next, try the worst cases: {}", line("judge", &["--large".into()])?)?;
    }
    if problem.kit.is_some() || (settings.generator.is_some() && settings.oracle.is_some()) {
        writeln!(out, "Next, try random inputs:   {}", line("stress", &[])?)?;
    }
    Ok(())
}
