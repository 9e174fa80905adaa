//! Making a failing input small, within a few seconds.

use super::trial::Trial;
use crate::commands::report::{Caught, Shrunk};
use crate::judging::verdict::Verdict;
use crate::run::Limits;
use crate::run::parallel;
use crate::show::progress;
use anyhow::Result;
use common_io::testkit::Kit;
use std::time::{Duration, Instant};

/// No run starts after this time. Most inputs are as small as they get long before.
const TIME_TO_SHRINK: Duration = Duration::from_secs(10);

enum Stop {
    OutOfTime,
    Error(anyhow::Error),
}

/// Makes the input smaller, while it stays legal and gets the same verdict.
pub fn shrink(trial: &Trial, kit: &Kit, caught: Caught) -> Result<Caught> {
    let bar = progress::waiting("Looking for a smaller input");
    let (verdict, deadline) = (caught.outcome.verdict, Instant::now() + TIME_TO_SHRINK);
    let is_late = || Instant::now() > deadline;
    // An input that only just passes a limit may stay within it next time. So we keep
    // only those that pass a higher limit too.
    let Limits { time, bytes, .. } = trial.limits;
    let limits = match verdict {
        Verdict::TimeLimit => Limits { time: time.saturating_add(time / 2), ..trial.limits },
        Verdict::MemoryLimit => Limits { bytes: bytes + bytes / 4, ..trial.limits },
        _ => trial.limits,
    };

    let mut smallest: Option<String> = None;
    // Once it is late, any input is let through, so that the next step can stop the search.
    let is_allowed = |input: &str| is_late() || kit.objection(input.as_bytes()).is_none();
    let searched =
        kit.shrink(caught.input.clone(), usize::MAX, is_allowed, |inputs: &[String]| {
            let found = parallel::first(inputs.len(), |index| {
                let failure =
                    if is_late() { None } else { trial.fails_on(&inputs[index], limits)? };
                Ok(failure.filter(|(_, outcome)| outcome.verdict == verdict))
            });
            let index = found.map_err(Stop::Error)?.map(|(index, _)| index);
            if let Some(input) = index.map(|index| &inputs[index]) {
                bar.set_message(format!(
                    "Looking for a smaller input: {} bytes so far",
                    input.len()
                ));
                smallest = Some(input.clone());
            }
            if is_late() { Err(Stop::OutOfTime) } else { Ok(index) }
        });
    let shrunk = match searched {
        Ok(_) => Shrunk::Fully,
        Err(Stop::OutOfTime) => Shrunk::Partly,
        Err(Stop::Error(error)) => return Err(error),
    };

    // The report shows a run under the real limits. If that one passes, we keep the first input.
    let Some(input) = smallest else { return Ok(caught) };
    Ok(match trial.fails_on(&input, trial.limits)? {
        Some((expected, outcome)) if outcome.verdict == verdict => {
            Caught { input, expected, outcome, shrunk, ..caught }
        }
        _ => caught,
    })
}
