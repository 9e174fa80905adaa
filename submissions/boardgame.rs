// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum 0869b6f2.
//! # Board Game (Baekjoon 2572): the tuned solution
//!
//! Read `plain.rs` first. This is the same dynamic programming, with a row for each card,
//! but a score here counts matching cards. These steps make it faster:
//!
//! 1. Where roads are many, the towns have few different scores. So we keep the towns
//!    with one score in a bit set, called a level, and move them together (see `dense`).
//! 2. The same levels keep coming back, so we cache their neighbours.
//! 3. On a long, thin map each town has its own score, and levels are slow. So we use them
//!    only for a part of the map, the core. When they cost too much, the towns with the
//!    fewest roads leave the core. We follow their roads with vector instructions, which
//!    work on many numbers at once (see `sparse`).
//! 4. Roads run both ways, so the table can also be filled from the last card backwards.
//!    In one turn we play a card from each end, with the same instructions. The two halves
//!    of the walk meet in the middle, in the town where the sum of their scores is best.
//!
//! ```text
//!     o---o       the core: many roads, few different scores
//!     | X |
//!     o---B       B is on the border, and takes the better of its two scores
//!         |
//!         o-o-o   the rest: few roads, many different scores
//! ```
//!
//! Every road is in one of the two parts, so any core gives the right answer. With
//! N cards, M towns and K roads this takes O(N (K + M^2 / 64)) steps at worst.

mod dense {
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
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}
pub(crate) mod input {
//! The input, up to ten times the statement's limits.

use common_io::{Field, Result, Scanner};

pub const COLOURS: &[u8] = b"RGB";
pub const CARD_LIMIT: usize = 10_000;
pub const TOWN_LIMIT: usize = 5_000;

/// All that comes before the roads. A colour is an index into `COLOURS`.
pub struct Header {
    pub cards: Vec<u8>,
    pub towns: usize,
    pub roads: usize,
}

/// Towns count from 0.
#[derive(Clone, Copy)]
pub struct Road {
    pub ends: [u16; 2],
    pub colour: u8,
}

impl Header {
    pub fn read(input: &mut Scanner) -> Result<Header> {
        let count = input.int("a number of cards", 1..=CARD_LIMIT)?;
        Ok(Header {
            cards: input.letters("cards", count, &colour_field())?,
            towns: input.int("a number of towns", 1..=TOWN_LIMIT)?,
            roads: input.int("a number of roads", 0..=100_000)?,
        })
    }

    pub fn read_roads(&self, input: &mut Scanner, mut take: impl FnMut(Road)) -> Result<()> {
        let town = Field::index("a town", self.towns as u32);
        input.records("roads", self.roads, [town, town, colour_field()], move |[a, b, colour]| {
            take(Road { ends: [a as u16, b as u16], colour: colour as u8 });
        })
    }
}

pub fn colour_field() -> Field {
    Field::letter("a colour (R, G or B)", COLOURS)
}
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}
mod map {
//! The roads that can be reached from town 1, as adjacency matrices.

use super::input::{Header, Road};
use super::towns::Towns;
use common_io::{Result, Scanner};

/// After the three colours, the index of a road of any colour.
pub const ANY: usize = 3;

pub struct Map<const W: usize> {
    /// `neighbours[colour][town]` is a set of towns.
    pub neighbours: [Vec<Towns<W>>; ANY + 1],
    /// The towns in reach, in breadth-first order, so that neighbours are close together.
    pub order: Vec<usize>,
    pub in_reach: Towns<W>,
}

impl<const W: usize> Map<W> {
    pub fn read(header: &Header, input: &mut Scanner) -> Result<Self> {
        let mut neighbours = [(); ANY + 1].map(|()| vec![Towns::NONE; header.towns]);
        header.read_roads(input, |Road { ends, colour }| {
            let [a, b] = ends.map(usize::from);
            let rows = &mut neighbours[usize::from(colour)];
            rows[a].insert(b);
            rows[b].insert(a);
        })?;
        let [red, green, blue, any] = &mut neighbours;
        for (town, any) in any.iter_mut().enumerate() {
            *any = red[town].or(green[town]).or(blue[town]);
        }
        let mut order = vec![0];
        let mut in_reach = Towns::NONE;
        let mut done = 0;
        in_reach.insert(0);
        while let Some(&town) = order.get(done) {
            any[town].without(in_reach).for_each(|next| order.push(next));
            in_reach = in_reach.or(any[town]);
            done += 1;
        }
        Ok(Map { neighbours, order, in_reach })
    }

    /// Removes the towns with the fewest roads within `core`, and then those that
    /// are left with as few. What remains is known as a k-core.
    #[inline(always)]
    pub fn peel(&self, core: Towns<W>) -> Towns<W> {
        let any = &self.neighbours[ANY];
        let mut degrees = vec![usize::MAX; any.len()];
        core.for_each(|town| degrees[town] = any[town].and(core).len());
        // We go to 1.5 times the lowest degree, so that a few calls are enough for any map.
        let too_few = degrees.iter().min().map_or(0, |&fewest| fewest + fewest / 2);
        let mut leaving: Vec<usize> =
            (0..any.len()).filter(|&town| degrees[town] <= too_few).collect();
        let mut gone = Towns::NONE;
        while let Some(town) = leaving.pop() {
            gone.insert(town);
            any[town].and(core).without(gone).for_each(|next| {
                degrees[next] -= 1;
                if degrees[next] == too_few {
                    leaving.push(next);
                }
            });
        }
        core.without(gone)
    }
}
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}
mod sparse {
//! The roads with an end outside the core, eight towns at a time.
//!
//! To relax a road is to offer its far end the score of its near end, plus one if the card
//! matches. The far end keeps the best offer.
//!
//! Eight towns that follow one another in breadth-first order form a block. They mostly
//! share their neighbours. The eight possible roads from one such neighbour into the block
//! form a tile. A vector holds 16 numbers, on which one instruction works at once. So three
//! instructions relax a whole tile, for both halves of the walk.

use super::map::{ANY, Map};
use super::towns::Towns;
use super::{MOST_IN_A_HALF, Pair};

const BLOCK: usize = 8;
/// We relax a road with no test of its colour. A score `s` is sent as `4 * (s + 1)`, as
/// if the card matched. If the road lacks the card's colour, we subtract that colour's
/// bit: 1, 2 or 4. Then we divide by 4. So 5 is sent as 24, and a match gives 24 / 4 = 6.
/// Otherwise 23, 22 or 20 is left, and each of those gives 5.
const QUARTERS: u16 = 4;
/// Where there is no road we subtract this, which brings any score down to 0.
const NO_ROAD: u16 = !0b111;

/// The two scores of each town of a block.
type Vector = [u16; 2 * BLOCK];

/// This many tiles of a block are handled together. The spare ones have no roads.
const TILES: usize = 4;

#[derive(Clone)]
struct Group {
    block: u16,
    /// For each tile: the neighbour's place, and a mask of the colours that each road lacks.
    from: [u16; TILES],
    lacking: [Vector; TILES],
}

pub struct Sparse {
    /// The towns with such roads, and each town's place among them.
    towns: Vec<usize>,
    places: Vec<usize>,
    groups: Vec<Group>,
    /// A pair for each place.
    scores: Vec<u16>,
    sent: Vec<Pair>,
}

/// The neighbours of `town` by the roads of `colour` that are not within `core`.
#[inline(always)]
fn outside<const W: usize>(map: &Map<W>, core: Towns<W>, colour: usize, town: usize) -> Towns<W> {
    map.neighbours[colour][town].without(if core.contains(town) { core } else { Towns::NONE })
}

/// The towns with roads outside `core`, and the neighbours of each block of them.
pub fn blocks<const W: usize>(map: &Map<W>, core: Towns<W>) -> (Vec<usize>, Vec<Towns<W>>) {
    let mut outer = map.in_reach.without(core);
    outer.for_each(|town| outer = outer.or(map.neighbours[ANY][town]));
    let towns: Vec<usize> =
        map.order.iter().copied().filter(|&town| outer.contains(town)).collect();
    let neighbours = |block: &[usize]| {
        block.iter().fold(Towns::NONE, |all, &town| all.or(outside(map, core, ANY, town)))
    };
    let neighbours = towns.chunks(BLOCK).map(neighbours).collect();
    (towns, neighbours)
}

impl Sparse {
    pub fn new<const W: usize>(map: &Map<W>, core: Towns<W>, by_town: &[Pair]) -> Self {
        assert!(usize::from(QUARTERS) * (MOST_IN_A_HALF + 1) <= usize::from(NO_ROAD));
        let (towns, neighbours) = blocks(map, core);
        let mut places = vec![0; by_town.len()];
        let mut scores = vec![0; 2 * BLOCK * neighbours.len()];
        for (place, &town) in towns.iter().enumerate() {
            places[town] = place;
            scores[2 * place..][..2].copy_from_slice(&by_town[town]);
        }
        let mut groups = Vec::new();
        let mut tile_of = vec![0; by_town.len()];
        for (block, (members, neighbours)) in (0..).zip(towns.chunks(BLOCK).zip(neighbours)) {
            let mut tile = TILES * groups.len();
            let empty = Group { block, from: [0; TILES], lacking: [[u16::MAX; 2 * BLOCK]; TILES] };
            groups.resize((tile + neighbours.len() + TILES - 1) / TILES, empty);
            neighbours.for_each(|from| {
                groups[tile / TILES].from[tile % TILES] = places[from] as u16;
                tile_of[from] = tile;
                tile += 1;
            });
            for (index, &town) in members.iter().enumerate() {
                for colour in 0..ANY {
                    outside(map, core, colour, town).for_each(|from| {
                        let lacking =
                            &mut groups[tile_of[from] / TILES].lacking[tile_of[from] % TILES];
                        let pair = &mut lacking[2 * index..][..2];
                        pair.fill(pair[0] & !(NO_ROAD | (1 << colour)));
                    });
                }
            }
        }
        Sparse { towns, places, groups, sent: vec![[0; 2]; scores.len() / 2], scores }
    }

    pub fn tiles(&self) -> usize {
        TILES * self.groups.len()
    }

    pub fn towns(&self) -> &[usize] {
        &self.towns
    }

    /// `town` must be one of `towns`.
    #[inline(always)]
    pub fn score(&mut self, town: usize, half: usize) -> &mut u16 {
        &mut self.scores[2 * self.places[town] + half]
    }

