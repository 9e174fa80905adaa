//! All that the binary prints for each fixture. Review with `cargo insta review`.

use common_io::testkit::binary::Binary;
use insta::assert_snapshot;

const BINARY: Binary = common_io::binary!(keys);

#[test]
fn fixtures() {
    common_io::for_each_fixture!(BINARY, "", |path| assert_snapshot!(BINARY.transcript(path)));
}

#[test]
fn invalid() {
    common_io::for_each_fixture!(BINARY, "invalid", |path| assert_snapshot!(BINARY.refusal(path)));
}

#[test]
fn sample() {
    assert_snapshot!("json", BINARY.on_sample(&["--explain=json"]));
    BINARY.assert_picture_is_fresh();
}
