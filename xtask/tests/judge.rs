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
