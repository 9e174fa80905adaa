//! The core, as one bit set of towns per score.
//!
//! From the best level down, the neighbours by the card's colour get that
//! score plus one, then all neighbours get that score. Offers only fall, so a
//! town's first is its best, and the card is done once every town is placed.

use super::{input::Road, lanes::Lanes};

/// Stands for every colour.
const ANY: usize = 3;

/// Towns, as `W` words of bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    const EMPTY: Self = Set([0; W]);

    fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    fn with(mut self, join: fn(u64, u64) -> u64, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, &b)| *a = join(*a, b));
        self
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
    }
}

const AND: fn(u64, u64) -> u64 = |a, b| a & b;
const OR: fn(u64, u64) -> u64 = |a, b| a | b;

#[inline(always)]
fn for_each_bit(mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

/// The core roads of one colour.
struct Map<const W: usize> {
    rows: Vec<Set<W>>,
    /// The towns that have such a road.
    served: Set<W>,
    /// Sets and their neighbours, by hash: the same levels keep coming back.
    known: Vec<[Set<W>; 2]>,
}

impl<const W: usize> Map<W> {
    #[inline(always)]
    fn new(rows: Vec<Set<W>>) -> Self {
        let served = rows.iter().fold(Set::EMPTY, |served, row| served.with(OR, row));
        Map { rows, served, known: vec![[Set::EMPTY; 2]; 64] }
    }

    #[inline(always)]
    fn neighbours(&mut self, towns: &Set<W>) -> Set<W> {
        let towns = towns.with(AND, &self.served);
        if towns.equals(&Set::EMPTY) {
            return towns;
        }
        let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
        let known = &mut self.known[(sum.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize];
        if !known[0].equals(&towns) {
            let mut found = Set::EMPTY;
            for (rows, &word) in self.rows.chunks(64).zip(&towns.0) {
                if word != 0 && !found.equals(&self.served) {
                    for_each_bit(word, |bit| found = found.with(OR, &rows[bit]));
                }
            }
            *known = [towns, found];
        }
        known[1]
    }
}

/// Scores and their towns, best first. A town may recur further down.
type Levels<const W: usize> = Vec<(u16, Set<W>)>;

pub struct Core<const W: usize> {
    maps: Vec<Map<W>>,
    /// Towns whose score the lanes need or may raise, town 1 included.
    gates: Set<W>,
    halves: [Levels<W>; 2],
    before: Levels<W>,
    raised: Vec<(u16, usize)>,
}

impl<const W: usize> Core<W> {
    #[inline(always)]
    pub fn new(roads: &[Road], lanes: &[Road], towns: usize) -> Self {
        let size = if roads.is_empty() { 0 } else { towns };
        let mut rows = [(); 3].map(|()| vec![Set::EMPTY; size]);
        for road in roads {
            let ([a, b], rows) = (road.ends.map(usize::from), &mut rows[usize::from(road.colour)]);
            rows[a].insert(b);
            rows[b].insert(a);
        }
        let any =
            (0..size).map(|v| rows[0][v].with(OR, &rows[1][v]).with(OR, &rows[2][v])).collect();
        let maps: Vec<Map<W>> = rows.into_iter().chain([any]).map(Map::new).collect();
        let (all, mut gates) = (maps[ANY].served, Set::EMPTY);
        for town in lanes.iter().flat_map(|road| road.ends).chain([0]) {
            gates.insert(town.into());
        }
        let halves = [vec![(0, all)], vec![(0, all)]];
        Core { maps, gates, halves, before: Vec::new(), raised: Vec::new() }
    }

    pub fn levels(&self) -> usize {
        self.halves[0].len() + self.halves[1].len()
    }

    pub fn open_all_gates(&mut self) {
        self.gates = self.maps[ANY].served;
    }

    /// Plays a card in each half.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        for (levels, card) in self.halves.iter_mut().zip(cards) {
            std::mem::swap(levels, &mut self.before);
            levels.clear();
            let mut unplaced = self.maps[ANY].served;
            'card: for (score, towns) in &self.before {
                for (colour, offer) in [(card.into(), score + 1), (ANY, *score)] {
                    let placed = match self.maps.get_mut(colour) {
                        Some(map) => map.neighbours(towns).with(AND, &unplaced),
                        // The blank card has no roads.
                        None => Set::EMPTY,
                    };
                    match levels.last_mut() {
                        _ if placed.equals(&Set::EMPTY) => continue,
                        Some((last, towns)) if *last == offer => *towns = towns.with(OR, &placed),
                        _ => levels.push((offer, placed)),
                    }
                    unplaced = unplaced.with(|a, b| a ^ b, &placed);
                    if unplaced.equals(&Set::EMPTY) {
                        break 'card;
                    }
                }
            }
        }
    }

    /// Gives each gate the better of its level and its lane score, in both.
    #[inline(always)]
    pub fn exchange(&mut self, lanes: &mut Lanes) {
        for (half, levels) in self.halves.iter_mut().enumerate() {
            for (score, towns) in levels.iter() {
                let gates = towns.with(AND, &self.gates);
                if !gates.equals(&Set::EMPTY) {
                    for (index, &word) in gates.0.iter().enumerate() {
                        for_each_bit(word, |bit| match &mut lanes.scores(64 * index + bit)[half] {
                            lane if *lane > *score => self.raised.push((*lane, 64 * index + bit)),
                            lane => *lane = *score,
                        });
                    }
                }
            }
            for (score, gate) in self.raised.drain(..) {
                let index = levels.partition_point(|level| level.0 > score);
                if levels[index].0 != score {
                    levels.insert(index, (score, Set::EMPTY));
                }
                levels[index].1.insert(gate);
            }
        }
    }
}
