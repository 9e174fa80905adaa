//! Reading a problem's folder: its package if it is one, its `problem.toml`, and its files.

use super::cases::{Package, Test};
use super::doubts::{self, Doubt};
use super::layouts::Name;
use super::listing::{ensure_unpacked, has_extension, is_compressed, is_packed, is_set_aside};
use super::listing::{is_source_or_program, list, may_be_test, spelled};
use super::pairing::tests_among;
use super::settings::Settings;
use super::text_file::TextFile;
use super::{kattis, polygon};
use crate::files;
use crate::languages::helper::Role;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

/// A folder that has one of these names holds only tests. The rest of the problem may lie beside it.
const TEST_FOLDERS: [&str; 4] = ["data", "tests", "testcases", "testdata"];

pub struct Folder {
    path: PathBuf,
    pub settings: Settings,
    /// The tests that its package lists.
    listed: Vec<Test>,
    /// Relative to `path`. If a package lists its tests, these are only the files at its top, and
    /// the archives, transcripts and settings among those tests.
    files: Vec<PathBuf>,
    /// The `problem.toml` among `files` that we have read, if any.
    settings_file: Option<PathBuf>,
    /// Whether a package or a `problem.toml` states its rules.
    pub has_rules: bool,
}

impl Folder {
    /// It looks at the files down to `depth`.
    pub fn read(path: &Path, depth: usize) -> Result<Folder> {
        let own = package_in(path)?;
        // An old DOMjudge package has no place for its tests, so they may lie anywhere.
        let lists_tests =
            |it: &Package| !it.tests.is_empty() || (it.has_rules && path.join("data").is_dir());
        let files = if own.as_ref().is_some_and(lists_tests) {
            files_of_package(path)?
        } else {
            list(path, depth)?
        };
        let package = if own.is_some() { own } else { package_around(path)? };
        let Package { mut settings, tests: listed, mut has_rules } = package.unwrap_or_default();

        let settings_file = settings_for_all_tests(path, &files, listed.is_empty());
        let own_folder =
            settings_file.as_ref().map(|file| files::folder_of(&path.join(file)).to_owned());
        // A file that is nearer to the tests wins.
        for folder in folders_around(path).iter().rev().chain(&own_folder) {
            let file = TextFile::read(files::find_in(folder, Settings::FILE)?)?;
            has_rules |= file.path.exists();
            settings = problem_toml(folder, &file)?.over(settings);
        }
        Ok(Folder { path: path.to_owned(), settings, listed, files, settings_file, has_rules })
    }

    /// Any of them may hold more tests.
    pub fn archives(&self) -> Vec<String> {
        let archives = self.files.iter().filter(|file| is_packed(file) && !is_set_aside(file));
        archives.map(|file| spelled(file)).collect()
    }

    /// The doubts that remain with these final `settings`, for the `solution` in those files.
    pub fn doubts(&self, settings: &Settings, solution: &[PathBuf]) -> Result<Vec<Doubt>> {
        if self.has_rules {
            return Ok(doubts::about_settings(settings).collect());
        }
        let mut files = self.files.clone();
        let full_path = self.path.canonicalize().unwrap_or_default();
        if TEST_FOLDERS.iter().any(|name| full_path.ends_with(name)) {
            let parent = self.path.join("..");
            let mut beside = list(&parent, 2).unwrap_or_default();
            // A checker may lie in a folder beside the tests. Settings there would be about something else.
            beside.retain(|file| {
                file.iter().count() == 1 || is_source_or_program(&parent.join(file))
            });
            files.extend(beside.iter().map(|file| Path::new("..").join(file)));
        }
        let mut doubts = doubts::about_rules(settings, &self.path, &files, solution)?;
        doubts.extend(doubts::about_settings(settings));
        Ok(doubts)
    }

    /// Of a package, these are its own tests and those that the user keeps at its top.
    pub fn tests(&self) -> Result<Vec<Test>> {
        let Folder { path: folder, files, .. } = self;
        let mut tests = self.listed.clone();
        for file in files {
            let inner = folder.join(files::folder_of(file));
            let has_settings = file.ends_with("problem.yaml") || file.ends_with("problem.xml");
            if has_settings && file.iter().count() > 1 && package_in(&inner)?.is_some() {
                bail!("{} is a package with rules of its own; name that folder", inner.display());
            }
            if is_settings_file(file) && Some(file) != self.settings_file.as_ref() {
                bail!("{} has a problem.toml of its own; name that folder", inner.display());
            }
            let unpacked = file.with_extension("");
            let is_input = || Name::of(&unpacked, false).is_usual_input();
            if is_compressed(file) && is_input() && !folder.join(&unpacked).exists() {
                tests.push(Test::broken(spelled(file), "unpack it first"));
            }
        }
        let files = files.iter().filter(|file| may_be_test(folder, file)).cloned().collect();
        tests.extend(tests_among(folder, files, None));
        self.ensure_not_interactive(&tests)?;
        Ok(tests)
    }

