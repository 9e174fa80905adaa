//! `judge generate`. The solvers' own tests check every shape.

use crate::support::*;

#[test]
fn the_seed_decides_the_input_and_the_scale_its_size() {
    let generate =
        |options: &[&str]| tool(&[&["generate", "boardgame", "tree"], options].concat()).1;
    assert!(
        generate(&[]) == generate(&["--seed", "1"]) && generate(&[]) != generate(&["--seed", "2"])
    );
    assert_eq!(generate(&["--scale", "10"]).lines().nth(2), Some("5000 4999"));
    assert_says(tool(&["generate", "keys", "maze", "--scale", "11"]), 2, &["1..=10"]);
    assert_says(tool(&["generate", "keys", "moat"]), 2, &["choose from open-floor"]);
    assert_eq!(generate(&["--layout", "trailing-space"]), generate(&[]).replace('\n', " \n"));
    assert_says(tool(&["generate", "keys", "--list"]), 0, &["spiral", "Hard for a solution that"]);
}
