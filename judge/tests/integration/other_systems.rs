//! What Windows and macOS need, tried on Linux: with their real tools where those run
//! here, and otherwise against a mock.
#![cfg(target_os = "linux")]

use crate::support::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Judges `source` on one case, whose input and answer are 7.
fn judge(file: &str, source: &str, environment: &[(&str, &str)]) -> (i32, String) {
    let folder = folder_of([("a.in", "7\n"), ("a.ans", "7"), (file, source)]);
    outcome(tool_in(folder.path(), &[".", file]).envs(environment.iter().copied()))
}

/// A mock compiler whose programs print 7. Its sanitized programs run `sanitized` instead.
fn compiler_whose_sanitizer(sanitized: &str) -> String {
    format!(
        "#!/bin/sh\ncase \"$*\" in *-dumpmachine*|*--version*) exit;;
        *sanitize*) code='{sanitized}';; *) code='echo 7';; esac
        for last; do :; done; printf '#!/bin/sh\\n%s\\n' \"$code\" > \"$last\"; chmod +x \"$last\""
    )
}

#[test]
fn the_replay_line_says_judge_if_that_finds_this_program() {
    let ours = Path::new(env!("CARGO_BIN_EXE_judge"));
    let (other, _) = mock_tools(&[("judge", "")]);
    let start = |folders: &[&Path]| {
        let mut command =
            tool_in(&root(), &["travel", "--only", "sample", "--", text(&MISBEHAVE), "fail"]);
        let report = outcome(command.env("PATH", std::env::join_paths(folders).unwrap())).1;
        report.split_once("Replay:\n").unwrap().1.split_once(" travel ").unwrap().0.to_owned()
    };
    assert_eq!(start(&[ours.parent().unwrap(), other.path()]), "judge");
    assert_eq!(
        start(&[other.path(), ours.parent().unwrap()]),
        shlex::try_quote(text(ours)).unwrap()
    );
}

#[test]
#[ignore = "slow"]
fn without_proc_the_cpu_time_is_judged() {
    let cases = folder_of([("a.in", SEVEN), ("a.out", "7")]);
    let judge = |mode| {
        outcome(
            misbehaving(cases.path(), &["--time-limit", "0.2"], mode)
                .env("JUDGE_RUNNER", "no-proc"),
        )
    };
    std::thread::scope(|scope| {
        scope.spawn(|| assert_says(judge("sleep"), 1, &["TLE"]));
        assert_says(judge("slow-start"), 0, &["a  AC"]);
        assert_says(judge("spin"), 1, &["TLE, over 0.2 s"]);
        assert_says(judge("flood"), 1, &["OLE"]);
    });
}

#[test]
fn a_stub_in_a_compilers_place_is_a_set_up_error() {
    let stub = "#!/bin/sh\necho 'Unable to locate the real one.' >&2\nexit 1";
    let (_tools, path) = mock_tools(&["javac", "kotlinc", "g++", "rustc"].map(|name| (name, stub)));
    for file in ["a.java", "a.kt", "a.cpp", "a.rs"] {
        assert_says(
            judge(file, "", &[("PATH", &path), ("CXX", "")]),
            2,
            &["is it installed?", "Unable to locate"],
        );
    }
}

#[test]
fn a_sanitizers_line_is_found_without_its_folder() {
    let report = r#"echo "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1
        #0 0x2 in helper not-mine.cpp:4
        #1 0x3 in main mine.cpp:9" >&2"#;
    let (tools, _) = mock_tools(&[("my c++", &compiler_whose_sanitizer(report))]);
    let judged = judge("mine.cpp", "", &[("CXX", text(&tools.path().join("my c++")))]);
    assert_says(judged, 0, &["warning: mine.cpp:9: heap-buffer-overflow"]);
}

#[test]
fn rust_gets_its_stack_from_each_windows_linker() {
    for (host, flag) in
        [("gnu", "-Clink-arg=-Wl,--stack,268435456"), ("msvc", "-Clink-arg=/STACK:268435456")]
    {
        let rustc = format!(
            "#!/bin/sh\ncase $1 in -vV|--version) echo 'host: x86_64-pc-windows-{host}';;
            *) echo \"$@\"; exit 1;; esac"
        );
        let (_tools, path) = mock_tools(&[("rustc", &rustc)]);
        assert_says(judge("a.rs", "", &[("PATH", &path)]), 1, &[flag]);
    }
}

/// Judges a program that prints 7 on `cases`, each an input and its answer.
/// Its checked build runs `sanitized`.
fn judge_with_sanitizer(
    sanitized: &str,
    cases: impl Iterator<Item = (String, &'static str)>,
) -> (i32, String) {
    let (tools, path) =
        mock_tools(&[("mock-cc", &compiler_whose_sanitizer(sanitized)), ("a.c", "")]);
    for (case, (input, answer)) in cases.enumerate() {
        fs::write(tools.path().join(format!("{case}.in")), input).unwrap();
        fs::write(tools.path().join(format!("{case}.ans")), answer).unwrap();
    }
    let mut command = tool_in(tools.path(), &[".", "a.c"]);
    outcome(command.env("PATH", path).env("CC", "mock-cc -pipe"))
}

#[test]
#[ignore = "slow"]
fn a_sanitizer_that_hangs_is_dropped() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let hang = format!("echo >> {}; sleep 100", text(log.path()));
    let judged = judge_with_sanitizer(&hang, (0..200).map(|_| ("7".to_owned(), "7")));
    assert_says(judged, 0, &["sanitizer ran out of time and was dropped", "Passed"]);
    let cores = std::thread::available_parallelism().unwrap().get();
    // Each worker may have started one run, and there is one more worker than cores.
    assert!(fs::read(log.path()).unwrap().len() <= cores + 1);
}

