//! Timing all contenders on one input.

use super::contenders::{Contender, FIRST_RIVAL, FLOOR};
use crate::cases::Case;
use crate::problems::Problem;
use crate::process::{Limits, MEBIBYTE, Measure};
use crate::verdict::{self, Verdict};
use anyhow::Result;
use common_io::Scanner;
use common_io::testkit::Rng;
use std::fs::File;
use std::time::Duration;

/// The first rounds measure memory, and warm the caches.
const MEMORY_ROUNDS: usize = 3;
const FEWEST_TIMED: usize = 3;
const MOST_TIMED: usize = 101;
/// A contender sits out once its timed runs have taken this long.
const TIME_EACH: Duration = Duration::from_secs(1);
const TIME_OUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Timing {
    /// Medians.
    Done {
        time: Duration,
        peak_bytes: u64,
    },
    Failed(Verdict),
    /// A rival, on an input that the statement leaves open.
    Skipped,
}

/// Runs the contenders in turns, so that all see the same machine.
pub fn race(
    problem: &Problem,
    contenders: &[Contender],
    case: &Case,
    scale: usize,
) -> Result<Vec<Timing>> {
    let limits = Limits { time: TIME_OUT * scale as u32, bytes: 4096 * MEBIBYTE };
    let silence = Case { name: String::new(), input: case.input.clone(), expected: String::new() };
    let mut ended: Vec<Option<Timing>> = vec![None; contenders.len()];
    if contenders.len() > FIRST_RIVAL
        && (problem.kit.left_open)(&mut Scanner::new(File::open(&case.input)?))?.is_some()
    {
        ended[FIRST_RIVAL..].fill(Some(Timing::Skipped));
    }
    let mut samples: Vec<(Vec<Duration>, Vec<u64>)> = vec![Default::default(); contenders.len()];
    let (mut order, mut rng): (Vec<usize>, Rng) =
        ((0..contenders.len()).collect(), Rng::with_seed(0));
    for round in 0..MEMORY_ROUNDS + MOST_TIMED {
        let measure = if round < MEMORY_ROUNDS { Measure::Memory } else { Measure::Time };
        // Nobody always runs on the caches that a slow rival left cold.
        rng.shuffle(&mut order);
        for &index in &order {
            let (times, peaks) = &mut samples[index];
            if ended[index].is_some()
                || (times.len() >= FEWEST_TIMED && times.iter().sum::<Duration>() > TIME_EACH)
            {
                continue;
            }
            let case = if index == FLOOR { &silence } else { case };
            let outcome = verdict::judge(&contenders[index].solution, case, limits, measure)?;
            match (outcome.verdict, measure) {
                (Verdict::Accepted, Measure::Memory) => peaks.push(outcome.report.peak_bytes),
                (Verdict::Accepted, Measure::Time) => times.push(outcome.report.time),
                (verdict, _) => ended[index] = Some(Timing::Failed(verdict)),
            }
        }
    }
    let timings = ended.into_iter().zip(samples);
    Ok(timings
        .map(|(ended, (times, peaks))| {
            ended.unwrap_or_else(|| Timing::Done { time: median(times), peak_bytes: median(peaks) })
        })
        .collect())
}

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort_unstable();
    samples[samples.len() / 2]
}
