//! `--cases`: which files are judged, and what is said of the rest.

use crate::support::*;

/// Our own submission's verdicts on `files`. `IN` stands for an input whose answer is 7.
fn judge(files: &[(&str, &str)], inside: &str) -> (i32, String) {
    let folder = folder_of(files.iter().map(|(name, text)| (name, text.replace("IN", SEVEN))));
    let path =
        if inside.is_empty() { folder.path().to_owned() } else { folder.path().join(inside) };
    tool(&["travel", "--cases", text(&path), "--", text(&MISBEHAVE), "never-read"])
}

#[test]
fn the_layouts_of_other_tools_are_read() {
    for (input, answer, name) in [
        ("data/secret/g1/1.in", "data/secret/g1/1.ans", "data/secret/g1/1"),
        ("testcases/1/input.txt", "testcases/1/output.txt", "testcases/1/input"),
        ("input1.txt", "output1.txt", "input1"),
        ("Input_2.TXT", "OUTPUT_2.txt", "Input_2"),
        ("mine_input0.txt", "mine_output0.txt", "mine_input0"),
        ("A.IN", "a.Out", "A"),
    ] {
        for inside in ["", input] {
            let name = if inside.is_empty() { name } else { name.rsplit('/').next().unwrap() };
            assert_says(
                judge(&[(input, "IN"), (answer, "7")], inside),
                0,
                &[&format!("\n{name}  AC"), "Passed: 1 AC"],
            );
        }
    }
}

/// The names of the cases, all of which must pass, and the last line. An input is a file
/// that starts with `<`, its answer one with `>`, and any other file holds a wrong answer.
fn names_in(files: &str) -> (String, String) {
    let folder = folder_of(files.split(' ').map(|file| match file.split_at(1) {
        ("<", name) => (name, "an input"),
        (">", name) => (name, "7"),
        _ => (file, "8"),
    }));
    let (code, report) = run_in(folder.path(), ". SEVEN");
    assert_eq!(code, 0, "{files}\n{report}");
    let names = report.lines().filter_map(|row| Some(row.split_once("  AC")?.0.trim()));
    (names.collect::<Vec<_>>().join(" "), report.lines().last().unwrap().to_owned())
}

#[test]
fn one_rule_pairs_data_as_it_is_downloaded() {
    for (files, names) in [
        ("<in/a.in >out/a.out", "in/a"),
        ("<in/01.txt >out/01.txt in/.gitkeep out/.gitkeep", "in/01"),
        ("<input/input0.txt >output/output0.txt", "input/input0"),
        ("<IN/Input0.txt >Out/OUTPUT0.txt", "IN/Input0"),
        ("<input/input0.txt >output/input0.txt", "input/input0"),
        ("<sum.in.1a >sum.out.1a <sum.in.1b >sum.out.1b", "sum.in.1a sum.in.1b"),
        ("<in1.txt >ans1.txt out1.txt", "in1"),
        ("<case_1.in.txt >case_1.out.txt", "case_1.in"),
        ("<1.in >1.answer", "1"),
        ("<tests/01 >tests/01.a libsum libsum.a", "tests/01"),
        ("<in/log_in.txt >out/log_in.txt <in/log_out.txt >out/log_out.txt", "in/log_in in/log_out"),
        // The simple layouts come first, and keep their names.
        ("<sampleinput1.txt >sampleoutput1.txt", "sampleinput1"),
        ("<input1.txt >input1.out output1.txt", "input1"),
        ("<input1.txt >output1.txt out1.txt", "input1"),
        ("<in/1.in >in/1.out out/1.out", "in/1"),
        ("<in.in >in.out <in.TXT >out.txt", "in in+"),
        // These other files are no inputs.
        ("<in_a.in >in_a.ans <out_a.in >out_a.ans", "in_a out_a"),
        ("<in_a.in >in_a.out <sol_a.in >sol_a.out", "in_a sol_a"),
        ("<1.in >1.ans main.txt maout.txt gen_in.py gen_out.py", "1"),
    ] {
        let passed = format!("Passed: {} AC", names.split(' ').count());
        assert_eq!(names_in(files), (names.to_owned(), passed), "{files}");
    }
}

