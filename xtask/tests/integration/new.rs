//! `cargo xtask new`. Building the new crate takes too long here, so `.ci/run` does that.

use crate::our_files::{copy_of_workspace, our_files};
use crate::support::*;
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn a_refused_name_changes_nothing() {
    let before = our_files(&root());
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
    let before = our_files(&root());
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
fn a_refused_name_gets_one_that_works() {
    let copy = copy_of_workspace();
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

#[test]
fn the_readme_shows_the_templates_solution() {
    let read = |file: &str| fs::read_to_string(root().join(file)).unwrap();
    let readme = read("README.md");
    let (shown, _) = readme.split_once("```rust\n").unwrap().1.split_once("```").unwrap();
    assert!(
        shown.contains("fn solve")
            && read("xtask/template/{{name}}/src/main.rs.tpl").contains(shown)
    );
}
