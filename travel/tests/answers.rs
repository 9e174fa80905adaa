//! The real binary's command line.

use common_io::testkit::binary::Binary;

const BINARY: Binary = common_io::binary!(travel);

common_io::shared_command_line_tests!(BINARY);