    /// Plays a card in each half.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    pub fn play(&mut self, cards: [u8; 2]) {
        let sent = &mut self.sent[..];
        for (pair_sent, pair) in sent.iter_mut().zip(self.scores.chunks_exact(2)) {
            *pair_sent = [QUARTERS * (pair[0] + 1), QUARTERS * (pair[1] + 1)];
        }
        self.scores.fill(0);
        let wanted: Vector = std::array::from_fn(|i| NO_ROAD | (1 << cards[i % 2]));
        let scores = &mut self.scores[..];
        for group in &self.groups {
            // Old compilers find the vector operations only if the work is laid out like this.
            let mut arriving = [[0; 2 * BLOCK]; TILES];
            for tile in 0..TILES {
                let pair_sent = sent[usize::from(group.from[tile])];
                arriving[tile]
                    .chunks_exact_mut(2)
                    .for_each(|pair| pair.copy_from_slice(&pair_sent));
            }
            let scores = &mut scores[2 * BLOCK * usize::from(group.block)..][..2 * BLOCK];
            let mut best: Vector = [0; 2 * BLOCK];
            best.copy_from_slice(scores);
            for i in 0..2 * BLOCK {
                let mut most = 0;
                for tile in 0..TILES {
                    most = arriving[tile][i]
                        .saturating_sub(group.lacking[tile][i] & wanted[i])
                        .max(most);
                }
                best[i] = best[i].max(most / QUARTERS);
            }
            scores.copy_from_slice(&best);
        }
    }
}
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}
mod towns {
//! Sets of towns, as bits.

/// Has room for `64 * W` towns.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Towns<const W: usize>(pub [u64; W]);

impl<const W: usize> Towns<W> {
    pub const NONE: Self = Towns([0; W]);

    #[inline(always)]
    pub fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    pub fn contains(&self, town: usize) -> bool {
        (self.0[town / 64] >> (town % 64)) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        self.join(other, |a, b| a & b)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        self.join(other, |a, b| a | b)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.join(other, |a, b| a & !b)
    }

    #[inline(always)]
    pub fn join(mut self, other: Self, on_words: impl Fn(u64, u64) -> u64) -> Self {
        for i in 0..W {
            self.0[i] = on_words(self.0[i], other.0[i]);
        }
        self
    }
}
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}

use self::input::{CARD_LIMIT, Header, TOWN_LIMIT};
use self::map::{ANY, Map};
use self::{dense::Dense, sparse::Sparse, towns::Towns};
use common_io::{Result, Scanner};
use std::io::Write;

pub(crate) const POINTS: u32 = 10;
/// Town 1 starts with this score and the others with 0. No walk from another town can
/// then win, so we need no value for "not reached".
const HEAD_START: u16 = CARD_LIMIT as u16;
/// No score in one half of the walk can be higher.
const MOST_IN_A_HALF: usize = HEAD_START as usize + CARD_LIMIT / 2 + 1;
/// How many words a set of towns has: within the statement's limit, and within ours.
const FEW_WORDS: usize = 8;
const MANY_WORDS: usize = (TOWN_LIMIT + 255) / 256 * 4;
/// After this many turns, we ask whether the core should shrink.
const TURNS_PER_REVIEW: usize = 8;
/// One unit of work is the time that `sparse` takes for one tile: the roads from one town
/// to a block of eight. The core does not shrink while a turn takes no more units than this.
const CHEAP: usize = 300;

/// A town's two scores: for the first cards, ending there, and for the last, starting there.
type Pair = [u16; 2];

/// The submission starts here. Under Cargo, the command in `main.rs` calls `solve`.
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

/// Reads one game and writes its best total, or 0 if town 1 has no road.
///
/// # Errors
///
/// If the input is no game within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let matches = match header.towns <= 64 * FEW_WORDS {
        true => read_and_play::<FEW_WORDS>(&header, input)?,
        false => read_and_play::<MANY_WORDS>(&header, input)?,
    };
    Ok(writeln!(output, "{}", POINTS * u32::from(matches))?)
}

fn read_and_play<const W: usize>(header: &Header, input: &mut Scanner) -> Result<u16> {
    let map = Map::<W>::read(header, input)?;
    if map.neighbours[ANY][0].is_empty() {
        return Ok(0);
    }
    Ok(input.cpu().run(
        #[inline(always)]
        |_| most_matches(&map, &header.cards),
    ))
}

#[inline(always)]
fn most_matches<const W: usize>(map: &Map<W>, cards: &[u8]) -> u16 {
    let mut scores: Vec<Pair> = vec![[0, 0]; map.neighbours[ANY].len()];
    // The halves must be equal, so an odd first card is played here.
    let (odd, cards) = cards.split_at(cards.len() % 2);
    if let [card] = *odd {
        map.neighbours[ANY][0].for_each(|town| scores[town][0] = HEAD_START);
        map.neighbours[usize::from(card)][0].for_each(|town| scores[town][0] += 1);
    } else {
        scores[0][0] = HEAD_START;
    }
    let turns: Vec<[u8; 2]> =
        (0..cards.len() / 2).map(|i| [cards[i], cards[cards.len() - 1 - i]]).collect();

    let mut core = map.in_reach;
    let mut turns = turns.chunks(TURNS_PER_REVIEW);
    while let Some(smaller) = play_until_too_costly(map, core, &mut turns, &mut scores) {
        core = smaller;
    }
    scores.iter().map(|[first, last]| first + last).fold(0, u16::max) - HEAD_START
}

/// Plays `turns` with one core, and updates `scores`. Stops early if a smaller
/// core would be cheaper, and gives that core.
#[inline(always)]
fn play_until_too_costly<const W: usize>(
    map: &Map<W>,
    core: Towns<W>,
    turns: &mut std::slice::Chunks<[u8; 2]>,
    scores: &mut [Pair],
) -> Option<Towns<W>> {
    let mut sparse = Sparse::new(map, core, scores);
    let mut dense = Dense::new(map, core, &sparse, scores);
    // The next smaller core, and a limit. If a turn takes more work than that limit,
    // we expect the smaller core to be faster.
    let mut next: Option<(Towns<W>, usize)> = None;
    let mut is_too_costly = false;
    for turns in turns {
        for &cards in turns {
            sparse.play(cards);
            dense.play(cards);
            dense.merge_border(&mut sparse);
        }
        let work = dense.take_work() / TURNS_PER_REVIEW;
        if work > CHEAP && next.is_none() {
            let smaller = map.peel(core);
            let tiles: usize = sparse::blocks(map, smaller).1.iter().map(|block| block.len()).sum();
            // If some core remains, we expect it to keep half of the work.
            let factor = if smaller.is_empty() { 1 } else { 2 };
            next = Some((smaller, CHEAP + factor * tiles.saturating_sub(sparse.tiles())));
        }
        is_too_costly = next.map_or(false, |(_, limit)| work > limit);
        if is_too_costly {
            break;
        }
    }
    for town in sparse.towns().to_vec() {
        scores[town] = [*sparse.score(town, 0), *sparse.score(town, 1)];
    }
    dense.write_scores(scores);
    next.filter(|_| is_too_costly).map(|(smaller, _)| smaller)
}
#[allow(unused_imports)] use crate::bundled::used_by_main::*;

// The libraries that the solution uses, without their comments and tests.
#[allow(warnings, dead_code, unused_imports, unused_macros, unused_macro_rules, unsafe_code, static_mut_refs)]
mod bundled {

pub mod used_by_main {
pub use crate::bundled::common_io;
}

pub mod common_io {
#[macro_use]
mod from_c {
macro_rules! from_c {
	($edition:expr, $abi:tt, $($all:tt)*) => { unsafe extern $abi { $($all)* } };
	(_, $abi:tt, $($all:tt)*) => { extern $abi { $($all)* } };
}
}

mod error {
use std::io::{self, Write};
use std::num::{ParseFloatError, ParseIntError};
use std::{fmt, process::ExitCode};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
	Invalid(Fault),
	Ended(Fault),
	Read(io::Error),
	Write(io::Error),
	Parse(String),
}

#[derive(Debug)]
pub struct Fault {
	pub line: u64,
	pub column: u64,
	pub message: String,
}

impl fmt::Display for Fault {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		write!(f, "{}:{}: {}", self.line, self.column, self.message)
	}
}

impl Error {
	pub(in crate::bundled::common_io) fn unexpected(
		line: u64,
		column: u64,
		expected: &dyn fmt::Display,
		found: &[u8],
		is_last: bool,
	) -> Error {
		let fault = |found: &str| Fault {
			line,
			column,
			message: format!("expected {expected}, found {found}"),
		};
		match found {
			[] if is_last => Error::Ended(fault("the end of the input")),
			[] => Error::Invalid(fault("an empty line")),
			token => Error::Invalid(fault(&Error::quote(token))),
		}
	}

	pub fn line(&self) -> Option<u64> {
		Some(self.fault()?.line)
	}

	pub fn column(&self) -> Option<u64> {
		Some(self.fault()?.column)
	}

	fn fault(&self) -> Option<&Fault> {
		match self {
			Error::Invalid(fault) | Error::Ended(fault) => Some(fault),
			_ => None,
		}
	}

	pub fn quote(token: &[u8]) -> String {
		let text = String::from_utf8_lossy(token);
		let shown: String = text.chars().take(24).collect();
		let more = if shown.len() < text.len() { "..." } else { "" };
		format!("{shown:?}{more}")
	}

	pub fn report(self, source: &str) -> ExitCode {
		let message = match &self {
			Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
				return ExitCode::SUCCESS;
			}
			Error::Write(_) => self.to_string(),
			Error::Read(_) | Error::Parse(_) => format!("{source}: {self}"),
			_ => format!("{source}:{self}"),
		};
		let _ = writeln!(io::stderr(), "error: {message}");
		ExitCode::FAILURE
	}

	#[cold]
	pub fn after(mut self, done: usize, count: usize, things: &str) -> Error {
		if let Error::Ended(fault) = &mut self {
			let left = count.saturating_sub(done);
			fault.message += &format!("; {left} of {count} {things} missing");
		}
		self
	}
}

impl fmt::Display for Error {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Error::Invalid(fault) | Error::Ended(fault) => write!(f, "{fault}"),
			Error::Read(cause) => write!(f, "cannot read: {cause}"),
			Error::Write(cause) => write!(f, "I/O error: {cause}"),
			Error::Parse(cause) => f.write_str(cause),
		}
	}
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
	fn from(cause: io::Error) -> Error {
		Error::Write(cause)
	}
}

impl From<ParseIntError> for Error {
	fn from(cause: ParseIntError) -> Error {
		Error::Parse(cause.to_string())
	}
}

