//! The lanes, eight towns at a time.
//!
//! Towns are seated by their number of lanes, so the eight on a bench need
//! about as many rounds. In a round, each looks down one more of its lanes.

use super::input::{Road, degrees};

const BENCH: usize = 8;
/// Every `u16` is a seat, so look-ups need no check. Untouched seats are free.
const SEATS: usize = 1 << 16;

#[derive(Clone)]
struct Round {
    bench: usize,
    /// The seat at the far end. A town with no lane left looks at an empty one.
    from: [u16; BENCH],
    /// Each colour twice, once for each half of the cards.
    colours: [u16; 2 * BENCH],
}

pub struct Lanes {
    seats: Vec<usize>,
    rounds: Vec<Round>,
    /// By seat, for the first and the second half of the cards.
    scores: Vec<[u16; 2]>,
    seen: Vec<[[u16; 2]; BENCH]>,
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
        Lanes { seats, rounds, scores: vec![[0; 2]; SEATS], seen }
    }

    #[inline(always)]
    pub fn scores(&mut self, town: usize) -> &mut [u16; 2] {
        &mut self.scores[self.seats[town]]
    }

    /// Plays a card in each half. A town without lanes gets 0.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        let scores = &mut self.scores[..SEATS];
        for (round, seen) in self.rounds.iter().zip(&mut self.seen) {
            for (seen, &from) in seen.iter_mut().zip(&round.from) {
                *seen = scores[usize::from(from)];
            }
        }
        scores[..self.seats.len()].fill([0; 2]);
        for (round, seen) in self.rounds.iter().zip(&self.seen) {
            let best = &mut scores[round.bench * BENCH..][..BENCH];
            let mut new = [[0; 2]; BENCH];
            for i in 0..2 * BENCH {
                let offer = seen[i / 2][i % 2] + u16::from(round.colours[i] == cards[i % 2].into());
                new[i / 2][i % 2] = offer.max(best[i / 2][i % 2]);
            }
            best.copy_from_slice(&new);
        }
    }
}
