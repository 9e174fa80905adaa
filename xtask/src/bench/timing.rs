//! Timing all contenders on one input.

use super::contenders::{Contender, FLOOR};
use anyhow::Result;
use judge::host::{Case, Limits, MEBIBYTE, Measure, Verdict};
use kit::generators::Rng;
use std::fs;
use std::time::Duration;

/// The first rounds measure memory, and warm the caches.
const MEMORY_ROUNDS: usize = 3;
const FEWEST_TIMED: usize = 3;
const MOST_TIMED: usize = 101;
/// A program gets no more turns once its timed runs have taken this long.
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
    /// A rival, on an input that the statement leaves open or lays out otherwise.
    Skipped,
}

/// Runs the contenders in turns, so that all see the same machine.
pub fn race(
    contenders: &[Contender],
    case: &Case,
    scale: usize,
    with_rivals: bool,
) -> Result<Vec<Timing>> {
    let answer = fs::read(&case.answer)?;
    let limits = Limits::new(TIME_OUT * scale as u32, 4096 * MEBIBYTE).with_room_for(&answer);
    let is_skipped = |contender: &Contender| contender.is_rival && !with_rivals;
    let mut ended: Vec<Option<Timing>> =
        contenders.iter().map(|it| is_skipped(it).then_some(Timing::Skipped)).collect();
    let mut samples: Vec<(Vec<Duration>, Vec<u64>)> = vec![Default::default(); contenders.len()];
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    let mut rng: Rng = Rng::with_seed(0);
    for round in 0..MEMORY_ROUNDS + MOST_TIMED {
        let measure = if round < MEMORY_ROUNDS { Measure::Memory } else { Measure::Time };
        // With a fixed order, one program would always find the caches emptied by a slow one.
        rng.shuffle(&mut order);
        for &index in &order {
            let (times, peaks) = &mut samples[index];
            let spent: Duration = times.iter().sum();
            if ended[index].is_some() || (times.len() >= FEWEST_TIMED && spent > TIME_EACH) {
                continue;
            }
            let outcome = contenders[index].program.run_on_file(&case.input, limits, measure)?;
            if let Some(verdict) = Verdict::for_ending(outcome.ending) {
                ended[index] = Some(Timing::Failed(verdict));
            } else if index != FLOOR && !same_tokens(&answer, &outcome.printed) {
                ended[index] = Some(Timing::Failed(Verdict::WrongAnswer));
            } else if measure == Measure::Memory {
                peaks.push(outcome.usage.peak_bytes.unwrap_or(0));
            } else {
                times.push(outcome.usage.wall_time);
            }
        }
    }
    let timings = ended.into_iter().zip(samples).map(|(ended, (times, peaks))| {
        ended.unwrap_or_else(|| Timing::Done { time: median(times), peak_bytes: median(peaks) })
    });
    Ok(timings.collect())
}

fn same_tokens(a: &[u8], b: &[u8]) -> bool {
    String::from_utf8_lossy(a).split_whitespace().eq(String::from_utf8_lossy(b).split_whitespace())
}

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort_unstable();
    samples[samples.len() / 2]
}
