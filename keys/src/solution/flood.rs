//! A flood fill on words of 64 cells. Bit 0 of a word is its leftmost cell.
//!
//! The words of all rows follow one another in one array. Each row ends in spare
//! bits, which are floor: they are the outside to the right of that row, and to the
//! left of the next. Above and below the building lie a row of floor and then a row
//! of wall, so no step can leave the array.
//!
//! The fill moves in two ways. A seed is a place from which it has still to go on. `spread`
//! takes one seed at a time from a stack, and is quick along corridors. The frontier is all
//! the open cells that lie next to a visited one. `advance_frontier` visits them all at once,
//! without a branch, and is quick when there are hundreds of seeds.
//!
//! `spread` is a scanline fill. `advance_frontier` is one step of a bit-parallel breadth-first search.

use std::ops::Range;

/// The number of extra rows above the building, and also below it.
const MARGIN: usize = 2;
/// The first and the last cell of a word.
const EDGES: u64 = (1 << 63) | 1;
/// In the time that `spread` takes for one seed, `advance_frontier` goes through about this many words.
const WORDS_PER_SEED: usize = 24;

#[derive(Default)]
pub struct Flood {
    /// Words per row.
    stride: usize,
    /// Cells that can be entered.
    open: Vec<u64>,
    /// Open cells that the fill has not reached yet.
    unvisited: Vec<u64>,
    /// Unvisited cells next to a visited one, as `find_frontier` last saw them.
    frontier: Vec<u64>,
    /// The words that may hold frontier cells which are not in `seeds`.
    changed: Range<usize>,
    /// How many steps the frontier has made since doors last opened.
    steps: usize,
    /// The places from which the fill has still to go on.
    seeds: Vec<Seed>,
}

/// The fill is about to enter `cells` of `word`. From there it goes on by `step` words,
/// which is one row down or one row up.
#[derive(Clone, Copy)]
struct Seed {
    cells: u64,
    word: u32,
    step: i32,
}

impl Flood {
    /// Starts a new building. Gives the words for its open cells, which the caller fills in.
    pub fn reset(&mut self, height: usize, stride: usize) -> &mut [u64] {
        let words = (height + 2 * MARGIN) * stride;
        self.stride = stride;
        self.frontier.resize(words, 0);
        self.open.clear();
        self.open.resize(words, 0);
        self.open[stride..words - stride].fill(!0);
        &mut self.open[MARGIN * stride..]
    }

    /// The unvisited cells, from the building's first word on.
    pub fn unvisited(&self) -> &[u64] {
        &self.unvisited[MARGIN * self.stride..]
    }

    /// Starts on the floor above the building.
    pub fn start_outside(&mut self) {
        self.unvisited.clone_from(&self.open);
        self.seeds.push(Seed { cells: 1, word: self.stride as u32, step: self.stride as i32 });
    }

    /// Opens the cells `doors(i)` in the `i`th of the building's `words`, which must be the
    /// same words each time. `advance_frontier` then finds the ones that we can reach.
    #[inline(always)]
    pub fn open(&mut self, words: Range<usize>, mut doors: impl FnMut(usize) -> u64) {
        let first = words.start + MARGIN * self.stride;
        let count = words.len();
        let open = &mut self.open[first..][..count];
        let unvisited = &mut self.unvisited[first..][..count];
        for i in 0..count {
            let doors = doors(i);
            open[i] |= doors;
            unvisited[i] |= doors;
        }
        if self.changed.is_empty() {
            self.changed = first..first + count;
        }
        self.steps = 0;
    }

    /// Moves the frontier by one step if it is large, and says whether it was.
    /// A small frontier is turned into seeds, for `spread`.
    #[inline(always)]
    pub fn advance_frontier(&mut self) -> bool {
        let mut words = std::mem::take(&mut self.changed);
        let all = self.stride..self.open.len() - self.stride;
        let cost = all.len() / WORDS_PER_SEED;
        // A frontier that is still large after many steps is in long corridors, where `spread`
        // is quicker. So the size that we demand rises with each step.
        if self.find_frontier(words.clone()) > cost + self.steps * (1 + cost / 8) {
            // Going on to the right end of each run costs almost nothing more.
            for (unvisited, &frontier) in
                self.unvisited[words.clone()].iter_mut().zip(&self.frontier[words])
            {
                *unvisited ^= fill_upwards(frontier, *unvisited);
            }
            self.changed = all;
            self.steps += 1;
            return true;
        }
        while let Some((word, cells)) =
            first_cells(words.clone(), &self.frontier, &self.frontier, |frontier, _| frontier)
        {
            self.seeds.push(Seed { cells, word: word as u32, step: self.stride as i32 });
            words.start = word + 1;
        }
        false
    }

