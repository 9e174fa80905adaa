//! Kattis and Polygon packages are judged by their own rules.

use crate::support::*;

const INI: &str = "t/domjudge-problem.ini";

/// Judges a program that echoes its input, on a Kattis package with these further `files`.
fn kattis(
    yaml: &str,
    [output, answer]: [&str; 2],
    files: &[(&str, &str)],
    line: &str,
) -> (i32, String) {
    let yaml = format!("name: Example\n{yaml}");
    let usual = [
        ("t/problem.yaml", &*yaml),
        ("t/data/secret/1.in", output),
        ("t/data/secret/1.ans", answer),
        ("t/data/invalid_input/1.in", "no test"),
        ("t/attachments/1.in", "no test"),
    ];
    run_in(folder_of([&usual, files].concat()).path(), &format!("{line} MISBEHAVE echo"))
}

#[test]
fn kattis_compares_as_its_flags_say() {
    for (flags, output, answer, code) in [
        ("", "impossible 1", "IMPOSSIBLE\n1", 0),
        ("", "0.5001", "0.5", 1),
        ("case_sensitive", "no", "NO", 1),
        ("space_change_sensitive", "1  2", "1 2", 1),
        ("space_change_sensitive", "1 2 \n", "1 2\n", 1),
        ("space_change_sensitive", "1 2\n", "1 2 \n", 1),
        ("space_change_sensitive", "1 2\n\n", "1 2\n", 1),
        ("space_change_sensitive", "1 2", "1 2\n", 1),
        ("space_change_sensitive", "no 2", "NO 2", 0),
        ("float_tolerance 1e-3", "0.5009 2001", "0.5 2000", 0),
        ("float_tolerance 1e-3", "0.502", "0.5", 1),
        ("float_absolute_tolerance 1e-3", "2001", "2000", 1),
        ("float_absolute_tolerance 2", "2001", "2000", 0),
        ("float_relative_tolerance 1e-3", "0.5009", "0.5", 1),
        ("float_relative_tolerance 1e-3 float_absolute_tolerance 0.1", "0.55 2001", "0.5 2000", 0),
    ] {
        let last_line = ["Passed: 1 AC\n", "Failed: 1 WA\n"][code as usize];
        let list = format!("output_validator_args: [{}]", flags.replace(' ', ", "));
        let new = "problem_format_version: 2025-09";
        for judged in [
            kattis(&format!("validator_flags: {flags}"), [output, answer], &[], "t"),
            kattis(&format!("output_validator_flags: {flags}"), [output, answer], &[], "t"),
            kattis(new, [output, answer], &[("t/data/secret/test_group.yaml", &list)], "t"),
            kattis(new, [output, answer], &[("t/data/secret/1.yaml", &list)], "t/data/secret"),
        ] {
            assert_says(judged, code, &[last_line]);
        }
    }
}

#[test]
fn the_first_line_shows_the_rules_and_a_flag_wins_over_the_file_and_the_package() {
    let yaml = "limits:\n  time_limit: 5\n  memory: 1024\nvalidator_flags: float_tolerance 1e-3";
    let toml = [("t/problem.toml", "seconds = 4\nspacing = 'exact'")];
    for (yaml, files, flags, rules) in [
        (
            yaml,
            &[][..],
            "--language python",
            "5 s and 1024 MB; any spacing, any letter case, tolerance 1e-3\n",
        ),
        (yaml, &toml, "", "4 s and 1024 MB; exact spacing, any"),
        (yaml, &toml, "--time-limit 3 --spacing any", "3 s and 1024 MB; any spacing"),
        ("", &[("t/.timelimit", "1.5\n")], "", "1.5 s and 2048 MB (the memory is assumed)"),
        (
            "",
            &[(INI, "name = a\ntimelimit='7' ; s"), ("t/.timelimit", "1")],
            "--language java",
            "7 s and",
        ),
        (yaml, &[(INI, "timelimit = 7\nspecial_run = ''")], "", "5 s and"),
        ("limits:", &[], "", "2 s and 2048 MB (both assumed)"),
    ] {
        assert_says(kattis(yaml, ["7", "7"], files, &format!("t {flags}")), 0, &[rules]);
    }
}

