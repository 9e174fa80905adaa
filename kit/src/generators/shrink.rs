//! Making a failing input small. This is known as shrinking, or as delta debugging.

use super::Kit;
use common_io::Scanner;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;
use std::time::Instant;

/// How many candidates may be tried side by side.
const BATCH: usize = 8;
/// The most text that is made in all. With large inputs, making them takes longer than the runs.
const MOST_BYTES: usize = 60_000_000;

impl Kit {
    /// Takes a simpler input that still fails, again and again, until there is none or the
    /// `deadline` has come. `first_failure` is given inputs that are `allowed`.
    pub fn shrink<E>(
        &self,
        mut input: String,
        deadline: Instant,
        allowed: impl Fn(&str) -> bool,
        mut first_failure: impl FnMut(&[String]) -> Result<Option<usize>, E>,
    ) -> Result<String, E> {
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&input)]);
        let mut bytes = 0;
        let mut start = 0;
        'simpler: loop {
            let candidates = (self.smaller)(&mut Scanner::new(input.as_bytes())).into_iter();
            let affordable = candidates.flatten().take_while(|candidate| {
                bytes += candidate.len();
                bytes < MOST_BYTES && Instant::now() < deadline
            });
            // The large changes at the front have just failed, so we go on from
            // the last change that worked, and come back to them afterwards.
            let mut candidates = affordable.enumerate().skip(start).peekable();
            while candidates.peek().is_some() {
                let is_new = |text: &String| !tried.contains(&hasher.hash_one(text));
                let fit = candidates.by_ref().filter(|(_, text)| is_new(text) && allowed(text));
                let (places, mut batch): (Vec<usize>, Vec<String>) = fit.take(BATCH).unzip();
                let found = first_failure(&batch)?;
                batch.truncate(found.map_or(BATCH, |index| index + 1));
                tried.extend(batch.iter().map(|text| hasher.hash_one(text)));
                if let Some(index) = found {
                    input = batch.swap_remove(index);
                    start = places[index];
                    continue 'simpler;
                }
            }
            if start == 0 {
                return Ok(input);
            }
            start = 0;
        }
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
