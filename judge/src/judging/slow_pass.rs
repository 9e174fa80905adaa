//! A pass under an assumed time limit counts only if it would also pass a short one.

use super::trial::Trial;
use super::verdict::{Judged, Verdict};
use crate::problems::Case;
use std::fmt;
use std::time::Duration;

/// A run that has passed, but may exceed the real limit. The slower of two is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SlowPass {
    time: Duration,
    title: String,
}

impl Trial {
    pub fn slow_pass(&self, title: &str, judged: &Judged) -> Option<SlowPass> {
        let time = judged.usage.time.max(judged.usage.idle_time);
        let is_slow = time > self.loaded.settings.sure_time(self.language)?;
        (is_slow && judged.verdict == Verdict::Accepted)
            .then(|| SlowPass { time, title: title.into() })
    }

    pub fn slowest_pass(&self, results: &[(&Case, Judged)]) -> Option<SlowPass> {
        results.iter().filter_map(|(case, judged)| self.slow_pass(&case.title(), judged)).max()
    }
}

impl fmt::Display for SlowPass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} took {:.2} s, and we only assumed the time limit. \
            Give the statement's with --time-limit SECONDS, or as `seconds` in problem.toml.",
            self.title,
            self.time.as_secs_f64()
        )
    }
}
