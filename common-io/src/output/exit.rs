//! The end of the process. The standard library has no way to run code there, so we ask the system.
#![allow(unsafe_code)]

use std::io::{self, ErrorKind, Write};

from_c! { _, "C", fn _exit(_: i32) -> !; }

/// Has `function` called when any thread calls `process::exit`.
#[cfg(not(windows))]
pub fn call_on_exit(function: extern "C" fn()) {
    from_c! { _, "C", fn atexit(_: extern "C" fn()) -> i32; }
    // SAFETY: the declaration is that of C's `atexit`, which takes any such function.
    unsafe { atexit(function) };
}

/// Has `function` called when this thread ends or calls `process::exit`. Windows calls no
/// `atexit` function then, but it does clean up the thread's fiber-local storage (FLS).
#[cfg(windows)]
pub fn call_on_exit(function: extern "C" fn()) {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
    from_c! {
        _, "system",
        fn FlsAlloc(_: extern "system" fn(extern "C" fn())) -> u32;
        fn FlsSetValue(_: u32, _: extern "C" fn()) -> i32;
    }
    extern "system" fn call(function: extern "C" fn()) {
        function();
    }
    static SLOT: AtomicU32 = AtomicU32::new(u32::MAX);
    // SAFETY: Windows gives `call` only a value that we have set, and refuses an unknown slot.
    unsafe {
        if SLOT.load(Relaxed) == u32::MAX {
            SLOT.store(FlsAlloc(call), Relaxed);
        }
        FlsSetValue(SLOT.load(Relaxed), function);
    }
}

/// Ends the process if the output has failed. A closed pipe, as after `| head`, is no error.
pub fn exit_on_error(written: io::Result<()>) {
    if let Err(cause) = written {
        let is_error = cause.kind() != ErrorKind::BrokenPipe;
        if is_error {
            let _ = writeln!(io::stderr(), "error: cannot write the output: {cause}");
        }
        // We may be inside `process::exit` already, and that must not be called twice.
        // SAFETY: the declaration is that of C's `_exit`, which may be called at any time.
        unsafe { _exit(is_error.into()) }
    }
}
