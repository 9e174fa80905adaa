//! A failure needs a rule that we know.

mod support;

use support::*;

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
