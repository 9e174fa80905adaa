//! The file or standard input.
//!
//! Before we print the answer, we look for leftover input. A terminal or a pipe may stay
//! open for ever, so there that look has a deadline.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{mem, thread};

/// This is long enough for a program that is still writing, and too short for a person to notice.
const WAIT_FOR_LEFTOVERS: Duration = Duration::from_millis(100);

pub struct Input {
    reader: Box<dyn Read + Send>,
    pub is_terminal: bool,
    is_regular_file: bool,
    deadline: Deadline,
}

/// The time after which an input counts as ended. There is none until `start` is called.
#[derive(Clone, Default)]
pub struct Deadline(Rc<Cell<Option<Instant>>>);

impl Deadline {
    pub fn start(&self) {
        self.0.set(Some(Instant::now() + WAIT_FOR_LEFTOVERS));
    }
}

/// What messages call the input. Control characters are escaped.
pub fn name(file: Option<&Path>) -> String {
    let name = file.map_or("<stdin>".into(), Path::to_string_lossy);
    name.chars()
        .map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.into() })
        .collect()
}

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Input> {
        let file = match path {
            Some(path) => Some(File::open(path)?),
            None => standard_input_as_file(),
        };
        let is_regular_file =
            file.as_ref().is_some_and(|file| file.metadata().is_ok_and(|m| m.is_file()));
        let (is_terminal, reader): (bool, Box<dyn Read + Send>) = match file {
            Some(file) => (!is_regular_file && file.is_terminal(), Box::new(file)),
            None => (io::stdin().is_terminal(), Box::new(io::stdin())),
        };
        Ok(Input { reader, is_terminal, is_regular_file, deadline: Deadline::default() })
    }

    pub fn deadline(&self) -> Deadline {
        self.deadline.clone()
    }
}

#[cfg(unix)]
fn standard_input_as_file() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn standard_input_as_file() -> Option<File> {
    None
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(deadline) = self.deadline.0.get().filter(|_| !self.is_regular_file) else {
            let count = self.reader.read(buffer)?;
            if count == 0 && !buffer.is_empty() {
                // A terminal would wait again if it were read after its end.
                self.reader = Box::new(io::empty());
            }
            return Ok(count);
        };
        // A read cannot be cancelled portably, so a thread is left waiting in it.
        let mut reader = mem::replace(&mut self.reader, Box::new(io::empty()));
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            return Ok(0);
        };
        let mut bytes = vec![0; buffer.len()];
        let (sender, receiver) = mpsc::channel();
        // If no thread can start, the channel closes and the input counts as ended.
        let _ = thread::Builder::new()
            .spawn(move || sender.send((reader.read(&mut bytes), reader, bytes)));
        let Ok((count, reader, bytes)) = receiver.recv_timeout(time_left) else {
            return Ok(0);
        };
        self.reader = reader;
        bytes[..count?].as_ref().read(buffer)
    }
}
