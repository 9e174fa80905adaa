//! The lanes, eight towns at a time.
//!
//! Towns are seated by their number of lanes, so the eight on a bench need
//! about as many rounds. In a round, each looks down one more of its lanes.

use super::input::{Road, degrees};

const BENCH: usize = 8;
/// Every `u16` is a seat, so look-ups need no check. Untouched seats are free.
const SEATS: usize = 1 << 16;

/// Two numbers for each town on a bench: one for each half of the cards.
type Pairs = [u16; 2 * BENCH];

#[derive(Clone)]
struct Round {
    bench: usize,
    /// The seat at the far end. A town with no lane left looks at an empty one.
    from: [u16; BENCH],
    colours: Pairs,
}

pub struct Lanes {
    seats: Vec<usize>,
    rounds: Vec<Round>,
    /// A pair for each seat.
    scores: Vec<u16>,
    seen: Vec<Pairs>,
}

impl Lanes {
    pub fn new(roads: &[Road], towns: usize) -> Lanes {
        let degrees = degrees(roads, towns);
        let mut order: Vec<usize> = (0..towns).collect();
        order.sort_unstable_by_key(|&town| !degrees[town]);
        let (mut seats, mut next_round, mut rounds) = (vec![0; towns], vec![0; towns], Vec::new());
        for (bench, towns) in order.chunks(BENCH).enumerate() {
            for (place, &town) in towns.iter().enumerate() {
                (seats[town], next_round[town]) = (bench * BENCH + place, rounds.len());
            }
            let idle = Round { bench, from: [order.len() as u16; BENCH], colours: [!0; 2 * BENCH] };
            rounds.resize(rounds.len() + degrees[towns[0]] as usize, idle);
        }
        for road in roads {
            let [a, b] = road.ends.map(usize::from);
            for (from, to) in [(a, b), (b, a)] {
                let (round, place) = (&mut rounds[next_round[to]], seats[to] % BENCH);
                round.from[place] = seats[from] as u16;
                round.colours[2 * place..][..2].fill(road.colour.into());
                next_round[to] += 1;
            }
        }
        let seen = vec![Default::default(); rounds.len()];
        Lanes { seats, rounds, scores: vec![0; 2 * SEATS], seen }
    }

    #[inline(always)]
    pub fn scores(&mut self, town: usize) -> &mut [u16] {
        &mut self.scores[2 * self.seats[town]..][..2]
    }

    /// Plays a card in each half. A town without lanes gets 0.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        let scores = &mut self.scores[..2 * SEATS];
        for (round, seen) in self.rounds.iter().zip(&mut self.seen) {
            for (seen, &from) in seen.chunks_exact_mut(2).zip(&round.from) {
                seen.copy_from_slice(&scores[2 * usize::from(from)..][..2]);
            }
        }
        scores[..2 * self.seats.len()].fill(0);
        let cards: Pairs = std::array::from_fn(|i| cards[i % 2].into());
        for (round, seen) in self.rounds.iter().zip(&self.seen) {
            let (best, mut new) = (&mut scores[2 * BENCH * round.bench..][..2 * BENCH], *seen);
            for i in 0..2 * BENCH {
                new[i] = (new[i] + u16::from(round.colours[i] == cards[i])).max(best[i]);
            }
            best.copy_from_slice(&new);
        }
    }
}
