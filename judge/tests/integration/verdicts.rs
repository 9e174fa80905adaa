//! True verdicts on other people's problems. The ignored tests need other languages.

use crate::support::*;
use std::fs;

/// Judges a program that prints `output`, on one case.
fn judge_output(answer: &[u8], output: &[u8], flags: &str) -> (i32, String) {
    let folder = folder_of([("t/1.in", &b"1\n"[..]), ("t/1.ans", answer), ("printed", output)]);
    run_in(folder.path(), &format!("t {flags} MISBEHAVE print printed"))
}

#[test]
fn an_empty_answer_means_that_nothing_is_printed() {
    for answer in [&b""[..], b"\r\n", b"\xef\xbb\xbf"] {
        assert_says(judge_output(answer, b"\n", ""), 0, &["Passed: 1 AC\n"]);
        assert_says(judge_output(answer, b"0\n", ""), 1, &["WA", "(the answer file is empty)"]);
    }
    assert_never_says(judge_output(b"1", b"", ""), 1, "is empty");
}

#[test]
fn outputs_and_answers_are_bytes() {
    assert_says(judge_output(b"\xc8\xa6\xbc\xf6\n", b"\xc8\xa6\xbc\xf6", ""), 0, &["Passed"]);
    let differs = r#"expected "caf\xe9", got "caf\xe8""#;
    assert_says(judge_output(b"caf\xe9", b"caf\xe8", ""), 1, &[differs]);
    assert_says(judge_output("caf\u{fffd}".as_bytes(), b"caf\xe8", ""), 1, &["WA"]);
}

#[test]
fn a_no_break_space_may_end_the_answer_but_not_the_output() {
    let with_space = "7\u{a0}\n".as_bytes();
    assert_says(judge_output(with_space, b"7", ""), 0, &["Passed"]);
    assert_says(judge_output(with_space, with_space, ""), 0, &["Passed"]);
    assert_says(judge_output(b"7", with_space, ""), 1, &["WA"]);
}

#[test]
fn the_answer_wins_over_an_output_beside_it() {
    let folder = folder_of([("input1.txt", "x"), ("answer1.txt", "7"), ("output1.txt", "6")]);
    assert_says(run_in(folder.path(), ". SEVEN"), 0, &["input1  AC", "Passed: 1 AC\n"]);
}

#[test]
fn spacing_is_exact_unless_the_problem_says_otherwise() {
    let stars = b"  *\n **\n***\n";
    let flat = b"*\n**\n***\n";
    let place = r#"line 1: expected "  *", got "*""#;
    assert_says(judge_output(stars, flat, ""), 1, &["WA", place, "add --spacing any."]);
    assert_says(judge_output(stars, flat, "--spacing any"), 0, &["Passed"]);
    assert_never_says(judge_output(stars, b"*\n**\n**\n", ""), 1, "--spacing");
    assert_says(judge_output(stars, b"  * \r\n ** \r\n***\t\r\n\r\n", ""), 0, &["Passed"]);
    let padded = r#"expected "  *", got "  *  ""#;
    assert_says(judge_output(stars, b"  *  \n ** \n***\n", ""), 1, &[padded, "add --spacing any."]);
    assert_says(judge_output(stars, b"  *\n **\n***  ", ""), 1, &["WA, line 3"]);
    assert_says(judge_output(b"*  \n*  \n", b"*   \n*", ""), 0, &["Passed"]);
    assert_says(judge_output(b"1.0 2.0", b"1.01 2", "--tolerance 0.1"), 0, &["Passed"]);
    assert_says(judge_output(b"1.0 2.0", b"1.01  2", "--tolerance 0.1"), 1, &["WA"]);

    let folder = folder_of([("1.in", ""), ("1.ans", " 7"), ("problem.toml", "spacing = 'any'")]);
    assert_says(run_in(folder.path(), ". SEVEN"), 0, &["Passed"]);
    let wrong = ["Failed: 1 WA", "--only 1 --spacing exact "];
    assert_says(run_in(folder.path(), ". --spacing exact SEVEN"), 1, &wrong);
}

#[test]
fn letter_case_is_exact_unless_the_problem_says_otherwise() {
    assert_says(judge_output(b"YES 1", b"Yes 1", ""), 1, &["WA", "add --letter-case any."]);
    assert_says(
        judge_output(b"YES 1", b"Yes\n1", ""),
        1,
        &["add --spacing any --letter-case any."],
    );
    assert_never_says(judge_output(b"YES 1", b"Yes 2", ""), 1, "--letter-case");
    assert_says(judge_output(b"YES 1", b"Yes 1", "--letter-case any"), 0, &["Passed"]);
    assert_says(
        judge_output(b"YES", b"No", "--letter-case any"),
        1,
        &["--only 1 --letter-case any "],
    );

    let folder =
        folder_of([("1.in", "yes"), ("1.ans", "YES"), ("problem.toml", "letter_case = 'any'")]);
    assert_says(run_in(folder.path(), ". MISBEHAVE echo"), 0, &["Passed"]);
}

