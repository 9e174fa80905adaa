//! The workspace as it is before a user adds problems. Our tests must not depend on those.

use crate::support::*;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use toml_edit::{Array, DocumentMut, value};

const CRATES: [&str; 7] = ["boardgame", "common-io", "judge", "keys", "kit", "travel", "xtask"];

pub fn copy_of_workspace() -> TempDir {
    folder_of(our_files(&root()))
}

/// Those of `files` that belong to our own crates, and a manifest and a lock file for just those.
pub fn our_files(workspace: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut ours = Vec::new();
    for (path, bytes) in files(workspace) {
        let mut names = path.iter().map(|name| name.to_str().unwrap_or("").trim_end_matches(".rs"));
        let owner = names.find(|name| !["fixtures", "submissions", "plain"].contains(name));
        let document = || str::from_utf8(&bytes).unwrap().parse::<DocumentMut>().unwrap();
        match owner.unwrap_or("") {
            "Cargo.toml" => {
                let mut manifest = document();
                manifest["workspace"]["members"] = value(Array::from_iter(CRATES));
                ours.push((path, manifest.to_string().into()));
            }
            "Cargo.lock" => {
                let mut lock = document();
                let packages = lock["package"].as_array_of_tables_mut().unwrap();
                packages.retain(|it| {
                    it.contains_key("source")
                        || CRATES.iter().contains(&it["name"].as_str().unwrap())
                });
                ours.push((path, lock.to_string().into()));
            }
            name if name == "docs" || CRATES.contains(&name) => ours.push((path, bytes)),
            _ => {}
        }
    }
    ours
}

#[test]
fn a_users_problem_changes_none_of_them() {
    let copy = copy_of_workspace();
    assert_says(outcome(&mut tool_in(copy.path(), &["new", "p1000"])), 0, &[]);
    std::fs::write(copy.path().join("submissions/plain/p1000.rs"), "").unwrap();
    let mut lock = std::fs::read_to_string(copy.path().join("Cargo.lock")).unwrap();
    lock += "\n[[package]]\nname = \"p1000\"\n";
    std::fs::write(copy.path().join("Cargo.lock"), lock).unwrap();
    assert!(our_files(copy.path()) == our_files(&root()));
}
