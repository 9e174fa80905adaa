//! A bundle behaves as its crate does. `common-io` has the tests of what that is.

use crate::support::*;
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// Some habits of `common-io/tests/programs/habits.rs`, each with an input.
const HABITS: [(&str, &str); 9] = [
    ("", "2 40 2"),
    ("", "2 x"),
    ("formats", "word"),
    ("chatty", "x"),
    ("mixed", "20100"),
    ("exit", "x"),
    ("deep", "1000000"),
    ("own names", "1"),
    ("abort", "x"),
];

#[test]
#[ignore = "slow"]
fn a_bundle_behaves_as_its_crate_does_under_every_edition() {
    let folder = tempfile::tempdir().unwrap();
    let rustc = |line: &str| {
        let mut command = Command::new("rustc");
        command.args(line.split(' ')).args(["-D", "warnings", "--out-dir"]).arg(folder.path());
        assert_says(outcome(command.arg("-L").arg(folder.path()).current_dir(root())), 0, &[]);
    };
    let source = "common-io/tests/programs/habits.rs";
    rustc("-O --edition 2024 --crate-type lib --crate-name common_io common-io/src/lib.rs");
    rustc(&format!("-O --edition 2021 --extern common_io {source}"));

    let loose = folder.path().join("loose.rs");
    fs::copy(root().join(source), &loose).unwrap();
    for (name, flags) in [("tuned", &[][..]), ("plain", &["--plain"])] {
        let bundle = folder.path().join(name).with_extension("rs");
        let mut xtask = tool_in(&root(), &["bundle", text(&loose), "--stdout"]);
        fs::write(&bundle, xtask.args(flags).output().unwrap().stdout).unwrap();
        for edition in EDITIONS {
            rustc(&format!("--edition {edition} --emit metadata {}", text(&bundle)));
        }
        rustc(&format!("-O {}", text(&bundle)));
    }

    for (habit, input) in HABITS {
        let file = folder.path().join("input");
        fs::write(&file, input).unwrap();
        let run = |program: &Path, arguments: &[&str]| {
            let mut command = Command::new(folder.path().join(program));
            command.args(arguments).env("HABIT", habit).stdin(File::open(&file).unwrap());
            let output = command.output().unwrap();
            // One of the formats prints an address.
            let printed = String::from_utf8(output.stdout).unwrap();
            let lines: Vec<String> =
                printed.lines().filter(|it| !it.contains("0x")).map(String::from).collect();
            (output.status.code(), lines, output.stderr)
        };
        // A judge may give arguments of its own.
        for bundle in ["tuned", "plain"] {
            assert_eq!(run(bundle.as_ref(), &["--judged"]), run("habits".as_ref(), &[]), "{habit}");
        }
    }
}
