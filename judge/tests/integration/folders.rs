//! Any problem, from a folder. The ignored tests need Python or are slow; `.ci/run` runs them.

use crate::support::*;
use std::fs;

#[test]
fn a_folder_is_a_problem_and_our_names_win() {
    let folder =
        folder_of([("travel/deep/a.in", "x"), ("travel/deep/a.out", "7"), ("travel/mine.py", "")]);
    let judged = run_in(folder.path(), "./travel SEVEN");

    assert_says(judged, 0, &["./travel: a command, within 2 s and 256 MB", "Passed: 1 AC\n"]);
    assert_says(run_in(folder.path(), "travel --only sample SEVEN"), 1, &["128 MB", "WA"]);
    assert_says(run_in(folder.path(), "./travel"), 2, &["name the solution"]);
}

#[test]
fn keys_get_the_languages_allowance_and_flags_override_them() {
    let settings = "\u{feff}seconds = 1.5\r\nmegabytes = 1_024\r\ntolerance = 1e-3 # loose\r\n";
    let folder = folder_of([("a.in", "x"), ("a.ans", "7.001"), ("Problem.toml", settings)]);
    let run = |line| run_in(folder.path(), line);
    assert_says(run(". SEVEN"), 0, &["within 1.5 s and 1024 MB"]);
    assert_says(run(". --language python SEVEN"), 0, &["within 6.5 s and 2080 MB"]);
    assert_says(run(". --language python --time-limit 3 SEVEN"), 0, &["within 3 s and 2080"]);
    assert_says(run(". --tolerance 1e-9 SEVEN"), 1, &["WA", "--only a --tolerance 1e-9 --"]);
}

#[test]
fn a_bad_setting_is_an_error_with_its_line() {
    for (line, cause) in [
        ("second = 1", "unknown field `second`, expected one of `seconds`, "),
        ("seconds = 0", "expected a positive number of seconds"),
        ("seconds = \"2\"", "invalid type: string \"2\""),
        ("megabytes = 1.5", "invalid type: floating point `1.5`"),
        ("megabytes = 0", "invalid value: integer `0`"),
        ("tolerance = 1e6", "expected a number that is not negative and is below 1"),
        ("tolerance = nan", "expected a number that is not negative"),
        ("spacing = 'loose'", "unknown variant `loose`, expected `exact` or `any`"),
        ("checker = 7", "invalid type: integer `7`"),
        ("checker = \"lost.py\"", "there is no file"),
        ("checker = lost.py", ""),
    ] {
        let settings = format!("# A comment\n{line}\n");
        let folder = folder_of([("a.in", "x"), ("a.ans", "7"), ("problem.toml", &settings)]);
        assert_says(run_in(folder.path(), ". SEVEN"), 2, &[&format!("problem.toml:2: {cause}")]);
    }
}

#[test]
fn stress_says_what_is_missing() {
    let folder = folder_of([("a.py", "")]);
    let run = |line| run_in(folder.path(), line);
    assert_says(run("stress . a.py"), 2, &["needs a generator", "and an oracle", "problem.toml"]);
    assert_says(run("stress . a.py --generator a.py"), 2, &["needs an oracle"]);
}

#[test]
#[ignore = "needs python3"]
fn an_input_is_cleaned_and_an_answer_may_be_huge() {
    let echo = "import sys\ntext = sys.stdin.buffer.read()
print('9\\n' * 12_000_000 if len(text) > 99 else text)";
    let utf16: Vec<u8> = "\u{feff}a\r\nb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_of([
        ("echo.py", echo.into()),
        ("saved.in", utf16),
        ("saved.ans", br"b'a\nb\n'".to_vec()),
        ("huge.in", vec![b'1'; 33 << 20]),
        ("huge.ans", "9\n".repeat(12_000_000).into()),
    ]);
    assert_says(run_in(folder.path(), ". echo.py"), 0, &["Passed: 2 AC"]);
}

#[test]
#[ignore = "needs python3"]
fn a_checker_decides_and_its_own_failure_is_no_verdict() {
    let folder = folder_of([
        ("p/a.in", "3 4\n"),
        ("p/a.ans", "12"),
        ("p/problem.toml", "checker = 'check.py'"),
    ]);
    let check = |code: &str| {
        let start = "import sys\ninput, output, answer = (open(f).read() for f in sys.argv[1:])\n";
        fs::write(folder.path().join("p/check.py"), format!("{start}{code}")).unwrap();
        run_in(folder.path(), "p SEVEN")
    };
    assert_says(check(r"assert (input, output, answer) == ('3 4\n', '7\n', '12\n')"), 0, &["AC"]);
    for code in [1, 2, 4, 8] {
        let refusal =
            format!("if output != answer: print('too small', file=sys.stderr); sys.exit({code})");
        assert_says(check(&refusal), 1, &["WA, the checker says: too small"]);
    }
    for (code, cause) in
        [("sys.exit(3)", "exit code 3"), ("1 / 0", "ZeroDivisionError"), ("(", "cannot build")]
    {
        assert_says(check(code), 2, &["the checker p/check.py", cause]);
    }
    assert_says(check("while True: pass"), 2, &["the checker p/check.py was stopped: over 20 s"]);
    assert_says(run_in(folder.path(), "p --tolerance 0.1 SEVEN"), 2, &["a checker decides"]);
}

