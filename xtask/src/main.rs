//! `cargo xtask`: the workspace's tools, for Linux and macOS.

mod bench;
mod bundle;
#[path = "../../judge/src/cases/mod.rs"]
mod cases;
#[path = "../../judge/src/commands/generate.rs"]
mod generate;
#[path = "../../judge/src/commands/judge.rs"]
mod judge;
mod new;
mod problems;
#[path = "../../judge/src/run/unix/mod.rs"]
mod process;
#[path = "../../judge/src/languages/build.rs"]
mod solution;
#[path = "../../judge/src/commands/stress.rs"]
mod stress;
#[path = "../../judge/src/verdict.rs"]
mod verdict;
mod workspace;

use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

/// Bundles, judges, stresses and times solutions.
///
/// Exits with 0 on success, 1 if a solution or check fails, and 2 on a usage or set-up error.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bundle(bundle::Args),
    Judge(judge::Args),
    Stress(stress::Args),
    Generate(generate::Args),
    Bench(bench::Args),
    New(new::Args),
    #[command(hide = true)]
    Supervise,
}

fn main() -> ExitCode {
    let passed = match Task::parse() {
        Task::Bundle(args) => bundle::run(&args),
        Task::Judge(args) => judge::run(&args),
        Task::Stress(args) => stress::run(&args),
        Task::Generate(args) => generate::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::New(args) => new::run(&args),
        Task::Supervise => process::supervisor::run(),
    };
    workspace::remove_scratch();
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if !error.downcast_ref().is_some_and(is_closed_pipe) {
                tell(format_args!("error: {error:#}"));
            }
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
