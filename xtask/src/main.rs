//! `cargo xtask`: the workspace's upkeep, and the judge on this checkout's files.

mod bench;
mod bundle;
mod checkout;
mod new;

mod workspace;

use checkout::Checkout;
use clap::Parser;
use judge::commands;
use std::process::ExitCode;

/// Bundles, judges, stresses and times solutions.
///
/// Exits with 0 on success, 1 if a solution or check fails, and 2 on a usage or set-up error.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bundle(bundle::Args),
    Judge(commands::judge::Args),
    Stress(commands::stress::Args),
    Generate(commands::generate::Args),
    Bench(bench::Args),
    New(new::Args),
}

fn main() -> ExitCode {
    commands::main(|| match Task::parse() {
        Task::Bundle(args) => bundle::run(&args),
        Task::Judge(args) => commands::judge::run(&Checkout, &args),
        Task::Stress(args) => commands::stress::run(&Checkout, &args),
        Task::Generate(args) => commands::generate::run(&Checkout, &args),
        Task::Bench(args) => bench::run(&args),
        Task::New(args) => new::run(&args),
    })
}
