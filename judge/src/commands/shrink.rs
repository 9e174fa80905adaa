//! Making a failing input small, within a few seconds.

use super::report::Failure;
use super::trial::Trial;
use crate::judging::Verdict;
use crate::run::{Limits, parallel};
use crate::show::progress;
use anyhow::Result;
use kit::generators::Kit;
use std::time::{Duration, Instant};

/// No run starts after this time. Most inputs are as small as they get long before.
const TIME_TO_SHRINK: Duration = Duration::from_secs(10);
pub const LOOKING: &str = "Looking for a smaller input";

enum Stop {
    OutOfTime,
    Error(anyhow::Error),
}

/// Makes the input smaller, while it stays legal and gets the same verdict.
pub fn shrink(trial: &Trial, kit: &Kit, failure: Failure) -> Result<Failure> {
    let bar = progress::waiting(LOOKING);
    let verdict = failure.judged.verdict;
    let deadline = Instant::now() + TIME_TO_SHRINK;
    let is_late = || Instant::now() > deadline;
    let same_failure = |input: &str, limits: Limits| {
        let case = trial.with_answer(input.into())?;
        let judged = trial.judge("a smaller input", &case, limits)?;
        Ok((judged.verdict == verdict).then_some((case, judged)))
    };
    let limits = limits_with_margin(trial.limits, verdict);

    let mut smallest: Option<String> = None;
    // When the time is up, we stop checking inputs. The next one then reaches the closure below,
    // which ends the search.
    let is_allowed = |input: &str| is_late() || kit.fair_input(input.as_bytes()).is_ok();
    let first = String::from_utf8_lossy(&failure.case.input).into_owned();
    let searched = kit.shrink(first, usize::MAX, is_allowed, |inputs: &[String]| {
        let found = parallel::first(inputs.len(), |index| {
            if is_late() { Ok(None) } else { same_failure(&inputs[index], limits) }
        });
        let index = found.map_err(Stop::Error)?.map(|(index, _)| index);
        if let Some(input) = index.map(|index| &inputs[index]) {
            bar.set_message(format!("{LOOKING}: {} bytes so far", input.len()));
            smallest = Some(input.clone());
        }
        if is_late() { Err(Stop::OutOfTime) } else { Ok(index) }
    });
    let title = match searched {
        Ok(_) => format!("{}, shrunk", failure.title),
        Err(Stop::OutOfTime) => format!("{}, partly shrunk", failure.title),
        Err(Stop::Error(error)) => return Err(error),
    };

    // The report shows a run under the real limits. If that one passes, we keep the first input.
    let Some(input) = smallest else { return Ok(failure) };
    Ok(match same_failure(&input, trial.limits)? {
        Some((case, judged)) => Failure { title, case, judged, ..failure },
        None => failure,
    })
}

/// Time and memory vary from run to run. An input that is a little over a limit may be under it
/// next time, and then the replay would not fail. So we look for a smaller input with higher limits.
pub fn limits_with_margin(limits: Limits, verdict: Verdict) -> Limits {
    let Limits { time, bytes, .. } = limits;
    match verdict {
        Verdict::TimeLimit => Limits { time: time.saturating_add(time / 2), ..limits },
        Verdict::MemoryLimit => Limits { bytes: bytes + bytes / 4, ..limits },
        _ => limits,
    }
}
