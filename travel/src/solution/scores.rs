//! The best score for each pair of cities, laid out for vector instructions.

/// The total of a city that is out of reach.
pub const UNREACHED: i32 = -1;
pub const NO_FLIGHT: i16 = i16::MIN;
/// The difference of two `i16` fits in this many bits. Shifting them all out gives -1 if
/// it is negative, and 0 if not. A shift by 31 would do the same, but the compiler would
/// recognise that as `max`, and use a branch.
const DIFFERENCE_BITS: u32 = i16::BITS + 1;
/// A mask for a score that has been widened to 32 bits. A real score stays as it is.
/// `NO_FLIGHT` becomes `i32::MIN`, so that a total plus it is far below `UNREACHED`.
const WIDEN: i32 = i32::MIN | i16::MAX as i32;
/// This many destinations are handled together. Their totals fit in four vector registers.
const BLOCK: usize = 32;

/// A table with a row for each origin. Flights only go to higher cities, so a row leaves
/// out the blocks before the one that holds the origin itself.
pub struct Scores {
    pub cells: Vec<i16>,
    /// The flight from `a` to `b` is at `rows[a] + b`.
    pub rows: Vec<usize>,
    /// The number of cities, rounded up to whole blocks.
    width: usize,
}

impl Scores {
    pub fn new(cities: usize) -> Scores {
        let width = (cities + BLOCK - 1) / BLOCK * BLOCK;
        let mut rows = Vec::new();
        let mut length = 0;
        for city in 0..cities {
            let first = city / BLOCK * BLOCK;
            rows.push(length - first);
            length += width - first;
        }
        Scores { cells: vec![NO_FLIGHT; length], rows, width }
    }

    /// Gives a function that stores a flight, if it beats its repeats.
    ///
    /// The processor cannot predict which flights do, or which go forward, so there is no
    /// branch. A backward flight is stored as a flight from its origin to that same city.
    pub fn recorder(&mut self) -> impl FnMut([u32; 3]) + '_ {
        let cells = &mut self.cells[..];
        let rows = &self.rows[..];
        move |[from, to, score]| {
            let cell = &mut cells[rows[from as usize] + to.max(from) as usize];
            // This is `max(score, cell)`. If the score is 3 and the cell 8, the lead is -5,
            // the mask is all ones, and we store 3 - (-5). With a lead of 0 or more, the mask is 0.
            let lead = score as i32 - i32::from(*cell);
            let all_ones_if_behind = lead >> DIFFERENCE_BITS;
            *cell = (score as i32 - (lead & all_ones_if_behind)) as i16;
        }
    }

    /// Call this after the last flight is stored. It clears each city's flight to itself.
    pub fn drop_backward(&mut self) {
        for (city, row) in self.rows.iter().enumerate() {
            self.cells[row + city] = NO_FLIGHT;
        }
    }

    /// The totals before any flight, padded as the rows are.
    pub fn starting_totals(&self) -> Vec<i32> {
        let mut totals = vec![UNREACHED; self.width];
        totals[0] = 0;
        totals
    }

    /// Relaxes all flights from `origins`, and so raises `totals`. The origins are reached
    /// cities in rising order, each with its total.
    #[inline(always)]
    pub fn relax(&self, origins: &[(usize, i32)], totals: &mut [i32]) {
        let first = origins.first().map_or(self.width, |origin| origin.0) / BLOCK;
        for (block, totals) in totals.chunks_exact_mut(BLOCK).enumerate().skip(first) {
            let start = block * BLOCK;
            let mut best = [0; BLOCK];
            best.copy_from_slice(totals);
            let columns = &self.cells[start..];
            // Only an origin before the end of this block can have a flight into it.
            let earlier = origins.partition_point(|origin| origin.0 < start + BLOCK);
            for &(from, total) in &origins[..earlier] {
                for (best, &score) in best.iter_mut().zip(&columns[self.rows[from]..][..BLOCK]) {
                    *best = (total + (i32::from(score) & WIDEN)).max(*best);
                }
            }
            totals.copy_from_slice(&best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_forward_flight_is_flown() {
        let mut scores = Scores::new(70);
        let flights = [[40, 41, 5], [40, 41, 9], [40, 41, 7], [40, 40, 8], [40, 33, 8], [40, 2, 8]];
        flights.into_iter().for_each(scores.recorder());
        scores.drop_backward();
        let mut totals = scores.starting_totals();
        scores.relax(&[(40, 100)], &mut totals);
        let reached = totals.into_iter().enumerate().filter(|&(_, total)| total != UNREACHED);
        assert_eq!(reached.collect::<Vec<_>>(), [(0, 0), (41, 109)]);
    }
}
