//! The real binary's command line.

use kit::assertions::binary::Binary;
use kit::assertions::command_line;
use kit::assertions::process::Process;
use std::io::{BufRead, BufReader, Write};

const BINARY: Binary =
    Binary { kit: &keys::generators::KIT, process: Process(env!("CARGO_BIN_EXE_keys")) };

#[test]
fn its_own_parts_of_the_command_line_work() {
    command_line::help_shows_an_example_that_works(&BINARY);
    command_line::leftover_input_gets_no_answer(&BINARY);
    command_line::colour_adds_nothing_but_colour(&BINARY);
}

#[test]
fn each_answer_is_out_before_the_next_building_is_typed() {
    let mut child = BINARY.process.spawn(&[]);
    let mut typed = child.stdin.take().unwrap();
    let printed = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || printed.lines().try_for_each(|line| sender.send(line.unwrap())));
    let next_answer = || answers.recv_timeout(std::time::Duration::from_secs(30)).unwrap();
    typed.write_all(b"2\n1 2\n$$\n0\n").unwrap();
    assert_eq!(next_answer(), "2");
    typed.write_all(b"1 1\n$\n0\n").unwrap();
    drop(typed);
    assert_eq!(next_answer(), "1");
    assert!(child.wait().unwrap().success());
}