impl From<ParseFloatError> for Error {
	fn from(cause: ParseFloatError) -> Error {
		Error::Parse(cause.to_string())
	}
}
}
mod input {
pub mod tuned_scanner {
pub mod block {
use std::convert::TryInto;

pub const BLOCK: usize = 64;

#[inline(always)]
pub fn first<T, const N: usize>(items: &[T]) -> &[T; N] {
	items[..N].try_into().unwrap()
}

#[inline(always)]
pub fn mask_where<const N: usize>(bytes: &[u8; N], test: impl Fn(u8) -> bool) -> u64 {
	const GATHER: u64 = 0x0102_0408_1020_4080;
	let mut passed = [[0; 8]; 8];
	for i in 0..N {
		passed[i / 8][i % 8] = u8::from(test(bytes[i]));
	}
	let gather = |eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
	u64::from_le_bytes(passed.map(gather))
}
}
mod conversions {
use super::Scanner;
use super::block::first;
use super::vector::{digits, equal};
use crate::bundled::common_io::error::Result;
use std::convert::TryFrom;
use std::str::{self, FromStr};

static POWERS_OF_TEN: [f64; 16] =
	[1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const SHORT_WORD: usize = 24;

impl Scanner<'_> {
	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_integer<T: TryFrom<i128> + FromStr>(&self, length: usize) -> Option<T> {
		match self.short_integer(length, T::try_from(-1).is_ok()) {
			Some(number) => T::try_from(number.into()).ok(),
			None => self.unusual_integer(),
		}
	}

	#[cold]
	#[inline(never)]
	fn unusual_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
		self.parse_integer()
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_float(&self, length: usize) -> Option<f64> {
		self.short_decimal(length).or_else(|| self.parse_float())
	}

	#[inline(always)]
	fn short_integer(&self, length: usize, is_signed: bool) -> Option<i64> {
		let tail: &[u8; 32] = self.ending_with_token();
		let is_negative = is_signed && self.starting_with_token()[0] == b'-';
		let low = first(&tail[16..]);
		let size = match length.wrapping_sub(is_negative.into()) {
			count @ 1..=16 => digits(low, count)? as i64,
			count @ 17..=19 => {
				let high = digits(first(tail), count - 16)?;
				i64::try_from(high * 10_u64.pow(16) + digits(low, 16)?).ok()?
			}
			_ => return None,
		};
		let ones_if_negative = -i64::from(is_negative);
		Some((size ^ ones_if_negative) - ones_if_negative)
	}

	#[inline(always)]
	fn short_decimal(&self, length: usize) -> Option<f64> {
		let tail: &[u8; 32] = self.ending_with_token();
		let is_negative = self.starting_with_token()[0] == b'-';
		let length = length.wrapping_sub(is_negative.into());
		let low = first(&tail[16..]);
		let places = (equal(low, b'.') as u16).leading_zeros() as usize;
		let size = match length {
			1..=15 if places >= length => digits(low, length)? as i64 as f64,
			2..=16 if places < length => {
				let whole = digits(first(&tail[15 - places..]), length - 1 - places)?;
				let power = POWERS_OF_TEN[places];
				(whole as i64 as f64 * power + digits(low, places)? as i64 as f64) / power
			}
			_ => return None,
		};
		Some(f64::from_bits(size.to_bits() | (u64::from(is_negative) << 63)))
	}

	#[inline]
	pub(in crate::bundled::common_io) fn token_text(&self, length: usize) -> Option<&str> {
		str::from_utf8(&self.token()[..length]).ok()
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_text(&self, name: &str, length: usize) -> Result<&str> {
		match as_ascii(first(self.starting_with_token())).filter(|_| length <= SHORT_WORD) {
			Some(text) => Ok(text),
			None => self.parse_text(name, length),
		}
	}
}

#[allow(unsafe_code)]
#[inline(always)]
fn as_ascii(bytes: &[u8; SHORT_WORD]) -> Option<&str> {
	let eight = |at: usize| u64::from_le_bytes(*first(&bytes[at..]));
	let top_bits = (eight(0) | eight(8) | eight(16)) & 0x8080_8080_8080_8080;
	(top_bits == 0).then(|| unsafe { str::from_utf8_unchecked(bytes) })
}
}
mod for_tuned {
use super::Scanner;
use super::place::Place;

impl Scanner<'_> {
	pub(in crate::bundled::common_io) fn take_token(&mut self, skipped: usize, length: usize) {
		assert!(length <= self.unread()[skipped..].len());
		self.move_to(self.end + skipped);
		self.end += length;
	}

	pub(in crate::bundled::common_io) fn take_lines(&mut self, skipped: usize, length: usize, count: usize) {
		self.count_lines(self.end + skipped);
		self.take_token(skipped + length - 1, 0);
		self.place = Place::start_of(self.place.line + count as u64 - 1);
		self.counted = self.end;
	}

	pub(in crate::bundled::common_io) fn set_portable(&mut self, is_portable: bool) {
		self.is_portable = is_portable;
	}

	pub(in crate::bundled::common_io) fn is_portable(&self) -> bool {
		self.is_portable
	}
}
}
mod masks {
use super::block::{BLOCK, first};
use super::vector::{ascii_spaces, equal};
use crate::bundled::common_io::input::spaces::{CTRL_Z, is_line_end, width_of_space};

#[inline(always)]
pub fn space_mask(text: &[u8], is_all: bool) -> (u64, u64) {
	if text.len() >= BLOCK {
		if let (spaces, true) = ascii_spaces(first(text)) {
			return (spaces, !0);
		}
	}
	unusual_mask(text, is_all)
}

fn unusual_mask(text: &[u8], is_all: bool) -> (u64, u64) {
	let mut padded = [0; BLOCK];
	let length = text.len().min(BLOCK);
	let block = if length < BLOCK {
		padded[..length].copy_from_slice(text);
		&padded
	} else {
		first(text)
	};
	let is = |byte| equal(block, byte);
	let ideographic = is(0xe3) & ((is(0x80) >> 1) | (1 << length.saturating_sub(1)));
	let mut candidates = ideographic | is(CTRL_Z) | is(0xc2) | is(0xe2) | is(0xef);
	let mut spaces = ascii_spaces(block).0;
	while candidates != 0 {
		let at = candidates.trailing_zeros() as usize;
		match width_of_space(&text[at..], is_all) {
			Some(width) if at + width <= BLOCK => spaces |= ((1 << width) - 1) << at,
			_ => return (spaces, (1 << at) - 1),
		}
		candidates &= candidates - 1;
	}
	(spaces, if length < BLOCK { (1 << length) - 1 } else { !0 })
}

#[inline(always)]
pub fn visible_blocks(text: &[u8]) -> usize {
	let is_visible = |block: &&[u8]| {
		block.iter().fold(0, |found, &byte| found | u8::from(byte as i8 <= 32)) == 0
	};
	BLOCK * text.chunks_exact(BLOCK).take_while(is_visible).count()
}

#[inline(always)]
pub fn line_length(text: &[u8]) -> usize {
	let mut length = 0;
	for block in text.chunks_exact(BLOCK).map(first::<u8, BLOCK>) {
		if block.iter().fold(u8::MAX, |least, &byte| least.min(byte)) <= b'\r' {
			let ends = equal(block, b'\n') | equal(block, b'\r');
			if ends != 0 {
				return length + ends.trailing_zeros() as usize;
			}
		}
		length += BLOCK;
	}
	length + text[length..].iter().take_while(|&&byte| !is_line_end(byte)).count()
}
}
mod place {
use crate::bundled::common_io::input::spaces::{characters, is_line_end};

#[derive(Clone, Copy)]
pub struct Place {
	pub line: u64,
	pub column: u64,
	follows_cr: bool,
}

impl Place {
	pub(in crate::bundled::common_io) fn start_of(line: u64) -> Place {
		Place { line, column: 1, follows_cr: false }
	}

	pub fn after(self, text: &[u8], skipped: usize) -> Place {
		if text.is_empty() {
			return self;
		}
		let follows_cr = text.ends_with(b"\r");
		let starts_with_end = text[0] == b'\n' && !self.follows_cr;
		let inner = inner_line_ends(&text[skipped.min(text.len()).saturating_sub(1)..]);
		let ends = u64::from(starts_with_end) + inner + u64::from(follows_cr);
		let column = if ends == 0 && text[0] != b'\n' {
			self.column + characters(text)
		} else {
			1 + text.rsplit(|&byte| is_line_end(byte)).next().map_or(0, characters)
		};
		Place { line: self.line + ends, column, follows_cr }
	}
}

fn inner_line_ends(text: &[u8]) -> u64 {
	const LANES: usize = 64;
	let ends_line = |before: u8, byte: u8| u8::from((before == b'\r') | (byte == b'\n'));
	let mut total = 0;
	for (before, bytes) in text.chunks(255 * LANES).zip(text[1..].chunks(255 * LANES)) {
		let mut counts = [0; LANES];
		for (before, bytes) in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)) {
			for lane in 0..LANES {
				counts[lane] += ends_line(before[lane], bytes[lane]);
			}
		}
		for i in bytes.len() / LANES * LANES..bytes.len() {
			counts[i % LANES] += ends_line(before[i], bytes[i]);
		}
		total += counts.iter().map(|&count| u64::from(count)).sum::<u64>();
	}
	total
}
}
mod vector {
#[cfg(not(target_arch = "x86_64"))]
mod portable {
use crate::bundled::common_io::input::tuned_scanner::block::{BLOCK, first, mask_where};

#[inline]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
	let is_space = |byte: u8| (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
	let is_usual = |all: bool, &byte: &u8| all & (is_space(byte) | (byte as i8 > 32));
	(mask_where(block, is_space), block.iter().fold(true, is_usual))
}

#[inline]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
	mask_where(bytes, |byte| byte == wanted)
}

#[inline]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
	let high = eight_digits(first(bytes), count.saturating_sub(8))?;
	Some(high * 100_000_000 + eight_digits(first(&bytes[8..]), count.min(8))?)
}

