//! A report says what the evidence shows, and no more.

use crate::support::*;
use std::fs;

#[test]
#[ignore = "slow"]
fn each_wrong_solution_among_the_fixtures_is_named() {
    for problem in problems() {
        for (file, _) in files(&problem.folder.join("wrong")) {
            let name = text(file.file_stem().unwrap().as_ref());
            let source = problem.folder.join("wrong").join(&file);
            let (code, report) = tool(&[&problem.name, text(&source)]);
            let line = report.lines().find(|line| line.starts_with("Likely mistake: "));
            assert!(line.is_some_and(|line| line.ends_with(&format!("({name})"))), "{report}");
            assert_says((code, report), 1, &[&format!("Failed on case {name}")]);
        }
    }
}

#[test]
fn with_no_match_the_smallest_failure_is_shown() {
    let (code, report) = tool(&["travel", "--", text(&MISBEHAVE), "never-read"]);
    assert!(!report.contains("Likely") && report.matches("  AC ").count() > 0, "{report}");
    assert_says((code, report), 1, &["Failed on case fewest-flights", "\nThe sample fails too.\n"]);
    let one_case = tool(&["travel", "--only", "any_end", "--", text(&MISBEHAVE), "never-read"]);
    assert_says(one_case, 1, &["any_end is only the name of the case"]);
}

#[test]
fn a_time_out_gets_sizes_and_stops_the_large_cases_too() {
    let spin = ["--time-limit", "0.05", "--", text(&MISBEHAVE), "spin"];
    let stopped = tool(&[&["boardgame", "--large"], &spin[..]].concat());
    assert_says(stopped, 1, &["Stopped after 3 cases", "Failed: 3 TLE, "]);
    let large = tool(&[&["keys", "--only", "maze"], &spin[..]].concat());
    assert!(large.1.lines().count() < 15, "{}", large.1);
    assert_says(large, 1, &["over 0.05 s\nInput:\n100 buildings, each of 100 by 100 "]);
}

/// The line that says what the judge is doing is drawn only on a terminal.
#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_folds_the_passing_rows() {
    use std::io::Read;
    let pair = nix::pty::openpty(None, None).unwrap();
    let mut command = tool_in(&root(), &["travel", "fixtures/travel/wrong/m_flights.rs"]);
    command.env("TERM", "xterm").env("NO_COLOR", "1").stdout(pair.slave.try_clone().unwrap());
    let mut judge = command.stderr(pair.slave).spawn().unwrap();
    drop(command);
    let mut screen = Vec::new();
    // Linux ends the text with an error, when the judge closes the terminal.
    let _ = fs::File::from(pair.master).read_to_end(&mut screen);
    let shown = (judge.wait().unwrap().code().unwrap(), String::from_utf8(screen).unwrap());
    assert!(!shown.1.contains("  AC "), "{}", shown.1);
    assert_says(shown, 1, &["Building the solution", "m_flights  ", " other cases passed."]);
}