#[test]
fn kattis_refuses_what_we_do_not_do_and_names_a_broken_line() {
    const CONSTANT: &str = "problem_format_version: 2025-09\nconstants: {n: 3}";
    let second = [("t/data/secret/2.in", "7"), ("t/data/secret/2.ans", "7")];
    for (yaml, file, text, said) in [
        ("validation: custom interactive", "x", "", "problem.yaml:2: we do not judge interactive"),
        ("type: [pass-fail, multi-pass]", "x", "", "several passes"),
        ("type: submit-answer", "x", "", "no program"),
        ("validation: custom score", "x", "", "partial scores"),
        ("", "include/cpp/driver.cpp", "", "include code"),
        ("", "data/secret/1.files/a.txt", "", "named file"),
        ("", "data/secret/1.yaml", "\nargs: [a]", "1.yaml:2: we do not judge"),
        ("", "data/secret/2.yaml", "output_validator_args: [case_sensitive]", "other arguments"),
        ("", "data/testdata.yaml", "\noutput_validator_flags: odd", "testdata.yaml:2: the default"),
        ("validation: custom", "x", "", "problem.yaml:2: expected one output validator"),
        ("validation: custom", "output_validators/a/build", "", "script"),
        ("validator_flags: float_tolerance", "x", "", "problem.yaml:2: expected a number"),
        ("limits:\n  memory: much", "x", "", "problem.yaml:3: "),
        ("a: b: c", "x", "", "problem.yaml:2: "),
        ("problem_format_version: 2099-01", "x", "", "problem.yaml:2: expected one of"),
        ("", &INI[2..], "\nspecial_run='guess'", "problem.ini:2: we do not run"),
        ("", &INI[2..], "special_compare = own", "problem.ini:1: we do not run"),
        ("", &INI[2..], "\ntimelimit = soon", "problem.ini:2: expected a positive"),
        (CONSTANT, "output_validator/v.h", "{{n.value}}", "problem.yaml:3: we do not judge"),
        (CONSTANT, "data/testdata.yaml", "output_validator_args: '{{n}}'", "uses constants"),
        (&format!("a: {}", "[".repeat(501)), "x", "", "problem.yaml:2: expected at most 100000"),
        (&"# a\n".repeat(30_000), "x", "", "expected at most 100000 bytes"),
        ("", ".timelimit", "soon", ".timelimit:1: "),
        ("", "data/sample/3.ans", "", "Incomplete: 2 AC, 1 not judged"),
    ] {
        let file = format!("t/{file}");
        let files = [second[0], second[1], (&file, text)];
        assert_says(kattis(yaml, ["7", "7"], &files, "t"), 2, &[said]);
    }
    assert_says(kattis("", ["7", "7"], &[], "."), 2, &["t is a package"]);
}

#[test]
fn a_users_own_cases_in_a_package_are_judged_too() {
    let files = ["t/mine.in", "t/mine.ans", "t/data/secret/2.in", "t/data/secret/2.out"];
    assert_says(kattis("", ["7", "7"], &files.map(|name| (name, "7")), "t"), 0, &["Passed: 3 AC"]);
}

#[test]
fn an_old_domjudge_package_has_its_tests_at_the_top() {
    let folder = folder_of([(&INI[2..], "timelimit = 3"), ("1.in", ""), ("1.out", "7")]);
    assert_says(run_in(folder.path(), ". SEVEN"), 0, &["within 3 s", "Passed: 1 AC\n"]);
}

#[test]
fn an_accepted_solution_answers_the_inputs_that_have_no_answer() {
    let judge = |source: &str, line: &str| {
        let files = [("t/submissions/accepted/a.rs", source), ("t/data/secret/2.in", "8")];
        kattis("", ["7", "7"], &files, line)
    };
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    assert_says(judge(echo, "t"), 0, &["Answered by the oracle t", "a.rs: data/secret/2", "2 AC"]);
    assert_says(judge("broken", "t"), 2, &["2 (cannot build the oracle", "Incomplete: 1 AC"]);
    assert_says(judge(echo, "t --oracle lost"), 2, &["cannot build the oracle lost"]);
}

