//! `cargo xtask judge`.

use crate::cases::{self, Case};
use crate::problems::{self, Problem};
use crate::process::{MEBIBYTE, Measure};
use crate::verdict::{self, Verdict};
use crate::{solution, workspace};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::PathBuf;

/// Gives a solution a verdict on each case
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_parser = problems::find)]
    problem: &'static Problem,
    /// A folder of NAME.in with NAME.ans or NAME.out, or one .in file [default: the fixtures]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Also run every generated shape, at the statement's maximum
    #[arg(long)]
    large: bool,
    #[command(flatten)]
    solution: solution::Args,
}

pub fn run(args: &Args) -> Result<bool> {
    let (problem, mut out) = (args.problem, io::stdout());
    let mut cases =
        args.cases.as_deref().map_or_else(|| cases::fixtures(problem.name()), cases::saved)?;
    let solution = match args.solution.build(problem)? {
        Ok(solution) => solution,
        Err(message) => return compile_error(&message),
    };
    for shape in problem.kit.shapes.iter().filter(|_| args.large) {
        cases.push(Case::generate(problem, shape, 1, workspace::scratch_folder()?.join("input"))?);
    }

    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut verdicts = Vec::new();
    for case @ Case { name, .. } in &cases {
        // Our own submission has to answer even what the statement leaves open.
        if !args.solution.is_ours()
            && let Some(reason) = problem.kit.objection(&workspace::read(&case.input)?)
        {
            writeln!(out, "{name:<width$}  skipped: {reason}")?;
            continue;
        }
        let outcome =
            verdict::judge(&solution, case, args.solution.limits(problem), Measure::Memory)?;
        let milliseconds = outcome.report.time.as_secs_f64() * 1e3;
        let megabytes = outcome.report.peak_bytes as f64 / MEBIBYTE as f64;
        let detail = outcome.detail.replace('\n', "\n    | ");
        let row = format!(
            "{name:<width$}  {:<3} {milliseconds:>8.1} ms {megabytes:>7.1} MB  {detail}",
            outcome.verdict
        );
        writeln!(out, "{}", row.trim_end())?;
        verdicts.push(outcome.verdict);
    }
    ensure!(!verdicts.is_empty(), "every case was skipped, so nothing was judged");

    let tally = verdicts
        .iter()
        .sorted()
        .dedup_with_count()
        .map(|(count, verdict)| format!("{count} {verdict}"));
    let skipped = Some(cases.len() - verdicts.len())
        .filter(|&count| count > 0)
        .map(|count| format!("{count} skipped"));
    let passed = verdicts.iter().all(|&verdict| verdict == Verdict::Accepted);
    writeln!(
        out,
        "\n{}: {}",
        if passed { "Passed" } else { "Failed" },
        tally.chain(skipped).join(", ")
    )?;
    Ok(passed)
}

pub fn compile_error(message: &str) -> Result<bool> {
    writeln!(io::stdout(), "{}\n\nFailed: CE", message.trim_end())?;
    Ok(false)
}
