//! A job, which is one run of a program under limits, and what it has used.

use crate::show::SourceMap;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;
use std::{env, iter};

/// What limits call a megabyte.
pub const MEBIBYTE: u64 = 1 << 20;

/// A stack may take all of the memory limit, up to this. A 32-bit program could not start with more.
pub const LARGEST_STACK: u64 = 1024 * MEBIBYTE;

/// A program, and how to start it.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Executable {
    pub(crate) command: Vec<OsString>,
    /// Where it runs. Without one, each run starts in an empty folder of its own.
    /// Unlike a `PathBuf`, this type can be sent as JSON even if it is not UTF-8.
    pub(crate) folder: Option<OsString>,
    /// Changes to the environment. A variable with no value is removed.
    pub(crate) environment: Vec<(OsString, Option<OsString>)>,
    /// For the places in its error messages.
    #[serde(skip)]
    pub(crate) source_map: SourceMap,
    /// A slower command that collects its garbage sooner. It runs if the first exceeds the memory limit.
    #[serde(skip)]
    pub(crate) frugal_command: Option<Vec<OsString>>,
}

impl Executable {
    /// The paths in `words` must be absolute.
    pub fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Executable {
        let command = words.into_iter().map(Into::into).collect();
        Executable { command, ..Executable::default() }
    }

    /// The same program, which runs in `folder`.
    pub fn in_folder(self, folder: impl Into<OsString>) -> Executable {
        Executable { folder: Some(folder.into()), ..self }
    }

    /// The same program, whose error messages are shown with the places of `source_map`.
    pub fn with_source_map(self, source_map: SourceMap) -> Executable {
        Executable { source_map, ..self }
    }
}

/// What one run may use.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Peak memory.
    pub bytes: u64,
    /// In bytes, for standard output and standard error together.
    pub output: u64,
}

impl Limits {
    /// With the usual limit on output.
    pub const fn new(time: Duration, bytes: u64) -> Limits {
        Limits { time, bytes, output: 16 * MEBIBYTE }
    }

    /// Limits that give no verdict, and only end a run that would never end.
    pub const fn generous(seconds: u64) -> Limits {
        Limits { time: Duration::from_secs(seconds), bytes: 4 << 30, output: 1 << 30 }
    }

    /// A right output may be longer than the `answer`, by more decimals or more spaces.
    pub fn with_room_for(self, answer: &[u8]) -> Limits {
        Limits { output: self.output + 4 * answer.len() as u64, ..self }
    }
}

/// What a run has to measure exactly. To measure memory we must start the program with `fork`,
/// which is slow. So one run cannot give both the exact memory and the exact time.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Measure {
    /// The time is some tenths of a millisecond too long.
    Memory,
    /// The peak memory may be too high, since the program starts in the memory of its parent.
    Time,
    /// This starts soonest. The peak memory may be too high, and the time a little too long.
    Neither,
}

/// One run of a program.
#[derive(Deserialize, Serialize)]
pub struct Job {
    pub program: Executable,
    /// The absolute paths of its three standard streams.
    pub input: OsString,
    pub output: OsString,
    pub errors: OsString,
    pub limits: Limits,
    pub measure: Measure,
}

impl Job {
    pub(super) fn command(&self) -> Result<Command> {
        let Executable { command: words, folder, environment, .. } = &self.program;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder.as_ref().context("the run has no folder")?);
        // A backtrace would bury the message of a panic, and cost time and memory.
        let no_backtrace = ("RUST_BACKTRACE".into(), None);
        for (name, value) in iter::once(&no_backtrace).chain(environment) {
            match value {
                Some(value) => command.env(name, value),
                None if env::var_os(name).is_some() => command.env_remove(name),
                // Any change makes the library copy the whole environment, which takes time.
                None => continue,
            };
        }
        // The files are empty already. If we truncated them, ext4 would write them to the disk at once.
        let for_writing = |path: &OsString| File::options().write(true).open(path);
        command.stdin(File::open(&self.input)?);
        command.stdout(for_writing(&self.output)?).stderr(for_writing(&self.errors)?);
        Ok(command)
    }

    pub(super) fn cannot_start(&self) -> String {
        let program = self.program.command.first().cloned().unwrap_or_default();
        format!("cannot run {program:?}; is it installed?")
    }

    pub fn has_flooded(&self) -> bool {
        let files = [&self.output, &self.errors].into_iter().flat_map(fs::metadata);
        files.map(|file| file.len()).sum::<u64>() > self.limits.output
    }
}

/// What a run has used, and how the system says that it ended.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Usage {
    pub exit_code: Option<i32>,
    /// The signal or exit code in words, unless it ended well.
    pub crash: Option<String>,
    /// The time that is judged: CPU time, wherever that can be measured.
    pub time: Duration,
    pub wall_time: Duration,
    /// For how long it slept or was blocked. Waiting for a core does not count.
    pub idle_time: Duration,
    pub peak_bytes: Option<u64>,
}