#[inline]
fn eight_digits(bytes: &[u8; 8], count: usize) -> Option<u64> {
	const ONES: u64 = u64::MAX / 255;
	let kept = u64::MAX.checked_shl(64 - 8 * count as u32).unwrap_or(0);
	let values = (u64::from_le_bytes(*bytes) ^ (ONES * 0x30)) & kept;
	let pairs = (values.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
	let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
	let above_nine = (values.wrapping_add(ONES * (127 - 9)) | values) & (ONES * 0x80);
	(above_nine == 0).then_some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}
}
#[cfg(target_arch = "x86_64")]
mod sse2 {
#![allow(unsafe_code)]

use crate::bundled::common_io::input::tuned_scanner::block::{BLOCK, first};
use std::arch::x86_64::*;

#[inline(always)]
fn load(bytes: &[u8]) -> __m128i {
	unsafe { std::mem::transmute::<[u8; 16], __m128i>(*first(bytes)) }
}

#[inline(always)]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
	unsafe {
		let mut mask = 0;
		let mut unusual = _mm_setzero_si128();
		for at in [0, 16, 32, 48] {
			let bytes = load(&block[at..]);
			let moved = _mm_add_epi8(bytes, _mm_set1_epi8(127 - 13));
			let controls = _mm_cmpgt_epi8(moved, _mm_set1_epi8(127 - 5));
			let spaces = _mm_or_si128(controls, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(32)));
			let invisible = _mm_cmplt_epi8(bytes, _mm_set1_epi8(33));
			unusual = _mm_or_si128(unusual, _mm_xor_si128(invisible, spaces));
			mask |= (_mm_movemask_epi8(spaces) as u64) << at;
		}
		(mask, _mm_movemask_epi8(unusual) == 0)
	}
}

#[inline(always)]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
	let mut mask = 0;
	for part in 0..N / 16 {
		let bytes = load(&bytes[16 * part..]);
		let bits = unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted as i8))) };
		mask |= (bits as u64) << (16 * part);
	}
	mask
}

#[inline(always)]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
	const KEEP: &[[u8; 16]; 2] = &[[0; 16], [0xff; 16]];
	let keep = unsafe { std::mem::transmute::<&[[u8; 16]; 2], &[u8; 32]>(KEEP) };
	unsafe {
		let values = _mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8));
		let values = _mm_and_si128(values, load(&keep[count..]));
		if _mm_movemask_epi8(_mm_adds_epu8(values, _mm_set1_epi8(127 - 9))) != 0 {
			return None;
		}
		let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(values, _mm_set1_epi16((10 << 8) + 1)));
		let fours = _mm_madd_epi16(pairs, _mm_set1_epi32((1 << 16) + 100));
		let eights =
			_mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32((1 << 16) + 10_000));
		let both = _mm_cvtsi128_si64(eights) as u64;
		Some((both & 0xffff_ffff) * 100_000_000 + (both >> 32))
	}
}
}

#[cfg(not(target_arch = "x86_64"))]
pub use self::portable::{ascii_spaces, digits, equal};
#[cfg(target_arch = "x86_64")]
pub use self::sse2::{ascii_spaces, digits, equal};
}

use self::block::{BLOCK, first};
use self::masks::{line_length, space_mask, visible_blocks};
use self::place::Place;
use super::spaces::{BYTE_ORDER_MARK, CTRL_Z, is_line_end, leading_spaces, width_of_space};
use crate::bundled::common_io::error::{Error, Result};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::ops::Range;

const FIRST_ROOM: usize = 32 * 1024;
const MANY_READS: u64 = 48;
pub const MARGIN: usize = 32;

pub struct Scanner<'a> {
	source: Box<dyn Read + 'a>,
	reads: u64,
	has_ended: bool,
	bytes: Vec<u8>,
	start: usize,
	end: usize,
	filled: usize,
	block: usize,
	starts: u64,
	ends: u64,
	blank_until: Cell<usize>,
	counted: usize,
	place: Place,
	without_line_end: usize,
	has_begun: bool,
	is_portable: bool,
}

impl<'a> Scanner<'a> {
	pub fn new(source: impl Read + 'a) -> Self {
		Scanner {
			source: Box::new(source),
			reads: 0,
			has_ended: false,
			bytes: vec![0; MARGIN + FIRST_ROOM + MARGIN],
			start: MARGIN,
			end: MARGIN,
			filled: MARGIN,
			block: 0,
			starts: 0,
			ends: 0,
			blank_until: Cell::new(0),
			counted: MARGIN,
			place: Place::start_of(1),
			without_line_end: 0,
			has_begun: false,
			is_portable: false,
		}
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn advance(&mut self, limit: usize) -> Result<usize> {
		if self.ends == 0 {
			self.mark_block();
			if self.ends == 0 {
				self.advance_across_blocks(limit)?;
				return Ok(self.end - self.start);
			}
		}
		self.start = self.block + self.starts.trailing_zeros() as usize;
		self.end = self.block + self.ends.trailing_zeros() as usize;
		self.starts &= self.starts - 1;
		self.ends &= self.ends - 1;
		Ok(self.end - self.start)
	}

	#[inline(always)]
	fn mark_block(&mut self) {
		let (spaces, known) = space_mask(self.unread(), self.has_ended);
		let follows_space = (spaces << 1) | 1;
		self.block = self.end;
		self.starts = !spaces & follows_space & known;
		self.ends = spaces & !follows_space & known;
	}

	fn advance_across_blocks(&mut self, limit: usize) -> Result<()> {
		loop {
			let is_drained = self.is_drained();
			self.move_to(self.blank_until.get());
			if !is_drained || !self.refill()? {
				break;
			}
		}
		let longest = limit.max(100).saturating_add(1);
		loop {
			self.end += visible_blocks(self.unread());
			let (spaces, known) = space_mask(self.unread(), self.has_ended);
			self.end += (spaces | !known).trailing_zeros() as usize;
			let is_over = spaces & known != 0 || self.end - self.start >= longest;
			if is_over || (known == 0 && !self.refill()?) {
				self.finish_token(longest);
				return Ok(());
			}
		}
	}

	pub(in crate::bundled::common_io) fn advance_line(&mut self, limit: usize) -> Result<Option<usize>> {
		if self.has_begun || self.end > MARGIN {
			self.leave_line()?;
		} else if self.space_width()? == 3 && self.unread().starts_with(BYTE_ORDER_MARK) {
			self.move_to(MARGIN + 3);
		}
		self.has_begun = true;
		let longest = limit.saturating_add(2);
		loop {
			self.end += line_length(self.unread());
			if self.end < self.filled || self.end - self.start >= longest || !self.refill()? {
				break;
			}
		}
		self.finish_token(longest);
		let length = self.end - self.start - usize::from(self.token().ends_with(&[CTRL_Z]));
		if length == 0 && self.end == self.filled {
			self.move_to(self.end);
			return Ok(None);
		}
		Ok(Some(length))
	}

	#[inline]
	fn finish_token(&mut self, longest: usize) {
		let length = longest.min(self.end - self.start);
		self.end = self.start + length;
		if length > 8 * BLOCK {
			self.count_lines(self.start);
			self.without_line_end = length;
		}
	}

	fn leave_line(&mut self) -> Result<()> {
		loop {
			self.move_to(self.end);
			let width = self.space_width()?;
			self.end += width;
			if self.token() == b"\r" && self.space_width()? == 1 && self.unread()[0] == b'\n' {
				self.end += 1;
			}
			if width == 0 || is_line_end(self.bytes[self.start]) {
				self.move_to(self.end);
				return Ok(());
			}
		}
	}

	#[inline]
	fn space_width(&mut self) -> Result<usize> {
		loop {
			match width_of_space(self.unread(), self.has_ended) {
				Some(width) => return Ok(width),
				None => self.refill()?,
			};
		}
	}

	#[inline]
	pub fn at_end(&mut self) -> Result<bool> {
		while self.starts == 0 && self.is_drained() {
			if !self.refill()? {
				return Ok(true);
			}
		}
		Ok(false)
	}

	pub fn is_drained(&self) -> bool {
		let mut at = self.end.max(self.blank_until.get());
		loop {
			let (spaces, known) = space_mask(&self.bytes[at..self.filled], self.has_ended);
			at += (spaces & known).trailing_ones() as usize;
			if !spaces & known != 0 || known == 0 {
				self.blank_until.set(at);
				return known == 0;
			}
		}
	}

	#[cold]
	fn refill(&mut self) -> Result<bool> {
		if self.has_ended {
			return Ok(false);
		}
		let dropped = self.start - MARGIN;
		if dropped > 0 {
			self.count_lines(self.start);
			self.counted = MARGIN;
			self.has_begun = true;
			self.bytes.copy_within(self.start..self.filled, MARGIN);
			self.blank_until.set(self.blank_until.get().saturating_sub(dropped));
			self.start -= dropped;
			self.end -= dropped;
			self.filled -= dropped;
		}
		if self.filled + MARGIN == self.bytes.len() {
			self.bytes.resize(2 * self.filled, 0);
		}
		self.reads += 1;
		if self.reads == MANY_READS {
			self.bytes.resize(self.bytes.len() + 7 * FIRST_ROOM, 0);
		}
		let margin_start = self.bytes.len() - MARGIN;
		let room = &mut self.bytes[self.filled..margin_start];
		match self.source.read(room) {
			Ok(0) => self.has_ended = true,
			Ok(count) => self.filled += count.min(room.len()),
			Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
			Err(cause) => return Err(Error::Read(cause)),
		}
		Ok(true)
	}

	#[inline(always)]
	fn move_to(&mut self, index: usize) {
		self.start = index;
		self.end = index;
		self.starts = 0;
		self.ends = 0;
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn token(&self) -> &[u8] {
		self.slice(self.start..self.end)
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn ending_with_token(&self) -> &[u8; MARGIN] {
		first(self.slice(self.end - MARGIN..self.end))
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn starting_with_token(&self) -> &[u8; MARGIN] {
		first(self.slice(self.start..self.start + MARGIN))
	}

	#[allow(unsafe_code)]
	#[inline(always)]
	fn slice(&self, range: Range<usize>) -> &[u8] {
		if cfg!(any(debug_assertions, not(target_arch = "x86_64"))) {
			return &self.bytes[range];
		}
		unsafe { self.bytes.get_unchecked(range) }
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn unread(&self) -> &[u8] {
		self.slice(self.end..self.filled)
	}

	fn count_lines(&mut self, until: usize) {
		self.place = self.place_of(until);
		self.counted = until;
		self.without_line_end = 0;
	}

	fn place_of(&self, index: usize) -> Place {
		self.place.after(&self.bytes[self.counted..index], self.without_line_end)
	}

	#[cold]
	pub fn reject(&self, expected: impl Display) -> Error {
		self.reject_from(leading_spaces(self.token()), &expected)
	}

	pub(in crate::bundled::common_io) fn reject_from(&self, offset: usize, expected: &dyn Display) -> Error {
		let Place { line, column, .. } = self.place_of(self.start + offset);
		Error::unexpected(line, column, expected, &self.token()[offset..], self.end == self.filled)
	}
}

impl fmt::Debug for Scanner<'_> {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		let Place { line, column, .. } = self.place_of(self.start);
		write!(f, "Scanner {{ last_token_at: {line}:{column}, .. }}")
	}
}
}

mod floats {
use super::Scanner;
use super::integers::LONGEST_NUMBER;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::{Error, Result};
use std::ops::{RangeFull, RangeInclusive};

const ANY_FLOAT: RangeInclusive<f64> = f64::MIN..=f64::MAX;

impl ValueRange<f64> for RangeFull {
	fn inclusive(self) -> RangeInclusive<f64> {
		ANY_FLOAT
	}
}

impl Scanner<'_> {
	#[inline(always)]
	pub fn float(&mut self, name: &str, range: impl ValueRange<f64>) -> Result<f64> {
		let range = range.inclusive();
		let length = self.advance(LONGEST_NUMBER)?;
		match self.to_float(length) {
			Some(number) if range.contains(&number) => Ok(number),
			_ => Err(self.wrong_float(name, range)),
		}
	}

	#[inline(never)]
	pub(super) fn parse_float(&self) -> Option<f64> {
		self.parse_token().filter(|number: &f64| number.is_finite())
	}

	#[cold]
	fn wrong_float(&self, name: &str, range: RangeInclusive<f64>) -> Error {
		if range == ANY_FLOAT {
			return self.reject(name);
		}
		let short = |limit: &f64| format!("{limit:?}").trim_end_matches(".0").to_owned();
		self.out_of_range(name, short(range.start())..=short(range.end()))
	}
}
}
mod integers {
use super::Scanner;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::{Error, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
	#[inline(always)]
	pub fn int<T>(&mut self, name: &str, range: impl ValueRange<T>) -> Result<T>
	where
		T: TryFrom<i128> + FromStr + PartialOrd + Display,
	{
		let range = range.inclusive();
		let length = self.advance(LONGEST_NUMBER)?;
		match self.to_integer(length) {
			Some(number) if range.contains(&number) => Ok(number),
			_ => Err(self.out_of_range(name, range)),
		}
	}

	#[inline]
	pub(super) fn parse_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
		self.parse_token().or_else(|| T::try_from(self.parse_token()?).ok())
	}

