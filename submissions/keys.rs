// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum f3286885.
mod solution {
//! # Keys (Baekjoon 9328): the tuned solution
//!
//! Read `plain.rs` first. Keys are never used up, and we can always return the way we came.
//! So a reachable cell stays reachable, and the order of our moves does not matter. We do a
//! flood fill from the outside, pick up the keys that it has visited, and let it go on
//! through their doors. When it finds no new key, we count the visited documents.
//!
//! ```text
//!     ~~~~~~~       ~~~~~~~     Floor around the building stands for the
//!     ~*~*A*~       ~*~*~*~     outside, so the border needs no rules of its
//!     ~*~*$*~  ==>  ~*~*~*~     own. Here the fill (~) has visited a key a,
//!     ~*****~       ~*****~     and then goes on from door A.
//!     ~~~~~~~       ~~~~~~~
//! ```
//!
//! These steps make it faster than the plain search:
//!
//! 1. The map is held as bit masks, with 64 cells in a word (a `u64`). A few operations
//!    then fill a whole run of open cells in a row (see `flood`).
//! 2. In a straight corridor the same cells go on from row to row, so we skip that filling.
//! 3. There are no lists of waiting doors. One loop over the words opens all the doors
//!    of a key (see `letters`).
//! 4. A key may open hundreds of doors that lead almost nowhere. To follow each would
//!    cost a mispredicted branch. While there are many, we step from all visited cells
//!    at once, with no branches.
//! 5. We pick up keys after each such step, so that several keys share the next steps.
//!
//! A building of h by w cells takes O(h w) steps at worst: the fill visits no cell
//! twice, and each of the 26 keys costs a bounded number of loops over the words.
//! Memory is O(h w), for one building at a time.

mod flood {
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
        let from = |first: usize| (&self.open[first..][..count], &self.unvisited[first..][..count]);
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

#[allow(unused_imports)] use crate::__bundled::*;
}
pub(crate) mod input {
//! The input, up to ten times the statement's limits.

use common_io::{Chars, Result, Scanner};

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'*';
pub const DOCUMENT: u8 = b'$';
pub const CELL: &str = "a cell (. * $ or a letter)";
pub const CELLS: Chars = Chars::of(b".*$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

#[derive(Default)]
pub struct Building {
    pub height: usize,
    pub width: usize,
    /// The rows, each padded with floor to `stride` cells.
    pub cells: Vec<u8>,
    /// The keys held at the start.
    pub keys: Vec<u8>,
}

impl Building {
    pub fn stride(&self) -> usize {
        (self.width / 64 + 1) * 64
    }

    fn read_next(&mut self, input: &mut Scanner) -> Result<()> {
        self.height = input.int("a height", 1..=1_000)?;
        self.width = input.int("a width", 1..=1_000)?;
        input.grid(CELL, (self.height, self.width), &CELLS, FLOOR, &mut self.cells)?;
        read_keys(input)?.clone_into(&mut self.keys);
        Ok(())
    }
}

/// Gives `take` each building as soon as it has been read. It also says whether we may have
/// to wait for the next one. A person who types should see the answers so far before that.
pub fn for_each_building(
    input: &mut Scanner,
    mut take: impl FnMut(&Building, bool) -> Result<()>,
) -> Result<()> {
    let count = input.int("a number of buildings", 1..=1_000)?;
    let mut building = Building::default();
    for done in 0..count {
        building.read_next(input).map_err(|error| error.after(done, count, "buildings"))?;
        take(&building, done + 1 < count && input.is_drained())?;
    }
    Ok(())
}

pub fn read_keys<'a>(input: &'a mut Scanner) -> Result<&'a [u8]> {
    let is_keys = |word: &[u8]| word == b"0" || word.iter().all(u8::is_ascii_lowercase);
    let word = input.word("the keys held (lower-case letters, or 0)", 10_000, is_keys)?;
    Ok(word.strip_prefix(b"0").unwrap_or(word))
}
#[allow(unused_imports)] use crate::__bundled::*;
}
mod letters {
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
        let keys = &mut self.keys[self.words.start..][..count];
        let doors = &self.doors[self.words.start..][..count];
        // Each plane comes with a mask. Their xor marks the cells whose bit differs from the key's.
        let planes: [(&[u64], u64); PLANES] = std::array::from_fn(|bit| {
            (&self.planes[bit][..count], if (key >> bit) & 1 == 1 { !0 } else { 0 })
        });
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
#[allow(unused_imports)] use crate::__bundled::*;
}

use self::input::{Building, DOCUMENT};
use self::{flood::Flood, letters::Letters};
use common_io::{Cpu, Result, Scanner};
use std::{cmp::Ordering::Equal, io::Write};

/// Reads the buildings one at a time, and writes each one's documents.
///
/// # Errors
///
/// If the input is no list of buildings within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    // These are made once, so that every building reuses their memory.
    let mut flood = Flood::default();
    let mut letters = Letters::default();
    let cpu = input.cpu();
    input::for_each_building(input, |building, may_wait| {
        let documents = cpu.run(
            #[inline(always)]
            |cpu| documents(cpu, building, &mut flood, &mut letters),
        );
        writeln!(output, "{documents}")?;
        if may_wait {
            output.flush()?;
        }
        Ok(())
    })
}

#[inline(always)]
fn documents(cpu: Cpu, building: &Building, flood: &mut Flood, letters: &mut Letters) -> u32 {
    letters.find_all(cpu, building, flood.reset(building.height, building.stride() / 64));
    flood.start_outside();
    loop {
        // This second `run` makes `spread` a function of its own, which can use all registers.
        cpu.run(
            #[inline(always)]
            |_| flood.spread(),
        );
        if !letters.use_keys(cpu, &building.cells, flood) {
            break;
        }
        while flood.advance_frontier() {
            letters.use_keys(cpu, &building.cells, flood);
        }
    }
    let mut documents = 0;
    for (cells, unvisited) in building.cells.chunks_exact(64).zip(flood.unvisited()) {
        documents += (cpu.compare(cells, Equal, DOCUMENT) & !unvisited).count_ones();
    }
    documents
}
#[allow(unused_imports)] use crate::__bundled::*;
}

fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src of this workspace.
#[allow(unused_imports)] use crate::__bundled::*;
#[allow(dead_code, unused_imports, unreachable_pub)] mod __bundled {
pub mod common_io{#![warn(unsafe_op_in_unsafe_fn)]pub use self::error::{Error,Result};pub use self::input::Scanner;pub use self::tuned::chars::Chars;pub use self::tuned::cpu::Cpu;pub use self::run::run_on_standard_input as run;
mod convert{
mod batch{use super::digits::{self,NO_NUMBER,TAIL};use super::super::input::spaces::is_space;use super::super::tuned::cpu::first;use super::super::tuned::simd::{LANES,Simd};use std::ops::Range;const BLOCK:usize=64;const MOST_BLOCKS:usize=32;const STRIDE:usize=2;const MOST_TOKENS:usize=MOST_BLOCKS*BLOCK/2;const MOST_WORDS:usize=3;const ROOM:usize=MOST_TOKENS+BLOCK;pub struct Batch{pub next:usize,count:usize,blocks:usize,pub is_converted:bool,pub decimals:Vec<f64>,tokens:Box<Tokens>,}struct Tokens{bounds:[u32;ROOM+1],tails:[u64;ROOM],numbers:[i64;ROOM],}impl Batch{pub fn new()->Batch{let mut tokens=Box::new(Tokens{bounds:[0;ROOM+1],tails:[0;ROOM],numbers:[0;ROOM]});tokens.numbers[0]=NO_NUMBER;Batch{next:0,count:0,blocks:1,is_converted:false,decimals:Vec::new(),tokens}}pub fn clear(&mut self){self.next=0;self.count=0;self.tokens.bounds[0]=0;self.tokens.numbers[0]=NO_NUMBER;}#[inline(always)]fn bound(&self,index:usize)->usize{self.tokens.bounds[index]as usize}#[inline(always)]pub fn number_at(&self,position:usize)->Option<(i64,usize)>{let number=*self.tokens.numbers.get(self.next)?;(number!=NO_NUMBER&&self.bound(self.next)==position).then(| |(number,self.bound(self.next+1)))}#[inline(always)]pub fn end_of_token_at(&self,position:usize)->Option<usize>{self.is_at(position).then(| |self.bound(self.next+1))}#[inline(always)]pub fn ends(&self)->&[u32]{&self.tokens.bounds[1..self.count+LANES]}pub fn end(&self)->usize{self.bound(self.count)}#[inline(always)]pub fn skip_one(&mut self){self.next+=1;}#[inline(always)]pub fn unread(&self)->(&[i64],&[u64]){(&self.tokens.numbers[self.next..self.count],&self.tokens.tails[self.next..self.count])}#[inline(always)]pub fn take(&mut self,tokens:usize)->(usize,usize){self.next+=tokens;(self.bound(self.next-1),self.bound(self.next))}#[inline(always)]pub fn catch_up(&mut self,position:usize)->usize{while self.next<self.count&&self.bound(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn is_at(&self,position:usize)->bool{self.next<self.count&&self.bound(self.next)==position}#[inline(always)]pub fn refill(&mut self,simd:impl Simd,text:&[u8],position:usize){let has_room=position>=MOST_WORDS*TAIL&&text.len()>=position+BLOCK;if has_room&&is_space(text[position])&&u32::try_from(text.len()).is_ok(){let follows_on=position<=self.bound(0)+self.blocks*BLOCK;self.blocks=if follows_on{MOST_BLOCKS.min(2*self.blocks)}else{1};self.tokens.bounds[0]=position as u32;self.next=0;self.is_converted=false;self.decimals.clear();simd.run(#[inline(always)]| |self.find_tokens(simd,&text[position-TAIL..]),);}}#[inline(always)]fn find_tokens(&mut self,simd:impl Simd,text:&[u8]){let origin=self.bound(0);let mut count=0;let mut most=0;let mut space_before=1;for(block,window)in(0..self.blocks).zip(text.windows(TAIL+BLOCK).step_by(BLOCK)){let spaces=simd.spaces(first(&window[TAIL..]));let mut ends=spaces&!((spaces<<1)|space_before);space_before=spaces>>(BLOCK-1);let found=ends.count_ones()as usize;most=most.max(found);let tails=&mut self.tokens.tails[count%MOST_TOKENS..][..BLOCK];let bounds=&mut self.tokens.bounds[count%MOST_TOKENS+1..][..BLOCK];for start in(0..BLOCK/2).step_by(STRIDE){if start>=most{break;}for slot in start..start+STRIDE{let end=ends.trailing_zeros()as usize;tails[slot]=u64::from_le_bytes(*first(&window[end..]));bounds[slot]=(origin+block*BLOCK+end)as u32;ends&=ends.wrapping_sub(1);}}count+=found;}self.count=count;self.tokens.numbers[..=count].fill(NO_NUMBER);let last_end=self.tokens.bounds[count];self.tokens.bounds[count+1..][..LANES].fill(last_end);}#[inline(always)]pub fn convert(&mut self,simd:impl Simd,text:&[u8]){self.is_converted=true;let tokens=&mut*self.tokens;let count=self.count.min(MOST_TOKENS);simd.run(#[inline(always)]move| |{let mut done=tokens.convert::<_,1,false>(simd,text,0..count);done=tokens.convert::<_,2,false>(simd,text,done..count);done=tokens.convert::<_,2,true>(simd,text,done..count);tokens.convert::<_,MOST_WORDS,true>(simd,text,done..count);tokens.numbers[count]=NO_NUMBER;},);}}impl Tokens{#[inline(always)]fn convert<S:Simd,const WORDS:usize,const SIGNED:bool>(&mut self,simd:S,text:&[u8],Range{start:mut done,end}:Range<usize>,)->usize{while done<end{let mut words=[*first(&self.tails[done..]);WORDS];let ends:&[u32;LANES]=first(&self.bounds[done+1..]);let bytes=|lane:usize|&text[ends[lane]as usize-WORDS*TAIL..ends[lane]as usize];for(word,lanes)in words.iter_mut().enumerate().skip(1){let load=|lane:usize|{u64::from_le_bytes(*first(&bytes(lane)[(WORDS-1-word)*TAIL..]))};*lanes=[load(0),load(1),load(2),load(3)];}let(numbers,needs_more)=digits::convert::<S,WORDS,SIGNED>(simd,words);if needs_more&&WORDS<MOST_WORDS{break;}self.numbers[done..done+LANES].copy_from_slice(&numbers);done+=LANES;}done}}}
pub mod buffer{use super::batch::Batch;use super::super::input::place::Place;use super::super::input::spaces::{CTRL_Z,is_space,leading_spaces};use super::super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};const CAPACITY:usize=32*1024;#[inline(always)]pub fn longest_token(limit:usize)->usize{limit.max(100).saturating_add(1)}pub struct Buffer<'a>{source:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub bytes:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub batch:Batch,pub usual_until:usize,dropped:u64,pub counted:usize,pub origin:Place,}impl<'a>Buffer<'a>{pub fn new(source:Box<dyn Read+'a>,cpu:Cpu)->Self{let source=Some(source);let bytes=vec![0;CAPACITY];let batch=Batch::new();Buffer{source,cpu,bytes,start:0,next:0,end:0,batch,usual_until:0,dropped:0,counted:0,origin:Place::START,}}#[inline(always)]pub fn unread(&self)->&[u8]{&self.bytes[self.next..self.end]}#[inline(always)]pub fn position(&self)->u64{self.dropped+self.next as u64}pub fn token(&self)->&[u8]{let token=&self.bytes[self.start..self.next];&token[leading_spaces(self.cpu,token)..]}pub fn place(&self)->Place{self.origin.after(self.cpu,&self.bytes[self.counted..self.next-self.token().len()])}#[inline(always)]pub fn prepare_batch(&mut self,wanted:usize)->bool{if self.batch.catch_up(self.next)<wanted{self.refill_batch();}self.batch.is_at(self.next)}#[inline(always)]pub fn prepare_numbers(&mut self,wanted:usize)->bool{let is_ready=self.prepare_batch(wanted);if is_ready&&!self.batch.is_converted{self.convert_batch();}is_ready}#[inline(never)]fn convert_batch(&mut self){if let Some(simd)=self.cpu.simd{self.batch.convert(simd,&self.bytes);}}#[inline(never)]fn refill_batch(&mut self){if let Some(simd)=self.cpu.simd{self.batch.refill(simd,&self.bytes[..self.end],self.next);}}#[inline(always)]pub fn take_until(&mut self,end:usize){self.start=self.next;self.next=end;}pub fn skip_space(&mut self)->Result<Option<u8> >{loop{self.next+=leading_spaces(self.cpu,self.unread());self.start=self.next;match self.space_width(0)?{0=>return self.peek(0),width=>self.next+=width,}}}pub fn advance_slowly(&mut self,limit:usize)->Result<&[u8]>{self.scan_token(longest_token(limit),|_,text|{text.iter().take_while(|byte|byte.is_ascii_graphic()).count()})?;Ok(self.token())}pub fn scan_token(&mut self,longest:usize,skip:fn(Cpu,&[u8])->usize)->Result<()>{self.skip_space()?;loop{let room=longest-(self.next-self.start);self.next+=skip(self.cpu,self.unread()).min(room);if self.next-self.start==longest||self.peek(0)?.is_none()||self.space_width(0)?>0{return Ok(());}self.next+=1;}}#[inline(always)]pub fn space_width(&mut self,ahead:usize)->Result<usize>{Ok(match self.peek(ahead)?{Some(byte)if is_space(byte)=>1,Some(CTRL_Z)if self.peek(ahead+1)?.map_or(true,is_space)=>1,Some(0xc2)if self.peek(ahead+1)?==Some(0xa0)=>2,Some(lead@0xe2..=0xef)=>{match(lead,self.peek(ahead+1)?,self.peek(ahead+2)?){(0xe2,Some(0x80),Some(0x80..=0x8b|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn peek(&mut self,ahead:usize)->Result<Option<u8> >{while self.next+ahead>=self.end&&self.source.is_some(){self.refill()?;}Ok(self.unread().get(ahead).copied())}#[cold]fn refill(&mut self)->Result<()>{if self.start>0{self.origin=self.origin.after(self.cpu,&self.bytes[self.counted..self.start]);self.counted=0;self.dropped+=self.start as u64;self.bytes.copy_within(self.start..self.end,0);self.next-=self.start;self.end-=self.start;self.start=0;self.batch.clear();self.usual_until=0;}if self.end==self.bytes.len(){self.bytes.resize(2*self.end,0);}if let Some(source)=&mut self.source{match source.read(&mut self.bytes[self.end..]){Ok(0)=>self.source=None,Ok(count)=>self.end+=count,Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}}Ok(())}}}
pub mod digits{use super::super::tuned::simd::{LANES,Simd,Vector,each_byte};pub const TAIL:usize=8;pub const NO_NUMBER:i64=i64::MIN;#[inline(always)]pub fn convert<S:Simd,const WORDS:usize,const SIGNED:bool>(simd:S,words:[[u64;LANES];WORDS],)->([i64;LANES],bool){let zero=simd.splat(0);let mut goes_on=simd.splat(!0);let mut size=zero;let mut minus=zero;let mut faults=zero;let mut ends_in_digit=zero;for word in 0..WORDS{let bytes=reversed(simd,words[word]);let mut token=below_first(simd.space_bytes(bytes),&mut goes_on);if SIGNED{let is_minus=bytes.equal_bytes(simd.splat(each_byte(b'-')));let is_sign=is_minus.or(bytes.equal_bytes(simd.splat(each_byte(b'+'))));minus=minus.or(is_minus.and(token));token=token.without(is_sign.and(places_for_a_sign(simd,&words,word)));}let digits=bytes.xor(simd.splat(each_byte(b'0'))).and(token);faults=faults.or(digits.saturating_sub(simd.splat(each_byte(9))));let value=digits.decimal();size=size.plus(match word{0=>{ends_in_digit=faults.and(simd.splat(0xff)).zero_lanes();value}1=>value.times(100_000_000),_=>{faults=faults.or(simd.splat(921).minus(value).and(simd.splat(1<<63)));value.times(4_000_000).times(2_500_000_000)}});}let is_positive=minus.zero_lanes();let numbers=is_positive.minus(size.xor(is_positive));let is_right=faults.or(goes_on).zero_lanes();let[a,b,c,d]=numbers.and(is_right).or(simd.splat(NO_NUMBER as u64).without(is_right)).lanes();let maybe_signs=if SIGNED{zero}else{faults};let needs_more=!goes_on.or(maybe_signs).and(ends_in_digit).is_zero();([a as i64,b as i64,c as i64,d as i64],needs_more)}#[inline(always)]pub fn below_first<V:Vector>(marks:V,goes_on:&mut V)->V{let below=marks.plus(*goes_on).without(marks);*goes_on=goes_on.and(marks.zero_lanes());below}#[inline(always)]pub fn places_for_a_sign<S:Simd>(simd:S,words:&[[u64;LANES]],word:usize)->S::Vector{let down=simd.broadcast(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let to_top=simd.broadcast(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut places=simd.space_bytes(reversed(simd,words[word])).shuffle(down);if let Some(&before)=words.get(word+1){places=places.or(simd.space_bytes(reversed(simd,before)).shuffle(to_top));}places.without(simd.splat(if word==0{0xff}else{0}))}#[inline(always)]pub fn reversed<S:Simd>(simd:S,lanes:[u64;LANES])->S::Vector{let order=simd.broadcast(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);simd.vector(lanes).shuffle(order)}}
pub mod single{use super::super::input::spaces::is_space;use super::super::tuned::cpu::first;use super::super::tuned::simd::each_byte;const WINDOW:usize=24;const POWERS_OF_TEN:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn integer<const SIGNED:bool>(text:&[u8])->Option<(i128,usize)>{let(start,window)=token_window(text)?;let values=|word:usize|u64::from_le_bytes(*first(&window[8*word..]))^each_byte(b'0');let is_negative=SIGNED&(window[0]==b'-');let has_sign=is_negative|(SIGNED&(window[0]==b'+'));let first_values=values(0)&!(0xff*u64::from(has_sign));let mut length=leading_digits(first_values);if length<=usize::from(has_sign){return None;}let mut size=decimal(first_values<<(64-8*length));if length==8{let mut word=1;if leading_digits(values(1))==8{size=size*100_000_000+decimal(values(1));word=2;}let count=leading_digits(values(word));size=size.checked_mul(*POWERS_OF_TEN.get(count)?)?;size=size.checked_add(decimal(values(word)<<8<<(56-8*count)))?;length=8*word+count;}let ones_if_negative=-i128::from(is_negative);let number=(i128::from(size)^ones_if_negative)-ones_if_negative;is_space(window[length]).then_some((number,start+length))}#[inline(always)]pub fn token_window(text:&[u8])->Option<(usize,&[u8;WINDOW])>{if text.len()>WINDOW&&text[1]>b' '&&(text[0]==b' '||text[0]==b'\n'){return Some((1,first(&text[1..])));}let start=text.iter().position(|&byte|!is_space(byte))?;Some((start,first(text[start..].get(..WINDOW)?)))}#[inline(always)]fn leading_digits(values:u64)->usize{let others=(values.wrapping_add(each_byte(0x80-10))|values)&each_byte(0x80);others.trailing_zeros()as usize/8}#[inline(always)]fn decimal(digits:u64)->u64{let pairs=(digits.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let fours=(pairs.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;fours.wrapping_mul((10_000<<32)+1)>>32}}
mod tokens{use super::buffer::{Buffer,longest_token};use super::super::input::spaces::{CTRL_Z,leading_spaces,length_before};use super::super::{Cpu,Result};use std::cmp::Ordering::{Equal,Less};const LONG_TOKEN:usize=128;const UNUSUAL_STARTS:[u8;5]=[CTRL_Z,0xc2,0xe2,0xe3,0xef];impl Buffer<'_>{#[inline(always)]pub fn advance(&mut self,limit:usize)->Result<&[u8]>{let longest=longest_token(limit);if!self.take_from_batch(longest){self.find_token(longest)?;}Ok(&self.bytes[self.start..self.next])}#[inline(always)]fn take_from_batch(&mut self,longest:usize)->bool{match self.batch.end_of_token_at(self.next){Some(end)if end<=self.usual_until&&end-self.next<=longest=>{self.start=self.next+1;if self.bytes[self.start]<=b' '{self.start+=leading_spaces(self.cpu,&self.bytes[self.start..]);}self.next=end;self.batch.skip_one();true}_=>false,}}#[inline(never)]fn find_token(&mut self,longest:usize)->Result<()>{if self.next-self.start<LONG_TOKEN&&self.prepare_batch(1){let text=&self.bytes[self.next..self.batch.end()];self.usual_until=self.next+Self::usual_length::<false>(self.cpu,text);if self.take_from_batch(longest){return Ok(());}}self.scan_token(longest,Self::usual_length::<true>)}fn usual_length<const UNTIL_SPACE:bool>(cpu:Cpu,text:&[u8])->usize{length_before(cpu,text,#[inline(always)]|cpu,block|{let invisible=cpu.compare(block,Less,b'!');if invisible==0{return 0;}let spaces=cpu.spaces(block);let mut marks=if UNTIL_SPACE{spaces}else{0};if invisible!=spaces{for byte in UNUSUAL_STARTS{marks|=cpu.compare(block,Equal,byte);}}marks},)}}}}
mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn quote(token:&[u8])->String{let text=String::from_utf8_lossy(token);let shown:String=text.chars().take(24).collect();let more=if shown.len()<text.len(){"..."}else{""};format!("{shown:?}{more}")}pub fn report(self,source:&str)->ExitCode{let message=match&self{Error::Write(cause)if cause.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)=>format!("{source}: {self}"),_=>format!("{source}:{self}"),};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}pub fn after(self,done:usize,count:usize,things:&str)->Error{let left=count.saturating_sub(done);match self{Error::Ended(text)=>{Error::Ended(format!("{text}; {left} of {count} {things} missing"))}other=>other,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(text)|Error::Ended(text)=>f.write_str(text),Error::Read(cause)=>write!(f,"cannot read: {cause}"),Error::Write(cause)=>write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}}
mod input{use super::convert::buffer::Buffer;use super::{Cpu,Error};use std::cell::Cell;use std::fmt::{self,Display};use std::io::Read;pub struct Scanner<'a>{pub(crate)buffer:Buffer<'a>,text_lines:LineProgress,checked_text:(u64,String),}#[derive(Default)]struct LineProgress{has_read_a_line:bool,blank_until:u64,ascii_blank_until:Cell<u64>,}impl<'a>Scanner<'a>{pub fn new(source:impl Read+'a)->Self{Self::with_cpu(source,Cpu::detect())}pub fn with_cpu(source:impl Read+'a,cpu:Cpu)->Self{let buffer=Buffer::new(Box::new(source),cpu);Scanner{buffer,text_lines:Default::default(),checked_text:Default::default()}}pub fn cpu(&self)->Cpu{self.buffer.cpu}#[cold]pub fn reject(&self,expected:impl Display)->Error{let message=|found:&str|self.buffer.place().message(&expected,found);match self.buffer.token(){[]if self.buffer.unread().is_empty()=>Error::Ended(message("the end of the input")),[]=>Error::Invalid(message("an empty line")),token=>Error::Invalid(message(&Error::quote(token))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut fields=f.debug_struct("Scanner");fields.field("last_token_at",&format_args!("{}",self.buffer.place()));fields.field("cpu",&self.cpu()).finish_non_exhaustive()}}
mod lines{use super::super::input::spaces::{CTRL_Z,is_line_end,leading_spaces,length_before};use super::super::{Result,Scanner};use std::cmp::Ordering::Equal;const BYTE_ORDER_MARK:[u8;3]=[0xef,0xbb,0xbf];impl Scanner<'_>{pub fn is_drained(&self)->bool{let buffer=&self.buffer;let blank_until=&self.text_lines.ascii_blank_until;let mut ahead=blank_until.get().saturating_sub(buffer.position())as usize;ahead+=leading_spaces(buffer.cpu,&buffer.unread()[ahead..]);blank_until.set(buffer.position()+ahead as u64);ahead==buffer.unread().len()}}}
mod numbers{use super::ranges::{Parser,ValueRange};use super::super::convert::digits::NO_NUMBER;use super::super::convert::single;use super::super::{Error,Result,Scanner};use std::fmt::Display;use std::ops::RangeInclusive;pub const LONGEST_NUMBER:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,range:impl ValueRange<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{self.int_in(name,range.parser(),range.inclusive())}#[inline(always)]pub(super)fn int_in<T>(&mut self,name:&str,parse:Parser<T>,range:RangeInclusive<T>,)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let in_range=|number:i128|T::try_from(number).ok().filter(|n|range.contains(n));if let Some((number,end))=self.buffer.batch.number_at(self.buffer.next){if let Some(number)=in_range(number.into()){self.buffer.batch.skip_one();self.buffer.take_until(end);return Ok(number);}}let number=match T::try_from(-1){Ok(_)=>self.unbatched_number::<true>(),Err(_)=>self.unbatched_number::<false>(),};let number=match number{NO_NUMBER=>match self.any_integer()?{Some(number)=>in_range(number),None=>parse(self.number_text()).filter(|number|range.contains(number)),},_=>in_range(number.into()),};number.ok_or_else(| |self.out_of_range(name,range))}#[cold]#[inline(never)]fn unbatched_number<const SIGNED:bool>(&mut self)->i64{if self.cpu().simd.is_some(){return NO_NUMBER;}match single::integer::<SIGNED>(self.buffer.unread()){Some((number,length))if number.unsigned_abs()<=i64::MAX as u128=>{self.buffer.take_until(self.buffer.next+length);number as i64}_=>NO_NUMBER,}}#[cold]#[inline(never)]pub(super)fn out_of_range<T:Display>(&self,name:&str,range:RangeInclusive<T>)->Error{self.reject(format_args!("{name} from {} to {}",range.start(),range.end()))}#[inline(never)]fn any_integer(&mut self)->Result<Option<i128> >{let buffer=&mut self.buffer;buffer.prepare_numbers(1);if let Some((number,end))=buffer.batch.number_at(buffer.next){buffer.batch.skip_one();buffer.take_until(end);Ok(Some(number.into()))}else if let Some((number,length))=single::integer::<true>(buffer.unread()){buffer.take_until(buffer.next+length);Ok(Some(number))}else{buffer.advance_slowly(LONGEST_NUMBER)?;Ok(self.number_text().parse().ok())}}pub(super)fn number_text(&self)->&str{let text=std::str::from_utf8(self.buffer.token());text.ok().filter(|text|text.len()<=LONGEST_NUMBER).unwrap_or("")}}}
pub mod place{use super::spaces::is_line_end;use super::super::Cpu;use std::fmt;#[derive(Clone,Copy)]pub struct Place{line_number:u64,column:u64,follows_cr:bool,}impl Place{pub const START:Place=Place{line_number:1,column:1,follows_cr:false};pub fn message(self,expected:impl fmt::Display,found:&str)->String{format!("{self}: expected {expected}, found {found}")}pub fn lines_down(self,count:usize)->Place{Place{line_number:self.line_number+count as u64,..Place::START}}pub fn after(self,cpu:Cpu,text:&[u8])->Place{let first=match text.first(){Some(&first)=>first,None=>return self,};if text==b"\n"&&!self.follows_cr{return self.lines_down(1);}let follows_cr=text.ends_with(b"\r");let ends=u64::from(first==b'\n'&&!self.follows_cr)+u64::from(follows_cr)+cpu.run(#[inline(always)]|_|line_ends(text),);let last_end=match ends>0||is_line_end(first){true=>text.iter().rposition(|&byte|is_line_end(byte)),false=>None,};let column=match last_end{Some(end)=>1+characters(&text[end+1..]),None=>self.column+characters(text),};Place{line_number:self.line_number+ends,column,follows_cr}}}#[inline(always)]fn ends_line(before:u8,byte:u8)->bool{(before==b'\r')|(byte==b'\n')}#[inline(always)]fn line_ends(text:&[u8])->u64{const LANES:usize=32;let mut total=0;for(before,bytes)in text.chunks(255*LANES).zip(text[1..].chunks(255*LANES)){let mut counts=[0_u8;LANES];for(before,bytes)in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)){for lane in 0..LANES{counts[lane]+=u8::from(ends_line(before[lane],bytes[lane]));}}let rest=bytes.len()/LANES*LANES..bytes.len();total+=rest.filter(|&i|ends_line(before[i],bytes[i])).count()as u64;total+=counts.iter().map(|&count|u64::from(count)).sum::<u64>();}total}fn characters(text:&[u8])->u64{if text.is_ascii(){return text.len()as u64;}let is_continuation=|byte:u8|byte&0b1100_0000==0b1000_0000;let marks=text.windows(3).filter(|&three|three=="\u{feff}".as_bytes()).count();(text.iter().filter(|& &byte|!is_continuation(byte)).count()-marks)as u64}impl fmt::Display for Place{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{write!(f,"{}:{}",self.line_number,self.column)}}}
mod ranges{use super::super::integer::Integer;use std::ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull};use std::ops::{RangeInclusive,RangeTo,RangeToInclusive};pub type Parser<T> =fn(&str)->Option<T>;pub trait ValueRange<T>{fn inclusive(self)->RangeInclusive<T>;fn parser(&self)->Parser<T>{|_|None}}impl<T>ValueRange<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:Integer>ValueRange<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let low=match self.start_bound(){Bound::Included(&low)=>low,_=>T::MIN,};match self.end_bound(){Bound::Included(&high)=>low..=high,Bound::Excluded(&end)if end>T::MIN=>low..=end-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>low..=T::MAX,}}fn parser(&self)->Parser<T>{|text|text.parse().ok()}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);}
pub mod spaces{use super::super::tuned::cpu::{Cpu,first};use super::super::tuned::simd::Block;pub const CTRL_Z:u8=0x1a;#[inline(always)]pub fn is_space(byte:u8)->bool{const SPACES:u64=(1<<b' ')|(0b11111<<b'\t');byte<=b' '&&(SPACES>>byte)&1==1}#[inline(always)]pub fn is_line_end(byte:u8)->bool{matches!(byte,b'\n'|b'\r')}#[inline(always)]pub fn leading_spaces(cpu:Cpu,text:&[u8])->usize{const SHORT:usize=8;match text.iter().take(SHORT).position(|&byte|!is_space(byte)){Some(length)=>length,None=>long_run(cpu,text),}}#[inline(never)]fn long_run(cpu:Cpu,text:&[u8])->usize{length_before(cpu,text,#[inline(always)]|cpu,block|!cpu.spaces(block),)}#[inline(always)]pub fn length_before(cpu:Cpu,text:&[u8],mark:impl Fn(Cpu,&Block)->u64)->usize{cpu.run(#[inline(always)]|cpu|{let mut length=0;for block in text.chunks_exact(64){let marks=mark(cpu,first(block));if marks!=0{return length+marks.trailing_zeros()as usize;}length+=64;}let mut last=[0;64];last[..text.len()-length].copy_from_slice(&text[length..]);text.len().min(length+mark(cpu,&last).trailing_zeros()as usize)},)}}
mod words{use super::super::convert::buffer::Buffer;use super::super::{Result,Scanner};use std::str;const SHORT_WORD:usize=24;impl Scanner<'_>{#[inline(always)]pub fn word(&mut self,name:&str,limit:usize,accept:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.buffer.advance(limit)?;if word.is_empty()||!accept(word){Err(self.reject(name))}else if word.len()>limit{Err(self.reject(format_args!("{name}, of length {limit} at most")))}else{Ok(&self.buffer.bytes[self.buffer.start..self.buffer.next])}}}}}
mod integer{use std::{fmt::Display,ops::Sub,str::FromStr};pub trait Integer:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl Integer for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);}
mod output{}
mod run{use super::{Error,Result,Scanner};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;type Solver=fn(&mut Scanner,&mut dyn Write)->Result<()>;pub fn run_on_standard_input(solve:Solver)->ExitCode{run_on(io::stdin().lock(),"<stdin>",solve)}pub fn run_on(source:impl Read,name:&str,solve:Solver)->ExitCode{let mut output=BufWriter::with_capacity(65*1024,io::stdout().lock());let solved=solve(&mut Scanner::new(source),&mut output);let error=match(solved,output.flush()){(Ok(()),Ok(()))=>return ExitCode::SUCCESS,(Ok(())|Err(Error::Write(_)),Err(cause))=>{io::Error::new(cause.kind(),format!("cannot write the output: {cause}")).into()}(Err(error),_)=>error,};error.report(name)}}
mod tuned{
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::simd::{Block,LANES,Simd,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Avx2(());#[derive(Clone,Copy)]pub struct Register(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn with_avx2<T>(work:impl FnOnce()->T)->T{work()}impl Avx2{#[inline(always)]fn halves(self,block:&Block)->[Register;2]{let[low,high]=unsafe{transmute::<Block,[__m256i;2]>(*block)};[Register(low),Register(high)]}#[inline(always)]fn mask(self,[low,high]:[Register;2])->u64{let(low,high)=unsafe{(_mm256_movemask_epi8(low.0),_mm256_movemask_epi8(high.0))};let mut bits=[0;8];bits[..4].copy_from_slice(&low.to_le_bytes());bits[4..].copy_from_slice(&high.to_le_bytes());u64::from_le_bytes(bits)}}impl Simd for Avx2{type Vector=Register;fn detect()->Option<Avx2>{let has_all=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");has_all.then_some(Avx2(()))}#[inline(always)]fn run<T>(self,work:impl FnOnce()->T)->T{unsafe{with_avx2(work)}}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{let[low,high]=self.halves(block);let byte=self.splat(super::simd::each_byte(byte));self.mask(match order{Ordering::Less=>[byte.greater_bytes(low),byte.greater_bytes(high)],Ordering::Equal=>[low.equal_bytes(byte),high.equal_bytes(byte)],Ordering::Greater=>[low.greater_bytes(byte),high.greater_bytes(byte)],})}#[inline(always)]fn members(self,block:&Block,table:&[u8;16])->u64{let table=self.broadcast(table);let powers=self.splat(0x8040_2010_0804_0201);let mut bits=0;for&half in&self.halves(block){let shifted=Register(unsafe{_mm256_srli_epi16(half.0,4)});let bit=powers.shuffle(shifted.and(self.splat(super::simd::each_byte(7))));let found=table.shuffle(half).and(bit).equal_bytes(bit);bits=(bits>>32)|((unsafe{_mm256_movemask_epi8(found.0)}as u64)<<32);}bits}#[inline(always)]fn spaces(self,block:&Block)->u64{let[low,high]=self.halves(block);self.mask([self.space_bytes(low),self.space_bytes(high)])}#[inline(always)]fn vector(self,lanes:[u64;LANES])->Register{Register(unsafe{transmute::<[u64;LANES],__m256i>(lanes)})}#[inline(always)]fn broadcast(self,bytes:&[u8;16])->Register{Register(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,other:Self)->Self{Register(unsafe{$instruction(self.0,other.0)})})*};}impl Register{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn fours(self)->__m256i{unsafe{let pairs=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(pairs,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for Register{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,equal_bytes:_mm256_cmpeq_epi8,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,plus:_mm256_add_epi64,minus:_mm256_sub_epi64,}#[inline(always)]fn lanes(self)->[u64;LANES]{unsafe{transmute::<__m256i,[u64;LANES]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn without(self,other:Self)->Self{Register(unsafe{_mm256_andnot_si256(other.0,self.0)})}#[inline(always)]fn times(self,factor:u32)->Self{Register(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(factor.into()))})}#[inline(always)]fn zero_lanes(self)->Self{Register(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn decimal(self)->Self{const EVEN:i64=0x8080_8080_0504_0100_u64 as i64;const ODD:i64=EVEN+0x0808_0808;Register(unsafe{let fours=_mm256_shuffle_epi8(self.fours(),_mm256_setr_epi64x(EVEN,ODD,EVEN,ODD));_mm256_madd_epi16(fours,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn decimals(self,other:Self)->Self{Register(unsafe{let fours=_mm256_packus_epi32(self.fours(),other.fours());let numbers=_mm256_madd_epi16(fours,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(numbers,0b11_01_10_00)})}}}
pub mod chars{use super::super::tuned::cpu::{Cpu,first};use super::super::tuned::simd::{Portable,Simd};#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars([u8;16],);impl Chars{pub const fn of(chars:&[u8])->Chars{let mut set=Chars([0;16]);let mut i=0;while i<chars.len(){set=set.with(chars[i]);i+=1;}set}#[must_use]pub const fn with(mut self,byte:u8)->Chars{if byte.is_ascii_graphic(){self.0[byte as usize%16]|=1<<(byte/16);}self}#[inline(always)]pub fn contains(&self,byte:u8)->bool{byte.is_ascii()&&(self.0[usize::from(byte%16)]>>(byte/16))&1==1}#[inline(always)]pub fn find(&self,cpu:Cpu,block:&[u8])->u64{match cpu.simd{Some(simd)=>simd.members(first(block),&self.0),None=>Portable.members(first(block),&self.0),}}}}
pub mod cpu{use super::simd::{Block,Native,Portable,Simd};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(crate)simd:Option<Native>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{simd:None};pub fn detect()->Cpu{Cpu{simd:Native::detect()}}#[inline(always)]pub fn run<T>(self,work:impl FnOnce(Cpu)->T)->T{match self.simd{Some(simd)=>simd.run(#[inline(always)]move| |work(Cpu{simd:Some(simd)}),),None=>work(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,block:&[u8],order:Ordering,byte:u8)->u64{match self.simd{Some(simd)=>simd.compare(first(block),order,byte),None=>Portable.compare(first(block),order,byte),}}#[inline(always)]pub(crate)fn spaces(self,block:&Block)->u64{match self.simd{Some(simd)=>simd.spaces(block),None=>Portable.spaces(block),}}}#[inline(always)]pub fn first<T,const N:usize>(items:&[T])->&[T;N]{items[..N].try_into().expect("the slice has N items")}}
mod grid{use super::super::input::spaces::{is_space,leading_spaces};use super::super::{Chars,Cpu,Result,Scanner};impl Scanner<'_>{pub fn row(&mut self,cell_name:&str,width:usize,cells:&Chars)->Result<&[u8]>{let row=self.buffer.advance(width)?;if let Some(column)=row.iter().position(|&cell|!cells.contains(cell)){self.buffer.start+=column;Err(self.reject(cell_name))}else if row.len()!=width{let this=match row.len(){0=>String::new(),length if length<width=>format!(" (this one has {length})"),_=>" (this one is wider)".to_owned(),};Err(self.reject(format_args!("a row of width {width}{this}")))}else{Ok(self.buffer.token())}}pub fn grid(&mut self,cell_name:&str,(height,width):(usize,usize),cells:&Chars,padding:u8,grid:&mut Vec<u8>,)->Result<()>{let stride=padded(width);grid.clear();grid.resize(height*stride,padding);let mut done=0;loop{done+=self.cpu().run(#[inline(always)]|cpu|self.usual_rows(cpu,width,cells,&mut grid[done*stride..]),);if done==height{return Ok(());}let row=self.row(cell_name,width,cells).map_err(|error|error.after(done,height,"rows"))?;grid[done*stride..][..width].copy_from_slice(row);done+=1;}}#[inline(always)]fn usual_rows(&mut self,cpu:Cpu,width:usize,cells:&Chars,grid:&mut[u8])->usize{let mut text=self.buffer.unread();let mut count=0;let stride=padded(width);let past_the_row:u64=!0<<(width%64);for row in grid.chunks_exact_mut(stride){let line=&text[leading_spaces(cpu,text)..];if line.len()<stride||!is_space(line[width]){break;}let mut fits=cells.find(cpu,&line[stride-64..])|past_the_row;for block in line[..stride-64].chunks_exact(64){fits&=cells.find(cpu,block);}if fits!=!0{break;}row[..width].copy_from_slice(&line[..width]);text=&line[width..];count+=1;}if count>0{let next=self.buffer.end-text.len();self.buffer.start=next-width;self.buffer.next=next;}count}}#[inline(always)]fn padded(width:usize)->usize{(width/64+1)*64}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::simd::{Block,LANES,Simd,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Neon;#[derive(Clone,Copy)]pub struct Registers([uint8x16_t;2]);#[inline(always)]fn mask(block:&Block,test:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<Block,[uint8x16_t;4]>(*block);let weights=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let bits=|bytes:uint8x16_t|vandq_u8(test(bytes),weights);let fours=vpaddq_u8(vpaddq_u8(bits(a),bits(b)),vpaddq_u8(bits(c),bits(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours,fours)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl Simd for Neon{type Vector=Registers;fn detect()->Option<Neon>{Some(Neon)}#[inline(always)]fn run<T>(self,work:impl FnOnce()->T)->T{work()}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{mask(block,|bytes|{neon!(match order{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(bytes),vdupq_n_s8(byte as i8)),Ordering::Equal=>vceqq_u8(bytes,vdupq_n_u8(byte)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(bytes),vdupq_n_s8(byte as i8)),})})}#[inline(always)]fn members(self,block:&Block,table:&[u8;16])->u64{const POWERS:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let table=self.broadcast(table).0[0];let powers=self.broadcast(&POWERS).0[0];mask(block,|bytes|{let entry=neon!(vqtbl1q_u8(table,vandq_u8(bytes,vdupq_n_u8(15))));neon!(vtstq_u8(entry,vqtbl1q_u8(powers,vshrq_n_u8::<4>(bytes))))})}#[inline(always)]fn spaces(self,block:&Block)->u64{mask(block,|bytes|self.space_bytes(Registers([bytes;2])).0[0])}#[inline(always)]fn vector(self,lanes:[u64;LANES])->Registers{Registers(unsafe{transmute::<[u64;LANES],[uint8x16_t;2]>(lanes)})}#[inline(always)]fn broadcast(self,bytes:&[u8;16])->Registers{Registers([unsafe{transmute::<[u8;16],uint8x16_t>(*bytes)};2])}}impl Registers{#[inline(always)]fn on_bytes(self,other:Self,step:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{Registers([step(self.0[0],other.0[0]),step(self.0[1],other.0[1])])}#[inline(always)]fn on_lanes(self,other:Self,step:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.on_bytes(other,|a,b|{neon!(vreinterpretq_u8_u64(step(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,other:Self)->Self{self.$on(other,|a,b|neon!($instruction(a,b)))})*};}impl Vector for Registers{instructions!{and:vandq_u8 on_bytes,or:vorrq_u8 on_bytes,xor:veorq_u8 on_bytes,without:vbicq_u8 on_bytes,equal_bytes:vceqq_u8 on_bytes,saturating_sub:vqsubq_u8 on_bytes,plus:vaddq_u64 on_lanes,minus:vsubq_u64 on_lanes,}#[inline(always)]fn lanes(self)->[u64;LANES]{unsafe{transmute::<[uint8x16_t;2],[u64;LANES]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,indices:Self)->Self{self.on_bytes(indices,|table,i|neon!(vqtbl1q_u8(table,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn times(self,factor:u32)->Self{self.on_lanes(self,|lanes,_|neon!(vmull_n_u32(vmovn_u64(lanes),factor)))}#[inline(always)]fn zero_lanes(self)->Self{self.on_lanes(self,|lanes,_|neon!(vceqzq_u64(lanes)))}#[inline(always)]fn decimal(self)->Self{self.on_bytes(self,|digits,_|{let tens=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let pairs=neon!(vpaddlq_u8(vmulq_u8(digits,tens)));let hundreds=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let fours=neon!(vpaddlq_u16(vmulq_u16(pairs,hundreds)));let ten_thousands=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(fours,ten_thousands))))})}#[inline(always)]fn decimals(self,other:Self)->Self{let[a,b]=self.decimal().0;let[c,d]=other.decimal().0;Registers([a,c]).on_bytes(Registers([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::simd::{Block,LANES,Simd,Vector};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct Portable;#[inline(always)]fn mask(block:&Block,test:impl Fn(u8)->bool)->u64{const GATHER:u64=0x0102_0408_1020_4080;let mut passed=[[0_u8;8];8];for(i,&byte)in block.iter().enumerate(){passed[i/8][i%8]=u8::from(test(byte));}u64::from_le_bytes(passed.map(|eight|(u64::from_le_bytes(eight).wrapping_mul(GATHER)>>56)as u8),)}impl Simd for Portable{type Vector=Lanes;fn detect()->Option<Portable>{None}fn run<T>(self,work:impl FnOnce()->T)->T{work()}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{match order{Ordering::Less=>mask(block,|other|(other as i8)<byte as i8),Ordering::Equal=>mask(block,|other|other==byte),Ordering::Greater=>mask(block,|other|other as i8>byte as i8),}}#[inline(always)]fn members(self,block:&Block,table:&[u8;16])->u64{let is_member=|c:u8|c.is_ascii()&&(table[usize::from(c%16)]>>(c/16))&1==1;block.iter().rev().fold(0,|bits,&byte|(bits<<1)|u64::from(is_member(byte)))}#[inline(always)]fn spaces(self,block:&Block)->u64{mask(block,|byte|matches!(byte,b' '|b'\t'..=b'\r'))}fn vector(self,lanes:[u64;LANES])->Lanes{Lanes(lanes)}fn broadcast(self,bytes:&[u8;16])->Lanes{Lanes::from_bytes(|i|bytes[i%16])}}#[derive(Clone,Copy)]pub struct Lanes([u64;LANES]);impl Lanes{fn byte(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn from_bytes(byte:impl Fn(usize)->u8)->Lanes{Lanes(array::from_fn(|lane|u64::from_le_bytes(array::from_fn(|i|byte(8*lane+i)))))}fn join(self,other:Lanes,step:fn(u64,u64)->u64)->Lanes{Lanes(array::from_fn(|lane|step(self.0[lane],other.0[lane])))}}impl Vector for Lanes{fn lanes(self)->[u64;LANES]{self.0}fn is_zero(self)->bool{self.0==[0;LANES]}fn and(self,other:Self)->Self{self.join(other,|a,b|a&b)}fn or(self,other:Self)->Self{self.join(other,|a,b|a|b)}fn xor(self,other:Self)->Self{self.join(other,|a,b|a^b)}fn without(self,other:Self)->Self{self.join(other,|a,b|a&!b)}fn equal_bytes(self,other:Self)->Self{Lanes::from_bytes(|i|if self.byte(i)==other.byte(i){0xff}else{0})}fn saturating_sub(self,limits:Self)->Self{Lanes::from_bytes(|i|self.byte(i).saturating_sub(limits.byte(i)))}fn shuffle(self,indices:Self)->Self{Lanes::from_bytes(|i|match indices.byte(i){index@0..=127=>self.byte(i/16*16+usize::from(index%16)),_=>0,})}fn plus(self,other:Self)->Self{self.join(other,u64::wrapping_add)}fn minus(self,other:Self)->Self{self.join(other,u64::wrapping_sub)}fn times(self,factor:u32)->Self{Lanes(self.0.map(|lane|u64::from(lane as u32)*u64::from(factor)))}fn zero_lanes(self)->Self{Lanes(self.0.map(|lane|if lane==0{!0}else{0}))}fn decimal(self)->Self{let append=|number:u64,&digit:&u8|10*number+u64::from(digit);Lanes(self.0.map(|lane|lane.to_be_bytes().iter().fold(0,append)))}fn decimals(self,other:Self)->Self{let[a,b,c,d]=self.decimal().0;let[e,f,g,h]=other.decimal().0;Lanes([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}
pub mod simd{pub use super::portable::Portable;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type Native=super::avx2::Avx2;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Native=super::neon::Neon;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Native=Portable;pub type Block=[u8;64];pub const LANES:usize=4;const SPACES_BY_LOW_BITS:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait Simd:Copy{type Vector:Vector;fn detect()->Option<Self>;fn run<T>(self,work:impl FnOnce()->T)->T;fn compare(self,block:&Block,order:Ordering,byte:u8)->u64;fn members(self,block:&Block,table:&[u8;16])->u64;fn spaces(self,block:&Block)->u64;fn vector(self,lanes:[u64;LANES])->Self::Vector;fn broadcast(self,bytes:&[u8;16])->Self::Vector;#[inline(always)]fn splat(self,lane:u64)->Self::Vector{self.vector([lane;LANES])}#[inline(always)]fn space_bytes(self,bytes:Self::Vector)->Self::Vector{self.broadcast(SPACES_BY_LOW_BITS).shuffle(bytes).equal_bytes(bytes)}}pub trait Vector:Copy{fn lanes(self)->[u64;LANES];fn is_zero(self)->bool;fn and(self,other:Self)->Self;fn or(self,other:Self)->Self;fn xor(self,other:Self)->Self;fn without(self,other:Self)->Self;fn equal_bytes(self,other:Self)->Self;fn saturating_sub(self,limits:Self)->Self;fn shuffle(self,indices:Self)->Self;fn plus(self,other:Self)->Self;fn minus(self,other:Self)->Self;fn times(self,factor:u32)->Self;fn zero_lanes(self)->Self;fn decimal(self)->Self;fn decimals(self,other:Self)->Self;}pub const fn each_byte(byte:u8)->u64{u64::from_le_bytes([byte;8])}}}}
}
