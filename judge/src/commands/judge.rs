//! `judge`: a verdict on each case, and a report on the first failure.

use super::host::Host;
use super::options::{Options, path_word};
use super::selection::{Choice, Selection};
use super::trial::{self, Trial};
use crate::cases::Case;
use crate::problems::{Problem, Settings};
use crate::report::{self, Caught, PAINT};
use crate::run::MEBIBYTE;
use crate::sanitizer::Finding;
use crate::verdict::{Outcome, Verdict};
use crate::{files, parallel};
use anyhow::Result;
use common_io::explain::{GREEN, RED};
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

/// With the report and the notes, the whole output stays within 100 lines.
const MOST_ROWS: usize = 40;
const MOST_WARNINGS: usize = 3;
/// Each takes a whole time limit, and the rest would tell nothing new.
const MOST_TIMEOUTS: usize = 3;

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
        Selection::of(&problem, &settings, &args.choice, args.options.is_ours())?;
    let Some(trial) = Trial::start(host, problem.clone(), &settings, &args.options, out)? else {
        return Ok(false);
    };

    let (verdicts, first_failure, rows) = run_cases(&trial, &cases, args, out)?;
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

    let passed = first_failure.is_none();
    let mut cause = None;
    if let Some((case, outcome)) = first_failure {
        let mut flags = args
            .choice
            .cases
            .iter()
            .flat_map(|path| ["--cases".into(), path_word(path)])
            .collect_vec();
        flags.extend(["--only".to_owned(), case.name.clone()]);
        let replay = args.options.line(host, "judge", &flags)?;
        cause =
            trial.report(host, caught(&trial, case, outcome)?, replay, MOST_ROWS - rows, out)?;
        writeln!(out)?;
    }
    for (case, finding) in findings(&trial, &cases, &verdicts, cause)? {
        trial::warn(&finding, &case.name, out)?;
    }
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

type FirstFailure<'a> = Option<(&'a Case, Outcome)>;

/// One at a time, since two runs would slow each other. Also gives the rows printed.
fn run_cases<'a>(
    trial: &Trial,
    cases: &'a [Case],
    args: &Args,
    out: &mut impl Write,
) -> Result<(Vec<Verdict>, FirstFailure<'a>, usize)> {
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let may_stop_early = args.choice.cases.is_none() && !args.choice.large;
    let (mut verdicts, mut first_failure, mut rows) = (Vec::new(), None, 0);
    for (index, case) in cases.iter().enumerate() {
        let outcome = trial.judge(case)?;
        let (verdict, is_right) = (outcome.verdict, outcome.verdict == Verdict::Accepted);
        // Of too many cases, the failures and the last ones, which are the largest, get the rows.
        let is_shown =
            !is_right || cases.len() <= MOST_ROWS || cases.len() - index <= MOST_ROWS * 2 / 3;
        if is_shown && rows < MOST_ROWS {
            writeln!(out, "{:<width$}  {}", case.name, row(&outcome).trim_end())?;
            rows += 1;
        } else if io::stderr().is_terminal() {
            write!(io::stderr(), "{} of {}\r", index + 1, cases.len())?;
        }
        verdicts.push(verdict);
        first_failure = first_failure.or((!is_right).then_some((case, outcome)));
        let timeouts = verdicts.iter().filter(|&&verdict| verdict == Verdict::TimeLimit).count();
        if may_stop_early && timeouts == MOST_TIMEOUTS {
            break;
        }
    }
    if rows < verdicts.len() {
        writeln!(out, "{} more ran, and are counted below.", verdicts.len() - rows)?;
    }
    Ok((verdicts, first_failure, rows))
}

fn row(Outcome { verdict, detail, report, .. }: &Outcome) -> String {
    let verdict = PAINT.with(if *verdict == Verdict::Accepted { GREEN } else { RED }, verdict);
    let megabytes = |bytes: u64| format!(" {:>7.1} MB", bytes as f64 / MEBIBYTE as f64);
    let memory = report.peak_bytes.map_or(String::new(), megabytes);
    format!("{verdict:<3} {:>8.1} ms{memory}  {detail}", report.time.as_secs_f64() * 1e3)
}

/// The failure to report, shrunk if it is too large to think about.
fn caught(trial: &Trial, case: &Case, outcome: Outcome) -> Result<Caught> {
    let input = String::from_utf8_lossy(&files::read(&case.input)?).into_owned();
    let (title, expected) = (format!("case {}", case.name), case.expected.clone());
    let mut caught =
        Caught { title, input, expected, catches: case.catches.clone(), outcome, is_shrunk: false };
    let Some(kit) = trial.problem.kit else { return Ok(caught) };
    let ours = kit.naive_answer(&caught.input).ok();
    if ours.is_some_and(|ours| !ours.split_whitespace().eq(case.expected.split_whitespace())) {
        caught.title += " (whose saved answer is not ours)";
        return Ok(caught);
    }
    // An input that takes too long does so by its size.
    if report::fits(&caught.input) || caught.outcome.verdict == Verdict::TimeLimit {
        return Ok(caught);
    }
    trial.shrink(kit, caught)
}

/// What the sanitizer finds on the cases that ended by themselves, each place once.
fn findings<'a>(
    trial: &Trial,
    cases: &'a [Case],
    verdicts: &[Verdict],
    cause: Option<Finding>,
) -> Result<Vec<(&'a Case, Finding)>> {
    let found: Vec<OnceLock<Finding>> = vec![OnceLock::new(); verdicts.len()];
    parallel::first(verdicts.len(), |index| {
        if matches!(
            verdicts[index],
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
        ) && let Some(finding) = trial.sanitize(&cases[index])?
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