#[test]
fn each_layout_of_the_manual_is_read_alone_and_beside_the_others() {
    let page = std::fs::read_to_string("../docs/other-problems.md").unwrap();
    let section = page.split("\n## ").find(|part| part.starts_with("Test data")).unwrap();
    let mut pairs = Vec::new();
    for row in section.lines().filter(|line| line.starts_with("| `")) {
        let names = |cell: usize| row.split('|').nth(cell).unwrap().split('`').skip(1).step_by(2);
        pairs.extend(names(1).zip(names(2)).map(|(input, answer)| format!("<{input} >{answer}")));
    }
    assert_eq!(pairs.len(), 11);
    for pair in &pairs {
        assert_eq!(names_in(pair).1, "Passed: 1 AC", "{pair}");
    }
    assert_eq!(names_in(&pairs.join(" ")).1, "Passed: 11 AC");
}

#[test]
fn outputs_beside_answers_make_their_whole_series_outputs() {
    let judge =
        |files: &str| run_in(folder_of(files.split(' ').map(|name| (name, "7"))).path(), ". SEVEN");
    for files in [
        "1.in 1.ans 1.out big.in big.out",
        "in1.txt ans1.txt out1.txt in2.txt out2.txt",
        "in/1 ans/1 out/1 in/2 out/2",
    ] {
        assert_says(judge(files), 2, &["(it has no answer)", "Incomplete: 1 AC, 1 not judged"]);
    }
    // Another folder, or another layout, is another series.
    for files in
        ["a/1.in a/1.ans a/1.out b/2.in b/2.out", "1.in 1.ans 1.out input2.txt output2.txt"]
    {
        assert_says(judge(files), 0, &["Passed: 2 AC"]);
    }
}

#[test]
fn only_takes_a_folder_of_cases_unless_a_case_has_its_name() {
    let names = ["a", "a/1", "small/1", "small/deep/2", "smaller/1"];
    let files =
        names.iter().flat_map(|name| ["in", "ans"].map(|end| (format!("{name}.{end}"), "7")));
    let folder = folder_of(files);
    for (only, tally) in
        [("small", "2 AC"), ("small/", "2 AC"), ("a", "1 AC"), ("small/deep", "1 AC")]
    {
        assert_says(run_in(folder.path(), &format!(". --only {only} SEVEN")), 0, &[tally]);
    }
}

#[test]
fn an_archive_must_be_unpacked() {
    let folder = folder_of([("t.zip", "PK"), ("t.tar.gz", "")]);
    for line in ["t.zip SEVEN", "t.tar.gz SEVEN", "travel --cases t.zip SEVEN"] {
        assert_says(run_in(folder.path(), line), 2, &["unpack it first"]);
    }
}

#[test]
fn an_answer_always_wins_over_an_output() {
    for files in [
        "<input1.txt >ans1.txt output1.txt input1.out",
        "<1.in >1.expected 1.out",
        "<1.in >1.sol 1.out",
        "<in/1.in >ans/1.ans in/1.out out/1.out",
        "<sampleinput1.txt >sampleexpected1.txt sampleoutput1.txt",
        "<input.txt >expected_output.txt output.txt",
        "<inputs/1.txt >answers/1.txt outputs/1.txt",
        "<inputs/1.txt >outputs/1.txt",
        // Two answers that are the same leave no doubt.
        "<1.in >1.ans >1.expected 1.out",
    ] {
        assert_eq!(names_in(files).1, "Passed: 1 AC", "{files}");
    }
}

#[test]
fn what_is_no_test_is_not_counted() {
    let others = "input.tex output.tex input_format.md in/README in/check.h out/check.h 1.in~ 1.in.bak \
        .2.in .2.ans ._1.in .cache/3.in .cache/3.ans invalid/4.in my.out output.txt \
        1.in:Zone.Identifier 1.ans:Zone.Identifier in.zip out.zip 1.in.gz in/Thumbs.db in/desktop.ini \
        #1.in# 2.in.crdownload mistakes.toml";
    let notes = folder_of([
        ("1.in", ""),
        ("1.ans", "8"),
        ("bug in dp.txt", ""),
        ("mistakes.toml", "a = 1"),
    ]);
    assert_says(run_in(notes.path(), ". SEVEN"), 1, &["Failed: 1 WA\n"]);
    assert_eq!(names_in(&format!("<1.in >1.ans {others}")).1, "Passed: 1 AC");
}

/// Judges case `1`, which passes, beside `files`. Each of those holds its own name.
fn beside_a_pass(files: &str) -> (i32, String) {
    let others = files.split(' ').map(|name| (name, name));
    run_in(folder_of(others.chain([("1.in", ""), ("1.out", "7")])).path(), ". SEVEN")
}