#[test]
fn a_tolerance_is_below_one_and_spares_whole_numbers() {
    let judge = |output: &[u8], flags| judge_output(b"1000000007 0.5", output, flags);
    assert_says(judge(b"1000000007 0.5000001", "--tolerance 1e-6"), 0, &["Passed"]);
    assert_says(judge(b"1000000900 0.5", "--tolerance 1e-6"), 1, &["WA"]);
    for flags in ["--tolerance 1e6", "--tolerance 1"] {
        assert_says(judge(b"0 0", flags), 2, &["below 1"]);
    }
}

#[test]
fn a_report_shows_the_difference_wherever_it_is() {
    let long = |last: &str| format!("{}{last}\n", "7 ".repeat(900)).into_bytes();
    let place = ["line 1, byte 1802: ", "7 42\", got \"...", "7 42\nGot:\n", "7 41\nReplay"];
    assert_says(judge_output(&long("42"), &long("41"), ""), 1, &place);
    let tall = |last: &str| format!("{}{last}\n", "7\n".repeat(900)).into_bytes();
    assert_says(judge_output(&tall("42"), &tall("41"), ""), 1, &["Got:\n[from line 901] 41\n"]);
    assert_says(judge_output(b"z", b"a\nb\nc\nd\ne\n", ""), 1, &["Got:\na\nb\nc\nd\ne\n"]);
}

#[test]
fn rounding_alone_suggests_a_tolerance() {
    assert_says(judge_output(b"0.5000000 1", b"0.5 1", ""), 2, &["--tolerance"]);
    assert_never_says(judge_output(b"0.5000000 1", b"0.5 2", ""), 1, "--tolerance");
}

#[test]
fn every_problem_gets_clean_inputs() {
    let utf16: Vec<u8> =
        "\u{feff}2 2 1\r\n1 2 7\r".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_of([("t/1.in", &utf16[..]), ("t/1.ans", b"7")]);
    for line in ["t --out a.in MISBEHAVE echo", "travel --cases t --out b.in MISBEHAVE echo"] {
        assert_says(run_in(folder.path(), line), 1, &["Got:\n2 2 1\n1 2 7\n"]);
    }
    for file in ["a.in", "b.in"] {
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), SEVEN);
    }
}

