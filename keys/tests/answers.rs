//! The real binary's command line.

use kit::assertions::binary::Binary;
use std::io::{BufRead, BufReader, Write};

const BINARY: Binary = kit::binary!(keys);

kit::shared_command_line_tests!(BINARY);

#[test]
fn each_answer_is_out_before_the_next_building_is_typed() {
    let mut child = BINARY.spawn(&[]);
    let (mut typed, printed) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || printed.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (text, answer) in [("2\n1 2\n$$\n0\n", "2"), ("1 1\n$\n0\n", "1")] {
        typed.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(std::time::Duration::from_secs(30)).unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}
