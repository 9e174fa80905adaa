//! Inputs on disk, with their expected answers.

mod folders;

pub use folders::{Saved, fixtures, saved};

use anyhow::Result;
use common_io::Scanner;
use common_io::testkit::{Kit, Shape, answer};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: String,
    /// The mistake that it is known to catch.
    pub catches: Option<&'static str>,
}

impl Case {
    /// Writes `shape` to `input`, and has the oracle answer it.
    pub fn generate(kit: &Kit, shape: &Shape, scale: usize, input: PathBuf) -> Result<Case> {
        let mut file = BufWriter::new(File::create(&input)?);
        shape.generate(SEED, scale, &mut file)?;
        file.flush()?;
        let expected = answer(kit.naive, Scanner::new(File::open(&input)?))?;
        Ok(Case { name: shape.name.to_owned(), input, expected, catches: Some(shape.attacks) })
    }

    /// Writes `text` to `input`, and has the oracle answer it.
    pub fn of_text(kit: &Kit, text: &str, input: PathBuf) -> Result<Case> {
        fs::write(&input, text)?;
        Ok(Case { name: String::new(), input, expected: kit.naive_answer(text)?, catches: None })
    }
}

impl Saved {
    /// The cases in `pairs`, with their answers read.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let case = |pair: &folders::Pair| {
            let (name, input) = (pair.name.clone(), pair.input.clone());
            Ok(Case { name, input, expected: pair.expected()?, catches: None })
        };
        self.pairs.iter().map(case).collect()
    }
}
