//! `cargo xtask new`. Building the new crate takes too long here, so `.ci/run` does that.

#[path = "../../judge/tests/support/mod.rs"]
mod support;

use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use std::process::Command;
use support::*;

#[test]
fn a_refused_name_changes_nothing() {
    let before = files(&root());
    let copy = folder_of(before.clone());
    for name in [
        "keys",
        "common_io",
        "docs",
        "itertools",
        "fn",
        "test",
        "keys-plain",
        "keys_plain",
        "u32",
        "nul",
        "Sum",
        "2sum",
        "a--b",
        "../up",
        "a b",
        "",
    ] {
        assert_says(outcome(&mut tool_in(copy.path(), &["new", name])), 2, &["name"]);
    }
    assert!(files(copy.path()) == before);
}

#[test]
#[ignore = "slow"]
fn a_new_problem_breaks_nothing_else() {
    let before = files(&root());
    let copy = folder_of(before.clone());
    let xtask =
        |line: &str| outcome(&mut tool_in(copy.path(), &line.split(' ').collect::<Vec<_>>()));
    assert_says(xtask("new sum"), 0, &["sum/src/main.rs"]);
    let changed = files(copy.path()).into_iter().filter(|file| !before.contains(file));
    let changed: Vec<_> = changed.map(|(path, _)| text(&path).replace('\\', "/")).collect();
    let sample = ["fixtures/sum/sample.ans", "fixtures/sum/sample.in"];
    assert_eq!(
        changed,
        [
            "Cargo.toml",
            "fixtures/sum/problem.toml",
            sample[0],
            sample[1],
            "sum/Cargo.toml",
            "sum/src/main.rs",
            "sum/tests/snapshots.rs"
        ]
    );

    assert_says(xtask("judge sum"), 0, &["Passed: 1 AC"]);
    assert_says(xtask("bundle sum"), 0, &["wrote submissions/sum.rs"]);
    // The template must leave room for a solution, where a judge takes 50,000 bytes.
    assert_never_says(xtask("bundle sum"), 0, "note: ");
    for line in ["stress sum", "generate sum --list", "judge sum --large", "bench sum"] {
        assert_says(xtask(line), 2, &["needs a generator"]);
    }

    fs::write(copy.path().join("fixtures/sum/sample.ans"), "42.0001").unwrap();
    assert_says(xtask("bundle sum"), 1, &["WA on fixtures/sum"]);
    fs::write(copy.path().join("fixtures/sum/problem.toml"), "tolerance = 1e-3").unwrap();
    assert_says(xtask("bundle sum"), 0, &["wrote"]);

    fs::remove_file(copy.path().join("fixtures/sum/problem.toml")).unwrap();
    assert_says(xtask("judge sum --tolerance 0.1"), 0, &["within 2 s and 256 MB"]);

    fs::write(copy.path().join("sum/src/main.rs"), "fn main() {\n    half(\n").unwrap();
    assert_says(xtask("judge sum"), 1, &["sum/src/main.rs:2:", "Failed: CE"]);
    assert_says(xtask("judge travel"), 0, &["Passed"]);
}

#[test]
#[ignore = "slow"]
fn a_new_problem_reads_its_file_and_its_submission_ignores_arguments() {
    let copy = folder_of(files(&root()));
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "sum"])), 0, &[]);
    assert_says(outcome(&mut tool_in(copy.path(), &["bundle", "sum"])), 0, &[]);
    // This is what Cargo would do.
    for line in [
        "--edition 2024 --crate-type lib --crate-name common_io common-io/src/lib.rs",
        "--edition 2021 --extern common_io=libcommon_io.rlib sum/src/main.rs",
    ] {
        assert_says(
            outcome(Command::new("rustc").args(line.split(' ')).current_dir(&copy)),
            0,
            &[],
        );
    }
    fs::write(copy.path().join("seven.in"), "1 7").unwrap();
    fs::write(copy.path().join("bad.in"), "1 x").unwrap();
    let submissions = copy.path().join("submissions");
    let submission = rustc(&submissions.join("sum.rs"), "2021", &submissions);
    for (line, code, said) in [
        ("", 0, "42\n"),
        ("-", 0, "42\n"),
        ("seven.in", 0, "7\n"),
        ("bad.in", 1, "error: bad.in:1:3: expected"),
        ("lost.in", 1, "error: lost.in: cannot read"),
        ("--explain seven.in", 2, "one input file"),
        ("--help", 2, "no options"),
    ] {
        let run = |program: &Path| {
            let sample = fs::File::open(copy.path().join("fixtures/sum/sample.in")).unwrap();
            outcome(
                Command::new(program)
                    .args(line.split_whitespace())
                    .current_dir(&copy)
                    .stdin(sample),
            )
        };
        assert_says(run(&copy.path().join("main")), code, &[said]);
        assert_eq!(run(&submission), (0, "42\n".to_owned()));
    }
}

#[test]
fn a_refused_name_gets_one_that_works() {
    let copy = folder_of(files(&root()));
    let new = |name: &str| outcome(&mut tool_in(copy.path(), &["new", name]));
    for (name, better) in [
        ("1000", "p1000"),
        ("1850A", "p1850a"),
        ("abc300/a", "abc300-a"),
        ("keys", "keys-2"),
        ("The Longest Common Subsequence", "the-longest-common-sub"),
    ] {
        assert_says(new(name), 2, &[&format!("Try: cargo xtask new {better}\n")]);
        assert_says(new(better), 0, &[]);
    }
    assert_never_says(new("열쇠"), 2, "Try");
}