#[test]
fn a_test_that_cannot_be_judged_is_named_and_is_no_pass() {
    for (files, named) in [
        ("2.in", "2 (it has no answer)"),
        ("2.inp", "2 (it has no answer)"),
        ("I.2", "I.2 (it has no answer)"),
        ("2.in.gz 2.ans.gz", "2.in.gz (unpack it first)"),
        ("more/2.in", "more/2 (it has no answer)"),
        ("in/2.txt", "in/2 (it has no answer)"),
        ("other.ans", "other.ans (it has no input)"),
        ("2.out", "2.out (it has no input)"),
        ("2.in 2.ans 2.expected", "2 (2.ans and 2.expected differ, and either may be its answer)"),
        ("in2.txt out2.txt output2.txt", "in2 (out2.txt and output2.txt differ"),
        ("in2.txt input2.txt ans2.txt", "in2 (ans2.txt may be the answer of another input too)"),
    ] {
        let named = format!("Not judged: {named}");
        assert_says(beside_a_pass(files), 2, &[&named, "\nIncomplete: 1 AC, "]);
    }
    assert_says(beside_a_pass("2.in 3.in 3.ans"), 1, &["Failed: 1 AC, 1 WA, 1 not judged\n"]);
    assert_says(beside_a_pass("01 01.a 02"), 1, &["Not judged: 02 (it has no answer)"]);
    assert_says(beside_a_pass("in/a out/a out/b"), 1, &["Not judged: out/b (it has no input)"]);
}

#[test]
fn a_compiled_program_is_no_answer() {
    let folder = folder_of([("1.in", ""), ("1.out", "7"), ("a.in", ""), ("a.out", "\x7fELF")]);
    assert_says(run_in(folder.path(), ". SEVEN"), 2, &["a (it has no answer)", "1 AC"]);
}

/// Other systems do not allow such names.
#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_in_any_byte_keep_their_own_answers() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::Path};
    let echo = |files: &[(&[u8], &str)]| {
        let files = files.iter().map(|(name, text)| (Path::new(OsStr::from_bytes(name)), text));
        run_in(folder_of(files).path(), ". MISBEHAVE echo")
    };
    for [first, second] in [[&b"\xb0\xa1"[..], b"\xb3\xaa"], [b"A", b"a"]] {
        for [input, answer] in [["/in/1.txt", "/out/1.txt"], [".in", ".ans"]] {
            let [a, b] = [input, answer].map(|end| [first, end.as_bytes()].concat());
            let [c, d] = [input, answer].map(|end| [second, end.as_bytes()].concat());
            assert_says(echo(&[(&a, "1"), (&b, "1"), (&c, "2"), (&d, "2")]), 0, &["Passed: 2 AC"]);
            let without_b = echo(&[(&a, "1"), (&c, "2"), (&d, "2")]);
            assert_says(without_b, 2, &["Incomplete: 1 AC, 1 not judged"]);
        }
    }
    let stale = echo(&[(b"A.in", "1"), (b"a.in", "2"), (b"a.ans", "2"), (b"a.out", "3")]);
    assert_says(stale, 2, &["A (it has no answer)"]);
}

#[test]
fn cases_run_in_natural_order() {
    let files = [
        ("10.in", "IN"),
        ("10.out", "7"),
        ("2.in", "IN"),
        ("2.out", "7"),
        ("1.in", "IN"),
        ("1.out", "7"),
    ];
    let (_, rows) = judge(&files, "");
    let names: Vec<_> =
        rows.lines().filter_map(|row| Some(row.split_once("  AC")?.0.trim())).collect();
    assert_eq!(names, ["1", "2", "10"]);
}

