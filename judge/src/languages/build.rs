//! Anyone's solution: built as a judge builds it, and ready to run.

use crate::problems::Problem;
use crate::process::{Limits, MEBIBYTE};
use crate::{bundle, workspace};
use anyhow::{Context, Result, bail};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// The arguments that `judge` and `stress` share.
#[derive(clap::Args)]
pub struct Args {
    /// Wall-clock time for each input [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Peak memory for each input [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: Option<u32>,
    /// A .rs, .cpp, .c, .java or .py file [default: our own submission]
    #[arg(value_name = "SOLUTION")]
    pub file: Option<PathBuf>,
    /// A command to run instead, with no shell
    #[arg(last = true, conflicts_with = "file")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

impl Args {
    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs_f64(problem.seconds)),
            bytes: u64::from(self.memory_limit.unwrap_or(problem.megabytes)) * MEBIBYTE,
        }
    }

    pub fn build(&self, problem: &Problem) -> Result<Built> {
        match &self.file {
            Some(file) => Solution::build(file),
            None if self.is_ours() => {
                Solution::build(&bundle::committed(problem.name(), bundle::Kind::Tuned))
            }
            None => Ok(Ok(Solution::of_command(self.command.clone())?)),
        }
    }
}

pub struct Solution {
    pub command: Vec<OsString>,
    /// Where it runs.
    pub folder: PathBuf,
    /// Where its output goes.
    pub scratch: PathBuf,
}

/// A solution, or the output of the compiler that refused it.
pub type Built = Result<Solution, String>;

pub const RUST_FLAGS: [&str; 3] = ["--edition", "2021", "-O"];

impl Solution {
    pub fn of_command(command: Vec<OsString>) -> Result<Solution> {
        Ok(Solution { command, folder: ".".into(), scratch: workspace::scratch_folder()? })
    }

    pub fn build(file: &Path) -> Result<Built> {
        let source = workspace::read(file)?;
        // Compilers see the file where it lies, so their messages and includes work.
        let path = std::path::absolute(file)?;
        let native = |compiler: &str, flags: &[&str]| compile(compiler.as_ref(), &path, flags);
        let c_flags = |standard: &'static str| ["-O2", standard, "-DONLINE_JUDGE", "-lm"];
        match file.extension().and_then(OsStr::to_str) {
            Some("rs") => native("rustc", &[&RUST_FLAGS[..], &["--crate-name", "main"]].concat()),
            Some("cpp" | "cc") => native("g++", &c_flags("-std=gnu++20")),
            Some("c") => native("gcc", &c_flags("-std=gnu11")),
            Some("java") => {
                let (package, class) = java_names(&String::from_utf8_lossy(&source));
                let name = format!("{class}.java");
                // A small first heap keeps the peak near what the program needs.
                let run = [
                    "java",
                    "-Xms8m",
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-cp",
                    ".",
                    &(package + &class),
                ];
                on_a_copy(&name, &source, &["javac", "-encoding", "UTF-8", "-d", ".", &name], &run)
            }
            Some("py") => on_a_copy(
                "main.py",
                &source,
                &["python3", "-m", "py_compile", "main.py"],
                &["python3", "main.py"],
            ),
            _ => bail!(
                "{} is no .rs, .cpp, .c, .java or .py file; put a command after --",
                file.display()
            ),
        }
    }

    /// Runs `compiler` in `folder`, where `command` will run too.
    fn compiled(compiler: &mut Command, folder: PathBuf, command: Vec<OsString>) -> Result<Built> {
        let name = compiler.get_program().to_owned();
        let output = compiler.current_dir(&folder).stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot run {name:?}; is it installed?"))?;
        if !output.status.success() {
            return Ok(Err(
                String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
            ));
        }
        Ok(Ok(Solution { command, folder, scratch: workspace::scratch_folder()? }))
    }
}

/// Builds the absolute path `source` into a program of its own.
pub fn compile(compiler: &OsStr, source: &Path, flags: &[&str]) -> Result<Built> {
    let folder = workspace::scratch_folder()?;
    let program = folder.join("main");
    Solution::compiled(
        Command::new(compiler).arg(source).args(flags).arg("-o").arg(&program),
        folder,
        vec![program.into()],
    )
}

/// For languages that care what a file is called, or write beside it.
fn on_a_copy(name: &str, source: &[u8], build: &[&str], run: &[&str]) -> Result<Built> {
    let folder = workspace::scratch_folder()?;
    fs::write(folder.join(name), source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source))?;
    Solution::compiled(
        Command::new(build[0]).args(&build[1..]),
        folder,
        run.iter().map(OsString::from).collect(),
    )
}

/// The package, with its dot, and the class to start: the public one, else
/// `Main`, else the first.
fn java_names(source: &str) -> (String, String) {
    let (mut package, mut classes, mut depth) = (String::new(), Vec::new(), 0);
    for line in source
        .lines()
        .filter_map(|line| line.split("//").next())
        .filter(|line| !line.trim().starts_with(['*', '/']))
    {
        let words: Vec<&str> = line
            .split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c))
            .filter(|w| !w.is_empty())
            .collect();
        if let ["package", name, ..] = words[..] {
            package = format!("{name}.");
        }
        if let Some(at) =
            words.windows(2).position(|pair| pair[0] == "class").filter(|_| depth == 0)
        {
            classes.push((
                !words[..at].contains(&"public"),
                words[at + 1] != "Main",
                classes.len(),
                words[at + 1],
            ));
        }
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
    }
    (package, classes.into_iter().min().map_or("Main", |class| class.3).to_owned())
}

#[cfg(test)]
mod tests {
    use super::java_names;

    #[test]
    fn finds_the_java_class_to_start() {
        let names = |source| {
            let (package, class) = java_names(source);
            package + &class
        };
        assert_eq!(names("class Edge {}\nclass Main {\n  public class Inner {}\n}"), "Main");
        assert_eq!(
            names("package boj.dp;\n// class Old\nclass Edge {}\npublic final class P2157 {}"),
            "boj.dp.P2157"
        );
        assert_eq!(names("class Solution {}"), "Solution");
    }
}
