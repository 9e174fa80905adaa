//! Without a kit we cannot shrink an input.
//! So `stress` tries more inputs, and keeps the shortest that fails.

use super::inputs::{Drawn, Inputs};
use super::report::Failure;
use super::shrink::{LOOKING, limits_with_margin};
use super::trial::Trial;
use crate::files::locked;
use crate::judging::Judged;
use crate::judging::Verdict;
use crate::run::parallel;
use crate::show::progress;
use anyhow::Result;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const MORE_RUNS: usize = 300;
/// No run starts after this time.
const TIME_TO_LOOK: Duration = Duration::from_secs(5);

/// Goes on after the `first` failure, which is that of `first_run`.
/// Gives the run with the shortest input that fails in the same way, and its failure.
pub fn shortest(
    trial: &Trial,
    inputs: &Inputs,
    first_run: usize,
    first: Failure,
) -> Result<(usize, Failure)> {
    let _bar = progress::waiting(LOOKING);
    let deadline = Instant::now() + TIME_TO_LOOK;
    let first_judged = first.judged.clone();
    let limits = limits_with_margin(trial.limits, first_judged.verdict);
    let best = Mutex::new((first_run, first));
    // Of two equally long inputs the earlier wins, so the order of the threads does not matter.
    let beats = |run: usize, input: &[u8], (best_run, failure): &(usize, Failure)| {
        (input.len(), run) < (failure.case.input.len(), *best_run)
    };
    let try_run = |run: usize| -> Result<()> {
        let Drawn { title, input } = inputs.draw(run)?;
        if !beats(run, &input, &locked(&best)) {
            return Ok(());
        }
        let case = trial.with_answer(input)?;
        let mut judged = trial.judge(&title, &case, limits)?;
        if is_same_kind(&judged, &first_judged) && !judged.verdict.is_within_limits() {
            // The report shows a run under the real limits.
            judged = trial.judge(&title, &case, trial.limits)?;
        }
        let mut best = locked(&best);
        if is_same_kind(&judged, &first_judged) && beats(run, &case.input, &best) {
            let note = format!("Run {} failed first, with a longer input.", first_run + 1);
            *best = (run, Failure { title, case, judged, notes: vec![note] });
        }
        Ok(())
    };
    parallel::first(MORE_RUNS, |index| {
        // We have a failure already. If a helper breaks on a later run, that must not hide it.
        let must_stop = Instant::now() > deadline || try_run(first_run + 1 + index).is_err();
        Ok(must_stop.then_some(()))
    })?;
    Ok(best.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// Two crashes are of the same kind only if they have the same signal or exit code.
fn is_same_kind(a: &Judged, b: &Judged) -> bool {
    a.verdict == b.verdict && (a.verdict != Verdict::RuntimeError || a.detail == b.detail)
}
