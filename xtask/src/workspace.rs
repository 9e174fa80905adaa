//! Where files are, and how they are read and written.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tempfile::TempDir;

/// Holds every temporary file, so that Ctrl-C has one thing to remove.
static SCRATCH: Mutex<Option<TempDir>> = Mutex::new(None);

/// A path in the workspace. Cargo's word at run time wins, as a checkout may move.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative.as_ref())
}

/// A new, empty folder that lasts until the program ends.
pub fn scratch_folder() -> Result<PathBuf> {
    let mut scratch = SCRATCH.lock().unwrap_or_else(PoisonError::into_inner);
    let root = match &mut *scratch {
        Some(root) => root,
        None => {
            crate::process::clean_up_on_interrupt()?;
            scratch
                .insert(TempDir::with_prefix("xtask-").context("cannot make a temporary folder")?)
        }
    };
    Ok(TempDir::new_in(root.path())?.keep())
}

pub fn remove_scratch() {
    SCRATCH.lock().unwrap_or_else(PoisonError::into_inner).take();
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The text of a file in the workspace.
pub fn read_text(file: &Path) -> Result<String> {
    fs::read_to_string(path(file)).with_context(|| format!("cannot read {}", file.display()))
}

/// Fails early, before the work whose result `create` is to save.
pub fn ensure_can_create(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} already exists", path.display());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "the folder for {} does not exist", path.display());
    Ok(())
}

/// Writes a new file, and never over an old one.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot create {}", path.display()))
}

/// Replaces a file whole, or not at all.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let replaced = create(&draft, text).and_then(|()| Ok(fs::rename(&draft, path)?));
    replaced
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", path.display()))
}