#[test]
fn another_judges_file_makes_no_package() {
    let files =
        [("problem.yaml", "title: A"), ("problem.xml", "<fps/>"), ("1.in", "a"), ("1.ans", "A")];
    assert_says(run_in(folder_of(files).path(), ". MISBEHAVE echo"), 1, &["Failed: 1 WA"]);
}

#[test]
#[ignore = "needs python3"]
fn a_kattis_validator_decides() {
    let start = "import sys\n_, input, answer, feedback, *more = sys.argv\n\
        assert (open(input).read(), open(answer).read(), sys.stdin.read()) == ('4', '9\\n', '4')\n";
    for (script, code, said) in [
        (
            "assert more == ['a', 'b']; sys.exit(42)",
            0,
            "judged by the checker t/output_validators/",
        ),
        (
            "print('too small', file=open(feedback + 'judgemessage.txt', 'w')); sys.exit(43)",
            1,
            "says: too small",
        ),
        ("print(3, file=open(feedback + 'score.txt', 'w')); sys.exit(42)", 2, "partial scores"),
        ("print('Traceback (most recent call last)', file=sys.stderr); sys.exit(43)", 1, "WA"),
        ("print('Traceback (most recent call last)', file=sys.stderr); sys.exit(42)", 2, "failed"),
        ("sys.exit(0)", 2, "42 or 43"),
        ("sys.exit(1)", 2, "exit code 1"),
    ] {
        let source = format!("{start}{script}");
        let files = [
            ("t/output_validators/v/check.py", &*source),
            ("t/data/testdata.yaml", "output_validator_flags: b"),
        ];
        assert_says(
            kattis("validation: custom\nvalidator_flags: a", ["4", "9"], &files, "t"),
            code,
            &[said],
        );
    }
    let new = [("t/output_validator/check.py", "raise SystemExit(43)")];
    assert_says(kattis("problem_format_version: 2025-09", ["4", "4"], &new, "t"), 1, &["WA"]);
    assert_says(kattis("", ["4", "4"], &new, "t"), 0, &["Passed"]);
}

#[cfg(unix)]
#[test]
fn polygon_gives_its_tests_limits_and_checker() {
    const XML: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem><judging input-file="" output-file="" run-count="1">
<testset name="pretests"/><testset name="tests">
<time-limit>1500</time-limit><memory-limit>536870912</memory-limit><test-count>2</test-count>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
</testset></judging><files/>
<assets><checker><source path="files/check"/></checker></assets></problem>"#;
    let judge = |old: &str, new: &str, line: &str| {
        let (folder, _) = mock_tools(&[
            ("problem.xml", &XML.replace(old, new)),
            ("files/check", "#!/bin/sh\ngrep -q 7 \"$2\""),
            ("files/main", "#!/bin/sh\necho other"),
            ("files/tests/01", "no test"),
            ("files/tests/01.a", "no test"),
            ("tests/01", "7\r\n"),
            ("tests/01.a", "other\r\n"),
            ("tests/02", "77"),
            ("tests/02.a", "other"),
        ]);
        run_in(folder.path(), &format!("{line} MISBEHAVE echo"))
    };
    let rules = "within 1.5 s and 512 MB; judged by the checker ";
    assert_says(judge("", "", ". --language java"), 0, &[rules, "tests/02  AC", "Passed: 2 AC\n"]);
    assert_says(judge("", "", "tests"), 0, &[rules, "Passed: 2 AC\n"]);
    let main = r#".lost</answer-path-pattern></testset></judging><assets><solutions>
        <solution tag="rejected"><source path="files/check"/></solution>
        <solution tag="main"><source path="files/main"/></solution></solutions>"#;
    let between = &XML[XML.find(".a<").unwrap()..XML.find("<checker>").unwrap()];
    assert_says(judge(between, main, "."), 0, &["files/main: tests/01, tests/02", "Passed: 2 AC"]);
    for (old, new, said) in [
        ("<test-count>2", "<test-count>3", "tests/03 (its input is missing; the full package has"),
        ("</assets>", "<interactor/></assets>", "problem.xml:7: we do not judge interactive"),
        ("run-count=\"1\"", "run-count=\"2\"", "several passes"),
        ("input-file=\"\"", "input-file=\"sum.in\"", "named file"),
        ("<files/>", "<files><file for-types=\"cpp.*\"/></files>", "include code"),
        ("1500", "1.5 s", "problem.xml:4: expected a positive"),
        ("files/check", "files/lost", "problem.xml:7: there is no file"),
        ("</testset>", "</tests>", "problem.xml:6: "),
        ("</problem>", "", "problem.xml:7: "),
    ] {
        assert_says(judge(old, new, "."), 2, &[said]);
    }
}

