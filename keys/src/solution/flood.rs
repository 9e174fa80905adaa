//! A flood fill on words of 64 cells.
//!
//! The words of all rows form one long ribbon. Each row ends in spare bits,
//! which are floor: the outside to the right of that row, and to the left of
//! the next. Above and below lie a row of floor and then a row of wall, so no
//! step can leave the ribbon.

/// The first and the last cell of a word.
const EDGES: u64 = (1 << 63) | 1;

#[derive(Default)]
pub struct Flood {
    /// Words per row.
    stride: usize,
    /// Cells that can be entered.
    open: Vec<u64>,
    /// Open cells that the flood has not covered.
    dry: Vec<u64>,
    /// Where the flood has still to go.
    fronts: Vec<Front>,
}

/// Water about to enter `cells` of `word`, and to go on by `step` words.
#[derive(Clone, Copy)]
struct Front {
    cells: u64,
    word: u32,
    step: i32,
}

impl Flood {
    /// Gives the building's open cells, for the caller to fill in.
    pub fn reset(&mut self, height: usize, stride: usize) -> &mut [u64] {
        self.stride = stride;
        self.open.clear();
        self.open.resize((height + 4) * stride, 0);
        self.open[stride..(height + 3) * stride].fill(!0);
        &mut self.open[2 * stride..]
    }

    /// From the building's first word on.
    pub fn dry(&self) -> &[u64] {
        &self.dry[2 * self.stride..]
    }

    /// Starts on the floor above the building.
    pub fn start_outside(&mut self) {
        self.dry.clone_from(&self.open);
        self.fronts.push(Front { cells: 1, word: self.stride as u32, step: self.stride as i32 });
    }

    /// Opens `cells`. The flood will enter those that it already touches.
    #[inline(always)]
    pub fn open(&mut self, word: usize, cells: u64) {
        let word = word + 2 * self.stride;
        let wet = |word: usize| self.open[word] ^ self.dry[word];
        let beside =
            (wet(word) << 1) | (wet(word) >> 1) | (wet(word - 1) >> 63) | (wet(word + 1) << 63);
        let touched = cells & (beside | wet(word - self.stride) | wet(word + self.stride));
        self.open[word] |= cells;
        self.dry[word] |= cells;
        if touched != 0 {
            self.fronts.push(Front { cells: touched, word: word as u32, step: self.stride as i32 });
        }
    }

    /// Covers all that the fronts lead to. Each front runs up or down as far
    /// as it can, and leaves new fronts where water turns back or sideways.
    #[inline(always)]
    pub fn spread(&mut self) {
        let (dry, fronts) = (&mut self.dry[..], &mut self.fronts);
        while let Some(Front { mut cells, word, step }) = fronts.pop() {
            let (mut word, step) = (word as usize, step as usize);
            while cells & dry[word] != 0 {
                cells = fill(cells & dry[word], dry[word]);
                dry[word] ^= cells;
                let mut branch = |cells: u64, word: usize, step: usize| {
                    if cells & dry[word] != 0 {
                        fronts.push(Front { cells, word: word as u32, step: step as i32 });
                    }
                };
                branch(cells, word.wrapping_sub(step), step.wrapping_neg());
                let mut around = cells | (cells << 1) | (cells >> 1);
                if cells & EDGES != 0 {
                    branch(cells << 63, word - 1, step);
                    branch(cells >> 63, word + 1, step);
                    // What lies beside an edge is in another word: no shortcut.
                    around = 0;
                }
                word = word.wrapping_add(step);
                // In a straight corridor the same cells go on, with nothing
                // beside them to fill and nothing dry behind them.
                while dry[word] & around == cells {
                    dry[word] ^= cells;
                    word = word.wrapping_add(step);
                }
            }
        }
    }
}

/// The runs of `room` that hold one of `cells`, which must lie in `room`.
#[inline(always)]
fn fill(cells: u64, room: u64) -> u64 {
    if cells == room {
        return room;
    }
    // Towards the high bits, a carry ripples from a cell to the end of its run.
    let mut filled = cells | ((room.wrapping_add(cells) ^ room) & room);
    // Nothing carries the other way, so there we take ever longer jumps.
    let mut can_jump = room;
    for length in [1, 2, 4, 8, 16, 32] {
        if length == 8 && (filled >> 1) & room & !filled == 0 {
            break;
        }
        filled |= (filled >> length) & can_jump;
        can_jump &= can_jump >> length;
    }
    filled
}
