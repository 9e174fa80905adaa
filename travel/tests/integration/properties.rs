//! Seeded properties: against the plain solution, and against the raw input.

use common_io::Scanner;
use itertools::Itertools;
use kit::assertions::properties::{assert_solved, random_inputs};
use kit::explain::Format;
use kit::generators::{Kit, Rng, answer};
use pretty_assertions::assert_eq;
use serde_json::Value;

const KIT: Kit = travel::generators::KIT;

kit::shared_property_tests!(KIT);

fn solve(input: &str) -> String {
    answer(travel::solve, Scanner::new(input.as_bytes())).unwrap()
}

/// Flies the explanation on the text of the input, with no help from the crate.
fn replay(input: &str) {
    let mut lines = input.split_whitespace().map(|word| word.parse::<u64>().unwrap()).tuples();
    let (cities, cap, _) = lines.next().unwrap();
    let offered = lines.collect_vec();
    let json: Value =
        serde_json::from_str(&KIT.explanation(input.as_bytes(), Format::Json).unwrap()).unwrap();

    let mut city = 1;
    let mut total = 0;
    if let Some(flights) = json["flights"].as_array() {
        for flight in flights {
            let [from, to, score] =
                ["from", "to", "score"].map(|name| flight[name].as_u64().unwrap());
            assert!(from == city && from < to && offered.contains(&(from, to, score)), "{input}");
            city = to;
            total += score;
        }
        assert!(city == cities && (flights.len() as u64) < cap, "{input}");
    } else {
        assert!(json["flights"].is_null() && cities > 1, "{input}");
    }
    assert_eq!(json["score"], total);
    assert_eq!(solve(input), format!("{total}\n"), "{input}");
}

#[test]
fn itineraries_replay() {
    random_inputs(&KIT)
        .chain(KIT.shapes.iter().map(|shape| shape.text(2)))
        .for_each(|input| replay(&input));
}

/// Flights with no regard for the statement.
fn lawless(rng: &mut Rng, cities: usize, cap: usize, flights: usize) -> String {
    let flight = |_| {
        format!("{} {} {}\n", rng.usize(1..=cities), rng.usize(1..=cities), rng.u16(1..=10_000))
    };
    format!("{cities} {cap} {flights}\n{}", (0..flights).map(flight).join(""))
}

#[test]
fn every_cap_is_solved_with_loops_and_with_no_flights() {
    let mut rng = Rng::with_seed(5);
    for cities in (1..=6).flat_map(|cities| [cities; 30]).chain([31, 32, 33, 64, 65]) {
        for cap in 1..=cities + 2 {
            let flights = rng.usize(..=2 * cities * cities);
            let input = lawless(&mut rng, cities, cap, flights);
            assert_solved(&KIT, &input);
            replay(&input);
        }
    }
}

#[test]
fn ten_times_the_limits_are_solved() {
    assert_solved(&KIT, &lawless(&mut Rng::with_seed(6), 3_000, 12, 1_000_000));
    let chain = (1..3_000).map(|city| format!("{city} {} 10000\n", city + 1)).join("");
    assert_eq!(solve(&format!("3000 3000 2999\n{chain}")), "29990000\n");
    assert_eq!(solve(&format!("3000 2999 3000\n{chain}1 3 1\n")), "29970001\n");
}

#[test]
fn a_tie_goes_to_the_fewest_flights_and_then_the_latest_origins() {
    let stops = |input: &str| {
        let json: Value =
            serde_json::from_str(&KIT.explanation(input.as_bytes(), Format::Json).unwrap())
                .unwrap();
        json["flights"].as_array().unwrap().iter().map(|flight| &flight["to"]).join(" ")
    };
    assert_eq!(stops("3 3 3  1 2 1  2 3 1  1 3 2"), "3");
    assert_eq!(stops("4 3 4  1 3 1  3 4 1  1 2 1  2 4 1"), "3 4");
}
