//! The judge as `cargo xtask` hosts it. Its own crate tests the rest.

use crate::our_files::copy_of_workspace;
use crate::support::*;
use std::fs;

#[test]
#[ignore = "slow"]
fn a_new_pair_of_fixtures_is_picked_up() {
    let copy = copy_of_workspace();
    fs::write(copy.path().join("fixtures/travel/mine.in"), SEVEN).unwrap();
    fs::write(copy.path().join("fixtures/travel/mine.out"), "8").unwrap();
    let judged = outcome(&mut tool_in(copy.path(), &["judge", "travel"]));
    assert_says(
        judged,
        1,
        &["Failed on case mine", "Replay:\ncargo xtask judge travel --only mine\n"],
    );
}

#[test]
#[ignore = "slow"]
fn the_source_is_judged_and_not_a_stale_submission() {
    let copy = copy_of_workspace();
    let file = copy.path().join("travel/src/solution/mod.rs");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("total.max(0)", "total + 1"))
        .unwrap();
    let judged = outcome(&mut tool_in(copy.path(), &["judge", "travel", "--only", "sample"]));
    assert_says(judged, 1, &["Failed: 1 WA"]);
}

#[test]
fn stress_and_generate_are_here_too() {
    let stressed = tool(&["stress", "2157", "--", text(&MISBEHAVE), "never-read"]);
    assert_says(stressed, 1, &["Replay:\ncargo xtask stress 2157 --seed 1"]);
    assert_says(tool(&["generate", "--list"]), 0, &["spiral"]);
}

#[test]
#[ignore = "slow"]
fn any_rust_file_may_use_the_scanner() {
    let program = |body: &str| {
        format!(
            "fn main() -> std::process::ExitCode {{ common_io::run(|input, output| {{
            {body} }}) }}"
        )
    };
    let double = program("let n: u8 = input.read()?; Ok(writeln!(output, \"{}\", n + n)?)");
    let folder = folder_of([
        ("small.in", "4".to_owned()),
        ("double.rs", double.clone()),
        ("modules.rs", "mod inner; fn main() { inner::main(); }".to_owned()),
        ("inner.rs", format!("pub {double}")),
        ("wide.rs", double.replace("u8", "u32")),
        ("typo.rs", double.replace("n + n", "m")),
        ("generator.rs", program("Ok(writeln!(output, \"200\")?)")),
    ]);
    let xtask = |line: &str| {
        outcome(tool_in(&root(), &line.split(' ').collect::<Vec<_>>()).current_dir(&folder))
    };
    assert_says(xtask("judge . modules.rs --oracle wide.rs"), 0, &["Passed: 1 AC"]);
    assert_says(xtask("judge . typo.rs --oracle wide.rs"), 1, &["--> typo.rs:2:", "`m`"]);
    let stress = "stress . double.rs --language rust2024 --oracle wide.rs --generator generator.rs";
    assert_says(xtask(stress), 1, &["warning: double.rs:2: attempt to add with overflow"]);
}

#[test]
#[ignore = "slow"]
fn no_change_gives_a_stale_verdict() {
    let copy = copy_of_workspace();
    let xtask = |arguments: &[&str]| outcome(&mut tool_in(copy.path(), arguments));
    let replace = |file: &str, old: &str, new: &str| {
        let text = fs::read_to_string(copy.path().join(file)).unwrap();
        assert!(text.contains(old));
        fs::write(copy.path().join(file), text.replace(old, new)).unwrap();
    };
    assert_says(xtask(&["new", "sum"]), 0, &[]);
    fs::write(copy.path().join("sum/src/extra.rs"), "pub const MORE: i64 = 0;").unwrap();
    replace("sum/src/main.rs", "fn solve", "mod extra;\nfn solve");
    replace("sum/src/main.rs", "sum::<i64>()", "sum::<i64>() + extra::MORE + common_io::MORE");
    replace("common-io/src/lib.rs", "mod from_c;", "mod from_c; pub const MORE: i64 = 0;");
    assert_says(xtask(&["judge", "sum"]), 0, &["Passed"]);
    replace("sum/src/extra.rs", "= 0", "= 1");
    assert_says(xtask(&["judge", "sum"]), 1, &["got \"43\""]);
    replace("common-io/src/lib.rs", "i64 = 0", "i64 = 10");
    assert_says(xtask(&["judge", "sum"]), 1, &["got \"53\""]);
    // The pasted file has a `common_io` of its own.
    assert_says(xtask(&["judge", "travel", "submissions/travel.rs", "--only", "sample"]), 0, &[]);
}

/// A crate serves only the compiler that has built it. This mock is the same compiler under another
/// version, and it refuses to build `common-io`.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn another_compiler_builds_the_crates_again() {
    let copy = copy_of_workspace();
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "sum"])), 0, &[]);
    assert_says(outcome(&mut tool_in(copy.path(), &["judge", "sum"])), 0, &[]);
    let script = r#"#!/bin/sh
        PATH=${PATH#*:}
        case "$*" in
            -vV) rustc -vV | sed 's/^release: .*/release: 1.999.0/' ;;
            *"--crate-name common_io"*) echo "error: built again" >&2; exit 1 ;;
            *) exec rustc "$@" ;;
        esac"#;
    let (_tools, path) = mock_tools(&[("rustc", script)]);
    let judged = outcome(tool_in(copy.path(), &["judge", "sum"]).env("PATH", path));
    assert_says(judged, 2, &["cannot build the crates of sum", "built again"]);
}
