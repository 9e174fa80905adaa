//! The statement's own limits, rules and layout.

use crate::solution::input::Header;
use common_io::{Result, Scanner};
use std::fmt;

pub const MOST_CITIES: usize = 300;
pub const MOST_FLIGHTS: usize = 100_000;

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

pub fn restate(input: &mut Scanner) -> Result<String> {
    let cities = input.int("a number of cities", 2..=MOST_CITIES)?;
    let cap = input.int("a number of cities to visit", 2..=cities)?;
    let count = input.int("a number of flights", 1..=MOST_FLIGHTS)?;
    let [city, _, score] = Header { cities, cap, flights: count }.fields();
    let mut read_flight = || -> Result<Flight> {
        let (from, to) = (input.field(&city)? as u16, input.field(&city)? as u16);
        if from == to {
            return Err(input.reject("another city (a flight joins two different cities)"));
        }
        Ok(Flight { from, to, score: input.field(&score)? as u16 })
    };
    let flights =
        (0..count).map(|done| read_flight().map_err(|error| error.after(done, count, "flights")));
    Ok(Timetable { cities, cap, flights: flights.collect::<Result<_>>()? }.to_string())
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
