//! Temporary folders, and reading and writing a user's files.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::{Builder, NamedTempFile, TempDir, TempPath};

/// Holds every temporary file, so that Ctrl-C has one thing to remove.
static SCRATCH: Mutex<Option<TempDir>> = Mutex::new(None);

/// Temporary folders that a finished run has left empty. Reusing one is quicker than making a new one.
static EMPTY_FOLDERS: Mutex<Vec<TempDir>> = Mutex::new(Vec::new());

/// Locks `mutex` even if another thread has panicked while it held it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Our temporary folder. It holds copies of the user's files, so nobody else may read it.
fn root() -> Result<PathBuf> {
    let mut scratch = locked(&SCRATCH);
    if let Some(root) = &*scratch {
        return Ok(root.path().to_owned());
    }
    let root = with_permissions(0o700).prefix("judge-").tempdir();
    Ok(scratch.insert(root.context("cannot make a temporary folder")?).path().to_owned())
}

/// Other systems have no such `mode`.
#[cfg_attr(not(unix), allow(unused))]
fn with_permissions(mode: u32) -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder
}

/// An empty folder that lasts until it is dropped.
pub fn brief_folder() -> Result<TempDir> {
    let unused = locked(&EMPTY_FOLDERS).pop();
    unused.map_or_else(|| Ok(TempDir::new_in(root()?)?), Ok)
}

/// Keeps an empty folder for the next call of `brief_folder`.
pub fn reuse(folder: TempDir) {
    locked(&EMPTY_FOLDERS).push(folder);
}

/// A new file that lasts until it is dropped.
pub fn brief_file(bytes: &[u8]) -> Result<TempPath> {
    let written = NamedTempFile::new_in(root()?).and_then(|mut file| {
        file.write_all(bytes)?;
        Ok(file.into_temp_path())
    });
    written.with_context(|| {
        let folder = std::env::temp_dir();
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        format!(
            "the temporary folder {} is full; free some space, or set {variable} to another",
            folder.display()
        )
    })
}

/// A new, empty folder that lasts until the program ends.
pub fn scratch_folder() -> Result<PathBuf> {
    Ok(brief_folder()?.keep())
}

/// A new file that lasts until the program ends.
pub fn scratch_file(bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
    Ok(brief_file(bytes.as_ref())?.keep()?)
}

/// Whether `path` has the random name of our temporary folder in it.
pub fn is_temporary(path: impl AsRef<Path>) -> bool {
    let scratch = locked(&SCRATCH);
    let name = scratch.as_ref().and_then(|root| root.path().file_name());
    path.as_ref().iter().any(|part| Some(part) == name)
}

pub fn remove_scratch() {
    locked(&EMPTY_FOLDERS).clear();
    locked(&SCRATCH).take();
}

/// Fails unless `bytes` more can be written in our temporary folder.
pub fn ensure_room(bytes: usize) -> Result<()> {
    brief_file(&vec![0; bytes]).map(drop)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The file in `folder` that has this `name`, in any letter case. It need not exist.
pub fn find_in(folder: &Path, name: &str) -> Result<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut found = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    let path = found.next().map_or_else(|| folder.join(name), |entry| entry.path());
    ensure!(found.next().is_none(), "{} has more than one {name}; keep one", folder.display());
    Ok(path)
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Fails early, before the work whose result `create` is to save.
pub fn ensure_can_create(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} already exists", path.display());
    ensure!(folder_of(path).is_dir(), "the folder for {} does not exist", path.display());
    Ok(())
}

/// Writes a new file, and never over an old one.
pub fn create(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_ref()));
    written.with_context(|| format!("cannot create {}", path.display()))
}

/// Writes new files for the user: all of them whole, or none.
pub fn create_all(files: &[(&Path, &[u8])]) -> Result<()> {
    let failed = |path: &Path| format!("cannot create {}", path.display());
    let mut drafts: Vec<NamedTempFile> = Vec::new();
    for (path, bytes) in files {
        let draft = with_permissions(0o666).tempfile_in(folder_of(path)).and_then(|mut draft| {
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft)
        });
        drafts.push(draft.with_context(|| failed(path))?);
    }
    for (done, (draft, (path, _))) in drafts.into_iter().zip(files).enumerate() {
        if let Err(error) = draft.persist_noclobber(path) {
            for (earlier, _) in &files[..done] {
                fs::remove_file(earlier)?;
            }
            return Err(error.error).with_context(|| failed(path));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn if_one_file_cannot_be_written_none_is() {
        let folder = tempfile::tempdir().unwrap();
        let [new, taken, lost] = ["new", "taken", "lost/a"].map(|name| folder.path().join(name));
        std::fs::write(&taken, "mine").unwrap();
        for second in [&taken, &lost] {
            assert!(super::create_all(&[(&new, b"1"), (second, b"2")]).is_err());
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
        assert_eq!(std::fs::read(taken).unwrap(), b"mine");
    }
}
