//! The input, up to ten times the statement's limits.

use common_io::{Field, Result, Scanner};

pub const TOP_SCORE: u16 = 10_000;

/// The first line.
pub struct Header {
    pub cities: usize,
    /// The most cities that a route may visit, both ends counted.
    pub cap: usize,
    pub flights: usize,
}

impl Header {
    pub fn read(input: &mut Scanner) -> Result<Header> {
        Ok(Header {
            cities: input.int("a number of cities", 1..=3_000)?,
            cap: input.int("a number of cities to visit", 1..=u32::MAX as usize)?,
            flights: input.int("a number of flights", 0..=1_000_000)?,
        })
    }

    pub fn fields(&self) -> [Field; 3] {
        let city = Field::index("a city", self.cities as u32);
        [city, city, Field::int("a score", 1..=TOP_SCORE.into())]
    }

    /// Gives `take` each flight's two cities, counted from 0, and its score.
    pub fn read_flights(&self, input: &mut Scanner, take: impl FnMut([u32; 3])) -> Result<()> {
        input.records("flights", self.flights, self.fields(), take)
    }
}
