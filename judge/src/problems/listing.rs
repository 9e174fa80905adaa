//! Listing a folder's files, and telling which of them can be no test.

use crate::files;
use crate::languages::table::language_of;
use crate::show::printable;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The extensions of code in languages that we cannot build.
const OTHER_SOURCES: &str = "pas dpr go cs rb hs php ts sh bat";
/// Those of statements, settings, headers and built code.
const NO_DATA: &str = "tex md markdown rst html htm pdf doc docx png jpg jpeg svg gif toml yaml yml \
    h hh hpp hxx ctd viva exe o obj class jar pyc";
/// Those of what systems, editors and downloads leave behind, such as `1.in:Zone.Identifier`.
const LEFT_BEHIND: &str = "identifier db ini lnk bak orig swp swo tmp part crdownload";
/// Those of archives, and of single files that are compressed.
const ARCHIVES: &str = "zip 7z rar tar tgz";
const COMPRESSED: &str = "gz bz2 xz zst";
/// The first bytes of a program for Linux or macOS.
const PROGRAM_MARKS: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// With `/` on every system.
pub fn spelled(path: &Path) -> String {
    printable(path.iter().map(|part| part.to_string_lossy()).join("/"))
}

/// The files under `folder`, relative to it, with 2 before 10. Hidden ones are left out.
/// A broken link and a folder that cannot be opened are listed too.
pub fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    // Our temporary folder holds cases too, and the user may be working in the folder above it.
    let is_searched = |name: &OsStr| !is_hidden(name) && !files::is_temporary(name);
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| is_searched(entry.file_name())) {
        let path = match &entry {
            Ok(entry) if entry.path().is_dir() => continue,
            Ok(entry) => entry.path(),
            // A link to a folder that we are already searching hides nothing.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => error.path().unwrap_or(folder),
        };
        files.push(path.strip_prefix(folder)?.to_owned());
    }
    files.retain(|file| !file.iter().any(is_hidden));
    let text = |file: &Path| file.to_string_lossy().replace('\\', "/");
    files.sort_by(|a, b| natord::compare_ignore_case(&text(a), &text(b)).then(a.cmp(b)));
    Ok(files)
}

/// `words` has spaces between them. The case of letters does not count.
pub fn is_one_of(word: impl AsRef<OsStr>, words: &str) -> bool {
    words.split(' ').any(|other| word.as_ref().eq_ignore_ascii_case(other))
}

pub fn has_extension(file: &Path, extensions: &str) -> bool {
    is_one_of(file.extension().unwrap_or_default(), extensions)
}

fn is_source(file: &Path) -> bool {
    language_of(file).is_ok() || has_extension(file, OTHER_SOURCES)
}

pub fn is_source_or_program(path: &Path) -> bool {
    is_source(path)
        || has_extension(path, "exe jar class")
        || starts_with_one_of(path, &PROGRAM_MARKS)
        || starts_with_one_of(path, &[b"#!"])
}

pub fn is_compressed(file: &Path) -> bool {
    has_extension(file, COMPRESSED)
}

pub fn is_packed(file: &Path) -> bool {
    has_extension(file, ARCHIVES) || is_compressed(file)
}

pub fn ensure_unpacked(path: &Path) -> Result<()> {
    ensure!(
        !(path.is_file() && is_packed(path)),
        "{} is an archive; unpack it first",
        path.display()
    );
    Ok(())
}

/// The inputs in a folder called `invalid` are there to be refused by the problem's own checks.
pub fn is_set_aside(file: &Path) -> bool {
    files::folder_of(file).iter().any(|part| part.eq_ignore_ascii_case("invalid"))
}

pub fn may_be_test(folder: &Path, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let other_kinds = [NO_DATA, LEFT_BEHIND, ARCHIVES, COMPRESSED].join(" ");
    let has_other_name = name.ends_with(['~', '#']) || is_one_of(&*name, "readme readme.txt");
    let is_other_kind = is_source(file) || has_extension(file, &other_kinds) || has_other_name;
    let may_be_program = file.extension().is_none() || has_extension(file, "out");
    !(is_other_kind
        || is_set_aside(file)
        || (may_be_program && starts_with_one_of(&folder.join(file), &PROGRAM_MARKS)))
}

fn starts_with_one_of(file: &Path, marks: &[&[u8]]) -> bool {
    let mut start = [0; 4];
    // Opening a named pipe would wait for a writer.
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && marks.iter().any(|mark| start.starts_with(mark))
}
