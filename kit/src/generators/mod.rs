//! Making, answering and shrinking the inputs of a problem.

mod layouts;
mod shrink;

pub use fastrand::Rng;
pub use layouts::{LAYOUTS, Layout};
pub use quickcheck::Arbitrary;
pub use shrink::stretches;

use crate::cli::check::MOST_BYTES;
use crate::cli::{Program, Solver};
use crate::explain::Format;
use common_io::{Result, Scanner};
use std::io::{self, Write};

/// All that it takes to test and judge one problem. Inputs are given as text.
pub struct Kit {
    /// The solver itself.
    pub program: Program,
    /// The plain solution, which gives the expected answers. It shares no algorithm with `solve`.
    pub plain: Solver,
    /// Why the statement gives no answer for this input, if it gives none.
    pub left_open: fn(&mut Scanner) -> Result<Option<&'static str>>,
    /// An input whose main count is about `size`. It is legal up to `largest_random`.
    pub random: fn(&mut Rng, size: usize) -> String,
    /// The size at which `random` reaches the statement's maximum.
    pub largest_random: usize,
    /// Simpler inputs, with the largest changes first. They need not be legal.
    pub smaller: fn(&mut Scanner) -> Result<Inputs>,
    /// The largest inputs, for `--large` and the benchmark.
    pub shapes: &'static [Shape],
    /// Quick inputs in which one count or value is as small or as large as allowed.
    pub edges: &'static [Shape],
    /// Explains just the answer with this `index`, as text. Beyond the last answer, it explains that one.
    pub explain_answer: fn(&mut Scanner, index: usize, &mut dyn Write) -> Result<()>,
    /// Says in a few words how large an input is.
    pub sizes: fn(&mut Scanner) -> Result<String>,
}

/// Inputs that are made one by one, as they are needed.
pub type Inputs = Box<dyn Iterator<Item = String>>;

/// A kind of input at the statement's maximum, times `scale`.
pub struct Shape {
    /// Its name on the command line.
    pub name: &'static str,
    /// It ends the sentence "This input is hard for a solution that ...".
    pub hard_for: &'static str,
    /// Writes one such input.
    pub write: fn(&mut Rng, scale: usize, &mut dyn Write) -> io::Result<()>,
}

/// A table of shapes. Each row is `"name": "what it is hard for" => input`. The input is any value that
/// can be displayed. It may use the random generator and the scale, whose names come before the rows.
#[macro_export]
macro_rules! shapes {
    (|$rng:ident, $scale:ident| $($name:literal: $hard_for:literal => $input:expr,)*) => {
        &[$($crate::generators::Shape {
            name: $name,
            hard_for: $hard_for,
            write: |#[allow(unused)] $rng, $scale, output| write!(output, "{}", $input),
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
        answer(self.plain, Scanner::new(input.as_bytes()))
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
        let forbidden = |error: common_io::Error| format!("the statement forbids it: {error}");
        let legal = self.program.check(input).map_err(forbidden)?;
        match (self.left_open)(&mut Scanner::new(input)).map_err(forbidden)? {
            Some(reason) => Err(format!("the statement leaves it open: {reason}")),
            None => Ok(legal.restated),
        }
    }
}
