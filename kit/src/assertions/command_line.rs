//! How every solver's binary must behave.

use super::binary::{Binary, parts};
use pretty_assertions::assert_eq;
use std::io::{self, Write};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{iter, thread};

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

/// With no file, or with `-`, it reads standard input.
pub fn reads_standard_input(binary: &Binary) {
    let (input, answer) = binary.sample();
    for arguments in [&[][..], &["-"]] {
        assert_eq!(binary.run(arguments, input.as_bytes()), (0, answer.clone(), String::new()));
    }
}

/// The example in `--help` gives the answer that is shown there.
pub fn help_shows_an_example_that_works(binary: &Binary) {
    let program = &binary.kit.program;
    assert_eq!(
        binary.run(&["--version"], b"").1,
        format!("{} {}\n", program.name, program.version)
    );
    let (code, help, _) = binary.run(&["--help"], b"");
    let block = |title: &str| -> String {
        let lines = help.lines().skip_while(|&line| line != title).skip(1);
        lines.map_while(|line| Some(format!("{}\n", line.strip_prefix("  ")?))).collect()
    };
    assert_eq!(code, 0);
    assert_eq!(
        binary.run(&[], block("Example:").as_bytes()),
        (0, block("Its answer:"), String::new())
    );
}

/// A wrong option gets a message and exit code 2.
pub fn bad_usage_exits_with_2(binary: &Binary) {
    for line in [
        "--fast",
        "a b",
        "--explain=pdf",
        "--explain json",
        "--color",
        "--color red",
        "--check --explain",
    ] {
        let (code, printed, errors) = binary.run(&line.split(' ').collect::<Vec<&str>>(), b"");
        assert_eq!((code, printed.as_str()), (2, ""), "{line}");
        assert!(errors.starts_with("error: ") && errors.contains("--help"), "{errors}");
    }
}

/// The error for a file that cannot be read names that file.
pub fn unreadable_files_are_named(binary: &Binary) {
    for (path, shown) in [("no-such.in", "no-such.in"), ("src", "src"), ("a\x1bb", r"a\u{1b}b")] {
        let (code, printed, errors) = binary.run(&[path], b"");
        assert_eq!((code, printed.as_str()), (1, ""));
        assert!(errors.starts_with(&format!("error: {shown}: cannot read: ")), "{errors}");
    }
}

/// A sample that was copied from a web page, and saved on Windows, is read.
pub fn reads_utf16_and_skips_headings(binary: &Binary) {
    let (input, answer) = binary.sample();
    for heading in ["", "예제 입력 1\n", "Sample Input\n", "Input:\n", "# 1 2 😀\n"] {
        let text = format!("\u{feff}{heading}{input}").replace('\n', "\r\n");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let note = format!("note: <stdin>:1:1: skipped the heading {:?}\n", heading.trim());
        let note = if heading.is_empty() { "" } else { &note };
        for bytes in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
            assert_eq!(binary.run(&[], bytes), (0, answer.clone(), note.to_owned()));
            assert_eq!(binary.run(&["--check"], bytes).0, 1);
        }
    }
}

/// It answers without waiting for the end of the input.
pub fn answers_while_the_pipe_stays_open(binary: &Binary) {
    let (input, answer) = binary.sample();
    let mut child = binary.spawn(&[]);
    let mut stdin = child.stdin.take().expect("it is piped");
    stdin.write_all(input.as_bytes()).expect("the solver is reading");
    assert_eq!(finish(child), (0, answer, String::new()));
}

/// Leftover input is an error, and the last answer is not printed, however the input is cut into pieces.
pub fn leftover_input_gets_no_answer(binary: &Binary) {
    let (input, answer) = binary.sample();
    for gap in [0, 40_000] {
        for arguments in [&[][..], &["--explain=json"]] {
            let text = format!("{input}{}1\n", " ".repeat(gap));
            let (code, printed, errors) = binary.run(arguments, text.as_bytes());
            assert!(code == 1 && printed.lines().count() < answer.lines().count(), "{printed}");
            assert!(errors.contains("expected the end of the input"), "{errors}");
        }
    }
}

/// An input that never ends does not make it hang.
pub fn endless_input_comes_to_an_end(binary: &Binary) {
    let (sample, _) = binary.sample();
    for (start, repeated, expected) in
        [("", b'7', 1), ("", b'0', 1), ("", 0, 1), ("#", b'x', 1), (&sample, b'\n', 0)]
    {
        let mut child = binary.spawn(&[]);
        let mut stdin = child.stdin.take().expect("it is piped");
        let chunks =
            iter::once(start.as_bytes().to_vec()).chain(iter::repeat(vec![repeated; 4096]));
        thread::spawn(move || chunks.into_iter().try_for_each(|chunk| stdin.write_all(&chunk)));
        assert_eq!(finish(child).0, expected, "{start:?}, then {repeated} for ever");
    }
}

/// If nobody reads its output, as after `| head`, that is no error.
pub fn a_closed_output_ends_it_quietly(binary: &Binary) {
    for arguments in [&[][..], &["--explain"], &["--help"]] {
        let (_, closed) = io::pipe().expect("a pipe can be made");
        let sample = binary.fixtures().join("sample.in");
        let output =
            binary.command(arguments).arg(sample).stdout(closed).output().expect(binary.path);
        assert_eq!(parts(output), (0, String::new(), String::new()));
    }
}

/// The coloured explanation has the same words as the uncoloured one.
pub fn colour_adds_nothing_but_colour(binary: &Binary) {
    let coloured = binary.on_sample(&["--explain", "--color", "always"]);
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap_or("").to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').expect(piece).1);
    assert_ne!(stripped, coloured);
    assert_eq!(stripped, binary.on_sample(&["--explain"]));
}

/// Types the sample at a terminal, with no Ctrl-D.
#[cfg(unix)]
pub fn a_terminal_gets_a_hint_and_colour(binary: &Binary) {
    for (option, no_color, is_coloured) in
        [("auto", "", true), ("auto", "1", false), ("never", "", false)]
    {
        use std::{fs::File, io::Read};
        let pair = nix::pty::openpty(None, None).expect("a terminal can be made");
        let (mut keyboard, terminal) = (File::from(pair.master), File::from(pair.slave));
        let mut command = binary.command(&["--explain", "--color", option]);
        command
            .stdin(terminal.try_clone().expect("it is open"))
            .stdout(terminal.try_clone().expect("it is open"));
        let child =
            command.env("NO_COLOR", no_color).env("TERM", "xterm").spawn().expect(binary.path);
        let mut screen = io::BufReader::new(keyboard.try_clone().expect("it is open")).bytes();
        let screen = thread::spawn(move || {
            screen.by_ref().map_while(Result::ok).take_while(|&byte| byte != 0).collect::<Vec<u8>>()
        });
        keyboard.write_all(binary.sample().0.as_bytes()).expect("it is open");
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

/// Makes a test of each behaviour above.
#[macro_export]
macro_rules! shared_command_line_tests {
    ($binary:expr) => {
        $crate::tests_of!(command_line, &$binary;
            reads_standard_input,
            help_shows_an_example_that_works,
            bad_usage_exits_with_2,
            unreadable_files_are_named,
            reads_utf16_and_skips_headings,
            answers_while_the_pipe_stays_open,
            leftover_input_gets_no_answer,
            endless_input_comes_to_an_end,
            a_closed_output_ends_it_quietly,
            colour_adds_nothing_but_colour
        );
        #[cfg(unix)]
        $crate::tests_of!(command_line, &$binary; a_terminal_gets_a_hint_and_colour);
    };
}
