//! Cutting out and converting a few hundred tokens at once.
//!
//! Token by token, each start has to wait for the length of the token before.
//! So we find the white space in 64 bytes at once, which shows where every token
//! ends, and copy out the eight bytes before each end. `digits` then converts
//! those "tails" side by side. How the white space is laid out plays no part.
//!
//! ```text
//! text     |_12_300__7/|    _ is a space, and / a line end
//! spaces   |1..1...11.1|
//! ends     |...1...1..1|    a space with no space before it
//! tails    |....._12|  |._12_300|  |2_300__7|
//! numbers         12          300           7
//! ```
//!
//! A batch only looks ahead. A token that it cannot convert, right or wrong, is
//! left to be read alone, and the tokens after that one still serve.

use super::Cpu;
use super::digits::{self, GROUP, TAIL};
use super::spaces::{is_space, spaces};

const BLOCK: usize = 64;
/// Enough to spread the cost of a cut.
const MOST_BLOCKS: usize = 16;
/// Tails are copied this many at a time, whether or not there are so many.
const STRIDE: usize = 6;
/// A token and its space take two bytes or more.
const MOST_TOKENS: usize = MOST_BLOCKS * BLOCK / 2;
/// The rest is for overshooting.
const ROOM: usize = MOST_TOKENS + BLOCK;

pub struct Batch {
    /// The tokens `next..count` have not been read.
    next: usize,
    count: usize,
    /// The text in the last cut.
    blocks: usize,
    /// Token `i`, with the white space before it, is `bounds[i]..bounds[i + 1]` in the buffer.
    bounds: [u32; ROOM + 1],
    tails: [u64; ROOM],
    numbers: [u32; ROOM],
}

impl Batch {
    pub fn new() -> Box<Batch> {
        Box::new(Batch {
            next: 0,
            count: 0,
            blocks: 1,
            bounds: [0; ROOM + 1],
            tails: [0; ROOM],
            numbers: [0; ROOM],
        })
    }

    pub fn clear(&mut self) {
        (self.next, self.count, self.bounds[0]) = (0, 0, 0);
    }

    #[inline(always)]
    fn bound(&self, index: usize) -> usize {
        self.bounds[index] as usize
    }

    /// The number and the end of the token that follows `position`, if that token is ready.
    #[inline(always)]
    pub fn token_at(&self, position: usize) -> Option<(u32, usize)> {
        // The remainder changes nothing, but shows the compiler that no index needs a check.
        let next = self.next % MOST_TOKENS;
        (self.next < self.count && self.bound(next) == position)
            .then(|| (self.numbers[next], self.bound(next + 1)))
    }

    #[inline(always)]
    pub fn skip_one(&mut self) {
        self.next += 1;
    }

    /// The numbers and tails of the tokens that have not been read.
    #[inline(always)]
    pub fn unread(&self) -> (&[u32], &[u64]) {
        (&self.numbers[self.next..self.count], &self.tails[self.next..self.count])
    }

    /// Marks `tokens` as read, at least one, and gives the bounds of the last.
    #[inline(always)]
    pub fn take(&mut self, tokens: usize) -> (usize, usize) {
        self.next += tokens;
        (self.bound(self.next - 1), self.bound(self.next))
    }

    /// Catches up with `position` in `text`, and cuts anew if under `wanted` tokens
    /// are left. Says whether a token is then ready.
    #[inline(never)]
    pub fn prepare(&mut self, cpu: Cpu, text: &[u8], position: usize, wanted: usize) -> bool {
        while self.next < self.count && self.bound(self.next) < position {
            self.next += 1;
        }
        // The first tail reaches back before `position`, and must find a space there.
        let can_cut =
            position >= TAIL && text.len() >= position + BLOCK && is_space(text[position]);
        if self.count - self.next < wanted && can_cut && u32::try_from(text.len()).is_ok() {
            // Batches grow while each follows on from the last, so a lone number wastes little.
            let follows_on = position <= self.bound(0) + self.blocks * BLOCK;
            self.blocks = if follows_on { MOST_BLOCKS.min(2 * self.blocks) } else { 1 };
            (self.bounds[0], self.next) = (position as u32, 0);
            cpu.run(
                #[inline(always)]
                |cpu| self.cut(cpu, &text[position - TAIL..]),
            );
        }
        self.token_at(position).is_some()
    }

    /// `text` starts `TAIL` bytes before the batch's own.
    #[inline(always)]
    fn cut(&mut self, cpu: Cpu, text: &[u8]) {
        let origin = self.bound(0);
        let (mut count, mut most, mut space_before) = (0, 0, 1);
        for (block, window) in (0..self.blocks).zip(text.windows(TAIL + BLOCK).step_by(BLOCK)) {
            let spaces = spaces(cpu, &window[TAIL..]);
            let mut ends = spaces & !((spaces << 1) | space_before);
            space_before = spaces >> (BLOCK - 1);
            let found = ends.count_ones() as usize;

            // A loop that runs as often as last time is one whose end the processor
            // can guess. What it copies after the last token is overwritten or ignored.
            most = most.max(found);
            let tails = &mut self.tails[count % MOST_TOKENS..][..BLOCK];
            let bounds = &mut self.bounds[count % MOST_TOKENS + 1..][..BLOCK];
            for first in (0..BLOCK / 2).step_by(STRIDE) {
                if first >= most {
                    break;
                }
                for slot in first..first + STRIDE {
                    let (end, mut tail) = (ends.trailing_zeros() as usize, [0; TAIL]);
                    tail.copy_from_slice(&window[end..end + TAIL]);
                    (tails[slot], bounds[slot]) =
                        (u64::from_le_bytes(tail), (origin + block * BLOCK + end) as u32);
                    ends &= ends.wrapping_sub(1);
                }
            }
            count += found;
        }
        let groups = self.tails.chunks_exact(GROUP).zip(self.numbers.chunks_exact_mut(GROUP));
        for (tails, numbers) in groups.take((count + GROUP - 1) / GROUP) {
            digits::convert(cpu, tails, numbers);
        }
        self.count = count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use digits::NO_NUMBER;

    #[test]
    fn the_worked_line() {
        let text = format!("{:<80}", "........ 12 300  7\nG -4");
        for cpu in [Cpu::PORTABLE, Cpu::detect()] {
            let mut batch = Batch::new();
            assert!(batch.prepare(cpu, text.as_bytes(), 8, 1));
            let (numbers, tails) = batch.unread();
            assert_eq!(numbers, [12, 300, 7, NO_NUMBER, NO_NUMBER]);
            assert_eq!(&tails[2].to_le_bytes(), b"2 300  7");
            assert_eq!(batch.take(3), (15, 18));
        }
    }
}
