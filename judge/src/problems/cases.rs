//! Inputs on disk, with their expected answers.

pub use super::pairing::{Saved, in_folder, saved};

use crate::files;
use anyhow::Result;
use common_io::Scanner;
use common_io::cli::as_utf8;
use common_io::testkit::{Kit, Shape, answer};
use itertools::Itertools;
use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::PathBuf;

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: String,
}

impl Case {
    /// Writes `shape` to `input`, and has the plain solution answer it.
    pub fn generate(kit: &Kit, shape: &Shape, scale: usize, input: PathBuf) -> Result<Case> {
        let mut file = BufWriter::new(File::create(&input)?);
        shape.generate(SEED, scale, &mut file)?;
        file.flush()?;
        let expected = answer(kit.naive, Scanner::new(File::open(&input)?))?;
        Ok(Case { name: shape.name.to_owned(), input, expected })
    }

    /// The same case, with its input as a judge would hold it: without a byte-order
    /// mark, UTF-16, CRs or a final Ctrl-Z. The user's file stays as it is.
    pub fn cleaned(self) -> Result<Case> {
        let saved = files::read(&self.input)?;
        let mut text = Vec::new();
        as_utf8(&saved[..]).read_to_end(&mut text)?;
        if text == saved && !text.contains(&b'\r') && !text.ends_with(b"\x1a") {
            return Ok(self);
        }
        let lines = text.strip_suffix(b"\x1a").unwrap_or(&text).split(|&byte| byte == b'\n');
        let mut clean =
            lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).collect_vec().join(&b'\n');
        clean.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        let input = files::scratch_folder()?.join("input");
        files::create(&input, clean)?;
        Ok(Case { input, ..self })
    }
}
