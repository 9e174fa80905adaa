//! Whether a failure proves the solution wrong, or one of our doubts could explain it.

use crate::judging::{Hint, Judged, Trial, Verdict};
use crate::problems::{CleanCase, Doubt, Oracle};
use crate::run::{Ending, LARGEST_STACK, Limits, Measure};
use crate::show::first_lines;
use std::time::Duration;

/// An oracle may be far too slow for a saved case. If it has not answered by then, the saved answer stands.
const TIME_FOR_ORACLE: Duration = Duration::from_secs(5);

impl Trial {
    /// The first doubt that could explain the failure on `case`. Finding out may take more runs.
    pub fn doubt_about(&self, case: &CleanCase, judged: &Judged) -> Option<Doubt> {
        self.loaded.doubts.iter().find_map(|doubt| match (doubt, judged.verdict) {
            (Doubt::UnknownInputFile(_), Verdict::RuntimeError) => {
                self.missing_file(case, judged).map(Doubt::UnknownInputFile)
            }
            (Doubt::UntestedChecker(_), Verdict::WrongAnswer) => {
                self.rejection_of_an_answer(case).map(Doubt::UntestedChecker)
            }
            _ => self.explains(doubt, case, judged).then(|| doubt.clone()),
        })
    }

    fn explains(&self, doubt: &Doubt, case: &CleanCase, judged: &Judged) -> bool {
        match (doubt, judged.verdict) {
            (Doubt::OtherSettings(_), _) => true,
            (Doubt::AssumedTime, Verdict::TimeLimit) => true,
            (Doubt::AssumedMemory, Verdict::MemoryLimit) => true,
            (Doubt::AssumedMemory, Verdict::RuntimeError) => self.lacked_stack(case, judged),
            (Doubt::UnusedChecker(_), Verdict::WrongAnswer) => true,
            (Doubt::UnknownTolerance, Verdict::WrongAnswer) => {
                matches!(judged.hint, Some(Hint::Rounding | Hint::SignOfZero))
            }
            (Doubt::UnknownOutputFile, verdict) if verdict != Verdict::RuntimeError => {
                matches!(judged.hint, Some(Hint::WroteFile(_)))
            }
            (Doubt::SavedAnswer(oracle), Verdict::WrongAnswer) => {
                case.is_saved && self.disagrees(oracle, case)
            }
            _ => false,
        }
    }

    /// If the checker has accepted nothing, it gets an answer as the output. Says how it rejects that.
    /// An empty answer may only be a placeholder, so then we take that of another case.
    fn rejection_of_an_answer(&self, case: &CleanCase) -> Option<String> {
        let title = self.rules.untested_checker()?;
        let has_answer = |case: &CleanCase| !case.answer.trim_ascii().is_empty();
        let mut others = self.loaded.cases.iter().filter_map(|other| other.read().ok());
        let case = if has_answer(case) { case } else { &others.find(has_answer)? };
        let reason = match self.rules.mismatch(case, &case.answer) {
            Ok(mismatch) => mismatch?.detail,
            Err(error) => first_lines(format!("{error:#}"), 2),
        };
        Some(format!("{title} rejects the answer of {} too ({reason})", case.title))
    }

    /// The stack is as large as the memory limit. Windows says when it overflows. Elsewhere that
    /// is a signal like any other, so we see whether the crash goes away with a larger stack.
    fn lacked_stack(&self, case: &CleanCase, judged: &Judged) -> bool {
        if judged.usage.exit_code.is_some() || self.limits.bytes >= LARGEST_STACK {
            return judged.detail.starts_with("stack overflow");
        }
        let limits = Limits { bytes: LARGEST_STACK, ..self.limits.with_room_for(&case.answer) };
        let outcome = self.program.run(&case.input, limits, Measure::Neither);
        outcome.is_ok_and(|outcome| outcome.ending != Ending::Crash)
    }

    /// An oracle that gives no answer does not disagree.
    fn disagrees(&self, oracle: &Oracle, case: &CleanCase) -> bool {
        let output = oracle.answer_within(&case.input, TIME_FOR_ORACLE);
        matches!(output.and_then(|output| self.rules.mismatch(case, &output)), Ok(Some(_)))
    }
}
