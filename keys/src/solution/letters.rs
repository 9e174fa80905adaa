//! The keys that we have not found yet, and their doors.
//!
//! The code rests on the order of ASCII: `$`, `*` and `.` come before all letters,
//! doors come before keys, and a door has the same five low bits as its key.
//!
//! We keep a bit plane for each of those five bits: a mask of the letters that have
//! it set. A cell holds `c` or `C` (00011) if it is in planes 0 and 1, and in no other.
//! So a few operations on a word find every cell of one letter. This is known as bit slicing.

use super::flood::{Flood, first_cells};
use super::input::{Building, DOCUMENT, FLOOR, WALL};
use common_io::{Chars, Cpu};
use std::cmp::Ordering::{Equal, Greater};
use std::ops::Range;

const PLANES: usize = 5;
const WITH_BIT: [Chars; PLANES] = [with_bit(0), with_bit(1), with_bit(2), with_bit(3), with_bit(4)];
const _: () = assert!(DOCUMENT < b'A' && WALL < b'A' && FLOOR < b'A');

/// The keys and doors that have this `bit` set.
const fn with_bit(bit: u8) -> Chars {
    let mut set = Chars::of(b"");
    let mut key = b'a';
    while key <= b'z' {
        if (key >> bit) & 1 == 1 {
            set = with_key(set, key);
        }
        key += 1;
    }
    set
}

const fn with_key(set: Chars, key: u8) -> Chars {
    set.with(key).with(key.to_ascii_uppercase())
}

#[derive(Default)]
pub struct Letters {
    /// The building's words from the first that has a letter to the last. We look at no others.
    words: Range<usize>,
    /// The cells of keys that we lack, and of their doors.
    keys: Vec<u64>,
    doors: Vec<u64>,
    /// The bit planes of `words`. They are made when the first key is found.
    planes: [Vec<u64>; PLANES],
}

impl Letters {
    /// Finds the letters of `building`, and marks in `open` the cells that can be entered at first.
    #[inline(always)]
    pub fn find_all(&mut self, cpu: Cpu, building: &Building, open: &mut [u64]) {
        let held = building.keys.iter().copied().fold(Chars::default(), with_key);
        let count = building.cells.len() / 64;
        for cells in [&mut self.keys, &mut self.doors] {
            cells.clear();
            cells.resize(count, 0);
        }
        self.planes.iter_mut().for_each(Vec::clear);
        let mut first = count;
        let mut end = 0;
        for (index, (cells, open)) in building.cells.chunks_exact(64).zip(open).enumerate() {
            *open = !cpu.compare(cells, Equal, WALL);
            let letters = cpu.compare(cells, Greater, b'A' - 1);
            if letters != 0 {
                let letters = letters & !held.find(cpu, cells);
                let keys = letters & cpu.compare(cells, Greater, b'Z');
                self.keys[index] = keys;
                self.doors[index] = letters ^ keys;
                *open ^= letters ^ keys;
                first = first.min(index);
                end = index + 1;
            }
        }
        self.words = first.min(end)..end;
    }

    /// Picks up the keys that the fill has visited, and opens their doors.
    /// Says whether there were any.
    #[inline(always)]
    pub fn use_keys(&mut self, cpu: Cpu, cells: &[u8], flood: &mut Flood) -> bool {
        let Range { mut start, end } = self.words.clone();
        let mut has_found = false;
        while let Some((word, reached)) =
            first_cells(start..end, &self.keys, flood.unvisited(), |keys, unvisited| {
                keys & !unvisited
            })
        {
            if self.planes[0].is_empty() {
                self.fill_planes(cpu, cells);
            }
            self.unlock(cells[64 * word + reached.trailing_zeros() as usize], flood);
            start = word;
            has_found = true;
        }
        has_found
    }

    #[inline(always)]
    fn fill_planes(&mut self, cpu: Cpu, cells: &[u8]) {
        let cells = &cells[64 * self.words.start..64 * self.words.end];
        let count = self.words.len();
        self.planes.iter_mut().for_each(|plane| plane.resize(count, 0));
        for (word, cells) in cells.chunks_exact(64).enumerate() {
            for (plane, with_bit) in self.planes.iter_mut().zip(&WITH_BIT) {
                plane[word] = with_bit.find(cpu, cells);
            }
        }
    }

    /// Forgets the cells of `key`, and opens its doors.
    #[inline(always)]
    fn unlock(&mut self, key: u8, flood: &mut Flood) {
        let count = self.words.len();
        let doors = &self.doors[self.words.start..][..count];
        // Each plane comes with a mask. Their xor marks the cells whose bit differs from the key's.
        let all_planes = &self.planes;
        let planes: [(&[u64], u64); PLANES] = std::array::from_fn(|bit| {
            (&all_planes[bit][..count], if (key >> bit) & 1 == 1 { !0 } else { 0 })
        });
        let keys = &mut self.keys[self.words.start..][..count];
        flood.open(
            self.words.clone(),
            #[inline(always)]
            |i| {
                let others =
                    planes.iter().fold(0, |others, (plane, flip)| others | (plane[i] ^ flip));
                keys[i] &= others;
                doors[i] & !others
            },
        );
    }
}
