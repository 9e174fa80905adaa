//! Running xtask, in the workspace or in a copy of it.
// Each test file uses a part.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use walkdir::WalkDir;

pub fn root() -> PathBuf {
    std::env::current_dir().unwrap().parent().unwrap().to_owned()
}

pub fn xtask_in(root: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .args(arguments)
        .current_dir(root)
        .env("CARGO_MANIFEST_DIR", root.join("xtask"))
        .stdin(Stdio::null());
    command
}

/// The exit code, and standard output followed by standard error.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

pub fn xtask(arguments: &[&str]) -> (i32, String) {
    outcome(&mut xtask_in(&root(), arguments))
}

#[track_caller]
pub fn assert_says((code, text): (i32, String), expected_code: i32, parts: &[&str]) {
    assert!(
        code == expected_code && parts.iter().all(|part| text.contains(part)),
        "exit {code}, wanted {parts:?}:\n{text}"
    );
}

/// Each source file under `root`, by its relative path.
pub fn files(root: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let is_source = |entry: &walkdir::DirEntry| {
        !["target", ".git", "snapshots"]
            .iter()
            .any(|name| entry.depth() < 4 && entry.file_name() == *name)
    };
    let entries = WalkDir::new(root)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_source)
        .map(Result::unwrap);
    let paths =
        entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
    paths
        .map(|path| (path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap()))
        .collect()
}

pub fn folder_of(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Builds `source` with no warnings, as a program in `folder`.
pub fn rustc(source: &Path, edition: &str, folder: &Path) -> PathBuf {
    let program = folder.join(source.file_stem().unwrap());
    let flags = ["--edition", edition, "-O", "-D", "warnings", "-o", text(&program)];
    assert_says(outcome(Command::new("rustc").args(flags).arg(source)), 0, &[]);
    program
}
