//! Everyday habits give the right output. Each test plays some of `programs/habits.rs`.

use itertools::Itertools;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;
use std::{env, fs, thread};

/// As a judge gets it. This one holds text back, whatever the profile of these tests.
static HOLDING: LazyLock<PathBuf> = LazyLock::new(|| build("holding", "-Cdebug-assertions=off"));
/// As `cargo run` builds it.
static DEBUG: LazyLock<PathBuf> = LazyLock::new(|| build("debug", "-Cdebug-assertions=on"));
/// As `cargo xtask` builds a program that names `stdout`.
static SHARED: LazyLock<PathBuf> =
    LazyLock::new(|| build("shared", "-Cdebug-assertions=off --cfg shared_stdout"));
/// As `cargo xtask bundle --plain` makes it.
static PLAIN: LazyLock<PathBuf> =
    LazyLock::new(|| build("plain", "-Cdebug-assertions=off --cfg plain_scanner --cfg submission"));

fn every_build() -> [&'static Path; 3] {
    [&HOLDING, &DEBUG, &PLAIN]
}

/// Has Cargo build the program as a user's package, with these `flags` for all its crates.
fn build(name: &str, flags: &str) -> PathBuf {
    let library = env::current_dir().unwrap();
    let source = library.join("tests/programs/habits.rs");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("habits-{name}"));
    let manifest = format!(
        "package = {{ name = 'habits', edition = '2021' }}
        bin = [{{ name = 'habits', path = {source:?} }}]
        dependencies.common-io.path = {library:?}
        profile.dev = {{ debug = false, incremental = false }}
        [workspace]"
    );
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target-dir=."]).env("RUSTFLAGS", flags);
    let output = cargo.current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.join("debug/habits").with_extension(env::consts::EXE_EXTENSION)
}

fn start(command: &mut Command, habit: &str) -> Child {
    let pipe = Stdio::piped;
    command.env("HABIT", habit).env_remove("RUST_BACKTRACE");
    command.stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap()
}

fn within_a_while<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result.recv_timeout(Duration::from_secs(30)).expect("it hangs")
}

/// The exit code, standard output and standard error.
type Outcome = (Option<i32>, String, String);

fn outcome(command: &mut Command, habit: &str, input: &str) -> Outcome {
    let mut child = start(command, habit);
    // The program may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = within_a_while(|| child.wait_with_output().unwrap());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn run(program: &Path, habit: &str, input: &str) -> Outcome {
    outcome(&mut Command::new(program), habit, input)
}

#[track_caller]
fn assert_prints(habit: &str, input: &str, code: i32, printed: &str) {
    for program in every_build() {
        let expected = (Some(code), printed.to_owned(), String::new());
        assert!(
            run(program, habit, input) == expected,
            "{program:?}: {:.999}",
            run(program, habit, input).1
        );
    }
}