#[cfg(unix)]
#[test]
fn first_failure_cleans_too_and_takes_an_empty_answer() {
    let (folder, _) = mock_tools(&[("count", "#!/bin/sh\nwc -c")]);
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let failure = || judge::first_failure(folder.path(), &folder.path().join("count")).unwrap();
    write("a.in", "\u{feff}x\r\n");
    write("a.ans", "2");
    assert_eq!(failure(), None);
    write("b.in", "");
    let refusal = judge::first_failure(folder.path(), &folder.path().join("count")).unwrap_err();
    assert!(refusal.to_string().starts_with("Incomplete: "), "{refusal}");
    write("a.ans", "");
    assert!(failure().unwrap().contains("the answer file is empty"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn no_program_can_change_the_users_files_or_what_the_next_one_gets() {
    let spoil = "import sys\nis_intact = open(sys.argv[1]).read() == '2 3\\n'
for name in sys.argv[1:]: open(name, 'w').write('9')\nsys.exit(not is_intact)";
    let solution = "open('/dev/stdin', 'w').write('9')";
    let folder = folder_of([
        ("t/1.in", "2 3\n"),
        ("t/1.ans", "5\n"),
        ("check.py", spoil),
        ("a.py", solution),
    ]);
    let before = files(folder.path());
    assert_says(run_in(folder.path(), "t a.py --checker check.py"), 0, &["Passed"]);
    assert_eq!(files(folder.path()), before);
}

#[test]
#[ignore = "needs python3"]
fn a_checker_gets_the_output_as_printed_and_the_answer_with_its_spaces() {
    let check = r"import sys
assert [open(f, 'rb').read() for f in sys.argv[1:]] == [b'1\n', b'\xe9 \r\n', b' \xe8 \n\n2 \n']";
    let folder = folder_of([
        ("t/1.in", &b"1\r\n"[..]),
        ("t/1.ans", b"\xef\xbb\xbf \xe8 \r\n\r\n2 "),
        ("printed", b"\xe9 \r\n"),
        ("check.py", check.as_bytes()),
    ]);
    assert_says(run_in(folder.path(), "t --checker check.py MISBEHAVE print printed"), 0, &["AC"]);
}

#[test]
#[ignore = "needs javac, node and python3"]
fn a_checker_that_crashes_gives_no_verdict() {
    let java =
        |body: &str| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    for (file, source, code) in [
        ("c.py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()", 2),
        ("c.py", "raise SystemExit('Error: too small')", 1),
        ("c.java", &java(r#"new Thread(null, () -> a[9].length(), "", 1 << 26).start();"#), 2),
        ("c.java", &java(r#"System.err.println("Error: too small"); System.exit(1);"#), 1),
        ("c.rs", "fn main() { let _ = std::thread::spawn(|| None::<u8>.unwrap()).join(); }", 2),
        ("c.js", "Promise.reject(7)", 2),
        ("c.js", "require('fs').promises.readFile('lost')", 2),
        ("c.js", "console.error(new Error('too small')); process.exit(1)", 1),
    ] {
        // These checkers reject any output. With an empty answer, they are not tested on that.
        let folder = folder_of([("t/seventh.in", "1"), ("t/seventh.ans", ""), (file, source)]);
        let parts = match code {
            1 => ["WA, the checker says: Error: too small"; 2],
            _ => ["on case seventh: the checker c.", "given this output:\n7\n"],
        };
        assert_says(run_in(folder.path(), &format!("t --checker {file} SEVEN")), code, &parts);
    }
}

/// Stresses `solution` for 20 runs, against an oracle that echoes its input.
fn stress(generator: &str, solution: &str, flags: &str) -> (tempfile::TempDir, (i32, String)) {
    let echo = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())";
    let make = format!("import random, sys, time\nseed, size = sys.argv[1:]\n{generator}");
    let folder = folder_of([("make.py", &*make), ("echo.py", echo), ("a.py", solution)]);
    let line = format!("stress . --runs 20 --generator make.py --oracle echo.py {flags} a.py");
    let result = run_in(folder.path(), &line);
    (folder, result)
}

#[test]
#[ignore = "needs python3"]
fn stress_saves_the_clean_bytes_that_it_tried() {
    for (printed, saved) in [(r"\xe9 \r\n\r\n", &b"\xe9 \n\n"[..]), ("", b"")] {
        let generator =
            format!("sys.stdout.buffer.write(b'{printed}' if size == '1' else b'much longer')");
        let (folder, result) = stress(&generator, "print(0)", "--out found.in");
        assert_says(replay_in(folder.path(), &result.1), 1, &["Failed: 1 WA"]);
        for file in ["found.in", "found.ans"] {
            assert_eq!(fs::read(folder.path().join(file)).unwrap(), saved);
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_generator_that_never_prints_is_a_set_up_error() {
    for generator in ["", "print()", "print(seed, file=sys.stderr)"] {
        assert_says(stress(generator, "", "").1, 2, &["make.py prints nothing"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn stress_claims_only_the_inputs_that_it_tried() {
    let passed = |generator| stress(generator, "print(input())", "").1;
    assert_says(passed("print(seed)"), 0, &["Passed: 20 random inputs"]);
    assert_never_says(passed("print(int(seed) % 3)"), 0, "warning");
    assert_says(passed("print(int(seed) % 3)"), 0, &["Passed: 3 different inputs in 20 runs"]);
    assert_says(passed("print(size)"), 0, &["warning: ", "every SEED", "2 different inputs"]);
    assert_says(passed("print(random.random())"), 0, &["warning: ", "for the same SEED"]);
}

#[test]
#[ignore = "needs python3"]
fn stress_offers_no_replay_that_would_not_work() {
    for generator in ["print(random.random())", "print(int(time.time()))"] {
        let (_, result) = stress(generator, "print(0)", "");
        assert_never_says(result.clone(), 1, "--only");
        assert_says(result, 1, &["for the same SEED", "--out failure.in"]);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_finding_is_the_cause_only_with_evidence() {
    // The program prints its input, which is 0, 1 or 2. So an answer of 9 fails that case.
    let judge = |[zero, one, two]: [&str; 3], line: &str| {
        let source = format!(
            "#include <cstdio>\n#include <vector>\nint rows[3][4]; volatile int unused;
            int main() {{ int n; scanf(\"%d\", &n); std::vector<int> v{{1, 2, 3}}; v.pop_back();
            {line}\nprintf(\"%d\", n); }}"
        );
        let inputs = [("0.in", "0"), ("1.in", "1"), ("2.in", "2")];
        let others = [("0.ans", zero), ("1.ans", one), ("2.ans", two), ("a.cpp", &source)];
        run_in(folder_of([&inputs[..], &others].concat()).path(), ". a.cpp")
    };
    let always = "unused = rows[1][n - n - 1];";
    let from_one = "unused = rows[1][-n];";
    let on_two = "unused = v[n];";
    for (answers, line) in [
        (["0", "1", "9"], always),   // Every passing case has the finding too.
        (["0", "1", "9"], from_one), // One of them has it.
        (["9", "9", "9"], always),   // No case passes.
        (["0", "9", "9"], on_two),   // The failure that is shown does not have it.
    ] {
        let result = judge(answers, line);
        assert_says(result.clone(), 1, &["warning: a.cpp:5: "]);
        assert_never_says(result, 1, "Cause:");
    }
    let result = judge(["0", "1", "9"], on_two);
    assert_says(result.clone(), 1, &["Cause: a.cpp:5: an index past the size"]);
    assert_never_says(result, 1, "warning");
    assert_says(judge(["9", "9", "9"], "v[(n + 1) << 28] = 1;"), 1, &["RE", "Cause: a.cpp:5: "]);
}

#[test]
#[ignore = "slow"]
fn rust_has_a_checked_build_under_the_same_rules() {
    // The program prints its input, which is 0 or 1. Line 3 runs before that.
    let judge = |[zero, one]: [&str; 2], line: &str| {
        let source = format!(
            "fn main() {{ use std::hint::black_box as keep;
            let n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
            {line}\nprintln!(\"{{n}}\"); }}"
        );
        let files = [("0.in", "0"), ("1.in", "1"), ("0.ans", zero), ("1.ans", one)];
        run_in(folder_of([&files[..], &[("a.rs", &source)]].concat()).path(), ". a.rs")
    };
    for (answers, line, cause) in [
        (["0", "9"], "keep(255 + n);", "attempt to add with overflow"),
        (["0", "9"], "keep([255, n].iter().sum::<u8>());", "attempt to add with overflow"),
        (["0", "9"], "debug_assert!(n == 0);", "assertion failed: n == 0"),
        (["9", "9"], "keep([0][n as usize - 2]);", "attempt to subtract with overflow"),
    ] {
        let result = judge(answers, line);
        assert_says(result.clone(), 1, &[&format!("\nCause: a.rs:3: {cause}\n")]);
        assert_never_says(result, 1, "warning");
    }
    let always = "keep(keep(255_u8) + 1);";
    for (answers, line, code) in [
        (["0", "1"], always, 0),
        (["0", "9"], always, 1),
        (["9", "9"], "keep(keep(255_u8) + 1);\nassert!(n == 5);", 1),
    ] {
        let result = judge(answers, line);
        assert_says(result.clone(), code, &["warning: a.rs:3: attempt to add with overflow"]);
        assert_never_says(result, code, "Cause:");
    }
    let only_fast = "#[cfg(debug_assertions)] compile_error!(\"\");";
    assert_says(judge(["0", "1"], only_fast), 0, &["The checked build does not compile"]);
}

/// A child's peak counts towards ours once we have waited for it, so Python is asked.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow, and needs python3"]
fn memory_follows_the_largest_case() {
    let peak = "import resource, subprocess, sys\nsubprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)";
    for (cases, input, answer, mode, tally, most) in [
        (40, String::new(), "7".to_owned(), "flood", "40 OLE", 200),
        (20, String::new(), "123456789\n".repeat(2_000_000), "never-read", "20 WA", 200),
        (1, "12345678\r\n".repeat(10_000_000), "8".to_owned(), "never-read", "1 WA", 400),
    ] {
        let pair = |case| [(format!("{case}.in"), &input), (format!("{case}.ans"), &answer)];
        let folder = folder_of((0..cases).flat_map(pair));
        let mut python = std::process::Command::new("python3");
        python.args(["-c", peak, env!("CARGO_BIN_EXE_judge"), text(folder.path())]);
        let (_, report) = outcome(python.args(["--", text(&MISBEHAVE), mode]));
        let (report, mebibytes) = report.trim_end().rsplit_once('\n').unwrap();
        assert!(report.ends_with(tally), "{report}");
        assert!(mebibytes.parse::<u32>().unwrap() <= most, "{tally}: {mebibytes} MiB");
    }
}

#[test]
fn a_negative_zero_is_not_called_rounding() {
    let judged = judge_output(b"1.5 0.000", b"1.5 -0.000", "");
    assert_says(judged.clone(), 2, &["The only difference is the sign of a zero"]);
    assert_never_says(judged, 2, "rounding");
}

#[test]
fn no_language_shortens_the_standard_error_of_another() {
    let source = r#"fn main() { (0..4).for_each(|i| eprintln!("    at i={i}\n\tat j={i}")) }"#;
    let folder = folder_of([("1.in", ""), ("1.ans", "7"), ("a.rs", source)]);
    assert_says(run_in(folder.path(), ". a.rs"), 1, &["at i=0", "at j=0", "at i=3", "at j=3"]);
}
