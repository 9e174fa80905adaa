//! The roads within the core, with one set of towns for each score: a level.
//!
//! From the best level down, the neighbours by the card's colour get that
//! score plus one, then all neighbours get that score. Offers only fall, so a
//! town's first is its best, and the card is done once every town is placed.

use super::Pair;
use super::map::{ANY, Map};
use super::sparse::Sparse;
use super::towns::Towns;

/// The same levels keep coming back, so their neighbours are kept in a hash table.
const MEMO_BITS: u32 = 6;
/// In tiles (see `sparse`), for each 512 towns: what a look-up costs, and what a row costs if it misses.
const LOOK_UP_COST: usize = 12;
const ROW_COST: usize = 1;

/// Scores and their towns, best first. A town may recur further down.
type Levels<const W: usize> = Vec<(u16, Towns<W>)>;

/// The core's roads of one colour.
struct Roads<'a, const W: usize> {
    rows: &'a [Towns<W>],
    /// The towns that have such a road.
    served: Towns<W>,
    memo: Vec<[Towns<W>; 2]>,
    work: usize,
}

impl<const W: usize> Roads<'_, W> {
    /// They may include towns outside the core.
    #[inline(always)]
    fn neighbours(&mut self, towns: Towns<W>) -> Towns<W> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.work += LOOK_UP_COST;
        let towns = towns.and(self.served);
        if towns.is_empty() {
            return towns;
        }
        let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
        let [key, found] =
            &mut self.memo[(sum.wrapping_mul(GOLDEN_RATIO) >> (64 - MEMO_BITS)) as usize];
        if !key.join(towns, |a, b| a ^ b).is_empty() {
            let mut all = Towns::NONE;
            for (rows, word) in self.rows.chunks(64).zip(towns.0) {
                // A few rows often reach the whole core.
                if word != 0 && !self.served.without(all).is_empty() {
                    Towns([word]).for_each(|town| all = all.or(rows[town]));
                    self.work += ROW_COST * word.count_ones() as usize;
                }
            }
            (*key, *found) = (towns, all);
        }
        *found
    }
}

pub struct Dense<'a, const W: usize> {
    /// Each of its towns has a road within it.
    core: Towns<W>,
    /// Those with sparse roads too.
    border: Towns<W>,
    roads: Vec<Roads<'a, W>>,
    halves: [Levels<W>; 2],
    /// These two only keep their memory between cards.
    before: Levels<W>,
    raised: Vec<(u16, usize)>,
}

impl<'a, const W: usize> Dense<'a, W> {
    #[inline(always)]
    pub fn new(map: &'a Map<W>, core: Towns<W>, sparse: &Sparse, by_town: &[Pair]) -> Self {
        let mut roads = Vec::new();
        for rows in &map.neighbours {
            let mut served = Towns::NONE;
            core.for_each(|town| served = served.or(rows[town]));
            let memo = vec![[Towns::NONE; 2]; if core.is_empty() { 0 } else { 1 << MEMO_BITS }];
            roads.push(Roads { rows, served: served.and(core), memo, work: 0 });
        }
        let (mut border, mut halves) = (Towns::NONE, [Vec::new(), Vec::new()]);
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

    /// What the cards have cost since the last call, in tiles.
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
                for (colour, offer) in [(card.into(), score + 1), (ANY, score)] {
                    let placed = self.roads[colour].neighbours(towns).and(unplaced);
                    match levels.last_mut() {
                        _ if placed.is_empty() => continue,
                        Some((last, towns)) if *last == offer => *towns = towns.or(placed),
                        _ => levels.push((offer, placed)),
                    }
                    unplaced = unplaced.without(placed);
                    if unplaced.is_empty() {
                        break 'card;
                    }
                }
            }
        }
    }

    /// Gives each border town the better of its two scores, on both sides.
    #[inline(always)]
    pub fn settle_border(&mut self, sparse: &mut Sparse) {
        for (half, levels) in self.halves.iter_mut().enumerate() {
            for &(score, towns) in
                levels.iter().filter(|level| !level.1.and(self.border).is_empty())
            {
                towns.and(self.border).for_each(|town| {
                    let other = sparse.score(town, half);
                    if *other > score {
                        self.raised.push((*other, town));
                    }
                    *other = score.max(*other);
                });
            }
            self.raised.drain(..).for_each(|(score, town)| place(levels, score, town));
        }
    }

    pub fn write_scores(&self, by_town: &mut [Pair]) {
        for (half, levels) in self.halves.iter().enumerate() {
            // The best level goes last, for the towns that recur.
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
