//! Each fixture gets its answer. Review the snapshots with `cargo insta review`.

use common_io::cli::read_answer;
use pretty_assertions::assert_eq;
use std::fs::File;
use std::process::Command;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const FIXTURES: &str = concat!("../../fixtures/", env!("CARGO_PKG_NAME"));
/// A longer output is cut short in its snapshot.
const MOST_LINES: usize = 50;

#[test]
fn fixtures() {
    insta::glob!(FIXTURES, "*.in", |path| {
        let run = Command::new(PROGRAM).stdin(File::open(path).unwrap()).output().unwrap();
        let printed = String::from_utf8_lossy(&run.stdout);
        assert!(run.status.success(), "{path:?}: {}", String::from_utf8_lossy(&run.stderr));

        // The answer comes first, so that accepting a snapshot cannot bless a wrong one.
        let answer = |kind: &str| read_answer(&path.with_extension(kind));
        let answer = answer("ans").or_else(|_| answer("out"));
        let answer = answer.unwrap_or_else(|_| panic!("{path:?} has no .ans or .out"));
        let tokens = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        assert_eq!(tokens(&printed), tokens(&answer), "{path:?}");

        let start: String = printed.split_inclusive('\n').take(MOST_LINES).collect();
        // Left to itself, `glob!` would rename a lone snapshot when a second fixture comes.
        let name = path.file_name().unwrap().to_string_lossy();
        insta::with_settings!({ snapshot_suffix => name }, {
            insta::assert_snapshot!("output", start);
        });
    });
}
