//! Inputs on disk, with their expected answers.

use crate::problems::Problem;
use crate::workspace;
use anyhow::{Context, Result, ensure};
use common_io::Scanner;
use common_io::cli::read_answer;
use common_io::testkit::{Shape, answer, inputs_in};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: String,
}

pub fn fixtures(problem: &str) -> Result<Vec<Case>> {
    saved(&workspace::path("fixtures").join(problem))
}

/// The cases in a folder, or the one in a file.
pub fn saved(path: &Path) -> Result<Vec<Case>> {
    let inputs = if path.is_file() { Ok(vec![path.to_owned()]) } else { inputs_in(path) };
    let inputs = inputs.with_context(|| format!("cannot list {}", path.display()))?;
    ensure!(!inputs.is_empty(), "{} has no .in files", path.display());
    inputs.into_iter().map(Case::load).collect()
}

impl Case {
    fn load(input: PathBuf) -> Result<Case> {
        let answer = ["ans", "out"]
            .map(|kind| input.with_extension(kind))
            .into_iter()
            .find(|path| path.exists());
        let answer =
            answer.with_context(|| format!("{} has no .ans or .out beside it", input.display()))?;
        let expected =
            read_answer(&answer).with_context(|| format!("cannot read {}", answer.display()))?;
        ensure!(!expected.trim().is_empty(), "{} is empty", answer.display());
        let name =
            input.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        Ok(Case { name, input, expected })
    }

    /// Writes `shape` to `input`, and has the naive solver answer it.
    pub fn generate(
        problem: &Problem,
        shape: &Shape,
        scale: usize,
        input: PathBuf,
    ) -> Result<Case> {
        let mut file = BufWriter::new(File::create(&input)?);
        shape.generate(SEED, scale, &mut file)?;
        file.flush()?;
        let expected = answer(problem.kit.naive, Scanner::new(File::open(&input)?))?;
        Ok(Case { name: shape.name.to_owned(), input, expected })
    }
}