    /// Only an interactive problem has transcripts. Its `.ans` files, if any, are for an interactor.
    fn ensure_not_interactive(&self, tests: &[Test]) -> Result<()> {
        let has_answers = tests.iter().any(|test| test.saved_case().is_some());
        let may_have_interactor = !self.has_rules && self.settings.checker.is_some();
        if let Some(transcript) = self.files.iter().find(|file| is_transcript(file))
            && self.settings_file.is_none()
            && (!has_answers || may_have_interactor)
        {
            bail!(
                "we do not judge interactive problems, and {} is the transcript of one. \
                If it is not, write a problem.toml, which may be empty",
                spelled(transcript)
            );
        }
        Ok(())
    }
}

fn is_transcript(file: &Path) -> bool {
    has_extension(file, "interaction")
}

fn is_settings_file(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Settings::FILE))
        && !is_set_aside(file)
}

/// The `problem.toml` at the top of `folder`. If there is none, one in a subfolder will do,
/// provided that all tests lie there. `has_all_tests` says that `files` include every test.
fn settings_for_all_tests(
    folder: &Path,
    files: &[PathBuf],
    has_all_tests: bool,
) -> Option<PathBuf> {
    let top = files
        .iter()
        .filter(|file| is_settings_file(file))
        .min_by_key(|file| file.iter().count())?;
    let subfolder = top.parent()?;
    let is_test_outside =
        |file: &PathBuf| !file.starts_with(subfolder) && may_be_test(folder, file);
    let is_at_top = top.iter().count() == 1;
    (is_at_top || (has_all_tests && !files.iter().any(is_test_outside))).then(|| top.clone())
}

/// The package's own reader lists its tests, but passes over archives, transcripts and a `problem.toml`.
fn files_of_package(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = list(folder, 1)?;
    for tests in TEST_FOLDERS.map(Path::new) {
        let inside = list(&folder.join(tests), usize::MAX).unwrap_or_default();
        let passed_over = inside
            .iter()
            .filter(|file| is_packed(file) || is_transcript(file) || is_settings_file(file));
        files.extend(passed_over.map(|file| tests.join(file)));
    }
    Ok(files)
}

/// The test whose input is this file.
pub fn test_of_input(input: &Path) -> Result<Vec<Test>> {
    ensure_unpacked(input)?;
    let folder = files::folder_of(input);
    let chosen = Path::new(input.file_name().unwrap_or_default());
    let mut files = list(folder, 1)?;
    files.retain(|file| file != chosen && may_be_test(folder, file));
    files.push(chosen.to_owned());
    Ok(tests_among(folder, files, Some(chosen)))
}

/// The file's paths start from its folder. If there is no such file, nothing is set.
fn problem_toml(folder: &Path, file: &TextFile) -> Result<Settings> {
    let mut settings: Settings = file.as_toml()?;
    for (role, program) in [
        (Role::Checker, settings.checker.as_mut().map(|checker| &mut checker.file)),
        (Role::Generator, settings.generator.as_mut()),
        (Role::Oracle, settings.oracle.as_mut()),
    ] {
        let Some(path) = program else { continue };
        *path = folder.join(&path);
        if !path.is_file() {
            bail!(file.error_in(role.name(), format!("there is no file {path:?}")));
        }
    }
    Ok(settings)
}

/// Fails for a package that we cannot judge.
fn package_in(folder: &Path) -> Result<Option<Package>> {
    kattis::read(folder)?.map_or_else(|| polygon::read(folder), |package| Ok(Some(package)))
}

/// A problem's rules also hold if the user names a folder of its tests, such as `data/secret`.
/// These are the folders above it that may hold those rules, the nearest first.
fn folders_around(folder: &Path) -> Vec<PathBuf> {
    let folder = folder.canonicalize().unwrap_or_default();
    let holds_tests = |above: &&Path| TEST_FOLDERS.iter().any(|name| above.ends_with(name));
    let Some(top) = folder.ancestors().filter(holds_tests).last().and_then(Path::parent) else {
        return Vec::new();
    };
    folder
        .ancestors()
        .skip(1)
        .take_while(|above| above.starts_with(top))
        .map(Path::to_owned)
        .collect()
}

/// The rules of the package around `folder`, without its list of tests.
fn package_around(folder: &Path) -> Result<Option<Package>> {
    let package = folders_around(folder).iter().find_map(|top| package_in(top).transpose());
    Ok(package.transpose()?.map(|package| Package { tests: Vec::new(), ..package }))
}
