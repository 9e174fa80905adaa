//! The core, as one bit set of towns per score.
//!
//! From the best level down, the neighbours by the card's colour get that
//! score plus one, then all neighbours get that score. Offers only fall, so a
//! town's first is its best, and the card is done once every town is placed.

use super::input::{Game, Road};

/// Stands for every colour.
const ANY: u8 = 3;
/// How many sets are remembered with their neighbours, per colour.
const MEMORY: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Set([0; WORDS]);

    fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    fn with(mut self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, &b)| *a = join(*a, b));
        self
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
    }

    /// Visits the towns until `visit` gives false, checked once a word.
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// The core roads of one colour.
struct Map<const WORDS: usize> {
    rows: Vec<Set<WORDS>>,
    /// The towns that have such a road.
    served: Set<WORDS>,
    /// Sets and their neighbours, by hash: the same levels keep coming back.
    known: Vec<[Set<WORDS>; 2]>,
}

impl<const WORDS: usize> Map<WORDS> {
    #[inline(always)]
    fn neighbours(&mut self, towns: &Set<WORDS>) -> Set<WORDS> {
        let towns = towns.with(&self.served, |a, b| a & b);
        let hash = towns.0.iter().fold(0, |hash: u64, word| hash.rotate_left(7) ^ word);
        let slot = (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize % MEMORY;
        if !self.known[slot][0].equals(&towns) {
            let mut found = Set::EMPTY;
            for (rows, mut word) in self.rows.chunks(64).zip(towns.0) {
                while word != 0 {
                    found = found.with(&rows[word.trailing_zeros() as usize], |a, b| a | b);
                    word &= word - 1;
                }
                if found.equals(&self.served) {
                    break;
                }
            }
            self.known[slot] = [towns, found];
        }
        self.known[slot][1]
    }
}

pub struct Core<const WORDS: usize> {
    maps: Vec<Map<WORDS>>,
    /// Towns whose score is also kept outside: lane ends and town 1.
    gates: Set<WORDS>,
    /// Scores and their towns, best first. A town may recur further down.
    levels: Vec<(u16, Set<WORDS>)>,
    spare: Vec<(u16, Set<WORDS>)>,
}

impl<const WORDS: usize> Core<WORDS> {
    #[inline(always)]
    pub fn new(game: &Game, lanes: &[Road]) -> Self {
        let mut maps = Vec::new();
        let size = if game.roads.is_empty() { 0 } else { game.towns };
        for _ in 0..=ANY {
            let (rows, known) = (vec![Set::EMPTY; size], vec![[Set::EMPTY; 2]; MEMORY]);
            maps.push(Map { rows, served: Set::EMPTY, known });
        }
        for road in &game.roads {
            let [a, b] = road.ends.map(usize::from);
            let rows = &mut maps[usize::from(road.colour)].rows;
            rows[a].insert(b);
            rows[b].insert(a);
        }
        for town in 0..size {
            let mut any = Set::EMPTY;
            for map in &mut maps {
                any = any.with(&map.rows[town], |a, b| a | b);
                map.served = map.served.with(&map.rows[town], |a, b| a | b);
            }
            let map = &mut maps[usize::from(ANY)];
            (map.rows[town], map.served) = (any, map.served.with(&any, |a, b| a | b));
        }
        let towns = maps[usize::from(ANY)].served;
        let mut gates = Set::EMPTY;
        gates.insert(0);
        lanes.iter().flat_map(|road| road.ends).for_each(|town| gates.insert(town.into()));
        let gates = gates.with(&towns, |a, b| a & b);
        Core { maps, gates, levels: vec![(0, towns)], spare: Vec::new() }
    }

    /// Puts one more card in front, on core roads alone.
    #[inline(always)]
    pub fn play(&mut self, card: u8) {
        std::mem::swap(&mut self.levels, &mut self.spare);
        self.levels.clear();
        let mut unplaced = self.maps[usize::from(ANY)].served;
        for (score, towns) in &self.spare {
            for (colour, offer) in [(card, score + 1), (ANY, *score)] {
                if unplaced.equals(&Set::EMPTY) {
                    return;
                }
                let placed =
                    self.maps[usize::from(colour)].neighbours(towns).with(&unplaced, |a, b| a & b);
                unplaced = unplaced.with(&placed, |a, b| a ^ b);
                match self.levels.last_mut() {
                    Some((last, towns)) if *last == offer => {
                        *towns = towns.with(&placed, |a, b| a | b)
                    }
                    _ if placed.equals(&Set::EMPTY) => {}
                    _ => self.levels.push((offer, placed)),
                }
            }
        }
    }

    /// Gives each gate the better of its level and its lane score, in both.
    #[inline(always)]
    pub fn exchange(&mut self, scores: &mut [u16]) {
        for (score, towns) in &self.levels {
            towns
                .with(&self.gates, |a, b| a & b)
                .for_each(|gate| scores[gate] = scores[gate].max(*score));
        }
        let levels = &mut self.levels;
        self.gates.for_each(|gate| {
            let index = levels.partition_point(|level| level.0 > scores[gate]);
            if levels.get(index).map(|level| level.0) != Some(scores[gate]) {
                levels.insert(index, (scores[gate], Set::EMPTY));
            }
            levels[index].1.insert(gate);
        });
    }
}