	#[inline(always)]
	pub(super) fn parse_token<T: FromStr>(&self) -> Option<T> {
		let text = self.token_text(self.token().len())?;
		text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER)
	}

	#[cold]
	#[inline(never)]
	pub(super) fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
		self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
	}
}
}
mod lists {
use super::Scanner;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::Result;
use std::{convert::TryFrom, fmt::Display, str::FromStr};

const MOST_RESERVED: usize = 16 << 20;

impl Scanner<'_> {
	#[inline]
	pub fn ints<T>(&mut self, name: &str, count: usize, range: impl ValueRange<T>) -> Result<Vec<T>>
	where
		T: TryFrom<i128> + FromStr + PartialOrd + Display + Copy,
	{
		let range = range.inclusive();
		self.repeat("numbers", count, |input| input.int(name, range.clone()))
	}

	#[inline(always)]
	pub(super) fn repeat<T>(
		&mut self,
		things: &str,
		count: usize,
		read: impl Fn(&mut Scanner) -> Result<T>,
	) -> Result<Vec<T>> {
		let is_small = count.saturating_mul(std::mem::size_of::<T>()) <= MOST_RESERVED;
		let mut list = Vec::with_capacity(if is_small { count } else { 0 });
		for done in 0..count {
			match read(self) {
				Ok(item) => list.push(item),
				Err(error) => return Err(error.after(done, count, things)),
			}
		}
		Ok(list)
	}
}
}
mod ranges {
use crate::bundled::common_io::integer::Integer;
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull};
use std::ops::{RangeInclusive, RangeTo, RangeToInclusive};

pub trait ValueRange<T> {
	fn inclusive(self) -> RangeInclusive<T>;
}

impl<T> ValueRange<T> for RangeInclusive<T> {
	#[inline(always)]
	fn inclusive(self) -> Self {
		self
	}
}

macro_rules! ranges_of_integers {
	($($range:ty),*) => {$(
		impl<T: Integer> ValueRange<T> for $range {
			#[inline(always)]
			fn inclusive(self) -> RangeInclusive<T> {
				let low = match self.start_bound() {
					Bound::Included(&low) => low,
					_ => T::MIN,
				};
				match self.end_bound() {
					Bound::Included(&high) => low..=high,
					Bound::Excluded(&end) if end > T::MIN => low..=end - T::ONE,
					Bound::Excluded(_) => T::ONE..=T::MIN,
					Bound::Unbounded => low..=T::MAX,
				}
			}
		}
	)*};
}
ranges_of_integers!(RangeFull, Range<T>, RangeFrom<T>, RangeTo<T>, RangeToInclusive<T>);
}
pub mod spaces {
pub const CTRL_Z: u8 = 0x1a;
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[inline(always)]
pub fn is_ascii_space(byte: u8) -> bool {
	matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
	matches!(byte, b'\n' | b'\r')
}

#[inline(always)]
pub fn leading_spaces(text: &[u8]) -> usize {
	text.iter().take_while(|&&byte| is_ascii_space(byte)).count()
}

#[inline]
pub fn width_of_space(text: &[u8], is_all: bool) -> Option<usize> {
	match *text {
		[] | [CTRL_Z | 0xc2 | 0xe2 | 0xe3 | 0xef] | [0xe2..=0xef, 0x80..=0xbf] if !is_all => None,
		[CTRL_Z] => Some(1),
		[CTRL_Z, byte, ..] | [byte, ..] if is_ascii_space(byte) => Some(1),
		[0xc2, 0xa0, ..] => Some(2),
		[0xe2, 0x80, 0x80..=0x8b | 0xaf, ..]
		| [0xe2, 0x81, 0xa0, ..]
		| [0xe3, 0x80, 0x80, ..]
		| [0xef, 0xbb, 0xbf, ..] => Some(3),
		_ => Some(0),
	}
}

pub fn characters(text: &[u8]) -> u64 {
	if text.is_ascii() {
		return text.len() as u64;
	}
	let continuations = text.iter().filter(|&byte| (0x80..0xc0).contains(byte)).count();
	let marks = text.windows(3).filter(|&three| three == BYTE_ORDER_MARK).count();
	(text.len() - continuations - marks) as u64
}
}
pub mod typed {
use super::Scanner;
use super::words::LONGEST_TEXT;
use crate::bundled::common_io::error::Result;
use crate::bundled::common_io::integer::Integer;

const MOST_EMPTY_ROWS: usize = 10_000_000;

pub trait Readable: Sized {
	fn read_from(input: &mut Scanner) -> Result<Self>;

	#[inline]
	fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<Self>> {
		input.repeat("items", count, Self::read_from)
	}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Scanner<'_> {
	#[inline(always)]
	pub fn read<T: Readable>(&mut self) -> Result<T> {
		T::read_from(self)
	}

	#[inline]
	pub fn list<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
		T::list_from(self, count)
	}

	pub fn table<T: Readable>(&mut self, height: usize, width: usize) -> Result<Vec<Vec<T>>> {
		if width == 0 && height > MOST_EMPTY_ROWS {
			return Err(self.reject(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0")));
		}
		self.repeat("rows", height, |input| T::list_from(input, width))
	}
}

impl<T: Integer> Readable for T {
	#[inline(always)]
	fn read_from(input: &mut Scanner) -> Result<T> {
		input.int("a whole number", ..)
	}

	#[inline]
	fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<T>> {
		input.ints("a whole number", count, ..)
	}
}

macro_rules! readable {
	($($type:ty: $input:ident => $read:expr,)*) => {$(
		impl Readable for $type {
			#[inline(always)]
			fn read_from($input: &mut Scanner) -> Result<Self> {
				$read
			}
		}
	)*};
}
readable! {
	Usize1: input => Ok(Usize1(input.int("a whole number", 1..=usize::MAX)? - 1)),
	f64: input => input.float("a number", ..),
	char: input => input.char("a word"),
	String: input => input.string("a word", LONGEST_TEXT),
	Vec<u8>: input => Ok(input.word("a word", LONGEST_TEXT, |_| true)?.to_vec()),
	Vec<char>: input => Ok(input.next_word()?.chars().collect()),
}

impl<T: Readable, const N: usize> Readable for [T; N] {
	#[inline(always)]
	fn read_from(input: &mut Scanner) -> Result<Self> {
		let mut items = [(); N].map(|()| None);
		for item in &mut items {
			*item = Some(T::read_from(input)?);
		}
		Ok(items.map(|item| item.expect("every item is read")))
	}
}

macro_rules! tuples {
	() => {};
	($first:ident $($other:ident)*) => {
		impl<$first: Readable, $($other: Readable),*> Readable for ($first, $($other),*) {
			#[inline(always)]
			fn read_from(input: &mut Scanner) -> Result<Self> {
				Ok(($first::read_from(input)?, $($other::read_from(input)?),*))
			}
		}
		tuples!($($other)*);
	};
}
tuples!(A B C D E F G H I J K L);
}
mod words {
use super::Scanner;
use crate::bundled::common_io::error::{Error, Result};
use std::str;

pub const LONGEST_TEXT: usize = 100_000_000;

impl Scanner<'_> {
	#[inline]
	pub fn char(&mut self, name: &str) -> Result<char> {
		self.advance(4)?;
		let only_char = match self.token() {
			&[byte] if byte.is_ascii() => Some(char::from(byte)),
			word => str::from_utf8(word).ok().and_then(|word| word.parse().ok()),
		};
		only_char.ok_or_else(|| self.reject(format_args!("{name} (one character)")))
	}

	#[inline(always)]
	pub fn string(&mut self, name: &str, limit: usize) -> Result<String> {
		let length = self.word(name, limit, |_| true)?.len();
		let mut word = self.to_text(name, length)?.to_owned();
		word.truncate(length);
		Ok(word)
	}

	#[inline(always)]
	pub fn next_word(&mut self) -> Result<&str> {
		let length = self.word("a word", LONGEST_TEXT, |_| true)?.len();
		Ok(&self.to_text("a word", length)?[..length])
	}

	#[inline(always)]
	pub(super) fn parse_text(&self, name: &str, length: usize) -> Result<&str> {
		self.token_text(length).ok_or_else(|| self.reject(format_args!("{name} in UTF-8")))
	}

	#[inline(always)]
	pub fn word(
		&mut self,
		name: &str,
		limit: usize,
		accept: impl Fn(&[u8]) -> bool,
	) -> Result<&[u8]> {
		let length = self.advance(limit)?;
		if length == 0 || !accept(self.token()) {
			Err(self.reject(name))
		} else if length > limit {
			Err(self.too_long(name, limit))
		} else {
			Ok(self.token())
		}
	}

