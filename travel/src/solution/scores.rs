//! The best score for each pair of cities, laid out for vector instructions.

use super::input::Flight;

/// The total of a city that is out of reach.
pub const UNREACHED: i32 = -1;
const NO_FLIGHT: i16 = i16::MIN;
/// Destinations handled side by side: their totals fit in four registers.
const BLOCK: usize = 32;

/// A row per origin, padded to whole blocks.
pub struct Scores {
    cells: Vec<i16>,
    stride: usize,
}

impl Scores {
    pub fn new(cities: usize) -> Scores {
        let stride = (cities + BLOCK - 1) / BLOCK * BLOCK;
        Scores { cells: vec![NO_FLIGHT; cities * stride], stride }
    }

    /// Keeps each flight that beats its repeats. Which do is a coin toss, so
    /// there is no branch; backward flights too are stored, and dropped later.
    pub fn recorder(&mut self) -> impl FnMut(Flight) + '_ {
        let (cells, stride) = (&mut self.cells[..], self.stride);
        move |Flight { from, to, score }| {
            let cell = &mut cells[usize::from(from) * stride + usize::from(to)];
            // This is `max`, which the compiler would turn back into a branch.
            // The shift gives all ones if `lead` is negative, and else 0.
            let lead = i32::from(score) - i32::from(*cell);
            *cell = (i32::from(score) - (lead & (lead >> 17))) as i16;
        }
    }

    pub fn drop_backward(&mut self) {
        for (city, row) in self.cells.chunks_mut(self.stride).enumerate() {
            row[city / BLOCK * BLOCK..=city].fill(NO_FLIGHT);
        }
    }

    /// Needs `from < to`.
    pub fn get(&self, from: usize, to: usize) -> Option<i32> {
        Some(self.cells[from * self.stride + to]).filter(|&score| score != NO_FLIGHT).map(i32::from)
    }

    /// The totals before any flight, padded as the rows are.
    pub fn starting_totals(&self) -> Vec<i32> {
        let mut totals = vec![UNREACHED; self.stride];
        totals[0] = 0;
        totals
    }

    /// Raises `totals` by one flight from any of `origins`: reached cities in
    /// rising order, each with its total.
    #[inline(always)]
    pub fn fly(&self, origins: &[(usize, i32)], totals: &mut [i32]) {
        let first = origins.first().map_or(self.stride, |origin| origin.0) / BLOCK;
        for (block, totals) in totals.chunks_exact_mut(BLOCK).enumerate().skip(first) {
            let (start, mut best) = (block * BLOCK, [0; BLOCK]);
            best.copy_from_slice(totals);
            let (columns, stride) = (&self.cells[start..], self.stride);
            let earlier = origins.partition_point(|origin| origin.0 < start + BLOCK);
            for &(from, total) in &origins[..earlier] {
                for (best, &score) in best.iter_mut().zip(&columns[from * stride..][..BLOCK]) {
                    // The mask keeps a score, and turns `NO_FLIGHT` into `i32::MIN`.
                    *best = (total + (i32::from(score) & (i32::MIN | 0x7fff))).max(*best);
                }
            }
            totals.copy_from_slice(&best);
        }
    }

    /// The latest city from which a flight lands in `city` with `total`.
    pub fn origin(&self, totals: &[i32], city: usize, total: i32) -> Option<usize> {
        let lands =
            |from: usize| self.get(from, city).map(|score| totals[from] + score) == Some(total);
        (0..city).rev().find(|&from| totals[from] != UNREACHED && lands(from))
    }
}
