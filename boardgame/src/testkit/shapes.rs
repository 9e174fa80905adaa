//! The largest inputs, each built against one kind of solution.

use super::random::shuffled;
use crate::check::{MOST_CARDS, MOST_ROADS, MOST_TOWNS};
use crate::solution::input::Game;
use common_io::shapes;
use common_io::testkit::{Rng, Shape};
use itertools::Itertools;
use std::iter;

pub const SHAPES: &[Shape] = shapes![
    "random", "a step per card and road" => |rng, scale| scattered(rng, scale, MOST_ROADS, [1, 1, 1]);
    "dominant-colour", "assuming that every card can match" => |rng, scale| scattered(rng, scale, MOST_ROADS, [98, 1, 1]);
    "rare-colour", "keeping only the leaders" => |rng, scale| scattered(rng, scale, MOST_ROADS, [99, 99, 2]);
    "missing-colour", "stopping at a perfect walk" => |rng, scale| scattered(rng, scale, MOST_ROADS, [1, 1, 0]);
    "sparse", "a choice between lists and bit sets" => |rng, scale| scattered(rng, scale, 2000, [1, 1, 1]);
    "tree", "bit sets that are nearly empty" => |rng, scale| tree(rng, scale, |rng, town| rng.usize(..town));
    "path", "a level for every score" => |rng, scale| tree(rng, scale, |_, town| town - 1);
    "star", "one town with every road" => |rng, scale| tree(rng, scale, |_, _| 0);
    "grid", "many scores and many roads at once" => grid;
    "bipartite", "waiting until every town is reached" => bipartite;
    "clique-with-tail", "one method for the whole map" => clique_with_tail;
    "far-clique", "dropping the towns that fall behind" => |rng, scale| barren_path(rng, scale, true);
    "near-clique", "keeping every town that falls behind" => |rng, scale| barren_path(rng, scale, false);
    "thick-band", "many large levels" => |rng, scale| band(rng, scale, 20);
    "thin-band", "many small levels in a core" => |rng, scale| band(rng, scale, 6);
    "clique-chain", "levels that never repeat" => |rng, scale| cliques(rng, scale, 7, 6);
    "linked-cliques", "a gate on every level" => |rng, scale| cliques(rng, scale, 9, 10);
];

type Roads = Vec<([usize; 2], u8)>;

/// The colour of roads that never score, in games whose cards lack it.
const BARREN: u8 = 2;
const ALL: u8 = 3;

/// A game whose cards have the colours below `kinds`.
fn game(rng: &mut Rng, scale: usize, kinds: u8, start: usize, roads: Roads) -> Game {
    let cards = (0..MOST_CARDS * scale).map(|_| rng.u8(..kinds)).collect();
    shuffled(rng, cards, MOST_TOWNS * scale, start, roads)
}

fn coloured(rng: &mut Rng, kinds: u8, pairs: impl IntoIterator<Item = [usize; 2]>) -> Roads {
    pairs.into_iter().map(|ends| (ends, rng.u8(..kinds))).collect()
}

/// Different pairs of towns that pass `allowed`, the first one at town 0.
fn pairs(
    rng: &mut Rng,
    scale: usize,
    count: usize,
    allowed: fn(usize, usize) -> bool,
) -> Vec<[usize; 2]> {
    let random = iter::repeat_with(|| [(); 2].map(|()| rng.usize(..MOST_TOWNS * scale)));
    iter::once([0, 1])
        .chain(random)
        .filter(|&[a, b]| a < b && allowed(a, b))
        .unique()
        .take(count * scale)
        .collect()
}

fn scattered(rng: &mut Rng, scale: usize, count: usize, weights: [usize; 3]) -> Game {
    let bag = (0..)
        .zip(weights)
        .flat_map(|(colour, weight)| iter::repeat_n(colour, weight))
        .collect_vec();
    let pairs = pairs(rng, scale, count, |_, _| true);
    let roads = pairs.into_iter().map(|ends| (ends, bag[rng.usize(..bag.len())])).collect();
    game(rng, scale, ALL, 0, roads)
}

fn plain(rng: &mut Rng, scale: usize, pairs: Vec<[usize; 2]>) -> Game {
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
    let pairs = pairs(rng, scale, MOST_ROADS, |a, b| a % 2 != b % 2);
    plain(rng, scale, pairs)
}

/// The largest clique that leaves roads for a path through the other towns.
fn lollipop(scale: usize) -> [Vec<[usize; 2]>; 2] {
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
    let pairs = (0..towns).flat_map(|a| (a + 1..towns).take(width).map(move |b| [a, b]));
    let mut colour = |[a, b]: [usize; 2]| {
        if b < width || a >= towns - width { rng.u8(..BARREN) } else { BARREN }
    };
    let roads = pairs.map(|ends| (ends, colour(ends))).collect();
    game(rng, scale, BARREN, towns / 2, roads)
}

/// Cliques of `size` that start `apart` in a row of towns, on a path through them
/// all. Most roads have one colour, so no town matches every card.
fn cliques(rng: &mut Rng, scale: usize, size: usize, apart: usize) -> Game {
    let towns = MOST_TOWNS * scale;
    let inside = (0..towns)
        .step_by(apart)
        .flat_map(|first| (first..towns.min(first + size)).array_combinations());
    let pairs = inside.chain((1..towns).map(|town| [town - 1, town])).unique();
    let roads = pairs
        .map(|ends| (ends, if rng.usize(..10) == 0 { rng.u8(..BARREN) } else { BARREN }))
        .collect();
    game(rng, scale, ALL, 0, roads)
}