	#[cold]
	pub(super) fn too_long(&self, name: &str, limit: usize) -> Error {
		self.reject(format_args!("{name}, of length {limit} at most"))
	}
}
}

pub use self::tuned_scanner::Scanner;
}
mod integer {
use std::convert::TryFrom;
use std::{fmt::Display, ops::Sub, str::FromStr};

pub trait Integer:
	Copy + PartialOrd + Display + FromStr + TryFrom<i128> + Sub<Output = Self>
{
	const MIN: Self;
	const MAX: Self;
	const ONE: Self;
}

macro_rules! integers {
	($($int:ident)*) => {$(
		impl Integer for $int {
			const MIN: $int = $int::MIN;
			const MAX: $int = $int::MAX;
			const ONE: $int = 1;
		}
	)*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}
mod output {
mod exit {
#![allow(unsafe_code)]

use std::io::{self, ErrorKind, Write};

from_c! { _, "C", fn _exit(_: i32) -> !; }

#[cfg(not(windows))]
pub fn call_on_exit(function: extern "C" fn()) {
	from_c! { _, "C", fn atexit(_: extern "C" fn()) -> i32; }
	unsafe { atexit(function) };
}

#[cfg(windows)]
pub fn call_on_exit(function: extern "C" fn()) {
	use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
	from_c! {
		_, "system",
		fn FlsAlloc(_: extern "system" fn(extern "C" fn())) -> u32;
		fn FlsSetValue(_: u32, _: extern "C" fn()) -> i32;
	}
	extern "system" fn call(function: extern "C" fn()) {
		function();
	}
	static SLOT: AtomicU32 = AtomicU32::new(u32::MAX);
	unsafe {
		if SLOT.load(Relaxed) == u32::MAX {
			SLOT.store(FlsAlloc(call), Relaxed);
		}
		FlsSetValue(SLOT.load(Relaxed), function);
	}
}

pub fn exit_on_error(written: io::Result<()>) {
	if let Err(cause) = written {
		let is_error = cause.kind() != ErrorKind::BrokenPipe;
		if is_error {
			let _ = writeln!(io::stderr(), "error: cannot write the output: {cause}");
		}
		unsafe { _exit(is_error.into()) }
	}
}
}
pub mod handle {
use super::held;
use super::stdout::{flush, may_hold, pass_on};
use std::fmt::Arguments;
use std::io::{self, Write};

pub struct SharedOutput;

impl Write for SharedOutput {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		if may_hold() {
			held::add(|buffer| held::push_bytes(buffer, bytes));
		} else {
			pass_on(|output| output.write_all(bytes));
		}
		Ok(bytes.len())
	}

	fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
		if may_hold() {
			held::add_text(text, false);
		} else {
			pass_on(|output| output.write_fmt(text));
		}
		Ok(())
	}

	fn flush(&mut self) -> io::Result<()> {
		flush();
		Ok(())
	}
}
}
mod held {
use super::exit::{call_on_exit, exit_on_error};
use std::cell::RefCell;
use std::fmt::{self, Arguments};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};

const CAPACITY: usize = 64 * 1024;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

thread_local! {
	static DRAFT: ManuallyDrop<RefCell<Vec<u8>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

#[inline(always)]
pub fn add<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
	if DRAFT.with(|draft| !draft.borrow().is_empty()) {
		add_text(format_args!(""), false);
	}
	with_buffer(push)
}

#[inline(always)]
fn with_buffer<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
	if cfg!(windows) {
		call_on_exit(write_on_exit);
	}
	let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
	let result = push(&mut buffer);
	if buffer.len() > CAPACITY {
		write_with(&mut buffer, b"");
	}
	result
}

#[inline(always)]
pub fn push_bytes(buffer: &mut Vec<u8>, bytes: &[u8]) {
	if bytes.len() < CAPACITY / 2 {
		buffer.extend_from_slice(bytes);
	} else {
		write_with(buffer, bytes);
	}
}

pub fn add_text(text: Arguments, ends_line: bool) {
	DRAFT.with(|draft| {
		fmt::write(&mut Draft(draft), text).expect("a `Display` has failed");
		let mut draft = draft.borrow_mut();
		with_buffer(|buffer| {
			push_bytes(buffer, &draft);
			if ends_line {
				buffer.push(b'\n');
			}
		});
		draft.clear();
	});
}

struct Draft<'a>(&'a RefCell<Vec<u8>>);

impl fmt::Write for Draft<'_> {
	fn write_str(&mut self, piece: &str) -> fmt::Result {
		let mut draft = self.0.borrow_mut();
		match piece.as_bytes() {
			bytes if draft.len() + bytes.len() > CAPACITY => add_long(&mut draft, bytes),
			&[byte] => draft.push(byte),
			bytes => draft.extend_from_slice(bytes),
		}
		Ok(())
	}
}

#[cold]
fn add_long(draft: &mut Vec<u8>, more: &[u8]) {
	with_buffer(|buffer| {
		push_bytes(buffer, draft);
		push_bytes(buffer, more);
	});
	draft.clear();
}

pub fn write() {
	add(|buffer| write_with(buffer, b""));
}

#[cold]
fn write_with(buffer: &mut Vec<u8>, more: &[u8]) {
	for bytes in [&buffer[..], more].iter().filter(|bytes| !bytes.is_empty()) {
		exit_on_error(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()));
	}
	buffer.clear();
}

pub fn write_on_exit_and_panic() {
	call_on_exit(write_on_exit);
	let report_panic = std::panic::take_hook();
	std::panic::set_hook(Box::new(move |panic| {
		write();
		report_panic(panic);
	}));
}

extern "C" fn write_on_exit() {
	let buffer = if cfg!(windows) { BUFFER.try_lock().ok() } else { BUFFER.lock().ok() };
	if let Some(mut buffer) = buffer {
		write_with(&mut buffer, b"");
	}
}
}
pub mod stdout {
use super::exit::exit_on_error;
use super::held;
use std::fmt::Arguments;
use std::io::{self, Read, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

const OUTSIDE: u8 = 0;
const AT_ONCE: u8 = 1;
const BEFORE_READING: u8 = 2;
const HOLDING: u8 = 3;

static MODE: AtomicU8 = AtomicU8::new(OUTSIDE);
static IS_LINE_OPEN: AtomicBool = AtomicBool::new(false);

pub fn while_printing<T>(may_hold: bool, work: impl FnOnce() -> T) -> T {
	if may_hold {
		held::write_on_exit_and_panic();
	}
	MODE.store(if may_hold { BEFORE_READING } else { AT_ONCE }, Relaxed);
	let result = work();
	flush();
	MODE.store(OUTSIDE, Relaxed);
	result
}

#[inline(always)]
pub fn is_holding() -> bool {
	MODE.load(Relaxed) == HOLDING
}

#[inline(always)]
pub fn may_hold() -> bool {
	MODE.load(Relaxed) >= BEFORE_READING
}

pub fn __print(text: Arguments, ends_line: bool) {
	let ending = if ends_line { "\n" } else { "" };
	match MODE.load(Relaxed) {
		HOLDING => held::add_text(text, ends_line),
		OUTSIDE => std::print!("{text}{ending}"),
		_ => pass_on(|output| write!(output, "{text}{ending}")),
	}
}

pub fn pass_on(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
	held::write();
	exit_on_error(write(&mut Direct(io::stdout().lock())));
}

pub fn flush() {
	held::write();
	if IS_LINE_OPEN.swap(false, Relaxed) {
		exit_on_error(io::stdout().flush());
	}
}

struct Direct(StdoutLock<'static>);

impl Write for Direct {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		if let Some(&last) = bytes.last() {
			IS_LINE_OPEN.store(last != b'\n', Relaxed);
		}
		self.0.write_all(bytes).map(|()| bytes.len())
	}

	fn flush(&mut self) -> io::Result<()> {
		self.0.flush()
	}
}

pub struct FlushFirst<R>(pub R);

impl<R: Read> Read for FlushFirst<R> {
	fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
		if may_hold() {
			MODE.store(HOLDING, Relaxed);
		}
		flush();
		self.0.read(bytes)
	}
}
}
}
mod program {
use crate::bundled::common_io::error::{Error, Result};
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::output::handle::SharedOutput;
use crate::bundled::common_io::output::stdout::{FlushFirst, while_printing};
use crate::bundled::common_io::stack::with_large_stack;
use std::io::{Read, Write};
use std::process::ExitCode;

const MAY_HOLD_BACK: bool = !cfg!(debug_assertions);

type Solver<'a> = &'a dyn Fn(&mut Scanner) -> Result<()>;

pub fn main(solve: fn(&mut Scanner) -> Result<()>) -> ExitCode {
	with_large_stack(move || run_on_input(&solve))
}

pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
	run_on_input(&|input| solve(input, &mut SharedOutput))
}

fn run_on_input(solve: Solver) -> ExitCode {
	run_on(std::io::stdin(), "<stdin>", MAY_HOLD_BACK, solve)
}

fn run_on(source: impl Read, name: &str, may_hold: bool, solve: Solver) -> ExitCode {
	let mut input = Scanner::new(FlushFirst(source));
	match while_printing(may_hold, || solve(&mut input)) {
		Ok(()) => ExitCode::SUCCESS,
		Err(Error::Parse(cause)) => {
			input.reject(format_args!("a number in this or an earlier word ({cause})")).report(name)
		}
		Err(error) => error.report(name),
	}
}
}
mod stack {
use std::process::ExitCode;
use std::thread;

const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

pub fn with_large_stack(work: impl Fn() -> ExitCode + Copy + Send + 'static) -> ExitCode {
	if !thread_helps() {
		return work();
	}
	match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
		Ok(handle) => handle.join().unwrap_or(ExitCode::from(101)),
		Err(_) => work(),
	}
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[allow(unsafe_code)]
fn thread_helps() -> bool {
	const STACK: i32 = 3;
	const ADDRESS_SPACE: i32 = 9;
	const UNLIMITED: usize = usize::MAX;
	from_c! { _, "C", fn getrlimit(_: i32, _: &mut [usize; 2]) -> i32; }
	let limit_of = |resource: i32| {
		let mut limits = [0; 2];
		let has_failed = unsafe { getrlimit(resource, &mut limits) } != 0;
		(!has_failed).then_some(limits[0])
	};
	limit_of(STACK).unwrap_or(0) < STACK_BYTES / 2
		&& limit_of(ADDRESS_SPACE).unwrap_or(UNLIMITED) == UNLIMITED
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn thread_helps() -> bool {
	true
}
}
mod tuned {
#[cfg(target_arch = "x86_64")]
mod avx2 {
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, Simd, Values};
use std::arch::x86_64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
	work()
}

impl Avx2 {
	#[inline(always)]
	fn halves(self, block: &Block) -> [__m256i; 2] {
		unsafe { transmute::<Block, [__m256i; 2]>(*block) }
	}

