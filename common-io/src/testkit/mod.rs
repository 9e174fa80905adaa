//! What the solvers' tests and the judge share.

#[cfg(feature = "testkit")]
pub mod binary;
#[cfg(feature = "testkit")]
pub mod command_line;
mod layouts;
#[cfg(feature = "testkit")]
pub mod properties;
mod shrink;
#[cfg(feature = "testkit")]
mod spellings;

pub use fastrand::Rng;
pub use layouts::{LAYOUTS, Layout};
pub use quickcheck::Arbitrary;
pub use shrink::stretches;

use crate::cli::check::MOST_BYTES;
use crate::cli::{Program, Solver};
use crate::explain::Format;
use crate::{Result, Scanner};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// All that it takes to test and judge one problem. Inputs are passed as text.
pub struct Kit {
    /// The solver itself.
    pub program: Program,
    /// The plain solution, which gives the expected answers. It shares no algorithm with `solve`.
    pub naive: Solver,
    /// Why the statement gives no answer for this input, if it gives none.
    pub left_open: fn(&mut Scanner) -> Result<Option<&'static str>>,
    /// An input whose main count is about `size`: legal up to a size of 100.
    pub random: fn(&mut Rng, size: usize) -> String,
    /// Simpler inputs, with the largest changes first. They need not be legal.
    pub smaller: fn(&mut Scanner) -> Result<Inputs>,
    /// The largest inputs, for `--large` and the benchmark.
    pub shapes: &'static [Shape],
}

/// Inputs that are made one by one, as they are needed.
pub type Inputs = Box<dyn Iterator<Item = String>>;

/// A kind of input at the statement's maximum, times `scale`.
pub struct Shape {
    /// Its name on the command line.
    pub name: &'static str,
    /// It ends the sentence "This input is hard for a solution that ...".
    pub attacks: &'static str,
    /// Writes one such input.
    pub write: fn(&mut Rng, scale: usize, &mut dyn Write) -> io::Result<()>,
}

/// A table of shapes. Each row is `name, attacks => make;`, where `make` takes
/// a random generator and a scale, and gives an input that can be displayed.
#[macro_export]
macro_rules! shapes {
    ($($name:literal, $attacks:literal => $make:expr;)*) => {
        &[$($crate::testkit::Shape {
            name: $name,
            attacks: $attacks,
            write: |rng, scale, output| write!(output, "{}", ($make)(rng, scale)),
        }),*]
    };
}

impl Shape {
    /// Writes the input for `seed`, with the statement's limits multiplied by `scale`.
    pub fn generate(&self, seed: u64, scale: usize, output: &mut dyn Write) -> io::Result<()> {
        (self.write)(&mut Rng::with_seed(seed), scale, output)
    }

    /// The input at the statement's maximum.
    pub fn text(&self, seed: u64) -> String {
        let mut text = Vec::new();
        self.generate(seed, 1, &mut text).expect("memory takes every write");
        String::from_utf8(text).expect("inputs are ASCII")
    }
}

/// What `solver` prints.
pub fn answer(
    solver: impl Fn(&mut Scanner, &mut dyn Write) -> Result<()>,
    mut input: Scanner,
) -> Result<String> {
    let mut output = Vec::new();
    solver(&mut input, &mut output)?;
    Ok(String::from_utf8_lossy(&output).into_owned())
}

impl Kit {
    /// What the plain solution prints.
    pub fn plain_answer(&self, input: &str) -> Result<String> {
        answer(self.naive, Scanner::new(input.as_bytes()))
    }

    /// What `--explain` prints.
    pub fn explanation(&self, input: &[u8], format: Format) -> Result<String> {
        answer(|input, output| (self.program.explain)(input, format, output), Scanner::new(input))
    }

    /// `input` as the statement lays it out, or else why it would be unfair to judge a solution on it.
    pub fn fair_input(&self, input: &[u8]) -> std::result::Result<String, String> {
        if input.len() >= MOST_BYTES {
            return Err(format!("we check only inputs of under {} MiB", MOST_BYTES >> 20));
        }
        let forbidden = |error: crate::Error| format!("the statement forbids it: {error}");
        let legal = self.program.check(input).map_err(forbidden)?;
        match (self.left_open)(&mut Scanner::new(input)).map_err(forbidden)? {
            Some(reason) => Err(format!("the statement leaves it open: {reason}")),
            None => Ok(legal.restated),
        }
    }
}

/// The `.in` files directly inside `folder`, in order.
pub fn inputs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    Ok(paths)
}

/// A reader that gives its bytes in pieces of random size, up to `most`.
pub fn in_pieces(bytes: &[u8], seed: u64, most: usize) -> impl io::Read {
    struct Pieces<'a>(&'a [u8], Rng, usize);

    impl io::Read for Pieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.usize(1..=self.2).min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }
    Pieces(bytes, Rng::with_seed(seed), most)
}
