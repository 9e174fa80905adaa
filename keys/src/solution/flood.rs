//! A flood fill on words of 64 cells.
//!
//! The words of all rows form one long ribbon. Each row ends in spare bits,
//! which are floor: the outside to the right of that row, and to the left of
//! the next. Above and below lie a row of floor and then a row of wall, so no
//! step can leave the ribbon.
//!
//! Water moves in two ways. `spread` follows each front on its own, and is quick
//! along corridors. `advance_shore` moves all water by one step without a branch,
//! and is quick while hundreds of tiny fronts are on the move.

use std::ops::Range;

/// The rows above the building, and below it.
const MARGIN: usize = 2;
/// The first and the last cell of a word.
const EDGES: u64 = (1 << 63) | 1;
/// A step of the whole shore costs about as much as one front for each this many words.
const WORDS_PER_FRONT: usize = 24;

#[derive(Default)]
pub struct Flood {
    /// Words per row.
    stride: usize,
    /// Cells that can be entered.
    open: Vec<u64>,
    /// Open cells that the flood has not covered.
    dry: Vec<u64>,
    /// Dry cells beside water, as `find_shore` last saw them.
    shore: Vec<u64>,
    /// The words in which there may be a shore that `fronts` does not know of.
    stirred: Range<usize>,
    /// Steps of the shore since doors last opened.
    steps: usize,
    /// Where the flood has still to go.
    fronts: Vec<Front>,
}

/// Water about to enter `cells` of `word`, and to go on by `step` words: a row down or up.
#[derive(Clone, Copy)]
struct Front {
    cells: u64,
    word: u32,
    step: i32,
}

impl Flood {
    /// Gives the building's open cells, for the caller to fill in.
    pub fn reset(&mut self, height: usize, stride: usize) -> &mut [u64] {
        let words = (height + 2 * MARGIN) * stride;
        self.stride = stride;
        self.shore.resize(words, 0);
        self.open.clear();
        self.open.resize(words, 0);
        self.open[stride..words - stride].fill(!0);
        &mut self.open[MARGIN * stride..]
    }

    /// From the building's first word on.
    pub fn dry(&self) -> &[u64] {
        &self.dry[MARGIN * self.stride..]
    }

    /// Starts on the floor above the building.
    pub fn start_outside(&mut self) {
        self.dry.clone_from(&self.open);
        self.fronts.push(Front { cells: 1, word: self.stride as u32, step: self.stride as i32 });
    }

    /// Opens the cells `doors(i)` in the `i`th of the building's `words`, which must be the
    /// same words each time. `advance_shore` then lets water up to them.
    #[inline(always)]
    pub fn open(&mut self, words: Range<usize>, mut doors: impl FnMut(usize) -> u64) {
        let (first, count) = (words.start + MARGIN * self.stride, words.len());
        let (open, dry) = (&mut self.open[first..][..count], &mut self.dry[first..][..count]);
        for i in 0..count {
            let doors = doors(i);
            (open[i], dry[i]) = (open[i] | doors, dry[i] | doors);
        }
        if self.stirred.is_empty() {
            self.stirred = first..first + count;
        }
        self.steps = 0;
    }

    /// Moves all water by one step if the shore is wide, and says whether it was.
    /// A narrow shore is left to `spread`, as fronts.
    #[inline(always)]
    pub fn advance_shore(&mut self) -> bool {
        let mut words = std::mem::take(&mut self.stirred);
        let all = self.stride..self.open.len() - self.stride;
        let cost = all.len() / WORDS_PER_FRONT;
        // A shore that is still wide after many steps is in corridors, so each step must earn more.
        if self.find_shore(words.clone()) > cost + self.steps * (1 + cost / 8) {
            for (dry, &shore) in self.dry[words.clone()].iter_mut().zip(&self.shore[words]) {
                *dry ^= fill_upwards(shore, *dry);
            }
            (self.stirred, self.steps) = (all, self.steps + 1);
            return true;
        }
        while let Some((word, cells)) =
            first_cells(words.clone(), &self.shore, &self.shore, |shore, _| shore)
        {
            self.fronts.push(Front { cells, word: word as u32, step: self.stride as i32 });
            words.start = word + 1;
        }
        false
    }

