//! Edge cases: quick inputs in which one count or value is as small or as large as allowed.

use crate::check::{MOST_CITIES as N, MOST_FLIGHTS};
use crate::model::{Flight, Timetable};
use crate::solution::input::TOP_SCORE;
use itertools::{Itertools, chain};
use kit::generators::{Rng, Shape};
use kit::shapes;
use std::ops::Range;

pub const EDGES: &[Shape] = shapes! { |rng, _scale|
    "to-last-city": "has no room for city 300 as a destination" => to_last_city(rng),
    "from-last-city": "has no room for city 300 as an origin" => from_last_city(rng),
    "longest-route": "has a table, a stack or an integer too small for 300 cities"
        => row_of_cities(rng, 0..N - 1),
    "long-dead-end": "adds a dead end's scores to \"no route\" until it beats a real total"
        => row_of_cities(rng, 0..N - 2),
    "rich-and-unreachable": "adds scores to \"not reached\" until it beats a real total"
        => row_of_cities(rng, 1..N - 1),
    "most-flights": "has no room for 100,000 flights" => most_flights(rng),
    "most-routes": "tries every route" => most_routes(rng),
    "most-dead-ends": "does not remember dead ends" => most_dead_ends(rng),
    "most-dead-starts": "searches back from city N, and does not remember unreached cities"
        => most_dead_starts(rng),
    "most-ties": "searches on from a city again after an equal total" => every_pair(45, || 1),
    "fewest-flights": "needs two flights or three cities"
        => Timetable { cities: 2, cap: 2, flights: vec![flight(0, 1, 1)] },
    "lowest-cap": "cannot handle M = 2 among 300 cities"
        => Timetable { cap: 2, ..row_of_cities(rng, 0..N - 1) },
};

fn flight(from: usize, to: usize, score: u16) -> Flight {
    Flight { from: from as u16, to: to as u16, score }
}

/// The best stop is the last city but one.
fn to_last_city(rng: &mut Rng) -> Timetable {
    let mut flights = Vec::new();
    for stop in 1..N - 1 {
        let mut score = || if stop == N - 2 { TOP_SCORE } else { rng.u16(1..TOP_SCORE) };
        flights.extend([flight(0, stop, score()), flight(stop, N - 1, score())]);
    }
    Timetable { cities: N, cap: 3, flights }
}

/// Only the direct flight can be flown, unless a solution writes a backward one past the end of its table.
fn from_last_city(rng: &mut Rng) -> Timetable {
    let pairs = (1..N - 1).flat_map(|city| [(N - 1, city), (city, N - 1)]).chain([(N - 1, 0)]);
    let others = pairs.map(|(from, to)| flight(from, to, rng.u16(2..=TOP_SCORE)));
    Timetable { cities: N, cap: 3, flights: chain([flight(0, N - 1, 1)], others).collect() }
}

/// A poor direct flight, and a top flight from each of `origins` to the next city.
fn row_of_cities(rng: &mut Rng, origins: Range<usize>) -> Timetable {
    let steps = origins.map(|from| flight(from, from + 1, TOP_SCORE));
    let direct = flight(0, N - 1, rng.u16(1..10));
    Timetable { cities: N, cap: N, flights: chain(steps, [direct]).collect() }
}

/// The best route takes the first flight and the last.
fn most_flights(rng: &mut Rng) -> Timetable {
    let others = (2..MOST_FLIGHTS).map(|_| {
        let (from, to) = [(0, 1), (0, 1), (0, 2), (1, 2)][rng.usize(..4)];
        flight(from, to, rng.u16(1..TOP_SCORE))
    });
    let flights = chain!([flight(0, 1, TOP_SCORE)], others, [flight(1, 2, TOP_SCORE)]).collect();
    Timetable { cities: 3, cap: 3, flights }
}

/// Every pair of 45 cities makes trillions of routes.
fn most_routes(rng: &mut Rng) -> Timetable {
    every_pair(45, || rng.u16(1..=TOP_SCORE))
}

/// Only the direct flight reaches the last city. The other routes, billions of them, lead nowhere.
fn most_dead_ends(rng: &mut Rng) -> Timetable {
    let mut flights = every_pair(39, || rng.u16(1..=TOP_SCORE)).flights;
    flights.push(flight(0, 39, rng.u16(1..10)));
    Timetable { cities: 40, cap: 40, flights }
}

/// City 1 has only the direct flight. Billions of routes lead to the last city, but none from city 1.
fn most_dead_starts(rng: &mut Rng) -> Timetable {
    let mut flights = every_pair(40, || rng.u16(1..=TOP_SCORE)).flights;
    flights.retain(|flight| flight.from != 0 || flight.to == 39);
    Timetable { cities: 40, cap: 40, flights }
}

fn every_pair(cities: usize, mut score: impl FnMut() -> u16) -> Timetable {
    let flights = (0..cities).array_combinations().map(|[from, to]| flight(from, to, score()));
    Timetable { cities, cap: cities - 5, flights: flights.collect() }
}