#[test]
#[ignore = "needs python3"]
fn stress_takes_a_generator_and_an_oracle() {
    let folder = folder_of([
        ("p/problem.toml", "generator = 'make.py'\noracle = 'slow.py'"),
        ("p/make.py", "import sys\nprint(int(sys.argv[2]) + int(sys.argv[1]) % 2)"),
        ("p/slow.py", "print(2 * int(input()))"),
        ("mine.py", "print(min(2 * int(input()), 6))"),
        ("broken.py", "print(1 / 0)"),
    ]);
    let run = |line: &str| run_in(folder.path(), line);
    let replay = |report: &str| replay_in(folder.path(), report);
    let failure = ["Failed on run 21 (SEED 21 and SIZE 3): WA", "Input:\n4\nExpected:\n8\nGot:\n6"];
    let found = run("stress p mine.py");
    assert_says(replay(&found.1), 1, &failure);
    assert_says(found, 1, &failure);
    assert_says(replay(&run("stress p mine.py --out bad.in").1), 1, &["Failed: 1 WA"]);
    assert_says(run("stress p p/slow.py --runs 12"), 0, &["Passed: 3 different inputs in 12 runs"]);
    assert_says(
        run("stress p mine.py --oracle broken.py"),
        2,
        &["run 1", "the oracle broken.py failed"],
    );
    assert_says(
        run("stress p mine.py --generator broken.py"),
        2,
        &["the generator broken.py failed"],
    );
    assert_says(
        run("stress travel mine.py --generator p/make.py"),
        2,
        &["p/make.py made an input"],
    );
}

#[test]
fn three_time_outs_stop_any_run() {
    let folder =
        folder_of((0..20).flat_map(|case| ["in", "ans"].map(|end| (format!("{case}.{end}"), "7"))));
    let stopped = run_in(folder.path(), ". --time-limit 0.05 MISBEHAVE spin");
    assert_says(stopped, 1, &["Stopped after 3 cases", "Failed: 3 TLE, 17 not run"]);
}

/// Judges a program that prints 7, on a sample that it passes and on these other files.
fn beside_a_sample(names: &str) -> (i32, String) {
    let others = names.split(' ').map(|name| (name, "8"));
    run_in(
        folder_of([("sample.in", ""), ("sample.ans", "7")].into_iter().chain(others)).path(),
        ". SEVEN",
    )
}

#[test]
fn files_that_look_like_a_pair_are_never_dropped_in_silence() {
    for pair in [
        "1.txt 1.out",
        "2.dat 2.diff",
        "big big.res",
        "q1.txt a1.txt",
        "tasks/big.txt results/big.txt",
    ] {
        let said = [pair.split(' ').collect(), vec!["Incomplete: 1 AC, 1 not judged"]].concat();
        assert_says(beside_a_sample(pair), 2, &said);
    }
    for harmless in [
        "sample.desc sample.txt",
        "notes.txt notes.org",
        "day1-notes.txt day1-todo.txt",
        "try1.txt try2.txt",
        "group1/score.txt group2/score.txt group1/title.txt",
        "statement/1.txt statement/1.ps",
        "invalid/1.txt invalid/1.out",
    ] {
        assert_says(beside_a_sample(harmless), 0, &["Passed: 1 AC\n"]);
    }
}

#[test]
fn an_archive_that_we_did_not_open_is_named() {
    assert_says(
        beside_a_sample("secret.zip more/a.tar.gz"),
        0,
        &["Not opened: more/a.tar.gz, secret.zip"],
    );
    assert_says(
        run_in(folder_of([("tests.7z", "")]).path(), ". SEVEN"),
        2,
        &["tests.7z", "unpack"],
    );
    let package = ["problem.yaml", "data/sample/1.in", "data/sample/1.ans", "data/secret/all.zip"];
    let package =
        folder_of(package.map(|name| (name, if name.ends_with("ans") { "7" } else { "" })));
    assert_says(run_in(package.path(), ". SEVEN"), 0, &["Not opened: data/secret/all.zip"]);
}

#[test]
fn a_problem_toml_above_or_below_is_used_or_refused() {
    let judge = |more: &[(&str, &str)], place: &str| {
        let case = [("p/tests/small/1.in", ""), ("p/tests/small/1.ans", "7")];
        run_in(folder_of([&case, more].concat()).path(), &format!("{place} SEVEN"))
    };
    let above = ("p/problem.toml", "seconds = 5\nmegabytes = 99");
    let below = ("p/tests/problem.toml", "seconds = 6");
    for place in ["p/tests", "p/tests/small"] {
        assert_says(judge(&[above], place), 0, &["within 5 s and 99 MB"]);
        assert_says(judge(&[above, below], place), 0, &["within 6 s and 99 MB"]);
    }
    assert_says(judge(&[below], "p"), 0, &["within 6 s"]);
    for other in [above, ("p/2.in", "")] {
        assert_says(judge(&[below, other], "p"), 2, &["tests has a problem.toml of its own"]);
    }
}
