//! `cargo xtask generate`.

use crate::cases::SEED;
use crate::problems::{self, Problem};
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use itertools::Itertools;
use std::io::{self, BufWriter, Write};

/// Prints a largest input of a named shape
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = problems::find, required_unless_present = "list")]
    problem: Option<&'static Problem>,
    /// One of those that --list shows
    #[arg(required_unless_present = "list", conflicts_with = "list")]
    shape: Option<String>,
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// Multiply the statement's limits by N, up to 10
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = scale())]
    scale: usize,
    /// List the shapes, and what each one attacks
    #[arg(long)]
    list: bool,
}

pub fn scale() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=10)
}

pub fn run(args: &Args) -> Result<bool> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if let (Some(problem), Some(name)) = (args.problem, &args.shape) {
        let shapes = problem.kit.shapes;
        let shape = shapes.iter().find(|shape| shape.name == name);
        let names = shapes.iter().map(|shape| shape.name).join(", ");
        shape
            .with_context(|| format!("no shape {name:?}; choose from {names}"))?
            .generate(args.seed, args.scale, &mut out)
    } else {
        problems::one_or_all(args.problem).iter().try_for_each(|problem| list(problem, &mut out))
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if !crate::is_closed_pipe(&error) => Err(error.into()),
        _ => Ok(true),
    }
}

fn list(problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", problem.name())?;
    problem
        .kit
        .shapes
        .iter()
        .try_for_each(|shape| writeln!(out, "  {:<24}attacks {}", shape.name, shape.attacks))
}
