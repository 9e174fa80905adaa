//! A problem's own programs, as people really have them.

use crate::support::*;

#[test]
#[ignore = "needs g++, node and python3"]
fn a_helper_imports_a_file_beside_it() {
    for helper in [
        // A neighbour must not take the place of the standard library's module.
        [("make.py", "import random, seven"), ("seven.py", "print(7)"), ("random.py", "1 / 0")],
        [("make.js", "require('./seven')"), ("seven.js", "console.log(7)"), ("unused", "")],
        [
            ("make.cpp", "#include \"seven.h\""),
            ("seven.h", "#include <cstdio>\nint main() { puts(\"7\"); }"),
            ("unused", ""),
        ],
    ] {
        let folder = folder_of(helper.map(|(name, code)| (format!("tools/{name}"), code)));
        let before = files(folder.path());
        let file = format!("tools/{}", helper[0].0);
        let line = format!("stress . --runs 1 --generator {file} --oracle {file} SEVEN");
        assert_says(run_in(folder.path(), &line), 0, &["Passed"]);
        assert_eq!(files(folder.path()), before);
    }
}

#[cfg(unix)]
#[test]
fn a_helper_may_be_built_already() {
    let (folder, _) = mock_tools(&[
        ("check", "#!/bin/sh\ncmp -s \"$2\" \"$3\""),
        ("kattis", "#!/bin/sh\nexit 42"),
        ("1.in", "1\n"),
        ("1.ans", "7\n"),
    ]);
    std::fs::write(folder.path().join("check.rb"), "").unwrap();
    let run = |line| run_in(folder.path(), line);
    assert_says(run(". --checker check SEVEN"), 0, &["Passed"]);
    assert_says(run(". --checker ./check MISBEHAVE extra"), 1, &["WA"]);
    assert_says(run(". --checker kattis SEVEN"), 2, &["Kattis", "testlib"]);
    assert_says(run(". --checker check.rb SEVEN"), 2, &["check.rb", "nor a program"]);
}

#[cfg(unix)]
#[test]
fn a_helper_is_stopped_with_the_judge() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;
    let make =
        format!("#!/bin/sh\nexec '{}' wait-for-child \"${{0%/*}}/sleeper\"", text(&MISBEHAVE));
    let (tools, _) = mock_tools(&[("make", &make)]);
    let arguments = ["stress", "travel", "--runs", "1", "--generator", "make", "--", "cat"];
    let mut judge =
        tool_in(tools.path(), &arguments).stdout(std::process::Stdio::null()).spawn().unwrap();
    let sleeper = Pid::from_raw(sleeper(tools.path()));
    kill(Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    // Only Linux lets us adopt a child that has left its group, as this one has.
    assert_eq!(kill(sleeper, Signal::SIGKILL).is_err(), cfg!(target_os = "linux"));
}

#[cfg(unix)]
#[test]
fn exit_0_from_a_checker_is_not_always_a_pass() {
    for (script, code, said) in [
        ("echo 'ok 1 number' >&2", 0, "Passed"),
        ("echo 'partially correct (0) too slow' >&2", 1, "WA, the checker says: partially correct"),
        ("echo 0.0; echo translate:wrong >&2", 2, "not in its exit code"),
        ("echo 1", 2, "not in its exit code"),
        ("echo 'points 0.5' >&2; exit 7", 2, "partial scores"),
        ("echo Rejected", 2, "not in its exit code"),
        ("echo 'actual output differs'", 2, "not in its exit code"),
        ("echo 'Correct!'", 0, "Passed"),
        ("echo ' AC'; echo 'read 3 numbers' >&2", 0, "Passed"),
        (
            "echo 'partially correct (50) half' >&2; exit 50",
            1,
            "the checker says: partially correct",
        ),
        ("echo WA", 2, "not in its exit code"),
        ("echo 'Wrong answer: 7' >&2", 2, "not in its exit code"),
    ] {
        let check = format!("#!/bin/sh\ncmp -s $2 $3 && exit\n{script}");
        let (folder, _) = mock_tools(&[("check", &check), ("1.in", ""), ("1.ans", "8")]);
        assert_says(run_in(folder.path(), ". --checker check SEVEN"), code, &[said]);
    }
}

#[cfg(unix)]
#[test]
fn first_failure_may_be_called_again_and_from_several_threads() {
    let settings = ("problem.toml", "checker = 'yes'");
    let (folder, _) = mock_tools(&[("yes", "#!/bin/sh"), settings, ("1.in", ""), ("1.ans", "")]);
    let call = || judge::first_failure(folder.path(), &folder.path().join("yes")).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..5).for_each(|_| assert_eq!(call(), None)));
        }
    });
}

#[cfg(unix)]
#[test]
fn an_oracle_answers_only_the_inputs_that_have_no_answer() {
    let script = "#!/bin/sh\nread n; [ $n != bad ] || { echo no way >&2; exit 1; }; echo $n";
    let cases = [("0.in", "7"), ("0.ans", "7"), ("1.in", "80"), ("1.ans", "7"), ("2.in", "7")];
    let (folder, _) = mock_tools(&[&cases[..], &[("echo", script)]].concat());
    let add = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let run = |line| run_in(folder.path(), line);
    let before = files(folder.path());
    assert_says(run(". --oracle echo SEVEN"), 0, &["the oracle echo: 2\n", "Passed: 3 AC"]);
    assert_eq!(files(folder.path()), before);
    add("3.in", "bad");
    assert_says(run(". --oracle echo SEVEN"), 2, &["3 (the oracle echo failed", "no way", "3 AC"]);
    add("3.in", "9");
    add("problem.toml", "oracle = 'echo'");
    assert_says(run(". SEVEN"), 1, &["Failed on case 3: WA, line 1: expected \"9\""]);
    let failure = judge::first_failure(folder.path(), &folder.path().join("echo"));
    assert!(failure.unwrap().unwrap().contains("1.in: line 1"));
    add("1.in", "7");
    assert_eq!(judge::first_failure(folder.path(), &folder.path().join("echo")).unwrap(), None);
}

#[cfg(unix)]
#[test]
fn an_oracle_that_prints_nothing_passes_no_solution() {
    let (folder, _) = mock_tools(&[
        ("make", "#!/bin/sh\necho $1"),
        ("usaco", "#!/bin/sh\necho 5 > sum.out"),
        ("silent", "#!/bin/sh"),
        ("seldom", "#!/bin/sh\nread n; [ $n != 3 ] || echo 3"),
        ("1.in", "2 3"),
    ]);
    let run = |line: &str| run_in(folder.path(), line);
    let stress = |oracle, solution| {
        run(&format!("stress . --runs 5 --generator make --oracle {oracle} -- {solution}"))
    };
    assert_says(run(". --oracle usaco -- true"), 2, &["usaco wrote the file sum.out"]);
    assert_says(stress("usaco", "true"), 2, &["usaco wrote the file sum.out"]);
    assert_says(stress("silent", "true"), 2, &["the oracle silent never printed"]);
    assert_says(stress("seldom", "./seldom"), 0, &["Passed"]);
}
