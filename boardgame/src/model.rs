//! A whole input as data, for explaining, checking and generating it.

use crate::solution::input::{COLOURS, Header, Road};
use common_io::{Result, Scanner};
use std::fmt;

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
        let header = Header::read(input)?;
        let mut roads = Vec::new();
        header.read_roads(input, |road| roads.push(road))?;
        Ok(Game { cards: header.cards, towns: header.towns, roads })
    }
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
