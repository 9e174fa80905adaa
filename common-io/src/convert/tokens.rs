//! Finding the next token quickly, whatever it holds.
//!
//! A short token comes from the batch. The end of any other is looked for in 64 bytes at once.
//! Both ways know only ASCII white space. So they stop at a byte that may start an unusual
//! space, which is Ctrl-Z or a space that is not ASCII. `Buffer::space_width` then decides.

use super::buffer::{Buffer, longest_token};
use crate::input::spaces::{CTRL_Z, leading_spaces, length_before};
use crate::{Cpu, Result};
use std::cmp::Ordering::{Equal, Less};

/// In bytes. This is twice the size of the smallest batch.
const LONG_TOKEN: usize = 128;
/// Each unusual space starts with one of these bytes. Other characters do too.
const UNUSUAL_STARTS: [u8; 5] = [CTRL_Z, 0xc2, 0xe2, 0xe3, 0xef];

impl Buffer<'_> {
    /// Moves to the next token, which is empty at the end of the input.
    /// A very long token is cut off, but keeps more than `limit` bytes.
    #[inline(always)]
    pub fn advance(&mut self, limit: usize) -> Result<&[u8]> {
        let longest = longest_token(limit);
        if !self.take_from_batch(longest) {
            self.find_token(longest)?;
        }
        Ok(&self.bytes[self.start..self.next])
    }

    /// The fast path. Says whether the batch had the next token, with at most `longest` bytes.
    #[inline(always)]
    fn take_from_batch(&mut self, longest: usize) -> bool {
        match self.batch.end_of_token_at(self.next) {
            Some(end) if end <= self.usual_until && end - self.next <= longest => {
                // A token of the batch follows at least one space, and most follow just one.
                self.start = self.next + 1;
                if self.bytes[self.start] <= b' ' {
                    self.start += leading_spaces(self.cpu, &self.bytes[self.start..]);
                }
                self.next = end;
                self.batch.skip_one();
                true
            }
            _ => false,
        }
    }

    /// Tries a new batch, and then the general way.
    #[inline(never)]
    fn find_token(&mut self, longest: usize) -> Result<()> {
        // After a long token, the next is likely to be long too, and a new batch would not hold it.
        if self.next - self.start < LONG_TOKEN && self.prepare_batch(1) {
            let text = &self.bytes[self.next..self.batch.end()];
            self.usual_until = self.next + Self::usual_length::<false>(self.cpu, text);
            if self.take_from_batch(longest) {
                return Ok(());
            }
        }
        self.scan_token(longest, Self::usual_length::<true>)
    }

    /// How many bytes come before the first that may start an unusual space.
    /// With `UNTIL_SPACE`, ASCII white space ends the search too.
    fn usual_length<const UNTIL_SPACE: bool>(cpu: Cpu, text: &[u8]) -> usize {
        length_before(
            cpu,
            text,
            #[inline(always)]
            |cpu, block| {
                // One comparison marks all that is not visible ASCII. Often that is nothing, or only spaces.
                let invisible = cpu.compare(block, Less, b'!');
                if invisible == 0 {
                    return 0;
                }
                let spaces = cpu.spaces(block);
                let mut marks = if UNTIL_SPACE { spaces } else { 0 };
                if invisible != spaces {
                    for byte in UNUSUAL_STARTS {
                        marks |= cpu.compare(block, Equal, byte);
                    }
                }
                marks
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::LAYOUTS;

    #[test]
    fn words_of_every_layout_come_from_the_batch() {
        for layout in LAYOUTS {
            let text = layout.apply(&"push 열쇠\n".repeat(1000));
            let mut buffer = Buffer::new(Box::new(&text[..]), Cpu::detect());
            let mut batched = 0;
            for word in ["push", "열쇠"].repeat(1000) {
                match buffer.take_from_batch(100) {
                    true => batched += 1,
                    false => buffer.find_token(100).unwrap(),
                }
                assert_eq!(&buffer.bytes[buffer.start..buffer.next], word.as_bytes());
            }
            assert_eq!(batched > 1900, buffer.cpu.simd.is_some(), "{}: {batched}", layout.name);
        }
    }
}
