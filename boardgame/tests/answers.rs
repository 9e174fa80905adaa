//! The real binary's command line.

use kit::assertions::binary::Binary;

const BINARY: Binary = kit::binary!(boardgame);

kit::shared_command_line_tests!(BINARY);
