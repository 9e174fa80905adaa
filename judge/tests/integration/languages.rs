//! Real programs in every language. They need the compilers, so they run only with
//! `cargo test -p judge languages:: -- --ignored`, as `.ci/run` does.

use crate::support::*;

const RIGHT: &str = "judge/tests/programs/right";
const WRONG: &str = "judge/tests/programs/wrong";

fn on_seven(file: &str, options: &[&str]) -> (i32, String) {
    let cases = folder_of([("seven.in", SEVEN), ("seven.ans", "7")]);
    tool(&[&["2157", "--cases", text(cases.path()), file], options].concat())
}

fn on_seven_with(name: &str, source: impl AsRef<[u8]>) -> (i32, String) {
    let folder = folder_of([(name, source)]);
    on_seven(text(&folder.path().join(name)), &[])
}

#[test]
#[ignore = "needs every compiler"]
fn right_programs_pass() {
    for (file, _) in files(&root().join(RIGHT)) {
        let path = format!("{RIGHT}/{}", text(&file));
        let result = match text(&file) {
            "keys_plain.py" => tool(&["keys", "--large", &path]),
            "named_visit.cpp" => {
                assert_says(on_seven(&path, &[]), 1, &["--language c++14", "Failed: CE"]);
                on_seven(&path, &["--language", "c++14"])
            }
            _ => on_seven(&path, &[]),
        };
        assert!(!result.1.contains("warning"), "{}", result.1);
        assert_says(result, 0, &["Next, try", "Passed"]);
    }
}

#[test]
#[ignore = "needs every compiler"]
fn each_language_has_its_limits() {
    let python = format!("{RIGHT}/cp949.py");
    let portable = "#include <stdio.h>\nint main() { puts(\"7\"); }";
    let folder = folder_of([("seven.txt", portable)]);
    let unnamed = folder.path().join("seven.txt");
    for (file, options, heading) in [
        (&*python, "", "Python 3, within 8 s and 288 MB"),
        (&python, "--language pypy", "PyPy 3, within 8 s and 384 MB"),
        (&python, "--time-limit 3 --memory-limit 99", "Python 3, within 3 s and 99 MB"),
        (&format!("{RIGHT}/cp949.java"), "", "Java, within 5 s and 272 MB"),
        (&format!("{RIGHT}/seven.js"), "", "JavaScript, within 8 s and 256 MB"),
        (text(&unnamed), "--language c", "C11, within 2 s and 128 MB"),
        (text(&unnamed), "--language C++17", "C++17, within 2 s and 128 MB"),
    ] {
        assert_says(on_seven(file, &options.split_whitespace().collect::<Vec<_>>()), 0, &[heading]);
    }
}

#[test]
#[ignore = "needs javac"]
fn java_starts_the_class_with_main() {
    let main = "public static void main(String... a) { System.out.println(7); }";
    for source in [
        format!("package boj.dp; class Main {{}} public final class P2157<T> {{ {main} }}"),
        format!("public class Edge {{ static class Inner {{ {main} }} }}"),
        format!("class A {{ public static void main(String[] a) {{}} }} class Main {{ {main} }}"),
    ] {
        assert_says(on_seven_with("mine.java", source), 0, &["Passed"]);
    }
    assert_says(on_seven_with("mine.java", "class Main {}"), 1, &["No class has", "Failed: CE"]);
    let crash = "class Main { public static void main(String[] a) { \
        main(new String[a.length < 50 ? a.length + 1 : -1]); } }";
    assert_says(
        on_seven_with("mine.java", crash),
        1,
        &["RE", "NegativeArraySize", "\n\tat Main.main"],
    );
}

#[test]
#[ignore = "needs Java 17, and the folder of Java 25's programs in JAVA_25"]
fn java_25_has_short_programs_and_prints_korean() {
    let new = format!("{}:{}", std::env::var("JAVA_25").unwrap(), std::env::var("PATH").unwrap());
    let print = r#"void main() { System.out.println("홀수"); }"#;
    let in_a_class = format!("class Odd {{ {print} }}");
    let classic = in_a_class.replace("void main()", "public static void main(String[] a)");
    for (source, code_before_25) in [(print, 1), (&in_a_class, 1), (&classic, 0)] {
        let folder = folder_of([("1.in", "1"), ("1.ans", "홀수"), ("a.java", source)]);
        let mut judge = tool_in(folder.path(), &[".", "a.java"]);
        let verdict = ["Passed", "Failed: CE"][code_before_25 as usize];
        assert_says(outcome(judge.env("LC_ALL", "C")), code_before_25, &[verdict]);
        assert_says(outcome(judge.env("PATH", &new)), 0, &["Passed"]);
    }
}

