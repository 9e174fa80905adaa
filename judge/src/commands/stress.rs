//! `stress`: random inputs until one fails, and then a search for a smaller one.

use super::host::Host;
use super::inputs::{Inputs, is_for_sanitizer};
use super::options::Options;
use super::session::Session;
use super::status::Status;
use crate::diagnosis::failure::FailedRun;
use crate::diagnosis::smaller::{shortest, shrink};
use crate::judging::Verdict;
use crate::problems::cases::SEED;
use crate::problems::load::load;
use crate::run::{Measure, parallel};
use crate::show::progress;
use crate::show::text::warning;
use anyhow::{Context, Result};
use kit::explain::counted;
use std::io::Write;
use std::ops::{ControlFlow, Range};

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
        let out = &mut anstream::stdout();
        let loaded = load(&self.options.problem(host, "stress")?, &self.options.settings, None)?;
        let inputs = Inputs::of(&loaded, self.seed, self.runs)?;
        let session = match Session::start(host, &self.options, loaded, out)? {
            ControlFlow::Continue(session) => session,
            ControlFlow::Break(status) => return Ok(status),
        };

        // Here runs count from 0, and for the user from 1.
        let runs = self.only.map_or(0..self.runs as usize, |run| run as usize - 1..run as usize);
        let bar = progress::counting("Trying inputs", runs.len());
        let found = parallel::first(runs.len(), |index| {
            bar.inc(1);
            try_one(&session, &inputs, runs.start + index)
        })?;
        drop(bar);
        let Some((index, failed)) = found else {
            session.findings.write_warnings(out)?;
            return self.write_pass(&session, &inputs, runs, out);
        };
        self.report(&session, &inputs, (runs.start + index, failed), out)?;
        Ok(Status::Failed)
    }

    fn report(
        &self,
        session: &Session,
        inputs: &Inputs,
        mut found: (usize, FailedRun),
        out: &mut impl Write,
    ) -> Result<()> {
        let kit = session.trial.loaded.problem.kit;
        if kit.is_none() && self.only.is_none() {
            found = shortest(&session.trial, found, |run| inputs.draw(run))?;
        }
        let (run, mut failed) = found;
        let [seed, runs, only] =
            [self.seed, self.runs, run as u64 + 1].map(|number| number.to_string());
        let last_part = if inputs.can_draw_again(run, &failed.case.input) {
            (
                "Replay:",
                session.line("stress", &["--seed", &seed, "--runs", &runs, "--only", &only])?,
            )
        } else {
            warning(out, CANNOT_REPLAY)?;
            let flags = ["--runs", &runs, "--out", "failure.in"];
            ("To find a failure again and save it:", session.line("stress", &flags)?)
        };
        if let Some(kit) = kit {
            failed = shrink(&session.trial, kit, failed)?;
        }
        writeln!(out)?;
        session.report(failed, last_part, SPARE_LINES, out)?;
        session.findings.write_warnings(out)
    }

    fn write_pass(
        &self,
        session: &Session,
        inputs: &Inputs,
        runs: Range<usize>,
        out: &mut impl Write,
    ) -> Result<Status> {
        let count = runs.len();
        let tried = match inputs.different_inputs() {
            all if all == count => counted(count, "random input", "random inputs"),
            some => format!("{} in {count} runs", counted(some, "input", "different inputs")),
        };
        if inputs.seed_changed_nothing(count) {
            let what = "for each SIZE, the generator printed the same input with every SEED";
            warning(out, format_args!("{what}. It should take its seed from its first argument."))?;
        } else if !inputs.can_draw_again(runs.start, &inputs.draw(runs.start)?.1) {
            warning(out, CANNOT_REPLAY)?;
        } else {
            let next =
                session.line("stress", &["--seed", &self.seed.wrapping_add(1).to_string()])?;
            writeln!(out, "Next, try other inputs: {next}")?;
        }
        Ok(Status::Passed.write(&format!("{tried}, with seed {}", self.seed), out)?)
    }
}

fn try_one(
    Session { trial, findings, .. }: &Session,
    inputs: &Inputs,
    run: usize,
) -> Result<Option<FailedRun>> {
    let (title, input) = inputs.draw(run)?;
    let case = trial.with_answer(input).with_context(|| format!("on {title}"))?;
    // We show no run's memory, so each can start in the quickest way.
    let judged = trial.judge(&title, &case, trial.limits, Measure::Neither)?;
    if judged.verdict != Verdict::Accepted {
        return Ok(Some(FailedRun { title, case, judged, notes: Vec::new() }));
    }
    if is_for_sanitizer(run) {
        findings.check(run, &title, &case.input, judged.verdict)?;
    }
    Ok(None)
}
