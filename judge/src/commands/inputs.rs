//! Where `stress` gets its inputs: from the problem's generator, or else from its kit.

use crate::files::locked;
use crate::languages::hash;
use crate::languages::helper::{Helper, Role};
use crate::problems::{Loaded, Settings};
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use kit::clean;
use kit::generators::{Kit, Rng};
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;
use std::{iter, thread};

/// Most faults show on tiny inputs, so those come first.
const TINY_RUNS: usize = 24;
/// After them, one run in this many has something at the statement's maximum.
const EDGE_EVERY: usize = 8;
/// A kit's random inputs grow to this size, and one in `EDGE_EVERY` to the largest.
const USUAL_SIZE: f64 = 60.0;
/// A generator gets each size this many times.
const RUNS_PER_SIZE: usize = 10;
/// A random generator may repeat a tiny input by chance, but hardly this many times.
const REPEATS: usize = 6;

pub struct Inputs {
    kit: Option<&'static Kit>,
    generator: Option<Helper>,
    seed: u64,
    runs: u64,
    /// The generator's size and a hash of the input, for each input that was drawn.
    drawn: Mutex<HashSet<(usize, u64)>>,
}

/// The input of one run.
pub struct Drawn {
    /// It says how to make the input again by hand, if the user can.
    pub title: String,
    pub input: Vec<u8>,
}

impl Inputs {
    /// Fails unless the problem has both inputs and a way to answer them.
    pub fn of(loaded: &Loaded, seed: u64, runs: u64) -> Result<Self> {
        let Loaded { problem, settings, oracle, .. } = loaded;
        let mut missing: Vec<&str> = Vec::new();
        if settings.generator.is_none() {
            missing.push(
                "a generator (--generator FILE), \
                which is run with SEED and SIZE and prints an input",
            );
        }
        if oracle.is_none() {
            missing.push("an oracle (--oracle FILE), which is a right solution, however slow");
        }
        if problem.kit.is_none() && !missing.is_empty() {
            let missing = missing.join(", and ");
            let file = problem.folder.join(Settings::FILE);
            bail!("stress needs {missing}.\nYou can also name such files in {}", file.display());
        }
        let generator = settings
            .generator
            .as_ref()
            .map(|file| Helper::build(Role::Generator, file, &problem.crates));
        let generator = generator.transpose()?;
        loaded.oracle()?.prepare()?;
        let inputs = Inputs { kit: problem.kit, generator, seed, runs, drawn: Mutex::default() };
        inputs.ensure_generator_prints()?;
        Ok(inputs)
    }

    /// An empty input may be legal. But if every input is empty, `stress` would test nothing.
    fn ensure_generator_prints(&self) -> Result<()> {
        let Some(generator) = &self.generator else { return Ok(()) };
        // The step is odd, so that both the seeds and the sizes vary.
        for run in (0..1000).step_by(37) {
            if !self.generated(generator, self.seed, run)?.input.trim_ascii().is_empty() {
                return Ok(());
            }
        }
        bail!("{} prints nothing; it must print an input on standard output", generator.title)
    }

    /// The input of `run`, which counts from 0. It does not depend on which thread asks, or when.
    pub fn draw(&self, run: usize) -> Result<Drawn> {
        let drawn = match &self.generator {
            Some(generator) => self.generated(generator, self.seed, run)?,
            None => self.made_by_kit(run)?,
        };
        let entry = (size_of_run(run), hash(&drawn.input));
        locked(&self.drawn).insert(entry);
        Ok(drawn)
    }

    pub fn different_inputs(&self) -> usize {
        locked(&self.drawn).iter().unique_by(|(_, hash)| hash).count()
    }

    /// Whether the generator has made just one input of each size, in `count` runs.
    pub fn seed_changed_nothing(&self, count: usize) -> bool {
        let drawn = locked(&self.drawn);
        self.generator.is_some()
            && drawn.len() < count
            && drawn.iter().map(|(size, _)| size).all_unique()
    }

    /// Whether the same command would make this `input` for `run` again.
    pub fn can_draw_again(&self, run: usize, input: &[u8]) -> bool {
        let Some(generator) = &self.generator else { return true };
        // A generator that takes its seed from the clock prints the same for a whole second.
        let with_other_seed = self.generated(generator, self.seed.wrapping_add(1), run);
        if with_other_seed.is_ok_and(|other| other.input == input) {
            thread::sleep(Duration::from_secs(1));
        }
        let is_same = |again: Drawn| again.input == input;
        (0..REPEATS).all(|_| self.generated(generator, self.seed, run).is_ok_and(is_same))
    }

    fn generated(&self, generator: &Helper, seed: u64, run: usize) -> Result<Drawn> {
        // Each run gets a seed of its own, which fits the `int` that many generators read it into.
        let first = seed.wrapping_sub(1).wrapping_mul(1_000_000);
        let seed = 1 + first.wrapping_add(run as u64) % i32::MAX as u64;
        let size = size_of_run(run);
        let title = format!("run {} (SEED {seed} and SIZE {size})", run + 1);
        let arguments = [seed.to_string(), size.to_string()].map(Into::into);
        let outcome = generator.run(&arguments, b"", |_| false);
        let mut input = clean::printed(&outcome.with_context(|| format!("on {title}"))?.printed)?;
        if let Some(kit) = self.kit {
            let unfair = |why: String| {
                let generator = &generator.title;
                anyhow!("on {title}, {generator} made an input that we cannot judge: {why}")
            };
            input = kit.fair_input(&input).map_err(unfair)?.into_bytes();
        }
        Ok(Drawn { title, input })
    }

    fn made_by_kit(&self, run: usize) -> Result<Drawn> {
        let kit = self.kit.context("there is no generator")?;
        let edges = kit.edges;
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ run as u64).fork();
        let progress = (run as f64 / self.runs as f64).min(1.0);
        let turn = run.checked_sub(TINY_RUNS).map(|later| (later / EDGE_EVERY, later % EDGE_EVERY));
        let mut up_to = |most: f64| (most * rng.f64()) as usize;
        let (edge, size) = match turn {
            None => (None, 1 + run / 4),
            Some((round, 0)) if !edges.is_empty() => (Some(&edges[round % edges.len()]), 0),
            Some((_, 1)) => (None, 1 + up_to(kit.largest_random as f64 * progress)),
            Some(_) => (None, 2 + up_to(USUAL_SIZE * progress.powi(2)) + rng.usize(..6)),
        };
        let inputs = iter::repeat_with(|| match edge {
            Some(edge) => edge.text(rng.u64(..)).into_bytes(),
            None => (kit.random)(&mut rng, size).into_bytes(),
        });
        let Some(input) = inputs.take(1000).find(|input| kit.fair_input(input).is_ok()) else {
            bail!("the generator makes no legal input of size {size}");
        };
        Ok(Drawn { title: format!("run {}", run + 1), input })
    }
}

/// The sanitizer is slow to start, so it gets only some runs. With a kit, those have the edge cases.
pub fn is_for_sanitizer(run: usize) -> bool {
    run.is_multiple_of(EDGE_EVERY)
}

fn size_of_run(run: usize) -> usize {
    1 + run / RUNS_PER_SIZE
}