/// Types each text, and then waits for its reply.
fn assert_replies(habit: &'static str, dialogue: &'static [(&str, &str)]) {
    for program in every_build() {
        let mut child = start(&mut Command::new(program), habit);
        let (mut keyboard, mut screen) =
            (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        within_a_while(move || {
            for (typed, expected) in dialogue {
                keyboard.write_all(typed.as_bytes()).unwrap();
                let mut reply = vec![0; expected.len()];
                screen.read_exact(&mut reply).unwrap();
                assert_eq!(reply, expected.as_bytes());
            }
        });
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn our_macros_print_what_the_standard_ones_print() {
    for program in every_build() {
        let (code, printed, _) = run(program, "formats", "word");
        assert_eq!((code, printed.lines().count()), (Some(0), 53));
        printed.lines().tuples().for_each(|(ours, standard)| assert_eq!(ours, standard));
    }
}

#[test]
fn a_text_may_be_longer_than_the_buffer() {
    for count in [10, 32_768, 70_000] {
        let (x, y) = ("x".repeat(count), "y".repeat(2 * count));
        let expected = format!("[{}]\n{x}\n{y}\n", (0..count).join(" "));
        assert_prints("long", &count.to_string(), 0, &expected);
    }
}

#[test]
fn a_display_may_itself_print() {
    assert_prints("chatty", "x", 0, "x\na1\nba1\nb\n");
}

#[test]
fn println_and_the_output_of_run_keep_their_order_across_threads() {
    assert_prints("mixed", "20100", 0, &((0..20_100).join("\n") + "\n"));
}

#[test]
fn a_writer_of_ones_own_keeps_its_order_with_println() {
    for program in [&*DEBUG, &*SHARED] {
        assert_eq!(run(program, "own writer", "Yes").1, "Yes\n1 2\n");
    }
}

#[test]
fn a_lock_on_standard_output_holds_up_neither_the_end_nor_a_panic() {
    for (program, input) in [(&*HOLDING, "No"), (&*DEBUG, "Yes"), (&*SHARED, "Yes")] {
        assert_eq!(run(program, "leak the lock", input).0, Some(0));
        assert_eq!(run(program, "panic beside the lock", input).0, Some(101));
    }
}

#[test]
fn exit_loses_nothing() {
    assert_prints("exit", "x", 3, "x\nbye");
    if cfg!(unix) {
        assert_prints("exit in a thread", "x", 3, "x\n");
    }
}

#[test]
fn a_panic_loses_nothing_even_if_it_aborts() {
    for program in every_build() {
        let (code, printed, message) = run(program, "panic", "x");
        assert!(code == Some(101) && printed == "x\n" && message.contains("lost"), "{program:?}");
        assert_eq!(run(program, "panic and abort", "x").1, "x\n");
    }
}

/// An abort writes nothing, so this also shows that the other tests reach the text that is held back.
#[test]
fn only_an_optimised_build_holds_text_back() {
    assert_eq!(run(&HOLDING, "abort", "x").1, "");
    assert_eq!(run(&PLAIN, "abort", "x").1, "");
    assert_eq!(run(&SHARED, "abort", "x").1, "x\n");
    let (_, printed, message) = run(&DEBUG, "overflow", "x");
    assert!(printed == "x\n" && message.contains("overflowed its stack"), "{message}");
}

#[test]
fn an_interactive_solution_needs_no_flush() {
    assert_replies("guess", &[("", "2\n"), ("no\n", "3\n"), ("below\n", "it is 2\n")]);
    assert_replies("prompt", &[("go ", "name?"), ("Ada\r", " hello Ada\n")]);
}

#[test]
fn a_solution_may_read_standard_input_itself() {
    assert_replies("own stdin", &[("", "name?\n"), ("Ada\n", "hello Ada\n")]);
}

#[test]
fn every_line_is_read() {
    assert_prints("every line", "a\r\n\r\n  ", 0, "[a]\n[]\n[  ]\n");
}

#[test]
fn a_solution_may_have_names_like_ours() {
    assert_prints("own names", "1", 0, "10\n");
}

#[test]
fn a_failed_parse_names_its_place() {
    assert_prints("parse", "12:0.5", 0, "12 0.5\n");
    for (program, input) in every_build().into_iter().cartesian_product(["\n x:1", "\n 1:x"]) {
        let (code, _, message) = run(program, "parse", input);
        assert!(code == Some(1) && message.contains("<stdin>:2:2: expected a number"), "{message}");
    }
}

#[test]
fn the_one_argument_names_the_input() {
    let with = |arguments: &[&str]| outcome(Command::new(&*DEBUG).args(arguments), "", "1 42");
    let [good, bad] = ["good.in", "bad.in"].map(|name| DEBUG.with_file_name(name));
    fs::write(&good, "1 7").unwrap();
    fs::write(&bad, "1 x").unwrap();
    for (arguments, code, said) in [
        (&["-"][..], 0, "42\n"),
        (&[good.to_str().unwrap()], 0, "7\n"),
        (&[bad.to_str().unwrap()], 1, "bad.in:1:3: expected"),
        (&["lost.in"], 1, "error: lost.in: cannot read"),
        (&["--explain", "good.in"], 2, "one input file"),
        (&["--help"], 2, "no options"),
    ] {
        let (got, printed, message) = with(arguments);
        assert!(got == Some(code) && (printed + &message).contains(said), "{arguments:?}");
    }
}

#[test]
fn recursion_has_a_large_stack() {
    assert_prints("deep", "1000000", 0, "1000000\n");
}

#[test]
fn outside_main_a_test_captures_what_is_printed() {
    common_io::println!("{}", 6 * 7);
    if env::var_os("HABIT").is_none() {
        let is_shown = |flags: &[&str]| {
            let mut again = Command::new(env::current_exe().unwrap());
            again.arg("outside_main").args(flags).env_remove("RUST_TEST_NOCAPTURE");
            outcome(&mut again, "print", "").1.contains("42\n")
        };
        assert_eq!([is_shown(&[]), is_shown(&["--nocapture"])], [false, true]);
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;

    /// Runs a line of the shell, in which `$0` is the program.
    fn in_shell(program: &Path, line: &str, habit: &str, input: &str) -> Outcome {
        outcome(
            Command::new("bash").args(["-o", "pipefail", "-c", line]).arg(program),
            habit,
            input,
        )
    }

    #[test]
    fn a_thread_is_started_only_where_it_helps() {
        for (limits, megabytes, thread) in [
            ("-s 8192", "1", "another"),
            ("-s 131072", "1", "main"),
            ("-s 8192 -v 524288", "190", "main"),
            // With this limit on its data, the thread is refused.
            ("-s 8192 -d 100000", "1", "main"),
        ] {
            let got = in_shell(&HOLDING, &format!("ulimit -S {limits}; $0"), "table", megabytes);
            assert_eq!(got, (Some(0), format!("1 {thread}\n"), "".into()), "{limits}");
        }
    }

    #[test]
    fn a_full_disk_is_an_error_and_a_closed_pipe_is_none() {
        for program in every_build() {
            let closed = in_shell(program, "$0 | head -1", "endless", "1");
            assert_eq!(closed, (Some(0), "1\n".into(), "".into()));
            for habit in ["", "exit", "endless", "mixed"] {
                let (code, _, message) = in_shell(program, "$0 > /dev/full", habit, "1 7");
                assert!(code == Some(1) && message.contains("cannot write the output"), "{habit}");
            }
        }
    }

    /// An abort writes nothing, so what we see was shown at once.
    #[test]
    #[ignore = "needs script"]
    fn a_terminal_gets_each_line_at_once() {
        let shown = in_shell(&HOLDING, r#"script -qc "echo shown | $0" /dev/null"#, "abort", "");
        assert!(shown.1.contains("shown"), "{shown:?}");
    }
}
