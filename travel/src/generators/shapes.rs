//! The largest inputs, each made to be hard for one kind of solution.

use crate::check::{MOST_CITIES as N, MOST_FLIGHTS};
use crate::model::{Flight, Timetable};
use crate::solution::input::{Header, TOP_SCORE};
use common_io::{Result, Scanner};
use itertools::Itertools;
use kit::explain::counted;
use kit::generators::{Rng, Shape};
use kit::shapes;
use std::iter;

pub const SHAPES: &[Shape] = shapes! { |rng, scale|
    "random": "reads its input slowly" => drawn(rng, scale, N / 2 * scale, any_pair),
    "all-pairs-cap-2": "does all its work even when M is only 2"
        => all_pairs(rng, scale, 2, any_score),
    "all-pairs-cap-half": "looks at every flight for every length of route"
        => all_pairs(rng, scale, N / 2 * scale, any_score),
    "all-pairs-cap-n": "loops over all flights for each city"
        => all_pairs(rng, scale, N * scale, any_score),
    "high-scores-cap-100": "hopes that the best route has at most M cities anyway"
        => all_pairs(rng, scale, 100 * scale, high_score),
    "high-scores-cap-n-1": "is slow when M rules out only the longest route"
        => all_pairs(rng, scale, N * scale - 1, high_score),
    "poor-steps": "always flies to the nearest city"
        => all_pairs(rng, scale, N / 3 * scale, poor_step),
    "rising-scores": "expects a repeated flight to be worse than the first" => rising(rng, scale),
    "rising-hub": "adds a city to its queue each time its total improves" => rising_hub(rng, scale),
    "all-backward": "flies to a city with a lower number"
        => drawn(rng, scale, N * scale, backward_pair),
    "one-pair": "keeps every repeat of one flight"
        => drawn(rng, scale, N * scale, |_, cities| [0, cities - 1]),
    "chain": "keeps every repeated flight along a long route"
        => drawn(rng, scale, N * scale, step_pair),
    "out-of-reach": "prints its value for \"no route\""
        => drawn(rng, scale, N / 2 * scale, |rng, cities| any_pair(rng, cities - 1)),
    "ragged-scores": "expects all numbers to have the same length"
        => all_pairs(rng, scale, N / 10 * scale, ragged_score),
};

/// Draws the score of a flight between two cities whose numbers are this far apart.
type Score = fn(&mut Rng, distance: u16) -> u16;
/// Draws the two ends of a flight.
type Pair = fn(&mut Rng, cities: u16) -> [u16; 2];

fn any_score(rng: &mut Rng, _distance: u16) -> u16 {
    rng.u16(1..=TOP_SCORE)
}

fn high_score(rng: &mut Rng, _distance: u16) -> u16 {
    rng.u16(9000..=TOP_SCORE)
}

fn poor_step(rng: &mut Rng, distance: u16) -> u16 {
    if distance == 1 { rng.u16(1..=10) } else { high_score(rng, distance) }
}

fn ragged_score(rng: &mut Rng, _distance: u16) -> u16 {
    let top = 10_u16.pow(rng.u32(1..=4));
    rng.u16(1..=top)
}

fn any_pair(rng: &mut Rng, cities: u16) -> [u16; 2] {
    let from = rng.u16(..cities);
    [from, (from + rng.u16(1..cities)) % cities]
}

fn backward_pair(rng: &mut Rng, cities: u16) -> [u16; 2] {
    let [a, b] = any_pair(rng, cities);
    [a.max(b), a.min(b)]
}

fn step_pair(rng: &mut Rng, cities: u16) -> [u16; 2] {
    let from = rng.u16(..cities - 1);
    [from, from + 1]
}

/// Flights between pairs drawn one by one.
fn drawn(rng: &mut Rng, scale: usize, cap: usize, pair: Pair) -> Timetable {
    let flights = iter::repeat_with(|| {
        let [from, to] = pair(rng, (N * scale) as u16);
        Flight { from, to, score: any_score(rng, 0) }
    });
    Timetable { cities: N * scale, cap, flights: flights.take(MOST_FLIGHTS * scale).collect() }
}

/// Every forward pair, again and again. Where the flights are too few for
/// that, the direct flight and the shortest ones.
fn all_pairs(rng: &mut Rng, scale: usize, cap: usize, score: Score) -> Timetable {
    let cities = (N * scale) as u16;
    let distances = iter::once(cities - 1).chain(1..cities - 1);
    let pairs =
        distances.flat_map(|distance| (distance..cities).map(move |to| (to - distance, to)));
    let flights = pairs.cycle().map(|(from, to)| Flight { from, to, score: score(rng, to - from) });
    let mut flights = flights.take(MOST_FLIGHTS * scale).collect_vec();
    rng.shuffle(&mut flights);
    Timetable { cities: cities.into(), cap, flights }
}

/// Each repeat beats the ones before it.
fn rising(rng: &mut Rng, scale: usize) -> Timetable {
    let mut timetable = all_pairs(rng, scale, N / 2 * scale, any_score);
    timetable.flights.sort_by_key(|flight| flight.score);
    timetable
}

/// City 2 improves thousands of times, and half of all flights leave from it.
fn rising_hub(rng: &mut Rng, scale: usize) -> Timetable {
    let pair =
        |rng: &mut Rng, cities: u16| if rng.bool() { [0, 1] } else { [1, rng.u16(2..cities)] };
    let mut timetable = drawn(rng, scale, N * scale, pair);
    timetable.flights.sort_by_key(|flight| flight.score);
    timetable
}

/// Says in a few words how large an input is.
pub fn sizes(input: &mut Scanner) -> Result<String> {
    let Header { cities, cap, flights } = Header::read(input)?;
    let flights = counted(flights, "flight", "flights");
    Ok(format!("{cities} cities, at most {cap} to visit, and {flights}"))
}
