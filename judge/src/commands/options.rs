//! The arguments that `judge` and `stress` share, and writing them out again.

use super::host::Host;
use crate::files;
use crate::languages::{Language, table};
use crate::problems::{
    self, Checker, Limit, Problem, Settings, Strictness, Tolerance, seconds, tolerance,
};

use crate::show::shell;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// A folder of cases, or one of our problems by name or number, such as travel or 2157
    // An `Option` only so that the installed command can have subcommands beside it.
    #[arg(required = true)]
    problem: Option<PathBuf>,
    /// A .c, .cpp, .rs, .java, .kt, .py or .js file [default: our own submission]
    #[arg(value_name = "SOLUTION")]
    pub file: Option<PathBuf>,
    /// c, c++14, c++17, c++20, rust, java, kotlin, python, pypy or javascript [default: by extension]
    #[arg(long, value_name = "NAME", value_parser = table::named)]
    pub language: Option<&'static Language>,
    /// CPU time for each input, exactly [default: the problem's, with the language's extra]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Peak memory for each input, exactly [default: the problem's, with the language's extra]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// How much decimals may differ, absolutely or relatively, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<Tolerance>,
    /// Whether spaces and line ends must be the answer's [default: exact]
    #[arg(long, value_name = "RULE")]
    spacing: Option<Strictness>,
    /// Whether capital and small letters must be the answer's [default: exact]
    #[arg(long, value_name = "RULE")]
    letter_case: Option<Strictness>,
    /// A program that decides the verdict; it is run with INPUT OUTPUT ANSWER
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// For stress: a program that prints an input; it is run with SEED SIZE
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A right solution, however slow. It answers the inputs that have no answer
    #[arg(long, value_name = "FILE")]
    oracle: Option<PathBuf>,
    /// Save the failing input in a new FILE, and its answer beside it as .ans
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// A command to run instead, with no shell
    #[arg(last = true, conflicts_with = "file")]
    pub command: Vec<OsString>,
}

impl Options {
    /// The problem, and its settings after the flags have overridden them.
    pub fn problem(&self, host: &dyn Host, command: &str) -> Result<(Problem, Settings)> {
        self.check()?;
        let call = host.call(command).join(" ");
        let problem = problems::find(&host.problems()?, self.problem_word(), &call)?;
        ensure!(
            problem.is_listed || !self.is_ours(),
            "name the solution to judge: {call} FOLDER SOLUTION"
        );
        let mut settings = problem.settings()?;
        settings.tolerance = self.tolerance.or(settings.tolerance);
        settings.spacing = self.spacing.unwrap_or(settings.spacing);
        settings.letter_case = self.letter_case.unwrap_or(settings.letter_case);
        settings.checker = self.checker.clone().map(Checker::testlib).or(settings.checker);
        if let Some(time) = self.time_limit {
            settings.seconds = Limit::exact(time.as_secs_f64());
        }
        if let Some(megabytes) = self.memory_limit {
            settings.megabytes = Limit::exact(megabytes.into());
        }
        settings.generator = self.generator.clone().or(settings.generator);
        settings.oracle = self.oracle.clone().or(settings.oracle);
        let sets_comparison =
            self.tolerance.is_some() || self.spacing.is_some() || self.letter_case.is_some();
        ensure!(
            settings.checker.is_none() || !sets_comparison,
            "--tolerance, --spacing and --letter-case would do nothing, because a checker decides"
        );
        Ok((problem, settings))
    }

    fn problem_word(&self) -> &Path {
        self.problem.as_deref().unwrap_or("".as_ref())
    }

    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    /// Refuses at once what would otherwise fail after all the work.
    fn check(&self) -> Result<()> {
        ensure!(self.language.is_none() || !self.is_ours(), "--language needs a solution");
        if let Some(file) = &self.out {
            ensure!(
                *file != file.with_extension("ans"),
                "--out names the input; its answer gets .ans"
            );
            files::ensure_can_create(file)?;
            files::ensure_can_create(&file.with_extension("ans"))?;
        }
        Ok(())
    }

    /// A line that runs `command` with `flags` on the same solution, quoted for a shell.
    pub fn line(&self, host: &dyn Host, command: &str, flags: &[&str]) -> Result<String> {
        let word = |rule: Strictness| format!("{rule:?}").to_lowercase();
        let mut words = host.call(command);
        words.push(path_word(self.problem_word()));
        words.extend(flags.iter().map(ToString::to_string));
        for (name, value) in [
            ("--language", self.language.map(|language| language.name.to_owned())),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
            ("--tolerance", self.tolerance.map(|tolerance| format!("{:e}", tolerance.absolute))),
            ("--spacing", self.spacing.map(word)),
            ("--letter-case", self.letter_case.map(word)),
            ("--checker", self.checker.as_deref().map(path_word)),
            ("--generator", self.generator.as_deref().map(path_word)),
            ("--oracle", self.oracle.as_deref().map(path_word)),
        ] {
            words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]));
        }
        words.extend(self.file.as_deref().map(path_word));
        words.extend(self.command.first().map(|_| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        shell::command_line(&words)
    }
}

/// A leading dash would make a path an option.
pub fn path_word(path: &Path) -> String {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if has_dash { "." } else { "" }).join(path).display().to_string()
}
