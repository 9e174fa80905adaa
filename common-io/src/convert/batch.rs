//! Finding and converting a few hundred tokens at once.
//!
//! When tokens are read one by one, the processor cannot start on a token until it knows
//! where the one before ends.
//! So we find the white space in 64 bytes at once, which shows where every token
//! ends, and copy out the eight bytes before each end. `digits` then converts
//! those "tails" side by side. How the white space is laid out plays no part.
//! The JSON parser simdjson finds its tokens in the same way, and calls it structural indexing.
//!
//! ```text
//! text     |_12_300__7/|    _ is a space, and / a line end
//! spaces   |1..1...11.1|
//! ends     |...1...1..1|    a space with no space before it
//! tails    |....._12|  |._12_300|  |2_300__7|
//! numbers         12          300           7
//! ```
//!
//! A word needs only its end. So the tails are not converted until the first integer is read.
//!
//! A batch only looks ahead. A token that it cannot convert, right or wrong, is
//! left to be read alone, and the tokens after that one are still used.

use super::digits::{self, NO_NUMBER, TAIL};
use crate::input::spaces::is_space;
use crate::tuned::cpu::first;
use crate::tuned::simd::{LANES, Simd};
use std::ops::Range;

const BLOCK: usize = 64;
/// This many blocks are enough to make the cost of starting a batch small.
const MOST_BLOCKS: usize = 32;
/// The loop that copies tails is unrolled: each round copies this many, even if fewer are left.
const STRIDE: usize = 2;
/// A token and its space take two bytes or more.
const MOST_TOKENS: usize = MOST_BLOCKS * BLOCK / 2;
/// The longest conversion looks at this many words of `TAIL` bytes.
const MOST_WORDS: usize = 3;
/// The arrays have spare room, because we copy past the last token.
const ROOM: usize = MOST_TOKENS + BLOCK;

pub struct Batch {
    /// The tokens `next..count` have not been read.
    pub next: usize,
    count: usize,
    /// How many blocks of text the batch was made from.
    blocks: usize,
    /// Until this is true, every token has `NO_NUMBER`.
    pub is_converted: bool,
    /// Each token as a decimal, or NaN. This is empty until the first decimal is read.
    pub decimals: Vec<f64>,
    tokens: Box<Tokens>,
}

struct Tokens {
    /// Token `i`, with the white space before it, is `bounds[i]..bounds[i + 1]` in the buffer.
    bounds: [u32; ROOM + 1],
    tails: [u64; ROOM],
    /// `numbers[count]` is always `NO_NUMBER`, which saves a check for the end.
    numbers: [i64; ROOM],
}

impl Batch {
    pub fn new() -> Batch {
        let mut tokens =
            Box::new(Tokens { bounds: [0; ROOM + 1], tails: [0; ROOM], numbers: [0; ROOM] });
        tokens.numbers[0] = NO_NUMBER;
        Batch { next: 0, count: 0, blocks: 1, is_converted: false, decimals: Vec::new(), tokens }
    }

    pub fn clear(&mut self) {
        self.next = 0;
        self.count = 0;
        self.tokens.bounds[0] = 0;
        self.tokens.numbers[0] = NO_NUMBER;
    }

    #[inline(always)]
    fn bound(&self, index: usize) -> usize {
        self.tokens.bounds[index] as usize
    }

    /// The number and the end of the token that follows `position`, if it is converted.
    #[inline(always)]
    pub fn number_at(&self, position: usize) -> Option<(i64, usize)> {
        let number = *self.tokens.numbers.get(self.next)?;
        (number != NO_NUMBER && self.bound(self.next) == position)
            .then(|| (number, self.bound(self.next + 1)))
    }

    /// The end of the token that follows `position`, if that is our next token.
    #[inline(always)]
    pub fn end_of_token_at(&self, position: usize) -> Option<usize> {
        self.is_at(position).then(|| self.bound(self.next + 1))
    }

    /// The ends of all tokens. The last is repeated, to make the last group of four whole.
    #[inline(always)]
    pub fn ends(&self) -> &[u32] {
        &self.tokens.bounds[1..self.count + LANES]
    }

    /// The end of the last token.
    pub fn end(&self) -> usize {
        self.bound(self.count)
    }

    #[inline(always)]
    pub fn skip_one(&mut self) {
        self.next += 1;
    }

    /// The numbers and tails of the tokens that have not been read.
    #[inline(always)]
    pub fn unread(&self) -> (&[i64], &[u64]) {
        (&self.tokens.numbers[self.next..self.count], &self.tokens.tails[self.next..self.count])
    }

    /// Marks `tokens` as read, at least one, and gives the bounds of the last.
    #[inline(always)]
    pub fn take(&mut self, tokens: usize) -> (usize, usize) {
        self.next += tokens;
        (self.bound(self.next - 1), self.bound(self.next))
    }

    /// Drops the tokens that start before `position`, and says how many are left.
    #[inline(always)]
    pub fn catch_up(&mut self, position: usize) -> usize {
        while self.next < self.count && self.bound(self.next) < position {
            self.next += 1;
        }
        self.count - self.next
    }

    /// Whether the next token is the one that follows `position`.
    #[inline(always)]
    pub fn is_at(&self, position: usize) -> bool {
        self.next < self.count && self.bound(self.next) == position
    }

