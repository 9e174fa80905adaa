//! The command line that the solvers share, tried on a program that adds two numbers.

use kit::assertions::process::{Process, parts};
use pretty_assertions::assert_eq;
use std::io::{self, Write};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{iter, thread};

const SUM: Process = Process(env!("CARGO_BIN_EXE_kit-sum"));
const SAMPLE: &str = include_str!("sum/sample.in");
const ANSWER: &str = "5\n";

/// Waits for `child` to end by itself, while its input stays open.
fn finish(mut child: Child) -> (i32, String, String) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while child.try_wait().expect("it is our child").is_none() {
        if Instant::now() > deadline {
            child.kill().expect("it is our child");
        }
        thread::sleep(Duration::from_millis(2));
    }
    parts(child.wait_with_output().expect("it has ended"))
}

#[test]
fn reads_standard_input() {
    for arguments in [&[][..], &["-"]] {
        assert_eq!(SUM.run(arguments, SAMPLE.as_bytes()), (0, ANSWER.to_owned(), String::new()));
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for line in [
        "--fast",
        "a b",
        "--explain=pdf",
        "--explain json",
        "--color",
        "--color red",
        "--check --explain",
    ] {
        let (code, printed, errors) = SUM.run(&line.split(' ').collect::<Vec<&str>>(), b"");
        assert_eq!((code, printed.as_str()), (2, ""), "{line}");
        assert!(errors.starts_with("error: ") && errors.contains("--help"), "{errors}");
    }
}

#[test]
fn unreadable_files_are_named() {
    for (path, shown) in [("no-such.in", "no-such.in"), ("src", "src"), ("a\x1bb", r"a\u{1b}b")] {
        let (code, printed, errors) = SUM.run(&[path], b"");
        assert_eq!((code, printed.as_str()), (1, ""));
        assert!(errors.starts_with(&format!("error: {shown}: cannot read: ")), "{errors}");
    }
}

#[test]
fn reads_utf16_and_skips_headings() {
    for heading in ["", "예제 입력 1\n", "Sample Input\n", "Input:\n", "# 1 2 😀\n"] {
        let text = format!("\u{feff}{heading}{SAMPLE}").replace('\n', "\r\n");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let note = format!("note: <stdin>:1:1: skipped the heading {:?}\n", heading.trim());
        let note = if heading.is_empty() { "" } else { &note };
        for bytes in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
            assert_eq!(SUM.run(&[], bytes), (0, ANSWER.to_owned(), note.to_owned()));
            assert_eq!(SUM.run(&["--check"], bytes).0, 1);
        }
    }
}

#[test]
fn late_input_from_a_pipe_counts_as_it_does_in_a_file() {
    for late in ["\n", "9\n"] {
        let mut child = SUM.spawn(&[]);
        let mut stdin = child.stdin.take().expect("it is piped");
        stdin.write_all(SAMPLE.as_bytes()).expect("the solver is reading");
        thread::sleep(Duration::from_millis(400));
        stdin.write_all(late.as_bytes()).expect("the solver is still reading");
        drop(stdin);
        let at_once = SUM.run(&[], format!("{SAMPLE}{late}").as_bytes());
        assert_eq!(at_once.0, i32::from(late == "9\n"));
        assert_eq!(finish(child), at_once);
    }
}

#[test]
fn endless_input_comes_to_an_end() {
    for (start, repeated) in [("", b'7'), ("", b'0'), ("", 0), ("#", b'x'), (SAMPLE, b'7')] {
        let mut child = SUM.spawn(&[]);
        let mut stdin = child.stdin.take().expect("it is piped");
        let chunks =
            iter::once(start.as_bytes().to_vec()).chain(iter::repeat(vec![repeated; 4096]));
        thread::spawn(move || chunks.into_iter().try_for_each(|chunk| stdin.write_all(&chunk)));
        assert_eq!(finish(child).0, 1, "{start:?}, then {repeated} for ever");
    }
}

#[test]
fn a_closed_output_ends_it_quietly() {
    for arguments in [&[][..], &["--explain"], &["--help"]] {
        let (_, closed) = io::pipe().expect("a pipe can be made");
        let sample = "tests/sum/sample.in";
        let output = SUM.command(arguments).arg(sample).stdout(closed).output().expect(SUM.0);
        assert_eq!(parts(output), (0, String::new(), String::new()));
    }
}

#[cfg(unix)]
#[test]
fn typed_input_gets_a_hint_colour_and_its_answer() {
    for (option, no_color, is_coloured) in
        [("auto", "", true), ("auto", "1", false), ("never", "", false)]
    {
        use std::{fs::File, io::Read};
        let pair = nix::pty::openpty(None, None).expect("a terminal can be made");
        let mut keyboard = File::from(pair.master);
        let terminal = File::from(pair.slave);
        let mut command = SUM.command(&["--explain", "--color", option]);
        command
            .stdin(terminal.try_clone().expect("it is open"))
            .stdout(terminal.try_clone().expect("it is open"));
        let child = command.env("NO_COLOR", no_color).env("TERM", "xterm").spawn().expect(SUM.0);
        let mut screen = io::BufReader::new(keyboard.try_clone().expect("it is open")).bytes();
        let screen = thread::spawn(move || {
            screen.by_ref().map_while(Result::ok).take_while(|&byte| byte != 0).collect::<Vec<u8>>()
        });
        keyboard.write_all(SAMPLE.as_bytes()).expect("it is open");
        let (code, _, errors) = finish(child);
        (&terminal).write_all(b"\0").expect("it is open");
        assert_eq!(
            (code, errors.lines().count(), errors.starts_with("hint: ")),
            (0, 1, true),
            "{errors}"
        );
        assert_eq!(screen.join().expect("it only reads").contains(&0x1b), is_coloured);
    }
}
