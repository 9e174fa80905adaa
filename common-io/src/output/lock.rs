//! A lock that its own thread may take again, because a `Display` may itself print, panic or exit.
//!
//! The standard library does not offer such a lock. One made of a `Mutex` and a thread's local
//! variable is safe code, but then a program that prints short lines takes a fifth longer.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

pub struct Lock<T> {
    /// The address of the `MARK` of the thread that has the lock, or 0.
    owner: AtomicUsize,
    value: RefCell<T>,
}

// SAFETY: only `with` reaches `value`, and only in the thread that is `owner`. Its reference
// cannot outlive the call, or go to another thread, since a `RefCell` is not `Sync`.
unsafe impl<T: Send> Sync for Lock<T> {}

thread_local!(static MARK: u8 = const { 0 });

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Lock { owner: AtomicUsize::new(0), value: RefCell::new(value) }
    }

    /// Runs `work` while no other thread has the value.
    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&RefCell<T>) -> R) -> R {
        let this_thread = MARK.with(|mark| mark as *const u8 as usize);
        let _unlock = loop {
            match self.owner.compare_exchange(0, this_thread, Acquire, Relaxed) {
                Ok(_) => break Some(Unlock(&self.owner)),
                Err(owner) if owner == this_thread => break None,
                Err(_) => std::thread::sleep(std::time::Duration::from_micros(20)),
            }
        };
        work(&self.value)
    }

    pub(crate) fn is_free(&self) -> bool {
        self.owner.load(Relaxed) == 0
    }
}

/// Dropping this unlocks, so a panic does too.
struct Unlock<'a>(&'a AtomicUsize);

impl Drop for Unlock<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::Lock;
    use std::sync::Mutex;

    #[test]
    fn threads_count_as_they_do_under_a_mutex() {
        let (ours, standard) = (Lock::new(0), Mutex::new(0));
        let count = || {
            for _ in 0..100_000 {
                ours.with(|outer| {
                    let before = *outer.borrow();
                    ours.with(|inner| *inner.borrow_mut() += 1);
                    *outer.borrow_mut() = before + 1;
                });
                *standard.lock().unwrap() += 1;
            }
        };
        std::thread::scope(|scope| drop([(); 4].map(|()| scope.spawn(count))));
        ours.with(|total| assert_eq!(*total.borrow(), *standard.lock().unwrap()));
    }
}
