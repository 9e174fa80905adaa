//! What builds as a crate is bundled, or is refused with a way out.
//!
//! Each case is compiled, which takes a while. So these run with `--ignored`, as in `.ci/run`.

use crate::our_files::copy_of_workspace;
use crate::support::*;
use std::fs::{self, File};
use std::process::Command;
use tempfile::TempDir;

/// It solves the template's problem. The names of the scanner come from each case.
const SOLVE: &str = "
pub fn solve(input: &mut Scanner, output: &mut dyn std::io::Write) -> Result<()> {
    let mut sum: u64 = 0;
    for _ in 0..input.int(\"a count\", 1..=9)? { sum += input.int(\"a number\", 0..=99)?; }
    Ok(std::writeln!(output, \"{sum}\")?)
}";
const USE: &str = "use common_io::{Result, Scanner};";
const MAIN: &str = "fn main() -> std::process::ExitCode { common_io::run(solve) }";

struct Workspace(TempDir);

impl Workspace {
    fn with(problems: &[&str]) -> Workspace {
        let workspace = Workspace(copy_of_workspace());
        for problem in problems {
            assert_says(workspace.xtask(&["new", problem]), 0, &[]);
        }
        workspace
    }

    fn xtask(&self, arguments: &[&str]) -> (i32, String) {
        outcome(tool_in(self.0.path(), arguments).env("CARGO_PKG_NAME", "xtask"))
    }

    fn write(&self, file: &str, code: &str) {
        let code = code.replace("SOLVE", SOLVE).replace("USE", USE).replace("MAIN", MAIN);
        fs::write(self.0.path().join(file), code).unwrap();
    }

    fn submission(&self) -> String {
        fs::read_to_string(self.0.path().join("submissions/sum.rs")).unwrap()
    }

    /// `bundle` builds the file with plain `rustc`, and tries it on the sample.
    fn bundle(&self, main: &str, module: &str) -> (i32, String) {
        self.write("sum/src/main.rs", main);
        self.write("sum/src/a.rs", module);
        self.xtask(&["bundle", "sum"])
    }
}

#[test]
#[ignore = "slow"]
fn every_way_to_name_the_scanner_works() {
    let workspace = Workspace::with(&["sum"]);
    for (main, module) in [
        ("use ::common_io::{Result, Scanner}; type C = Vec<::common_io::Cpu>; SOLVE MAIN", ""),
        ("use common_io::{self, Result, Scanner}; SOLVE MAIN", ""),
        ("use common_io::println; fn f() { println!(); common_io::print!(\"\"); } USE SOLVE MAIN", ""),
        // This is the changelog's step for a glob.
        ("use common_io::{*, print, println}; fn f() { println!() } SOLVE MAIN", ""),
        (
            "#[macro_use] extern crate common_io; mod a; use a::*; MAIN",
            "use common_io::{*, print, println}; fn f() { println!() } SOLVE",
        ),
        ("mod a; use a::solve; MAIN", "use common_io::{self, Result, Scanner}; SOLVE"),
        ("use {common_io, std::fs}; mod a; use a::*; MAIN", "use super::common_io::*; SOLVE"),
        ("extern crate common_io; mod a; use a::*; MAIN", "use crate::{common_io::*}; SOLVE"),
        ("extern crate common_io as fast; mod a; use a::*; MAIN", "use fast::*; SOLVE"),
        (
            "macro_rules! field { () => { common_io::Field::index(\"n\", 9) } } mod a; use a::*; MAIN",
            "use common_io as fast; use fast::*; fn f(common_io: u8) { (field!(), common_io); } SOLVE",
        ),
        ("USE fn f() { drop(Ok(()) as common_io::Result<()>); } SOLVE MAIN", ""),
        ("macro_rules! cpu { ($io:ident) => { $io::Cpu::PORTABLE } }
            mod a; use a::*; MAIN", "USE fn f() { cpu!(common_io); } SOLVE"),
        (
            "macro_rules! module { ($name:ident) => { mod $name { USE SOLVE } } } module!(b); use b::*;
            mod inline { pub mod deep { type C = ::common_io::Cpu; type D = common_io::Cpu; } } MAIN",
            "",
        ),
    ] {
        assert_says(workspace.bundle(main, module), 0, &["wrote"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_solutions_names_and_the_scanners_do_not_meet() {
    let workspace = Workspace::with(&["sum"]);
    let macros = ["vec", "write", "format", "matches", "println"]
        .map(|name| format!("macro_rules! {name} {{ () => {{}} }}"));
    for (main, module) in [
        (format!("{} USE SOLVE MAIN", macros.concat()), ""),
        (
            "mod a; use a::*; use common_io::*; const _: u8 = error::A + scanner::A; SOLVE MAIN"
                .into(),
            "pub mod error { pub const A: u8 = 0; } pub use error as scanner;",
        ),
        ("#![forbid(non_snake_case, unused_variables)] mod bundled {} USE SOLVE MAIN".into(), ""),
        // The call is `0.` and then a name, with no dot of its own.
        ("USE fn f(w: (Scanner,)) { ({ w }).0.\n float(\"x\", 0.0..=1.0); } SOLVE MAIN".into(), ""),
    ] {
        assert_says(workspace.bundle(&main, module), 0, &["wrote"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_tuned_read_is_bundled_only_if_the_solution_needs_it() {
    let workspace = Workspace::with(&["sum"]);
    let records = "input.records(\"\", 1, [common_io::Field::index(\"\", 1)], |_| ());";
    let row = "input.row(\"\", 1, &common_io::Chars::of(b\"\"));";
    for (code, has_records, has_grid) in [
        ("struct Field; struct Chars; Scanner::line(input, \"\", 1);", false, false),
        (records, true, false),
        (row, false, true),
        (&format!("{records} {row}"), true, true),
    ] {
        let main = format!("USE fn f(input: &mut Scanner) {{ {code} }} SOLVE MAIN");
        assert_says(workspace.bundle(&main, ""), 0, &["wrote"]);
        let submission = workspace.submission();
        let parts = ["fn records", "fn grid"].map(|part| submission.contains(part));
        assert_eq!(parts, [has_records, has_grid], "{code}");
    }
}

#[test]
#[ignore = "slow"]
fn the_recipes_of_the_manual_compile() {
    let workspace = Workspace::with(&["sum"]);
    let page = fs::read_to_string(root().join("docs/new-problem.md")).unwrap();
    let page = page.split("## What can be bundled").next().unwrap();
    let mut main =
        "#![allow(unused)] #[macro_use] extern crate common_io; USE SOLVE MAIN".to_owned();
    for (index, block) in page.split("```rust\n").skip(1).enumerate() {
        let recipe = block.split("```").next().unwrap();
        main +=
            &format!("fn recipe{index}(input: &mut Scanner) -> Result<()> {{ {recipe} Ok(()) }}");
    }
    assert!(main.contains("recipe10"));
    assert_says(workspace.bundle(&main, ""), 0, &["wrote"]);
    assert!(!workspace.submission().contains("fn records"), "it took the whole scanner");
    assert_says(
        workspace.xtask(&["bundle", "sum", "--plain"]),
        0,
        &["wrote submissions/plain/sum.rs"],
    );
    let plain = fs::read_to_string(workspace.0.path().join("submissions/plain/sum.rs")).unwrap();
    assert!(plain.contains("mod plain_scanner") && !plain.contains("_mm_"));
}

#[test]
#[ignore = "slow"]
fn a_part_that_was_left_out_is_never_blamed() {
    let workspace = Workspace::with(&["sum"]);
    let with = |call: &str| format!("USE fn f(input: &mut Scanner) {{ {call}; }} SOLVE MAIN");
    assert_says(workspace.bundle(&with("Scanner::cpu(input)"), ""), 0, &["wrote"]);
    assert_says(workspace.xtask(&["bundle", "sum", "--check"]), 0, &["is fresh"]);
    assert_says(workspace.xtask(&["bundle", "sum", "--plain"]), 1, &["`cpu`", "without --plain"]);
    let bundled = workspace.bundle(&with("input.grid(\"cell\", 1, 2)"), "");
    for result in [bundled, workspace.xtask(&["judge", "sum"])] {
        assert_says(result.clone(), 1, &["takes 5 arguments but 3"]);
        assert_never_says(result, 1, "no method named");
    }
    workspace.write("sum/src/main.rs", &with("input.typo()"));
    assert_never_says(workspace.xtask(&["bundle", "sum", "--plain"]), 1, "without --plain");
}

#[test]
#[ignore = "slow"]
fn a_solution_is_written_whole_at_any_size() {
    let workspace = Workspace::with(&["sum"]);
    let function = |n| format!("/// Gives a number.\nfn f{n:04}() -> u8 {{\n    {}\n}}\n", n % 7);
    let functions: String = (0..3000).map(function).collect();
    let bundled = workspace.bundle("#[allow(dead_code)] mod a; USE SOLVE MAIN", &functions);
    assert_says(bundled, 0, &["note: sum has ", "65,536", "wrote"]);
    assert!(workspace.submission().contains(&functions));
}

#[test]
#[ignore = "slow"]
fn a_problem_is_built_with_its_edition_its_library_and_the_judges_cfg() {
    let workspace = Workspace::with(&["sum"]);
    let manifest = fs::read_to_string(workspace.0.path().join("sum/Cargo.toml")).unwrap();
    workspace.write("sum/Cargo.toml", &manifest.replace("\"2021\"", "\"2024\""));
    let trace = "#[cfg(not(ONLINE_JUDGE))] println!(\"trace\");";
    workspace.write("sum/src/lib.rs", &format!("pub fn start() {{ {trace} }}"));
    let main = format!(
        "USE SOLVE fn main() {{ if let Some(n) = Some(1) && n > 0 {{ sum::start(); }} {trace}
        common_io::run(solve); }}"
    );
    assert_says(workspace.bundle(&main, ""), 0, &["wrote"]);
    assert!(workspace.submission().contains("--edition 2024"));
    workspace.write("fixtures/sum/generator.rs", "fn main() { println!(\"1 7\") }");
    let helpers = ["--oracle", "sum/src/main.rs", "--generator", "fixtures/sum/generator.rs"];
    let stress = [&["stress", "sum", "--runs", "3"], &helpers[..]].concat();
    for arguments in [&["judge", "sum"][..], &["judge", "sum", "sum/src/main.rs"], &stress] {
        let mut xtask = tool_in(workspace.0.path(), arguments);
        xtask.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "80");
        assert_says(outcome(&mut xtask), 0, &["Passed"]);
    }
}

#[test]
#[ignore = "slow"]
fn two_problems_share_a_helper_and_warnings_are_only_printed() {
    let workspace = Workspace::with(&["sum", "other"]);
    workspace.write("other/src/helper.rs", "pub fn used() {}\npub fn unused() {}\n");
    let main = "#[path = \"../../other/src/helper.rs\"]\nmod helper;\nconst MOD: u64 = 7;
        #[cfg(feature = \"local\")] mod missing;
        #[cfg(windows)] #[cfg(unix)] const T: &str = include_str!(\"no\");
        USE SOLVE fn main() { helper::used(); common_io::run(solve); }";
    let warnings = ["sum/src/main.rs:3: warning: constant `MOD`", "other/src/helper.rs:2: warning"];
    assert_says(workspace.bundle(main, ""), 0, &[warnings[0], warnings[1], "wrote"]);
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_pasted_is_refused_with_a_way_out() {
    let workspace = Workspace::with(&["sum"]);
    let full_path = format!("const T: &str = include_str!({:?});", root().join("Cargo.toml"));
    for (start, advice) in [
        ("#![forbid(unsafe_code)]", "Write `deny` instead"),
        ("const T: &str = include_str!(\"a.rs\");", "Put the text into the source"),
        (&full_path, "Put the text into the source"),
        ("const T: &str = env!(\"CARGO_PKG_NAME\");", "Write the value itself"),
    ] {
        assert_says(workspace.bundle(&format!("{start} USE SOLVE MAIN"), ""), 1, &[advice]);
        assert!(!workspace.0.path().join("submissions/sum.rs").exists());
    }
    assert_says(workspace.bundle("#![deny(unsafe_code, unused)] USE SOLVE MAIN", ""), 0, &[]);
}

#[test]
#[ignore = "slow"]
fn the_templates_main_has_stack_for_a_million_calls() {
    let workspace = Workspace::with(&["sum"]);
    let folder = workspace.0.path();
    let deep = "fn depth(left: u32) -> u64 {
        let frame = std::hint::black_box([left; 16]);
        if left == 0 { 0 } else { depth(left - 1) + u64::from(std::hint::black_box(&frame)[1] > 0) }
    }";
    let template = fs::read_to_string(folder.join("sum/src/main.rs")).unwrap();
    let main =
        template.replace("println!(", "assert_eq!(depth(1_000_000), 1_000_000); println!(") + deep;
    assert!(main.contains("assert_eq!"));
    assert_says(workspace.bundle(&main, ""), 0, &["wrote"]);

    // The judge raises the stack limit, so we run the file ourselves:
    // as pasted, and as `cargo run` builds it.
    for level in ["3", "0"] {
        let program = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let flags = ["--edition=2021", &format!("-Copt-level={level}"), "-o", text(&program)];
        let built =
            outcome(Command::new("rustc").args(flags).arg(folder.join("submissions/sum.rs")));
        assert_says(built, 0, &[]);
        let sample = File::open(folder.join("fixtures/sum/sample.in")).unwrap();
        assert_eq!(outcome(Command::new(program).stdin(sample)), (0, "42\n".to_owned()));
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_that_also_prints_in_another_way_keeps_its_order() {
    let workspace = Workspace::with(&["sum"]);
    workspace.write("fixtures/sum/sample.ans", "Yes\n42\n");
    let main = "#[macro_use] extern crate common_io; fn main() -> std::process::ExitCode {
        common_io::main(|input| { input.read::<u8>()?; println!(\"Yes\"); Ok(sum::answer()) }) }";
    for print in ["use std::io::*; writeln!(stdout(), \"42\").unwrap()", "println!(\"42\")"] {
        workspace.write("sum/src/lib.rs", &format!("pub fn answer() {{ {print} }}"));
        assert_says(workspace.bundle(main, ""), 0, &["note: sum/src/lib.rs also prints", "wrote"]);
        assert_says(workspace.xtask(&["judge", "sum"]), 0, &["Passed"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_panic_names_the_users_file_and_line() {
    let workspace = Workspace::with(&["sum"]);
    workspace.write("sum/src/main.rs", "mod a;\nfn main() { a::fail() }");
    workspace.write("sum/src/a.rs", "\n\npub fn fail() { panic!(\"lost\") }");
    for command in ["judge", "bundle"] {
        assert_says(
            workspace.xtask(&[command, "sum"]),
            1,
            &["panicked at sum/src/a.rs:3:", ":\nlost"],
        );
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_in_a_new_problem_is_named_as_the_cause() {
    let workspace = Workspace::with(&["sum"]);
    workspace.write("fixtures/sum/large.in", "2\n9000000000000000000 9000000000000000000\n");
    workspace.write("fixtures/sum/large.ans", "18000000000000000000\n");
    let main = fs::read_to_string(workspace.0.path().join("sum/src/main.rs")).unwrap();
    let line = 1 + main.lines().position(|line| line.contains(".sum::")).unwrap();
    let cause = format!("Cause: sum/src/main.rs:{line}: attempt to add with overflow");
    assert_says(workspace.xtask(&["judge", "sum"]), 1, &["Failed on case large: WA", &cause]);
}

#[test]
#[ignore = "slow"]
fn other_crates_are_judged_and_are_bundled_on_request() {
    let workspace = Workspace::with(&["sum"]);
    let manifest = fs::read_to_string(workspace.0.path().join("sum/Cargo.toml")).unwrap();
    let more = "[dependencies]\nitertools.workspace = true
        random = { package = \"fastrand\", version = \"2\" }";
    workspace.write("sum/Cargo.toml", &manifest.replace("[dependencies]", more));
    let main =
        "use itertools::Itertools; pub fn f() { (0..random::u8(..)).join(\"\"); } USE SOLVE MAIN";
    assert_says(workspace.bundle(main, ""), 1, &["`itertools` is another", "--with-crates"]);
    assert_says(workspace.xtask(&["judge", "sum"]), 0, &["Passed"]);

    assert_says(workspace.xtask(&["bundle", "sum", "--with-crates"]), 0, &["itertools 0.16."]);
    assert!(workspace.submission().contains("use itertools::Itertools;"));
    assert_says(workspace.xtask(&["bundle", "sum", "--check"]), 0, &["is fresh"]);
    workspace.write("sum/src/main.rs", &format!("{main} // new"));
    assert_says(workspace.xtask(&["bundle", "sum", "--check"]), 1, &["bundle --with-crates sum"]);
    assert_says(workspace.xtask(&["bundle", "sum", "--with-crates"]), 0, &["wrote"]);
}

#[test]
#[ignore = "slow"]
fn a_slow_pass_under_an_assumed_limit_is_bundled_with_a_warning() {
    let workspace = Workspace::with(&["sum"]);
    workspace.write("fixtures/sum/problem.toml", "");
    let main = "USE SOLVE fn main() { std::thread::sleep(std::time::Duration::from_millis(1200));
        common_io::run(solve); }";
    assert_says(workspace.bundle(main, ""), 0, &["warning: sum: case sample took 1.", "wrote"]);
    workspace.write("seven.rs", "fn main() { println!(\"1 7\") }");
    let stress = "stress sum --runs 1 --generator seven.rs --oracle sum/src/main.rs";
    let stressed = workspace.xtask(&stress.split(' ').collect::<Vec<_>>());
    assert_says(stressed, 2, &["Incomplete: ", "took 1.", "--time-limit"]);
}

#[test]
#[ignore = "slow"]
fn only_a_failing_case_holds_the_file_back() {
    let workspace = Workspace::with(&["sum"]);
    let bundle = |flags: &[&str]| workspace.xtask(&[&["bundle", "sum"], flags].concat());
    workspace.write("fixtures/sum/large.in", "1 7");
    assert_says(bundle(&[]), 0, &["warning: ", "Not judged: large", "wrote"]);
    assert_says(bundle(&["--check"]), 2, &["Not judged: large"]);
    workspace.write("fixtures/sum/sample.ans", "43");
    assert_never_says(bundle(&[]), 1, "wrote");

    for file in ["large.in", "sample.in", "sample.ans"] {
        fs::remove_file(workspace.0.path().join("fixtures/sum").join(file)).unwrap();
    }
    assert_says(bundle(&["--stdout"]), 0, &["fn solve", "has no input with an answer"]);
    assert_says(bundle(&["--check"]), 2, &["has no input with an answer"]);
}
