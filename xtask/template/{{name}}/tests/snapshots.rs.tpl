//! All that the binary prints for each fixture. Review with `cargo insta review`.

use common_io::testkit::binary::Binary;
use insta::{assert_snapshot, glob};

const BINARY: Binary = common_io::binary!({{crate}});
const FIXTURES: &str = "../../fixtures/{{name}}";

#[test]
fn fixtures() {
    glob!(FIXTURES, "*.in", |path| assert_snapshot!(BINARY.transcript(path)));
}

#[test]
fn invalid() {
    glob!(FIXTURES, "invalid/*.in", |path| assert_snapshot!(BINARY.refusal(path)));
}

#[test]
fn sample() {
    assert_snapshot!("json", BINARY.on_sample(&["--explain=json"]));
    assert_snapshot!("svg", BINARY.on_sample(&["--explain=svg"]));
    BINARY.assert_picture_is_fresh();
}
