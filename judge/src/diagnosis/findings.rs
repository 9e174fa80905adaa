//! What the sanitizer has found, and whether that is the cause of a failure.
//!
//! Many right programs misuse memory in a harmless way, or let a hash overflow. So a finding
//! is only a warning, unless the other runs show that it goes together with the failure.

use crate::files::locked;
use crate::judging::{Judged, Verdict};
use crate::languages::sanitizer::{Check, Finding, LIMITS, Sanitizer};
use crate::problems::{Case, CleanCase};
use crate::run::parallel::{self, CORES};
use crate::show::progress;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How long the user waits for all checks together, apart from that of the failing input.
const BUDGET: Duration = Duration::from_secs(5);

pub struct Findings {
    sanitizer: Option<Sanitizer>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// By the index of the case.
    findings: BTreeMap<usize, OnCase>,
    /// Whether some accepted case has run to its end with no finding.
    has_clean_pass: bool,
    /// How much of the budget is used. Checks run on every core, so each uses a share of its time.
    spent: Duration,
}

/// A finding, and the case on which it was made.
struct OnCase {
    finding: Finding,
    title: String,
    verdict: Verdict,
}

impl Findings {
    pub fn new(sanitizer: Option<Sanitizer>) -> Findings {
        Findings { sanitizer, seen: Mutex::default() }
    }

    /// Checks the cases that have run, the smallest first.
    pub fn check_all(&self, results: &[(&Case, Judged)]) -> Result<()> {
        let size_of_case = |&index: &usize| results[index].0.size();
        let order = (0..results.len()).sorted_by_cached_key(size_of_case).collect_vec();
        let bar = progress::counting("Running the checked build", order.len());
        let check = |turn: usize| {
            bar.inc(1);
            let (case, judged) = &results[order[turn]];
            self.check(order[turn], &case.read()?, judged.verdict)?;
            Ok(self.is_out_of_time().then_some(()))
        };
        parallel::first(if self.sanitizer.is_some() { order.len() } else { 0 }, check).map(drop)
    }

    /// Repeats a run under the sanitizer, if there is one and the budget allows it.
    pub fn check(&self, index: usize, case: &CleanCase, verdict: Verdict) -> Result<()> {
        let time = BUDGET.saturating_sub(locked(&self.seen).spent);
        let start = Instant::now();
        self.run(time, index, case, verdict)?;
        // With some compilers a sanitized program hangs before `main`, so one time-out is enough.
        let share = if start.elapsed() >= time { time } else { start.elapsed() / *CORES as u32 };
        locked(&self.seen).spent += share;
        Ok(())
    }

    fn run(&self, time: Duration, index: usize, case: &CleanCase, verdict: Verdict) -> Result<()> {
        let is_wanted = verdict.is_within_limits() && !time.is_zero();
        let Some(sanitizer) = self.sanitizer.as_ref().filter(|_| is_wanted) else { return Ok(()) };
        match sanitizer.check(&case.input, time)? {
            Check::Clean => locked(&self.seen).has_clean_pass |= verdict == Verdict::Accepted,
            Check::Found(finding) => {
                locked(&self.seen)
                    .findings
                    .insert(index, OnCase { finding, title: case.title.clone(), verdict });
            }
            Check::Unfinished => {}
        }
        Ok(())
    }

    /// The cause of the failure on `case`, if the evidence shows one. Call it after `check`
    /// has seen the other cases. A cause is not repeated among the warnings.
    pub fn cause(&self, case: &CleanCase, failure: &Judged) -> Result<Option<Finding>> {
        const LAST: usize = usize::MAX;
        self.run(LIMITS.time, LAST, case, failure.verdict)?;
        let mut seen = locked(&self.seen);
        let Some(finding) = seen.findings.get(&LAST).map(|it| it.finding.clone()) else {
            return Ok(None);
        };
        let mut at_same_place =
            seen.findings.values().filter(|it| it.finding.place == finding.place);
        let is_also_in_a_pass = at_same_place.any(|it| it.verdict == Verdict::Accepted);
        // A crash gives no exit code on Unix, and a negative one on Windows.
        let has_crashed = failure.usage.exit_code.is_none_or(|code| code < 0);
        // A Rust program that panics has not crashed in that sense, but it tells us its line.
        let has_panicked = failure.errors.contains(&format!("panicked at {}:", finding.place));
        let is_cause = has_crashed || has_panicked || (seen.has_clean_pass && !is_also_in_a_pass);
        if is_cause {
            seen.findings.retain(|_, other| other.finding.place != finding.place);
        }
        Ok(is_cause.then_some(finding))
    }

    /// The findings that are no cause: one for each place, with the title of its case.
    pub fn warnings(&self) -> Vec<(Finding, String)> {
        let seen = locked(&self.seen);
        let each_place = seen.findings.values().unique_by(|it| &it.finding.place);
        each_place.map(|it| (it.finding.clone(), it.title.clone())).collect()
    }

    pub fn is_out_of_time(&self) -> bool {
        locked(&self.seen).spent >= BUDGET
    }
}
