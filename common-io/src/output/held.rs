//! The text that we hold back, in one buffer for all threads.
//!
//! A `Display` may itself print, panic or exit, and each of those needs the buffer. So we never
//! format while the buffer is locked. Each thread formats into a draft of its own first.

use super::exit::{call_on_exit, exit_on_error};
use std::cell::RefCell;
use std::fmt::{self, Arguments};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};

/// We write when we hold more bytes than this.
const CAPACITY: usize = 64 * 1024;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

thread_local! {
    /// It is never dropped, so a thread can print until its very end.
    static DRAFT: ManuallyDrop<RefCell<Vec<u8>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

/// Lets `push` add a short text to the buffer. That must not run any of the user's code.
#[inline(always)]
pub fn add<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    // If a `Display` prints, the start of its own text is still in the draft.
    if DRAFT.with(|draft| !draft.borrow().is_empty()) {
        add_text(format_args!(""), false);
    }
    with_buffer(push)
}

#[inline(always)]
fn with_buffer<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    if cfg!(windows) {
        call_on_exit(write_on_exit);
    }
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    let result = push(&mut buffer);
    if buffer.len() > CAPACITY {
        write_with(&mut buffer, b"");
    }
    result
}

/// Adds `bytes` to the buffer. A long text is written instead, so that it needs no copy.
#[inline(always)]
pub fn push_bytes(buffer: &mut Vec<u8>, bytes: &[u8]) {
    if bytes.len() < CAPACITY / 2 {
        buffer.extend_from_slice(bytes);
    } else {
        write_with(buffer, bytes);
    }
}

pub fn add_text(text: Arguments, ends_line: bool) {
    DRAFT.with(|draft| {
        fmt::write(&mut Draft(draft), text).expect("a `Display` has failed");
        let mut draft = draft.borrow_mut();
        with_buffer(|buffer| {
            push_bytes(buffer, &draft);
            if ends_line {
                buffer.push(b'\n');
            }
        });
        draft.clear();
    });
}

/// Borrows the draft for each piece of a text, so that a `Display` can print between them.
struct Draft<'a>(&'a RefCell<Vec<u8>>);

impl fmt::Write for Draft<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let mut draft = self.0.borrow_mut();
        match piece.as_bytes() {
            bytes if draft.len() + bytes.len() > CAPACITY => add_long(&mut draft, bytes),
            // A separator is quicker to push than to copy.
            &[byte] => draft.push(byte),
            bytes => draft.extend_from_slice(bytes),
        }
        Ok(())
    }
}

/// A very long text goes to the buffer in parts, so that it takes no more memory than a short one.
#[cold]
fn add_long(draft: &mut Vec<u8>, more: &[u8]) {
    with_buffer(|buffer| {
        push_bytes(buffer, draft);
        push_bytes(buffer, more);
    });
    draft.clear();
}

/// Writes all that we hold.
pub fn write() {
    add(|buffer| write_with(buffer, b""));
}

/// Writes the `buffer` and then `more`. If both are empty, it does not lock standard output.
#[cold]
fn write_with(buffer: &mut Vec<u8>, more: &[u8]) {
    for bytes in [&buffer[..], more].iter().filter(|bytes| !bytes.is_empty()) {
        exit_on_error(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()));
    }
    buffer.clear();
}

pub fn write_on_exit_and_panic() {
    call_on_exit(write_on_exit);
    // A panic may abort the program. Its message should also follow what was printed.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        write();
        report_panic(panic);
    }));
}

extern "C" fn write_on_exit() {
    // Windows may have stopped the other threads already, and they would then never unlock.
    let buffer = if cfg!(windows) { BUFFER.try_lock().ok() } else { BUFFER.lock().ok() };
    if let Some(mut buffer) = buffer {
        write_with(&mut buffer, b"");
    }
}