	#[inline(always)]
	fn broadcast(self, bytes: &[u8; 16]) -> __m256i {
		unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) }
	}
}

impl Simd for Avx2 {
	fn detect() -> Option<Avx2> {
		let has_all = is_x86_feature_detected!("avx2")
			&& is_x86_feature_detected!("bmi1")
			&& is_x86_feature_detected!("bmi2")
			&& is_x86_feature_detected!("lzcnt")
			&& is_x86_feature_detected!("popcnt");
		has_all.then_some(Avx2(()))
	}

	#[inline(always)]
	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		unsafe { with_avx2(work) }
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		let byte = self.broadcast(&[byte; 16]);
		let mut bits = [0; 8];
		for (bits, half) in bits.chunks_exact_mut(4).zip(self.halves(block)) {
			let half_bits = unsafe {
				_mm256_movemask_epi8(match order {
					Ordering::Less => _mm256_cmpgt_epi8(byte, half),
					Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
					Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
				})
			};
			bits.copy_from_slice(&half_bits.to_le_bytes());
		}
		u64::from_le_bytes(bits)
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		let mut bits = 0;
		for half in self.halves(block) {
			let half_bits = unsafe {
				let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
				let high = _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
				let bit = _mm256_shuffle_epi8(powers, high);
				let entry = _mm256_shuffle_epi8(self.broadcast(table), half);
				_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(entry, bit), bit))
			};
			bits = (bits >> 32) | ((half_bits as u64) << 32);
		}
		bits
	}

	#[inline(always)]
	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		unsafe {
			let mut excess = _mm256_setzero_si256();
			let mut fours = [excess; GROUP];
			for (four, (line, pattern)) in fours.iter_mut().zip(lines) {
				let values =
					_mm256_xor_si256(self.broadcast(line), self.broadcast(&pattern.expected));
				excess = _mm256_or_si256(
					excess,
					_mm256_subs_epu8(values, self.broadcast(&pattern.leeway)),
				);
				let digits = _mm256_shuffle_epi8(
					values,
					_mm256_loadu_si256(pattern.sources.as_ptr().cast()),
				);
				let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((10 << 8) + 1));
				*four = _mm256_madd_epi16(pairs, _mm256_set1_epi32((100 << 16) + 1));
			}
			let mut numbers = [excess; GROUP / 2];
			for (both, fours) in numbers.iter_mut().zip(fours.chunks_exact(2)) {
				let packed = _mm256_packus_epi32(fours[0], fours[1]);
				let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32((10_000 << 16) + 1));
				*both = _mm256_permute4x64_epi64(eights, 0b11_01_10_00);
			}
			let numbers = transmute::<[__m256i; GROUP / 2], [Values; GROUP]>(numbers);
			(_mm256_testz_si256(excess, excess) == 1).then_some(numbers)
		}
	}
}
}
pub mod cpu {
use super::portable::Portable;
use super::simd::Simd;
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::input::tuned_scanner::block::first;
use std::{cmp::Ordering, io::Read};

#[cfg(target_arch = "x86_64")]
pub use super::avx2::Avx2 as Native;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub use super::neon::Neon as Native;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little"))))]
pub type Native = Portable;

#[derive(Clone, Copy, Debug)]
pub struct Cpu {
	pub(in crate::bundled::common_io) simd: Option<Native>,
}

impl Cpu {
	pub const PORTABLE: Cpu = Cpu { simd: None };

	pub fn detect() -> Cpu {
		Cpu { simd: Native::detect() }
	}

	#[inline(always)]
	pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
		match self.simd {
			Some(simd) => simd.run(
				#[inline(always)]
				move || work(Cpu { simd: Some(simd) }),
			),
			None => work(Cpu::PORTABLE),
		}
	}

	#[inline(always)]
	pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
		match self.simd {
			Some(simd) => simd.compare(first(block), order, byte),
			None => Portable.compare(first(block), order, byte),
		}
	}
}

impl<'a> Scanner<'a> {
	pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
		let mut scanner = Scanner::new(source);
		scanner.set_portable(cpu.simd.is_none());
		scanner
	}

	pub fn cpu(&self) -> Cpu {
		if self.is_portable() { Cpu::PORTABLE } else { Cpu::detect() }
	}
}
}
pub mod field {
use std::ops::RangeInclusive;

pub const NOT_ALLOWED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Field {
	pub(in crate::bundled::common_io) name: &'static str,
	pub(in crate::bundled::common_io) low: u32,
	pub(in crate::bundled::common_io) high: u32,
	pub(in crate::bundled::common_io) base: u32,
	pub(in crate::bundled::common_io) letters: Option<[u8; 128]>,
}

impl Field {
	#[inline]
	pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
		let (low, high) = range.into_inner();
		Field { name, low, high, base: 0, letters: None }
	}

	#[inline]
	pub fn index(name: &'static str, count: u32) -> Field {
		Field { base: 1, ..Field::int(name, 1..=count) }
	}

	#[inline]
	pub fn letter(name: &'static str, letters: &[u8]) -> Field {
		let mut indices = [NOT_ALLOWED; 128];
		for (letter, index) in letters.iter().zip(0..NOT_ALLOWED) {
			assert!(letter.is_ascii_graphic(), "a field's letters must be visible ASCII");
			indices[usize::from(letter.to_ascii_lowercase())] = index;
			indices[usize::from(letter.to_ascii_uppercase())] = index;
		}
		Field { letters: Some(indices), ..Field::int(name, 0..=u32::MAX) }
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn letter_index(&self, byte: u8) -> Option<u8> {
		let index = *self.letters.as_ref()?.get(usize::from(byte))?;
		(index != NOT_ALLOWED).then_some(index)
	}
}
}
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon {
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use std::arch::aarch64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Neon;

#[inline(always)]
fn mask(block: &Block, test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
	unsafe {
		let [a, b, c, d] = transmute::<Block, [uint8x16_t; 4]>(*block);
		let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
		let bits = |bytes: uint8x16_t| vandq_u8(test(bytes), weights);
		let fours = vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)));
		vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
	}
}

impl Simd for Neon {
	fn detect() -> Option<Neon> {
		Some(Neon)
	}

	#[inline(always)]
	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		work()
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		mask(block, |bytes| unsafe {
			match order {
				Ordering::Less => vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
				Ordering::Equal => vceqq_u8(bytes, vdupq_n_u8(byte)),
				Ordering::Greater => vcgtq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
			}
		})
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		const POWERS: &[u8; 16] = b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";
		mask(block, |bytes| unsafe {
			let entry = vqtbl1q_u8(vld1q_u8(table.as_ptr()), vandq_u8(bytes, vdupq_n_u8(15)));
			vtstq_u8(entry, vqtbl1q_u8(vld1q_u8(POWERS.as_ptr()), vshrq_n_u8::<4>(bytes)))
		})
	}

	#[inline(always)]
	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		let mut numbers = [[0; MOST_FIELDS]; GROUP];
		unsafe {
			let tens = vreinterpretq_u8_u16(vdupq_n_u16((10 << 8) + 1));
			let hundreds = vreinterpretq_u16_u32(vdupq_n_u32((100 << 16) + 1));
			let ten_thousands = vreinterpretq_u32_u64(vdupq_n_u64((10_000 << 32) + 1));
			let mut excess = vdupq_n_u8(0);
			for (numbers, (line, pattern)) in numbers.iter_mut().zip(lines) {
				let values = veorq_u8(vld1q_u8(line.as_ptr()), vld1q_u8(pattern.expected.as_ptr()));
				excess = vorrq_u8(excess, vqsubq_u8(values, vld1q_u8(pattern.leeway.as_ptr())));
				let fours = |field: usize| {
					let digits =
						vqtbl1q_u8(values, vld1q_u8(pattern.sources[field..].as_ptr().cast()));
					let pairs = vmulq_u16(vpaddlq_u8(vmulq_u8(digits, tens)), hundreds);
					vmulq_u32(vpaddlq_u16(pairs), ten_thousands)
				};
				vst1q_u32(numbers.as_mut_ptr(), vpaddq_u32(fours(0), fours(2)));
			}
			(vmaxvq_u8(excess) == 0).then_some(numbers)
		}
	}
}
}
mod portable {
use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use crate::bundled::common_io::input::tuned_scanner::block::mask_where;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Simd for Portable {
	fn detect() -> Option<Portable> {
		None
	}

	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		work()
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		match order {
			Ordering::Less => mask_where(block, |other| (other as i8) < byte as i8),
			Ordering::Equal => mask_where(block, |other| other == byte),
			Ordering::Greater => mask_where(block, |other| other as i8 > byte as i8),
		}
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		let is_member = |c: u8| c.is_ascii() && (table[usize::from(c % 16)] >> (c / 16)) & 1 == 1;
		block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(is_member(byte)))
	}

	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		let mut numbers = [[0; MOST_FIELDS]; GROUP];
		for (values, (line, pattern)) in numbers.iter_mut().zip(lines) {
			let digit = |at: usize| line.get(at).map_or(0, |byte| byte ^ pattern.expected[at]);
			if (0..line.len()).any(|at| digit(at) > pattern.leeway[at]) {
				return None;
			}
			let append = |number: u32, &source: &u8| 10 * number + u32::from(digit(source.into()));
			*values = pattern.sources.map(|sources| sources.iter().rev().fold(0, append));
		}
		Some(numbers)
	}
}
}
mod record_lines {
use super::cpu::Native;
use super::field::{Field, NOT_ALLOWED};
use super::portable::Portable;
use super::simd::{GROUP, LONGEST_LINE, MOST_DIGITS, MOST_FIELDS, Pattern, Simd, Values, ZERO};
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::input::spaces::{is_ascii_space, leading_spaces};
use crate::bundled::common_io::input::tuned_scanner::block::first;
use std::cmp::Ordering::{Equal, Less};

const LOOK_AHEAD: usize = 64 + 1 + LONGEST_LINE;
const MOST_LINES: usize = 256;
const MISS_COST: usize = 16;
const FULL_BUDGET: usize = 64 * MISS_COST;
const SLOT_BITS: u32 = 8;
const SLOTS: usize = 1 << SLOT_BITS;

pub struct RecordLines<'a, S> {
	simd: S,
	fields: &'a [Field],
	limits: [[Values; GROUP]; 3],
	patterns: Vec<Pattern>,
	values: [Values; MOST_LINES],
	budget: usize,
}

