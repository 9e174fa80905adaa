//! A test is what a folder holds. It becomes a case if it can be judged, and a gap if it cannot.

use super::settings::Settings;
use crate::files;
use anyhow::Result;
use common_io::Scanner;
use kit::clean;
use kit::generators::{Kit, Shape, answer};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

/// What a reader makes of a contest package.
#[derive(Default)]
pub struct Package {
    pub settings: Settings,
    pub tests: Vec<Test>,
    /// Whether it has its file of settings. If not, some of its rules are unknown.
    pub has_rules: bool,
}

/// An input, and its answer if it has one.
pub type Files = (PathBuf, Option<PathBuf>);

#[derive(Clone)]
pub struct Test {
    pub name: String,
    /// The error says why it cannot be judged.
    pub files: Result<Files, String>,
}

impl Test {
    /// Either file may be missing.
    pub fn new(name: String, input: PathBuf, answer: Option<PathBuf>) -> Test {
        let files = match answer {
            _ if !input.is_file() => Err("its input is missing, or is a broken link"),
            Some(it) if it.is_symlink() && !it.is_file() => Err("its answer is a broken link"),
            _ => Ok((input, answer.filter(|answer| answer.is_file()))),
        };
        Test { name, files: files.map_err(String::from) }
    }

    /// The case that it is, if it has a saved answer.
    pub fn saved_case(&self) -> Option<Case> {
        let (input, answer) = self.files.clone().ok()?;
        Some(Case { name: self.name.clone(), input, answer: answer? })
    }

    pub fn broken(name: String, reason: impl Into<String>) -> Test {
        Test { name, files: Err(reason.into()) }
    }
}

/// A test that can be judged. Its files are read only while it is.
pub struct Case {
    /// What `--only` calls it.
    pub name: String,
    /// The file with its input.
    pub input: PathBuf,
    /// The file with its answer.
    pub answer: PathBuf,
}

/// An input and its answer, as a judge would hold them.
pub struct CleanCase {
    /// What messages call it, such as `case sample` or `run 7`.
    pub title: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// The length of the answer without a line end that we have added.
    pub saved_length: usize,
    /// Whether the answer is from one of the user's files, and not from the oracle.
    pub is_saved: bool,
}

impl Case {
    /// Writes `shape` into the empty `folder`, and has the plain solution answer it.
    pub fn generate(kit: &Kit, shape: &Shape, scale: usize, folder: &Path) -> Result<Case> {
        let name = shape.name.to_owned();
        let case = Case { name, input: folder.join("input"), answer: folder.join("answer") };
        let mut file = BufWriter::new(File::create(&case.input)?);
        shape.generate(SEED, scale, &mut file)?;
        file.flush()?;
        files::create(&case.answer, answer(kit.plain, Scanner::new(File::open(&case.input)?))?)?;
        Ok(case)
    }

    pub(crate) fn title(&self) -> String {
        format!("case {}", self.name)
    }

    /// Reads and cleans both files.
    pub fn read(&self) -> Result<CleanCase> {
        let case =
            CleanCase::new(self.title(), clean::read(&self.input)?, clean::read(&self.answer)?);
        Ok(CleanCase { is_saved: self.has_saved_answer(), ..case })
    }

    /// An empty answer means "print nothing". But the user may have forgotten to fill it in.
    pub(crate) fn note_if_empty(&self) -> &'static str {
        let is_empty = self.has_saved_answer() && is_blank(&self.answer);
        if is_empty { " (the answer file is empty)" } else { "" }
    }

    /// That of its input, in bytes.
    pub(crate) fn size(&self) -> u64 {
        self.input.metadata().map_or(u64::MAX, |file| file.len())
    }

    fn has_saved_answer(&self) -> bool {
        !files::is_temporary(&self.answer)
    }
}

impl CleanCase {
    /// Takes clean bytes, and ends the answer's last line if it has no line end.
    pub fn new(title: String, input: Vec<u8>, mut answer: Vec<u8>) -> CleanCase {
        let saved_length = answer.len();
        if answer.last().is_some_and(|&byte| byte != b'\n') {
            answer.push(b'\n');
        }
        CleanCase { title, input, answer, saved_length, is_saved: false }
    }
}

pub fn is_blank(file: &Path) -> bool {
    clean::read(file).is_ok_and(|text| text.trim_ascii().is_empty())
}
