//! Both runners, on a program that really misbehaves.

use crate::support::*;

fn judge_with(runner: &str, options: &[&str], mode: &str) -> (i32, String) {
    let cases = folder_of([("a.in", SEVEN), ("a.out", "7")]);
    outcome(misbehaving(cases.path(), options, mode).env("JUDGE_RUNNER", runner))
}

#[test]
fn each_misbehaviour_gets_its_verdict_from_each_runner() {
    for runner in ["", "portable"] {
        let judge = |seconds, mode| judge_with(runner, &["--time-limit", seconds], mode);
        assert_says(judge("60", "never-read"), 0, &["a  AC", "Passed: 1 AC"]);
        assert_says(
            judge("60", "extra"),
            1,
            &["a  WA", r#"line 2: expected no more, got "7""#, "Failed: 1 WA"],
        );
        assert_says(judge("0.2", "spin"), 1, &["a  TLE", "over 0.2 s"]);
        assert_says(judge("0.2", "sleep"), 1, &["a  TLE"]);
        assert_says(judge("60", "flood"), 1, &["a  OLE"]);
        assert_says(judge("60", "flood-errors"), 1, &["a  OLE"]);
        assert_says(judge("60", "abort"), 1, &["a  RE"]);
        let failed = judge("60", "fail");
        assert!(!failed.1.contains("first"));
        assert_says(failed, 1, &["a  RE", "exit code 3", "\n\tlast \\u{1b}words"]);
    }
}

#[test]
fn the_portable_runner_says_what_it_cannot_measure() {
    let held = judge_with("portable", &["--memory-limit", "30"], "hold-40");
    if cfg!(windows) {
        assert_says(held, 1, &["neither measured nor stopped", "a  MLE"]);
    } else {
        assert_says(held, 0, &["memory is not measured", "a  AC"]);
    }
}

#[cfg(unix)]
mod unix {
    use super::*;
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;
    use std::process::Stdio;

    fn judge(options: &[&str], mode: &str) -> (i32, String) {
        judge_with("", options, mode)
    }

    #[test]
    fn memory_and_signals_are_judged() {
        assert_says(judge(&["--time-limit", "60"], "hog"), 1, &["a  MLE", "over 128 MB"]);
        assert_says(judge(&["--memory-limit", "30"], "hold-40"), 1, &["a  MLE"]);
        assert_says(judge(&[], "abort"), 1, &["killed by SIGABRT"]);
    }

    #[test]
    fn peak_memory_is_the_solutions_own() {
        let megabytes = |mode| {
            let (_, rows) = judge(&[], mode);
            rows.lines().nth(1).unwrap().split_whitespace().nth(4).unwrap().parse::<f64>().unwrap()
        };
        assert!((0.3..3.0).contains(&megabytes("never-read")));
        assert!((40.0..44.0).contains(&megabytes("hold-40")));
    }

    /// One supervisor serves both cases.
    #[test]
    fn a_case_is_not_charged_for_the_one_before() {
        let cases = folder_of([
            ("a.in", "hold-40"),
            ("b.in", "never-read"),
            ("a.ans", "7"),
            ("b.ans", "7"),
        ]);
        let judge = |limit: &str| run_in(cases.path(), &format!(". {limit} MISBEHAVE as-told -"));
        assert_says(judge("--memory-limit 30"), 1, &["a  MLE", "b  AC"]);
        std::fs::write(cases.path().join("a.in"), "spin").unwrap();
        assert_says(judge("--time-limit 0.2"), 1, &["a  TLE", "b  AC"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn memory_is_summed_over_processes_and_counted_once() {
        assert_says(judge(&["--memory-limit", "60"], "share-40"), 0, &["a  AC"]);
        assert_says(judge(&["--memory-limit", "60"], "copy-40"), 1, &["a  MLE"]);
    }

    /// With four of them to a core, each takes twice its limit on the wall clock.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_busy_machine_is_no_time_limit() {
        std::thread::scope(|scope| {
            for _ in 0..4 * std::thread::available_parallelism().unwrap().get() {
                scope.spawn(|| {
                    assert_says(judge(&["--time-limit", "0.4"], "work-0.2"), 0, &["a  AC"])
                });
            }
        });
    }

    /// Only Linux lets us adopt a child that has left its group.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_child_left_behind_is_stopped() {
        let cases = folder_of([("a.in", SEVEN), ("a.ans", "7")]);
        assert_says(
            outcome(&mut misbehaving(cases.path(), &["--time-limit", "60"], "leave-child")),
            0,
            &["a  AC"],
        );
        assert!(kill(Pid::from_raw(sleeper(cases.path())), None).is_err());
    }

    #[test]
    fn a_compiler_is_stopped_with_the_judge() {
        let compiler = "#!/bin/sh\nsleep 100 &\necho $! > \"${0%/*}/sleeper\"\nwait\n";
        let (tools, path) = mock_tools(&[("rustc", compiler)]);
        let mut command = tool_in(&root(), &["travel"]);
        let mut judge = command.env("PATH", path).stdout(Stdio::null()).spawn().unwrap();
        let sleeper = Pid::from_raw(sleeper(tools.path()));
        kill(Pid::from_raw(judge.id() as i32), Signal::SIGTERM).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        eventually(|| kill(sleeper, None).err());
    }

    #[test]
    fn nothing_outlives_an_interrupted_or_killed_judge() {
        let deepest = if cfg!(target_os = "linux") { "wait-for-child" } else { "sleep" };
        for (signal, runner, mode) in [
            (Signal::SIGINT, "", deepest),
            (Signal::SIGKILL, "", deepest),
            (Signal::SIGINT, "portable", "sleep"),
        ] {
            let cases = folder_of([("a.in", SEVEN), ("a.ans", "7")]);
            let temporary = tempfile::tempdir().unwrap();
            let mut command = misbehaving(cases.path(), &["--time-limit", "90"], mode);
            command.env("TMPDIR", temporary.path()).env("JUDGE_RUNNER", runner);
            let judge = command.stdout(Stdio::piped()).spawn().unwrap();
            let sleeper = Pid::from_raw(sleeper(cases.path()));
            kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
            let output = judge.wait_with_output().unwrap();
            if signal == Signal::SIGINT {
                assert_eq!(output.status.code(), Some(130));
                assert!(!String::from_utf8_lossy(&output.stdout).contains("\na "));
                assert!(
                    kill(sleeper, None).is_err()
                        && temporary.path().read_dir().unwrap().next().is_none()
                );
            }
            eventually(|| kill(sleeper, None).err());
        }
    }
}

#[test]
fn each_run_of_a_source_file_starts_in_an_empty_folder() {
    let source = r#"fn main() {
        println!("{}", std::fs::read_dir(".").unwrap().count());
        std::fs::write("scratch", "").unwrap();
    }"#;
    let cases =
        ["1", "2", "3"].map(|name| [(format!("{name}.in"), ""), (format!("{name}.ans"), "0")]);
    let folder = folder_of(cases.concat().into_iter().chain([("a.rs".to_owned(), source)]));
    assert_says(run_in(folder.path(), ". a.rs"), 0, &["Passed: 3 AC"]);
    let stress = "stress . --runs 20 --generator a.rs --oracle a.rs a.rs";
    assert_says(run_in(folder.path(), stress), 0, &["Passed: 1 input in 20 runs"]);
}

#[cfg(unix)]
#[test]
fn other_users_cannot_read_our_temporary_folder() {
    let folder = folder_of([("1.in", ""), ("1.ans", "drwx------"), ("tmp/.keep", "")]);
    let mut judge = tool_in(folder.path(), &[".", "--", "sh", "-c", "ls -ld tmp/* | cut -c 1-10"]);
    assert_says(outcome(judge.env("TMPDIR", folder.path().join("tmp"))), 0, &["Passed"]);
}
