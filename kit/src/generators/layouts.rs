//! The ways in which ASCII white space may be laid out.

use super::Rng;
use std::io::{self, Write};

/// A way to write white space. Each space and each line end is picked at random from its list.
pub struct Layout {
    /// Its name on the command line.
    pub name: &'static str,
    spaces: &'static [&'static str],
    line_ends: &'static [&'static str],
}

/// Every layout. The first is the statement's own.
pub const LAYOUTS: &[Layout] = &[
    Layout { name: "clean", spaces: &[" "], line_ends: &["\n"] },
    Layout { name: "crlf", spaces: &[" "], line_ends: &["\r\n"] },
    Layout { name: "trailing-space", spaces: &[" "], line_ends: &[" \n"] },
    Layout { name: "blank-lines", spaces: &[" "], line_ends: &["\n\n"] },
    Layout { name: "doubled-spaces", spaces: &["  "], line_ends: &["\n"] },
    Layout { name: "indented", spaces: &[" "], line_ends: &["\n    "] },
    Layout { name: "lone-cr", spaces: &[" "], line_ends: &["\r"] },
    Layout { name: "one-line", spaces: &["\t"], line_ends: &[" "] },
    Layout {
        name: "ragged",
        spaces: &[" ", " ", "\t", "   ", "        "],
        line_ends: &["\n", "\r\n", " \n", "\r", "\n\n\n", "\t\r\n            "],
    },
];

impl Layout {
    /// The layout of that name, or a message that lists the names.
    pub fn named(name: &str) -> Result<&'static Layout, String> {
        let names: Vec<&str> = LAYOUTS.iter().map(|layout| layout.name).collect();
        let found = LAYOUTS.iter().find(|layout| layout.name == name);
        found.ok_or_else(|| format!("choose from {}", names.join(", ")))
    }

    /// Takes clean text, and writes it to `output` in this layout.
    pub fn writer<'a>(&'a self, output: &'a mut dyn Write) -> impl Write {
        Writer { layout: self, rng: Rng::with_seed(1), output }
    }

    /// The `clean` text in this layout.
    pub fn apply(&self, clean: &str) -> Vec<u8> {
        let mut text = Vec::new();
        self.writer(&mut text).write_all(clean.as_bytes()).expect("memory takes every write");
        text
    }
}

struct Writer<'a> {
    layout: &'a Layout,
    rng: Rng,
    output: &'a mut dyn Write,
}

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|byte| matches!(byte, b' ' | b'\n')) {
            let (token, choices): (&[u8], &[&str]) = match piece {
                [token @ .., b' '] => (token, self.layout.spaces),
                [token @ .., b'\n'] => (token, self.layout.line_ends),
                token => (token, &[]),
            };
            self.output.write_all(token)?;
            self.output
                .write_all(self.rng.choice(choices).map_or(&[], |space| space.as_bytes()))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
