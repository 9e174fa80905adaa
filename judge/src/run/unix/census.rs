//! The processes below this one, as Linux's `/proc` shows them.
//!
//! A system without `/proc`, such as macOS, shows none. A job there is measured only
//! when it has ended. `JUDGE_RUNNER=no-proc` acts like such a system, for the tests.

use nix::unistd::Pid;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

/// The unit of times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub id: Pid,
    parent: Pid,
    /// Its own CPU time, and that of the children that it has waited for.
    pub cpu_time: Duration,
}

/// It remembers the processes that are not ours, so that it reads their files only once.
#[derive(Default)]
pub struct Census {
    unrelated: HashSet<Pid>,
}

pub static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
    Process::read(Pid::this()).is_some()
        && env::var_os("JUDGE_RUNNER").is_none_or(|runner| runner != "no-proc")
});

impl Census {
    pub fn descendants(&mut self) -> Vec<Process> {
        let listed: HashSet<Pid> = numbered_entries("/proc").collect();
        self.unrelated.retain(|id| listed.contains(id));
        let mut children: HashMap<Pid, Vec<Process>> = HashMap::new();
        for process in listed.difference(&self.unrelated).filter_map(|&id| Process::read(id)) {
            children.entry(process.parent).or_default().push(process);
        }
        let mut parents = vec![Pid::this()];
        let mut found = Vec::new();
        while let Some(parent) = parents.pop() {
            for child in children.remove(&parent).unwrap_or_default() {
                parents.push(child.id);
                found.push(child);
            }
        }
        // A process whose parent has just ended may still turn out to be ours.
        children.retain(|parent, _| parent.as_raw() == 0 || Process::read(*parent).is_some());
        self.unrelated.extend(children.values().flatten().map(|process| process.id));
        found
    }
}

impl Process {
    fn read(id: Pid) -> Option<Process> {
        let fields = stat_fields(&format!("/proc/{id}/stat"))?;
        let ticks: u32 = fields.get(11..15)?.iter().flat_map(|field| field.parse::<u32>()).sum();
        Some(Process { id, parent: Pid::from_raw(fields[1].parse().ok()?), cpu_time: TICK * ticks })
    }

    /// Whether a thread is running, or waiting for a core (R) or for the disk (D).
    pub fn wants_to_run(&self) -> bool {
        let threads = format!("/proc/{}/task", self.id);
        numbered_entries(&threads)
            .filter_map(|thread| stat_fields(&format!("{threads}/{thread}/stat")))
            .any(|fields| fields.first().is_some_and(|state| state == "R" || state == "D"))
    }

    fn bytes(&self, file: &str, label: &str) -> Option<u64> {
        let text = fs::read(format!("/proc/{}/{file}", self.id)).ok()?;
        let text = String::from_utf8_lossy(&text);
        let line = text.lines().find_map(|line| line.strip_prefix(label))?;
        Some(1024 * line.split_whitespace().next()?.parse::<u64>().ok()?)
    }
}

/// The memory that `processes` hold together, if it may be more than `known`.
pub fn memory_above(known: u64, processes: &[Process]) -> Option<u64> {
    let sum = |file: &str, label: &str| -> u64 {
        processes.iter().filter_map(|process| process.bytes(file, label)).sum()
    };
    let resident = Some(sum("status", "VmRSS:")).filter(|&resident| resident > known)?;
    // The proportional size splits each shared page among its owners. It is slow to read.
    Some(if processes.len() == 1 { resident } else { sum("smaps_rollup", "Pss:") })
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some(Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)))
}

/// The fields after the program's name, which is in brackets and may hold anything.
fn stat_fields(path: &str) -> Option<Vec<String>> {
    let text = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&text);
    Some(text.rsplit_once(')')?.1.split_whitespace().take(15).map(str::to_owned).collect())
}
