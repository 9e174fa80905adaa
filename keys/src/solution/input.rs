//! The input, up to ten times the statement's limits.

use common_io::{Result, Scanner};

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'*';
pub const DOCUMENT: u8 = b'$';

/// A map inside a ring of floor, inside walls, so no step can leave `cells`.
#[derive(Default)]
pub struct Building {
    pub height: usize,
    pub width: usize,
    /// The distance between rows in `cells`: a multiple of 64.
    pub stride: usize,
    pub cells: Vec<u8>,
    /// The keys held at the start: bit 0 is `a`.
    pub keys: u32,
}

/// Gives `take` each building as soon as it has been read.
pub fn for_each_building(
    input: &mut Scanner,
    mut take: impl FnMut(&Scanner, &Building) -> Result<()>,
) -> Result<()> {
    let count = input.int("a number of buildings", 1..=1_000)?;
    let mut building = Building::default();
    for done in 0..count {
        let read = input.cpu().run(
            #[inline(always)]
            |_| building.read(input),
        );
        read.map_err(|error| error.after(done, count, "buildings"))?;
        take(input, &building)?;
    }
    Ok(())
}

impl Building {
    #[inline(always)]
    fn read(&mut self, input: &mut Scanner) -> Result<()> {
        let height = input.int("a height", 1..=1_000)?;
        let width = input.int("a width", 1..=1_000)?;
        if (height, width) != (self.height, self.width) {
            self.lay_out(height, width);
        }
        for row in 0..height {
            let start = self.index(row, 0);
            self.cells[start..start + width].copy_from_slice(read_row(input, row, height, width)?);
        }
        self.keys = read_keys(input)?.iter().fold(0, |keys, &key| keys | key_bit(key));
        Ok(())
    }

    fn lay_out(&mut self, height: usize, width: usize) {
        (self.height, self.width, self.stride) = (height, width, (width + 2 + 63) / 64 * 64);
        self.cells.clear();
        self.cells.resize((height + 4) * self.stride, WALL);
        for row in self.cells.chunks_mut(self.stride).skip(1).take(height + 2) {
            row[..width + 2].fill(FLOOR);
        }
    }

    /// Where a cell of the map is in `cells`. Rows and columns count from 0.
    pub fn index(&self, row: usize, column: usize) -> usize {
        (row + 2) * self.stride + column + 1
    }

    pub fn holds(&self, key: u8) -> bool {
        self.keys & key_bit(key) != 0
    }
}

/// The bit for a key, or for its door.
pub fn key_bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}

#[inline(always)]
pub fn read_row<'a>(
    input: &'a mut Scanner,
    row: usize,
    height: usize,
    width: usize,
) -> Result<&'a [u8]> {
    let is_cell = |c: u8| (c == FLOOR) | (c == WALL) | (c == DOCUMENT) | c.is_ascii_alphabetic();
    let cells = input.row("a cell (. * $ or a letter)", width, is_cell);
    cells.map_err(|error| error.after(row, height, "rows"))
}

pub fn read_keys<'a>(input: &'a mut Scanner) -> Result<&'a [u8]> {
    let is_keys = |word: &[u8]| word == b"0" || word.iter().all(u8::is_ascii_lowercase);
    let word = input.word("the keys held (lower-case letters, or 0)", 10_000, is_keys)?;
    Ok(word.strip_prefix(b"0").unwrap_or(word))
}
