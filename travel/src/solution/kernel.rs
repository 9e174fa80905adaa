//! The best score for each pair of cities, laid out for vector instructions.

use super::input::Flight;

/// The total of a city out of reach: no score added to it comes near 0.
pub const UNREACHED: i32 = i32::MIN / 2;
/// Rows are padded to a multiple of this, so no loop has a scalar tail.
const LANES: usize = 16;

/// A row per destination, with a score per earlier city: 0 for no flight.
pub struct Scores {
    cells: Vec<u16>,
    /// Where each row starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Scores {
    pub fn new(cities: usize) -> Scores {
        let mut starts = vec![0];
        for city in 0..cities {
            starts.push(starts[city] + (city / LANES + 1) * LANES);
        }
        Scores { cells: vec![0; starts[cities]], starts }
    }

    /// Keeps `flight` if it goes forward and beats its repeats.
    #[inline(always)]
    pub fn add(&mut self, flight: Flight) {
        // A branch would be a coin toss, so the others add 0 on the diagonal.
        let score = flight.score * u16::from(flight.from < flight.to);
        let row = self.starts[usize::from(flight.to)];
        let cell = &mut self.cells[row + usize::from(flight.from.min(flight.to))];
        *cell = score.max(*cell);
    }

    #[inline(always)]
    pub fn arrivals(&self, city: usize) -> &[u16] {
        &self.cells[self.starts[city]..self.starts[city + 1]]
    }

    /// The totals before any flight, padded as the longest row is.
    pub fn starting_totals(&self) -> Vec<i32> {
        let mut totals = vec![UNREACHED; self.starts.len() + LANES];
        totals[0] = 0;
        totals
    }

    /// The best total on landing in `city`. May skip origins below `first`.
    #[inline(always)]
    pub fn best_arrival(&self, totals: &[i32], first: usize, city: usize) -> i32 {
        let first = first / LANES * LANES;
        let mut best = [0; LANES];
        let rows = self.arrivals(city)[first..].chunks_exact(LANES);
        for (scores, totals) in rows.zip(totals[first..].chunks_exact(LANES)) {
            for lane in 0..LANES {
                let score = i32::from(scores[lane]);
                best[lane] = best[lane].max(if score == 0 { 0 } else { totals[lane] + score });
            }
        }
        match best.iter().fold(0, |a, &b| b.max(a)) {
            0 => UNREACHED,
            total => total,
        }
    }

    /// The earliest city from which a flight lands in `city` with `total`.
    #[inline(always)]
    pub fn origin(&self, totals: &[i32], city: usize, total: i32) -> Option<usize> {
        let mut offers = self.arrivals(city).iter().zip(totals);
        offers.position(|(&score, before)| before + i32::from(score) == total && score != 0)
    }
}
