//! Seeded properties: against the plain solution, and against the raw input.

use common_io::Scanner;
use itertools::Itertools;
use kit::assertions::properties::{assert_solved, random_inputs};
use kit::explain::Format;
use kit::generators::{Kit, Rng, answer};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::collections::HashSet;

const KIT: Kit = boardgame::generators::KIT;

kit::shared_property_tests!(KIT);

fn solve(input: &str) -> String {
    answer(boardgame::solve, Scanner::new(input.as_bytes())).unwrap()
}

/// Plays the explanation on the text of the input, with no help from the crate.
fn replay(input: &str) {
    let lines = input.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
    let roads: HashSet<String> = lines[3..].iter().map(|road| road.join(" ")).collect();
    let json: Value =
        serde_json::from_str(&KIT.explanation(input.as_bytes(), Format::Json).unwrap()).unwrap();
    let moves = json["moves"].as_array().unwrap();
    let can_move = lines[3..].iter().any(|road| road.contains(&"1"));
    assert_eq!(moves.len(), if can_move { lines[1].len() } else { 0 }, "{input}");

    let mut town = 1;
    let mut total = 0;
    for (step, &card) in moves.iter().zip(&lines[1]) {
        let to = step["to"].as_u64().unwrap();
        let road = step["road"].as_str().unwrap();
        assert!(
            roads.contains(&format!("{town} {to} {road}"))
                || roads.contains(&format!("{to} {town} {road}"))
        );
        let points = if road == card { 10 } else { 0 };
        assert_eq!(
            (&step["from"], &step["card"], &step["points"]),
            (&town.into(), &card.into(), &points.into())
        );
        town = to;
        total += points;
    }
    assert_eq!(json["score"], total);
    assert_eq!(solve(input), format!("{total}\n"), "{input}");
}

#[test]
fn walks_replay() {
    random_inputs(&KIT)
        .chain(KIT.shapes.iter().map(|shape| shape.text(2)))
        .for_each(|input| replay(&input));
}

/// Roads with no regard for the statement, most of them among a few hubs.
fn lawless(rng: &mut Rng, cards: usize, towns: usize, roads: usize) -> String {
    let colour = |rng: &mut Rng, odds: usize| ["R", "G", "B"][rng.usize(..odds).min(2)];
    let cards = (0..cards).map(|_| colour(rng, 3)).collect_vec();
    let hubs = rng.usize(1..=towns);
    let odds = [3, 10, 100][rng.usize(..3)];
    let road =
        |_| format!("{} {} {}\n", rng.usize(1..=hubs), rng.usize(1..=towns), colour(rng, odds));
    format!(
        "{}\n{}\n{towns} {roads}\n{}",
        cards.len(),
        cards.join(" "),
        (0..roads).map(road).join("")
    )
}

#[test]
fn loops_repeats_and_no_roads_are_solved() {
    let mut rng = Rng::with_seed(5);
    for towns in
        (1..=6).flat_map(|towns| [towns; 100]).chain([63, 64, 65, 511, 512, 513, 700].repeat(12))
    {
        let cards = rng.usize(1..40);
        let roads = rng.usize(..=10 * towns);
        let input = lawless(&mut rng, cards, towns, roads);
        assert_solved(&KIT, &input);
        replay(&input);
    }
}

#[test]
fn cards_may_be_joined_and_colours_lower_case() {
    for input in random_inputs(&KIT).step_by(5) {
        let joined = input
            .lines()
            .enumerate()
            .map(|(i, line)| if i == 1 { line.replace(' ', "") } else { line.into() });
        assert_eq!(solve(&joined.format("\n").to_string().to_lowercase()), solve(&input));
    }
}

#[test]
fn ten_times_the_limits_are_solved() {
    assert_solved(&KIT, &lawless(&mut Rng::with_seed(6), 30, 5_000, 100_000));
    assert_eq!(solve(&format!("10000 {} 2 1 1 2 G", "G".repeat(10_000))), "100000\n");
}

#[test]
fn a_tie_goes_to_the_lowest_town() {
    let json = KIT.explanation(b"1 R 4 3  1 4 R  1 3 R  1 2 G", Format::Json).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["moves"][0]["to"], 3);
}

/// A few cards never make the core shrink, so these games have many.
#[test]
fn a_core_may_shrink_at_any_card() {
    let mut rng = Rng::with_seed(7);
    for shape in KIT.shapes {
        let input = shape.text(3);
        let roads = input.splitn(3, '\n').nth(2).unwrap();
        let count = rng.usize(17..200);
        let cards = (0..count).map(|_| ["R", "G", "B"][rng.usize(..3)]).join(" ");
        assert_solved(&KIT, &format!("{count}\n{cards}\n{roads}"));
    }
}

#[test]
fn the_longest_game_fits_the_scores_of_the_sparse_side() {
    let roads = (1..300).map(|town| format!("{town} {} G\n", town + 1)).join("");
    assert_eq!(solve(&format!("9999 {} 600 299 {roads}", "G".repeat(9_999))), "99990\n");
}