#[test]
#[ignore = "needs gcc and python3"]
fn sources_run_however_they_were_saved() {
    let utf16 = "\u{feff}// 열쇠\r\n#include <stdio.h>\r\nint main() { puts(\"7\"); }\r\n";
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_says(on_seven_with("a.C", utf16), 0, &["Passed"]);
    assert_says(
        on_seven_with("a.py", b"# coding: cp949\n# \xb0\xa1\xb0\nprint(7)"),
        0,
        &["Passed"],
    );
    assert_says(
        on_seven_with("a.rs", b"// \xb0\xa1\nfn main() { println!(\"7\") }"),
        0,
        &["Passed"],
    );
}

#[test]
#[ignore = "needs g++, javac and python3"]
fn one_plain_run_exposes_each_wrong_program() {
    let judge = |problem: &str, file: &str, options: &[&str]| {
        let result = tool(&[&[problem, &format!("{WRONG}/{file}")], options].concat());
        assert!(result.1.lines().count() <= 100, "{}", result.1);
        result
    };
    // Whether this one's overrun changes an answer depends on where the linker puts its arrays.
    let (_, report) = judge("travel", "travel_arrays_of_300.cpp", &[]);
    assert!(report.contains("travel_arrays_of_300.cpp:6: index 300 out of bounds"), "{report}");
    assert_says(
        judge("boardgame", "boardgame_half_the_roads.cpp", &[]),
        1,
        &["Cause: ", "half_the_roads.cpp:5: index 10001"],
    );
    assert_says(
        judge("keys", "keys_waiting_doors_leak.java", &[]),
        1,
        &["Failed on case waiting_doors_leak", "Likely mistake: Carrying waiting doors"],
    );
    assert_says(judge("keys", "keys_recursion.py", &[]), 1, &["RecursionError", "shrunk"]);
    assert_says(
        judge("travel", "travel_exponential.py", &["--time-limit", "2"]),
        1,
        &["case most-ties: TLE", "--language pypy"],
    );
    assert_says(
        on_seven(&format!("{WRONG}/debug_output.c"), &[]),
        1,
        &["WA", "Standard error:\ndebug best=6"],
    );
}

