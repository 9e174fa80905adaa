//! `stress`: random inputs until one fails, which is then shrunk.

use super::host::Host;
use super::options::Options;
use super::trial::{self, Trial};
use crate::cases::SEED;
use crate::parallel;
use crate::problems::{self, Problem};
use crate::report::{Caught, PAINT};
use crate::sanitizer::Finding;
use anyhow::{Context, Result};
use common_io::explain::{GREEN, counted};
use common_io::testkit::{Kit, Rng};
use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::iter;
use std::sync::{Mutex, PoisonError};

/// Most faults show on tiny inputs, so those come first.
const TINY_RUNS: usize = 24;
/// After them, one run in this many has something at the statement's maximum.
const EDGE_EVERY: usize = 8;
/// Random inputs grow to this size, and one in `EDGE_EVERY` to the largest.
const USUAL_SIZE: f64 = 60.0;
const SPARE_LINES: usize = 48;

/// Looks for a tiny input on which a solution fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The same seed and number of runs give the same result
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Try just the input of this run
    #[arg(long, value_name = "RUN", value_parser = clap::value_parser!(u64).range(1..))]
    only: Option<u64>,
}

/// One run's input.
struct Drawn {
    input: String,
    is_edge: bool,
}

pub fn run(host: &dyn Host, args: &Args) -> Result<bool> {
    let out = &mut anstream::stdout();
    args.options.check()?;
    let problem = problems::find(&host.problems()?, args.options.problem())?;
    let kit = problem.kit_for("stress")?;
    let Some(trial) = Trial::start(host, problem, &args.options, out)? else { return Ok(false) };

    let (first, count) = args.only.map_or((0, args.runs as usize), |run| (run as usize - 1, 1));
    let findings: Mutex<BTreeMap<usize, Finding>> = Mutex::default();
    let found = parallel::first(count, |index| {
        show_progress(&format!("searching: {index} of {count}"));
        let run = first + index;
        let Drawn { input, is_edge } = draw(&problem, kit, args, run)?;
        let Some((expected, outcome)) = trial.fails_on(kit, &input)? else {
            // The sanitizer is slow to start, so it sees only the inputs made to overrun something.
            if is_edge && let Some(finding) = trial.sanitize_text(&input)? {
                findings.lock().unwrap_or_else(PoisonError::into_inner).insert(run, finding);
            }
            return Ok(None);
        };
        let title = format!("run {}", run + 1);
        Ok(Some(Caught { title, input, expected, catches: None, outcome, is_shrunk: false }))
    })?;

    let Some((index, caught)) = found else {
        show_progress("");
        if let Some((run, finding)) =
            findings.lock().unwrap_or_else(PoisonError::into_inner).pop_first()
        {
            trial::warn(&finding, &format!("run {}", run + 1), out)?;
        }
        let other_seed = ["--seed".to_owned(), args.seed.wrapping_add(1).to_string()];
        writeln!(
            out,
            "Next, try other inputs: {}",
            args.options.line(host, "stress", &other_seed)?
        )?;
        let inputs = counted(count, "random input", "random inputs");
        let verdict = format!("Passed: {inputs}, with seed {}", args.seed);
        writeln!(out, "{}", PAINT.with(GREEN.bold(), verdict))?;
        return Ok(true);
    };
    show_progress("shrinking");
    let caught = trial.shrink(kit, caught)?;
    show_progress("");
    let mut flags = Vec::new();
    let run = (first + index + 1) as u64;
    for (name, value) in [("--seed", args.seed), ("--runs", args.runs), ("--only", run)] {
        flags.extend([name.to_owned(), value.to_string()]);
    }
    writeln!(out)?;
    trial.report(host, caught, args.options.line(host, "stress", &flags)?, SPARE_LINES, out)?;
    Ok(false)
}

/// It depends on the arguments alone, and not on which thread asks, or when.
fn draw(problem: &Problem, kit: &Kit, args: &Args, run: usize) -> Result<Drawn> {
    let mut rng = Rng::with_seed(Rng::with_seed(args.seed).u64(..) ^ run as u64).fork();
    let progress = (run as f64 / args.runs as f64).min(1.0);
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
    Ok(Drawn { input, is_edge: edge.is_some() })
}

/// On a terminal, each message overwrites the one before.
fn show_progress(message: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr().lock(), "\r{message:<40}\r");
    }
}
