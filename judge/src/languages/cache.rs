//! Builds that are kept between runs.
//!
//! An entry is a build's folder as one archive, named by a hash of all that went into it.
//! It is written under another name and then renamed, so several judges can share the cache.
//! If the cache cannot be read or written, we just build.

use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};
use tempfile::NamedTempFile;

/// Beyond this size, the entries that were used longest ago are removed.
const MOST_BYTES: u64 = 256 << 20;

/// Makes `program` and the rest of its folder from a kept build, or else by calling `build`.
/// `key` hashes all that the build depends on. If it fails, so will the build, and that gives the better message.
pub fn fetch_or_build(
    program: &Path,
    key: impl Fn() -> Result<u64>,
    build: impl FnOnce() -> Result<String>,
) -> Result<()> {
    let folder = &program.with_file_name("");
    let entry = || Some(cache_folder()?.join(format!("{:016x}.tar", key().ok()?)));
    let before = entry();
    if before.as_ref().is_some_and(|entry| fetch(entry, folder).is_ok()) && program.exists() {
        return Ok(());
    }
    build()?;
    // If a file was saved during the build, we do not know which version the compiler has read.
    if let Some(entry) = before.filter(|before| Some(before) == entry().as_ref()) {
        let _ = store(&entry, folder);
    }
    Ok(())
}

/// Always a subfolder of our own, because we remove files from it.
fn cache_folder() -> Option<PathBuf> {
    let chosen = env::var_os("JUDGE_CACHE").filter(|folder| !folder.is_empty());
    Some(chosen.map(PathBuf::from).or_else(dirs::cache_dir)?.join("judge-builds"))
}

fn fetch(entry: &Path, folder: &Path) -> io::Result<()> {
    tar::Archive::new(File::open(entry)?).unpack(folder)?;
    let _ =
        File::options().write(true).open(entry).and_then(|it| it.set_modified(SystemTime::now()));
    Ok(())
}

fn store(entry: &Path, folder: &Path) -> io::Result<()> {
    let cache = entry.with_file_name("");
    fs::create_dir_all(&cache)?;
    let mut archive = tar::Builder::new(NamedTempFile::new_in(&cache)?);
    archive.append_dir_all(".", folder)?;
    let draft = archive.into_inner()?;
    draft.as_file().sync_all()?;
    draft.persist(entry)?;

    let files = cache.read_dir()?.flatten().filter_map(|it| Some((it.path(), it.metadata().ok()?)));
    let mut total = 0;
    for (path, file) in files.sorted_by_key(|(_, file)| Reverse(file.modified().ok())) {
        total += file.len();
        if total > MOST_BYTES {
            // Another judge may have removed it already.
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}
