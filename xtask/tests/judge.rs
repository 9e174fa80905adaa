//! `cargo xtask judge`, on programs that really misbehave.

mod support;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, thread};
use support::*;

const SEVEN: &str = "2 2 1\n1 2 7\n";

/// Moved into place whole, since several test processes may build it at once.
static MISBEHAVE: LazyLock<PathBuf> = LazyLock::new(|| {
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let own = tempfile::tempdir_in(shared).unwrap();
    let program = shared.join("misbehave");
    fs::rename(rustc("tests/programs/misbehave.rs".as_ref(), "2021", own.path()), &program)
        .unwrap();
    program
});

fn judge_command(cases: &Path, options: &[&str], mode: &str) -> Command {
    let sleeper = cases.join("sleeper");
    let solution = ["--", text(&MISBEHAVE), mode, text(&sleeper)];
    xtask_in(&root(), &[&["judge", "travel", "--cases", text(cases)], options, &solution].concat())
}

fn judge(options: &[&str], mode: &str) -> (i32, String) {
    outcome(&mut judge_command(folder_of([("a.in", SEVEN), ("a.out", "7")]).path(), options, mode))
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let slow = ["--time-limit", "60"];
    assert_says(judge(&slow, "never-read"), 0, &["a  AC", "Passed: 1 AC"]);
    assert_says(
        judge(&slow, "extra"),
        1,
        &["a  WA", r#"line 2: expected no more, got "7""#, "Failed: 1 WA"],
    );
    assert_says(judge(&["--time-limit", "0.2"], "spin"), 1, &["a  TLE", "over 0.2 s"]);
    assert_says(judge(&["--time-limit", "0.2"], "sleep"), 1, &["a  TLE"]);
    assert_says(judge(&slow, "flood"), 1, &["a  OLE"]);
    assert_says(judge(&slow, "flood-errors"), 1, &["a  OLE"]);
    assert_says(judge(&slow, "hog"), 1, &["a  MLE", "over 128 MB"]);
    assert_says(judge(&["--memory-limit", "30"], "hold-40"), 1, &["a  MLE"]);
    assert_says(judge(&slow, "abort"), 1, &["a  RE", "killed by SIGABRT"]);
    let failed = judge(&slow, "fail");
    assert!(!failed.1.contains("first"));
    assert_says(failed, 1, &["a  RE", "exit code 3", "| last words"]);
}

#[test]
fn peak_memory_is_the_solutions_own() {
    let megabytes =
        |mode| judge(&[], mode).1.split_whitespace().nth(4).unwrap().parse::<f64>().unwrap();
    assert!((0.3..3.0).contains(&megabytes("never-read")));
    assert!((40.0..44.0).contains(&megabytes("hold-40")));
}

fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match found() {
            Some(value) => return value,
            None => assert!(Instant::now() < deadline, "it never happened"),
        }
        thread::sleep(Duration::from_millis(5));
    }
}

fn sleeper(cases: &Path) -> Pid {
    eventually(|| {
        Some(Pid::from_raw(
            fs::read_to_string(cases.join("sleeper")).ok()?.strip_suffix('\n')?.parse().ok()?,
        ))
    })
}

/// Only Linux lets us adopt a child that has left its group.
#[cfg(target_os = "linux")]
#[test]
fn a_child_left_behind_is_stopped() {
    let cases = folder_of([("a.in", SEVEN), ("a.ans", "7")]);
    assert_says(
        outcome(&mut judge_command(cases.path(), &["--time-limit", "60"], "leave-child")),
        0,
        &["a  AC"],
    );
    assert!(kill(sleeper(cases.path()), None).is_err());
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_judge() {
    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        let (cases, temporary) =
            (folder_of([("a.in", SEVEN), ("a.ans", "7")]), tempfile::tempdir().unwrap());
        let mode = if cfg!(target_os = "linux") { "wait-for-child" } else { "sleep" };
        let mut command = judge_command(cases.path(), &["--time-limit", "90"], mode);
        let judge = command.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();
        let sleeper = sleeper(cases.path());
        kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
        let output = judge.wait_with_output().unwrap();
        if signal == Signal::SIGINT {
            assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
            assert!(
                kill(sleeper, None).is_err()
                    && temporary.path().read_dir().unwrap().next().is_none()
            );
        }
        eventually(|| kill(sleeper, None).err());
    }
}

