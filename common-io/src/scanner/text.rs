//! Reading words and grid rows.

use super::buffer::is_space;
use super::{Result, Scanner};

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

    /// Reads a grid row of exactly `width` cells, each one an ASCII character
    /// that passes `is_cell`.
    #[inline(always)]
    pub fn row(
        &mut self,
        cell_name: &str,
        width: usize,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<&[u8]> {
        let is_cell = |byte: u8| byte.is_ascii_graphic() & is_cell(byte);
        let all_cells = |cells: &[u8]| cells.iter().fold(true, |all, &cell| all & is_cell(cell));
        let buffer = &mut self.buffer;
        let start =
            buffer.next + buffer.unread().iter().take_while(|&&byte| is_space(byte)).count();
        if let Some([row @ .., after]) = buffer.bytes[start..buffer.end].get(..=width) {
            // Whole vectors only: the last one overlaps the one before.
            if width >= 32
                && is_space(*after)
                && row.chunks_exact(32).all(all_cells)
                && all_cells(&row[width - 32..])
            {
                (buffer.start, buffer.next) = (start, start + width);
                return Ok(self.buffer.token());
            }
        }
        let row = buffer.advance(width)?;
        if let Some(column) = row.iter().position(|&cell| !is_cell(cell)) {
            buffer.start += column;
            Err(self.reject(cell_name))
        } else if row.len() != width {
            Err(self.reject(format_args!("a row of width {width}")))
        } else {
            Ok(self.buffer.token())
        }
    }
}
