//! What the judge prints and generates. Review with `cargo insta review`.

use crate::support::*;
use common_io::Scanner;
use itertools::Itertools;
use kit::generators::answer;
use std::fs;

#[test]
fn a_report_shows_the_failure_and_how_to_replay_it() {
    let (code, report) = tool(&["2157", "fixtures/travel/wrong/m_flights.rs"]);
    assert_eq!(code, 1);
    let replayed = replay(&report);
    assert_says(replayed, 1, &["Failed: 1 WA"]);
    let (_, shown) = report.split_once("\n\n").unwrap();
    let (shown, _) = shown.split_once("Replay:").unwrap();
    insta::assert_snapshot!(shown);
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    assert!(
        readme.contains(shown.split_once("Input:").unwrap().0),
        "the README shows another report"
    );
}

/// A new version of the random generator must not change inputs unnoticed.
#[test]
fn shapes_stay_the_same() {
    let kits = [boardgame::generators::KIT, travel::generators::KIT, keys::generators::KIT];
    let rows = kits.iter().flat_map(|kit| {
        kit.shapes.iter().map(|shape| {
            let input = shape.text(1);
            let answers = answer(kit.program.solve, Scanner::new(input.as_bytes())).unwrap();
            assert_eq!(answers, kit.plain_answer(&input).unwrap(), "{}", shape.name);
            format!(
                "{} {}: {} bytes, {}",
                kit.program.name,
                shape.name,
                input.len(),
                answers.lines().take(3).join(" ")
            )
        })
    });
    insta::assert_snapshot!(rows.format("\n"));
}
