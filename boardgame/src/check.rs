//! The statement's own limits, rules and layout.

use crate::solution::input::{COLOURS, Header, Road, colour_field};
use common_io::{Field, Result, Scanner};
use std::collections::HashSet;
use std::fmt;

pub const MOST_CARDS: usize = 1_000;
pub const MOST_TOWNS: usize = 500;
pub const MOST_ROADS: usize = 10_000;

/// A whole input, road by road. The solution never holds one.
#[derive(Clone)]
pub struct Game {
    pub cards: Vec<u8>,
    pub towns: usize,
    pub roads: Vec<Road>,
}

impl Game {
    /// Reads as generously as the solution does.
    pub fn read(input: &mut Scanner) -> Result<Game> {
        let (header, mut roads) = (Header::read(input)?, Vec::new());
        header.read_roads(input, |road| roads.push(road))?;
        Ok(Game { cards: header.cards, towns: header.towns, roads })
    }
}

pub fn restate(input: &mut Scanner) -> Result<String> {
    let count = input.int("a number of cards", 1..=MOST_CARDS)?;
    let cards = input.letters("cards", count, &colour_field())?;
    let towns = input.int("a number of towns", 2..=MOST_TOWNS)?;
    let count = input.int("a number of roads", 1..=MOST_ROADS)?;
    let town = Field::index("a town", towns as u32);
    let mut pairs = HashSet::new();
    let mut read_road = || -> Result<Road> {
        let (a, b) = (input.field(&town)? as u16, input.field(&town)? as u16);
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

pub fn letter(colour: u8) -> char {
    COLOURS[usize::from(colour)].into()
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cards: Vec<String> = self.cards.iter().map(|&card| letter(card).into()).collect();
        writeln!(f, "{}\n{}\n{} {}", cards.len(), cards.join(" "), self.towns, self.roads.len())?;
        for Road { ends: [a, b], colour } in &self.roads {
            writeln!(f, "{} {} {}", a + 1, b + 1, letter(*colour))?;
        }
        Ok(())
    }
}
