//! `cargo xtask stress`.

mod support;

use pretty_assertions::assert_eq;
use std::fs;
use support::*;

#[test]
fn wrong_solutions_are_found_shrunk_saved_and_replayed() {
    for (problem, mistake, most_lines) in [
        ("boardgame", "greedy_leaders", 7),
        ("travel", "repeat_last_wins", 3),
        ("keys", "no_return_to_doors", 6),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (out, source) = (
            folder.path().join("it's $small.in"),
            format!("fixtures/{problem}/wrong/{mistake}.rs"),
        );
        let arguments = ["stress", problem, "--time-limit", "60", "--out", text(&out), &source];
        let (code, report) = xtask(&arguments);
        let input = fs::read_to_string(&out).unwrap();
        assert!(input.lines().count() <= most_lines, "{report}");

        let replay =
            shlex::split(report.lines().find(|line| line.starts_with("cargo xtask")).unwrap())
                .unwrap();
        assert_says(
            xtask(&replay[2..].iter().map(String::as_str).collect::<Vec<_>>()),
            1,
            &["Failed: 1 WA"],
        );
        assert_says((code, report), 1, &[&format!("Input:\n{input}"), "Expected:", "Got:", "Why:"]);
        assert_says(
            xtask(&["judge", problem, "--time-limit", "60", "--cases", text(folder.path())]),
            0,
            &["Passed: 1 AC"],
        );

        assert_says(xtask(&arguments), 2, &["already exists"]);
        assert_eq!(fs::read_to_string(&out).unwrap(), input);
    }
}

#[test]
fn the_printed_command_finds_the_same_failure() {
    let first = xtask(&["stress", "travel", "--seed", "9", "--", "echo", "1"]);
    let replay = first.1.lines().last().unwrap().split(' ').skip(2).collect::<Vec<_>>();
    assert_eq!(xtask(&replay), first);
    assert_says(first, 1, &["Input:\n2 2 1\n1 2 2\n"]);
}

#[test]
fn a_right_solution_passes() {
    assert_says(
        xtask(&["stress", "keys", "--runs", "30", "--time-limit", "60"]),
        0,
        &["Passed: 30 random inputs"],
    );
}
