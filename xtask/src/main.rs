//! `cargo xtask`: the workspace's upkeep, and the judge on this checkout's files.

mod bench;
mod bundle;
mod cargo;
mod checkout;
mod new;
mod source;
mod workspace;

use checkout::Checkout;
use clap::Parser;
use judge::host::{GenerateArgs, JudgeArgs, StressArgs};
use std::process::ExitCode;

/// Bundles, judges, stresses and times solutions.
///
/// Exits with 0 on success, 1 if a solution or check fails, and 2 on a usage or set-up error.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bundle(bundle::Args),
    Judge(JudgeArgs),
    Stress(StressArgs),
    Generate(GenerateArgs),
    Bench(bench::Args),
    New(new::Args),
}

fn main() -> ExitCode {
    judge::host::main(|| match Task::parse() {
        Task::Bundle(args) => bundle::run(&args),
        Task::Judge(args) => args.run(&Checkout),
        Task::Stress(args) => args.run(&Checkout),
        Task::Generate(args) => args.run(&Checkout),
        Task::Bench(args) => bench::run(&args),
        Task::New(args) => new::run(&args),
    })
}
