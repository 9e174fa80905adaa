//! The keys that we hold, and the keys and doors still ahead of us.

use super::flood::Flood;
use super::input::{Building, WALL};
use common_io::{Chars, Cpu};
use std::cmp::Ordering::{Equal, Greater};

#[derive(Default)]
pub struct Letters {
    /// The keys that we hold, and their doors.
    ours: Chars,
    /// The words with letters that were not ours when doors were last opened.
    ahead: Vec<Word>,
}

struct Word {
    index: usize,
    keys: u64,
    doors: u64,
}

fn with_key(ours: Chars, key: u8) -> Chars {
    ours.with(key).with(key.to_ascii_uppercase())
}

impl Letters {
    /// Notes the letters of `building`, and marks its cells that are `open` at first.
    #[inline(always)]
    pub fn survey(&mut self, cpu: Cpu, building: &Building, open: &mut [u64]) {
        let ours = building.keys.iter().fold(Chars::default(), |ours, &key| with_key(ours, key));
        self.ours = ours;
        self.ahead.clear();
        for (index, (cells, open)) in building.cells.chunks_exact(64).zip(open).enumerate() {
            *open = !cpu.compare(cells, Equal, WALL);
            let letters = cpu.compare(cells, Greater, b'A' - 1);
            if letters != 0 {
                let letters = letters & !ours.find(cpu, cells);
                let keys = letters & cpu.compare(cells, Greater, b'Z');
                *open ^= letters ^ keys;
                self.ahead.push(Word { index, keys, doors: letters ^ keys });
            }
        }
    }

    /// Says whether the flood has covered a new kind of key.
    #[inline(always)]
    pub fn pick_up_keys(&mut self, cpu: Cpu, cells: &[u8], flood: &Flood) -> bool {
        let (mut ours, dry) = (self.ours, flood.dry());
        for word in &self.ahead {
            let (covered, cells) = (word.keys & !dry[word.index], &cells[64 * word.index..]);
            while let found @ 1.. = covered & !ours.find(cpu, cells) {
                ours = with_key(ours, cells[found.trailing_zeros() as usize]);
            }
        }
        std::mem::replace(&mut self.ours, ours) != ours
    }

    /// Opens every door that we have the key to, and forgets those letters.
    #[inline(always)]
    pub fn open_doors(&mut self, cpu: Cpu, cells: &[u8], flood: &mut Flood) {
        for word in &mut self.ahead {
            let ours = self.ours.find(cpu, &cells[64 * word.index..]);
            flood.open(word.index, word.doors & ours);
            (word.keys, word.doors) = (word.keys & !ours, word.doors & !ours);
        }
        self.ahead.retain(|word| word.keys | word.doors != 0);
    }
}
