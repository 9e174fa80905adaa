//! A case is a name and two files. They are read only while it is judged.

use crate::files;
use crate::show::text::first_lines;
use anyhow::{Result, bail, ensure};
use common_io::Scanner;
use kit::clean;
use kit::generators::{Kit, Shape, answer};
use std::collections::HashSet;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::mem;
use std::path::{Path, PathBuf};

/// The seed of `generate` when none is given, and of every generated case.
pub const SEED: u64 = 1;

/// A test that can be judged.
pub struct Case {
    /// What `--only` calls it.
    pub name: String,
    /// The file with its input.
    pub input: PathBuf,
    /// The file with its answer.
    pub answer: PathBuf,
}

/// The tests of a problem: those that can be judged, and the others.
#[derive(Default)]
pub struct Saved {
    pub cases: Vec<Case>,
    pub gaps: Vec<Gap>,
    /// Says which cases got their answers from an oracle, if any did.
    pub answered_note: Option<String>,
    names: HashSet<String>,
}

/// A test that cannot be judged. While there is one, no solution has passed.
pub struct Gap {
    pub name: String,
    pub reason: String,
    /// The file with its input, if the answer is all that it lacks.
    pub unanswered: Option<PathBuf>,
}

/// An input and its answer, as a judge would hold them.
pub struct CleanCase {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Saved {
    /// Adds a case, or a gap if one of its files is missing.
    pub fn add(&mut self, name: String, input: PathBuf, answer: Option<PathBuf>) {
        match answer {
            _ if !input.is_file() => {
                self.add_gap(name, "its input is missing, or is a broken link")
            }
            Some(answer) if answer.is_file() => {
                let name = self.free_name(name);
                self.cases.push(Case { name, input, answer });
            }
            Some(answer) if answer.is_symlink() => {
                self.add_gap(name, "its answer is a broken link")
            }
            _ => self.add_unanswered(name, input),
        }
    }

    pub fn add_unanswered(&mut self, name: String, input: PathBuf) {
        let reason = "it has no answer".to_owned();
        self.gaps.push(Gap { name, reason, unanswered: Some(input) });
    }

    /// An input with no answer may become a case, so it needs a name of its own too.
    /// Call this after the last `add`, so that the saved cases keep their names.
    pub fn name_unanswered(&mut self) {
        for mut gap in mem::take(&mut self.gaps) {
            if gap.unanswered.is_some() {
                gap.name = self.free_name(gap.name);
            }
            self.gaps.push(gap);
        }
    }

    /// A name that is taken gets a `+`.
    fn free_name(&mut self, mut name: String) -> String {
        while !self.names.insert(name.clone()) {
            name += "+";
        }
        name
    }

    /// Lays each input out as the statement does. A case that could fail a right solution becomes a gap.
    pub fn make_fair(&mut self, kit: &Kit) -> Result<()> {
        for case in mem::take(&mut self.cases) {
            let clean = case.read()?;
            let is_ours = |input: &str| {
                kit.plain_answer(input).is_ok_and(|ours| {
                    ours.split_whitespace()
                        .eq(String::from_utf8_lossy(&clean.answer).split_whitespace())
                })
            };
            match kit.fair_input(&clean.input) {
                Ok(fair) if !is_ours(&fair) => {
                    self.add_gap(case.name, "its saved answer is not ours")
                }
                Ok(fair) if fair.as_bytes() == clean.input => self.cases.push(case),
                Ok(fair) => self.cases.push(Case { input: files::scratch_file(fair)?, ..case }),
                Err(reason) => self.add_gap(case.name, reason),
            }
        }
        Ok(())
    }

    pub fn add_gap(&mut self, name: String, reason: impl Into<String>) {
        self.gaps.push(Gap { name, reason: reason.into(), unanswered: None });
    }

    /// The first few gaps, each on a line of its own.
    pub fn gaps_in_words(&self) -> String {
        const MOST_LINES: usize = 10;
        let line = |gap: &Gap| format!("Not judged: {} ({})\n", gap.name, gap.reason);
        first_lines(self.gaps.iter().map(line).collect::<String>(), MOST_LINES)
    }

    /// Fails if there is nothing to judge. `place` is where the tests were looked for.
    pub fn ensure_cases(&self, place: &Path) -> Result<()> {
        const EXAMPLE: &str = "such as 1.in with 1.ans, or in/1.txt with out/1.txt";
        let place = place.display();
        if self.cases.is_empty() {
            ensure!(!self.gaps.is_empty(), "{place} has no input with an answer, {EXAMPLE}");
            bail!("no test in {place} can be judged\n{}", self.gaps_in_words());
        }
        Ok(())
    }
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

    /// Reads and cleans both files.
    pub fn read(&self) -> Result<CleanCase> {
        Ok(CleanCase::new(clean::read(&self.input)?, clean::read(&self.answer)?))
    }

    pub(crate) fn has_empty_answer(&self) -> bool {
        clean::read(&self.answer).is_ok_and(|answer| answer.trim_ascii().is_empty())
    }

    /// An empty answer means "print nothing". But the user may have forgotten to fill it in.
    pub(crate) fn note_if_empty(&self) -> &'static str {
        let is_saved = !files::is_temporary(&self.answer);
        if is_saved && self.has_empty_answer() { " (the answer file is empty)" } else { "" }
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
