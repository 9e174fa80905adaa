//! Everyday habits give the right output, as Cargo builds a program and as it is pasted.
//!
//! Each test runs one habit of `common-io/tests/programs/habits.rs`.

#[path = "../../judge/tests/support/mod.rs"]
mod support;

use itertools::Itertools;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;
use support::*;

/// The program with `common-io` as a crate, and then its bundle, for which a panic aborts.
static PROGRAMS: LazyLock<[PathBuf; 2]> = LazyLock::new(|| {
    let copy = folder_of(files(&root()));
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "habits"])), 0, &[]);
    let source = root().join("common-io/tests/programs/habits.rs");
    fs::copy(source, copy.path().join("habits/src/main.rs")).unwrap();
    assert_says(outcome(&mut tool_in(copy.path(), &["bundle", "habits"])), 0, &[]);
    let rustc = |line: &str, built: &Path| {
        let mut command = Command::new("rustc");
        command.args(line.split(' ')).args(["-D", "warnings", "-o"]).arg(built);
        assert_says(outcome(command.current_dir(&copy)), 0, &[]);
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let programs = ["habits-crate.exe", "habits-bundle.exe"].map(|name| folder.join(name));
    let library = "--edition 2024 --crate-type lib --crate-name common_io common-io/src/lib.rs";
    rustc(library, "libio.rlib".as_ref());
    rustc("--edition 2021 --extern common_io=libio.rlib habits/src/main.rs", &programs[0]);
    for edition in EDITIONS {
        let line = format!("--edition {edition} --emit metadata submissions/habits.rs");
        rustc(&line, "checked".as_ref());
    }
    rustc("-O -C panic=abort submissions/habits.rs", &programs[1]);
    programs
});

fn start(command: &mut Command, habit: &str) -> Child {
    let pipe = Stdio::piped;
    command.env("HABIT", habit).stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn run(command: &mut Command, habit: &str, input: &str) -> (Option<i32>, String, String) {
    let mut child = start(command, habit);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn assert_prints(habit: &str, input: &str, code: i32, printed: &str) {
    for program in &*PROGRAMS {
        let expected = (Some(code), printed.to_owned(), String::new());
        assert_eq!(run(&mut Command::new(program), habit, input), expected, "{program:?}");
    }
}

/// Gives each line that the program prints to `reply`, and types what that gives.
fn play(habit: &str, reply: impl Fn(&str) -> Option<&str>) -> [String; 2] {
    PROGRAMS.each_ref().map(|program| {
        let mut child = start(&mut Command::new(program), habit);
        let printed = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || printed.lines().try_for_each(|line| sender.send(line.unwrap())));
        loop {
            let line = lines.recv_timeout(Duration::from_secs(30)).expect("it hangs");
            match reply(&line) {
                Some(reply) => writeln!(child.stdin.as_ref().unwrap(), "{reply}").unwrap(),
                None => break child.wait().map(|_| line).unwrap(),
            }
        }
    })
}

#[test]
#[ignore = "slow"]
fn our_macros_print_what_the_standard_ones_print() {
    for program in &*PROGRAMS {
        let (code, printed, _) = run(&mut Command::new(program), "formats", "word");
        assert_eq!((code, printed.lines().count()), (Some(0), 53));
        printed.lines().tuples().for_each(|(ours, standard)| assert_eq!(ours, standard));
    }
}

#[test]
#[ignore = "slow"]
fn a_display_may_itself_print() {
    assert_prints("chatty", "x", 0, "x\na1\nba1\nb\n");
}

#[test]
#[ignore = "slow"]
fn println_and_the_printer_keep_their_order_across_threads() {
    assert_prints("mixed", "20100", 0, &((0..20_100).join("\n") + "\n"));
}

#[test]
#[ignore = "slow"]
fn exit_loses_nothing() {
    assert_prints("exit", "x", 3, "x\nbye");
    if cfg!(unix) {
        assert_prints("exit in a thread", "x", 3, "x\n");
    }
}

#[test]
#[ignore = "slow"]
fn a_panic_loses_nothing() {
    for program in &*PROGRAMS {
        let (code, printed, message) = run(&mut Command::new(program), "panic", "x");
        assert!(code != Some(0) && printed == "x\n" && message.contains("lost"), "{program:?}");
    }
}

#[test]
#[ignore = "slow"]
fn an_interactive_solution_needs_no_flush() {
    let last_lines =
        play("guess", |line| Some(if 617 < line.parse::<u32>().ok()? { "below" } else { "no" }));
    assert_eq!(last_lines, ["it is 617"; 2]);
}

#[test]
#[ignore = "slow"]
fn a_solution_may_read_standard_input_itself() {
    assert_eq!(play("own stdin", |line| (line == "name?").then_some("Ada")), ["hello Ada"; 2]);
}

#[test]
#[ignore = "slow"]
fn every_line_is_read() {
    assert_prints("every line", "a\r\n\r\n  ", 0, "[a]\n[]\n[  ]\n");
}

#[test]
#[ignore = "slow"]
fn a_failed_parse_names_its_place() {
    assert_prints("parse", "12:0.5", 0, "12 0.5\n");
    for input in ["\n x:1", "\n 1:x"] {
        let (code, _, message) = run(&mut Command::new(&PROGRAMS[1]), "parse", input);
        assert_says((code.unwrap(), message), 1, &["<stdin>:2:2: expected a number", "(invalid "]);
    }
}

#[test]
#[ignore = "slow"]
fn recursion_has_a_large_stack() {
    assert_prints("deep", "1000000", 0, "1000000\n");
}

/// Runs a line of the shell, in which `$0` is the program.
#[cfg(target_os = "linux")]
fn in_shell(program: &Path, line: &str, habit: &str) -> (Option<i32>, String, String) {
    run(Command::new("bash").args(["-o", "pipefail", "-c", line]).arg(program), habit, "1 7\n")
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_refused_thread_a_full_disk_and_a_closed_pipe_are_dealt_with() {
    for program in &*PROGRAMS {
        let without_thread = in_shell(program, "ulimit -v 100000; $0", "");
        assert_eq!(without_thread, (Some(0), "7\n".into(), "".into()));
        assert_eq!(
            in_shell(program, "$0 | head -1", "endless"),
            (Some(0), "1\n".into(), "".into())
        );
        for habit in ["", "exit", "endless", "mixed"] {
            let (code, _, message) = in_shell(program, "$0 > /dev/full", habit);
            assert_says((code.unwrap(), message), 1, &["cannot write the output"]);
        }
    }
}

/// An abort writes nothing, so what we see was shown at once.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn only_a_terminal_gets_each_line_at_once() {
    let on_terminal = in_shell(&PROGRAMS[0], r#"script -qc "echo shown | $0" /dev/null"#, "abort");
    assert!(on_terminal.1.contains("shown"), "{on_terminal:?}");
    assert_eq!(in_shell(&PROGRAMS[0], "$0", "abort").1, "");
}
