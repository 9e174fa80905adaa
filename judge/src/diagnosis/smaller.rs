//! Looking for a smaller input that fails in the same way, within a few seconds.

use super::failure::{FailedRun, Note};
use crate::judging::{Judged, Trial, Verdict};
use crate::problems::CleanCase;
use crate::run::{Measure, parallel};
use crate::show::progress;
use anyhow::{Result, ensure};
use kit::generators::Kit;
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
    let fails_on = |input: &String| {
        if Instant::now() > deadline {
            return Ok(None);
        }
        let case = trial.with_answer("a smaller input".into(), input.clone().into())?;
        same_failure(trial, &first.judged, case)
    };
    let mut smallest: Option<FailedRun> = None;
    let is_allowed = |input: &str| kit.fair_input(input.as_bytes()).is_ok();
    let input = String::from_utf8_lossy(&first.case.input).into_owned();
    kit.shrink(input, deadline, is_allowed, |inputs: &[String]| {
        let found = parallel::first(inputs.len(), |index| fails_on(&inputs[index]))?;
        let Some((index, failed)) = found else { return anyhow::Ok(None) };
        bar.set_message(format!("{LOOKING}: {} bytes so far", failed.case.input.len()));
        smallest = Some(failed);
        Ok(Some(index))
    })?;
    let how_far = if Instant::now() < deadline { "shrunk" } else { "partly shrunk" };
    let Some(mut failed) = confirmed(trial, smallest)? else { return Ok(first) };
    failed.case.title = format!("{}, {how_far}", first.case.title);
    Ok(FailedRun { notes: first.notes, ..failed })
}

/// Without a kit: tries the runs after `first_run`, and gives the one with the shortest input.
/// Of two equally long inputs the earlier wins. `draw` gives a run's title and its input.
pub fn shortest(
    trial: &Trial,
    (first_run, first): Found,
    draw: impl Fn(usize) -> Result<(String, Vec<u8>)> + Sync,
) -> Result<Found> {
    let _bar = progress::waiting(LOOKING);
    let deadline = Instant::now() + TIME_FOR_MORE_RUNS;
    let mut run = first_run;
    let mut shortest: Option<FailedRun> = None;
    loop {
        let length = shortest.as_ref().unwrap_or(&first).case.input.len();
        let found = parallel::first(first_run + MORE_RUNS - run, |index| {
            ensure!(Instant::now() < deadline, "the time is up");
            let (title, input) = draw(run + 1 + index)?;
            if input.len() >= length {
                return Ok(None);
            }
            same_failure(trial, &first.judged, trial.with_answer(title, input)?)
        });
        // An error only ends the search. If a helper breaks on a later run, that must not hide our failure.
        let Ok(Some((index, failed))) = found else { break };
        run += 1 + index;
        shortest = Some(failed);
    }
    let Some(failed) = confirmed(trial, shortest)? else { return Ok((first_run, first)) };
    let notes = vec![Note::EarlierRun(first_run)];
    Ok((run, FailedRun { notes, ..failed }))
}

/// The run on `case`, if it fails as the `first` did. Two crashes must have the same signal or exit code.
///
/// Time and memory vary from run to run. An input that is a little over a limit may be under it
/// next time, and then the replay would not fail. So we search with higher limits.
fn same_failure(trial: &Trial, first: &Judged, case: CleanCase) -> Result<Option<FailedRun>> {
    let mut limits = trial.limits;
    let mut measure = Measure::Neither;
    if first.verdict == Verdict::TimeLimit {
        limits.time += limits.time / 2;
    } else if first.verdict == Verdict::MemoryLimit {
        limits.bytes += limits.bytes / 4;
        measure = Measure::Memory;
    }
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
