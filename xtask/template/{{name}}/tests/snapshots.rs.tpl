//! Each fixture gets its answer. Review the snapshots with `cargo insta review`.

use std::fs::File;
use std::process::Command;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const FIXTURES: &str = concat!("fixtures/", env!("CARGO_PKG_NAME"));
/// A longer output is cut short in its snapshot.
const MOST_LINES: usize = 50;

#[test]
fn fixtures() {
    // The answers come first, so that accepting a snapshot cannot approve a wrong one.
    // The judge compares them, with the tolerance or the checker of `problem.toml`.
    let folder = format!("../{FIXTURES}");
    match judge::first_failure(folder.as_ref(), PROGRAM.as_ref()) {
        Ok(None) => {}
        Ok(Some(failure)) => panic!("{failure}"),
        Err(error) => panic!("{error:#}\nTo add a case, put NAME.in and NAME.ans in {FIXTURES}."),
    }

    insta::glob!(format!("../{folder}"), "*.in", |path| {
        let run = Command::new(PROGRAM).stdin(File::open(path).unwrap()).output().unwrap();
        let printed = String::from_utf8_lossy(&run.stdout);
        let start: String = printed.split_inclusive('\n').take(MOST_LINES).collect();
        // Left to itself, `glob!` would rename a lone snapshot when a second fixture comes.
        let name = path.file_name().unwrap().to_string_lossy();
        insta::with_settings!({ snapshot_suffix => name }, {
            insta::assert_snapshot!("output", start);
        });
    });
}