#[test]
#[ignore = "slow"]
fn the_checked_build_has_a_budget_takes_small_inputs_first_and_always_the_failing_one() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let slow = format!("wc -c >> {}; sleep 2", text(log.path()));
    let cases = (0..900).map(|case| ("x".repeat(900 - case), if case == 0 { "8" } else { "7" }));
    let judged = judge_with_sanitizer(&slow, cases);
    assert_says(judged, 1, &["sanitizer ran out of time", "Failed: 899 AC, 1 WA"]);
    let log = fs::read_to_string(log.path()).unwrap();
    let mut sizes: Vec<usize> = log.lines().map(|size| size.trim().parse().unwrap()).collect();
    assert_eq!(sizes.pop(), Some(900));
    let workers = std::thread::available_parallelism().unwrap().get() + 1;
    assert!(sizes.contains(&1) && sizes.iter().all(|&size| size <= 4 * workers), "{sizes:?}");
}

#[test]
#[ignore = "needs node"]
fn javascript_finds_its_input_without_dev_stdin() {
    let windows = r#"const fs = require("fs");
        Object.defineProperty(process, "platform", { value: "win32" });
        for (const name of ["readFileSync", "createReadStream"]) {
            const real = fs[name];
            fs[name] = (path, options) => real(path === "/dev/stdin" ? "lost" : path, options);
        }"#;
    let mock = folder_of([("windows.js", windows)]);
    let options = format!("--require {}", text(&mock.path().join("windows.js")));
    let judge = |source: &str| judge("a.js", source, &[("NODE_OPTIONS", &options)]);
    let echo = |path: &str| judge(&format!("console.log(require('fs').readFileSync({path}) + '')"));
    for path in ["'/dev/stdin'", "'./dev/stdin'", "'dev/stdin'"] {
        assert_says(echo(path), 0, &["Passed"]);
    }
    assert_says(echo("process.platform === 'linux' ? '/dev/stdin' : 'input.txt'"), 0, &["Passed"]);
    assert_says(judge("require('fs').createReadStream('/dev/stdin').pipe(process.stdout)"), 0, &[]);
    assert_says(echo("'input.txt'"), 2, &["RE", "ENOENT", "no file input.txt"]);
}

#[test]
#[ignore = "needs node"]
fn node_reports_a_stack_overflow_however_small_the_stack_is() {
    let folder = folder_of([("a.in", "7"), ("a.ans", "7"), ("a.js", "(function f() { f(); })()")]);
    for (limit, runner) in [("-s 1024", ""), ("-s 65520", ""), ("-Ss 8192", "portable")] {
        let script = format!("ulimit {limit} && exec \"$0\" . a.js");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_judge")]).env("JUDGE_RUNNER", runner);
        assert_says(outcome(shell.current_dir(folder.path())), 1, &["RangeError: Maximum call"]);
    }
}

/// `.ci/platforms` installs these tools, and runs the tests.
mod other_systems_tools {
    use super::*;

    #[test]
    #[ignore = "needs clang and libc++"]
    fn a_compiler_without_the_gnu_header_gets_ours() {
        let clang = [("CXX", "clang++ -stdlib=libc++")];
        let source = "#include <bits/stdc++.h>\nint main() { static_assert(_LIBCPP_VERSION, \"\"); \
        std::priority_queue<int> q; int n; std::cin >> n; q.push(n); printf(\"%d\", q.top()); }";
        let folder = folder_of([("a.in", "7\n"), ("a.ans", "7"), ("a.cpp", source)]);
        for language in ["c++14", "c++17", "c++20"] {
            let mut command = tool_in(folder.path(), &[".", "a.cpp", "--language", language]);
            assert_says(outcome(command.envs(clang)), 0, &["Passed"]);
        }
        let missing = judge("a.cpp", "#include <ext/pb_ds/assoc_container.hpp>", &clang);
        assert!(!missing.1.contains("--language"), "{}", missing.1);
        assert_says(missing, 1, &["file not found", "Failed: CE"]);
    }

    #[test]
    #[ignore = "needs MinGW and Wine"]
    fn a_mingw_program_has_a_large_stack_and_needs_no_dll() {
        // The real compiler, behind a script that makes its programs start under Wine.
        let mingw = "#!/bin/sh\nx86_64-w64-mingw32-g++ \"$@\" || exit\nfor last; do :; done
        case $last in /*/main) printf '#!/bin/sh\\nexec wine \"$0.exe\"' > \"$last\"
        chmod +x \"$last\";; esac";
        let (tools, _) = mock_tools(&[("mingw", mingw)]);
        let source = "#include <iostream>\nint main() { volatile int a[1000][1000], b[1000][1000], n; \
        std::cin >> (int&) n; a[n][n] = b[0][0] = n; std::cout << a[n][n]; }";
        let folder = folder_of([("a.in", "7\n"), ("a.ans", "7"), ("a.cpp", source)]);
        let mut command = tool_in(folder.path(), &[".", "a.cpp", "--time-limit", "120"]);
        command.env("CXX", tools.path().join("mingw")).env("JUDGE_RUNNER", "portable");
        assert_says(outcome(&mut command), 0, &["has no sanitizer", "Passed"]);
    }
}
