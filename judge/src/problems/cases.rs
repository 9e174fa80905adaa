//! A case is a name and two files. They are read only while it is judged.

use crate::files::{self, clean};
use anyhow::Result;
use common_io::Scanner;
use common_io::testkit::{Kit, Shape, answer};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// An input and its answer, as a judge would hold them.
pub struct CleanCase {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Case {
    /// Writes `shape` into the empty `folder`, and has the plain solution answer it.
    pub fn generate(kit: &Kit, shape: &Shape, scale: usize, folder: &Path) -> Result<Case> {
        let name = shape.name.to_owned();
        let case = Case { name, input: folder.join("input"), answer: folder.join("answer") };
        let mut file = BufWriter::new(File::create(&case.input)?);
        shape.generate(SEED, scale, &mut file)?;
        file.flush()?;
        files::create(&case.answer, answer(kit.naive, Scanner::new(File::open(&case.input)?))?)?;
        Ok(case)
    }

    pub fn read(&self) -> Result<CleanCase> {
        Ok(CleanCase::new(clean::read(&self.input)?, clean::read(&self.answer)?))
    }

    pub fn has_empty_answer(&self) -> bool {
        clean::read(&self.answer).is_ok_and(|answer| answer.trim_ascii().is_empty())
    }

    /// An empty answer means "print nothing". But the user may have forgotten to fill it in.
    pub fn note_if_empty(&self) -> &'static str {
        if self.has_empty_answer() { " (the answer file is empty)" } else { "" }
    }
}

impl CleanCase {
    /// Takes clean bytes, and ends the answer's last line if it has no line end.
    pub fn new(input: Vec<u8>, mut answer: Vec<u8>) -> CleanCase {
        if answer.last().is_some_and(|&byte| byte != b'\n') {
            answer.push(b'\n');
        }
        CleanCase { input, answer }
    }
}