#[test]
fn nothing_is_left_out_silently() {
    let seven = [("seven.in", "IN"), ("seven.ans", "7")];
    let with = |more: &[(&str, &str)]| judge(&[&seven, more].concat(), "");
    assert_says(
        with(&[("secret/nine.in", "2 2 1\n1 2 9\n"), ("secret/nine.ans", "9")]),
        1,
        &["secret/nine  WA"],
    );
    assert_says(
        with(&[("odd.in", "IN"), ("odd.ans", "8")]),
        2,
        &["odd (its saved answer is not ours)", "Incomplete: 1 AC"],
    );
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_no_pass_unless_it_can_be_no_test() {
    let with_link = |link: &str, target: &str| {
        let cases = folder_of([("a.in", "x"), ("a.out", "7"), ("b.in", "x"), ("b.out", "7")]);
        std::os::unix::fs::symlink(target, cases.path().join(link)).unwrap();
        run_in(cases.path(), ". SEVEN")
    };
    for (link, target) in [(".#a.in", "user@host.1"), ("up", "."), ("notes.md", "gone")] {
        assert_says(with_link(link, target), 0, &["Passed: 2 AC\n"]);
    }
    for (link, target) in [("self.in", "self.in"), ("c.in", "gone"), ("more", "gone")] {
        assert_says(with_link(link, target), 2, &["Incomplete: 2 AC, 1 not judged"]);
    }
    assert_says(with_link("b.ans", "gone"), 2, &["Incomplete: 1 AC, 1 not judged"]);
}

#[test]
fn an_input_too_large_to_check_is_not_called_illegal() {
    let padded = format!("{SEVEN}{}", "\n".repeat(32 << 20));
    let (code, report) =
        judge(&[("a.in", "IN"), ("a.ans", "7"), ("b.in", &padded), ("b.ans", "7")], "");
    assert!(!report.contains("forbids"), "{report}");
    assert_says((code, report), 2, &["b (we check only inputs of under 32 MiB)"]);
}

#[test]
fn only_what_the_statement_defines_is_judged() {
    let mut files = vec![("open.in", "3 3 1\n1 2 5\n"), ("illegal.in", "2 9 1\n1 2 5\n")];
    files.extend([("mark.in", "\u{feff}2 2 1\n1 2 05\n")]);
    files.extend(["open.ans", "illegal.ans", "mark.ans"].map(|name| (name, "5")));
    assert_says(judge(&files, ""), 2, &["city N is out of reach", "forbids it", "no test in"]);
    files.extend([("fair.in", "\u{feff}2 2 1\r\n1 2 7\r\n"), ("fair.ans", "\u{feff}7\r\n\x1a")]);
    assert_says(judge(&files, ""), 2, &["Incomplete: 1 AC, 3 not judged"]);
}

#[test]
fn a_legal_case_is_laid_out_as_the_statement_does() {
    let cases = folder_of([("a.in", "2\t2 1 1\n\n2 7"), ("a.ans", "7")]);
    let echoed = run_in(cases.path(), "travel --cases . MISBEHAVE echo");
    assert_says(echoed, 1, &["Got:\n2 2 1\n1 2 7\n"]);
}

#[test]
fn only_our_solution_gets_the_cases_beyond_the_statement() {
    for problem in problems() {
        let all = loaded(&problem).cases;
        let is_fair = |input: &[u8]| problem.kit.unwrap().fair_input(input).is_ok();
        let beyond = all.iter().filter(|case| !is_fair(&case.read().unwrap().input));
        let names: Vec<_> = beyond.map(|case| case.name.clone()).collect();
        assert_eq!(loaded(&problem).settings.beyond_statement, names);
    }
    for line in ["travel", "fixtures/travel", "travel --cases fixtures/travel"] {
        let (code, report) = run_in(&root(), &format!("{line} SEVEN"));
        assert!(!report.contains("one_city") && !report.contains("judged"), "{report}");
        assert_says((code, report), 1, &["\nsample ", "\nFailed: "]);
    }
}

#[test]
fn an_answer_may_be_in_utf16() {
    let cases = folder_of([("a.in", SEVEN.as_bytes()), ("a.ans", b"\xff\xfe7\0\r\0\n\0")]);
    assert_says(outcome(&mut misbehaving(cases.path(), &[], "never-read")), 0, &["Passed: 1 AC"]);
}

#[test]
fn a_missing_piece_is_an_error_and_never_a_pass() {
    assert_says(judge(&[("notes.txt", "")], ""), 2, &["has no input with an answer"]);
    assert_says(judge(&[("a.in", "IN")], "nowhere"), 2, &["cannot list"]);
}

#[test]
fn our_plain_solution_answers_an_input_of_the_users() {
    let nine = "2 2 1 1 2 9";
    let said = ["Answered by our plain solution: a\n", "Passed: 1 AC"];
    assert_says(judge(&[("a.in", "IN")], ""), 0, &said);
    assert_says(judge(&[("a.in", "IN"), ("a.ans", "\n")], ""), 0, &said);
    assert_says(judge(&[("mine", nine)], "mine"), 1, &["expected \"9\"", "Input:\n2 2 1\n1 2 9\n"]);
    let illegal = [("a.in", "IN"), ("b.in", "2 9 1\n1 2 5\n"), ("c.in", "")];
    assert_says(judge(&illegal, ""), 2, &["b (the statement forbids it", "1 AC, 2 not judged"]);

    // The saved case keeps its name, and the other one can be replayed.
    let folder = folder_of([("in.in", nine), ("in.txt", SEVEN), ("ans.txt", "7")]);
    let before = files(folder.path());
    let (_, report) = run_in(folder.path(), "travel --cases . SEVEN");
    assert_says(replay_in(folder.path(), &report), 1, &["in+  WA", "Failed: 1 WA\n"]);
    assert_eq!(files(folder.path()), before);
}
