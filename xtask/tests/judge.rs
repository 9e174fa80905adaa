//! The judge as `cargo xtask` hosts it. Its own crate tests the rest.

#[path = "../../judge/tests/support/mod.rs"]
mod support;

use std::fs;
use support::*;

#[test]
#[ignore = "slow"]
fn a_new_pair_of_fixtures_is_picked_up() {
    let copy = folder_of(files(&root()));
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
    let copy = folder_of(files(&root()));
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
    assert_says(xtask("judge . typo.rs --oracle wide.rs"), 1, &["\ntypo.rs:2: error", "`m`"]);
    let stress = "stress . double.rs --language rust2024 --oracle wide.rs --generator generator.rs";
    assert_says(xtask(stress), 1, &["warning: double.rs:2: attempt to add with overflow"]);
}
