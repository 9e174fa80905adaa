//! The `judge` command. It carries what it needs, and works from any folder.

use anyhow::{Context, Result};
use clap::Parser;
use include_dir::{Dir, include_dir};
use judge::host::{
    Executable, GenerateArgs, Host, JudgeArgs, MEBIBYTE, Problem, Source, StressArgs, create,
    language_of, own_name, scratch_folder,
};
use std::process::ExitCode;

/// One of our problems, inside this program.
struct Carried {
    name: &'static str,
    fixtures: Dir<'static>,
    submission: &'static str,
}

static CARRIED: [Carried; 3] = [
    Carried {
        name: "boardgame",
        fixtures: include_dir!("$CARGO_MANIFEST_DIR/../fixtures/boardgame"),
        submission: include_str!("../../submissions/boardgame.rs"),
    },
    Carried {
        name: "travel",
        fixtures: include_dir!("$CARGO_MANIFEST_DIR/../fixtures/travel"),
        submission: include_str!("../../submissions/travel.rs"),
    },
    Carried {
        name: "keys",
        fixtures: include_dir!("$CARGO_MANIFEST_DIR/../fixtures/keys"),
        submission: include_str!("../../submissions/keys.rs"),
    },
];

/// Gives a solution a verdict on each case, and shows why it fails.
///
/// Exits with 0 on success, 1 if the solution fails, and 2 on a usage or set-up error.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true, disable_help_subcommand = true)]
struct Args {
    #[command(subcommand)]
    other: Option<Other>,
    #[command(flatten)]
    judge: JudgeArgs,
}

#[derive(clap::Subcommand)]
enum Other {
    Stress(Box<StressArgs>),
    Generate(GenerateArgs),
}

struct Installed;

impl Host for Installed {
    fn call(&self, command: &str) -> Vec<String> {
        let mut words = vec![own_name("judge")];
        words.extend((command != "judge").then(|| command.to_owned()));
        words
    }

    fn problems(&self) -> Result<Vec<Problem>> {
        let mut problems = Problem::built_in("".as_ref());
        for problem in &mut problems {
            problem.carried = Some(&carried(problem)?.fixtures);
        }
        Ok(problems)
    }

    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable> {
        let file = scratch_folder()?.join("submission.rs");
        create(&file, carried(problem)?.submission)?;
        Source::read(&file, language_of(&file)?)?.build_with(flags, 256 * MEBIBYTE)
    }
}

fn carried(problem: &Problem) -> Result<&'static Carried> {
    let carried = CARRIED.iter().find(|carried| carried.name == problem.name);
    carried.with_context(|| format!("this judge does not carry {}", problem.name))
}

fn main() -> ExitCode {
    judge::host::main(|| {
        let args = Args::parse();
        match args.other {
            None => args.judge.run(&Installed),
            Some(Other::Stress(args)) => args.run(&Installed),
            Some(Other::Generate(args)) => args.run(&Installed),
        }
    })
}
