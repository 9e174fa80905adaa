//! The files of this checkout.

use anyhow::{Context, Result};
use judge::files::create;
use std::fs;
use std::path::{Path, PathBuf};

/// A path in the workspace. Cargo's word at run time wins, as a checkout may move.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative.as_ref())
}

pub fn fixtures(problem: &str) -> PathBuf {
    path("fixtures").join(problem)
}

/// The text of a file in the workspace.
pub fn read_text(file: &Path) -> Result<String> {
    fs::read_to_string(path(file)).with_context(|| format!("cannot read {}", file.display()))
}

/// Replaces a file whole, or not at all.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let replaced = create(&draft, text).and_then(|()| Ok(fs::rename(&draft, path)?));
    replaced
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", path.display()))
}
