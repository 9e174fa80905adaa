//! `cargo xtask bench`.

mod chart;
mod contenders;
mod table;
mod timing;

use self::contenders::Contender;
use self::table::{Table, row_of_timings};
use crate::checkout::Checkout;
use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use common_io::Scanner;
use judge::host::{Case, Host, Problem, Status, say, shortfall};
use judge::host::{brief_folder, create_all, ensure_can_create};
use kit::generators::{Kit, LAYOUTS, Layout};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

/// Times whole processes on every shape, against a program that only reads its input
#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    problem: Option<String>,
    /// Multiply the statement's limits by N, up to 10
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=10))]
    scale: usize,
    /// Time this source file too; may be repeated
    #[arg(long, value_name = "SOLUTION", requires = "problem", num_args = 0..=1)]
    against: Option<Vec<PathBuf>>,
    /// Lay every shape out this way [default: clean, then the first shape in each other layout]
    #[arg(long, value_name = "NAME", value_parser = Layout::named)]
    layout: Option<&'static Layout>,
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

pub fn run(args: &Args) -> Result<Status> {
    let lacks_rival = args.against.as_ref().is_some_and(Vec::is_empty) && args.command.is_empty();
    ensure!(!lacks_rival, "--against needs a file, or -- and a command");
    ensure!(shortfall().is_none(), "bench needs the exact times that only Unix gives");
    args.chart.as_deref().map(ensure_can_create).transpose()?;
    let mut problems = Problem::one_or_all(Checkout.problems()?, args.problem.as_deref())?;
    problems.retain(|problem| problem.kit.is_some() || args.problem.is_some());
    let mut tables = Vec::new();
    for problem in problems {
        let kit = problem.kit_for("bench")?;
        let rivals = args.against.as_deref().unwrap_or(&[]);
        let contenders = contenders::build(&problem, args.plain, rivals, &args.command)?;
        tables.push(time_shapes(kit, &contenders, args)?);
    }
    if let Some(file) = &args.chart {
        create_all(&[(file, chart::draw(&tables)?.as_bytes())])?;
    }
    Ok(if tables.iter().all(Table::passed) { Status::Passed } else { Status::Failed })
}

/// Prints each row as soon as it is measured.
fn time_shapes(kit: &Kit, contenders: &[Contender], args: &Args) -> Result<Table> {
    let mut table = Table::new(kit.program.name, contenders);
    say(table.heading())?;
    for shape in kit.shapes {
        let folder = brief_folder()?;
        let clean = Case::generate(kit, shape, args.scale, folder.path())?;
        let case = args.layout.map(|layout| laid_out(&clean, layout)).unwrap_or(Ok(clean))?;
        let with_rivals = contenders.iter().any(|contender| contender.is_rival)
            && (kit.left_open)(&mut Scanner::new(File::open(&case.input)?))?.is_none();
        let timings = timing::race(contenders, &case, args.scale, with_rivals)?;
        say(row_of_timings(shape.name, &timings))?;
        table.shapes.push((shape.name, timings));
    }
    if args.layout.is_none() && args.scale == 1 {
        let folder = brief_folder()?;
        let clean = Case::generate(kit, &kit.shapes[0], 1, folder.path())?;
        // Other people's programs skip these, since they may rely on the statement's lines.
        for layout in &LAYOUTS[1..] {
            let timings = timing::race(contenders, &laid_out(&clean, layout)?, 1, false)?;
            say(row_of_timings(&format!("layout {}", layout.name), &timings))?;
            table.layouts.push((layout.name, timings));
        }
    }
    say(format!("\n{}", table.summary()))?;
    Ok(table)
}

fn laid_out(clean: &Case, layout: &Layout) -> Result<Case> {
    let input = clean.input.with_file_name("laid-out");
    let mut file = BufWriter::new(File::create(&input)?);
    io::copy(&mut File::open(&clean.input)?, &mut layout.writer(&mut file))?;
    file.flush()?;
    Ok(Case { name: clean.name.clone(), input, answer: clean.answer.clone() })
}
