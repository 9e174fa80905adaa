//! The largest inputs, each made to be hard for one kind of solution.

use super::random::{Roads, shuffled};
use crate::check::{MOST_CARDS, MOST_ROADS, MOST_TOWNS};
use crate::model::Game;
use crate::solution::input::Header;
use common_io::{Result, Scanner};
use itertools::Itertools;
use kit::explain::counted;
use kit::generators::{Rng, Shape};
use kit::shapes;
use std::iter;
use std::ops::Range;

pub const SHAPES: &[Shape] = shapes! { |rng, scale|
    "random": "takes one step for each card and each road"
        => scattered(rng, scale, MOST_ROADS, [1, 1, 1]),
    "dominant-colour": "assumes that every card can be matched"
        => scattered(rng, scale, MOST_ROADS, [98, 1, 1]),
    "rare-colour": "keeps only the towns with the best score so far"
        => scattered(rng, scale, MOST_ROADS, [99, 99, 2]),
    "missing-colour": "stops early only when every card has matched"
        => scattered(rng, scale, MOST_ROADS, [1, 1, 0]),
    "sparse": "must choose between lists of roads and bit sets"
        => scattered(rng, scale, 2000, [1, 1, 1]),
    "tree": "uses bit sets, which are nearly empty here"
        => tree(rng, scale, |rng, town| rng.usize(..town)),
    "path": "groups towns by score, since each town has its own"
        => tree(rng, scale, |_, town| town - 1),
    "star": "is slow on one town that has every road" => tree(rng, scale, |_, _| 0),
    "grid": "is slow when there are many scores and many roads" => grid(rng, scale),
    "bipartite": "speeds up only once every town is reached at the same time"
        => bipartite(rng, scale),
    "clique-with-tail": "uses one method for both the dense and the thin part of a map"
        => clique_with_tail(rng, scale),
    "far-clique": "drops the towns whose score has fallen behind" => barren_path(rng, scale, true),
    "near-clique": "keeps working on every town whose score has fallen behind"
        => barren_path(rng, scale, false),
    "thick-band": "groups towns by score, since there are many large groups"
        => band(rng, scale, 20),
    "thin-band": "groups towns by score, since there are many small groups" => band(rng, scale, 6),
    "clique-chain": "caches sets of towns, since no set comes twice" => cliques(rng, scale, 7, 6),
    "linked-cliques": "treats the dense and the thin part apart, since they meet at every score"
        => cliques(rng, scale, 9, 10),
    "band-into-clique": "drops its method for dense maps because one part is thin"
        => band_and_clique(rng, scale, true),
    "clique-out-of-reach": "works on towns that cannot be reached"
        => band_and_clique(rng, scale, false),
    "wide-band": "picks its method early, since scores differ only after half the cards"
        => wide_band(rng, scale),
    "ragged-band": "expects nearby towns to share their neighbours" => ragged_band(rng, scale),
    "web-with-band": "cannot tell apart two kinds of map with equally many roads"
        => web_with_band(rng, scale),
};

/// Two towns.
type Pair = [usize; 2];

/// The colour of roads that never score, in games whose cards lack it.
const BARREN: u8 = 2;
const ALL: u8 = 3;

/// A game whose cards have the colours below `kinds`.
fn game(rng: &mut Rng, scale: usize, kinds: u8, start: usize, roads: Roads) -> Game {
    let cards = (0..MOST_CARDS * scale).map(|_| rng.u8(..kinds)).collect();
    shuffled(rng, cards, MOST_TOWNS * scale, start, roads)
}

fn coloured(rng: &mut Rng, kinds: u8, pairs: impl IntoIterator<Item = Pair>) -> Roads {
    pairs.into_iter().map(|ends| (ends, rng.u8(..kinds))).collect()
}

/// Different pairs of towns that are `allowed`, the first one at town 0.
fn pairs(rng: &mut Rng, scale: usize, count: usize, allowed: fn(Pair) -> bool) -> Vec<Pair> {
    let random = iter::repeat_with(|| [(); 2].map(|()| rng.usize(..MOST_TOWNS * scale)));
    let pairs = iter::once([0, 1]).chain(random).filter(|&[a, b]| a < b && allowed([a, b]));
    pairs.unique().take(count * scale).collect()
}

fn scattered(rng: &mut Rng, scale: usize, count: usize, weights: [usize; 3]) -> Game {
    let copies = |colour: u8| vec![colour; weights[usize::from(colour)]];
    let bag = (0..ALL).flat_map(copies).collect_vec();
    let pairs = pairs(rng, scale, count, |_| true);
    let roads = pairs.into_iter().map(|ends| (ends, bag[rng.usize(..bag.len())])).collect();
    game(rng, scale, ALL, 0, roads)
}

fn plain(rng: &mut Rng, scale: usize, pairs: Vec<Pair>) -> Game {
    let roads = coloured(rng, ALL, pairs);
    game(rng, scale, ALL, 0, roads)
}

fn tree(rng: &mut Rng, scale: usize, parent: fn(&mut Rng, usize) -> usize) -> Game {
    let pairs = (1..MOST_TOWNS * scale).map(|town| [parent(rng, town), town]).collect();
    plain(rng, scale, pairs)
}

fn grid(rng: &mut Rng, scale: usize) -> Game {
    const WIDTH: usize = 10;
    let across =
        (1..MOST_TOWNS * scale).filter(|town| town % WIDTH != 0).map(|town| [town - 1, town]);
    let down = (WIDTH..MOST_TOWNS * scale).map(|town| [town - WIDTH, town]);
    plain(rng, scale, across.chain(down).collect())
}

