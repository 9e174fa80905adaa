//! Edge cases: quick inputs in which one count or value is as small or as large as allowed.

use crate::check::{MOST_CARDS, MOST_ROADS, MOST_TOWNS};
use crate::model::Game;
use crate::solution::input::Road;
use itertools::Itertools;
use kit::generators::{Rng, Shape};
use kit::shapes;

pub const EDGES: &[Shape] = shapes! { |rng, _scale|
    "most-cards": "has no room for 1,000 cards, or tries every walk" => ring(rng, 5),
    "most-states": "has a queue too short for every pair of card and town" => ring(rng, 41),
    "rich-and-unreachable": "adds scores to \"not reached\" until it beats a real score"
        => rich_and_unreachable(rng),
    "last-town-first": "has no room for town 500 as a road's first end"
        => star(rng, |leaf, hub| [hub, leaf]),
    "last-town-second": "has no room for town 500 as a road's second end"
        => star(rng, |leaf, hub| [leaf, hub]),
    "most-roads-best-last": "has no room for 10,000 roads, each stored twice"
        => crowded(rng, MOST_ROADS - 1),
    "most-roads-best-first": "overwrites early roads with the last of 10,000" => crowded(rng, 0),
    "no-match": "takes a score of 0 for \"not known yet\"" => no_match(rng),
    "fewest-cards": "cannot handle one card among 500 towns"
        => Game { cards: vec![RED], ..star(rng, |leaf, hub| [leaf, hub]) },
    "fewest-towns": "cannot handle 1,000 cards on a single road"
        => Game { towns: 2, roads: vec![road([1, 0], BLUE)], ..ring(rng, 5) },
};

const RED: u8 = 0;
const GREEN: u8 = 1;
const BLUE: u8 = 2;

fn road(ends: [usize; 2], colour: u8) -> Road {
    Road { ends: ends.map(|town| town as u16), colour }
}

/// Each town is joined to the next two. The last card can always be matched somewhere.
fn ring(rng: &mut Rng, towns: usize) -> Game {
    let pairs = (0..towns).cartesian_product([1, 2]);
    let roads =
        pairs.map(|(town, step)| road([town, (town + step) % towns], rng.u8(..=BLUE))).collect();
    Game { cards: (0..MOST_CARDS).map(|_| rng.u8(..=BLUE)).collect(), towns, roads }
}

/// There are 4^60 walks, and all of them score 0.
fn no_match(rng: &mut Rng) -> Game {
    let mut game = Game { cards: vec![RED; 60], ..ring(rng, 7) };
    game.roads.iter_mut().for_each(|road| road.colour = rng.u8(GREEN..=BLUE));
    game
}

fn rich_and_unreachable(rng: &mut Rng) -> Game {
    let colour = rng.u8(..BLUE);
    let roads = vec![road([0, 1], BLUE), road([2, 3], colour)];
    Game { cards: vec![colour; MOST_CARDS], towns: 4, roads }
}

/// The last town is joined to every other, and only the last of those roads is green.
fn star(rng: &mut Rng, ends: fn(usize, usize) -> [usize; 2]) -> Game {
    let hub = MOST_TOWNS - 1;
    let mut roads = (0..hub).map(|leaf| road(ends(leaf, hub), RED)).collect_vec();
    roads[hub - 1].colour = GREEN;
    let cards = [vec![RED], vec![GREEN; 2 * rng.usize(1..=2)]].concat();
    Game { cards, towns: MOST_TOWNS, roads }
}

/// The fewest towns that have room for all the roads. Only the road at `best` scores.
fn crowded(rng: &mut Rng, best: usize) -> Game {
    let towns = (2 * MOST_ROADS).isqrt() + 1;
    let mut roads = (0..towns).array_combinations().map(|ends| road(ends, BLUE)).collect_vec();
    rng.shuffle(&mut roads);
    roads.truncate(MOST_ROADS);
    roads[best].colour = RED;
    Game { cards: vec![GREEN, GREEN, RED, RED], towns, roads }
}
