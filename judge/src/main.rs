//! The `judge` command. It carries what it needs, and works from any folder.

use anyhow::{Result, bail};
use clap::Parser;
use include_dir::{Dir, include_dir};
use judge::host::{
    Crates, Executable, GenerateArgs, Host, JudgeArgs, MEBIBYTE, Problem, Source, StressArgs,
    create, language_of, own_name, scratch_folder,
};
use std::process::ExitCode;

static BOARDGAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures/boardgame");
static TRAVEL: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures/travel");
static KEYS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures/keys");

/// The fixtures and the submission of one of our problems. They are inside this program.
fn carried(problem: &Problem) -> Result<(&'static Dir<'static>, &'static str)> {
    match problem.name.as_str() {
        "boardgame" => Ok((&BOARDGAME, include_str!("../../submissions/boardgame.rs"))),
        "travel" => Ok((&TRAVEL, include_str!("../../submissions/travel.rs"))),
        "keys" => Ok((&KEYS, include_str!("../../submissions/keys.rs"))),
        other => bail!("this judge does not carry {other}"),
    }
}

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
            let (fixtures, _) = carried(problem)?;
            problem.carried = Some(fixtures);
        }
        Ok(problems)
    }

    fn crates(&self, _: &Problem) -> Crates {
        None
    }

    fn own_solution(&self, problem: &Problem, flags: &'static str) -> Result<Executable> {
        let file = scratch_folder()?.join("submission.rs");
        let (_, submission) = carried(problem)?;
        create(&file, submission)?;
        Source::read(&file, language_of(&file)?, &None)?.build_with(flags, 256 * MEBIBYTE)
    }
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
