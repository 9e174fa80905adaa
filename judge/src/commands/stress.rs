//! `stress`: random inputs until one fails, which is then shrunk.

use super::host::Host;
use super::inputs::{Drawn, Inputs};
use super::options::Options;
use super::shrink::shrink;
use super::trial::{self, Trial};
use crate::commands::report::{Caught, PAINT};
use crate::languages::helper::{Helper, Role};
use crate::languages::sanitizer::Finding;
use crate::problems::cases::SEED;
use crate::run::parallel;
use crate::show::progress;
use anyhow::{Context, Result};
use common_io::explain::{GREEN, counted};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

const SPARE_LINES: usize = 48;

/// Looks for a tiny input on which a solution fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The same seed and number of runs give the same inputs
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Try just the input of this run
    #[arg(long, value_name = "RUN", value_parser = clap::value_parser!(u64).range(1..))]
    only: Option<u64>,
}

pub fn run(host: &dyn Host, args: &Args) -> Result<bool> {
    let out = &mut anstream::stdout();
    let (problem, settings) = args.options.problem(host, "stress")?;
    let inputs = Inputs::of(&problem, &settings)?;
    let oracle =
        settings.oracle.as_deref().map(|file| Helper::build(Role::Oracle, file)).transpose()?;
    let Some(mut trial) = Trial::start(host, problem, &settings, &args.options, out)? else {
        return Ok(false);
    };
    trial.oracle = oracle;

    let (first, count) = args.only.map_or((0, args.runs as usize), |run| (run as usize - 1, 1));
    let findings: Mutex<BTreeMap<usize, Finding>> = Mutex::default();
    let bar = progress::counting("Trying inputs", count);
    let found = parallel::first(count, |index| {
        bar.inc(1);
        let run = first + index;
        let Drawn { input, is_for_sanitizer, origin } =
            inputs.draw(&trial.problem, args.seed, run, args.runs)?;
        let title = format!(
            "run {}{}",
            run + 1,
            origin.map_or(String::new(), |origin| format!(" ({origin})"))
        );
        let failure =
            trial.fails_on(&input, trial.limits).with_context(|| format!("on {title}"))?;
        let Some((expected, outcome)) = failure else {
            if is_for_sanitizer && let Some(finding) = trial.sanitize_text(&input)? {
                findings.lock().unwrap_or_else(PoisonError::into_inner).insert(run, finding);
            }
            return Ok(None);
        };
        Ok(Some(Caught::new(title, input, expected, outcome)))
    })?;
    drop(bar);
    trial.report_on_sanitizer(out)?;

    let Some((index, caught)) = found else {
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
    let caught = match trial.problem.kit {
        Some(kit) => shrink(&trial, kit, caught)?,
        None => caught,
    };
    let mut flags = Vec::new();
    let run = (first + index + 1) as u64;
    for (name, value) in [("--seed", args.seed), ("--runs", args.runs), ("--only", run)] {
        flags.extend([name.to_owned(), value.to_string()]);
    }
    writeln!(out)?;
    trial.report(host, caught, args.options.line(host, "stress", &flags)?, SPARE_LINES, out)?;
    Ok(false)
}