#[test]
#[ignore = "needs g++, node and python3"]
fn each_suspect_gets_a_true_report() {
    for (file, options, code, mistake, parts) in [
        ("travel_dead_end_is_zero.py", "", 1, "dead_end", &[][..]),
        ("travel_any_end.py", "", 1, "any_end", &[]),
        ("travel_stops_early.py", "", 1, "stop_when_no_gain", &[]),
        ("travel_minus_one_table.py", "", 1, "minus_one_plus_score", &[]),
        ("travel_minus_one_memo.cpp", "", 1, "minus_one_plus_score", &[]),
        ("keys_rounds_until_no_document.py", "", 1, "stop_when_no_document", &[]),
        ("boardgame_one_card.py", "", 1, "one_card", &["Input:\n1\n"]),
        ("boardgame_cards_sized_by_towns.cpp", "", 1, "", &["towns.cpp:9: index 501"]),
        ("keys_reads_a_file.py", "", 1, "", &["line 2", "FileNotFoundError"]),
        ("keys_right_edge_elif.py", "", 1, "", &["shrunk: WA", "Input:\n1\n"]),
        ("keys_door_z.cpp", "", 1, "", &["WA", "*Z*"]),
        ("travel_memo_skips_dead_ends.cpp", "", 1, "", &["case most-dead-ends: TLE"]),
        ("travel_memo_skips_unreached_cities.cpp", "", 1, "", &["case most-dead-starts: TLE"]),
        ("keys_recursive.js", "", 0, "", &["Passed"]),
        ("travel_type_error.js", "", 1, "", &["TypeError: Cannot read", "travel_type_error.js:3"]),
        ("boardgame_page_algorithm.py", "--large --time-limit 0.5", 1, "", &["3 TLE", "pypy"]),
        (
            "keys_waiting_list_doubles.cpp",
            "--only door-chain-among-doors --time-limit 9",
            1,
            "",
            &["shrunk: MLE"],
        ),
        ("travel_slow_to_shrink.py", "--only longest-route", 1, "", &["shrunk: WA"]),
    ] {
        let problem = file.split('_').next().unwrap();
        let path = format!("judge/tests/programs/reports/{file}");
        let arguments = [problem, &path].into_iter().chain(options.split_whitespace());
        let result = tool(&arguments.collect::<Vec<_>>());
        let line = result.1.lines().find(|line| line.starts_with("Likely mistake"));
        let named = line.map_or("", |line| line.rsplit(['(', ')']).nth(1).unwrap());
        assert_eq!(named, mistake, "{}", result.1);
        assert_says(result, code, parts);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_sanitizer_does_not_repeat_a_run_that_exceeded_a_limit() {
    let hog =
        fs::read_to_string(root().join("judge/tests/programs/reports/travel_queue_grows.cpp"));
    let folder = folder_of([("a.in", SEVEN), ("a.ans", "7")]);
    let log = folder.path().join("runs");
    let start = format!("int main() {{ std::ofstream({log:?}, std::ios::app) << 'x';");
    let source = "#include <fstream>\n".to_owned() + &hog.unwrap().replace("int main() {", &start);
    fs::write(folder.path().join("a.cpp"), source).unwrap();
    assert_says(run_in(folder.path(), ". a.cpp --memory-limit 256"), 1, &["Failed: 1 MLE"]);
    assert_eq!(fs::read_to_string(log).unwrap(), "x");
}

#[test]
#[ignore = "needs every compiler"]
fn an_uncaught_error_shows_its_message_and_its_line() {
    for (file, source, parts) in [
        (
            "a.py",
            "import json\njson.loads('x')",
            ["\"a.py\", line 2", "JSONDecodeError: Expecting"],
        ),
        ("a.js", "\nrequire('fs').readFileSync('lost.txt')", ["(a.js:2:", "Error: ENOENT"]),
        ("a.js", "\n(function f() { f(); })()", ["a.js:2", "RangeError: Maximum call stack"]),
        ("a.rs", "fn main() {\n\"x\".parse::<u8>().unwrap(); }", ["a.rs:2:", "InvalidDigit"]),
        (
            "a.cpp",
            "#include <vector>\nint main() { return std::vector<int>().at(3); }",
            ["a.cpp:2", "range_check"],
        ),
        ("a.c", "#include <assert.h>\nint main() { assert(1 > 2); }", ["a.c:2", "1 > 2"]),
        (
            "a.java",
            "class Main { public static void main(String[] a) {\nnew java.util.Scanner(\"x\").nextInt(); } }",
            ["(a.java:2)", "InputMismatchException"],
        ),
        ("a.kt", "fun main() {\nlistOf<Int>().first() }", ["(a.kt:2)", "List is empty"]),
    ] {
        // With stated rules, a missing file is a crash like any other.
        let folder =
            folder_of([("a.in", "1"), ("a.ans", "1"), ("problem.toml", ""), (file, source)]);
        let result = outcome(&mut tool_in(folder.path(), &[".", file, "--time-limit", "20"]));
        assert_says(result, 1, &[": RE", parts[0], parts[1]]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs every compiler"]
fn no_message_names_our_copy_of_the_source() {
    let java = "public class Other { public static void main(String[] a) {\nint n = LINE; } }";
    for (file, source, place) in [
        ("내 풀이/random.py", &b"import random\nrandom.choice([])"[..], "File \"NAME\", line 2"),
        ("a.py", b"\n1 +", "File \"NAME\", line 2"),
        ("a.js", b"\n1 +* 2", "\nNAME:2"),
        ("a.js", b"\nnull.x", "(NAME:2:"),
        ("a.java", java.replace("LINE", "x").as_bytes(), "\nNAME:2: error"),
        ("a.java", java.replace("LINE", "1 / 0").as_bytes(), "(NAME:2)"),
        ("a.kt", b"fun main() {\nx }", "NAME:2:1: error"),
        ("a.rs", b"// \xb0\xa1\nfn main() { x }", " NAME:2:"),
        ("a.rs", b"// \xb0\xa1\nfn main() { panic!() }", "panicked at NAME:2:"),
    ] {
        let folder = folder_of([("a.in", &b"1"[..]), ("a.ans", b"1"), (file, source)]);
        // On macOS the temporary folder is reached through a link.
        let link = folder.path().join(".link");
        std::os::unix::fs::symlink(std::env::temp_dir(), &link).unwrap();
        let mut judge = tool_in(folder.path(), &[".", file, "--time-limit", "20"]);
        let result = outcome(judge.env("TMPDIR", link));
        assert_says(result.clone(), 1, &[&place.replace("NAME", file)]);
        assert_never_says(result, 1, "/judge-");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc, and the right to mount a small disk"]
fn a_full_temporary_folder_is_no_verdict() {
    use std::process::Command;
    let program =
        "#include <stdio.h>\nint main() { for (int i = 0; i < 500000; i++) puts(\"7\"); }";
    let folder = folder_of([
        ("a.in", "1"),
        ("a.ans", &"7\n".repeat(500_000)),
        ("a.c", program),
        ("tmp/.keep", ""),
    ]);
    let on_disk_of = |size: &str, command: &str| {
        let script =
            format!("mount -t tmpfs -o size={size} none tmp && TMPDIR=$PWD/tmp exec {command}");
        let mut unshare = Command::new("unshare");
        unshare.args(["-Urm", "sh", "-c", &script, env!("CARGO_BIN_EXE_judge")]);
        unshare.env("JUDGE_CACHE", "a.in");
        outcome(unshare.current_dir(folder.path()))
    };
    if on_disk_of("1m", "true").0 != 0 {
        // Unlike `eprintln!`, this is shown although the test passes.
        return judge::host::tell("skipped: no small disk can be mounted here");
    }
    for (size, solution) in [("200k", "a.c"), ("800k", "a.c"), ("800k", "-- cat a.ans")] {
        assert_says(on_disk_of(size, &format!("\"$0\" . {solution}")), 2, &["No space left"]);
    }
    let saving =
        "sh -c 'TMPDIR=/tmp \"$0\" . --out tmp/b.in -- true; ls -A tmp; echo end' \"$0\" 2>&1";
    assert_says(on_disk_of("200k", saving), 0, &["b.ans: No space left", "\"\nend\n"]);
    assert_says(on_disk_of("40m", "\"$0\" . a.c"), 0, &["Passed"]);
}

#[test]
fn a_file_that_was_written_instead_of_the_output_is_named() {
    let judge = |print: &str| {
        let source = format!(r#"fn main() {{ std::fs::write("sum.out", "7").unwrap(); {print} }}"#);
        // With no stated rules, that file would be a doubt, and not a failure.
        let files = [("a.in", ""), ("a.ans", "7"), ("problem.toml", ""), ("a.rs", &source)];
        run_in(folder_of(files).path(), ". a.rs")
    };
    assert_says(judge(""), 1, &["WA", "wrote the file sum.out", "only standard output"]);
    assert_never_says(judge("print!(\"8\")"), 1, "sum.out");
}

#[test]
fn a_short_input_is_shown_after_a_time_out_and_only_a_wrong_answer_is_explained() {
    let input = format!("2 2 20\n{}", "1 2 9\n".repeat(20));
    let cases = folder_of([("a.in", &input)]);
    let judge = |flags: &[&str], mode| outcome(&mut misbehaving(cases.path(), flags, mode));
    assert_says(judge(&["--time-limit", "0.05"], "spin"), 1, &["TLE", &format!("Input:\n{input}")]);
    assert_says(judge(&[], "never-read"), 1, &["\nWhy:\n"]);
    assert_never_says(judge(&[], "abort"), 1, "Why:");
}

#[test]
fn the_first_wrong_building_is_explained() {
    // The solution prints 12 twice.
    let building =
        |documents: usize| format!("2 13\n{:.<13}\n.............\n0\n", "$".repeat(documents));
    for (documents, wrong) in [([13, 12], 1), ([12, 13], 2), ([12, 1], 2), ([0, 0], 1)] {
        let input = format!("2\n{}", documents.map(building).concat());
        let folder =
            folder_of([("a.in", &*input), ("a.rs", r#"fn main() { println!("12\n12") }"#)]);
        let (code, report) = run_in(folder.path(), "keys --cases a.in a.rs");
        assert_eq!((code, report.matches("Building ").count()), (1, 1), "{report}");
        assert_says((code, report), 1, &["Why:\nMarks: ", &format!("Building {wrong}: documents")]);
    }
}
