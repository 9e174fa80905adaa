//! The runner that works everywhere: it limits wall-clock time and output.
//! On Windows it also measures memory, once the run has ended.

use super::job::{Job, Usage};
use anyhow::{Context, Result};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};
use wait4::Wait4;

const SHORTEST_SLEEP: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(20);

/// The codes with which Windows ends a program that has crashed.
const WINDOWS_CRASHES: [(u32, &str); 8] = [
    (0xc000_0005, "access violation"),
    (0xc000_001d, "illegal instruction"),
    (0xc000_0094, "integer division by zero"),
    (0xc000_00fd, "stack overflow"),
    (0xc000_0135, "a DLL was not found"),
    (0xc000_0139, "a DLL is of the wrong version"),
    (0xc000_0374, "heap corruption"),
    (0xc000_0409, "aborted, or a buffer on the stack was overrun"),
];

fn windows_crash(code: i32) -> Option<String> {
    let (code, cause) = WINDOWS_CRASHES.iter().find(|crash| crash.0 == code as u32)?;
    Some(format!("{cause} ({code:#x})"))
}

pub fn run(job: &Job, is_stopping: &AtomicBool) -> Result<Usage> {
    let mut command = job.command()?;
    let mut child = command.spawn().with_context(|| job.cannot_start())?;
    let start = Instant::now();
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        if start.elapsed() > job.limits.time || job.has_flooded() || is_stopping.load(SeqCst) {
            child.kill()?;
            break child.wait()?;
        }
        // We sleep longer as the run goes on, which adds at most a tenth to its time.
        thread::sleep((start.elapsed() / 10).clamp(SHORTEST_SLEEP, LONGEST_SLEEP));
    };
    let time = start.elapsed();
    let crash = match status.code() {
        Some(0) => None,
        Some(code @ 1..) => Some(format!("exit code {code}")),
        code => Some(code.and_then(windows_crash).unwrap_or(status.to_string())),
    };
    // Windows keeps the figures of a process that has ended, for as long as we hold its handle.
    // Wine does not, and gives 0.
    let figures = if cfg!(windows) { child.wait4().ok() } else { None };
    let peak_bytes = figures.map(|it| it.rusage.maxrss).filter(|&bytes| bytes > 0);
    let exit_code = status.code();
    Ok(Usage { exit_code, crash, time, wall_time: time, idle_time: Duration::ZERO, peak_bytes })
}
