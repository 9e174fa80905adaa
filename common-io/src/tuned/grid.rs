//! Reading grid rows.

use super::chars::Chars;
use super::cpu::Cpu;
use crate::error::Result;
use crate::input::Scanner;
use crate::input::spaces::{is_ascii_space, leading_spaces};

impl Scanner<'_> {
    /// Reads a grid row of exactly `width` of `cells`.
    ///
    /// # Errors
    ///
    /// If the row has another width or a cell that is not allowed, or the input ends or
    /// cannot be read.
    pub fn row(&mut self, cell_name: &str, width: usize, cells: &Chars) -> Result<&[u8]> {
        self.advance(width)?;
        let row = self.token();
        if let Some(column) = row.iter().position(|&cell| !cells.contains(cell)) {
            Err(self.reject_from(column, &cell_name))
        } else if row.len() != width {
            let this = match row.len() {
                0 => String::new(),
                length if length < width => format!(" (this one has {length})"),
                _ => " (this one is wider)".to_owned(),
            };
            Err(self.reject(format_args!("a row of width {width}{this}")))
        } else {
            Ok(row)
        }
    }

    /// Reads `height` rows into `grid`, much faster than [`row`](Self::row) does.
    /// Each is padded with `padding`, one of `cells`, to `width / 64 + 1` blocks.
    ///
    /// # Errors
    ///
    /// As for [`row`](Self::row).
    ///
    /// # Panics
    ///
    /// If the padded grid would not fit in memory.
    pub fn grid(
        &mut self,
        cell_name: &str,
        (height, width): (usize, usize),
        cells: &Chars,
        padding: u8,
        grid: &mut Vec<u8>,
    ) -> Result<()> {
        let stride = padded(width);
        grid.clear();
        grid.resize(height * stride, padding);
        let mut done = 0;
        loop {
            done += self.cpu().run(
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

    /// The fast path: copies rows while they are in the buffer and are valid. Says how many.
    #[inline(always)]
    fn usual_rows(&mut self, cpu: Cpu, width: usize, cells: &Chars, grid: &mut [u8]) -> usize {
        let mut text = self.unread();
        let mut count = 0;
        let mut has_only_lf_between = true;
        let stride = padded(width);
        let past_the_row: u64 = !0 << (width % 64);
        for row in grid.chunks_exact_mut(stride) {
            let line = &text[leading_spaces(text)..];
            if line.len() < stride || !is_ascii_space(line[width]) {
                break;
            }
            let mut fits = cells.find(cpu, &line[stride - 64..]) | past_the_row;
            for block in line[..stride - 64].chunks_exact(64) {
                fits &= cells.find(cpu, block);
            }
            if fits != !0 {
                break;
            }
            row[..width].copy_from_slice(&line[..width]);
            has_only_lf_between &= count == 0 || text[..text.len() - line.len()] == *b"\n";
            text = &line[width..];
            count += 1;
        }
        let end = self.unread().len() - text.len();
        if count > 1 && has_only_lf_between {
            // This saves counting the lines. The last row must still become the last token.
            let length = (count - 1) * (width + 1);
            self.take_lines(end - width - length, length, count - 1);
            self.take_token(1, width);
        } else if count > 0 {
            self.take_token(end - width, width);
        }
        count
    }
}

/// Rounds `width` up to whole blocks of 64 cells, with at least one spare cell.
#[inline(always)]
fn padded(width: usize) -> usize {
    (width / 64 + 1) * 64
}
