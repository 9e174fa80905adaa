//! `cargo xtask stress`.

use crate::cases::{Case, SEED};
use crate::problems::{self, Problem};
use crate::process::Measure;
use crate::verdict::{self, Outcome, Verdict, printable};
use crate::{judge, solution, workspace};
use anyhow::{Result, ensure};
use common_io::explain::{Format, Paint};
use common_io::testkit::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, iter};

/// The largest size at which a kit's random inputs are legal.
const LARGEST: f64 = 100.0;
/// Each try costs a whole time limit if the failure is a TLE.
const TIME_TO_SHRINK: Duration = Duration::from_secs(60);
/// How many lines of the solution's output are shown.
const MOST_LINES: usize = 20;

/// Looks for a tiny input on which a solution fails
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_parser = problems::find)]
    problem: &'static Problem,
    /// The same seed and number of runs give the same inputs
    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Save the failing input in a new FILE, and its answer beside it as .ans
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    solution: solution::Args,
}

pub fn run(args: &Args) -> Result<bool> {
    if let Some(file) = &args.out {
        ensure!(*file != file.with_extension("ans"), "--out names the input; its answer gets .ans");
        workspace::ensure_can_create(file)?;
        workspace::ensure_can_create(&file.with_extension("ans"))?;
    }
    let kit = &args.problem.kit;
    let solution = match args.solution.build(args.problem)? {
        Ok(solution) => solution,
        Err(message) => return judge::compile_error(&message),
    };
    let file = workspace::scratch_folder()?.join("input");
    let attempt = |input: &str| -> Result<Outcome> {
        fs::write(&file, input)?;
        let case =
            Case { name: String::new(), input: file.clone(), expected: kit.naive_answer(input)? };
        verdict::judge(&solution, &case, args.solution.limits(args.problem), Measure::Memory)
    };
    let is_fair = |input: &str| kit.objection(input.as_bytes()).is_none();

    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")?;
    let progress = ProgressBar::new(args.runs)
        .with_style(style)
        .with_message("searching")
        .with_finish(ProgressFinish::AndClear);
    let mut rng = Rng::with_seed(args.seed);
    for run in 0..args.runs {
        // Most faults show on tiny inputs, so the size grows slowly at first.
        let size = 1 + (LARGEST * (run as f64 / args.runs as f64).powi(3)) as usize;
        let input = iter::repeat_with(|| (kit.random)(&mut rng, size))
            .take(1000)
            .find(|input| is_fair(input));
        let Some(input) = input else {
            anyhow::bail!("the generator makes no legal input of size {size}")
        };
        let mut failure = attempt(&input)?;
        if failure.verdict != Verdict::Accepted {
            progress.set_message("shrinking");
            let input =
                kit.shrink(input, Instant::now() + TIME_TO_SHRINK, |smaller| -> Result<bool> {
                    let outcome = is_fair(smaller).then(|| attempt(smaller)).transpose()?;
                    Ok(outcome
                        .filter(|outcome| outcome.verdict == failure.verdict)
                        .map(|outcome| failure = outcome)
                        .is_some())
                })?;
            progress.finish_and_clear();
            report(args, run + 1, &input, &failure)?;
            return Ok(false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    writeln!(io::stdout(), "Passed: {} random inputs, with seed {}", args.runs, args.seed)?;
    Ok(true)
}

fn report(args: &Args, run: u64, input: &str, failure: &Outcome) -> Result<()> {
    let (kit, mut out) = (&args.problem.kit, io::stdout());
    let expected = kit.naive_answer(input)?;
    if let Some(file) = &args.out {
        workspace::create(file, input)?;
        workspace::create(&file.with_extension("ans"), &expected)?;
    }
    let mut printed = failure.printed.lines().take(MOST_LINES).map(printable).join("\n");
    printed += if failure.printed.lines().nth(MOST_LINES).is_some() { "\n..." } else { "" };
    writeln!(out, "Failed on run {run}, shrunk: {}, {}", failure.verdict, failure.detail)?;
    for (title, text) in [
        ("Input", input),
        ("Expected", &expected),
        ("Got", if printed.is_empty() { "(nothing)" } else { &printed }),
        ("Why", &kit.explanation(input.as_bytes(), Format::Text(Paint(false)))?),
        ("Replay", &replay(args)?),
    ] {
        writeln!(out, "\n{title}:\n{}", text.trim_end())?;
    }
    if let Some(file) = &args.out {
        writeln!(out, "\nSaved {} and {}", file.display(), file.with_extension("ans").display())?;
    }
    Ok(())
}

/// A command that shows the failure again, quoted for a shell.
fn replay(args: &Args) -> Result<String> {
    // A leading dash would make a path an option.
    let path = |path: &Path| {
        Path::new(if path.as_os_str().as_encoded_bytes().starts_with(b"-") { "." } else { "" })
            .join(path)
            .display()
            .to_string()
    };
    let (task, options) = match &args.out {
        Some(file) => ("judge", vec![("--cases", Some(path(file)))]),
        None => (
            "stress",
            vec![("--seed", Some(args.seed.to_string())), ("--runs", Some(args.runs.to_string()))],
        ),
    };
    let solution::Args { time_limit, memory_limit, file, command } = &args.solution;
    let limits = [
        ("--time-limit", time_limit.map(|time| time.as_secs_f64().to_string())),
        ("--memory-limit", memory_limit.map(|megabytes| megabytes.to_string())),
    ];
    let mut words = ["cargo", "xtask", task, args.problem.name()].map(String::from).to_vec();
    words.extend(
        options
            .into_iter()
            .chain(limits)
            .filter_map(|(name, value)| Some([name.to_owned(), value?]))
            .flatten(),
    );
    words.extend(file.as_deref().map(path));
    words.extend(command.first().map(|_| "--".to_owned()));
    words.extend(command.iter().map(|word| word.to_string_lossy().into_owned()));
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}