#[test]
fn only_what_the_statement_defines_is_judged() {
    let unfair = [
        ("open", "3 3 1\n1 2 5\n"),
        ("illegal", "2 9 1\n1 2 5\n"),
        ("gaps", "2 2 1\n\n1 2 5\n"),
        ("mark", "\u{feff}2 2 1\n1 2 5\n"),
    ];
    let cases =
        folder_of(unfair.iter().flat_map(|(name, input)| {
            [(format!("{name}.in"), *input), (format!("{name}.ans"), "5")]
        }));
    let judge = || outcome(&mut judge_command(cases.path(), &[], "never-read"));
    assert_says(judge(), 2, &["city N is out of reach", "forbids it", "nothing was judged"]);
    fs::write(cases.path().join("fair.in"), SEVEN.replace('\n', "\r\n")).unwrap();
    fs::write(cases.path().join("fair.ans"), b"\xff\xfe7\0\r\0\n\0").unwrap();
    assert_says(judge(), 0, &["Passed: 1 AC, 4 skipped"]);
}

#[test]
fn a_missing_piece_is_an_error_and_never_a_pass() {
    for (files, cause) in [
        (&[("notes.txt", "")][..], "has no .in files"),
        (&[("a.in", SEVEN), ("a.ans", "7"), ("b.in", SEVEN)], "b.in has no .ans or .out"),
        (&[("a.in", SEVEN), ("a.ans", "\n")], "a.ans is empty"),
    ] {
        assert_says(
            outcome(&mut judge_command(folder_of(files.to_vec()).path(), &[], "never-read")),
            2,
            &[cause],
        );
    }
    assert_says(
        xtask(&["judge", "travel", "--", "no-such-command"]),
        2,
        &[r#"cannot run "no-such-command""#],
    );
    assert_says(xtask(&["judge", "travel", "no-such.cpp"]), 2, &["cannot read no-such.cpp"]);
    assert_says(xtask(&["judge", "travel", "Cargo.toml"]), 2, &["is no .rs"]);
    assert_says(xtask(&["judge", "travel", "--time-limit", "0"]), 2, &["positive"]);
    assert_says(xtask(&["judge", "chess"]), 2, &["choose from boardgame"]);
    let no_compiler = outcome(xtask_in(&root(), &["judge", "travel"]).env("PATH", "/nowhere"));
    assert_says(no_compiler, 2, &[r#"cannot run "rustc"; is it installed?"#]);
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    let folder = folder_of([("my solution.v2.rs", "fn main() { oops }")]);
    assert_says(
        xtask(&["judge", "keys", text(&folder.path().join("my solution.v2.rs"))]),
        1,
        &["`oops`", "Failed: CE"],
    );
}

#[test]
fn our_submission_passes_the_largest_inputs() {
    assert_says(
        xtask(&["judge", "travel", "--large", "--time-limit", "60"]),
        0,
        &["\nout-of-reach ", "Passed"],
    );
}

#[test]
fn each_wrong_solution_fails_the_fixture_named_after_it() {
    for problem in ["boardgame", "travel", "keys"] {
        let wrong = files(&root().join("fixtures").join(problem).join("wrong"));
        assert!(wrong.len() >= 3);
        for (file, _) in wrong {
            let (code, rows) = xtask(&[
                "judge",
                problem,
                "--time-limit",
                "60",
                &format!("fixtures/{problem}/wrong/{}", text(&file)),
            ]);
            let verdict = |name: &Path| {
                rows.lines().find_map(|row| row.strip_prefix(text(name))?.split_whitespace().next())
            };
            assert_eq!((code, verdict(&file.with_extension(""))), (1, Some("WA")), "{rows}");
        }
    }
}
