//! Inputs with other white space, and inputs that arrive in pieces. The unit tests use this too.
#![allow(dead_code)]

use fastrand::Rng;
use std::io::{self, Read};

/// Each space and each line end is picked at random from its list.
pub struct Layout {
    pub name: &'static str,
    spaces: &'static [&'static str],
    line_ends: &'static [&'static str],
}

/// The first five have one record on each line.
pub const LAYOUTS: &[Layout] = &[
    Layout { name: "clean", spaces: &[" "], line_ends: &["\n"] },
    Layout { name: "crlf", spaces: &[" "], line_ends: &["\r\n"] },
    Layout { name: "trailing space", spaces: &[" "], line_ends: &[" \n"] },
    Layout { name: "two spaces", spaces: &["  "], line_ends: &["\n"] },
    Layout { name: "indent", spaces: &[" "], line_ends: &["\n    "] },
    Layout { name: "blank lines", spaces: &[" "], line_ends: &["\n\n"] },
    Layout { name: "cr", spaces: &[" "], line_ends: &["\r"] },
    Layout { name: "one line", spaces: &["\t"], line_ends: &[" "] },
    Layout {
        name: "mixed",
        spaces: &[" ", " ", "\t", "   ", "        "],
        line_ends: &["\n", "\r\n", " \n", "\r", "\n\n\n", "\t\r\n            "],
    },
];

impl Layout {
    pub fn apply(&self, clean: &str) -> Vec<u8> {
        let mut rng = Rng::with_seed(1);
        let mut text = Vec::new();
        for byte in clean.bytes() {
            match byte {
                b' ' => text.extend(rng.choice(self.spaces).unwrap().bytes()),
                b'\n' => text.extend(rng.choice(self.line_ends).unwrap().bytes()),
                _ => text.push(byte),
            }
        }
        text
    }
}

/// A reader that gives its bytes in pieces of random size, up to `most`.
pub fn in_pieces(bytes: &[u8], seed: u64, most: usize) -> impl Read {
    Pieces { bytes, rng: Rng::with_seed(seed), most }
}

struct Pieces<'a> {
    bytes: &'a [u8],
    rng: Rng,
    most: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.rng.usize(1..=self.most).min(buffer.len());
        self.bytes.read(&mut buffer[..count])
    }
}
