//! A program in a repository of one's own, with libraries in many styles.

use crate::support::*;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const MAIN: &str = r#"#[macro_use]
extern crate common_io;
#[macro_use]
extern crate old;
use algo::prelude::*;
use algo::raise;

mod inner {
    pub fn four() -> u64 { twice!(::old::two()) }
}

fn main() -> std::process::ExitCode {
    common_io::main(|input| {
        let mut best = read_residue(input)?.0;
        raise!(best, inner::four());
        if let Some(half) = best.checked_div(2) && half > 0 {
            println!("{} {} {}", (Residue(best) * Residue(2)).0, 3.squared(), old::Dice.r#gen());
        }
        Ok(())
    })
}
"#;

const ALGO: &str = r#"#![deny(missing_docs)]
#![doc = "A library."]
#![allow(missing_docs)]
#[macro_use]
mod macros;
pub mod prelude { pub use crate::{input::*, squares::*, unused::*}; pub use residues::*; }
mod input;
mod squares;
mod unused;
pub fn larger(a: u64, b: u64) -> u64 { a.max(b) }
"#;

const FILES: [(&str, &str); 10] = [
    ("src/bin/a.rs", MAIN),
    ("src/bin/b.rs", "fn half_written( {"),
    ("algo/src/lib.rs", ALGO),
    (
        "algo/src/macros.rs",
        "#[macro_export] macro_rules! raise { ($a:expr, $b:expr) => { $a = $crate::larger($a, $b) } }
        macro_rules! square { ($a:expr) => { $a * $a } }",
    ),
    (
        "algo/src/input.rs",
        "pub fn read_residue(input: &mut common_io::Scanner) -> common_io::Result<residues::Residue> {
            let mut value = input.read()?; raise!(value, 1); Ok(residues::Residue(value)) }",
    ),
    (
        "algo/src/squares.rs",
        "pub trait Square { fn squared(self) -> u8; }
        impl Square for u8 { fn squared(self) -> u8 { square!(self) } }",
    ),
    ("algo/src/unused.rs", "pub const TABLE: &str = include_str!(\"lib.rs\");"),
    (
        "numbers/src/lib.rs",
        "#![no_std] extern crate alloc; mod operators; pub struct Residue(pub u64);",
    ),
    (
        "numbers/src/operators.rs",
        "impl core::ops::Mul for super::Residue { type Output = Self;
        fn mul(self, other: Self) -> Self { Self(*alloc::boxed::Box::new(self.0) * other.0 % 7) } }",
    ),
    (
        "old/src/lib.rs",
        "#[macro_export] macro_rules! twice { ($a:expr) => { 2 * $a } }
        mod a { use b::ONE; pub fn two() -> u64 { twice!(ONE) * ::b::ONE } }
        mod b { pub const ONE: u64 = 1; }
        pub use a::two; pub struct Dice; impl Dice { pub fn gen(&self) -> u8 { 6 } }",
    ),
];

fn repository() -> TempDir {
    let common_io = format!("common-io = {{ path = {:?} }}", root().join("common-io"));
    let manifest = |name: &str, edition: &str, dependencies: &[&str]| {
        let dependencies = dependencies.join("\n");
        format!("[package]\nname = '{name}'\nedition = '{edition}'\n[dependencies]\n{dependencies}")
    };
    let numbers = "residues = { package = 'numbers', path = '../numbers' }";
    let own = [&common_io, "algo.path = 'algo'", "old.path = 'old'"];
    let manifests = [
        ("Cargo.toml", manifest("contest", "2024", &own)),
        ("algo/Cargo.toml", manifest("algo", "2021", &[&common_io, numbers])),
        ("numbers/Cargo.toml", manifest("numbers", "2018", &[])),
        ("old/Cargo.toml", manifest("old", "2015", &[])),
    ];
    folder_of(FILES.map(|(name, text)| (name, text.to_owned())).into_iter().chain(manifests))
}

fn bundle(repository: &TempDir, file: &str) -> (i32, String) {
    outcome(tool_in(&root(), &["bundle", file, "--stdout"]).current_dir(repository))
}

#[test]
#[ignore = "slow"]
fn a_bundle_does_what_the_crates_do() {
    let repository = repository();
    let (code, printed) = bundle(&repository, "src/bin/a.rs");
    let (text, warning) = printed.split_once("warning: ").expect(&printed);
    assert!(code == 0 && warning.contains("no cases") && !text.contains("TABLE"), "{printed}");
    let file = repository.path().join("submission.rs");
    fs::write(&file, text).unwrap();
    fs::write(repository.path().join("input"), "5").unwrap();
    let mut by_cargo = Command::new(env!("CARGO"));
    by_cargo.args(["run", "--quiet", "--bin=a"]).env("RUSTFLAGS", "-Awarnings");
    for mut command in [Command::new(rustc(&file, "2024", repository.path())), by_cargo] {
        let input = fs::File::open(repository.path().join("input")).unwrap();
        assert_eq!(outcome(command.stdin(input).current_dir(&repository)), (0, "3 9 6\n".into()));
    }
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_bundled_gets_its_file_and_a_way_out() {
    let repository = repository();
    let with = |file: &str, code: &str| {
        fs::write(repository.path().join(file), code).unwrap();
        bundle(&repository, "src/bin/a.rs")
    };
    let result = with("src/bin/a.rs", "fn main() { algo::prelude::TABLE.len(); }");
    assert_says(result, 1, &["algo/src/unused.rs:1:", "Put the text into the source"]);
    // That file is not needed now, so it must not hide the real fault.
    let result = with("src/bin/a.rs", "fn main() {\nalgo::larger(1); }");
    assert_says(result.clone(), 1, &["src/bin/a.rs:2: error[E0061]"]);
    assert_never_says(result, 1, "unused.rs");
    with("src/bin/a.rs", "fn main() { old::f(&0); }");
    let result = with("old/src/lib.rs", "pub fn f(_: &Send) {}");
    assert_says(result, 1, &["old/src/lib.rs:1:", "`old` has edition 2015"]);
}

#[test]
#[ignore = "slow"]
fn a_name_that_a_macro_hides_is_found_by_copying_everything() {
    let repository = repository();
    let library =
        "pub mod a; #[macro_export] macro_rules! call { ($m:ident) => { $crate::$m::f() } }";
    for (file, code) in [
        ("old/src/lib.rs", library),
        ("old/src/a.rs", "pub fn f() {}"),
        ("src/bin/a.rs", "fn main() { old::call!(a) }"),
    ] {
        fs::write(repository.path().join(file), code).unwrap();
    }
    assert_says(bundle(&repository, "src/bin/a.rs"), 0, &["pub fn f()"]);
}

#[test]
#[ignore = "slow"]
fn a_loose_file_gets_common_io_and_a_macros_error_names_its_line() {
    let main = "#[macro_use]\nextern crate common_io;\nfn main() {\nprintln!(\"{}\", VALUE);\n}";
    let folder = folder_of([
        ("a.rs", main.replace("VALUE", "1")),
        ("b.rs", main.replace("VALUE", "vec![1]")),
    ]);
    let before = files(folder.path());
    assert_says(bundle(&folder, "a.rs"), 0, &["pub mod common_io"]);
    assert_says(bundle(&folder, "b.rs"), 1, &["b.rs:4: error[E0277]"]);
    let nowhere = outcome(tool_in(&root(), &["bundle", "a.rs"]).current_dir(&folder));
    assert_says(nowhere, 2, &["--stdout or --copy"]);
    assert!(files(folder.path()) == before);
}
