//! The statement's own limits, rules and layout.

use crate::model::Game;
use crate::solution::input::{Road, colour_field};
use common_io::{Field, Result, Scanner};
use std::collections::HashSet;

pub const MOST_CARDS: usize = 1_000;
pub const MOST_TOWNS: usize = 500;
pub const MOST_ROADS: usize = 10_000;

pub fn restate(input: &mut Scanner) -> Result<String> {
    let count = input.int("a number of cards", 1..=MOST_CARDS)?;
    let cards = input.letters("cards", count, &colour_field())?;
    let towns = input.int("a number of towns", 2..=MOST_TOWNS)?;
    let count = input.int("a number of roads", 1..=MOST_ROADS)?;
    let town = Field::index("a town", towns as u32);
    let mut pairs = HashSet::new();
    let mut read_road = || -> Result<Road> {
        let a = input.field(&town)? as u16;
        let b = input.field(&town)? as u16;
        if a == b {
            return Err(input.reject("another town (a road joins two different towns)"));
        }
        if !pairs.insert((a.min(b), a.max(b))) {
            return Err(input.reject("another town (two towns have at most one road)"));
        }
        Ok(Road { ends: [a, b], colour: input.field(&colour_field())? as u8 })
    };
    let roads =
        (0..count).map(|done| read_road().map_err(|error| error.after(done, count, "roads")));
    Ok(Game { cards, towns, roads: roads.collect::<Result<_>>()? }.to_string())
}
