//! All that only Unix has.
//!
//! Each run goes through a fresh copy of this program, the supervisor. A child's
//! peak memory starts from its parent's, so the parent has to be small. And since
//! a supervisor stops everything once its standard input closes, nothing outlives
//! the judge, however the judge ends.

mod census;
mod supervisor;

pub use supervisor::stack_sizes;

use super::job::{Executable, Job, Limits, Measure, Report};
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

const SUPERVISE: &str = "--supervise";

/// The standard input of every supervisor. Nothing is written to it: closing it stops them.
static STOP_PIPE: LazyLock<Mutex<Option<(PipeReader, PipeWriter)>>> =
    LazyLock::new(|| Mutex::new(io::pipe().ok()));

pub fn stop_all() {
    STOP_PIPE.lock().unwrap_or_else(PoisonError::into_inner).take();
}

pub fn run(job: &Job) -> Result<Report> {
    let stop_pipe = match &*STOP_PIPE.lock().unwrap_or_else(PoisonError::into_inner) {
        Some((reader, _)) => reader.try_clone()?,
        None => bail!("no pipe to the supervisor"),
    };
    let mut command = Command::new(env::current_exe()?);
    command.arg(SUPERVISE).args(to_arguments(job));
    job.program.set_environment(&mut command);
    // Its own group keeps the terminal's Ctrl-C away until it has cleaned up.
    command.process_group(0).stdin(stop_pipe).stderr(Stdio::inherit());
    let reply = command.output().context("cannot start the supervisor")?;
    let text = String::from_utf8_lossy(&reply.stdout);
    from_line(&text).ok_or_else(|| match text.is_empty() {
        true => anyhow!("the supervisor failed: {}", reply.status),
        false => anyhow!("{text}"),
    })
}

pub fn supervise_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|first| first == SUPERVISE)?;
    let reply = match supervisor::supervise(&from_arguments(arguments)?) {
        Ok(report) => to_line(&report),
        Err(error) => format!("{error:#}"),
    };
    // Nobody is listening if the judge was killed.
    let _ = write!(io::stdout(), "{reply}");
    Some(ExitCode::SUCCESS)
}

fn to_arguments(job: &Job) -> impl Iterator<Item = OsString> {
    let paths = [&job.program.folder, &job.input, &job.output, &job.errors].map(OsString::from);
    let nanoseconds = u64::try_from(job.limits.time.as_nanos()).unwrap_or(u64::MAX);
    let numbers =
        [nanoseconds, job.limits.bytes, job.limits.output, u64::from(job.measure == Measure::Time)];
    let numbers = numbers.map(|number| number.to_string().into());
    paths.into_iter().chain(numbers).chain(job.program.command.clone())
}

fn from_arguments(mut arguments: impl Iterator<Item = OsString>) -> Option<Job> {
    let [folder, input, output, errors] = arguments.next_array()?.map(Into::into);
    let mut number = || arguments.next()?.to_str()?.parse::<u64>().ok();
    let limits =
        Limits { time: Duration::from_nanos(number()?), bytes: number()?, output: number()? };
    let measure = if number()? == 1 { Measure::Time } else { Measure::Memory };
    let program = Executable::new(arguments.collect(), folder);
    Some(Job { program, input, output, errors, limits, measure })
}

fn to_line(report: &Report) -> String {
    let times = [report.time, report.wall_time, report.idle_time].map(|time| time.as_nanos());
    let (bytes, crash) = (report.peak_bytes.unwrap_or(0), report.crash.as_deref().unwrap_or(""));
    let code = report.exit_code.map_or("none".to_owned(), |code| code.to_string());
    format!("{} {bytes} {code} {crash}", times.iter().join(" "))
}

fn from_line(line: &str) -> Option<Report> {
    let mut words = line.splitn(6, ' ');
    let mut number = || words.next()?.parse::<u64>().ok();
    let [time, wall_time, idle_time] = [number()?, number()?, number()?].map(Duration::from_nanos);
    let peak_bytes = Some(number()?);
    let exit_code = words.next()?.parse().ok();
    let crash = words.next().filter(|crash| !crash.is_empty()).map(str::to_owned);
    Some(Report { exit_code, crash, time, wall_time, idle_time, peak_bytes })
}
