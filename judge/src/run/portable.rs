//! The runner that works everywhere: it limits wall-clock time and output.

use super::job::{Job, Report};
use anyhow::{Context, Result};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(20);

pub fn run(job: &Job, is_stopping: &AtomicBool) -> Result<Report> {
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
        // Naps grow with the run, so they add a tenth to its time at most.
        thread::sleep((start.elapsed() / 10).clamp(SHORTEST_NAP, LONGEST_NAP));
    };
    let time = start.elapsed();
    let crash = match status.code() {
        Some(0) => None,
        Some(code @ 1..) => Some(format!("exit code {code}")),
        _ => Some(status.to_string()),
    };
    Ok(Report {
        exit_code: status.code(),
        crash,
        time,
        wall_time: time,
        idle_time: Duration::ZERO,
        peak_bytes: None,
    })
}
