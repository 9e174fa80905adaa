//! Files that are slow to build, and are kept between runs.
//!
//! An entry is named by its key, which is a hash of all that went into the file. It holds a checksum
//! and then the file. It is written under another name and then renamed, so several judges can share
//! the cache. If the cache cannot be read or written, or an entry is damaged, we just build.

use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;
use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::NamedTempFile;

/// Beyond this size, the entries that were used longest ago are removed.
const MOST_BYTES: u64 = 256 << 20;

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Makes `file` from the entry for `key`, or else by calling `build`. `is_current` says
/// whether the key still holds after that. It does not if a source was saved meanwhile.
pub fn fetch_or_build(
    file: &Path,
    key: u64,
    build: impl FnOnce() -> Result<String>,
    is_current: impl FnOnce() -> bool,
) -> Result<()> {
    let entry = cache_folder().map(|folder| folder.join(format!("{key:016x}")));
    if let Some(bytes) = entry.as_ref().and_then(|entry| fetch(entry, key)) {
        return crate::files::create(file, bytes);
    }
    build()?;
    if let Some(entry) = entry.filter(|_| is_current()) {
        let _ = fs::read(file).and_then(|bytes| store(&entry, key, &bytes));
    }
    Ok(())
}

/// Always a subfolder of our own, because we remove files from it.
fn cache_folder() -> Option<PathBuf> {
    let chosen = env::var_os("JUDGE_CACHE").filter(|folder| !folder.is_empty());
    Some(chosen.map(PathBuf::from).or_else(dirs::cache_dir)?.join("judge-builds"))
}

fn checksum(key: u64, bytes: &[u8]) -> [u8; 8] {
    hash((key, bytes)).to_le_bytes()
}

fn fetch(entry: &Path, key: u64) -> Option<Vec<u8>> {
    let content = fs::read(entry).ok()?;
    let (stored, bytes) = content.split_first_chunk()?;
    let _ =
        File::options().write(true).open(entry).and_then(|it| it.set_modified(SystemTime::now()));
    (*stored == checksum(key, bytes)).then(|| bytes.to_vec())
}

fn store(entry: &Path, key: u64, bytes: &[u8]) -> io::Result<()> {
    let cache = entry.with_file_name("");
    fs::create_dir_all(&cache)?;
    let mut draft = NamedTempFile::new_in(&cache)?;
    draft.write_all(&checksum(key, bytes))?;
    draft.write_all(bytes)?;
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
