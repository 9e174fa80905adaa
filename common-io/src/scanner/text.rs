//! Reading words and grid rows.

use super::buffer::is_space;
use super::{Chars, Cpu, Result, Scanner};

impl Scanner<'_> {
    /// Reads a token of up to `limit` bytes that `accept` agrees to.
    pub fn word(
        &mut self,
        name: &str,
        limit: usize,
        accept: impl Fn(&[u8]) -> bool,
    ) -> Result<&[u8]> {
        let word = self.buffer.advance(limit)?;
        if word.is_empty() || !accept(word) {
            Err(self.reject(name))
        } else if word.len() > limit {
            Err(self.reject(format_args!("{name}, of length {limit} at most")))
        } else {
            Ok(self.buffer.token())
        }
    }

    /// Reads a grid row of exactly `width` of `cells`.
    pub fn row(&mut self, cell_name: &str, width: usize, cells: &Chars) -> Result<&[u8]> {
        let row = self.buffer.advance(width)?;
        if let Some(column) = row.iter().position(|&cell| !cells.contains(cell)) {
            self.buffer.start += column;
            Err(self.reject(cell_name))
        } else if row.len() != width {
            let this = match row.len() {
                0 => String::new(),
                length if length < width => format!(" (this one has {length})"),
                _ => " (this one is wider)".to_owned(),
            };
            Err(self.reject(format_args!("a row of width {width}{this}")))
        } else {
            Ok(self.buffer.token())
        }
    }

    /// Reads `height` rows into `grid`, much faster than [`row`](Self::row) does.
    /// Each is padded with `padding`, one of `cells`, to `width / 64 + 1` blocks.
    pub fn grid(
        &mut self,
        cell_name: &str,
        (height, width): (usize, usize),
        cells: &Chars,
        padding: u8,
        grid: &mut Vec<u8>,
    ) -> Result<()> {
        let stride = (width | 63) + 1;
        grid.clear();
        grid.resize(height * stride, padding);
        let mut done = 0;
        loop {
            done += self.cpu.run(
                #[inline(always)]
                |cpu| self.usual_rows(cpu, width, cells, &mut grid[done * stride..]),
            );
            if done == height {
                return Ok(());
            }
            let row = self
                .row(cell_name, width, cells)
                .map_err(|error| error.after(done, height, "rows"))?;
            grid[done * stride..][..width].copy_from_slice(row);
            done += 1;
        }
    }

    /// Copies the rows that are buffered, each on its own line, and then checks
    /// them all at once. Says how many: none if any is wrong.
    #[inline(always)]
    fn usual_rows(&mut self, cpu: Cpu, width: usize, cells: &Chars, grid: &mut [u8]) -> usize {
        let (mut text, mut count, stride) = (self.buffer.unread(), 0, (width | 63) + 1);
        for row in grid.chunks_exact_mut(stride) {
            match text {
                [b'\n', line @ ..] | [b'\r', b'\n', line @ ..]
                    if line.get(width).map_or(false, |&end| is_space(end)) =>
                {
                    row[..width].copy_from_slice(&line[..width]);
                    (text, count) = (&line[width..], count + 1);
                }
                _ => break,
            }
        }
        let mut fits = !0;
        for block in grid[..count * stride].chunks_exact(64) {
            fits &= cells.find(cpu, block);
        }
        if count == 0 || fits != !0 {
            return 0;
        }
        let next = self.buffer.end - text.len();
        (self.buffer.start, self.buffer.next) = (next - width, next);
        self.buffer.line += count as u64;
        count
    }
}
