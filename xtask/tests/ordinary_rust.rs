//! What builds as a crate is bundled, or is refused with a way out.
//!
//! Each case is compiled, which takes a while. So these run with `--ignored`, as in `.ci/run`.

#[path = "../../judge/tests/support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::process::Command;
use support::*;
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
        let workspace = Workspace(folder_of(files(&root())));
        for problem in problems {
            assert_says(workspace.xtask(&["new", "--small", problem]), 0, &[]);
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
        ("mod a; use a::solve; MAIN", "use common_io::{self, Result, Scanner}; SOLVE"),
        ("use {common_io, std::fs}; mod a; use a::*; MAIN", "use super::common_io::*; SOLVE"),
        ("extern crate common_io; mod a; use a::*; MAIN", "use crate::{common_io::*}; SOLVE"),
        ("extern crate common_io as fast; mod a; use a::*; MAIN", "use fast::*; SOLVE"),
        (
            "macro_rules! field { () => { common_io::Field::index(\"n\", 9) } } mod a; use a::*; MAIN",
            "use common_io as fast; use fast::*; fn f(common_io: u8) { (field!(), common_io); } SOLVE",
        ),
    ] {
        assert_says(workspace.bundle(main, module), 0, &["wrote"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_solutions_names_and_the_scanners_do_not_meet() {
    let workspace = Workspace::with(&["sum"]);
    let macros = ["vec", "write", "format", "matches"]
        .map(|name| format!("macro_rules! {name} {{ () => {{}} }}"));
    for (main, module) in [
        (format!("{} USE SOLVE MAIN", macros.concat()), ""),
        (
            "mod a; use a::*; use common_io::*; const _: u8 = error::A + scanner::A; SOLVE MAIN"
                .into(),
            "pub mod error { pub const A: u8 = 0; } pub use error as scanner;",
        ),
        // The call is `0.` and then a name, with no dot of its own.
        ("USE fn f(w: (Scanner,)) { ({ w }).0.\n float(\"x\", 0.0..=1.0); } SOLVE MAIN".into(), ""),
    ] {
        assert_says(workspace.bundle(&main, module), 0, &["wrote"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_that_calls_everything_still_has_room() {
    let workspace = Workspace::with(&["sum"]);
    let calls = "fn all(input: &mut Scanner, f: common_io::Field, c: common_io::Chars) {
        input.records(\"\", 1, [f], |_| ()); input.letters(\"\", 1, &f); input.float(\"\", 0.0..=1.0);
        input.grid(\"\", (1, 1), &c, 0, &mut vec![]); input.word(\"\", 1, |_| true); input.line(\"\", 1);
        input.at_end(); input.is_drained(); input.reject(\"\").column(); c.find(input.cpu(), &[]); }";
    let padding = "// 25 bytes in each line\n".repeat(960);
    assert_says(workspace.bundle(&format!("{padding} USE {calls} SOLVE MAIN"), ""), 0, &["wrote"]);
}

#[test]
#[ignore = "slow"]
fn two_problems_share_a_helper_and_warnings_are_only_printed() {
    let workspace = Workspace::with(&["sum", "other"]);
    workspace.write("other/src/helper.rs", "pub fn used() {}\npub fn unused() {}\n");
    let main = "#[path = \"../../other/src/helper.rs\"]\nmod helper;\nconst MOD: u64 = 7;
        #[cfg(feature = \"local\")] mod missing; #[cfg(windows)] #[cfg(unix)] const T: &str = include_str!(\"no\");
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
    let main = template.replace("u64 = 0;", "u64 = depth(1_000_000) - 1_000_000;") + deep;
    assert_says(workspace.bundle(&main, ""), 0, &["wrote"]);

    // The judge raises the stack limit, so we run the file ourselves: as pasted, and as `cargo run` builds it.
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
