//! A failure needs a rule that we know.

use crate::support::*;

/// Case 1 has the answer 7, and case 2 has the answer 8. `files` lie beside them.
fn judge(files: &[(&str, &str)], line: &str) -> (i32, String) {
    let cases = [("t/1.in", "7"), ("t/1.ans", "7"), ("t/2.in", "70"), ("t/2.ans", "8")];
    run_in(folder_of([&cases, files].concat()).path(), line)
}

#[test]
fn a_time_that_we_assumed_fails_no_solution() {
    let whole_report =
        ["Failed on case 1: TLE", "--time-limit SECONDS", "Replay:", "\nIncomplete: 1 TLE\n"];
    assert_says(judge(&[], "t --only 1 MISBEHAVE spin"), 2, &whole_report);
    assert_never_says(judge(&[], "t --time-limit 0.1 MISBEHAVE spin"), 1, "We only assumed");
    assert_says(
        judge(&[("t/problem.toml", "seconds = 0.1")], "t MISBEHAVE spin"),
        1,
        &["Failed: 2 TLE"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_that_we_assumed_fails_no_solution() {
    let hog = |flags| judge(&[], &format!("t --only 1 --time-limit 60 {flags} MISBEHAVE hog"));
    assert_says(hog(""), 2, &["--memory-limit MB", "Incomplete: 1 MLE"]);
    assert_says(hog("--memory-limit 30"), 1, &["Failed: 1 MLE"]);
}

#[test]
fn a_checker_that_we_do_not_use_could_explain_only_a_wrong_answer() {
    let sources = "t/check.py t/Checker.cpp t/files/chk.pas t/scorer.cpp t/spj.c t/sum_verifier.cpp \
        t/myGrader.java t/output_validators/v/main.cpp t/checker.exe";
    let built = [("t/checker", "\x7fELF"), ("t/check", "#!/bin/sh")];
    for (checker, text) in sources.split(' ').map(|source| (source, "")).chain(built) {
        let files = [(checker, text)];
        let said = [&checker[2..], "--checker", "Expected:", "Incomplete: 1 AC, 1 WA"];
        assert_says(judge(&files, "t SEVEN"), 2, &said);
        assert_says(judge(&files, "t --only 1 SEVEN"), 0, &["Passed"]);
        assert_says(judge(&files, "t MISBEHAVE fail"), 1, &["Failed: 2 RE"]);
        assert_says(judge(&[files[0], ("t/problem.toml", "")], "t SEVEN"), 1, &["Failed: 1 AC"]);
    }
    assert_says(
        judge(&[("t/check.txt", ""), ("t/checked.py", ""), ("t/validator.cpp", "")], "t SEVEN"),
        1,
        &["Failed: 1 AC"],
    );
    let beside = [("p/tests/1.in", ""), ("p/tests/1.ans", "8"), ("p/check.cpp", "")];
    assert_says(judge(&beside, "p/tests SEVEN"), 2, &["../check.cpp may accept"]);
    let beside = [beside[0], beside[1], ("p/files/check.cpp", "")];
    assert_says(judge(&beside, "p/tests SEVEN"), 2, &["../files/check.cpp may accept"]);
}

#[test]
fn another_judges_settings_could_explain_any_failure() {
    for name in
        "task.yaml config.yaml config.yml conf.yaml init.yml info.toml problem.conf".split(' ')
    {
        let file = (&*format!("t/{name}"), "");
        assert_says(
            judge(&[file], "t MISBEHAVE fail"),
            2,
            &[name, "problem.toml", "Incomplete: 2 RE"],
        );
        assert_says(
            judge(&[file, ("t/problem.toml", "")], "t MISBEHAVE fail"),
            1,
            &["Failed: 2 RE"],
        );
    }
    let no_main = [("t/task.yaml", ""), ("a.rs", "")];
    assert_says(judge(&no_main, "t a.rs"), 2, &["task.yaml", "Incomplete: CE"]);
}

#[cfg(unix)]
#[test]
fn an_oracle_that_disagrees_with_a_saved_answer_explains_just_that_case() {
    let cases = [("1.in", "7"), ("1.ans", "6"), ("2.in", "  9"), ("2.ans", "9")];
    let oracles = [("echo", "#!/bin/sh\nread n; echo $n"), ("broken", "#!/bin/sh\nexit 1")];
    let (folder, _) = mock_tools(&[&cases[..], &oracles].concat());
    let run = |line| run_in(folder.path(), line);
    assert_says(run(". --oracle echo --only 1 SEVEN"), 2, &["oracle echo disagrees", "Incomplete"]);
    assert_says(run(". --oracle broken --only 1 SEVEN"), 1, &["Failed: 1 WA"]);
    // The failure that no doubt explains is reported, although it is not the smallest.
    assert_says(run(". --oracle echo SEVEN"), 1, &["Failed on case 2", "Failed: 2 WA"]);
}

#[cfg(unix)]
#[test]
fn stress_goes_on_after_a_failure_that_a_doubt_explains() {
    let stress = |solution: &str| {
        let (folder, _) = mock_tools(&[
            ("make", "#!/bin/sh\necho $1"),
            ("slow", "#!/bin/sh\ncat"),
            ("checker.py", ""),
            ("mine", &format!("#!/bin/sh\nread n\n{solution}")),
        ]);
        run_in(folder.path(), "stress . --runs 20 --generator make --oracle slow -- ./mine")
    };
    assert_says(stress("echo 0"), 2, &["Failed on run 1 ", "checker.py", "\nIncomplete: WA"]);
    assert_says(stress("echo 0; [ $n != 15 ]"), 1, &["Failed on run 15 ", "RE"]);
}

#[cfg(unix)]
#[test]
fn an_oracle_must_pass_the_smallest_saved_case() {
    let cases = [("1.in", "7"), ("1.ans", "7"), ("2.in", "70"), ("2.ans", "0"), ("3.in", "7")];
    let programs =
        [("echo", "#!/bin/sh\ncat"), ("silent", "#!/bin/sh"), ("make", "#!/bin/sh\necho 7")];
    let (folder, _) = mock_tools(&[&cases[..], &programs].concat());
    let run = |line| run_in(folder.path(), line);
    let refusal = "the oracle silent fails the saved case 1";
    assert_says(run(". --only 3 --oracle echo SEVEN"), 0, &["Passed: 1 AC"]);
    assert_says(run(". --only 3 --oracle silent SEVEN"), 2, &[refusal]);
    assert_says(run("stress . --runs 3 --generator make --oracle echo SEVEN"), 0, &["Passed"]);
    assert_says(run("stress . --runs 3 --generator make --oracle silent SEVEN"), 2, &[refusal]);
}

#[test]
fn the_solution_is_no_checker_and_an_interactor_is_refused() {
    assert_says(
        judge(&[("t/checkers.rs", "fn main() {}")], "t t/checkers.rs"),
        1,
        &["Failed: 2 WA"],
    );
    assert_says(judge(&[("t/interactor.py", "")], "t SEVEN t/interactor.py"), 1, &["Failed: 1 AC"]);
    let interactor = ("t/files/Interactor.cpp", "");
    assert_says(judge(&[interactor], "t SEVEN"), 2, &["interactive", "files/Interactor.cpp"]);
    assert_says(judge(&[interactor, ("t/problem.toml", "")], "t SEVEN"), 1, &["Failed: 1 AC"]);
}

#[test]
fn a_wrong_answer_names_the_flag_for_a_checker_unless_the_rules_are_stated() {
    assert_says(judge(&[], "t SEVEN"), 1, &["several answers, name a checker with --checker"]);
    assert_never_says(judge(&[("t/problem.toml", "")], "t SEVEN"), 1, "--checker");
    assert_never_says(judge(&[], "t MISBEHAVE fail"), 1, "--checker");
}

#[test]
fn rounding_fails_no_solution_unless_the_rules_are_stated() {
    let third = |printed: &str, file: &str, flags: &str| {
        let files = [("p/1.in", printed), ("p/1.ans", "0.333333333"), (file, "")];
        judge(&files, &format!("p {flags} MISBEHAVE echo"))
    };
    assert_says(third("0.3333", "x", ""), 2, &["--tolerance", "Incomplete: 1 WA"]);
    assert_says(third("0.34", "x", ""), 1, &["Failed: 1 WA"]);
    assert_says(third("0.3333", "p/problem.toml", ""), 1, &["Failed: 1 WA"]);
    assert_says(third("0.3333", "x", "--tolerance 1e-9"), 1, &["Failed: 1 WA"]);
}

#[test]
fn an_answer_in_a_file_fails_no_solution_unless_the_rules_are_stated() {
    let source = ("a.rs", "fn main() { std::fs::write(\"sum.out\", \"7\").unwrap() }");
    assert_says(judge(&[source], "t a.rs"), 2, &["sum.out", "Incomplete: 2 WA"]);
    assert_says(
        judge(&[source, ("t/problem.toml", "")], "t a.rs"),
        1,
        &["sum.out", "Failed: 2 WA"],
    );
}

/// The program takes 300 MB of stack, but uses so little of it that it is within the memory limit.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc"]
fn a_stack_that_we_assumed_fails_no_solution() {
    let deep = "#include <stdio.h>
        int f(int n) { volatile char room[1 << 16]; room[0] = 0; return n ? f(n - 1) + room[0] : 7; }
        int main() { printf(\"%d\\n\", f(4800)); }";
    let files = [("deep.c", deep), ("null.c", "int main() { return *(volatile int *) 0; }")];
    assert_says(judge(&files, "t --only 1 deep.c"), 2, &["--memory-limit", "Incomplete: 1 RE"]);
    assert_says(judge(&files, "t --only 1 --memory-limit 256 deep.c"), 1, &["Failed: 1 RE"]);
    assert_says(judge(&files, "t --only 1 --memory-limit 512 deep.c"), 0, &["Passed"]);
    assert_says(judge(&files, "t --only 1 null.c"), 1, &["Failed: 1 RE"]);
}

#[test]
fn a_pass_that_needs_the_time_that_we_assumed_proves_nothing() {
    let (code, report) = judge(&[], "t --only 1 MISBEHAVE takes-1.2");
    let last_line = report.lines().last().unwrap().to_owned();
    assert_says((code, last_line), 2, &["Incomplete: 1 AC, but case 1 took 1.", "--time-limit"]);
}

#[test]
fn a_slow_pass_counts_under_a_stated_limit_or_in_a_slow_language() {
    let stated = [("t/problem.toml", "seconds = 2")];
    assert_says(judge(&stated, "t --only 1 MISBEHAVE takes-1.2"), 0, &["Passed"]);
    assert_says(judge(&[], "t --only 1 --language java MISBEHAVE takes-1.2"), 0, &["Passed"]);
}

#[test]
fn a_true_failure_beside_a_slow_pass_still_fails() {
    assert_never_says(judge(&[], "t MISBEHAVE takes-1.2"), 1, "only assumed the time");
}

#[test]
fn a_checker_that_accepts_nothing_fails_no_solution() {
    let usage = ("spj.rs", "fn main() { eprintln!(\"Usage: spj\"); std::process::exit(1) }");
    let doubted = ["spj.rs rejects the answer of case 1 too", "Usage: spj", "Incomplete: 3 WA"];
    let empty = [usage, ("t/0.in", ""), ("t/0.ans", "")];
    assert_says(judge(&empty, "t --checker spj.rs SEVEN"), 2, &doubted);
}

#[test]
fn a_checker_that_accepts_the_saved_answer_is_believed() {
    let code =
        "fn main() { let file = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap();
        std::process::exit((file(2) != file(3)).into()) }";
    assert_says(
        judge(&[("spj.rs", code)], "t --only 2 --checker spj.rs SEVEN"),
        1,
        &["Failed: 1 WA"],
    );
}

#[test]
fn a_crash_on_a_missing_file_fails_no_solution_unless_the_rules_are_stated() {
    let code =
        "fn main() { let input = std::fs::read(\"sum.in\").unwrap(); assert!(input == b\"7\") }";
    let source = ("a.rs", code);
    assert_says(judge(&[source], "t --only 1 a.rs"), 2, &["no file sum.in", "Incomplete: 1 RE"]);
    // On case 2 it would crash even if it had its file.
    assert_says(judge(&[source], "t a.rs"), 1, &["Failed on case 2: RE"]);
    assert_says(judge(&[source, ("t/problem.toml", "")], "t --only 1 a.rs"), 1, &["Failed: 1 RE"]);
}

#[test]
#[ignore = "needs every compiler"]
fn a_missing_file_is_named_in_every_language() {
    for source in [
        ("a.py", "print(open('sum' + '.in').read())"),
        ("a.js", "require('fs').readFileSync('sum.in')"),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception {
            new java.io.FileReader(\"sum.in\"); } }",
        ),
        ("a.c", "#include <stdio.h>\nint main() { fgetc(fopen(\"sum.in\", \"r\")); }"),
        (
            "b.c",
            "#include <stdio.h>\n#define T \"sum\"
            int main() { fopen(T \".out\", \"w\"); fgetc(fopen(T \".in\", \"r\")); }",
        ),
    ] {
        assert_says(judge(&[source], &format!("t {}", source.0)), 2, &["no file sum.in"]);
    }
}

/// A Kattis package with no `problem.yaml`, whose secret case has the answer 8.
fn bare_package(files: &[(&str, &str)], solution: &str) -> (i32, String) {
    let cases = [("t/data/secret/1.in", "70"), ("t/data/secret/1.ans", "8")];
    run_in(folder_of([&cases, files].concat()).path(), &format!("t {solution}"))
}

#[test]
fn a_package_without_settings_still_has_its_own_solution() {
    let accepted = |text| ("t/submissions/accepted/a.rs", text);
    let stale = bare_package(&[accepted("fn main() { println!(\"7\") }")], "SEVEN");
    assert_says(stale, 2, &["a.rs disagrees", "Incomplete: 1 WA"]);
    let right = accepted("fn main() { println!(\"8\") }");
    // The format has no such layout, but we lose no test.
    let others = [right, ("t/more/in/2.txt", "7"), ("t/more/out/2.txt", "7")];
    assert_says(bare_package(&others, "SEVEN"), 1, &["(both assumed)", "Failed: 1 AC, 1 WA"]);
}

#[test]
fn a_package_without_settings_has_its_validator_and_an_unknown_tolerance() {
    let validator = ("t/output_validators/any/any.rs", "fn main() { std::process::exit(42) }");
    assert_says(bare_package(&[validator], "SEVEN"), 0, &["judged by", "Passed"]);
    let script = ("t/output_validators/any/run", "#!/bin/sh");
    assert_says(bare_package(&[script], "SEVEN"), 2, &["may accept this output"]);
    let files = [
        ("t/submissions/accepted/none.txt", ""),
        ("t/data/secret/1.ans", "0.333333333"),
        ("third", "0.3333333"),
    ];
    assert_says(bare_package(&files, "MISBEHAVE print third"), 2, &["--tolerance", "Incomplete"]);
}

#[test]
fn a_transcript_shows_that_a_problem_is_interactive() {
    let files = [("t/data/sample/1.interaction", "<3"), ("t/data/secret/1.in", "3")];
    for more in [("t/notes.md", ""), ("t/problem.yaml", "")] {
        let folder = folder_of([&files[..], &[more]].concat());
        assert_says(run_in(folder.path(), "t SEVEN"), 2, &["interactive", "1.interaction"]);
    }
    let validator = ("t/output_validators/a.rs", "fn main() {}");
    assert_says(bare_package(&[files[0], validator], "SEVEN"), 2, &["interactive"]);
}

#[test]
fn files_that_are_no_pair_are_not_called_one() {
    let notes = [("t/ann-AC/SOLUTION", "ann"), ("t/bob-WA/SOLUTION", "bob"), ("t/2.ans", "7")];
    assert_says(judge(&notes, "t SEVEN"), 0, &["Passed: 2 AC"]);
    let answers = folder_of([("t/out/sum1a.out", "1"), ("t/out/sum1b.out", "2")]);
    let result = run_in(answers.path(), "t SEVEN");
    assert_says(result.clone(), 2, &["out/sum1b.out (it is an answer, and its input is missing"]);
    assert_never_says(result, 2, "looks like a test");
}

#[test]
fn one_case_shows_all_of_standard_error() {
    let whole = ["step 0\n", "step 50\n", "step 99\n"];
    assert_says(judge(&[], "t --only 1 MISBEHAVE trace 100"), 0, &whole);
    assert_says(judge(&[], "t --only 2 MISBEHAVE trace 100"), 1, &whole);
    assert_says(judge(&[], "t --only 1 MISBEHAVE trace 10002"), 0, &["[3 lines cut]\nstep 3\n"]);
    assert_never_says(judge(&[], "t MISBEHAVE trace 100"), 1, "step 50");
}

#[test]
fn a_stopped_program_may_have_printed() {
    assert_says(judge(&[], "t --only 1 --time-limit 0.1 MISBEHAVE spin"), 1, &["in its buffer"]);
    assert_never_says(judge(&[], "t --only 2 SEVEN"), 1, "buffer");
}

#[test]
fn another_edition_is_suggested_only_if_the_error_is_about_that() {
    let typo = "static mut A: [u8; 1] = [0]; fn main() { unsafe { A.len() }; let x: u8 = \"5\"; }";
    assert_never_says(judge(&[("a.rs", typo)], "t a.rs"), 1, "rust2024");
    let chain = "fn main() { if let Some(x) = Some(5) && x > 0 {} }";
    assert_says(judge(&[("a.rs", chain)], "t a.rs"), 1, &["--language rust2024"]);
}

#[test]
fn rust_is_told_that_it_is_judged() {
    let code = "fn main() { println!(\"{}\", if cfg!(ONLINE_JUDGE) { 7 } else { 6 }) }";
    assert_says(judge(&[("a.rs", code)], "t --only 1 a.rs"), 0, &["Passed"]);
}
