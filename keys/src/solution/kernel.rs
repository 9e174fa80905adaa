//! A flood fill on words of 64 cells.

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
    pub fn reset(&mut self, words: usize, stride: usize) {
        self.stride = stride;
        self.open.resize(words, 0);
        self.dry.resize(words, 0);
    }

    #[inline(always)]
    pub fn set_open(&mut self, word: usize, cells: u64) {
        (self.open[word], self.dry[word]) = (cells, cells);
    }

    pub fn dry(&self) -> &[u64] {
        &self.dry
    }

    /// Starts at the top left corner of the ring.
    pub fn start_outside(&mut self) {
        self.fronts.push(Front { cells: 1, word: self.stride as u32, step: self.stride as i32 });
    }

    /// Opens `cells`. The flood will enter those that it already touches.
    #[inline(always)]
    pub fn open(&mut self, word: usize, cells: u64) {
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

    /// Covers all that the fronts lead to, and says whether there were any.
    #[inline(always)]
    pub fn spread(&mut self) -> bool {
        let any = !self.fronts.is_empty();
        let (dry, fronts) = (&mut self.dry[..], &mut self.fronts);
        while let Some(Front { mut cells, mut word, step }) = fronts.pop() {
            loop {
                let room = dry[word as usize];
                cells &= room;
                if cells == 0 {
                    break;
                }
                if ((cells << 1) | (cells >> 1)) & room != 0 {
                    cells = fill(cells, room);
                }
                dry[word as usize] = room ^ cells;
                let back = word.wrapping_sub(step as u32);
                if cells & dry[back as usize] != 0 {
                    fronts.push(Front { cells, word: back, step: -step });
                }
                if (cells << 63) & dry[word as usize - 1] != 0 {
                    fronts.push(Front { cells: 1 << 63, word: word - 1, step });
                }
                if (cells >> 63) & dry[word as usize + 1] != 0 {
                    fronts.push(Front { cells: 1, word: word + 1, step });
                }
                word = word.wrapping_add(step as u32);
            }
        }
        any
    }
}

/// The runs of `room` that hold one of `cells`.
#[inline(always)]
fn fill(cells: u64, room: u64) -> u64 {
    let up = (room.wrapping_add(cells) ^ room) & room;
    let (mut down, mut through) = (cells, room);
    for shift in [1, 2, 4, 8, 16, 32] {
        down |= (down >> shift) & through;
        through &= through >> shift;
    }
    up | down
}
