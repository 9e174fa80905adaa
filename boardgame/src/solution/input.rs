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
