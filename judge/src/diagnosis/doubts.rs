//! Whether a failure proves the solution wrong, or one of our doubts could explain it.

use crate::judging::{Trial, Verdict};
use crate::problems::{Case, Doubt};
use std::time::Duration;

/// An oracle may be far too slow for a saved case. If it has not answered by then, the saved answer stands.
const TIME_FOR_ORACLE: Duration = Duration::from_secs(5);

/// `case` is `None` for an input of `stress`.
pub fn doubt_about<'a>(
    trial: &'a Trial,
    verdict: Verdict,
    case: Option<&Case>,
) -> Option<&'a Doubt> {
    trial.loaded.doubts.iter().find(|doubt| match (doubt, verdict) {
        (Doubt::SavedAnswer(_), Verdict::WrongAnswer) => case.is_some_and(|case| {
            case.has_saved_answer() && oracle_disagrees(trial, case) == Some(true)
        }),
        (Doubt::OtherSettings(_), _)
        | (Doubt::UnusedChecker(_), Verdict::WrongAnswer)
        | (Doubt::AssumedTime, Verdict::TimeLimit)
        | (Doubt::AssumedMemory, Verdict::MemoryLimit) => true,
        _ => false,
    })
}

/// `None` if the oracle gives no answer.
fn oracle_disagrees(trial: &Trial, case: &Case) -> Option<bool> {
    let case = case.read().ok()?;
    let output = trial.loaded.oracle.as_ref()?.answer_within(&case.input, TIME_FOR_ORACLE).ok()?;
    Some(trial.rules.mismatch(&case, &output).ok()?.is_some())
}
