//! Small programs for the tests, made without Cargo.

use super::Program;
use super::conditions::SUBMISSION;
use crate::cargo::crates::{Crate, Dependency, Kind};
use anyhow::Result;
use cargo_metadata::PackageId;
use std::fs;

/// The solution starts in `main.rs`. It may use `algo`, `common_io` and `old`, whose edition is 2015.
/// `algo` has the feature `on`, and may use `common_io`, and `numbers` under the name `renamed`.
pub fn read(files: &[(&str, &str)]) -> Result<Program> {
    let folder = tempfile::tempdir()?;
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }
    let dependency = |&(name, id): &(&str, usize)| Dependency {
        name: name.into(),
        package: PackageId { repr: name.into() },
        kind: Kind::Library(id),
    };
    let new = |name: &str, edition: &str, dependencies: &[(&str, usize)]| Crate {
        name: name.into(),
        root: folder.path().join(if name == "main" {
            "main.rs".into()
        } else {
            format!("{name}/lib.rs")
        }),
        edition: edition.into(),
        features: vec!["on".into()],
        dependencies: dependencies.iter().map(dependency).collect(),
    };
    let crates = vec![
        new("main", "2021", &[("algo", 1), ("old", 3), ("common_io", 4)]),
        new("algo", "2021", &[("renamed", 2), ("common_io", 4)]),
        new("numbers", "2021", &[]),
        new("old", "2015", &[]),
        new("common_io", "2024", &[]),
    ];
    Program::read(crates, vec![SUBMISSION])
}

pub fn program(files: &[(&str, &str)]) -> Program {
    read(files).unwrap()
}
