//! `.ci/run`, with mocks in place of the tools that it calls.
#![cfg(target_os = "linux")]

use crate::support::*;
use std::process::Command;

const CARGO: &str = "#!/bin/sh\necho cargo $1\n";
/// Its fifth argument is the folder. The name `lost` stands for a download that is cut off.
const MICROMAMBA: &str = "#!/bin/sh\nmkdir -p $5\necho downloaded\n[ $8 != lost ]\n";

fn script(name: &str, arguments: &[&str]) -> (i32, String) {
    let (_tools, path) = mock_tools(&[("cargo", CARGO), ("micromamba", MICROMAMBA)]);
    outcome(Command::new(root().join(".ci").join(name)).args(arguments).env("PATH", path))
}

#[test]
fn only_the_named_steps_run() {
    let (code, printed) = script("run", &["packages", "tests"]);
    let calls: Vec<&str> = printed.lines().filter(|line| line.starts_with("cargo")).collect();
    assert_eq!((code, calls), (0, vec!["cargo test", "cargo package"]));
    assert_says(script("run", &["tests", "test"]), 2, &["no step \"test\"", "old_rust"]);
}

#[test]
fn every_step_is_listed() {
    let code = std::fs::read_to_string(root().join(".ci/run")).unwrap();
    let functions =
        code.lines().filter_map(|line| line.strip_prefix("step_")?.strip_suffix("() {"));
    let (_, list) = script("run", &["--list"]);
    assert!(list.lines().filter_map(|line| line.split(' ').next()).eq(functions), "{list}");
}

#[test]
fn a_toolchain_is_downloaded_once_unless_that_fails_or_another_is_wanted() {
    let cache = tempfile::tempdir().unwrap();
    let get = |package: &str| script("from-conda-forge", &[text(cache.path()), package]);
    for (package, code, printed) in [
        ("lost", 1, "downloaded\n"),
        ("lost", 1, "downloaded\n"),
        ("java=24", 0, "downloaded\n"),
        ("java=24", 0, ""),
        ("java=25", 0, "downloaded\n"),
    ] {
        assert_eq!(get(package), (code, printed.to_owned()));
    }
}
