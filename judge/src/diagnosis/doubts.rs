//! Whether a failure proves the solution wrong, or one of our doubts could explain it.

use crate::judging::{Trial, Verdict};
use crate::problems::{Case, Doubt, Oracle};
use std::time::Duration;

/// An oracle may be far too slow for a saved case. If it has not answered by then, the saved answer stands.
const TIME_FOR_ORACLE: Duration = Duration::from_secs(5);

impl Trial {
    /// The first doubt that could explain `verdict`. `case` is `None` for an input of `stress`.
    pub fn doubt_about(&self, verdict: Verdict, case: Option<&Case>) -> Option<&Doubt> {
        self.loaded.doubts.iter().find(|doubt| match doubt {
            Doubt::OtherSettings(_) => true,
            Doubt::AssumedTime => verdict == Verdict::TimeLimit,
            Doubt::AssumedMemory => verdict == Verdict::MemoryLimit,
            _ if verdict != Verdict::WrongAnswer => false,
            Doubt::UnusedChecker(_) => true,
            Doubt::SavedAnswer(oracle) => {
                case.and_then(|it| disagrees(self, oracle, it)) == Some(true)
            }
        })
    }
}

/// `None` if the case has no saved answer, or the oracle gives none.
fn disagrees(trial: &Trial, oracle: &Oracle, case: &Case) -> Option<bool> {
    let case = case.has_saved_answer().then(|| case.read())?.ok()?;
    let output = oracle.answer_within(&case.input, TIME_FOR_ORACLE).ok()?;
    Some(trial.rules.mismatch(&case, &output).ok()?.is_some())
}
