//! The bundler's rules, on text. No compiler runs here.

use super::assemble::Submission;
use super::note_on_size;
use crate::source::needed::Needed;
use crate::source::sample::{program, read};
use pretty_assertions::assert_eq;

fn bundle(files: &[(&str, &str)]) -> String {
    let program = program(files);
    Submission::of(&program, &Needed::by_solution(&program), false).text()
}

#[track_caller]
fn assert_has(text: &str, present: &[&str], absent: &[&str]) {
    present.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "{part:?} in:\n{text}"));
}

#[test]
fn a_solution_stays_as_it_was_written_apart_from_its_tests() {
    let main = "\u{feff}// 열쇠 \r\nmod a; // a note\r\n\r\n#[cfg(test)]\r\nmod missing;\r\n\r\nfn main() {}";
    let a =
        "/// Kept.\n#[cfg(feature = \"local\")]\nfn f() {\n    g();\n}\n\n#[test]\nfn gone() {}\n";
    let text = bundle(&[("main.rs", main), ("a.rs", a)]);
    assert_eq!(
        text.split_once('\n').unwrap().1,
        "// 열쇠\nmod a {\n/// Kept.\n#[cfg(feature = \"local\")]\nfn f() {\n    g();\n}\n\
        } // a note\n\nfn main() {}\n"
    );
}

#[test]
fn a_library_keeps_its_lines_and_strings_and_loses_its_comments_and_tests() {
    let string = "\"\n    a // b \n\n\n#[cfg(test)] crate::\n\"";
    let library = format!(
        "//! Docs.\n#![no_std]\n\n/// More docs.\npub fn f() -> &'static str {{\n    // Why.\n    \
        let/* how */text = {string}; // What.\n    text\n}}\n\n#[cfg(all(test, unix))]\nmod tests {{}}\n"
    );
    let text = bundle(&[("main.rs", "use algo::f;"), ("algo/lib.rs", &library)]);
    let copy = format!("pub fn f() -> &'static str {{\n\tlet text = {string};\n\ttext\n}}\n");
    assert_has(&text, &[&format!("pub mod algo {{\n{copy}}}\n")], &[]);
}

#[test]
fn only_the_files_that_some_path_leads_to_are_copied() {
    let root = "pub mod a; pub mod b; pub mod c; mod helper;\npub use self::{a::A, b::{B, C}};
        pub mod prelude { pub use crate::a::*; pub use crate::b::*; pub use crate::c::Max; }";
    let copied = |main: &str| {
        let text = bundle(&[
            ("main.rs", main),
            ("algo/lib.rs", root),
            ("algo/a.rs", "use crate::helper::help; pub struct A;"),
            ("algo/b.rs", "pub struct B; pub struct C; impl B { pub fn new() {} }"),
            ("algo/c.rs", "pub trait Max { fn raise(&self) {} } impl Max for u8 {}"),
            ("algo/helper.rs", "pub fn help() {}"),
        ]);
        // An import of a file that is left out would not compile.
        assert_eq!(text.contains("struct B"), text.contains("b::"), "{text}");
        ["pub struct A", "fn help", "struct B", "trait Max"].map(|item| text.contains(item))
    };
    assert_eq!(copied("use algo::A; fn f(b: u8) { Vec::new(); }"), [true, true, false, false]);
    assert_eq!(copied("use algo::b;"), [false, false, true, false]);
    assert_eq!(copied("fn f() { dbg!(::algo::C); }"), [false, false, true, false]);
    assert_eq!(copied("use algo::prelude::*; struct A(B);"), [false, false, true, false]);
    assert_eq!(copied("use algo::prelude::*; fn f() { 1.raise() }"), [false, false, false, true]);
}

#[test]
fn a_file_with_only_an_impl_is_copied_if_it_can_matter() {
    let text = bundle(&[
        ("main.rs", "fn f(a: algo::A, grid: u8) { a.row(grid) }"),
        ("algo/lib.rs", "pub struct A; mod b; mod drop; mod from; mod grid; mod row; mod sums;"),
        ("algo/b.rs", "pub struct B;"),
        ("algo/drop.rs", "impl Drop for crate::A {}"),
        ("algo/from.rs", "use crate::{A, b::B}; impl From<B> for A {}"),
        ("algo/grid.rs", "impl super::A { pub fn grid(self) {} }"),
        ("algo/row.rs", "impl super::A { pub fn row(self) {} }"),
        ("algo/sums.rs", "use super::A; operators!(Add for A);"),
    ]);
    assert_has(
        &text,
        &["impl Drop", "fn row", "operators!"],
        &["fn grid", "impl From", "struct B"],
    );
}