impl RecordLines<'_, Native> {
	#[inline(never)]
	pub fn read(&mut self, input: &mut Scanner, wanted: usize) -> (&[Values], bool) {
		self.simd.run(
			#[inline(always)]
			move || self.read_with_vectors(input, wanted),
		)
	}
}

impl<'a, S: Simd> RecordLines<'a, S> {
	pub fn new(simd: S, fields: &'a [Field]) -> Option<Self> {
		if fields.len() > MOST_FIELDS {
			return None;
		}
		let mut limits = [[0; MOST_FIELDS]; 3];
		let mut example = [b'\n'; LONGEST_LINE];
		for (i, field) in fields.iter().enumerate() {
			for (values, limit) in limits.iter_mut().zip([field.low, field.high, field.base]) {
				values[i] = limit;
			}
			example[2 * i..][..2].copy_from_slice(b"0 ");
		}
		let limits = limits.map(|values| [values; GROUP]);
		let patterns = vec![Pattern::of_line(&example, fields)?; SLOTS];
		let values = [[0; MOST_FIELDS]; MOST_LINES];
		Some(RecordLines { simd, fields, limits, patterns, values, budget: FULL_BUDGET })
	}

	#[inline(always)]
	fn read_with_vectors(&mut self, input: &mut Scanner, wanted: usize) -> (&[Values], bool) {
		let indent = leading_spaces(input.unread());
		let mut rest = &input.unread()[indent..];
		let (count, has_missed) = self.convert_groups(&mut rest, wanted);
		self.budget = FULL_BUDGET.min(self.budget + count);
		let must_back_off = has_missed && !(self.budget >= MISS_COST && self.cache_patterns(rest));
		if has_missed {
			self.budget = if must_back_off { MISS_COST } else { self.budget - MISS_COST };
		}
		if !self.apply_limits(count) {
			return (&[], true);
		}
		for (i, field) in self.fields.iter().enumerate() {
			if let Some(indices) = &field.letters {
				for values in &mut self.values[..count] {
					values[i] = indices[values[i] as usize % indices.len()].into();
					if values[i] == u32::from(NOT_ALLOWED) {
						return (&[], true);
					}
				}
			}
		}
		if count > 0 {
			input.take_lines(indent, input.unread().len() - indent - rest.len(), count);
		}
		(&self.values[..count], must_back_off)
	}

	#[inline(always)]
	fn convert_groups(&mut self, text: &mut &[u8], wanted: usize) -> (usize, bool) {
		let simd = self.simd;
		let patterns = &self.patterns[..SLOTS];
		let mut count = 0;
		for group in self.values[..wanted.min(MOST_LINES)].chunks_exact_mut(GROUP) {
			if text.len() < LOOK_AHEAD {
				break;
			}
			let window: &[u8; LOOK_AHEAD] = first(text);
			let (starts, slots) = split(simd, window);
			let line = |i: usize| (first(&window[starts[i]..]), &patterns[slots[i]]);
			match simd.convert([line(0), line(1), line(2), line(3)]) {
				Some(numbers) => group.copy_from_slice(&numbers),
				None => return (count, true),
			}
			count += GROUP;
			*text = &text[starts[GROUP]..];
		}
		(count, false)
	}

	#[inline(always)]
	fn apply_limits(&mut self, count: usize) -> bool {
		let [low, high, base] = self.limits;
		let mut excess = [[0; MOST_FIELDS]; GROUP];
		for group in self.values[..count].chunks_exact_mut(GROUP) {
			for i in 0..GROUP {
				for j in 0..MOST_FIELDS {
					let number = group[i][j];
					excess[i][j] |= low[i][j].saturating_sub(number);
					excess[i][j] |= number.saturating_sub(high[i][j]);
					group[i][j] = number.wrapping_sub(base[i][j]);
				}
			}
		}
		excess == [[0; MOST_FIELDS]; GROUP]
	}

	#[cold]
	fn cache_patterns(&mut self, text: &[u8]) -> bool {
		let (starts, slots) = split(Portable, text);
		for i in 0..GROUP {
			match Pattern::of_line(&text[starts[i]..], self.fields) {
				Some(pattern) => self.patterns[slots[i]] = pattern,
				None => return false,
			}
		}
		true
	}
}

#[inline(always)]
fn split(simd: impl Simd, text: &[u8]) -> ([usize; GROUP + 1], [usize; GROUP]) {
	const HASH_FACTOR: u32 = 0x9ee2_3e53;
	let mut ends = simd.compare(first(text), Equal, b'\n');
	let spaces = simd.compare(first(text), Less, b'!');
	let mut starts = [0; GROUP + 1];
	let mut slots = [0; GROUP];
	for i in 0..GROUP {
		let up_to_its_end = ends ^ ends.wrapping_sub(1);
		let spaces = (spaces & up_to_its_end) >> (starts[i] % 64);
		slots[i] = ((spaces as u32).wrapping_mul(HASH_FACTOR) >> (32 - SLOT_BITS)) as usize;
		starts[i + 1] = ends.trailing_zeros() as usize + 1;
		ends &= ends.wrapping_sub(1);
	}
	(starts, slots)
}

impl Pattern {
	fn of_line(text: &[u8], fields: &[Field]) -> Option<Pattern> {
		let line = &text[..=text[..LONGEST_LINE].iter().position(|&byte| byte == b'\n')?];
		if line[..line.len().saturating_sub(2)].contains(&b'\r') {
			return None;
		}
		let mut expected = [0; LONGEST_LINE];
		let mut leeway = [u8::MAX; LONGEST_LINE];
		expected[..line.len()].copy_from_slice(line);
		leeway[..line.len()].fill(0);
		let mut sources = [[ZERO; MOST_DIGITS]; MOST_FIELDS];
		let mut at = 0;
		let run = |at: usize, of_spaces: bool| {
			line[at..].iter().take_while(|&&byte| is_ascii_space(byte) == of_spaces).count()
		};
		for (sources, field) in sources.iter_mut().zip(fields) {
			let (lowest, most_above, longest) = match field.letters {
				None => (b'0', 9, MOST_DIGITS),
				Some(_) => (0, 127, 1),
			};
			at += run(at, true);
			let length = Some(run(at, false)).filter(|length| (1..=longest).contains(length))?;
			for source in sources[..length].iter_mut().rev() {
				*source = at as u8;
				expected[at] = lowest;
				leeway[at] = most_above;
				at += 1;
			}
		}
		(at + run(at, true) == line.len()).then_some(Pattern { expected, leeway, sources })
	}
}
}
mod records {
use super::field::Field;
use super::record_lines::RecordLines;
use crate::bundled::common_io::error::Result;
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::input::tuned_scanner::block::first;

const LONG_LIST: usize = 2048;
const BACK_OFF: usize = 1024;

impl Scanner<'_> {
	#[inline(always)]
	pub fn field(&mut self, field: &Field) -> Result<u32> {
		if field.letters.is_none() {
			return Ok(self.int(field.name, field.low..=field.high)? - field.base);
		}
		self.advance(1)?;
		let index = match *self.token() {
			[byte] => field.letter_index(byte),
			_ => None,
		};
		index.map(u32::from).ok_or_else(|| self.reject(field.name))
	}

	pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
		let mut letters = Vec::new();
		while letters.len() < count {
			let done = letters.len();
			self.advance(count - done)?;
			let token = self.token();
			letters.extend(token.iter().map_while(|&byte| field.letter_index(byte)));
			if token.is_empty() || letters.len() - done < token.len() {
				return Err(self.reject(field.name).after(done, count, things));
			} else if letters.len() > count {
				return Err(self.reject(format_args!("{count} {things} in all")));
			}
		}
		Ok(letters)
	}

	#[inline]
	pub fn records<const N: usize>(
		&mut self,
		things: &str,
		count: usize,
		fields: [Field; N],
		mut take: impl FnMut([u32; N]),
	) -> Result<()> {
		let mut done = 0;
		let mut lines = match self.cpu().simd {
			Some(simd) if count >= LONG_LIST => RecordLines::new(simd, &fields),
			_ => None,
		};
		let mut backs_off_until = if lines.is_some() { 0 } else { count };
		while done < count {
			if let Some(lines) = &mut lines {
				let (records, must_back_off) = lines.read(self, count - done - 1);
				for values in records {
					take(*first(values));
				}
				done += records.len();
				if must_back_off {
					backs_off_until = done + BACK_OFF;
				} else if !records.is_empty() {
					continue;
				}
			}
			let until = backs_off_until.clamp(done + 1, count);
			while done < until {
				take(self.record(&fields).map_err(|error| error.after(done, count, things))?);
				done += 1;
			}
		}
		Ok(())
	}

	#[inline(always)]
	fn record<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N]> {
		let mut record = [0; N];
		if N > 0 {
			record[0] = self.field(&fields[0])?;
		}
		if N > 1 {
			record[1] = self.field(&fields[1])?;
		}
		if N > 2 {
			record[2] = self.field(&fields[2])?;
		}
		for i in 3..N {
			record[i] = self.field(&fields[i])?;
		}
		Ok(record)
	}
}
}
mod simd {
use std::cmp::Ordering;

pub type Block = [u8; 64];
pub const LONGEST_LINE: usize = 16;
pub const MOST_FIELDS: usize = 4;
pub const MOST_DIGITS: usize = 8;
pub const GROUP: usize = 4;
pub const ZERO: u8 = 0x80;

pub type Values = [u32; MOST_FIELDS];
pub type Line<'a> = (&'a [u8; LONGEST_LINE], &'a Pattern);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Pattern {
	pub expected: [u8; LONGEST_LINE],
	pub leeway: [u8; LONGEST_LINE],
	pub sources: [[u8; MOST_DIGITS]; MOST_FIELDS],
}

pub trait Simd: Copy {
	fn detect() -> Option<Self>;
	fn run<T>(self, work: impl FnOnce() -> T) -> T;

	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64;
	fn members(self, block: &Block, table: &[u8; 16]) -> u64;

	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]>;
}
}
}

pub use self::error::{Error, Fault, Result};
pub use self::input::Scanner;
pub use self::input::typed::{Readable, Usize1};
pub use self::output::stdout::__print;
pub use self::program::{main, run};

pub use self::tuned::{cpu::Cpu, field::Field};
}
}
