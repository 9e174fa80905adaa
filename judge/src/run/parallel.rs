//! Searching on every core, with the result that one core would give.

use anyhow::Result;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// We ask only once, because the system reads several files to answer.
pub static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// The lowest index below `count` at which `look` finds something, or fails.
pub fn first<T: Send>(
    count: usize,
    look: impl Fn(usize) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    // Indices are handed out in order, so when one finds something, all lower ones have been tried too.
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) {
            return None;
        }
        if let Some(found) = look(index).transpose() {
            end.fetch_min(index, Relaxed);
            return Some((index, found));
        }
    };
    // A worker often waits for its supervisor, so one more keeps every core busy.
    // The portable runner judges by the wall clock, so there no run may wait for a core.
    let most_workers = if super::is_portable() { *CORES } else { *CORES + 1 };
    let lowest = thread::scope(|scope| {
        let workers: Vec<_> = (0..most_workers.min(count)).map(|_| scope.spawn(work)).collect();
        let finds = workers.into_iter().map(|worker| worker.join());
        let finds = finds.flat_map(|find| find.unwrap_or_else(|cause| panic::resume_unwind(cause)));
        finds.min_by_key(|(index, _)| *index)
    });
    lowest.map(|(index, found)| Ok((index, found?))).transpose()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_slow_early_find_beats_a_quick_late_one() {
        let look = |index| {
            std::thread::sleep(std::time::Duration::from_millis(if index == 3 { 50 } else { 0 }));
            Ok((index >= 3).then_some(index * 10))
        };
        assert_eq!(super::first(100, look).unwrap(), Some((3, 30)));
        assert_eq!(super::first(3, look).unwrap(), None);
    }
}