#[test]
fn an_old_domjudge_package_keeps_the_tests_in_its_subfolders() {
    let pairs =
        [("t/1.in", "1"), ("t/1.out", "1"), ("t/samples/2.in", "2"), ("t/samples/2.out", "3")];
    let folder = folder_of([&pairs[..], &[(INI, "timelimit = 1")]].concat());
    assert_says(run_in(folder.path(), "t MISBEHAVE echo"), 1, &["Failed: 1 AC, 1 WA"]);
}

#[test]
fn a_packages_solution_is_tested_before_it_answers_and_is_asked_before_we_fail_anyone() {
    let eight = ("t/submissions/accepted/a.rs", "fn main() { print!(\"8\") }");
    let files = [eight, ("t/data/secret/2.in", "8"), ("my.in", "8")];
    let refusal = "a.rs fails the saved case data/secret/1, so we take no answers from it: line 1:";
    assert_says(
        kattis("", ["7", "7"], &files, "t"),
        2,
        &[refusal, "Incomplete: 1 AC, 1 not judged"],
    );
    assert_says(kattis("", ["7", "7"], &files, "t --cases my.in"), 2, &[refusal]);

    assert_says(kattis("", ["8", "7"], &[eight], "t"), 2, &["a.rs disagrees", "Incomplete: 1 WA"]);
    assert_says(kattis("", ["7", "8"], &[eight], "t"), 1, &["Failed: 1 WA"]);
    // An oracle that agrees with the saved answer does not silence the package's solution.
    let files = [eight, ("b.rs", "fn main() { print!(\"7\") }")];
    assert_says(kattis("", ["8", "7"], &files, "t --oracle b.rs"), 2, &["a.rs disagrees"]);
}

#[test]
fn a_kattis_tolerance_has_no_slack() {
    let flags = "validator_flags: float_absolute_tolerance 1e-6";
    assert_says(kattis(flags, ["1000000000000.0003", "1000000000000"], &[], "t"), 1, &["WA"]);
    assert_says(kattis(flags, ["1000.0000009", "1000"], &[], "t"), 0, &["Passed"]);
}

#[test]
fn domjudges_own_comparisons_and_the_draft_of_2025_are_taken() {
    for name in ["float", "'compare'"] {
        let ini = format!("special_compare = {name}");
        let flags = "validator_flags: float_tolerance 1e-5";
        assert_says(kattis(flags, ["0.500", "0.5"], &[(INI, &ini)], "t"), 0, &["Passed"]);
    }
    assert_says(
        kattis("problem_format_version: 2025-09-draft", ["7", "7"], &[], "t"),
        0,
        &["Passed"],
    );
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_validator_may_be_in_any_version_of_its_language() {
    for validator in [
        (
            "v.cpp",
            "#include <string>\nint main() { return std::string().contains('a') ? 43 : 42; }",
        ),
        ("v.rs", "fn main() { if let Some(n) = Some(42) && n > 0 { std::process::exit(n) } }"),
        ("v.py3", "exit(42)"),
    ] {
        let file = format!("t/output_validators/v/{}", validator.0);
        assert_says(
            kattis("validation: custom", ["1", "2"], &[(&file, validator.1)], "t"),
            0,
            &["Passed"],
        );
    }
}
