//! Cargo builds a program's dependencies, and we give them to plain `rustc`.

use super::crates::{Dependency, Owner, is_library};
use crate::workspace;
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

/// With these settings any workspace has our profile, and builds its crates as a judge would.
const PROFILE: [&str; 6] = [
    "inherits='dev'",
    "opt-level=3",
    "debug=false",
    "debug-assertions=false",
    "overflow-checks=false",
    "panic='unwind'",
];

/// Builds the dependencies of `owner` with `rustc` and these `cfgs`, unless they are fresh. Gives
/// the flags with which that compiler finds the `wanted` ones. With no owner, we build only those.
///
/// Cargo decides what is fresh, so no change to a crate or to the compiler is missed.
pub fn flags(
    owner: Option<&Owner>,
    wanted: &[&Dependency],
    rustc: &OsStr,
    cfgs: &[&str],
) -> Result<Vec<OsString>> {
    let cfg_flags = cfgs.iter().map(|name| format!("--cfg={name}")).collect_vec();
    let artifacts = build(owner, wanted, rustc, &cfg_flags)?;
    let folders = artifacts.iter().filter_map(file_of).map(|file| file.with_file_name(""));
    let mut flags = cfg_flags;
    flags.extend(folders.unique().map(|folder| format!("-Ldependency={}", folder.display())));
    for Dependency { name, package, .. } in wanted {
        // A build script may need the same crate. That one is built without optimisation.
        let builds = artifacts.iter().filter(|artifact| artifact.package_id == *package);
        let file = builds.max_by_key(|artifact| &artifact.profile.opt_level).and_then(file_of);
        flags.extend(file.map(|file| format!("--extern={name}={}", file.display())));
    }
    Ok(flags.into_iter().map(OsString::from).collect())
}

fn build(
    owner: Option<&Owner>,
    wanted: &[&Dependency],
    rustc: &OsStr,
    cfg_flags: &[String],
) -> Result<Vec<Artifact>> {
    let mut cargo = super::command(&owner.map_or(workspace::path(""), Owner::folder));
    // Cargo keeps the builds for different flags apart.
    let users_flags = env::var("RUSTFLAGS").unwrap_or_default();
    cargo.env("RUSTC", rustc).env("RUSTFLAGS", format!("{users_flags} {}", cfg_flags.join(" ")));
    // This variable would win over ours.
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo.arg(if owner.is_some() { "rustc" } else { "build" });
    cargo.args(["--quiet", "--color=never", "--message-format=json", "--profile=xtask"]);
    cargo.args(PROFILE.map(|setting| format!("--config=profile.xtask.{setting}")));
    if let Some(Owner { package, target }) = owner {
        let kind = if target.is_example() { "--example" } else { "--bin" };
        // With the last flag the program itself is not compiled.
        cargo.args(["--package", &package.id.repr, kind, &target.name, "--", "--version"]);
    } else {
        cargo.args(wanted.iter().map(|dependency| format!("--package={}", dependency.package)));
    }
    let output = cargo.output().context("cannot run cargo")?;

    let mut artifacts = Vec::new();
    let mut errors = String::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        match message? {
            Message::CompilerArtifact(it) if is_library(&it.target) => artifacts.push(it),
            Message::CompilerMessage(it) if it.message.level == DiagnosticLevel::Error => {
                errors.extend(it.message.rendered);
            }
            _ => {}
        }
    }
    errors += String::from_utf8_lossy(&output.stderr).trim_end();
    let name = owner.map_or("the solution", |owner| &owner.target.name);
    ensure!(output.status.success(), "cannot build the crates of {name}:\n{errors}");
    Ok(artifacts)
}

/// Cargo may list a link to the newest build, which a build with other flags replaces.
/// The library that lies beside the metadata stays as it is.
fn file_of(artifact: &Artifact) -> Option<PathBuf> {
    let metadata = artifact.filenames.iter().find(|file| file.extension() == Some("rmeta"));
    let library = metadata.map(|file| file.with_extension("rlib"));
    Some(library.or(artifact.filenames.first().cloned())?.into())
}
