//! Finding the cases in a folder.

use super::cases::Case;
use super::pairing::{Pairing, pair_up, spelled};
use crate::files;
use crate::show::text::printable;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// All that was found under a path, apart from the answers.
pub struct Saved {
    pub cases: Vec<Case>,
    /// Inputs that have no answer.
    pub unanswered: Vec<String>,
    /// Entries that cannot be opened, each with the reason.
    pub unusable: Vec<String>,
    pub other_files: Vec<String>,
}

/// The cases in a folder, down to `depth` levels, or the one in a file.
pub fn find(path: &Path, depth: usize) -> Result<Saved> {
    let only = path.file_name().filter(|_| path.is_file()).map(Path::new);
    let (folder, depth) = match only {
        Some(_) => (files::folder_of(path), 1),
        None => (path, depth),
    };
    let (files, mut unusable) = list(folder, depth)?;
    // A broken link beside a single file is none of our business.
    unusable.retain(|_| only.is_none());

    let Pairing { pairs, unanswered, others } = pair_up(&files, only);
    for input in &unanswered {
        // Such a file is surely meant to be judged. Others may have an `in` by chance.
        let is_meant = input.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        ensure!(
            only.is_none() && !(is_meant && input.components().count() == 1),
            "{} has no .ans or .out beside it",
            folder.join(input).display()
        );
    }
    let (mut cases, mut names) = (Vec::new(), HashSet::new());
    for (input, answer) in pairs {
        // In `sum.in.1a` the extension tells the cases apart.
        let is_plain = |end: &str| input.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
        let is_dropped = only.is_some() || is_plain("in") || is_plain("txt");
        let mut name =
            printable(spelled(&if is_dropped { input.with_extension("") } else { input.into() }));
        while !names.insert(name.clone()) {
            name += "+";
        }
        cases.push(Case { name, input: folder.join(input), answer: folder.join(answer) });
    }
    let all_spelled = |files: Vec<&Path>| files.into_iter().map(spelled).collect();
    Ok(Saved {
        cases,
        unanswered: all_spelled(unanswered),
        unusable,
        other_files: all_spelled(others),
    })
}

/// The files under `folder`, relative to it, with 2 before 10. Also what cannot be opened.
fn list(folder: &Path, depth: usize) -> Result<(Vec<PathBuf>, Vec<String>)> {
    folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let (mut files, mut unusable) = (Vec::new(), Vec::new());
    // Our temporary folder holds cases too, and the user may be working in the folder above it.
    let is_searched =
        |entry: &DirEntry| entry.file_name() != ".git" && !files::is_temporary(entry.file_name());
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
