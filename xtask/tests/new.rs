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
    assert!(read("xtask/src/problems.rs").contains("test_drive::testkit::KIT"));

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
        "performance",
        "fn",
        "test",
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
