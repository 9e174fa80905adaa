//! `stress`: random inputs until one fails, and then a search for a smaller one.

use super::Status;
use super::host::Host;
use super::inputs::{Drawn, Inputs, is_for_sanitizer};
use super::options::Options;
use super::report::{self, Failure};
use super::shortest::shortest;
use super::shrink::shrink;
use super::trial::Trial;
use crate::judging::Verdict;
use crate::problems::Oracle;
use crate::problems::cases::SEED;
use crate::run::{Measure, parallel};
use crate::show::progress;
use crate::show::text::{PAINT, warning};
use anyhow::{Context, Result};
use kit::explain::{GREEN, counted};
use std::io::Write;

const SPARE_LINES: usize = 36;
const CANNOT_REPLAY: &str =
    "the generator gives another input for the same SEED, so no run can be replayed";

/// Looks for a tiny input on which a solution fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The same seed and number of runs give the same inputs
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Try just the input of this run
    #[arg(long, value_name = "RUN", value_parser = clap::value_parser!(u64).range(1..))]
    only: Option<u64>,
}

impl Args {
    /// Runs the command.
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        run(host, self)
    }
}

fn run(host: &dyn Host, args: &Args) -> Result<Status> {
    let out = &mut anstream::stdout();
    let (problem, settings) = args.options.problem(host, "stress")?;
    let inputs = Inputs::of(&problem, &settings, args.seed, args.runs)?;
    let oracle = Oracle::of(&problem, &settings)?;
    let Some(mut trial) = Trial::start(host, &problem, &settings, &args.options, out)? else {
        return Ok(Status::Failed);
    };
    trial.oracle = oracle;
    // We show no run's memory, so each can start in the quickest way.
    trial.measure = Measure::Neither;

    // Here runs count from 0, and for the user from 1.
    let (first, count) = args.only.map_or((0, args.runs as usize), |run| (run as usize - 1, 1));
    let bar = progress::counting("Trying inputs", count);
    let found = parallel::first(count, |index| {
        bar.inc(1);
        try_one(&trial, &inputs, first + index)
    })?;
    drop(bar);

    let Some((index, mut failure)) = found else {
        trial.findings.write_warnings(out)?;
        write_pass(&trial, &inputs, args.seed, (first, count), out)?;
        return Ok(Status::Passed);
    };
    if failure.judged.verdict == Verdict::MemoryLimit {
        // Otherwise each smaller input that fails would have to run twice.
        trial.measure = Measure::Memory;
    }
    let mut run = first + index;
    if problem.kit.is_none() && args.only.is_none() {
        (run, failure) = shortest(&trial, &inputs, run, failure)?;
    }
    let seed = args.seed.to_string();
    let runs = args.runs.to_string();
    let last_part = if inputs.can_draw_again(run, &failure.case.input) {
        let only = (run + 1).to_string();
        ("Replay:", trial.line("stress", &["--seed", &seed, "--runs", &runs, "--only", &only])?)
    } else {
        warning(out, CANNOT_REPLAY)?;
        let flags = ["--runs", &runs, "--out", "failure.in"];
        ("To find a failure again and save it:", trial.line("stress", &flags)?)
    };
    if let Some(kit) = problem.kit {
        failure = shrink(&trial, kit, failure)?;
    }
    writeln!(out)?;
    report::write(&trial, failure, last_part, SPARE_LINES, out)?;
    trial.findings.write_warnings(out)?;
    Ok(Status::Failed)
}

fn try_one(trial: &Trial, inputs: &Inputs, run: usize) -> Result<Option<Failure>> {
    let Drawn { title, input } = inputs.draw(run)?;
    let case = trial.with_answer(input).with_context(|| format!("on {title}"))?;
    let judged = trial.judge(&title, &case, trial.limits)?;
    if judged.verdict != Verdict::Accepted {
        return Ok(Some(Failure { title, case, judged, notes: Vec::new() }));
    }
    if is_for_sanitizer(run) {
        trial.findings.check(run, &title, &case.input, judged.verdict)?;
    }
    Ok(None)
}

fn write_pass(
    trial: &Trial,
    inputs: &Inputs,
    seed: u64,
    (first, count): (usize, usize),
    out: &mut impl Write,
) -> Result<()> {
    let tried = match inputs.different_inputs() {
        all if all == count => counted(count, "random input", "random inputs"),
        some => format!("{} in {count} runs", counted(some, "input", "different inputs")),
    };
    if inputs.seed_changed_nothing(count) {
        let what = "for each SIZE, the generator printed the same input with every SEED";
        warning(out, format_args!("{what}. It should take its seed from its first argument."))?;
    } else if !inputs.can_draw_again(first, &inputs.draw(first)?.input) {
        warning(out, CANNOT_REPLAY)?;
    } else {
        let next = trial.line("stress", &["--seed", &seed.wrapping_add(1).to_string()])?;
        writeln!(out, "Next, try other inputs: {next}")?;
    }
    let verdict = format!("Passed: {tried}, with seed {seed}");
    Ok(writeln!(out, "{}", PAINT.with(GREEN.bold(), verdict))?)
}
