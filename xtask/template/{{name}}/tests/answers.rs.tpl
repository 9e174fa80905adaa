//! The real binary: its answers to the fixtures, and its command line.

use common_io::testkit::binary::Binary;

const BINARY: Binary = common_io::binary!({{crate}});

#[test]
fn fixtures_get_their_answers() {
    BINARY.assert_fixtures_are_answered();
}

common_io::shared_command_line_tests!(BINARY);
