//! `judge stress`.

use crate::support::*;
use pretty_assertions::assert_eq;
use std::fs;

#[test]
#[ignore = "slow"]
fn wrong_solutions_are_found_shrunk_saved_and_replayed() {
    for (problem, mistake, most_lines) in [
        ("boardgame", "greedy_leaders", 7),
        ("travel", "repeat_last_wins", 3),
        ("keys", "no_return_to_doors", 6),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("it's $small.in");
        let source = format!("fixtures/{problem}/wrong/{mistake}.rs");
        let arguments = ["stress", problem, "--time-limit", "60", "--out", text(&out), &source];
        let (code, report) = tool(&arguments);
        let input = fs::read_to_string(&out).unwrap();
        assert!(input.lines().count() <= most_lines, "{report}");

        assert_says(replay(&report), 1, &["Failed: 1 WA"]);
        assert_says((code, report), 1, &[&format!("Input:\n{input}"), "Expected:", "Got:", "Why:"]);
        assert_says(
            tool(&[problem, "--time-limit", "60", "--cases", text(folder.path())]),
            0,
            &["Passed: 1 AC"],
        );

        assert_says(tool(&arguments), 2, &["already exists"]);
        assert_eq!(fs::read_to_string(&out).unwrap(), input);
    }
}

#[test]
fn the_same_seed_and_the_printed_command_find_the_same_failure() {
    let arguments = ["stress", "travel", "--seed", "9", "--", text(&MISBEHAVE), "never-read"];
    let first = tool(&arguments);
    assert_eq!(tool(&arguments), first);
    assert_eq!(replay(&first.1), first);
    assert_says(first, 1, &["Input:\n2 2 1\n1 2 1\n"]);
}

#[test]
#[ignore = "slow"]
fn each_count_reaches_its_maximum() {
    for (problem, count, most) in [
        ("boardgame", "card_count", 1000),
        ("boardgame", "town_count", 500),
        ("boardgame", "road_count", 10_000),
        ("travel", "most_visited", 300),
        ("travel", "flights", 100_000),
    ] {
        let plain = fs::read_to_string(root().join(problem).join("src/plain.rs")).unwrap();
        let fragile =
            plain.replace("    format!(", &format!("assert!({count} < {most}); format!("));
        let folder = folder_of([("fragile.rs", fragile)]);
        let stressed = outcome(&mut tool_in(
            folder.path(),
            &["stress", problem, "fragile.rs", "--runs", "100"],
        ));
        assert_says(stressed, 1, &["RE", &format!("{count} < {most}")]);
    }
}

/// The folder exists, and takes no new files.
#[cfg(target_os = "linux")]
#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let stressed =
        tool(&["stress", "travel", "--out", "/proc/a.in", "--", text(&MISBEHAVE), "never-read"]);
    assert_says(stressed, 2, &["Input:\n2 2 1\n", "cannot create /proc/a.in"]);
}

#[test]
fn a_right_solution_passes() {
    assert_says(
        tool(&["stress", "keys", "--runs", "30", "--time-limit", "60"]),
        0,
        &["Passed: 30 random inputs"],
    );
}

/// The process that starts the solution has more memory than this limit.
#[cfg(target_os = "linux")]
#[test]
fn the_judges_own_memory_is_no_memory_limit() {
    let stress =
        |mode| run_in(&root(), &format!("stress travel --memory-limit 4 MISBEHAVE {mode}"));
    assert_says(stress("never-read"), 1, &[": WA, "]);
    assert_says(stress("hold-40"), 1, &[": MLE, "]);
}

#[cfg(unix)]
#[test]
fn with_no_kit_the_shortest_input_that_fails_in_the_same_way_is_shown() {
    // Run 1 has the numbers from 1 to 9. Each later run has one fewer, until the generator breaks.
    let make = "#!/bin/sh\n[ $1 -le 8 ] && echo $(seq $1 9)";
    let stress = |from_1_to_5: &str, later: &str| {
        let solution = format!(
            "#!/bin/sh\nread n rest\nif [ $n -le 5 ]; then {from_1_to_5}; else {later}; fi"
        );
        let (folder, _) =
            mock_tools(&[("make", make), ("slow", "#!/bin/sh\ncat"), ("mine", &solution)]);
        let first = run_in(folder.path(), "stress . --generator make --oracle slow -- ./mine");
        assert_says(first.clone(), 1, &["Run 1 failed first"]);
        [replay_in(folder.path(), &first.1), first]
    };
    for (early, later) in [("echo 0", "exit 3"), ("exit 3", "exit 4"), ("exit 3", "echo $n $rest")]
    {
        for result in stress(early, later) {
            assert_says(result, 1, &["Failed on run 5 ", "Input:\n5 6 7 8 9\n"]);
        }
    }
    for result in stress("echo 0", "echo 0") {
        assert_says(result, 1, &["Failed on run 8 ", "Input:\n8 9\n"]);
    }
}

#[cfg(unix)]
#[test]
fn a_corrected_solution_passes_the_replay_of_an_empty_answer() {
    let scripts =
        [("make", "#!/bin/sh\necho 0"), ("silent", "#!/bin/sh"), ("mine", "#!/bin/sh\necho 0")];
    let (folder, _) = mock_tools(&scripts);
    let found =
        run_in(folder.path(), "stress . --runs 5 --generator make --oracle silent -- ./mine");
    assert_says(replay_in(folder.path(), &found.1), 1, &["WA"]);
    std::fs::write(folder.path().join("mine"), "#!/bin/sh").unwrap();
    assert_says(replay_in(folder.path(), &found.1), 0, &["Passed"]);
}
