//! Making a failing input small. This is known as shrinking, or as delta debugging.

use super::Kit;
use common_io::Scanner;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;

/// How many candidates may be tried side by side.
const BATCH: usize = 8;
/// The most text that is made in all. With large inputs, making them takes longer than the runs.
const MOST_BYTES: usize = 60_000_000;

impl Kit {
    /// Takes a simpler input that still fails, again and again, until there is
    /// none or `runs` are used up. `first_failure` is given inputs that are `allowed`.
    pub fn shrink<E>(
        &self,
        mut input: String,
        mut runs: usize,
        allowed: impl Fn(&str) -> bool,
        mut first_failure: impl FnMut(&[String]) -> Result<Option<usize>, E>,
    ) -> Result<String, E> {
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&input)]);
        let mut bytes = 0;
        let mut start = 0;
        'simpler: while let Ok(candidates) =
            (self.smaller)(&mut Scanner::new(input.clone().as_bytes()))
        {
            let affordable = candidates.take_while(|candidate| {
                bytes += candidate.len();
                bytes < MOST_BYTES
            });
            // The large changes at the front have just failed, so we go on from
            // the last change that worked, and come back to them afterwards.
            let mut candidates = affordable.enumerate().skip(start).fuse();
            while runs > 0 {
                let (places, mut batch): (Vec<usize>, Vec<String>) = candidates
                    .by_ref()
                    .filter(|(_, text)| !tried.contains(&hasher.hash_one(text)) && allowed(text))
                    .take(BATCH.min(runs))
                    .unzip();
                if batch.is_empty() {
                    break;
                }
                let found = first_failure(&batch)?;
                batch.truncate(found.map_or(BATCH, |index| index + 1));
                runs -= batch.len();
                tried.extend(batch.iter().map(|text| hasher.hash_one(text)));
                if let Some(index) = found {
                    input = batch.swap_remove(index);
                    start = places[index];
                    continue 'simpler;
                }
            }
            if start == 0 || runs == 0 {
                break;
            }
            start = 0;
        }
        Ok(input)
    }
}

/// Stretches of `whole` to try leaving out: its halves, its quarters, and so on down to each item.
pub fn stretches(whole: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let Range { start, end } = whole;
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    iter::successors(Some(whole.len().div_ceil(2).max(1)), halved).flat_map(move |length| {
        (start..end).step_by(length).map(move |first| first..end.min(first + length))
    })
}
