//! `generate`: prints an input.

use super::host::Host;
use super::status::Status;
use crate::problems::{Problem, SEED};
use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use itertools::{Itertools, chain};
use kit::generators::{Kit, Layout, Shape};
use std::io::{self, BufWriter, Write};

/// Prints an input of a named shape
#[derive(clap::Args)]
pub struct Args {
    /// Its name or its Baekjoon number
    #[arg(required_unless_present = "list")]
    problem: Option<String>,
    /// One of those that --list shows
    #[arg(required_unless_present = "list", conflicts_with = "list")]
    shape: Option<String>,
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// Multiply the statement's limits by N, up to 10
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=10))]
    scale: usize,
    /// How white space is laid out
    #[arg(long, value_name = "NAME", default_value = "clean", value_parser = Layout::named)]
    layout: &'static Layout,
    /// List the shapes, and the kind of solution that each one is hard for
    #[arg(long)]
    list: bool,
}

impl Args {
    /// Runs the command.
    pub fn run(&self, host: &dyn Host) -> Result<Status> {
        let mut problems = Problem::one_or_all(host.problems()?, self.problem.as_deref())?;
        problems.retain(|problem| problem.kit.is_some() || self.problem.is_some());
        let kits: Vec<&Kit> = problems.iter().map(|it| it.kit_for("generate")).try_collect()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let written = match &self.shape {
            Some(name) => {
                let shape = shape_named(kits[0], name, self.scale)?;
                shape.generate(self.seed, self.scale, &mut self.layout.writer(&mut out))
            }
            None => kits.iter().try_for_each(|kit| list(kit, &mut out)),
        };
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(Status::Passed),
        }
    }
}

fn shape_named(kit: &Kit, name: &str, scale: usize) -> Result<&'static Shape> {
    let is_edge = kit.edges.iter().any(|edge| edge.name == name);
    ensure!(scale == 1 || !is_edge, "{name} has one size only, so --scale does not apply");
    chain(kit.shapes, kit.edges).find(|shape| shape.name == name).with_context(|| {
        let names = chain(kit.shapes, kit.edges).map(|shape| shape.name).join(", ");
        format!("no shape {name:?}; choose from {names}")
    })
}

fn list(kit: &Kit, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:<26} Hard for a solution that", kit.program.name)?;
    for shape in chain(kit.shapes, kit.edges) {
        writeln!(out, "  {:<24} {}", shape.name, shape.hard_for)?;
    }
    Ok(())
}
