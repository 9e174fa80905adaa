//! The files of this checkout.

use anyhow::{Context, Result};
use judge::host::create;
use std::fs;
use std::path::{Path, PathBuf};

/// A path in the workspace. We ask Cargo at run time, since a checkout may have moved.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative.as_ref())
}

/// The text of a file in the workspace.
pub fn read_text(file: &Path) -> Result<String> {
    fs::read_to_string(path(file)).with_context(|| format!("cannot read {}", file.display()))
}

/// What messages call `file`, with `/` on every system.
pub fn name_of(file: &Path) -> String {
    file.strip_prefix(path("")).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

/// Replaces a file whole, or not at all.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let replaced = create(&draft, text).and_then(|()| Ok(fs::rename(&draft, path)?));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced.with_context(|| format!("cannot write {}", path.display()))
}
