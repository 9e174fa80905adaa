//! Looking for a smaller input that fails in the same way, within a few seconds.

use super::failure::FailedRun;
use crate::files::locked;
use crate::judging::{Judged, Trial, Verdict};
use crate::problems::cases::CleanCase;
use crate::run::{Limits, Measure, parallel};
use crate::show::progress;
use anyhow::Result;
use kit::generators::Kit;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// No run starts after these times. Most inputs are as small as they get long before.
const TIME_TO_SHRINK: Duration = Duration::from_secs(10);
const TIME_FOR_MORE_RUNS: Duration = Duration::from_secs(5);
const MORE_RUNS: usize = 300;
const LOOKING: &str = "Looking for a smaller input";

/// The number of a run of `stress`, from 0, and its failure.
pub type Found = (usize, FailedRun);

/// With a kit: makes the input smaller, while it stays legal.
pub fn shrink(trial: &Trial, kit: &Kit, first: FailedRun) -> Result<FailedRun> {
    let bar = progress::waiting(LOOKING);
    let deadline = Instant::now() + TIME_TO_SHRINK;
    let is_late = || Instant::now() > deadline;
    let mut smallest: Option<FailedRun> = None;
    // When the time is up, we stop checking inputs. The next one then reaches the closure below,
    // which ends the search with the error `None`.
    let is_allowed = |input: &str| is_late() || kit.fair_input(input.as_bytes()).is_ok();
    let input = String::from_utf8_lossy(&first.case.input).into_owned();
    let searched = kit.shrink(input, usize::MAX, is_allowed, |inputs: &[String]| {
        let found = parallel::first(inputs.len(), |index| {
            if is_late() {
                return Ok(None);
            }
            let case = trial.with_answer("a smaller input".into(), inputs[index].clone().into())?;
            same_failure(trial, &first.judged, case)
        })?;
        let index = found.map(|(index, failed)| {
            bar.set_message(format!("{LOOKING}: {} bytes so far", failed.case.input.len()));
            smallest = Some(failed);
            index
        });
        if is_late() { Err(None) } else { Ok(index) }
    });
    let title = match searched {
        Ok(_) => format!("{}, shrunk", first.case.title),
        Err(None) => format!("{}, partly shrunk", first.case.title),
        Err(Some(error)) => return Err(error),
    };
    if let Some(failed) = &mut smallest {
        failed.case.title = title;
        failed.notes = first.notes.clone();
    }
    Ok(confirmed(trial, smallest)?.unwrap_or(first))
}

/// Without a kit: tries the runs after `first_run`, and gives the one with the shortest input.
/// `draw` gives a run's title and its input.
pub fn shortest(
    trial: &Trial,
    (first_run, first): Found,
    draw: impl Fn(usize) -> Result<(String, Vec<u8>)> + Sync,
) -> Result<Found> {
    let _bar = progress::waiting(LOOKING);
    let deadline = Instant::now() + TIME_FOR_MORE_RUNS;
    // The length and the run come first. So of two equally long inputs the earlier wins, and
    // the order of the threads does not matter.
    let best = Mutex::new(((first.case.input.len(), first_run), None));
    let try_run = |run: usize| -> Result<()> {
        let (title, input) = draw(run)?;
        let rank = (input.len(), run);
        let is_shorter = rank < locked(&best).0;
        if is_shorter
            && let Some(failed) =
                same_failure(trial, &first.judged, trial.with_answer(title, input)?)?
        {
            let mut best = locked(&best);
            if rank < best.0 {
                *best = (rank, Some(failed));
            }
        }
        Ok(())
    };
    parallel::first(MORE_RUNS, |index| {
        // We have a failure already. If a helper breaks on a later run, that must not hide it.
        let must_stop = Instant::now() > deadline || try_run(first_run + 1 + index).is_err();
        Ok(must_stop.then_some(()))
    })?;
    let ((_, run), shortest) = std::mem::take(&mut *locked(&best));
    let notes = vec![format!("Run {} failed first, with a longer input.", first_run + 1)];
    let shortest = confirmed(trial, shortest)?.map(|failed| (run, FailedRun { notes, ..failed }));
    Ok(shortest.unwrap_or((first_run, first)))
}

/// The run on `case`, if it fails as the `first` did. Two crashes must have the same signal or exit code.
///
/// Time and memory vary from run to run. An input that is a little over a limit may be under it
/// next time, and then the replay would not fail. So we search with higher limits.
fn same_failure(trial: &Trial, first: &Judged, case: CleanCase) -> Result<Option<FailedRun>> {
    let Limits { time, bytes, .. } = trial.limits;
    let (limits, measure) = match first.verdict {
        Verdict::TimeLimit => (Limits { time: time + time / 2, ..trial.limits }, Measure::Neither),
        Verdict::MemoryLimit => {
            (Limits { bytes: bytes + bytes / 4, ..trial.limits }, Measure::Memory)
        }
        _ => (trial.limits, Measure::Neither),
    };
    let judged = trial.judge(&case, limits, measure)?;
    let is_same = judged.verdict == first.verdict
        && (judged.verdict != Verdict::RuntimeError || judged.detail == first.detail);
    Ok(is_same.then_some(FailedRun { case, judged, notes: Vec::new() }))
}

/// The report shows a run under the real limits. If that one ends in another way, this gives nothing.
fn confirmed(trial: &Trial, failed: Option<FailedRun>) -> Result<Option<FailedRun>> {
    match failed {
        Some(failed) if !failed.judged.verdict.is_within_limits() => {
            let judged = trial.judge(&failed.case, trial.limits, Measure::Memory)?;
            Ok((judged.verdict == failed.judged.verdict).then_some(FailedRun { judged, ..failed }))
        }
        _ => Ok(failed),
    }
}
