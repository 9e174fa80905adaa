//! Builds are kept between runs, and are never stale.
#![cfg(unix)]

use crate::support::*;
use std::fs::{self, File};
use std::time::SystemTime;
use tempfile::TempDir;

/// The real compiler. It logs each build of `a.c`, and runs `during` before the ordinary one.
const COMPILER: &str = r#"#!/bin/sh
case "$*" in *" -E "*) ;; *a.c*sanitize*) echo >> log;; *a.c*) echo >> log; sh during;; esac
exec gcc "$@""#;
const SOURCE: &str = "#include <stdio.h>\n#include <n.h>\nint main() { printf(\"%d\", N + M); }\n";

struct Project(TempDir);

impl Project {
    fn new() -> Project {
        let files =
            [("cc", COMPILER), ("during", ""), ("a.c", SOURCE), ("my lib/n.h", "#define N 7")];
        Project(mock_tools(&[&files[..], &[("t/1.in", ""), ("t/1.ans", "7")]].concat()).0)
    }

    /// Every file gets the same time, so that only its contents can tell.
    fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(file);
        fs::write(&path, text).unwrap();
        File::open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }

    fn judge(&self, file: &str, flags: &str) -> (i32, String) {
        let mut judge = tool_in(self.0.path(), &["t", file]);
        judge.env("CC", "./cc").env("JUDGE_CACHE", "cache");
        outcome(judge.env("CFLAGS", format!("-I 'my lib' {flags}")))
    }

    /// The exit code, and how many builds it took.
    fn builds(&self, flags: &str) -> (i32, usize) {
        self.write("log", "");
        (self.judge("a.c", flags).0, fs::read(self.0.path().join("log")).unwrap().len())
    }

    fn entries(&self) -> Vec<std::path::PathBuf> {
        let entries = self.0.path().join("cache/judge-builds").read_dir().unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

#[test]
#[ignore = "needs gcc"]
fn any_change_builds_again_and_nothing_else_does() {
    let project = Project::new();
    project.write("my lib/n.h", "#define N 7");
    assert_eq!([project.builds("-DM=0"), project.builds("-DM=0")], [(0, 2), (0, 0)]);
    // These flags leave the preprocessed source as it is.
    assert_eq!([project.builds("-DM=0 -fwrapv"), project.builds("-DM=0 -ftrapv")], [(0, 2); 2]);
    project.write("my lib/n.h", "#define N 6");
    assert_eq!([project.builds("-DM=0"), project.builds("-DM=1")], [(1, 2), (0, 2)]);
    project.write("cc", format!("{COMPILER} -ftrapv"));
    assert_eq!(project.builds("-DM=1"), (0, 2));
    project.write("a.c", [SOURCE.replace('+', "-").as_bytes(), b"// \xb0\xa1"].concat());
    assert_eq!([project.builds("-DM=1"), project.builds("-DM=1")], [(1, 2), (1, 0)]);
}

#[test]
#[ignore = "needs gcc"]
fn a_file_that_is_saved_during_its_build_is_not_kept() {
    let project = Project::new();
    project.write("during", "echo '#define N 6' > 'my lib/n.h'");
    assert_eq!(project.builds("-DM=0").0, 1);
    project.write("during", "");
    project.write("my lib/n.h", "#define N 7");
    assert_eq!(project.builds("-DM=0").0, 0);
}

#[test]
#[ignore = "needs gcc"]
fn messages_name_the_file_that_is_judged() {
    let project = Project::new();
    for comment in [&b""[..], b"// \xb0\xa1"] {
        for file in ["first.c", "second.c", "second.c"] {
            project
                .write(file, [b"#include <assert.h>\nint main() { assert(0); }", comment].concat());
            let place =
                format!("{}/{file}:2", text(project.0.path().file_name().unwrap().as_ref()));
            assert_says(project.judge(file, ""), 1, &[&format!("Cause: {file}:2"), &place]);
        }
    }
    project.write("a.c", "#include <lost.h>");
    assert_says(project.judge("a.c", ""), 1, &["lost.h", "CFLAGS='-I FOLDER'", "Failed: CE"]);
    assert_says(project.judge("a.c", "'"), 2, &["CFLAGS has an unclosed quote"]);
}

#[test]
#[ignore = "needs gcc"]
fn the_cache_may_be_shared_damaged_full_or_missing() {
    let project = Project::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_says(project.judge("a.c", "-DM=0"), 0, &["Passed"]));
        }
    });
    for length in [3000, 0] {
        for entry in project.entries() {
            File::options().write(true).open(entry).unwrap().set_len(length).unwrap();
        }
        assert_eq!([project.builds("-DM=0"), project.builds("-DM=0")], [(0, 2), (0, 0)]);
    }

    for entry in project.entries() {
        let mut bytes = fs::read(&entry).unwrap();
        bytes[64..128].fill(0);
        fs::write(entry, bytes).unwrap();
    }
    assert_eq!([project.builds("-DM=0"), project.builds("-DM=0")], [(0, 2), (0, 0)]);

    let old = File::create(project.0.path().join("cache/judge-builds/old.tar")).unwrap();
    old.set_len(256 << 20).and_then(|()| old.set_modified(SystemTime::UNIX_EPOCH)).unwrap();
    assert_eq!([project.builds("-DM=1"), project.builds("-DM=0")], [(1, 2), (0, 0)]);
    assert!(!project.entries().iter().any(|entry| entry.ends_with("old.tar")));

    fs::remove_dir_all(project.0.path().join("cache")).unwrap();
    project.write("cache", "a file is in the way");
    assert_eq!([project.builds("-DM=0"), project.builds("-DM=0")], [(0, 2), (0, 2)]);
}

#[test]
#[ignore = "needs gcc"]
fn a_change_to_a_file_that_the_preprocessor_does_not_show_is_seen() {
    let call = "int f(void);\n#define M f()";
    let data = r#"__asm__(".data\nbyte: .inc" "bin \"number\"\n.text"); extern char byte;
        #define M (byte - '0')"#;
    for (start, flags, compiler_flags) in [
        (call, "-L. -lf", ""),
        (call, "-Wl,f.o", ""),
        (call, "f.o", ""),
        (call, "@flags", ""),
        (call, "", " -L. -lf"),
        (data, "", ""),
    ] {
        let project = Project::new();
        project.write("a.c", format!("{start}\n{SOURCE}"));
        project.write("flags", "f.o");
        project.write("cc", format!("{COMPILER}{compiler_flags}"));
        for number in [0, 1] {
            project.write("number", number.to_string());
            project.write("f.c", format!("int f(void) {{ return {number}; }}"));
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", "gcc -c f.c && ar rcs libf.a f.o"]).current_dir(project.0.path());
            assert_says(outcome(&mut shell), 0, &[]);
            let verdict = ["Passed", "Failed: 1 WA"][number as usize];
            assert_says(project.judge("a.c", flags), number, &[verdict]);
        }
    }
}

#[test]
fn a_source_that_uses_the_scanner_must_be_bundled_first() {
    let folder = folder_of([
        ("a.rs", "use common_io::Scanner; fn main() {}"),
        ("b.rs", "mod common_io {} fn main() { common_io::run() }"),
    ]);
    assert_says(run_in(folder.path(), "travel a.rs"), 1, &["Bundle it first", "Failed: CE"]);
    assert_never_says(run_in(folder.path(), "travel a.rs"), 1, "--language");
    assert_never_says(run_in(folder.path(), "travel b.rs"), 1, "Bundle it first");
}
