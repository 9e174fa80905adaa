//! `stress`: random inputs until one fails, and then a search for a smaller one.

use super::host::Host;
use super::inputs::{Drawn, Inputs, is_for_sanitizer};
use super::options::Options;
use super::rows::MOST_TIMEOUTS;
use super::session::Session;
use super::status::Status;
use super::wording::print_warnings;
use crate::diagnosis::failure::{FailedRun, Note};
use crate::diagnosis::smaller::{Found, shortest, shrink};
use crate::files::locked;
use crate::judging::{SlowPass, Verdict, load};
use crate::problems::SEED;
use crate::run::{Measure, parallel};
use crate::show::{progress, say, warn};
use anyhow::{Result, ensure};
use kit::explain::counted;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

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
    /// Try just the input of this run, and show all of standard error
    #[arg(long, value_name = "RUN", value_parser = clap::value_parser!(u64).range(1..))]
    only: Option<u64>,
}

impl Args {
    /// Runs the command.
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        let (loaded, rules) =
            load(&self.options.problem(host, "stress")?, &self.options.settings, None)?;
        let inputs = &Inputs::of(&loaded, self.seed, self.runs)?;
        let is_replay = self.only.is_some();
        let work = |session: &Session| match search(session, inputs, self.runs(), is_replay)? {
            (Some(found), _) => self.report(session, inputs, found),
            (None, slowest) => self.report_pass(session, inputs, slowest),
        };
        Session::run(host, &self.options, (loaded, rules), is_replay, work)
    }

    /// Here runs count from 0, and for the user from 1.
    fn runs(&self) -> Range<usize> {
        self.only.map_or(0..self.runs as usize, |run| run as usize - 1..run as usize)
    }

    fn report(&self, session: &Session, inputs: &Inputs, mut found: Found) -> Result<Status> {
        let kit = session.trial.loaded.problem.kit;
        if kit.is_none() && self.only.is_none() {
            found = shortest(&session.trial, found, |run| {
                inputs.draw(run).map(|drawn| (drawn.title, drawn.input))
            })?;
        }
        let (run, mut failed) = found;
        let [seed, runs, only] = [self.seed, self.runs, run as u64 + 1].map(|it| it.to_string());
        let last_part = if inputs.can_draw_again(run, &failed.case.input) {
            let flags = ["--seed", &seed, "--runs", &runs, "--only", &only];
            ("Replay:", session.line("stress", &flags)?)
        } else {
            warn(CANNOT_REPLAY)?;
            let flags = ["--runs", &runs, "--out", "failure.in"];
            ("To find a failure again and save it:", session.line("stress", &flags)?)
        };
        if let Some(kit) = kit {
            failed = shrink(&session.trial, kit, failed)?;
        }
        say("")?;
        let verdict = failed.judged.verdict;
        let doubt = session.trial.doubt_about(&failed.case, &failed.judged);
        failed.notes.extend(doubt.clone().map(Note::Doubt));
        session.report(failed, last_part, SPARE_LINES)?;
        print_warnings(&session.findings)?;
        if doubt.is_some() {
            Status::Incomplete.announce(&format!("{verdict}, by a rule that we only assumed"))?;
        }
        Ok(Status::of_failure(doubt.as_ref()))
    }

    fn report_pass(
        &self,
        session: &Session,
        inputs: &Inputs,
        slowest: Option<SlowPass>,
    ) -> Result<Status> {
        print_warnings(&session.findings)?;
        let (first, count) = (self.runs().start, self.runs().len());
        let tried = match inputs.different_inputs() {
            all if all == count => counted(count, "random input", "random inputs"),
            some => format!("{} in {count} runs", counted(some, "input", "different inputs")),
        };
        if inputs.seed_changed_nothing(count) {
            warn(
                "for each SIZE, the generator printed the same input with every SEED. \
                It should take its seed from its first argument.",
            )?;
        } else if !inputs.can_draw_again(first, &inputs.draw(first)?.input) {
            warn(CANNOT_REPLAY)?;
        } else {
            let seed = self.seed.wrapping_add(1).to_string();
            session.suggest("other inputs:", "stress", &["--seed", &seed])?;
        }
        let tally = format!("{tried}, with seed {}", self.seed);
        match slowest {
            Some(slow) => Status::Incomplete.announce(&format!("{tally}, but {slow}")),
            None => Status::Passed.announce(&tally),
        }
    }
}

/// The first run with a failure that no doubt explains, or else the first with any failure.
/// Also gives the slowest pass that an assumed limit leaves in doubt.
fn search(
    session: &Session,
    inputs: &Inputs,
    runs: Range<usize>,
    is_replay: bool,
) -> Result<(Option<Found>, Option<SlowPass>)> {
    let Session { trial, findings, .. } = session;
    let bar = progress::counting("Trying inputs", runs.len());
    // It keeps only its lowest entry. The key says whether a doubt explains the failure, and its run.
    let first_failure: Mutex<BTreeMap<(bool, usize), FailedRun>> = Mutex::default();
    let slowest: Mutex<Option<SlowPass>> = Mutex::default();
    let timeouts = AtomicUsize::new(0);
    let has_answered = AtomicBool::new(false);
    parallel::first(runs.len(), |index| {
        bar.inc(1);
        let run = runs.start + index;
        let Drawn { title, input } = inputs.draw(run)?;
        let case = trial.with_answer(title, input)?;
        has_answered.fetch_or(!case.answer.trim_ascii().is_empty(), Relaxed);
        // We show no run's memory, so each can start in the quickest way.
        let judged = trial.judge(&case, trial.limits, Measure::Neither)?;
        let verdict = judged.verdict;
        if verdict == Verdict::Accepted {
            session.show_errors(&case.title, &judged)?;
            if let Some(slow) = trial.slow_pass(&case.title, &judged) {
                let mut slowest = locked(&slowest);
                *slowest = slowest.take().max(Some(slow));
            }
            if is_for_sanitizer(run) {
                findings.check(run, &case, verdict)?;
            }
            return Ok(None);
        }
        let is_doubted = trial.doubt_about(&case, &judged).is_some();
        let mut first = locked(&first_failure);
        first.insert((is_doubted, run), FailedRun { case, judged, notes: Vec::new() });
        if first.len() > 1 {
            first.pop_last();
        }
        // A run that exceeds a limit takes long, so a few of them are enough.
        timeouts.fetch_add(usize::from(!verdict.is_within_limits()), Relaxed);
        Ok((!is_doubted || timeouts.load(Relaxed) >= MOST_TIMEOUTS).then_some(()))
    })?;
    let found = locked(&first_failure).pop_first().map(|((_, run), failed)| (run, failed));
    // An empty answer may be right. But if all are empty, any program that prints nothing would pass.
    // A replay has just one input, so it shows nothing about the oracle.
    let oracle = trial.loaded.oracle()?.prepare()?;
    ensure!(
        found.is_some() || is_replay || has_answered.into_inner(),
        "{oracle} never printed an answer"
    );
    Ok((found, locked(&slowest).take()))
}
