//! `cargo xtask new`. Building the new crate takes too long here, so `.ci/run` does that.

#[path = "../../judge/tests/support/mod.rs"]
mod support;

use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use support::*;

#[test]
fn a_new_problem_has_the_same_files_and_a_working_submission() {
    let copy = folder_of(files(&root()));
    assert_says(
        outcome(&mut tool_in(copy.path(), &["new", "test-drive"])),
        0,
        &["Added test-drive"],
    );

    // A solution may grow files of its own, and only the judge's own problems have edges.
    let names = |problem: &str| {
        let paths = files(&copy.path().join(problem)).into_iter().map(|(path, _)| path);
        paths
            .filter(|path| {
                !path.starts_with("src/solution")
                    && !path.starts_with("tests/snapshots")
                    && !path.ends_with("edges.rs")
            })
            .collect::<Vec<_>>()
    };
    for problem in ["boardgame", "travel", "keys"] {
        assert_eq!(names("test-drive"), names(problem));
    }
    let read = |path: &str| fs::read_to_string(copy.path().join(path)).unwrap();
    assert!(read("Cargo.toml").contains("\n    \"test-drive\",\n]"));
    assert!(read("xtask/Cargo.toml").contains("\ntest-drive = { path = \"../test-drive\""));
    assert!(read("xtask/src/problems.rs").contains("row(::test_drive::testkit::KIT),"));
    assert!(read("fixtures/test-drive/problem.toml").contains("seconds = 1\n"));

    let program = rustc(
        &copy.path().join("submissions/test-drive.rs"),
        "2021",
        copy.path().join("docs").as_ref(),
    );
    let sample = fs::File::open(copy.path().join("fixtures/test-drive/sample.in")).unwrap();
    assert_eq!(
        outcome(Command::new(program).stdin(sample)),
        (0, read("fixtures/test-drive/sample.ans"))
    );
}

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
        for arguments in [&["new", name][..], &["new", "--small", name]] {
            assert_says(outcome(&mut tool_in(copy.path(), arguments)), 2, &["name"]);
        }
    }
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "performance"])), 2, &["is taken"]);
    assert!(files(copy.path()) == before);

    assert_says(outcome(&mut tool_in(copy.path(), &["new", "--small", "sum-plain"])), 0, &[]);
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "sum"])), 2, &["called sum-plain"]);
}

#[test]
#[ignore = "slow"]
fn a_small_problem_needs_no_row_and_breaks_nothing_else() {
    let before = files(&root());
    let copy = folder_of(before.clone());
    let xtask =
        |line: &str| outcome(&mut tool_in(copy.path(), &line.split(' ').collect::<Vec<_>>()));
    assert_says(xtask("new --small sum"), 0, &["sum/src/main.rs"]);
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
            "sum/tests/fixtures.rs"
        ]
    );

    assert_says(xtask("judge sum"), 0, &["Passed: 1 AC"]);
    assert_says(xtask("bundle sum"), 0, &["wrote submissions/sum.rs"]);
    for line in ["stress sum", "generate sum --list", "judge sum --large", "bench sum"] {
        assert_says(xtask(line), 2, &["needs a generator"]);
    }

    fs::write(copy.path().join("fixtures/sum/sample.ans"), "42.0001").unwrap();
    assert_says(xtask("bundle sum"), 1, &["WA on fixtures/sum"]);
    fs::write(copy.path().join("fixtures/sum/problem.toml"), "tolerance = 1e-3").unwrap();
    assert_says(xtask("bundle sum"), 0, &["wrote"]);
    // An earlier `new` made no such file.
    fs::remove_file(copy.path().join("fixtures/sum/problem.toml")).unwrap();
    assert_says(xtask("judge sum --tolerance 0.1"), 0, &["within 2 s and 256 MB"]);

    fs::write(copy.path().join("sum/src/main.rs"), "fn main() {\n    half(\n").unwrap();
    assert_says(xtask("judge sum"), 1, &["sum/src/main.rs:2:", "Failed: CE"]);
    assert_says(xtask("judge travel"), 0, &["Passed"]);
}