    /// Finds the frontier within `words`, and says how many of them have a part of it.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    fn find_frontier(&mut self, words: Range<usize>) -> usize {
        let first = words.start;
        let count = words.len();
        let stride = self.stride;
        let (open, unvisited) = (&self.open, &self.unvisited);
        let from = |first: usize| (&open[first..][..count], &unvisited[first..][..count]);
        let visited = |(open, unvisited): (&[u64], &[u64]), i: usize| open[i] ^ unvisited[i];
        let here = from(first);
        let left = from(first - 1);
        let right = from(first + 1);
        let above = from(first - stride);
        let below = from(first + stride);
        let frontier = &mut self.frontier[first..][..count];
        let mut found = 0;
        for i in 0..count {
            let beside = (visited(here, i) << 1)
                | (visited(here, i) >> 1)
                | (visited(left, i) >> 63)
                | (visited(right, i) << 63);
            frontier[i] = here.1[i] & (beside | visited(above, i) | visited(below, i));
            found += usize::from(frontier[i] != 0);
        }
        found
    }

    /// Visits all that the seeds lead to. From each seed we go up or down as far as we
    /// can. We leave new seeds where a way turns back, or goes sideways into another word.
    #[inline(always)]
    pub fn spread(&mut self) {
        let unvisited = &mut self.unvisited[..];
        let seeds = &mut self.seeds;
        let moved = |word: usize, step: i32| (word as isize + step as isize) as usize;
        while let Some(Seed { mut cells, word, step }) = seeds.pop() {
            let mut word = word as usize;
            while cells & unvisited[word] != 0 {
                cells = fill(cells & unvisited[word], unvisited[word]);
                unvisited[word] ^= cells;
                let mut branch = |cells: u64, word: usize, step: i32| {
                    if cells & unvisited[word] != 0 {
                        seeds.push(Seed { cells, word: word as u32, step });
                    }
                };
                branch(cells, moved(word, -step), -step);
                let mut around = cells | (cells << 1) | (cells >> 1);
                if cells & EDGES != 0 {
                    branch(cells << 63, word - 1, step);
                    branch(cells >> 63, word + 1, step);
                    // The neighbour of an edge is in another word, so the loop below must not run.
                    around = 0;
                }
                word = moved(word, step);
                // In a straight corridor the next row has just the same cells, with
                // walls beside them. There is nothing to fill, and no way to turn.
                while unvisited[word] & around == cells {
                    unvisited[word] ^= cells;
                    word = moved(word, step);
                }
            }
        }
    }
}

/// Gives the first of `words` in which `pick` finds cells, and those cells.
/// Most words have none, so it looks at eight at once.
#[inline(always)]
pub fn first_cells(
    words: Range<usize>,
    a: &[u64],
    b: &[u64],
    pick: impl Fn(u64, u64) -> u64,
) -> Option<(usize, u64)> {
    // These are loops because `fold` and `find` are not always inlined, and would then
    // be compiled without vector instructions.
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

/// Widens each of `cells` to the whole run of ones in `room` around it. `cells` must lie in `room`.
///
/// ```text
/// room    10111101
/// cells   00010000
/// result  00111100
/// ```
#[inline(always)]
fn fill(cells: u64, room: u64) -> u64 {
    let mut filled = fill_upwards(cells, room);
    // No carry goes towards the low bits, so there we jump by 1, 2, 4 cells and so on.
    // Chess programs call this a Kogge-Stone fill.
    // `can_jump` marks the cells from which the next `length` cells upwards are all in `room`.
    let mut can_jump = room;
    for length in [1, 2, 4, 8, 16, 32] {
        // Most runs are short, so halfway we check whether we have finished.
        if length == 8 && (filled >> 1) & room & !filled == 0 {
            break;
        }
        filled |= (filled >> length) & can_jump;
        can_jump &= can_jump >> length;
    }
    filled
}

/// Like `fill`, but only towards the high bits. Adding a cell to its run sends a carry to
/// the run's end, and flips each bit on the way: 0111 + 0010 = 1001.
#[inline(always)]
fn fill_upwards(cells: u64, room: u64) -> u64 {
    cells | ((room.wrapping_add(cells) ^ room) & room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_fills_its_own_run() {
        assert_eq!(fill_upwards(0b0001_0000, 0b1011_1101), 0b0011_0000);
        assert_eq!(fill(0b0001_0000, 0b1011_1101), 0b0011_1100);
        assert_eq!(fill(1 << 63, !0b10), !0b11);
    }
}
