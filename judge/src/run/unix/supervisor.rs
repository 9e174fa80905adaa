//! The small process that starts a job, measures it, and stops all that it has started.

use super::census::{self, Census, Process};
use crate::run::job::{Job, LARGEST_STACK, Measure, Usage};
use anyhow::{Context, Result};
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, getgid};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};
use wait4::{ResUse, Wait4};

const POLL: Duration = Duration::from_millis(50);
const SETTLE: Duration = Duration::from_micros(300);
const LAUNCH: Duration = Duration::from_secs(5);

/// Whether the judge has ended, or has been interrupted.
static IS_ABANDONED: AtomicBool = AtomicBool::new(false);

/// Called once, before the first job.
pub fn prepare() -> Result<()> {
    // Orphans become our children, even those that leave the job's group.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    thread::spawn(|| {
        let _ = io::stdin().read_line(&mut String::new());
        IS_ABANDONED.store(true, SeqCst);
    });
    Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
}

pub fn supervise(job: &Job) -> Result<Usage> {
    set_limit(Resource::RLIMIT_STACK, stack_sizes(job.limits.bytes).1)?;
    if !*census::IS_AVAILABLE {
        // We cannot see the CPU time while the job runs, so the system has to stop it.
        // The limit holds for this process too, so we add the time that it has used.
        let seconds = job.limits.time.as_secs().min(u32::MAX.into()) + 2;
        set_limit(Resource::RLIMIT_CPU, seconds + cpu_time(UsageWho::RUSAGE_SELF)?.as_secs())?;
    }

    let mut command = job.command()?;
    command.process_group(0);
    if job.measure == Measure::Memory {
        // This changes no rights. It makes the library use `fork`. Otherwise the child
        // shares our memory until it starts, and that would count as its peak.
        command.gid(getgid().as_raw());
    }

    let (stop, stopped) = mpsc::channel();
    let earlier_jobs_time = cpu_time(UsageWho::RUSAGE_CHILDREN)?;
    let started = &OnceLock::new();
    let (ended, seen) = thread::scope(|scope| {
        let watcher = scope.spawn(move || watch(job, started, &stopped));
        if job.measure == Measure::Time {
            // Let the watcher fall asleep, or its start would be timed too.
            thread::sleep(SETTLE);
        }
        let start = Instant::now();
        let child = command.spawn();
        started.get_or_init(|| Some(Pid::from_raw(child.as_ref().ok()?.id() as i32)));
        let ended = child.and_then(|mut child| Ok((child.wait4()?, start.elapsed())));
        let _ = stop.send(());
        (ended, watcher.join().unwrap_or_default())
    });
    let (ResUse { status, rusage }, wall_time) = ended.with_context(|| job.cannot_start())?;

    // Reap what the job left behind, until we have no child at all.
    while let Ok(child) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if child == WaitStatus::StillAlive {
            for process in Census::default().descendants() {
                let _ = kill(process.id, Signal::SIGKILL);
            }
        }
    }
    let time = cpu_time(UsageWho::RUSAGE_CHILDREN)?.saturating_sub(earlier_jobs_time);
    Ok(Usage {
        exit_code: status.code(),
        crash: crash(status),
        time: time.max(seen.time),
        wall_time,
        idle_time: seen.idle_time,
        peak_bytes: seen.peak_bytes.max(Some(rusage.maxrss)),
    })
}

fn cpu_time(whose: UsageWho) -> Result<Duration> {
    let usage = getrusage(whose)?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64))
}

/// The stack that a child of this process inherits, and the one that a supervisor gives it.
/// As on a judge, that one may take all of the memory, if the system allows so much.
pub fn stack_sizes(memory_limit: u64) -> (u64, u64) {
    const USUAL: u64 = 8 << 20;
    let (inherited, most) = getrlimit(Resource::RLIMIT_STACK).unwrap_or((USUAL, USUAL));
    (inherited, memory_limit.clamp(USUAL, LARGEST_STACK).min(most))
}

/// Sets a limit that our children inherit, as far as the system allows.
fn set_limit(resource: Resource, wanted: u64) -> Result<()> {
    let (_, most) = getrlimit(resource)?;
    Ok(setrlimit(resource, wanted.min(most), most)?)
}

fn crash(status: ExitStatus) -> Option<String> {
    match (status.code(), status.signal().map(Signal::try_from)) {
        (Some(0), _) => None,
        (Some(code), _) => Some(format!("exit code {code}")),
        (_, Some(Ok(signal))) => Some(format!("killed by {signal}")),
        _ => Some(status.to_string()),
    }
}

/// Kills the job when it exceeds a limit, when `stopped` says so, or when the judge has gone.
/// Gives the times and the memory that it saw of all the job's processes together.
fn watch(job: &Job, started: &OnceLock<Option<Pid>>, stopped: &Receiver<()>) -> Usage {
    let mut seen = Usage::default();
    let mut census = Census::default();
    let mut last_bytes: Option<u64> = None;
    // A first launch can take seconds while the system checks the new program, so this is generous.
    let start = Instant::now();
    let wall_limit = job.limits.time.saturating_mul(2).saturating_add(LAUNCH);
    while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) && !IS_ABANDONED.load(SeqCst)
    {
        if started.get().is_none() {
            continue;
        }
        if *census::IS_AVAILABLE {
            let processes = census.descendants();
            let cpu_time = processes.iter().map(|process| process.cpu_time).sum();
            if cpu_time == seen.time && !processes.iter().any(Process::wants_to_run) {
                seen.idle_time += POLL;
            }
            seen.time = cpu_time;
            // Shared memory may be counted twice in the moment when a process starts
            // or ends, so we believe only what two counts in a row have seen.
            let bytes = census::memory_above(seen.peak_bytes.unwrap_or(0), &processes);
            seen.peak_bytes = seen.peak_bytes.max(bytes.min(last_bytes));
            last_bytes = bytes;
        } else if start.elapsed() > wall_limit {
            seen.idle_time = start.elapsed();
        }
        let is_too_slow = seen.time.max(seen.idle_time) > job.limits.time;
        if is_too_slow || seen.peak_bytes > Some(job.limits.bytes) || job.has_flooded() {
            break;
        }
    }
    if let Some(leader) = *started.wait() {
        // These fail if the job has ended by itself.
        let _ = (killpg(leader, Signal::SIGKILL), kill(leader, Signal::SIGKILL));
    }
    seen
}