#[test]
#[ignore = "needs g++, javac and python3"]
fn stress_finds_and_shrinks_them() {
    for file in
        ["boardgame_half_the_roads.cpp", "keys_waiting_doors_leak.java", "keys_recursion.py"]
    {
        let result = tool(&["stress", file.split('_').next().unwrap(), &format!("{WRONG}/{file}")]);
        assert!(result.1.lines().count() <= 100, "{}", result.1);
        assert_says(result, 1, &["shrunk: ", "Replay:"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_finding_alone_is_one_warning_and_a_leak_none() {
    let program = |line: &str| {
        format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n{line}\nputs(\"7\"); }}")
    };
    let overrun = on_seven_with("a.c", program("volatile char *p = malloc(5); p[5] = 1;"));
    assert_eq!(overrun.1.matches("a.c:4: ").count(), 1, "{}", overrun.1);
    assert_says(overrun, 0, &["warning: ", "Passed"]);
    let leak = on_seven_with("a.c", program("volatile char *p = malloc(5); p[4] = 1;"));
    assert!(leak.0 == 0 && !leak.1.contains("warning"), "{}", leak.1);
    let refusal = "#ifdef __SANITIZE_ADDRESS__\n#error none here\n#endif";
    assert_says(on_seven_with("a.c", program(refusal)), 0, &["has no sanitizer"]);
}

#[test]
#[ignore = "needs every compiler, and JAVA_25"]
fn the_computer_does_not_change_the_verdict() {
    let java =
        |body: &str| format!("class A {{ public static void main(String[] a) {{ {body} }} }}");
    let java_25 =
        format!("PATH={}:{}", std::env::var("JAVA_25").unwrap(), std::env::var("PATH").unwrap());
    let old_c = "main() { char s[9]; int *p = 1L * 0 + 7; gets(s); puts(s); }";
    let strict =
        "CC=gcc -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion";
    for (file, source, text, variables) in [
        (
            "a.py",
            "input(); print('홀수')",
            "홀수",
            &["LC_ALL=C", "PYTHONCOERCECLOCALE=0", "PYTHONUTF8=0"][..],
        ),
        ("a.py", "print(input()[:2])", "홀수", &["PYTHONIOENCODING=latin-1"]),
        ("a.java", "void main() { IO.println(IO.readln()); }", "홀수", &["LC_ALL=C", &java_25]),
        (
            "a.java",
            &java(r#"System.out.printf("%.1f", 0.5);"#),
            "0.5",
            &["JAVA_TOOL_OPTIONS=-Duser.language=de"],
        ),
        (
            "a.java",
            &java("System.out.print(new int[150000000][].length);"),
            "150000000",
            &["JAVA_TOOL_OPTIONS=-XX:MaxRAM=1g"],
        ),
        ("a.c", old_c, "7", &[strict]),
        ("a.js", "require('fs'); console.log(7)", "7", &[]),
    ] {
        let module = r#"{"type": "module"}"#;
        let folder =
            folder_of([("1.in", text), ("1.ans", text), (file, source), ("package.json", module)]);
        let mut judge = tool_in(folder.path(), &[".", file, "--memory-limit", "1024"]);
        judge.envs(variables.iter().map(|variable| variable.split_once('=').unwrap()));
        assert_says(outcome(judge.env("TMPDIR", folder.path())), 0, &["Passed"]);
    }
}

#[test]
#[ignore = "needs javac"]
fn javas_garbage_is_no_memory_limit() {
    let holding = |megabytes: u32| {
        let source = format!(
            "class Main {{ static int[] last; public static void main(String[] a) {{
            int[] kept = new int[{megabytes} << 18];
            for (int i = 0; i < 2000000; i++) last = new int[250];
            System.out.println(7 + kept[last.length]); }} }}"
        );
        on_seven_with("a.java", source)
    };
    assert_says(holding(190), 0, &["272 MB", "Passed"]);
    assert_says(holding(300), 1, &["Failed: 1 MLE"]);
}

#[test]
#[ignore = "needs every compiler"]
fn bytes_that_are_not_utf8_may_stand_only_in_comments() {
    let judge = |file: &str, source: &str| {
        let pieces: Vec<&[u8]> = source.split('가').map(str::as_bytes).collect();
        on_seven_with(file, pieces.join(&b"\xb0\xa1"[..]))
    };
    let c = "// 가\n#include <stdio.h>\nint main() { LINE puts(\"7\"); }\n/* 가*/";
    let java =
        "// 가\nclass Main { public static void main(String[] a) {\nLINE System.out.print(7); } }";
    for (file, program, misuses) in [
        ("a.c", c, &["\"가\";", "int 가, Z;"][..]),
        ("a.cpp", c, &["R\"(가)\";"]),
        ("a.java", java, &["char c = '가';"]),
        ("a.rs", "// 가\n/// 가\nfn main() { LINE println!(\"7\") } /* 가*/", &["r#\"가\"#;"]),
        (
            "a.py",
            "# coding: cp949\n# 가\nLINE print(7) # 가",
            &["'가';", "r'가';", "r\"\"\"가\"\"\";"],
        ),
        ("a.js", "// 가\n\nLINE console.log(7) /* 가*/", &["`가`;", "/[가]/;", "String.raw`가`;"]),
    ] {
        let with = |line: &str| judge(file, &program.replace("LINE ", line));
        assert_says(with(""), 0, &["Passed"]);
        assert_says(with("1 +* ;"), 1, &["Failed: CE"]);
        for misuse in misuses {
            assert_says(with(misuse), 2, &[&format!("{file}:3: "), "save it as UTF-8"]);
        }
    }
}

#[test]
fn rust_2024_is_named_after_a_compile_error_and_python_2_is_refused() {
    let folder = folder_of([
        ("1.in", ""),
        ("1.ans", "7"),
        ("a.rs", "fn main() { if let Some(n) = Some(7) && n > 0 { print!(\"{n}\"); } }"),
        ("a.py", "#!/usr/bin/env python2.7\nprint(7)"),
    ]);
    assert_says(run_in(folder.path(), ". a.rs"), 1, &["try --language rust2024.", "Failed: CE"]);
    assert_says(run_in(folder.path(), ". --language rust2024 a.rs"), 0, &["Rust 2024", "Passed"]);
    assert_says(run_in(folder.path(), ". a.py"), 2, &["a.py:1: this line asks for Python 2"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_23_is_named_after_a_compile_error() {
    let source =
        "#include <cstdio>\nstatic_assert(__cplusplus > 202002); int main() { puts(\"7\"); }";
    let folder = folder_of([("1.in", ""), ("1.ans", "7"), ("a.cpp", source)]);
    assert_says(run_in(folder.path(), ". a.cpp"), 1, &["--language c++23 or", "Failed: CE"]);
    assert_says(run_in(folder.path(), ". --language c++23 a.cpp"), 0, &["Passed"]);
}
