//! Pairing inputs with answers, in the layouts that judges and other tools save.

use super::cases::Case;
use crate::files;
use crate::show::text::printable;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The word that marks an input, with those that may stand in its place for the answer.
/// It is the file's extension, or a part of the name of a `.txt` file.
const EXTENSIONS: (&str, &[&str]) = ("in", &["ans", "out"]);
const WORDS: (&str, &[&str]) = ("input", &["answer", "output"]);

/// All that was found under a path. Each file is in one of these.
#[derive(Default)]
pub struct Saved {
    pub cases: Vec<Case>,
    /// Inputs that have no answer.
    pub unanswered: Vec<String>,
    /// Entries that cannot be opened, and answers that are empty, each with the reason.
    pub unusable: Vec<String>,
    pub other_files: Vec<String>,
}

/// The cases in a folder, down to `depth` levels, or the one in a file.
pub fn find(path: &Path, depth: usize) -> Result<Saved> {
    if !path.is_file() {
        let (files, unusable) = list(path, depth)?;
        return pair_up(path, &files, None, Saved { unusable, ..Saved::default() });
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(".".as_ref());
    // Only the files: a broken link elsewhere in that folder is none of our business.
    let entries = folder.read_dir()?.flatten().filter(|entry| entry.path().is_file());
    let files = entries.map(|entry| PathBuf::from(entry.file_name())).collect_vec();
    pair_up(folder, &files, path.file_name().map(Path::new), Saved::default())
}

/// The files under `folder`, relative to it, with 2 before 10. Also what cannot be opened.
fn list(folder: &Path, depth: usize) -> Result<(Vec<PathBuf>, Vec<String>)> {
    folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let (mut files, mut unusable) = (Vec::new(), Vec::new());
    // Our temporary folder holds cases too, and the user may be working in the folder above it.
    let is_searched =
        |entry: &DirEntry| entry.file_name() != ".git" && !files::is_scratch(entry.file_name());
    for entry in walk.into_iter().filter_entry(is_searched) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                files.push(entry.path().strip_prefix(folder)?.to_owned())
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().and_then(|path| path.strip_prefix(folder).ok());
                let reason =
                    error.io_error().map_or("a loop of links".to_owned(), ToString::to_string);
                unusable.push(format!("{} ({reason})", spelled(path.unwrap_or(folder))));
            }
        }
    }
    unusable.sort();
    files.sort_by(|a, b| natord::compare_ignore_case(&spelled(a), &spelled(b)).then(a.cmp(b)));
    Ok((files, unusable))
}

/// With `only`, that file is the one input, whatever its name.
fn pair_up(
    folder: &Path,
    files: &[PathBuf],
    only: Option<&Path>,
    mut saved: Saved,
) -> Result<Saved> {
    let by_name = files.iter().into_group_map_by(|file| spelled(file).to_lowercase());
    let mut used = HashSet::new();
    for input in files.iter().filter(|&file| only.is_none_or(|only| only == file)) {
        let is_input = only.is_some() || is_input(input);
        let names = if is_input { answer_names(input) } else { continue };
        let answers = names.iter().filter_map(|name| by_name.get(name)).flatten().collect_vec();
        // `a.in` and `A.in` may lie side by side, each with its own answer.
        let answer = answers.iter().min_by_key(|answer| {
            (answer.parent() != input.parent(), answer.file_stem() != input.file_stem())
        });
        used.insert(input);
        used.extend(answers.iter().copied());
        let (name, input_path) =
            (printable(spelled(&input.with_extension(""))), folder.join(input));
        if let Some(answer) = answer {
            saved.cases.push(Case { name, input: input_path, answer: folder.join(answer) });
        } else if input.components().count() > 1 || (only.is_none() && !has_extension(input)) {
            saved.unanswered.push(spelled(input));
        } else {
            anyhow::bail!("{} has no .ans or .out beside it", input_path.display());
        }
    }
    let others = files.iter().filter(|file| only.is_none() && !used.contains(file));
    saved.other_files = others.map(|file| spelled(file)).collect();
    Ok(saved)
}

/// With `/` on every system.
fn spelled(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn has_extension(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSIONS.0))
}

fn is_input(file: &Path) -> bool {
    let name = file_name(file);
    let has_word = name.contains(WORDS.0) && name.ends_with(".txt");
    // macOS packs a `._NAME` of its own beside each file in an archive.
    (has_extension(file) || has_word) && !name.starts_with("._")
}

/// In lower case, the likeliest first.
fn answer_names(input: &Path) -> Vec<String> {
    let lower = PathBuf::from(spelled(input).to_lowercase());
    let mut names = EXTENSIONS.1.iter().map(|kind| lower.with_extension(kind)).collect_vec();
    let name = file_name(input);
    for (at, word) in name.match_indices(WORDS.0) {
        let (before, after) = (&name[..at], &name[at + word.len()..]);
        names.extend(
            WORDS.1.iter().map(|kind| lower.with_file_name(format!("{before}{kind}{after}"))),
        );
    }
    names.iter().filter(|&name| *name != lower).map(|name| spelled(name)).collect()
}
