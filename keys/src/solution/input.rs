//! The input, up to ten times the statement's limits.

use common_io::{Chars, Result, Scanner};

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'*';
pub const DOCUMENT: u8 = b'$';
pub const CELL: &str = "a cell (. * $ or a letter)";
pub const CELLS: Chars = Chars::of(b".*$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

#[derive(Default)]
pub struct Building {
    pub height: usize,
    pub width: usize,
    /// The rows, each padded with floor to `stride` cells.
    pub cells: Vec<u8>,
    /// The keys held at the start.
    pub keys: Vec<u8>,
}

impl Building {
    pub fn stride(&self) -> usize {
        (self.width / 64 + 1) * 64
    }

    fn read_next(&mut self, input: &mut Scanner) -> Result<()> {
        self.height = input.int("a height", 1..=1_000)?;
        self.width = input.int("a width", 1..=1_000)?;
        input.grid(CELL, (self.height, self.width), &CELLS, FLOOR, &mut self.cells)?;
        read_keys(input)?.clone_into(&mut self.keys);
        Ok(())
    }
}

/// Gives `take` each building as soon as it has been read.
pub fn for_each_building(
    input: &mut Scanner,
    mut take: impl FnMut(&Building) -> Result<()>,
) -> Result<()> {
    let count = input.int("a number of buildings", 1..=1_000)?;
    let mut building = Building::default();
    for done in 0..count {
        building.read_next(input).map_err(|error| error.after(done, count, "buildings"))?;
        take(&building)?;
    }
    Ok(())
}

pub fn read_keys<'a>(input: &'a mut Scanner) -> Result<&'a [u8]> {
    let is_keys = |word: &[u8]| word == b"0" || word.iter().all(u8::is_ascii_lowercase);
    let word = input.word("the keys held (lower-case letters, or 0)", 10_000, is_keys)?;
    Ok(word.strip_prefix(b"0").unwrap_or(word))
}
