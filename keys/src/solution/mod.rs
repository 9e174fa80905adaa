//! # Keys (Baekjoon 9328)
//!
//! Keys are never used up and every step can be walked back, so what we can
//! reach only grows, and the order of our moves does not matter. Flood from the
//! outside, pick up the keys that the flood has covered, and let it go on
//! through their doors. When no door opens, count the covered documents.
//!
//! ```text
//!     ~~~~~~~       ~~~~~~~     A ring of floor around the building stands for
//!     ~*~*A*~       ~*~*~*~     the outside, so the border needs no rules of
//!     ~*~*$*~  ==>  ~*~*~*~     its own. Here the flood (~) covers key a, then
//!     ~*****~       ~*****~     goes on from door A.
//!     ~~~~~~~       ~~~~~~~
//! ```
//!
//! The map is held as bits, 64 cells to a word. The flood (see `kernel`) fills
//! whole corridors at a time, and never covers a cell twice. Letters are sliced
//! into five words, one per bit of their code, so that a few operations find a
//! key's doors among 64 cells.
//!
//! A building of h by w cells takes O(h w) steps at worst: the flood is linear,
//! and each of the 26 keys costs a pass over h w / 64 words. Memory is O(h w).

pub(crate) mod input;
mod kernel;

use self::input::{Building, DOCUMENT, WALL};
use self::kernel::Flood;
use common_io::{Cpu, Result, Scanner};
use std::io::Write;

/// Reads the buildings one at a time, and writes each one's documents.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let mut search = Search::default();
    input::for_each_building(input, |input, building| {
        let documents = input.cpu().run(
            #[inline(always)]
            |cpu| search.documents(cpu, building),
        );
        writeln!(output, "{documents}")?;
        if input.is_drained() {
            output.flush()?;
        }
        Ok(())
    })
}

/// Kept from one building to the next, only to reuse its memory.
#[derive(Default)]
struct Search {
    flood: Flood,
    documents: Vec<u64>,
    letters: Vec<Letters>,
}

/// Words that are handled side by side, in one vector.
const LANES: usize = 4;

/// The letters in `LANES` words of the map. Words without any are left out.
#[derive(Clone, Default)]
struct Letters {
    words: [usize; LANES],
    /// Bit `k` of each cell's character. The low five tell the letter.
    code: [[u64; LANES]; 5],
    /// Keys of a kind that we do not hold.
    new_keys: [u64; LANES],
    locked: [u64; LANES],
    /// Doors whose key we hold, which the flood has not been told of.
    unlocked: [u64; LANES],
}

impl Search {
    #[inline(always)]
    fn documents(&mut self, cpu: Cpu, building: &Building) -> u32 {
        self.slice(cpu, building);
        for key in b'a'..=b'z' {
            if building.holds(key) {
                self.take(key);
            }
        }
        self.open_doors();
        self.flood.start_outside();
        while self.flood.spread() {
            self.pick_up_keys(building);
            self.open_doors();
        }
        let covered = self.documents.iter().zip(self.flood.dry());
        covered.map(|(documents, dry)| (documents & !dry).count_ones()).sum()
    }

    /// Turns the characters into bits.
    #[inline(always)]
    fn slice(&mut self, cpu: Cpu, building: &Building) {
        self.flood.reset(building.cells.len() / 64, building.stride / 64);
        self.documents.clear();
        self.letters.clear();
        let mut count = 0;
        for (word, cells) in building.cells.chunks_exact(64).enumerate() {
            let letters = cpu.bits(cells, |cell| cell & 0x40 != 0);
            let doors = cpu.bits(cells, |cell| cell & 0x20 == 0);
            self.documents.push(cpu.bits(cells, |cell| cell == DOCUMENT));
            self.flood.set_open(word, !(doors | cpu.bits(cells, |cell| cell == WALL)));
            if letters != 0 {
                if count % LANES == 0 {
                    self.letters.push(Letters::default());
                }
                let (group, lane) = (&mut self.letters[count / LANES], count % LANES);
                for (bit, code) in group.code.iter_mut().enumerate() {
                    code[lane] = cpu.bits(cells, |cell| cell & (1 << bit) != 0);
                }
                group.words[lane] = word;
                (group.new_keys[lane], group.locked[lane]) = (letters ^ doors, doors);
                count += 1;
            }
        }
    }

    /// Unlocks the doors of `key`, and forgets its other copies.
    #[inline(always)]
    fn take(&mut self, key: u8) {
        let wanted = [0, 1, 2, 3, 4].map(|bit| u64::from((key >> bit) & 1).wrapping_neg());
        for group in &mut self.letters {
            let mut others = [0; LANES];
            for (code, wanted) in group.code.iter().zip(wanted) {
                (0..LANES).for_each(|lane| others[lane] |= code[lane] ^ wanted);
            }
            (0..LANES).for_each(|lane| group.new_keys[lane] &= others[lane]);
            (0..LANES).for_each(|lane| group.unlocked[lane] |= group.locked[lane] & !others[lane]);
        }
    }

    #[inline(always)]
    fn pick_up_keys(&mut self, building: &Building) {
        for index in 0..self.letters.len() {
            for lane in 0..LANES {
                let word = self.letters[index].words[lane];
                let dry = self.flood.dry()[word];
                while let found @ 1.. = self.letters[index].new_keys[lane] & !dry {
                    self.take(building.cells[64 * word + found.trailing_zeros() as usize]);
                }
            }
        }
    }

    #[inline(always)]
    fn open_doors(&mut self) {
        for group in &mut self.letters {
            for (word, doors) in group.words.into_iter().zip(std::mem::take(&mut group.unlocked)) {
                if doors != 0 {
                    self.flood.open(word, doors);
                }
            }
        }
    }
}