    /// Makes a new batch from `position` in `text` on, if there is enough text around it.
    #[inline(always)]
    pub fn refill(&mut self, simd: impl Simd, text: &[u8], position: usize) {
        // We read each token backwards from its end, up to 24 bytes, until we meet a space. For
        // the first token, those bytes must exist, and the byte at `position` must be that space.
        let has_room = position >= MOST_WORDS * TAIL && text.len() >= position + BLOCK;
        if has_room && is_space(text[position]) && u32::try_from(text.len()).is_ok() {
            // A batch is twice as large as the last if it starts where that one ended. Otherwise
            // it is small, so that we convert little in vain for a number among words.
            let follows_on = position <= self.bound(0) + self.blocks * BLOCK;
            self.blocks = if follows_on { MOST_BLOCKS.min(2 * self.blocks) } else { 1 };
            self.tokens.bounds[0] = position as u32;
            self.next = 0;
            self.is_converted = false;
            self.decimals.clear();
            simd.run(
                #[inline(always)]
                || self.find_tokens(simd, &text[position - TAIL..]),
            );
        }
    }

    /// `text` starts `TAIL` bytes before the batch does.
    #[inline(always)]
    fn find_tokens(&mut self, simd: impl Simd, text: &[u8]) {
        let origin = self.bound(0);
        let mut count = 0;
        let mut most = 0;
        let mut space_before = 1;
        for (block, window) in (0..self.blocks).zip(text.windows(TAIL + BLOCK).step_by(BLOCK)) {
            let spaces = simd.spaces(first(&window[TAIL..]));
            let mut ends = spaces & !((spaces << 1) | space_before);
            space_before = spaces >> (BLOCK - 1);
            let found = ends.count_ones() as usize;

            // The processor predicts the end of a loop that runs as often as last time. So we
            // copy as many tails as the fullest block had. The extra ones are never used.
            most = most.max(found);
            // The remainder changes nothing, but shows the compiler that the index is in range.
            let tails = &mut self.tokens.tails[count % MOST_TOKENS..][..BLOCK];
            let bounds = &mut self.tokens.bounds[count % MOST_TOKENS + 1..][..BLOCK];
            for start in (0..BLOCK / 2).step_by(STRIDE) {
                if start >= most {
                    break;
                }
                for slot in start..start + STRIDE {
                    let end = ends.trailing_zeros() as usize;
                    tails[slot] = u64::from_le_bytes(*first(&window[end..]));
                    bounds[slot] = (origin + block * BLOCK + end) as u32;
                    ends &= ends.wrapping_sub(1);
                }
            }
            count += found;
        }
        self.count = count;
        self.tokens.numbers[..=count].fill(NO_NUMBER);
        // Tokens are converted in fours, so the last four need valid ends too.
        let last_end = self.tokens.bounds[count];
        self.tokens.bounds[count + 1..][..LANES].fill(last_end);
    }

    /// Starts with the cheapest conversion, and moves on to the next when a token needs it.
    #[inline(always)]
    pub fn convert(&mut self, simd: impl Simd, text: &[u8]) {
        self.is_converted = true;
        let tokens = &mut *self.tokens;
        let count = self.count.min(MOST_TOKENS);
        simd.run(
            #[inline(always)]
            move || {
                let mut done = tokens.convert::<_, 1, false>(simd, text, 0..count);
                done = tokens.convert::<_, 2, false>(simd, text, done..count);
                done = tokens.convert::<_, 2, true>(simd, text, done..count);
                tokens.convert::<_, MOST_WORDS, true>(simd, text, done..count);
                tokens.numbers[count] = NO_NUMBER;
            },
        );
    }
}

impl Tokens {
    /// Converts the tokens in `range`, until one needs a longer conversion. Says where it stopped.
    #[inline(always)]
    fn convert<S: Simd, const WORDS: usize, const SIGNED: bool>(
        &mut self,
        simd: S,
        text: &[u8],
        Range { start: mut done, end }: Range<usize>,
    ) -> usize {
        while done < end {
            let mut words = [*first(&self.tails[done..]); WORDS];
            let ends: &[u32; LANES] = first(&self.bounds[done + 1..]);
            let bytes =
                |lane: usize| &text[ends[lane] as usize - WORDS * TAIL..ends[lane] as usize];
            for (word, lanes) in words.iter_mut().enumerate().skip(1) {
                // Written like this, the lanes go straight into a vector. A loop would store them
                // in memory first, and the processor would wait before it could load them together.
                let load = |lane: usize| {
                    u64::from_le_bytes(*first(&bytes(lane)[(WORDS - 1 - word) * TAIL..]))
                };
                *lanes = [load(0), load(1), load(2), load(3)];
            }
            let (numbers, needs_more) = digits::convert::<S, WORDS, SIGNED>(simd, words);
            if needs_more && WORDS < MOST_WORDS {
                break;
            }
            self.numbers[done..done + LANES].copy_from_slice(&numbers);
            done += LANES;
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuned::simd::{Native, Portable};

    fn reads_the_worked_line(simd: impl Simd) {
        let text = format!("{:<99}", "........................ 12 300  7\nG -4 +1000000000");
        let mut batch = Batch::new();
        batch.refill(simd, text.as_bytes(), 24);
        assert_eq!((batch.end_of_token_at(24), batch.number_at(24)), (Some(27), None));
        batch.convert(simd, text.as_bytes());
        let (numbers, tails) = batch.unread();
        assert_eq!(numbers, [12, 300, 7, NO_NUMBER, -4, 1_000_000_000]);
        assert_eq!(&tails[2].to_le_bytes(), b"2 300  7");
        assert_eq!(batch.number_at(24), Some((12, 27)));
        assert_eq!(batch.take(3), (31, 34));
    }

    #[test]
    fn the_worked_line() {
        reads_the_worked_line(Portable);
        Native::detect().into_iter().for_each(reads_the_worked_line);
    }
}
