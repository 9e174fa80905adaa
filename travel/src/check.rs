//! The statement's own limits, rules and layout.

use crate::model::{Flight, Timetable};
use crate::solution::input::Header;
use common_io::{Result, Scanner};

pub const MOST_CITIES: usize = 300;
pub const MOST_FLIGHTS: usize = 100_000;

pub fn restate(input: &mut Scanner) -> Result<String> {
    let cities = input.int("a number of cities", 2..=MOST_CITIES)?;
    let cap = input.int("a number of cities to visit", 2..=cities)?;
    let count = input.int("a number of flights", 1..=MOST_FLIGHTS)?;
    let [city, _, score] = Header { cities, cap, flights: count }.fields();
    let mut read_flight = || -> Result<Flight> {
        let from = input.field(&city)? as u16;
        let to = input.field(&city)? as u16;
        if from == to {
            return Err(input.reject("another city (a flight joins two different cities)"));
        }
        Ok(Flight { from, to, score: input.field(&score)? as u16 })
    };
    let flights =
        (0..count).map(|done| read_flight().map_err(|error| error.after(done, count, "flights")));
    Ok(Timetable { cities, cap, flights: flights.collect::<Result<_>>()? }.to_string())
}
