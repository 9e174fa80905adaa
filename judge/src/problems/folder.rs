//! Finding the tests in a folder.

use super::cases::Saved;
use super::names::Name;
use super::pairing::{Role, roles};
use super::settings::package_in;
use crate::files;
use crate::languages::table::language_of;
use crate::show::text::printable;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::clean;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The extensions of statements, settings, code that we cannot build, built code and backups.
const NO_TESTS: &str = "tex md markdown rst html htm pdf doc docx png jpg jpeg svg gif toml yaml yml \
    h hh hpp hxx pas dpr go cs rb hs php ts sh bat ctd viva exe o obj class jar pyc bak orig swp";
/// The first bytes of a program for Linux or macOS.
const PROGRAM_MARKS: [&[u8; 4]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The tests in a folder, or the one whose input is that file. If the folder is a package,
/// `listed` has its tests, and we only add those that the user keeps at its top.
pub fn find(path: &Path, listed: Option<Saved>) -> Result<Saved> {
    let only = path.file_name().filter(|_| path.is_file()).map(PathBuf::from);
    let folder = if only.is_some() { files::folder_of(path) } else { path };
    let depth = if only.is_some() || listed.is_some() { 1 } else { usize::MAX };
    let mut files = list(folder, depth)?;
    for file in files.iter().filter(|file| file.iter().count() > 1) {
        let inner = folder.join(files::folder_of(file));
        let has_settings = file.ends_with("problem.yaml") || file.ends_with("problem.xml");
        let is_package = has_settings && package_in(&inner)?.is_some();
        ensure!(
            !is_package,
            "{} is a package with rules of its own; name that folder",
            inner.display()
        );
    }
    files.retain(|file| may_be_test(folder, file) && Some(file) != only.as_ref());
    // Where two cases would have the same name, the one in a usual layout keeps it.
    files.sort_by_cached_key(|file| !Name::of(file).is_usual_input());
    let chosen = only.as_ref().map(|_| files.len());
    files.extend(only);

    let mut saved = listed.unwrap_or_default();
    for (index, role) in roles(&files, chosen).into_iter().enumerate() {
        let file = &files[index];
        let name = case_name(file, chosen.is_some());
        let input = folder.join(file);
        match role {
            _ if chosen.is_some_and(|chosen| chosen != index) => {}
            Role::Input(answers) => {
                let paths = answers.iter().map(|&answer| folder.join(&files[answer]));
                if answers.len() > 1 && !paths.clone().map(|it| clean::read(&it).ok()).all_equal() {
                    let all = answers.iter().map(|&answer| spelled(&files[answer])).join(" and ");
                    saved.add_gap(name, format!("{all} differ, and either may be its answer"));
                } else {
                    saved.add(name, input, paths.into_iter().next());
                }
            }
            Role::RivalInput(answer) => {
                let answer = spelled(&files[answer]);
                saved.add_gap(name, format!("{answer} may be the answer of another input too"));
            }
            Role::AnswerWithoutInput => saved.add_gap(spelled(file), "it has no input"),
            // It may stand for a whole folder of tests.
            Role::Other if !input.is_file() => saved.add_gap(spelled(file), "it cannot be opened"),
            Role::Answer | Role::Other => {}
        }
    }
    Ok(saved)
}

/// With `/` on every system.
pub fn spelled(path: &Path) -> String {
    printable(path.iter().map(|part| part.to_string_lossy()).join("/"))
}

fn case_name(input: &Path, is_chosen: bool) -> String {
    let has_extension =
        |end: &str| input.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
    // Other extensions stay, since in `sum.in.1a` the extension tells the cases apart.
    if is_chosen || has_extension("in") || has_extension("txt") {
        spelled(&input.with_extension(""))
    } else {
        spelled(input)
    }
}

/// The files under `folder`, relative to it, with 2 before 10. Hidden ones are left out.
/// A broken link and a folder that cannot be opened are listed too.
pub fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let is_hidden = |path: &Path| path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    // Our temporary folder holds cases too, and the user may be working in the folder above it.
    let is_searched = |entry: &DirEntry| {
        !is_hidden(entry.file_name().as_ref()) && !files::is_temporary(entry.file_name())
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in walk.into_iter().filter_entry(is_searched) {
        let path = match &entry {
            Ok(entry) if entry.path().is_dir() => continue,
            Ok(entry) => entry.path(),
            // A link to a folder that we are already searching hides nothing.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => error.path().unwrap_or(folder),
        };
        files.push(path.strip_prefix(folder)?.to_owned());
    }
    files.retain(|file| !is_hidden(file));
    let text = |file: &Path| file.to_string_lossy().replace('\\', "/");
    files.sort_by(|a, b| natord::compare_ignore_case(&text(a), &text(b)).then(a.cmp(b)));
    Ok(files)
}

fn may_be_test(folder: &Path, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_other_kind = NO_TESTS.split(' ').any(|other| other == extension)
        || language_of(file).is_ok()
        || name.ends_with('~')
        || name == "readme"
        || name == "readme.txt";
    // Such inputs are there to be refused by the problem's own checks.
    let is_invalid = files::folder_of(file).iter().any(|part| part.eq_ignore_ascii_case("invalid"));
    let is_compiled = matches!(extension, "" | "out") && is_program(&folder.join(file));
    !is_other_kind && !is_invalid && !is_compiled
}

fn is_program(file: &Path) -> bool {
    let mut start = [0; 4];
    // Opening a named pipe would wait for a writer.
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && PROGRAM_MARKS.contains(&&start)
}
