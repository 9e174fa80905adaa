//! The file or standard input.
//!
//! Before we print the answer, we look for leftover input. A file or a pipe is read to its end,
//! so the result does not depend on timing. A terminal has no end, so there we wait only a moment.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{mem, thread};

/// This is long enough for the rest of a pasted text, and too short for a person to notice.
const WAIT_FOR_LEFTOVERS: Duration = Duration::from_millis(100);

pub struct Input {
    reader: Box<dyn Read + Send>,
    pub is_terminal: bool,
    pub deadline: Deadline,
}

/// The time after which a terminal's input counts as ended. There is none until `start` is called.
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
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    name.chars().map(shown).collect()
}

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Input> {
        let (is_terminal, reader): (bool, Box<dyn Read + Send>) =
            match path.map(File::open).transpose()? {
                Some(file) => (file.is_terminal(), Box::new(file)),
                None => (io::stdin().is_terminal(), Box::new(io::stdin())),
            };
        Ok(Input { reader, is_terminal, deadline: Deadline::default() })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(deadline) = self.deadline.0.get().filter(|_| self.is_terminal) else {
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
