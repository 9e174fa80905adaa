//! `cargo xtask bench`.

mod chart;
mod contenders;
mod table;
mod timing;

use crate::cases::Case;
use crate::problems::{self, Problem};
use crate::{bundle, generate, workspace};
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

/// Times whole processes on every shape, against a program that only reads its input
#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    #[arg(value_parser = problems::find)]
    problem: Option<&'static Problem>,
    /// Multiply the statement's limits by N, up to 10
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = generate::scale())]
    scale: usize,
    /// Time this .rs, .cpp, .c, .java or .py file too; may be repeated
    #[arg(long, value_name = "SOLUTION", requires = "problem", num_args = 0..=1)]
    against: Option<Vec<PathBuf>>,
    /// Time the plain submission too
    #[arg(long)]
    plain: bool,
    /// Draw the submissions' ratios in a new SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Time this command too, with no shell
    #[arg(last = true, requires = "problem")]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<bool> {
    let has_rival =
        args.against.as_ref().is_none_or(|files| !files.is_empty()) || !args.command.is_empty();
    ensure!(has_rival, "--against needs a file, or -- and a command");
    args.chart.as_deref().map(workspace::ensure_can_create).transpose()?;
    let input = workspace::scratch_folder()?.join("input");
    let mut tables = Vec::new();
    for problem in problems::one_or_all(args.problem) {
        let mut rivals = args.against.clone().unwrap_or_default();
        if args.plain && bundle::has_plain(problem.name()) {
            rivals.insert(0, bundle::committed(problem.name(), bundle::Kind::Plain));
        }
        let contenders = contenders::build(problem, &rivals, &args.command)?;
        let mut table = table::Table::start(problem.name(), &contenders, &mut io::stdout())?;
        for shape in problem.kit.shapes {
            let case = Case::generate(problem, shape, args.scale, input.clone())?;
            table.add(
                shape.name,
                timing::race(problem, &contenders, &case, args.scale)?,
                &mut io::stdout(),
            )?;
        }
        table.finish(&mut io::stdout())?;
        tables.push(table);
    }
    if let Some(file) = &args.chart {
        workspace::create(file, &chart::draw(&tables)?)?;
    }
    Ok(tables.iter().all(table::Table::passed))
}
