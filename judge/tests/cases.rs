//! `--cases`: which files are judged, and what is said of the rest.

mod support;

use support::*;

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
        ("<input1.txt >input1.out ans1.txt", "input1"),
        ("<in/1.in >in/1.out out/1.out", "in/1"),
        ("<in.in >in.out <in.TXT >out.txt", "in in+"),
        // These other files are no inputs.
        ("<in_place.in >in_place.ans out_place.ans", "in_place"),
        ("<1.in >1.ans main.txt maout.txt gen_in.py gen_out.py", "1"),
    ] {
        let passed = format!("Passed: {} AC", names.split(' ').count());
        assert_eq!(names_in(files), (names.to_owned(), passed), "{files}");
    }
    assert_eq!(names_in("<1.in >1.ans <in2.txt <in/3.txt").1, "Passed: 1 AC, 2 skipped");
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
        with(&[("invalid/a.in", ""), ("invalid/b.in", "")]),
        0,
        &["Skipped 2 without an answer: invalid/a.in; invalid/b.in\n"],
    );
    assert_says(
        with(&[("01", "IN"), ("01.b", "7")]),
        0,
        &["Skipped 2 of no known layout: 01; 01.b\n"],
    );
    assert_says(
        with(&[("odd.in", "IN"), ("odd.ans", "8")]),
        1,
        &["whose saved answer is not ours"],
    );
}

#[test]
fn a_stray_entry_is_counted_and_stops_nothing() {
    let cases = folder_of([("a.in", SEVEN), ("a.out", "7"), ("b.in", SEVEN), ("b.out", "")]);
    let judge = || outcome(&mut misbehaving(cases.path(), &[], "never-read"));
    assert_says(judge(), 0, &["Skipped 1 that cannot be used: b (b.out is empty)", "1 AC"]);
    #[cfg(unix)]
    {
        for (link, target) in [(".#a.in", "user@host.1"), ("up", "."), ("self.in", "self.in")] {
            std::os::unix::fs::symlink(target, cases.path().join(link)).unwrap();
        }
        assert_says(judge(), 0, &["Skipped 4 that", ".#a.in (", "up (a loop of links)", "1 AC"]);
    }
}

#[test]
fn an_input_too_large_to_check_is_not_called_illegal() {
    let padded = format!("{SEVEN}{}", "\n".repeat(32 << 20));
    let (code, report) =
        judge(&[("a.in", "IN"), ("a.ans", "7"), ("b.in", &padded), ("b.ans", "7")], "");
    assert!(!report.contains("forbids"), "{report}");
    assert_says((code, report), 0, &["b (we check only inputs of under 32 MiB)"]);
}

#[test]
fn only_what_the_statement_defines_is_judged() {
    let mut files = vec![("open.in", "3 3 1\n1 2 5\n"), ("illegal.in", "2 9 1\n1 2 5\n")];
    files.extend([("gaps.in", "2 2 1\n\n1 2 5\n"), ("mark.in", "\u{feff}2 2 1\n1 2 05\n")]);
    files.extend(["open.ans", "illegal.ans", "gaps.ans", "mark.ans"].map(|name| (name, "5")));
    assert_says(
        judge(&files, ""),
        2,
        &["city N is out of reach", "forbids it", "nothing was judged"],
    );
    files.extend([("fair.in", "\u{feff}2 2 1\r\n1 2 7\r\n"), ("fair.ans", "\u{feff}7\r\n\x1a")]);
    assert_says(judge(&files, ""), 0, &["Passed: 1 AC, 4 skipped"]);
}

#[test]
fn an_answer_may_be_in_utf16() {
    let cases = folder_of([("a.in", SEVEN.as_bytes()), ("a.ans", b"\xff\xfe7\0\r\0\n\0")]);
    assert_says(outcome(&mut misbehaving(cases.path(), &[], "never-read")), 0, &["Passed: 1 AC"]);
}

#[test]
fn a_missing_piece_is_an_error_and_never_a_pass() {
    assert_says(judge(&[("notes.txt", "")], ""), 2, &["has no input with an answer"]);
    assert_says(
        judge(&[("a.in", "IN"), ("a.ans", "7"), ("b.in", "IN")], ""),
        2,
        &["b.in has no .ans or .out"],
    );
    assert_says(judge(&[("a.in", "IN"), ("a.ans", "\n")], ""), 2, &["a.ans is empty"]);
    assert_says(judge(&[("a.in", "IN")], "nowhere"), 2, &["cannot list"]);
}
