//! Seeded properties: against the plain solution, and against the raw input.

use common_io::Scanner;
use itertools::{Itertools, iproduct};
use kit::assertions::properties::{assert_solved, random_inputs};
use kit::explain::Format;
use kit::generators::{Kit, Rng, answer};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::collections::BTreeSet;

const KIT: Kit = keys::generators::KIT;

kit::shared_property_tests!(KIT);

fn solve(input: &str) -> String {
    answer(keys::solve, Scanner::new(input.as_bytes())).unwrap()
}

/// Walks the explanations on the text of the input, with no help from the crate.
fn replay(input: &str) {
    let mut lines = input.lines().skip(1);
    let explanation = KIT.explanation(input.as_bytes(), Format::Json).unwrap();
    for (json, documents) in explanation.lines().zip_eq(solve(input).lines()) {
        let height = lines.next().unwrap().split(' ').next().unwrap().parse().unwrap();
        let rows = lines.by_ref().take(height).map(str::as_bytes).collect_vec();
        let json: Value = serde_json::from_str(json).unwrap();
        assert_eq!(json["documents"].to_string(), documents, "{input}");
        replay_building(&rows, lines.next().unwrap().bytes().collect(), &json);
    }
}

fn replay_building(rows: &[&[u8]], mut keys: BTreeSet<u8>, json: &Value) {
    let height = rows.len();
    let width = rows[0].len();
    // Rows and columns count from 1; 0 and one past the end are outside.
    let cell = |(row, column): (usize, usize)| {
        *rows
            .get(row.wrapping_sub(1))
            .and_then(|cells| cells.get(column.wrapping_sub(1)))
            .unwrap_or(&b'.')
    };
    // Walks over floor alone. `touched` also holds what that bumps into.
    let mut touched = vec![vec![false; width + 2]; height + 2];
    let walk_from = |touched: &mut Vec<Vec<bool>>, start: (usize, usize)| {
        let mut places = vec![start];
        while let Some((row, column)) = places.pop() {
            for (r, c) in [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ] {
                if r < height + 2
                    && c < width + 2
                    && !std::mem::replace(&mut touched[r][c], true)
                    && cell((r, c)) == b'.'
                {
                    places.push((r, c));
                }
            }
        }
    };
    walk_from(&mut touched, (0, 0));

    let mut listed = BTreeSet::new();
    for step in json["steps"].as_array().unwrap() {
        let place =
            (step["row"].as_u64().unwrap() as usize, step["column"].as_u64().unwrap() as usize);
        assert!(touched[place.0][place.1] && listed.insert(place), "{step}");
        let letter = step["letter"].as_str().map_or(b'$', |letter| letter.as_bytes()[0]);
        assert_eq!(letter, cell(place));
        match (step["kind"].as_str().unwrap(), letter) {
            ("key", b'a'..=b'z') => _ = keys.insert(letter),
            ("door", b'A'..=b'Z') => assert!(keys.contains(&letter.to_ascii_lowercase()), "{step}"),
            (kind, _) => assert_eq!((kind, letter), ("document", b'$')),
        }
        walk_from(&mut touched, place);
    }
    assert_eq!(json["documents"], listed.iter().filter(|&&place| cell(place) == b'$').count());

    // Nothing more can be done: all that is touched and not listed is a locked door.
    let left = iproduct!(1..=height, 1..=width)
        .filter(|&(r, c)| touched[r][c] && !listed.contains(&(r, c)));
    let doors: BTreeSet<u8> = left.map(cell).filter(|cell| !b".*".contains(cell)).collect();
    assert!(
        doors
            .iter()
            .all(|door| door.is_ascii_uppercase() && !keys.contains(&door.to_ascii_lowercase()))
    );
    assert_eq!(
        json["missing_keys"],
        String::from_iter(doors.into_iter().map(char::from)).to_lowercase()
    );
}

#[test]
fn tours_replay() {
    let first_building =
        |input: String| format!("1\n{}\n", input.lines().skip(1).take(102).join("\n"));
    random_inputs(&KIT)
        .chain(KIT.shapes.iter().map(|shape| first_building(shape.text(2))))
        .for_each(|input| replay(&input));
}

/// A building with no regard for the statement. Rows repeat, to make corridors.
fn lawless(rng: &mut Rng, height: usize, width: usize) -> String {
    let cells: &[u8] =
        [&b"..$***aAbBZ"[..], b"..........$*****B", b".$.$.$.$.$.$.$.$.$.$.$.$*"][rng.usize(..3)];
    let mut row = vec![b'*'; width];
    let changes = [2, width][rng.usize(..2)];
    let mut text = format!("{height} {width}\n");
    for _ in 0..height {
        (0..changes).for_each(|_| row[rng.usize(..width)] = cells[rng.usize(..cells.len())]);
        text += &format!("{}\n", str::from_utf8(&row).unwrap());
    }
    text + ["0\n", "aaa\n", "zbz\n"][rng.usize(..3)]
}

#[test]
fn thin_and_wide_buildings_and_repeated_keys_are_solved() {
    let mut rng = Rng::with_seed(5);
    for (height, width, _) in
        iproduct!([1, 2, 9, 70], [1, 2, 63, 64, 65, 127, 128, 129, 192, 300], 0..6)
    {
        let input =
            format!("2\n{}{}", lawless(&mut rng, height, width), lawless(&mut rng, width, height));
        assert_solved(&KIT, &input);
        replay(&input);
    }
}

#[test]
fn a_key_found_halfway_through_a_flood_does_not_end_it() {
    // Key b is covered one step before the document, whose row has no letters.
    assert_eq!(solve("1 4 4 **** aAb* *$** **** 0"), "1\n");
}

#[test]
fn ten_times_the_limits_are_solved() {
    let mut rng = Rng::with_seed(6);
    let largest = format!("3\n{}", (0..3).map(|_| lawless(&mut rng, 1_000, 1_000)).join(""));
    assert_solved(&KIT, &largest);
    assert!(KIT.explanation(largest.as_bytes(), Format::Svg).unwrap().len() < 2_000_000);
    assert_eq!(solve(&format!("1000\n{}", "1 1\n$\n0\n".repeat(1_000))), "1\n".repeat(1_000));
}

#[test]
fn steps_come_breadth_first_from_the_top_left() {
    let json = KIT.explanation(b"1 2 3 b*c a*d 0", Format::Json).unwrap();
    let json: Value = serde_json::from_str(&json).unwrap();
    let letters =
        json["steps"].as_array().unwrap().iter().map(|step| step["letter"].as_str().unwrap());
    assert_eq!(letters.collect::<String>(), "bacd");
}
