//! Room for deep recursion.
//!
//! The main thread often has only 1 to 8 MB of stack, so `solve` gets a thread of its own.
//! But a thread can also do harm: some judges kill a program that starts one, and its whole
//! stack counts against a limit on the address space.

use std::process::ExitCode;
use std::thread;

/// Room for recursion a million calls deep. Only the part that is used counts as memory.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

/// If the system refuses a thread, `work` runs on the stack that there is.
pub fn with_large_stack(work: impl Fn() -> ExitCode + Copy + Send + 'static) -> ExitCode {
    if !thread_helps() {
        return work();
    }
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
        // A panic in the main thread gives this exit code too.
        Ok(handle) => handle.join().unwrap_or(ExitCode::from(101)),
        Err(_) => work(),
    }
}

/// A judge that raises the stack gives it as much as the memory limit, which is often 128 MB.
/// So half of what we would ask for is enough.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[allow(unsafe_code)]
fn thread_helps() -> bool {
    const STACK: i32 = 3;
    const ADDRESS_SPACE: i32 = 9;
    const UNLIMITED: usize = usize::MAX;
    from_c! { _, "C", fn getrlimit(_: i32, _: &mut [usize; 2]) -> i32; }
    // Rust's own start-up makes this call too, so every judge allows it.
    let limit_of = |resource: i32| {
        let mut limits = [0; 2];
        // SAFETY: on this system, C's `getrlimit` writes two numbers of 64 bits, or else nothing.
        let has_failed = unsafe { getrlimit(resource, &mut limits) } != 0;
        (!has_failed).then_some(limits[0])
    };
    limit_of(STACK).unwrap_or(0) < STACK_BYTES / 2
        && limit_of(ADDRESS_SPACE).unwrap_or(UNLIMITED) == UNLIMITED
}

/// Here we do not know the limits.
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn thread_helps() -> bool {
    true
}
