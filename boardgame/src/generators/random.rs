//! Random inputs, and simpler ones to shrink them to.

use crate::model::Game;
use crate::solution::input::Road;
use common_io::{Result, Scanner};
use itertools::Itertools;
use kit::generators::{Arbitrary, Inputs, Rng, stretches};
use std::ops::Range;

/// The two towns and the colour of each road, before the towns are shuffled.
pub type Roads = Vec<([usize; 2], u8)>;

/// Stretches of the map differ in density and colour, so that a map has
/// dense and sparse parts, and good roads may lie far away.
pub fn input(rng: &mut Rng, size: usize) -> String {
    let towns = size + 1;
    let mut pairs: Roads = Vec::new();
    let mut reach = 1;
    let mut exits = 1;
    let mut colours = 0..3;
    for town in 1..towns {
        if town == 1 || rng.usize(..8) == 0 {
            reach = [1, 2, 6, 12, towns][rng.usize(..5)];
            exits = [1, 1, 2, 5, 12][rng.usize(..5)];
            colours = [0..3, 0..3, 0..1, 1..3, 2..3][rng.usize(..5)].clone();
        }
        let is_cut_off = town > 1 && rng.usize(..30) == 0;
        let others = rng
            .choose_multiple(town.saturating_sub(reach)..town, if is_cut_off { 0 } else { exits });
        pairs.extend(others.into_iter().map(|other| ([town, other], rng.u8(colours.clone()))));
    }
    let count = rng.usize(1..=3 * size);
    let kinds = rng.u8(2..=3);
    let cards = (0..count).map(|_| rng.u8(..kinds)).collect();
    let start = rng.usize(..towns);
    shuffled(rng, cards, towns, start, pairs).to_string()
}

/// A game in which `start` becomes town 1, and the towns and roads are shuffled.
pub fn shuffled(rng: &mut Rng, cards: Vec<u8>, towns: usize, start: usize, roads: Roads) -> Game {
    let mut names = (0..towns as u16).collect_vec();
    rng.shuffle(&mut names[1..]);
    names.swap(0, start);
    let rename = |ends: [usize; 2]| ends.map(|town| names[town]);
    let renamed = roads.into_iter().map(|(ends, colour)| Road { ends: rename(ends), colour });
    let mut roads = renamed.collect_vec();
    roads.iter_mut().for_each(|road| rng.shuffle(&mut road.ends));
    rng.shuffle(&mut roads);
    Game { cards, towns, roads }
}

pub fn smaller(input: &mut Scanner) -> Result<Inputs> {
    let game = Game::read(input)?;
    let towns = game.towns;
    let roads =
        game.roads.iter().map(|road| (road.ends[0], road.ends[1], road.colour)).collect_vec();
    let simpler = (game.cards.clone(), roads).shrink().map(move |(cards, roads)| {
        let roads = roads.into_iter().map(|(a, b, colour)| Road { ends: [a, b], colour }).collect();
        Game { cards, towns, roads }
    });
    let stretches = stretches(1..towns).map(|gone| (gone.start - 1, gone));
    let pairs = (1..towns).flat_map(|gone| (0..gone).map(move |kept| (kept, gone..gone + 1)));
    let merged = stretches.chain(pairs).map(move |(kept, gone)| merge(&game, kept, gone));
    Ok(Box::new(simpler.interleave(merged).map(|game| game.to_string())))
}

/// `game` with the towns `gone` merged into the lower town `kept`.
fn merge(game: &Game, kept: usize, gone: Range<usize>) -> Game {
    let rename = |town: u16| match usize::from(town) {
        index if gone.contains(&index) => kept as u16,
        index if index >= gone.end => town - gone.len() as u16,
        _ => town,
    };
    let roads = game.roads.iter().map(|road| Road { ends: road.ends.map(rename), ..*road });
    let roads = roads.filter(|Road { ends: [a, b], .. }| a != b);
    let roads = roads.unique_by(|&Road { ends: [a, b], .. }| (a.min(b), a.max(b)));
    Game { cards: game.cards.clone(), towns: game.towns - gone.len(), roads: roads.collect() }
}