#[test]
fn a_librarys_paths_lead_into_its_module() {
    let library = "pub(crate) fn f() { crate::g(); ::renamed::h(); }
        #[macro_export] macro_rules! m { () => { $crate::f() } }";
    let text = bundle(&[
        ("main.rs", "mod bundled {} use algo::f;"),
        ("algo/lib.rs", library),
        ("numbers/lib.rs", "pub fn h() {}"),
    ]);
    let parts = [
        "pub(in crate::bundled_::algo) fn f() { crate::bundled_::algo::g();",
        "crate::bundled_::used_by_algo::renamed::h()",
        "pub use crate::bundled_::numbers as renamed;",
        "$crate::bundled_::algo::f()",
        "mod bundled { #[allow(unused_imports)] use crate::bundled_::used_by_main::*; }",
    ];
    assert_has(&text, &parts, &[]);
}

#[test]
fn a_library_of_an_older_edition_is_brought_up_to_date() {
    let library =
        "use a::A; use std::fmt; mod a { pub struct A; } pub fn f() -> ::a::A { try!(g()) }";
    let text = bundle(&[("main.rs", "use old::f;"), ("old/lib.rs", library)]);
    let parts =
        ["use crate::bundled::old::a::A; use std::fmt;", "crate::bundled::old::a::A { r#try!"];
    assert_has(&text, &parts, &[]);
}

#[test]
fn a_macro_keeps_its_name_unless_that_clashes() {
    let with = |main: &str| {
        let macros = "#[macro_export] macro_rules! println { () => { vec![] } }";
        bundle(&[("main.rs", main), ("algo/lib.rs", "#[macro_use] mod m;"), ("algo/m.rs", macros)])
    };
    let text = with("#[macro_use] extern crate algo; mod a { fn f() { println!() } }");
    assert_has(
        &text,
        &["macro_rules! println", "println!() }  #[allow(unused_imports)] use crate::println;"],
        &[],
    );
    for main in ["use algo::println;", "fn f() { algo::println!(); println!() }"] {
        assert_has(
            &with(main),
            &["macro_rules! algo_println", "pub use crate::algo_println as println;"],
            &[],
        );
    }
    assert_has(&with("macro_rules! vec { () => {} } use algo::println;"), &["::std::vec![]"], &[]);
}

#[test]
fn what_is_known_of_a_condition_is_worked_out() {
    let library = "#[cfg(submission)] pub fn a() { #[cfg(not(submission))] trace(); }
        #[cfg(not(submission))] mod missing;
        #[cfg(all(feature = \"on\", unix))] pub fn b() -> bool { cfg!(feature = \"on\") }
        #[cfg(feature = \"off\")] pub fn c() {}
        #[cfg(ONLINE_JUDGE)] pub fn d() {}";
    let text = bundle(&[("main.rs", "use algo::a;"), ("algo/lib.rs", library)]);
    let present =
        ["pub fn a", "#[cfg(unix)] pub fn b() -> bool { cfg!(all()) }", "#[cfg(ONLINE_JUDGE)]"];
    assert_has(&text, &present, &["submission", "trace", "missing", "fn c"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let error = |files: &[(&str, &str)]| format!("{:#}", read(files).err().unwrap());
    assert_has(
        &error(&[("main.rs", "use algo;"), ("algo/lib.rs", "\nfn (){}")]),
        &["algo/lib.rs:2:4: syntax"],
        &[],
    );
    assert_has(&error(&[("main.rs", "mod lost;")]), &["lost.rs"], &[]);
    assert_has(
        &error(&[("main.rs", "#[path = \"main.rs\"] mod again;")]),
        &["includes itself"],
        &[],
    );
    // Nobody names this library.
    assert!(read(&[("main.rs", "fn f(algo: u8) {}"), ("algo/lib.rs", "fn (")]).is_ok());
}

#[test]
fn a_line_end_counts_as_two_bytes() {
    let note =
        |lines: usize| note_on_size("a", &"12345678\n".repeat(lines), false).unwrap_or_default();
    assert_eq!(note(5000), "");
    assert_has(&note(5001), &["50010 bytes", "50,000", "--plain"], &[]);
    assert_has(&note(6554), &["65540 bytes", "65,536"], &[]);
}