fn bipartite(rng: &mut Rng, scale: usize) -> Game {
    let pairs = pairs(rng, scale, MOST_ROADS, |[a, b]| a % 2 != b % 2);
    plain(rng, scale, pairs)
}

/// The largest clique that leaves roads for a path through the other towns.
fn lollipop(scale: usize) -> [Vec<Pair>; 2] {
    let towns = MOST_TOWNS * scale;
    let size = (2 * (MOST_ROADS * scale - towns)).isqrt();
    [(0..size).array_combinations().collect(), (size..towns).map(|town| [town - 1, town]).collect()]
}

fn clique_with_tail(rng: &mut Rng, scale: usize) -> Game {
    plain(rng, scale, lollipop(scale).concat())
}

fn barren_path(rng: &mut Rng, scale: usize, start_far: bool) -> Game {
    let [clique, path] = lollipop(scale);
    let mut roads = coloured(rng, BARREN, clique);
    roads.extend(path.into_iter().map(|ends| (ends, BARREN)));
    game(rng, scale, BARREN, if start_far { MOST_TOWNS * scale - 1 } else { 0 }, roads)
}

/// Towns in a row, joined up to `width` apart. Only the two ends score.
fn band(rng: &mut Rng, scale: usize, width: usize) -> Game {
    let towns = MOST_TOWNS * scale;
    let pairs = nearby(0..towns, width);
    let mut colour = |[a, b]: Pair| {
        if b < width || a >= towns - width { rng.u8(..BARREN) } else { BARREN }
    };
    let roads = pairs.map(|ends| (ends, colour(ends))).collect();
    game(rng, scale, BARREN, towns / 2, roads)
}

/// Cliques of `size` that start `apart` in a row of towns, on a path through them
/// all. Most roads have one colour, so no town matches every card.
fn cliques(rng: &mut Rng, scale: usize, size: usize, apart: usize) -> Game {
    let towns = MOST_TOWNS * scale;
    let clique = |first: usize| (first..towns.min(first + size)).array_combinations();
    let inside = (0..towns).step_by(apart).flat_map(clique);
    let pairs = inside.chain((1..towns).map(|town| [town - 1, town])).unique();
    let mut colour = || if rng.usize(..10) == 0 { rng.u8(..BARREN) } else { BARREN };
    let roads = pairs.map(|ends| (ends, colour())).collect();
    game(rng, scale, ALL, 0, roads)
}

/// The pairs of `towns` that are up to `width` apart.
fn nearby(towns: Range<usize>, width: usize) -> impl Iterator<Item = Pair> {
    let end = towns.end;
    towns.flat_map(move |a| (a + 1..end).take(width).map(move |b| [a, b]))
}

/// Mostly one colour, so that no town matches every card, but for the first few towns.
fn mostly_barren(rng: &mut Rng, pairs: impl Iterator<Item = Pair>) -> Roads {
    pairs.map(|ends| (ends, rng.u8(..if ends[0] < 9 { ALL } else { 32 }).min(BARREN))).collect()
}

fn band_and_clique(rng: &mut Rng, scale: usize, are_joined: bool) -> Game {
    let towns = MOST_TOWNS * scale;
    let first = towns - (2 * (MOST_ROADS * scale - 3 * towns)).isqrt();
    let clique = (first - usize::from(are_joined)..towns).array_combinations();
    let roads = mostly_barren(rng, nearby(0..first, 3).chain(clique));
    game(rng, scale, ALL, 0, roads)
}

/// Only the start scores on two of the colours, and the middle cards lack the third.
fn wide_band(rng: &mut Rng, scale: usize) -> Game {
    let colour = |[a, b]: Pair| ([a, b], if a < 24 { rng.u8(..BARREN) } else { BARREN });
    let roads = nearby(0..MOST_TOWNS * scale, 12).map(colour).collect();
    let mut game = game(rng, scale, ALL, 0, roads);
    game.cards[375 * scale..625 * scale].fill_with(|| rng.u8(..BARREN));
    game
}

/// A path, and a quarter of the other pairs up to 40 apart.
fn ragged_band(rng: &mut Rng, scale: usize) -> Game {
    let is_kept = |[a, b]: &Pair| a + 1 == *b || rng.usize(..4) == 0;
    let pairs = nearby(0..MOST_TOWNS * scale, 40).filter(is_kept).collect_vec();
    let roads = mostly_barren(rng, pairs.into_iter());
    game(rng, scale, ALL, 0, roads)
}

/// A band that leads into a random web, with about as many roads to a town.
fn web_with_band(rng: &mut Rng, scale: usize) -> Game {
    let first = MOST_TOWNS * scale * 2 / 5;
    let towns = MOST_TOWNS * scale;
    let web =
        iter::repeat_with(|| [(); 2].map(|()| rng.usize(first - 1..towns))).filter(|[a, b]| a < b);
    let pairs = nearby(0..first, 14).chain(web).unique().take(MOST_ROADS * scale).collect_vec();
    let roads = mostly_barren(rng, pairs.into_iter());
    game(rng, scale, ALL, 0, roads)
}

/// Says in a few words how large an input is.
pub fn sizes(input: &mut Scanner) -> Result<String> {
    let Header { cards, towns, roads } = Header::read(input)?;
    let cards = counted(cards.len(), "card", "cards");
    Ok(format!("{cards}, {towns} towns and {}", counted(roads, "road", "roads")))
}
