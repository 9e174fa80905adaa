//! The small process that starts one job, measures it and stops all it began.

use super::{Job, MOST_OUTPUT, Measure, Report};
use anyhow::{Context, Result};
use itertools::Itertools;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, getgid};
use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, io, thread};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

const POLL: Duration = Duration::from_millis(15);
const SETTLE: Duration = Duration::from_micros(300);
/// The unit of `ru_maxrss`, in bytes.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// Reads a job from standard input, and writes its report to standard output.
pub fn run() -> Result<bool> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let report = supervise(&serde_json::from_str(&line)?).map_err(|error| format!("{error:#}"));
    // Nobody is listening if xtask was killed.
    Ok(serde_json::to_writer(io::stdout(), &report).is_ok())
}

fn supervise(job: &Job) -> Result<Report> {
    // Orphans become our children, even those that leave the job's group.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    // As on a judge, the stack may take all of the memory.
    let (_, most_stack) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(
        Resource::RLIMIT_STACK,
        job.limits.bytes.clamp(8 << 20, 1 << 30).min(most_stack),
        most_stack,
    )?;
    setrlimit(Resource::RLIMIT_CORE, 0, 0)?;

    let (program, arguments) = job.command.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&job.folder).process_group(0);
    command
        .stdin(File::open(&job.input)?)
        .stdout(File::create(&job.output)?)
        .stderr(File::create(&job.errors)?);
    if job.measure == Measure::Memory {
        // This changes no rights. It makes the library fork, and not lend the
        // child our memory until it starts, which would count as its peak.
        command.gid(getgid().as_raw());
    }
    drop_cargo_libraries(&mut command)?;

    let (stop, stopped) = mpsc::channel();
    let abandon = stop.clone();
    thread::spawn(move || (io::stdin().read_line(&mut String::new()), abandon.send(())));
    let started = &OnceLock::new();
    let (ended, seen_bytes) = thread::scope(|scope| {
        let watcher = scope.spawn(move || watch(job, started, &stopped));
        // Let both threads fall asleep, or their start would be timed too.
        thread::sleep(SETTLE);
        let start = Instant::now();
        let child = command.spawn();
        started.get_or_init(|| Some((Pid::from_raw(child.as_ref().ok()?.id() as i32), start)));
        let ended = child.and_then(|mut child| Ok((child.wait()?, start.elapsed())));
        let _ = stop.send(());
        (ended, watcher.join().unwrap_or(0))
    });
    let (status, time) = ended.with_context(|| format!("cannot run {program:?}"))?;

    // Reap what the job left behind, until we have no child at all.
    while let Ok(child) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if child == WaitStatus::StillAlive {
            kill_descendants();
        }
    }
    let peak_bytes = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as u64 * PEAK_UNIT;
    Ok(Report {
        status: status.into_raw(),
        time,
        peak_bytes: peak_bytes.max(seen_bytes),
        output_bytes: output_bytes(job),
    })
}

/// `cargo run` adds its own folders to the library path. Searching them would
/// slow every start, and so flatter every ratio.
fn drop_cargo_libraries(command: &mut Command) -> Result<()> {
    const NAME: &str = "LD_LIBRARY_PATH";
    let ours = env::current_exe()?.with_file_name("");
    let is_cargos = |folder: &PathBuf| {
        folder.starts_with(&ours)
            || folder.join("rustlib").exists()
            || folder.iter().any(|part| part == "rustlib")
    };
    let kept = env::var_os(NAME)
        .iter()
        .flat_map(env::split_paths)
        .filter(|folder| !is_cargos(folder))
        .collect_vec();
    if kept.is_empty() {
        command.env_remove(NAME)
    } else {
        command.env(NAME, env::join_paths(kept)?)
    };
    Ok(())
}

/// Kills the job when it passes a limit or `stopped` says so. Gives the most
/// memory that its processes were seen to hold together.
fn watch(job: &Job, started: &OnceLock<Option<(Pid, Instant)>>, stopped: &Receiver<()>) -> u64 {
    let mut peak_bytes = 0;
    while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        let Some(Some((_, start))) = started.get() else { continue };
        peak_bytes = peak_bytes.max(descendants().iter().map(|(_, bytes)| bytes).sum());
        if start.elapsed() > job.limits.time
            || peak_bytes > job.limits.bytes
            || output_bytes(job) > MOST_OUTPUT
        {
            break;
        }
    }
    if let Some((leader, _)) = *started.wait() {
        // These fail if the job has ended by itself.
        let _ = (killpg(leader, Signal::SIGKILL), kill(leader, Signal::SIGKILL));
    }
    peak_bytes
}

fn output_bytes(job: &Job) -> u64 {
    [&job.output, &job.errors]
        .iter()
        .filter_map(|path| path.metadata().ok())
        .map(|file| file.len())
        .sum()
}

fn kill_descendants() {
    for (process, _) in descendants() {
        let _ = kill(process, Signal::SIGKILL);
    }
}

/// Each process below this one, with its resident memory.
fn descendants() -> Vec<(Pid, u64)> {
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().without_tasks().with_memory(),
    );
    let mut children = system.processes().values().into_group_map_by(|process| process.parent());
    let mut parents = vec![sysinfo::Pid::from_u32(std::process::id())];
    let mut found = Vec::new();
    while let Some(parent) = parents.pop() {
        for child in children.remove(&Some(parent)).unwrap_or_default() {
            parents.push(child.pid());
            found.push((Pid::from_raw(child.pid().as_u32() as i32), child.memory()));
        }
    }
    found
}
