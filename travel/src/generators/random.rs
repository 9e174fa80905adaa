//! Random inputs, and simpler ones to shrink them to.

use crate::model::{Flight, Timetable};
use crate::solution::input::TOP_SCORE;
use common_io::{Result, Scanner};
use itertools::Itertools;
use kit::generators::{Arbitrary, Inputs, Rng, stretches};
use std::ops::Range;

/// Short flights make long routes, for which the cap matters. Low scores make ties.
pub fn input(rng: &mut Rng, size: usize) -> String {
    let cities = size as u16 + 1;
    let longest = [2, 4, cities, cities][rng.usize(..4)];
    let scores = [1..=3, 1..=20, 1..=TOP_SCORE, 9000..=TOP_SCORE][rng.usize(..4)].clone();
    let count = rng.usize(1..=size * size.clamp(4, 20));
    let flights = (0..count).map(|_| {
        let low = rng.u16(..cities - 1);
        let high = rng.u16(low + 1..cities.min(low + 1 + longest));
        let (from, to) = if rng.usize(..5) == 0 { (high, low) } else { (low, high) };
        Flight { from, to, score: rng.u16(scores.clone()) }
    });
    let flights = flights.collect();
    Timetable { cities: cities.into(), cap: rng.usize(2..=cities.into()), flights }.to_string()
}

pub fn smaller(input: &mut Scanner) -> Result<Inputs> {
    let timetable = Timetable::read(input)?;
    let cities = timetable.cities;
    let flights =
        timetable.flights.iter().map(|flight| (flight.from, flight.to, flight.score)).collect_vec();
    let simpler = (flights, timetable.cap).shrink().map(move |(flights, cap)| {
        let flights =
            flights.into_iter().map(|(from, to, score)| Flight { from, to, score }).collect();
        Timetable { cities, cap, flights }
    });
    // With fewer cities, M must fall too, or it would no longer limit the route.
    let merges = stretches(1..cities).cartesian_product([false, true]);
    let merged = merges.map(move |(gone, lowers_cap)| merge(&timetable, gone, lowers_cap));
    Ok(Box::new(merged.interleave(simpler).map(|timetable| timetable.to_string())))
}

/// `timetable` with the cities `gone` merged into the city before them.
fn merge(timetable: &Timetable, gone: Range<usize>, lowers_cap: bool) -> Timetable {
    let rename = |city: u16| {
        city - (usize::from(city) + 1).saturating_sub(gone.start).min(gone.len()) as u16
    };
    let flights =
        timetable.flights.iter().map(|f| Flight { from: rename(f.from), to: rename(f.to), ..*f });
    let cities = timetable.cities - gone.len();
    let cap = timetable.cap.saturating_sub(if lowers_cap { gone.len() } else { 0 }).min(cities);
    Timetable { cities, cap, flights: flights.filter(|f| f.from != f.to).collect() }
}
