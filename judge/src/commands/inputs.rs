//! Where `stress` gets its inputs: from the problem's generator, or else from its kit.

use crate::languages::helper::{Helper, Role};
use crate::problems::{Problem, Settings};
use anyhow::{Context, Result, bail};
use common_io::testkit::{Kit, Rng};
use itertools::Itertools;
use std::iter;

/// Most faults show on tiny inputs, so those come first.
const TINY_RUNS: usize = 24;
/// After them, one run in this many has something at the statement's maximum.
const EDGE_EVERY: usize = 8;
/// A kit's random inputs grow to this size, and one in `EDGE_EVERY` to the largest.
const USUAL_SIZE: f64 = 60.0;
/// A generator gets each size this many times.
const RUNS_PER_SIZE: usize = 10;

pub enum Inputs {
    Generator(Helper),
    Kit(&'static Kit),
}

/// One run's input.
pub struct Drawn {
    pub input: String,
    /// Whether it is worth a run under the sanitizer, which is slow to start.
    pub is_for_sanitizer: bool,
    /// How to make it again by hand, if the user can.
    pub origin: Option<String>,
}

impl Inputs {
    /// Fails unless the problem has both inputs and a way to answer them.
    pub fn of(problem: &Problem, settings: &Settings) -> Result<Inputs> {
        let needs = [
            (
                &settings.generator,
                "a generator (--generator FILE), which is run with SEED and SIZE and prints an input",
            ),
            (
                &settings.oracle,
                "an oracle (--oracle FILE), which is a right solution, however slow",
            ),
        ];
        let missing =
            needs.iter().filter(|(file, _)| file.is_none()).map(|need| need.1).join(", and ");
        match (&settings.generator, problem.kit) {
            (None, Some(kit)) => Ok(Inputs::Kit(kit)),
            (Some(file), kit) if kit.is_some() || missing.is_empty() => {
                Ok(Inputs::Generator(Helper::build(Role::Generator, file)?))
            }
            _ => bail!(
                "stress needs {missing}.\nYou can also name such files in {}",
                problem.folder.join(Settings::FILE).display()
            ),
        }
    }

    /// The input of `run`, which counts from 0. It depends on the arguments alone,
    /// and not on which thread asks, or when.
    pub fn draw(&self, problem: &Problem, seed: u64, run: usize, runs: u64) -> Result<Drawn> {
        match self {
            Inputs::Generator(generator) => generated(generator, problem, seed, run),
            Inputs::Kit(kit) => from_kit(kit, problem, seed, run, runs),
        }
    }
}

fn generated(generator: &Helper, problem: &Problem, seed: u64, run: usize) -> Result<Drawn> {
    // Each run gets a seed of its own, which fits the `int` that many generators read it into.
    let first = seed.wrapping_sub(1).wrapping_mul(1_000_000);
    let seed = 1 + first.wrapping_add(run as u64) % i32::MAX as u64;
    let size = 1 + run / RUNS_PER_SIZE;
    let origin = format!("SEED {seed} and SIZE {size}");
    let arguments = [seed.to_string(), size.to_string()].map(Into::into);
    let input =
        generator.run(&arguments, None, &[]).with_context(|| format!("with {origin}"))?.printed;
    if let Some(reason) = problem.kit.and_then(|kit| kit.objection(input.as_bytes())) {
        bail!(
            "with {origin}, {} made an input that no solution need answer: {reason}",
            generator.title
        );
    }
    Ok(Drawn { input, is_for_sanitizer: run.is_multiple_of(EDGE_EVERY), origin: Some(origin) })
}

fn from_kit(kit: &Kit, problem: &Problem, seed: u64, run: usize, runs: u64) -> Result<Drawn> {
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ run as u64).fork();
    let progress = (run as f64 / runs as f64).min(1.0);
    let turn = run.checked_sub(TINY_RUNS).map(|later| (later / EDGE_EVERY, later % EDGE_EVERY));
    let (edge, size) = match turn {
        None => (None, 1 + run / 4),
        Some((round, 0)) if !problem.edges.is_empty() => {
            (Some(&problem.edges[round % problem.edges.len()]), 0)
        }
        Some((_, 1)) => (None, 1 + (problem.largest_random as f64 * progress * rng.f64()) as usize),
        Some(_) => {
            (None, 2 + (USUAL_SIZE * progress.powi(2) * rng.f64()) as usize + rng.usize(..6))
        }
    };
    let mut inputs = iter::repeat_with(|| match edge {
        Some(edge) => edge.text(rng.u64(..)),
        None => (kit.random)(&mut rng, size),
    })
    .take(1000);
    let input = inputs.find(|input| kit.objection(input.as_bytes()).is_none());
    let input =
        input.with_context(|| format!("the generator makes no legal input of size {size}"))?;
    Ok(Drawn { input, is_for_sanitizer: edge.is_some(), origin: None })
}
