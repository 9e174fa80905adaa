//! `judge`: its arguments and its report.

use crate::support::*;
use std::fs;

#[test]
#[ignore = "slow"]
fn it_needs_no_checkout() {
    let empty = tempfile::tempdir().unwrap();
    let judged = outcome(&mut tool_in(empty.path(), &["2157", "--large"]));
    assert_says(
        judged,
        0,
        &["travel: our own", "\nout-of-reach ", "harsher than Baekjoon's", "Passed"],
    );
}

#[test]
#[ignore = "slow"]
fn the_plain_solutions_pass_and_are_told_what_to_try_next() {
    for problem in problems() {
        let (code, report) =
            tool(&[&problem.name, &format!("submissions/plain/{}.rs", problem.name)]);
        assert!(!report.contains("judged"), "{report}");
        assert!(
            problem.kit.unwrap().edges.iter().all(|edge| report.contains(edge.name)),
            "{report}"
        );
        assert_says((code, report), 0, &["--large", " stress ", "Passed"]);
    }
}

#[test]
fn edges_are_fair_whatever_the_seed() {
    for problem in problems() {
        for (edge, seed) in itertools::iproduct!(problem.kit.unwrap().edges, 1..4) {
            let kit = problem.kit.unwrap();
            let input = edge.text(seed);
            assert!(kit.fair_input(input.as_bytes()).as_ref() == Ok(&input), "{}", edge.name);
            kit::assertions::properties::assert_solved(kit, &input);
        }
    }
}

#[test]
fn a_large_failure_is_shrunk_and_saved() {
    let plain = fs::read_to_string(root().join("travel/src/plain.rs")).unwrap();
    let folder = folder_of([(
        "short.rs",
        plain.replace("vec![NONE; cities + 1]; cities + 1]", "vec![NONE; 300]; 301]"),
    )]);
    let (code, report) =
        outcome(&mut tool_in(folder.path(), &["travel", "short.rs", "--out", "bad.in"]));
    assert!(report.lines().count() <= 100);
    assert_says((code, report), 1, &["case from-last-city, shrunk: RE", "index out of bounds"]);
    assert!(fs::read_to_string(folder.path().join("bad.in")).unwrap().lines().count() <= 3);

    let (_, report) = tool(&["travel", text(&folder.path().join("short.rs"))]);
    assert_says(replay(&report), 1, &["case from-last-city", "Failed: 1 RE"]);
}

#[test]
#[ignore = "slow"]
fn a_report_on_every_case_failing_still_fits() {
    let (code, report) = tool(&["keys", "--large", "--", text(&MISBEHAVE), "fail"]);
    assert!(code == 1 && report.lines().count() <= 100, "{report}");
}

#[test]
fn colour_is_for_terminals() {
    let judge = |force| {
        outcome(
            tool_in(&root(), &["travel", "--only", "sample", "--", text(&MISBEHAVE), "never-read"])
                .env("CLICOLOR_FORCE", force)
                .env_remove("NO_COLOR"),
        )
        .1
    };
    assert!(judge("1").contains("\x1b[31mWA") && !judge("").contains('\x1b'));
}

#[test]
fn bad_usage_is_an_error() {
    for (line, cause) in [
        ("travel -- no-such-command", r#"cannot run "no-such-command""#),
        ("travel no-such.cpp", "cannot read no-such.cpp"),
        ("travel Cargo.toml", "is no .c, .cpp"),
        ("travel --time-limit 0", "positive"),
        ("travel --language cobol a.c", "choose from c, c++14"),
        ("travel --only nothing", r#"no case is named "nothing""#),
        ("chess", "choose from boardgame (2572)"),
        ("1000 --cases test a.cpp", "judge FOLDER SOLUTION"),
        ("--large", "<PROBLEM>"),
    ] {
        assert_says(tool(&line.split(' ').collect::<Vec<_>>()), 2, &[cause]);
    }
    let no_compiler = outcome(tool_in(&root(), &["travel"]).env("PATH", "/nowhere"));
    assert_says(no_compiler, 2, &[r#"cannot run "rustc"; is it installed?"#]);
}

#[test]
fn a_compile_error_shows_the_compilers_words_escaped() {
    let folder = folder_of([("my solution.v2.rs", "fn main() {}\ncompile_error!(\"a\\u{9b}b\");")]);
    let (code, report) = tool(&["keys", text(&folder.path().join("my solution.v2.rs"))]);
    assert!(!report.contains('\u{9b}'));
    assert_says((code, report), 1, &[r"error: a\u{9b}b", "Failed: CE"]);
}

#[cfg(unix)]
#[test]
fn a_folder_is_judged_without_unpacking_our_problems() {
    let list = "#!/bin/sh\nfind tmp -name problem.toml | grep . || echo none";
    let (folder, _) =
        mock_tools(&[("list", list), ("1000/1.in", ""), ("1000/1.ans", "none"), ("tmp/a", "")]);
    let mut judge = tool_in(folder.path(), &["1000", "--", "./list"]);
    assert_says(outcome(judge.env("TMPDIR", folder.path().join("tmp"))), 0, &["Passed"]);
}

#[cfg(unix)]
#[test]
fn shrinking_asks_the_oracle_that_is_named() {
    let (folder, _) = mock_tools(&[("oracle", "#!/bin/sh\necho 123456")]);
    let judged = run_in(folder.path(), "travel --only longest-route --oracle oracle SEVEN");
    assert_says(judged, 1, &["shrunk: WA", "Expected:\n123456\n"]);
}
