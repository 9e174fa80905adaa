//! The input, up to ten times the statement's limits.

use common_io::{Field, Result, Scanner};

pub const COLOURS: &[u8] = b"RGB";

/// Towns count from 0, and a colour is an index into `COLOURS`.
#[derive(Clone)]
pub struct Game {
    pub cards: Vec<u8>,
    pub towns: usize,
    pub roads: Vec<Road>,
}

#[derive(Clone, Copy)]
pub struct Road {
    pub ends: [u16; 2],
    pub colour: u8,
}

impl Game {
    pub fn read(input: &mut Scanner) -> Result<Game> {
        let colour = colour_field();
        let count = input.int("a number of cards", 1..=10_000)?;
        let cards = input.letters("cards", count, &colour)?;
        let towns = input.int("a number of towns", 1..=5_000)?;
        let count = input.int("a number of roads", 0..=100_000)?;
        let town = Field::index("a town", towns);
        let mut roads = Vec::with_capacity(count);
        input.records("roads", count, [town, town, colour], |[a, b, colour]| {
            roads.push(Road { ends: [a as u16, b as u16], colour: colour as u8 });
        })?;
        Ok(Game { cards, towns: towns as usize, roads })
    }
}

pub fn colour_field() -> Field {
    Field::letter("a colour (R, G or B)", COLOURS)
}

/// The number of road ends in each town.
pub fn degrees(roads: &[Road], towns: usize) -> Vec<u32> {
    let mut degrees = vec![0; towns];
    roads.iter().flat_map(|road| road.ends).for_each(|town| degrees[usize::from(town)] += 1);
    degrees
}
