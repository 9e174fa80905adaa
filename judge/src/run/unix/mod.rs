//! All that only Unix has.
//!
//! A job is started by a second copy of this program, the supervisor. A child's peak memory
//! starts from its parent's, so the parent has to be small. And a supervisor stops everything
//! once its standard input closes, so nothing outlives the judge, however the judge ends.
//!
//! Starting a supervisor takes longer than a small job, so each one serves many, one at a
//! time. Its standard output is a socket that carries both jobs and replies, as lines of JSON.

mod census;
mod supervisor;

pub use supervisor::stack_sizes;

use super::job::{Job, Usage};
use crate::files::locked;
use anyhow::{Context, Error, Result};
use serde::{Serialize, de::DeserializeOwned};
use std::env;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex};

pub const SUPERVISE: &str = "--supervise";

/// The standard input of every supervisor. Nothing is written to it: closing it stops their jobs.
static STOP_PIPE: LazyLock<Mutex<Option<(PipeReader, PipeWriter)>>> =
    LazyLock::new(|| Mutex::new(io::pipe().ok()));
/// The supervisors that are waiting for a job.
static IDLE: Mutex<Vec<(Child, Channel)>> = Mutex::new(Vec::new());

/// What the job has used, or the error that kept the job from running.
type Reply = Result<Usage, String>;

struct Channel(BufReader<UnixStream>);

impl Channel {
    fn send(&mut self, message: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        Ok(self.0.get_mut().write_all(line.as_bytes())?)
    }

    /// Fails if the other side has ended.
    fn receive<T: DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

pub fn run(job: &Job) -> Result<Usage> {
    let idle = locked(&IDLE).pop();
    let (process, mut channel) = idle.map_or_else(start_supervisor, Ok)?;
    let reply = channel.send(job).and_then(|()| channel.receive::<Reply>());
    let reply = reply.ok().context("the process that supervises the runs has ended")?;
    locked(&IDLE).push((process, channel));
    reply.map_err(Error::msg)
}

fn start_supervisor() -> Result<(Child, Channel)> {
    let stop_pipe =
        locked(&STOP_PIPE).as_ref().context("no pipe to the supervisor")?.0.try_clone()?;
    let (ours, theirs) = UnixStream::pair()?;
    let mut command = Command::new(env::current_exe()?);
    // Its own group keeps the terminal's Ctrl-C away until it has cleaned up.
    command.arg(SUPERVISE).process_group(0).stdin(stop_pipe).stdout(OwnedFd::from(theirs));
    drop_cargo_libraries(&mut command)?;
    Ok((command.spawn().context("cannot start the supervisor")?, Channel(BufReader::new(ours))))
}

/// `cargo run` adds its own folders to the library path. Searching them would
/// slow every start, and so make every ratio in the benchmark look better.
fn drop_cargo_libraries(command: &mut Command) -> Result<()> {
    const NAME: &str = "LD_LIBRARY_PATH";
    let ours = env::current_exe()?.with_file_name("");
    let is_cargos = |folder: &PathBuf| {
        folder.starts_with(&ours)
            || folder.join("rustlib").exists()
            || folder.iter().any(|part| part == "rustlib")
    };
    let mut kept: Vec<PathBuf> = env::var_os(NAME).iter().flat_map(env::split_paths).collect();
    kept.retain(|folder| !is_cargos(folder));
    command.env_remove(NAME);
    if !kept.is_empty() {
        command.env(NAME, env::join_paths(kept)?);
    }
    Ok(())
}

/// Stops the jobs that are running, and the supervisors that have none.
pub fn stop_all() {
    locked(&STOP_PIPE).take();
    for (mut process, channel) in locked(&IDLE).drain(..) {
        drop(channel);
        let _ = process.wait();
    }
}

/// The work of a supervisor. It ends with an error when the judge closes the socket.
pub fn serve() -> Result<()> {
    let socket = io::stdout().as_fd().try_clone_to_owned()?;
    let mut channel = Channel(BufReader::new(socket.into()));
    supervisor::prepare()?;
    loop {
        let job: Job = channel.receive()?;
        let reply: Reply = supervisor::supervise(&job).map_err(|error| format!("{error:#}"));
        channel.send(&reply)?;
    }
}
