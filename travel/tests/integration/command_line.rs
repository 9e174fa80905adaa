//! The real binary's command line.

use kit::assertions::binary::Binary;
use kit::assertions::command_line;
use kit::assertions::process::Process;

const BINARY: Binary =
    Binary { kit: &travel::generators::KIT, process: Process(env!("CARGO_BIN_EXE_travel")) };

#[test]
fn its_own_parts_of_the_command_line_work() {
    command_line::help_shows_an_example_that_works(&BINARY);
    command_line::leftover_input_gets_no_answer(&BINARY);
    command_line::colour_adds_nothing_but_colour(&BINARY);
}
