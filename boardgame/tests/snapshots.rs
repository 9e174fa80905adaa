//! All that the binary prints for each fixture. Review with `cargo insta review`.
//!
//! Each test first compares the answers with the `.ans` files, which no tool rewrites.
//! So while an answer is wrong, there is no new snapshot to accept.

use insta::{assert_snapshot, with_settings};
use kit::assertions::binary::Binary;
use kit::assertions::process::Process;

const BINARY: Binary =
    Binary { kit: &boardgame::generators::KIT, process: Process(env!("CARGO_BIN_EXE_boardgame")) };

#[test]
fn fixtures() {
    BINARY.assert_fixtures_are_answered();
    for (name, path) in &BINARY.inputs("") {
        with_settings!({ snapshot_suffix => name, input_file => path }, {
            assert_snapshot!(BINARY.transcript(path));
        });
    }
}

#[test]
fn invalid() {
    BINARY.assert_fixtures_are_answered();
    for (name, path) in &BINARY.inputs("invalid") {
        with_settings!({ snapshot_suffix => name, input_file => path }, {
            assert_snapshot!(BINARY.refusal(path));
        });
    }
}

#[test]
fn sample() {
    BINARY.assert_fixtures_are_answered();
    assert_snapshot!("json", BINARY.on_sample(&["--explain=json"]));
    BINARY.assert_picture_is_fresh();
}
