//! What we ask of Cargo. `crates` tells what a program may use, and `build` has that built.

pub mod build;
pub mod crates;
pub mod members;

use anyhow::{Context, Result, bail};
use cargo_metadata::{Error, Metadata, MetadataCommand};
use std::env;
use std::path::Path;
use std::process::Command;

/// The Cargo that has started us, to be run in `folder`.
pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder);
    cargo
}

/// The members of the workspace that `folder` is in. This is quick, and writes nothing.
fn unresolved(folder: &Path) -> Result<Metadata> {
    metadata(folder, &["--no-deps"])
}

/// The same with all that they depend on. Crates for other systems are not downloaded.
fn resolved(folder: &Path) -> Result<Metadata> {
    metadata(folder, &["--filter-platform", env!("HOST_TARGET")])
}

fn metadata(folder: &Path, options: &[&str]) -> Result<Metadata> {
    let options: Vec<String> = options.iter().map(ToString::to_string).collect();
    match MetadataCommand::new().current_dir(folder).other_options(options).exec() {
        Err(Error::CargoMetadata { stderr }) => {
            bail!("Cargo cannot read the package in {}:\n{}", folder.display(), stderr.trim_end())
        }
        result => result.context("cannot run cargo"),
    }
}
