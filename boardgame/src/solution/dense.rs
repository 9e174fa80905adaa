//! The roads within the core. Here the towns with the same score form one set, called a level.
//!
//! To play a card, we go through the levels from the best down. The towns that a road
//! of the card's colour joins to the level get its score plus one. Then all its other neighbours
//! get its score. From levels 5 and 3, we give out 6, 5, 4 and 3, in that order. So the first
//! new score that a town gets is its best, and we stop when every town has one.

use super::Pair;
use super::map::{ANY, Map};
use super::sparse::Sparse;
use super::towns::Towns;

/// The cache of neighbours is a hash table with 2^6 slots.
const CACHE_BITS: u32 = 6;
/// We count work, so that `mod.rs` can tell when levels have become too slow. One look-up in
/// the cache counts as this much.
const LOOK_UP_COST: usize = 12;
/// If the cache does not have a set, each town whose neighbours we add counts as this much.
const ROW_COST: usize = 1;

/// Scores and their towns, best first. A town may be in a lower level too, which does no harm.
type Levels<const W: usize> = Vec<(u16, Towns<W>)>;

/// The core's roads of one colour.
struct Roads<'a, const W: usize> {
    rows: &'a [Towns<W>],
    /// The towns that have such a road.
    with_road: Towns<W>,
    cache: Vec<[Towns<W>; 2]>,
    work: usize,
}

impl<const W: usize> Roads<'_, W> {
    /// The neighbours of `towns`. They may include towns outside the core.
    #[inline(always)]
    fn neighbours(&mut self, towns: Towns<W>) -> Towns<W> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.work += LOOK_UP_COST;
        let towns = towns.and(self.with_road);
        if towns.is_empty() {
            return towns;
        }
        // Fibonacci hashing: the top bits of a product with this constant pick the slot.
        let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
        let [key, found] =
            &mut self.cache[(sum.wrapping_mul(GOLDEN_RATIO) >> (64 - CACHE_BITS)) as usize];
        if !key.join(towns, |a, b| a ^ b).is_empty() {
            let mut all = Towns::NONE;
            for (rows, word) in self.rows.chunks(64).zip(towns.0) {
                // Often a few towns already reach the whole core.
                if word != 0 && !self.with_road.without(all).is_empty() {
                    Towns([word]).for_each(|town| all = all.or(rows[town]));
                    self.work += ROW_COST * word.count_ones() as usize;
                }
            }
            *key = towns;
            *found = all;
        }
        *found
    }
}

pub struct Dense<'a, const W: usize> {
    /// Each town of the core has a road within the core.
    core: Towns<W>,
    /// The towns of the core that also have a road out of it.
    border: Towns<W>,
    roads: Vec<Roads<'a, W>>,
    /// The levels for the first cards, and those for the last cards.
    halves: [Levels<W>; 2],
    /// These two are only here so that each card reuses their memory.
    before: Levels<W>,
    raised: Vec<(u16, usize)>,
}

impl<'a, const W: usize> Dense<'a, W> {
    #[inline(always)]
    pub fn new(map: &'a Map<W>, core: Towns<W>, sparse: &Sparse, by_town: &[Pair]) -> Self {
        let mut roads = Vec::new();
        for rows in &map.neighbours {
            let mut with_road = Towns::NONE;
            core.for_each(|town| with_road = with_road.or(rows[town]));
            let cache = vec![[Towns::NONE; 2]; if core.is_empty() { 0 } else { 1 << CACHE_BITS }];
            roads.push(Roads { rows, with_road: with_road.and(core), cache, work: 0 });
        }
        let mut border = Towns::NONE;
        let mut halves = [Vec::new(), Vec::new()];
        sparse.towns().iter().for_each(|&town| border.insert(town));
        for (half, levels) in halves.iter_mut().enumerate() {
            core.for_each(|town| place(levels, by_town[town][half], town));
        }
        Dense {
            core,
            border: border.and(core),
            roads,
            halves,
            before: Vec::new(),
            raised: Vec::new(),
        }
    }

    /// The work since the last call. The costs above are for sets of 8 words, so we scale them.
    pub fn take_work(&mut self) -> usize {
        self.roads.iter_mut().map(|roads| std::mem::take(&mut roads.work)).sum::<usize>() * W / 8
    }

    /// Plays a card in each half.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        for (levels, card) in self.halves.iter_mut().zip(cards) {
            std::mem::swap(levels, &mut self.before);
            levels.clear();
            let mut unplaced = self.core;
            'card: for &(score, towns) in &self.before {
                for (colour, new_score) in [(card.into(), score + 1), (ANY, score)] {
                    let placed = self.roads[colour].neighbours(towns).and(unplaced);
                    match levels.last_mut() {
                        _ if placed.is_empty() => continue,
                        Some((last, towns)) if *last == new_score => *towns = towns.or(placed),
                        _ => levels.push((new_score, placed)),
                    }
                    unplaced = unplaced.without(placed);
                    if unplaced.is_empty() {
                        break 'card;
                    }
                }
            }
        }
    }

    /// Gives each border town the better of its scores here and in `sparse`.
    #[inline(always)]
    pub fn merge_border(&mut self, sparse: &mut Sparse) {
        let (border, raised) = (self.border, &mut self.raised);
        for (half, levels) in self.halves.iter_mut().enumerate() {
            for &(score, towns) in levels.iter().filter(|level| !level.1.and(border).is_empty()) {
                towns.and(border).for_each(|town| {
                    let other = sparse.score(town, half);
                    if *other > score {
                        raised.push((*other, town));
                    }
                    *other = score.max(*other);
                });
            }
            raised.drain(..).for_each(|(score, town)| place(levels, score, town));
        }
    }

    pub fn write_scores(&self, by_town: &mut [Pair]) {
        for (half, levels) in self.halves.iter().enumerate() {
            // The best level is written last, in case a town is in several.
            for &(score, towns) in levels.iter().rev() {
                towns.for_each(|town| by_town[town][half] = score);
            }
        }
    }
}

fn place<const W: usize>(levels: &mut Levels<W>, score: u16, town: usize) {
    let index = levels.partition_point(|level| level.0 > score);
    if levels.get(index).map(|level| level.0) != Some(score) {
        levels.insert(index, (score, Towns::NONE));
    }
    levels[index].1.insert(town);
}