    /// Says how many of `words` have a shore.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    fn find_shore(&mut self, words: Range<usize>) -> usize {
        let (first, count, stride) = (words.start, words.len(), self.stride);
        let from = |first: usize| (&self.open[first..][..count], &self.dry[first..][..count]);
        let wet = |(open, dry): (&[u64], &[u64]), i: usize| open[i] ^ dry[i];
        let (here, left, right) = (from(first), from(first - 1), from(first + 1));
        let (above, below) = (from(first - stride), from(first + stride));
        let (shore, mut found) = (&mut self.shore[first..][..count], 0);
        for i in 0..count {
            let beside = (wet(here, i) << 1)
                | (wet(here, i) >> 1)
                | (wet(left, i) >> 63)
                | (wet(right, i) << 63);
            shore[i] = here.1[i] & (beside | wet(above, i) | wet(below, i));
            found += usize::from(shore[i] != 0);
        }
        found
    }

    /// Covers all that the fronts lead to. Each front runs up or down as far
    /// as it can, and leaves new fronts where water turns back or sideways.
    #[inline(always)]
    pub fn spread(&mut self) {
        let (dry, fronts) = (&mut self.dry[..], &mut self.fronts);
        let moved = |word: usize, step: i32| (word as isize + step as isize) as usize;
        while let Some(Front { mut cells, word, step }) = fronts.pop() {
            let mut word = word as usize;
            while cells & dry[word] != 0 {
                cells = fill(cells & dry[word], dry[word]);
                dry[word] ^= cells;
                let mut branch = |cells: u64, word: usize, step: i32| {
                    if cells & dry[word] != 0 {
                        fronts.push(Front { cells, word: word as u32, step });
                    }
                };
                branch(cells, moved(word, -step), -step);
                let mut around = cells | (cells << 1) | (cells >> 1);
                if cells & EDGES != 0 {
                    branch(cells << 63, word - 1, step);
                    branch(cells >> 63, word + 1, step);
                    // What lies beside an edge is in another word: no shortcut.
                    around = 0;
                }
                word = moved(word, step);
                // In a straight corridor the same cells go on, with nothing
                // beside them to fill and nothing dry behind them.
                while dry[word] & around == cells {
                    dry[word] ^= cells;
                    word = moved(word, step);
                }
            }
        }
    }
}

/// The first of `words` in which `pick` finds cells, and those. Most have none,
/// so it looks at eight at once.
#[inline(always)]
pub fn first_cells(
    words: Range<usize>,
    a: &[u64],
    b: &[u64],
    pick: impl Fn(u64, u64) -> u64,
) -> Option<(usize, u64)> {
    // Plain loops: `fold` and `find` are not always inlined, and would then lose AVX2.
    let mut start = words.start;
    for (a, b) in a[words.clone()].chunks_exact(8).zip(b[words.clone()].chunks_exact(8)) {
        let mut any = 0;
        for i in 0..8 {
            any |= pick(a[i], b[i]);
        }
        if any != 0 {
            break;
        }
        start += 8;
    }
    for word in start..words.end {
        let cells = pick(a[word], b[word]);
        if cells != 0 {
            return Some((word, cells));
        }
    }
    None
}

/// The runs of `room` that hold one of `cells`, which must lie in `room`.
#[inline(always)]
fn fill(cells: u64, room: u64) -> u64 {
    let mut filled = fill_upwards(cells, room);
    // Nothing carries towards the low bits, so there we take ever longer jumps.
    let mut can_jump = room;
    for length in [1, 2, 4, 8, 16, 32] {
        // Most runs are short, so we look once whether they are done.
        if length == 8 && (filled >> 1) & room & !filled == 0 {
            break;
        }
        filled |= (filled >> length) & can_jump;
        can_jump &= can_jump >> length;
    }
    filled
}

/// Like `fill`, towards the high bits only: a carry ripples from a cell to the end of its run.
#[inline(always)]
fn fill_upwards(cells: u64, room: u64) -> u64 {
    cells | ((room.wrapping_add(cells) ^ room) & room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn water_fills_its_own_runs() {
        assert_eq!(fill_upwards(0b0001_0000, 0b1011_1101), 0b0011_0000);
        assert_eq!(fill(0b0001_0000, 0b1011_1101), 0b0011_1100);
        assert_eq!(fill(1 << 63, !0b10), !0b11);
    }
}
