//! A whole input as data, for explaining, checking and generating it.

use crate::solution::input::Header;
use common_io::{Result, Scanner};
use std::fmt;

/// Cities count from 0.
#[derive(Clone, Copy)]
pub struct Flight {
    pub from: u16,
    pub to: u16,
    pub score: u16,
}

/// A whole input, flight by flight. The solution never holds one.
#[derive(Clone)]
pub struct Timetable {
    pub cities: usize,
    pub cap: usize,
    pub flights: Vec<Flight>,
}

impl Timetable {
    /// Reads as generously as the solution does.
    pub fn read(input: &mut Scanner) -> Result<Timetable> {
        let header = Header::read(input)?;
        let mut flights = Vec::new();
        header.read_flights(input, |flight| {
            let [from, to, score] = flight.map(|number| number as u16);
            flights.push(Flight { from, to, score });
        })?;
        Ok(Timetable { cities: header.cities, cap: header.cap, flights })
    }
}

impl fmt::Display for Timetable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.cities, self.cap, self.flights.len())?;
        for Flight { from, to, score } in &self.flights {
            writeln!(f, "{} {} {score}", from + 1, to + 1)?;
        }
        Ok(())
    }
}
