// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum 773ab1ff.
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
pub mod common_io{#![warn(unsafe_op_in_unsafe_fn)]pub use self::error::{Error,Fault,Result};pub use self::input::scanner::Scanner;pub use self::input::typed::Readable;pub use self::output::printer::Printer;pub use self::tuned::chars::Chars;pub use self::tuned::cpu::Cpu;pub use self::run::gp as run;
mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),}#[derive(Clone,Debug,PartialEq,Eq)]pub struct Fault{pub line:u64,pub column:u64,pub message:String,}impl fmt::Display for Fault{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{write!(f,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.fault()?.line)}pub fn column(&self)->Option<u64>{Some(self.fault()?.column)}fn fault(&self)->Option<&Fault>{match self{Error::Invalid(fault)|Error::Ended(fault)=>Some(fault),_=>None,}}pub fn quote(ag:&[u8])->String{let o=String::from_utf8_lossy(ag);let shown:String=o.chars().take(24).collect();let more=if shown.len()<o.len(){"..."}else{""};format!("{shown:?}{more}")}pub fn report(self,source:&str)->ExitCode{let message=match&self{Error::Write(cause)if cause.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)=>format!("{source}: {self}"),_=>format!("{source}:{self}"),};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,aq:usize,count:usize,things:&str)->Error{if let Error::Ended(fault)=&mut self{let left=count.saturating_sub(aq);fault.message+=&format!("; {left} of {count} {things} missing");}self}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(fault)|Error::Ended(fault)=>write!(f,"{fault}"),Error::Read(cause)=>write!(f,"cannot read: {cause}"),Error::Write(cause)=>write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}}
mod input{
pub mod block{use std::convert::TryInto;pub const O:usize=64;#[inline(always)]pub fn r<T,const N:usize>(cv:&[T])->&[T;N]{cv[..N].try_into().unwrap()}}
mod floats{use super::block::r;use super::integers::U;use super::ranges::ValueRange;use super::scanner::Scanner;use super::vector::{ab,ax};use super::super::error::{Error,Result};use std::ops::{RangeFull,RangeInclusive};static AF:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const W:RangeInclusive<f64> =f64::MIN..=f64::MAX;impl ValueRange<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{W}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,name:&str,u:impl ValueRange<f64>)->Result<f64>{let u=u.inclusive();let length=self.by(U)?;let dl=| |self.dm().filter(|number:&f64|number.is_finite());match self.gs(length).or_else(dl){Some(number)if u.contains(&number)=>Ok(number),_=>Err(self.hg(name,u)),}}#[inline(always)]fn gs(&self,length:usize)->Option<f64>{let co:&[u8;32]=self.ef();let ch=self.dv()[0]==b'-';let length=length.wrapping_sub(ch.into());let w=r(&co[16..]);let bx=(ax(w,b'.')as u16).leading_zeros()as usize;let au=match length{1..=15 if bx>=length=>ab(w,length)?as i64 as f64,2..=16 if bx<length=>{let he=ab(r(&co[15-bx..]),length-1-bx)?;let et=AF[bx];(he as i64 as f64*et+ab(w,bx)?as i64 as f64)/et}_=>return None,};Some(f64::from_bits(au.to_bits()|(u64::from(ch)<<63)))}#[cold]fn hg(&self,name:&str,u:RangeInclusive<f64>)->Error{if u==W{return self.reject(name);}let ev=|limit:&f64|format!("{limit:?}").trim_end_matches(".0").to_owned();self.eq(name,ev(u.start())..=ev(u.end()))}}}
mod integers{use super::block::r;use super::ranges::ValueRange;use super::scanner::Scanner;use super::vector::ab;use super::super::error::{Error,Result};use std::convert::TryFrom;use std::fmt::Display;use std::ops::RangeInclusive;use std::str::{self,FromStr};pub const U:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,u:impl ValueRange<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let u=u.inclusive();let length=self.by(U)?;let number=match self.gt(length,T::try_from(-1).is_ok()){Some(number)=>T::try_from(number.into()).ok(),None=>self.gm(),};match number{Some(number)if u.contains(&number)=>Ok(number),_=>Err(self.eq(name,u)),}}#[inline(always)]fn gt(&self,length:usize,fx:bool)->Option<i64>{let co:&[u8;32]=self.ef();let ch=fx&&self.dv()[0]==b'-';let w=r(&co[16..]);let au=match length.wrapping_sub(ch.into()){count@1..=16=>ab(w,count)?as i64,count@17..=19=>{let y=ab(r(co),count-16)?;i64::try_from(y*10_u64.pow(16)+ab(w,16)?).ok()?}_=>return None,};let ep=-i64::from(ch);Some((au^ep)-ep)}#[cold]fn gm<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.dm().map_or_else(| |self.dm(),|number:i128|T::try_from(number).ok())}#[inline(never)]pub(super)fn dm<T:FromStr>(&self)->Option<T>{let o=str::from_utf8(self.ag()).ok()?;o.parse().ok().filter(|_|o.len()<=U)}#[cold]#[inline(never)]pub(super)fn eq<T:Display>(&self,name:&str,u:RangeInclusive<T>)->Error{self.reject(format_args!("{name} from {} to {}",u.start(),u.end()))}}}
mod lines{use super::scanner::Scanner;use super::words::Q;use super::super::error::Result;impl Scanner<'_>{#[inline]pub fn line(&mut self,name:&str,limit:usize)->Result<&[u8]>{match self.ea(limit)?{Some(length)if length<=limit=>Ok(&self.ag()[..length]),Some(_)=>Err(self.dx(name,limit)),None=>Err(self.reject(name)),}}#[inline]pub fn next_line(&mut self)->Result<Option<&str> >{match self.ea(Q)?{Some(length)if length>Q=>Err(self.dx("a line",Q)),Some(length)=>Ok(Some(&self.dk("a line",length)?[..length])),None=>Ok(None),}}}}
mod lists{use super::ranges::ValueRange;use super::scanner::Scanner;use super::super::error::Result;use std::{convert::TryFrom,fmt::Display,str::FromStr};const AD:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,name:&str,count:usize,u:impl ValueRange<T>)->Result<Vec<T> >where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let u=u.inclusive();self.ds("numbers",count,|q|q.int(name,u.clone()))}#[inline(always)]pub(super)fn ds<T>(&mut self,things:&str,count:usize,cl:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T> >{let fy=count.saturating_mul(std::mem::size_of::<T>())<=AD;let mut dj=Vec::with_capacity(if fy{count}else{0});for aq in 0..count{match cl(self){Ok(ci)=>dj.push(ci),Err(ac)=>return Err(ac.after(aq,count,things)),}}Ok(dj)}}}
mod place{use super::spaces::cg;#[derive(Clone,Copy)]pub struct Place{pub line:u64,pub column:u64,ce:bool,}impl Place{pub fn start_of(line:u64)->Place{Place{line,column:1,ce:false}}pub fn after(self,o:&[u8],bj:usize)->Place{if o.is_empty(){return self;}let ce=o.ends_with(b"\r");let gv=o[0]==b'\n'&&!self.ce;let fs=ft(&o[bj.min(o.len()).saturating_sub(1)..]);let ah=u64::from(gv)+fs+u64::from(ce);let column=if ah==0&&o[0]!=b'\n'{self.column+ee(o)}else{1+o.rsplit(|&j|cg(j)).next().map_or(0,ee)};Place{line:self.line+ah,column,ce}}}fn ft(o:&[u8])->u64{const M:usize=64;let eg=|bm:u8,j:u8|u8::from((bm==b'\r')|(j==b'\n'));let mut ex=0;for(bm,k)in o.chunks(255*M).zip(o[1..].chunks(255*M)){let mut dh=[0;M];for(bm,k)in bm.chunks_exact(M).zip(k.chunks_exact(M)){for am in 0..M{dh[am]+=eg(bm[am],k[am]);}}for i in k.len()/M*M..k.len(){dh[i%M]+=eg(bm[i],k[i]);}ex+=dh.iter().map(|&count|u64::from(count)).sum::<u64>();}ex}fn ee(o:&[u8])->u64{if o.is_ascii(){return o.len()as u64;}let fg=o.iter().filter(|&j|(0x80..0xc0).contains(j)).count();let gi=o.windows(3).filter(|&gy|gy=="\u{feff}".as_bytes()).count();(o.len()-fg-gi)as u64}}
mod ranges{use super::super::integer::Integer;use std::ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull};use std::ops::{RangeInclusive,RangeTo,RangeToInclusive};pub trait ValueRange<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>ValueRange<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:Integer>ValueRange<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let w=match self.start_bound(){Bound::Included(&w)=>w,_=>T::MIN,};match self.end_bound(){Bound::Included(&y)=>w..=y,Bound::Excluded(&m)if m>T::MIN=>w..=m-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>w..=T::MAX,}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);}
pub mod scanner{use super::block::{O,r};use super::place::Place;use super::spaces::{self,S,cg,cx};use super::super::error::{Error,Fault,Result};use std::cell::Cell;use std::fmt::{self,Display};use std::io::{ErrorKind,Read};use std::ops::Range;const R:usize=32*1024;pub const P:usize=32;pub struct Scanner<'s>{source:Box<dyn Read+'s>,bf:bool,k:Vec<u8>,v:usize,m:usize,al:usize,l:usize,bk:u64,ah:u64,bn:Cell<usize>,bz:usize,bw:Place,dc:usize,cr:bool,bg:bool,}impl<'s>Scanner<'s>{pub fn new(source:impl Read+'s)->Self{Scanner{source:Box::new(source),bf:false,k:vec![0;P+R+P],v:P,m:P,al:P,l:0,bk:0,ah:0,bn:Cell::new(0),bz:P,bw:Place::start_of(1),dc:0,cr:false,bg:false,}}#[inline(always)]pub(crate)fn by(&mut self,limit:usize)->Result<usize>{if self.ah==0{self.gh();if self.ah==0{self.fd(limit)?;return Ok(self.m-self.v);}}self.v=self.l+self.bk.trailing_zeros()as usize;self.m=self.l+self.ah.trailing_zeros()as usize;self.bk&=self.bk-1;self.ah&=self.ah-1;Ok(self.m-self.v)}#[inline(always)]fn gh(&mut self){let(t,ao)=spaces::x(self.av(),self.bf);let ej=(t<<1)|1;self.l=self.m;self.bk=!t&ej&ao;self.ah=t&!ej&ao;}fn fd(&mut self,limit:usize)->Result<()>{loop{let cu=self.is_drained();self.bv(self.bn.get());if!cu||!self.cm()?{break;}}let bh=limit.max(100).saturating_add(1);loop{self.m+=spaces::hc(self.av());let(t,ao)=spaces::x(self.av(),self.bf);self.m+=(t|!ao).trailing_zeros()as usize;let fw=t&ao!=0||self.m-self.v>=bh;if fw||(ao==0&&!self.cm()?){self.eh(bh);return Ok(());}}}pub(crate)fn ea(&mut self,limit:usize)->Result<Option<usize> >{if self.cr||self.m>P{self.ge()?;}else if self.du()?==3&&self.av().starts_with("\u{feff}".as_bytes()){self.bv(P+3);}self.cr=true;let bh=limit.saturating_add(2);loop{self.m+=spaces::gf(self.av());if self.m<self.al||self.m-self.v>=bh||!self.cm()?{break;}}self.eh(bh);let length=self.m-self.v-usize::from(self.ag().ends_with(&[S]));if length==0&&self.m==self.al{self.bv(self.m);return Ok(None);}Ok(Some(length))}#[inline]fn eh(&mut self,bh:usize){let length=bh.min(self.m-self.v);self.m=self.v+length;if length>8*O{self.dg(self.v);self.dc=length;}}fn ge(&mut self)->Result<()>{loop{self.bv(self.m);let width=self.du()?;self.m+=width;if self.ag()==b"\r"&&self.du()?==1&&self.av()[0]==b'\n'{self.m+=1;}if width==0||cg(self.k[self.v]){self.bv(self.m);return Ok(());}}}#[inline]fn du(&mut self)->Result<usize>{loop{match spaces::width(self.av(),self.bf){Some(width)=>return Ok(width),None=>self.cm()?,};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.bk==0&&self.is_drained(){if!self.cm()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut z=self.m.max(self.bn.get());loop{let(t,ao)=spaces::x(&self.k[z..self.al],self.bf);z+=(t&ao).trailing_ones()as usize;if!t&ao!=0||ao==0{self.bn.set(z);return ao==0;}}}#[cold]fn cm(&mut self)->Result<bool>{if self.bf{return Ok(false);}let cc=self.v-P;if cc>0{self.dg(self.v);self.bz=P;self.cr=true;self.k.copy_within(self.v..self.al,P);self.bn.set(self.bn.get().saturating_sub(cc));self.v-=cc;self.m-=cc;self.al-=cc;}if self.al+P==self.k.len(){self.k.resize(2*self.al,0);}let gg=self.k.len()-P;let aj=&mut self.k[self.al..gg];match self.source.read(aj){Ok(0)=>self.bf=true,Ok(count)=>self.al+=count.min(aj.len()),Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}Ok(true)}#[inline(always)]fn bv(&mut self,bs:usize){self.v=bs;self.m=bs;self.bk=0;self.ah=0;}#[inline(always)]pub(crate)fn ag(&self)->&[u8]{self.da(self.v..self.m)}#[inline(always)]pub(crate)fn ef(&self)->&[u8;P]{r(self.da(self.m-P..self.m))}#[inline(always)]pub(crate)fn dv(&self)->&[u8;P]{r(self.da(self.v..self.v+P))}#[allow(unsafe_code)]#[inline(always)]fn da(&self,u:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.k[u];}unsafe{self.k.get_unchecked(u)}}#[inline(always)]pub(crate)fn av(&self)->&[u8]{self.da(self.m..self.al)}pub(crate)fn ew(&mut self,bj:usize,length:usize){assert!(length<=self.av()[bj..].len());self.bv(self.m+bj);self.m+=length;}pub(crate)fn hh(&mut self,bj:usize,length:usize,count:usize){self.dg(self.m+bj);self.ew(bj+length-1,0);self.bw=Place::start_of(self.bw.line+count as u64-1);self.bz=self.m;}pub(crate)fn gq(&mut self,bg:bool){self.bg=bg;}pub(crate)fn bg(&self)->bool{self.bg}fn dg(&mut self,ey:usize){self.bw=self.dn(ey);self.bz=ey;self.dc=0;}fn dn(&self,bs:usize)->Place{self.bw.after(&self.k[self.bz..bs],self.dc)}#[cold]pub fn reject(&self,expected:impl Display)->Error{self.eu(cx(self.ag()),&expected)}pub(crate)fn eu(&self,eo:usize,expected:&dyn Display)->Error{let Place{line,column,..}=self.dn(self.v+eo);let fault=|found:&str|Fault{line,column,message:format!("expected {expected}, found {found}"),};match&self.ag()[eo..]{[]if self.m==self.al=>Error::Ended(fault("the end of the input")),[]=>Error::Invalid(fault("an empty line")),ag=>Error::Invalid(fault(&Error::quote(ag))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let Place{line,column,..}=self.dn(self.v);write!(f,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}}
pub mod spaces{use super::block::{O,r};use super::vector::{bl,ax};pub const S:u8=0x1a;#[inline(always)]pub fn ct(j:u8)->bool{matches!(j,b' '|b'\t'..=b'\r')}#[inline(always)]pub fn cg(j:u8)->bool{matches!(j,b'\n'|b'\r')}#[inline(always)]pub fn cx(o:&[u8])->usize{o.iter().take_while(|& &j|ct(j)).count()}#[inline]pub fn width(o:&[u8],cf:bool)->Option<usize>{match*o{[]|[S|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!cf=>None,[S]=>Some(1),[S,j,..]|[j,..]if ct(j)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0),}}#[inline(always)]pub fn x(o:&[u8],cf:bool)->(u64,u64){if o.len()>=O{if let(t,true)=bl(r(o)){return(t,!0);}}ha(o,cf)}fn ha(o:&[u8],cf:bool)->(u64,u64){let mut ck=[0;O];let length=o.len().min(O);let l=if length<O{ck[..length].copy_from_slice(o);&ck}else{r(o)};let bt=|j|ax(l,j);let fr=bt(0xe3)&((bt(0x80)>>1)|(1<<length.saturating_sub(1)));let mut cq=fr|bt(S)|bt(0xc2)|bt(0xe2)|bt(0xef);let mut t=bl(l).0;while cq!=0{let z=cq.trailing_zeros()as usize;match width(&o[z..],cf){Some(width)if z+width<=O=>t|=((1<<width)-1)<<z,_=>return(t,(1<<z)-1),}cq&=cq-1;}(t,if length<O{(1<<length)-1}else{!0})}#[inline(always)]pub fn hc(o:&[u8])->usize{let ga=|l:& &[u8]|l.iter().fold(0,|de,&j|de|u8::from(j as i8<=32))==0;O*o.chunks_exact(O).take_while(ga).count()}#[inline(always)]pub fn gf(o:&[u8])->usize{let mut length=0;for l in o.chunks_exact(O).map(r::<u8,O>){if l.iter().fold(u8::MAX,|gd,&j|gd.min(j))<=b'\r'{let ah=ax(l,b'\n')|ax(l,b'\r');if ah!=0{return length+ah.trailing_zeros()as usize;}}length+=O;}length+o[length..].iter().take_while(|& &j|!cg(j)).count()}}
pub mod typed{use super::scanner::Scanner;use super::words::Q;use super::super::error::Result;use super::super::integer::Integer;const MOST_EMPTY_ROWS:usize=10_000_000;pub trait Readable:Sized{fn read_from(q:&mut Scanner)->Result<Self>;#[inline]fn list_from(q:&mut Scanner,count:usize)->Result<Vec<Self> >{q.ds("items",count,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,count:usize)->Result<Vec<T> >{T::list_from(self,count)}pub fn table<T:Readable>(&mut self,br:usize,width:usize)->Result<Vec<Vec<T> > >{if width==0&&br>MOST_EMPTY_ROWS{return Err(self.reject(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0")));}self.ds("rows",br,|q|T::list_from(q,width))}}impl<T:Integer>Readable for T{#[inline(always)]fn read_from(q:&mut Scanner)->Result<T>{q.int("a whole number",..)}#[inline]fn list_from(q:&mut Scanner,count:usize)->Result<Vec<T> >{q.ints("a whole number",count,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:q=>q.float("a number",..),char:q=>q.char("a word"),String:q=>q.string("a word",Q),Vec<u8>:q=>Ok(q.word("a word",Q,|_|true)?.to_vec()),Vec<char>:q=>Ok(q.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(q:&mut Scanner)->Result<Self>{let mut cv=[();N].map(|()|None);for ci in&mut cv{*ci=Some(T::read_from(q)?);}Ok(cv.map(|ci|ci.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(q:&mut Scanner)->Result<Self>{Ok(($first::read_from(q)?,$($other::read_from(q)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);}
pub mod vector{#[cfg(not(target_arch="x86_64"))]pub use self::portable::{bl,ab,ax};#[cfg(target_arch="x86_64")]pub use self::sse2::{bl,ab,ax};
pub mod portable{use super::super::super::input::block::{O,r};#[inline(always)]pub fn bl(l:&[u8;O])->(u64,bool){let em=|j:u8|(j==b' ')|(b'\t'..=b'\r').contains(&j);let fz=|dd:bool,&j:&u8|dd&(em(j)|(j as i8>32));(x(l,em),l.iter().fold(true,fz))}#[inline(always)]pub fn ax<const N:usize>(k:&[u8;N],dz:u8)->u64{x(k,|j|j==dz)}#[inline(always)]pub fn ab(k:&[u8;16],count:usize)->Option<u64>{let y=bp(r(k),count.saturating_sub(8))?;Some(y*100_000_000+bp(r(&k[8..]),count.min(8))?)}#[inline(always)]fn bp(k:&[u8;8],count:usize)->Option<u64>{const V:u64=u64::MAX/255;let gc=u64::MAX.checked_shl(64-8*count as u32).unwrap_or(0);let bb=(u64::from_le_bytes(*k)^(V*0x30))&gc;let bi=(bb.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let ai=(bi.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;let fb=(bb.wrapping_add(V*(127-9))|bb)&(V*0x80);(fb==0).then_some(ai.wrapping_mul((10_000<<32)+1)>>32)}#[inline(always)]pub fn x<const N:usize>(k:&[u8;N],dw:impl Fn(u8)->bool)->u64{const AB:u64=0x0102_0408_1020_4080;let mut es=[[0;8];8];for i in 0..N{es[i/8][i%8]=u8::from(dw(k[i]));}let fm=|cd|(u64::from_le_bytes(cd).wrapping_mul(AB)>>56)as u8;u64::from_le_bytes(es.map(fm))}}
#[cfg(target_arch="x86_64")]mod sse2{#![allow(unsafe_code)]use super::super::super::input::block::{O,r};use std::arch::x86_64::*;#[inline(always)]fn cy(k:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*r(k))}}#[inline(always)]pub fn bl(l:&[u8;O])->(u64,bool){unsafe{let mut x=0;let mut dy=_mm_setzero_si128();for z in[0,16,32,48]{let k=cy(&l[z..]);let gj=_mm_add_epi8(k,_mm_set1_epi8(127-13));let fh=_mm_cmpgt_epi8(gj,_mm_set1_epi8(127-5));let t=_mm_or_si128(fh,_mm_cmpeq_epi8(k,_mm_set1_epi8(32)));let fu=_mm_cmplt_epi8(k,_mm_set1_epi8(33));dy=_mm_or_si128(dy,_mm_xor_si128(fu,t));x|=(_mm_movemask_epi8(t)as u64)<<z;}(x,_mm_movemask_epi8(dy)==0)}}#[inline(always)]pub fn ax<const N:usize>(k:&[u8;N],dz:u8)->u64{let mut x=0;for er in 0..N/16{let k=cy(&k[16*er..]);let ae=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(k,_mm_set1_epi8(dz as i8)))};x|=(ae as u64)<<(16*er);}x}#[inline(always)]pub fn ab(k:&[u8;16],count:usize)->Option<u64>{const AC:&[[u8;16];2]=&[[0;16],[0xff;16]];let gb=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(AC)};unsafe{let bb=_mm_xor_si128(cy(k),_mm_set1_epi8(b'0' as i8));let bb=_mm_and_si128(bb,cy(&gb[count..]));if _mm_movemask_epi8(_mm_adds_epu8(bb,_mm_set1_epi8(127-9)))!=0{return None;}let bi=_mm_srli_epi16::<8>(_mm_mullo_epi16(bb,_mm_set1_epi16((10<<8)+1)));let ai=_mm_madd_epi16(bi,_mm_set1_epi32((1<<16)+100));let fj=_mm_madd_epi16(_mm_packs_epi32(ai,ai),_mm_set1_epi32((1<<16)+10_000));let ec=_mm_cvtsi128_si64(fj)as u64;Some((ec&0xffff_ffff)*100_000_000+(ec>>32))}}}}
mod words{use super::block::r;use super::scanner::Scanner;use super::super::error::{Error,Result};use std::str;pub const Q:usize=100_000_000;const Z:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,name:&str)->Result<char>{self.by(4)?;let gk=match self.ag(){&[j]if j.is_ascii()=>Some(char::from(j)),aw=>str::from_utf8(aw).ok().and_then(|aw|aw.parse().ok()),};gk.ok_or_else(| |self.reject(format_args!("{name} (one character)")))}#[inline(always)]pub fn string(&mut self,name:&str,limit:usize)->Result<String>{let length=self.word(name,limit,|_|true)?.len();let mut aw=self.dk(name,length)?.to_owned();aw.truncate(length);Ok(aw)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let length=self.word("a word",Q,|_|true)?.len();Ok(&self.dk("a word",length)?[..length])}#[inline(always)]pub(super)fn dk(&self,name:&str,length:usize)->Result<&str>{match ff(r(self.dv())).filter(|_|length<=Z){Some(o)=>Ok(o),None=>str::from_utf8(&self.ag()[..length]).map_err(|_|self.reject(format_args!("{name} in UTF-8"))),}}#[inline(always)]pub fn word(&mut self,name:&str,limit:usize,fc:impl Fn(&[u8])->bool,)->Result<&[u8]>{let length=self.by(limit)?;if length==0||!fc(self.ag()){Err(self.reject(name))}else if length>limit{Err(self.dx(name,limit))}else{Ok(self.ag())}}#[cold]pub(super)fn dx(&self,name:&str,limit:usize)->Error{self.reject(format_args!("{name}, of length {limit} at most"))}}#[allow(unsafe_code)]#[inline(always)]fn ff(k:&[u8;Z])->Option<&str>{let cd=|z:usize|u64::from_le_bytes(*r(&k[z..]));let gz=(cd(0)|cd(8)|cd(16))&0x8080_8080_8080_8080;(gz==0).then(| |unsafe{str::from_utf8_unchecked(k)})}}}
mod integer{use std::convert::{TryFrom,TryInto};use std::{fmt::Display,ops::Sub,str::FromStr};pub trait Integer:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl Integer for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);}
mod output{
pub mod printer{use super::super::integer::Integer;use std::io::{Result,Write};const R:usize=64*1024;const Y:usize=32;const AA:u64=u64::from_le_bytes([b'0';8]);static X:[u32;10_000]={let mut af=[0;10_000];let mut n=0;while n<10_000{af[n as usize]=(n/1000)|((n/100%10)<<8)|((n/10%10)<<16)|((n%10)<<24);n+=1;}af};pub struct Printer<'s>{az:&'s mut dyn Write,cp:Box<[u8;R]>,length:usize,}impl<'s>Printer<'s>{#[inline]pub fn new(az:&'s mut dyn Write)->Self{Printer{az,cp:Box::new([0;R]),length:0}}#[inline(always)]pub fn int(&mut self,number:impl Integer,bc:u8)->Result<()>{let ez:i128=number.try_into().unwrap_or(i128::MAX);let au=match u64::try_from(ez.unsigned_abs()){Ok(au)=>au,Err(_)=>return write!(self,"{number}").and_then(|()|self.write_all(&[bc])),};if self.length>R-Y{self.flush()?;}let aj=&mut self.cp[self.length..][..Y];aj[0]=b'-';let mut m=usize::from(ez<0);if au<100_000_000{m=dr(aj,m,au);}else{let y=au/100_000_000;if y<100_000_000{m=dr(aj,m,y);}else{m=dr(aj,m,y/100_000_000);m=dq(aj,m,bp(y%100_000_000),8);}m=dq(aj,m,bp(au%100_000_000),8);}aj[m]=bc;self.length+=m+1;Ok(())}pub fn ints(&mut self,cz:&[impl Integer])->Result<()>{for&number in cz{self.int(number,b' ')?;}self.length-=usize::from(!cz.is_empty());self.write_all(b"\n")}}#[inline(always)]fn bp(bq:u64)->u64{let bq=bq as u32;u64::from(X[(bq/10_000)as usize])|(u64::from(X[(bq%10_000)as usize])<<32)}#[inline(always)]fn dr(aj:&mut[u8],z:usize,bq:u64)->usize{let ab=bp(bq);let fa=(ab|(1<<56)).trailing_zeros()as usize/8;dq(aj,z,ab>>(8*fa),8-fa)}#[inline(always)]fn dq(aj:&mut[u8],z:usize,ab:u64,count:usize)->usize{aj[z..z+8].copy_from_slice(&(ab|AA).to_le_bytes());z+count}impl Write for Printer<'_>{fn write(&mut self,k:&[u8])->Result<usize>{if self.length==R{self.flush()?;}let count=(&mut self.cp[self.length..]).write(k)?;self.length+=count;Ok(count)}fn flush(&mut self)->Result<()>{let length=std::mem::take(&mut self.length);self.az.write_all(&self.cp[..length])?;self.az.flush()}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}}}
mod run{use super::error::{Error,Result};use super::input::scanner::Scanner;use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;type Solver=fn(&mut Scanner,&mut dyn Write)->Result<()>;pub fn gp(dt:Solver)->ExitCode{go(io::stdin().lock(),"<stdin>",dt)}pub fn go(source:impl Read,name:&str,dt:Solver)->ExitCode{let mut az=BufWriter::with_capacity(65*1024,io::stdout().lock());let gu=dt(&mut Scanner::new(source),&mut az);let ac=match(gu,az.flush()){(Ok(()),Ok(()))=>return ExitCode::SUCCESS,(Ok(())|Err(Error::Write(_)),Err(cause))=>{io::Error::new(cause.kind(),format!("cannot write the output: {cause}")).into()}(Err(ac),_)=>ac,};ac.report(name)}}
mod tuned{
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::simd::{Block,M,Simd,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Avx2(());#[derive(Clone,Copy)]pub struct Register(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn hf<T>(ap:impl FnOnce()->T)->T{ap()}impl Avx2{#[inline(always)]fn el(self,l:&Block)->[Register;2]{let[w,y]=unsafe{transmute::<Block,[__m256i;2]>(*l)};[Register(w),Register(y)]}#[inline(always)]fn x(self,[w,y]:[Register;2])->u64{let(w,y)=unsafe{(_mm256_movemask_epi8(w.0),_mm256_movemask_epi8(y.0))};let mut ae=[0;8];ae[..4].copy_from_slice(&w.to_le_bytes());ae[4..].copy_from_slice(&y.to_le_bytes());u64::from_le_bytes(ae)}}impl Simd for Avx2{type Vector=Register;fn detect()->Option<Avx2>{let fp=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");fp.then_some(Avx2(()))}#[inline(always)]fn run<T>(self,ap:impl FnOnce()->T)->T{unsafe{hf(ap)}}#[inline(always)]fn compare(self,l:&Block,ay:Ordering,j:u8)->u64{let[w,y]=self.el(l);let j=self.splat(u64::from_le_bytes([j;8]));self.x(match ay{Ordering::Less=>[j.greater_bytes(w),j.greater_bytes(y)],Ordering::Equal=>[w.equal_bytes(j),y.equal_bytes(j)],Ordering::Greater=>[w.greater_bytes(j),y.greater_bytes(j)],})}#[inline(always)]fn members(self,l:&Block,af:&[u8;16])->u64{let af=self.broadcast(af);let dp=self.splat(0x8040_2010_0804_0201);let mut ae=0;for&ek in&self.el(l){let gr=Register(unsafe{_mm256_srli_epi16(ek.0,4)});let eb=dp.shuffle(gr.and(self.splat(0x0707_0707_0707_0707)));let found=af.shuffle(ek).and(eb).equal_bytes(eb);ae=(ae>>32)|((unsafe{_mm256_movemask_epi8(found.0)}as u64)<<32);}ae}#[inline(always)]fn vector(self,bu:[u64;M])->Register{Register(unsafe{transmute::<[u64;M],__m256i>(bu)})}#[inline(always)]fn broadcast(self,k:&[u8;16])->Register{Register(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(k.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,p:Self)->Self{Register(unsafe{$instruction(self.0,p.0)})})*};}impl Register{instructions!{equal_bytes:_mm256_cmpeq_epi8,greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn ai(self)->__m256i{unsafe{let bi=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(bi,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for Register{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,minus:_mm256_sub_epi64,}#[inline(always)]fn half_lanes(self)->[u32;2*M]{unsafe{transmute::<__m256i,[u32;2*M]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn decimals(self,p:Self)->Self{Register(unsafe{let ai=_mm256_packus_epi32(self.ai(),p.ai());let cz=_mm256_madd_epi16(ai,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(cz,0b11_01_10_00)})}}}
pub mod chars{use super::cpu::Cpu;use super::portable::Portable;use super::simd::Simd;use super::super::input::block::r;#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars([u8;16],);impl Chars{pub const fn of(bo:&[u8])->Chars{let mut cn=Chars([0;16]);let mut i=0;while i<bo.len(){cn=cn.with(bo[i]);i+=1;}cn}#[must_use]pub const fn with(mut self,j:u8)->Chars{if j.is_ascii_graphic(){self.0[j as usize%16]|=1<<(j/16);}self}#[inline(always)]pub fn contains(&self,j:u8)->bool{j.is_ascii()&&(self.0[usize::from(j%16)]>>(j/16))&1==1}#[inline(always)]pub fn find(&self,ak:Cpu,l:&[u8])->u64{match ak.aa{Some(aa)=>aa.members(r(l),&self.0),None=>Portable.members(r(l),&self.0),}}}}
pub mod cpu{use super::portable::Portable;use super::simd::Simd;use super::super::input::block::r;use super::super::input::scanner::Scanner;use std::{cmp::Ordering,io::Read};#[cfg(target_arch="x86_64")]pub type Native=super::avx2::Avx2;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Native=super::neon::Neon;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Native=Portable;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(crate)aa:Option<Native>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{aa:None};pub fn detect()->Cpu{Cpu{aa:Native::detect()}}#[inline(always)]pub fn run<T>(self,ap:impl FnOnce(Cpu)->T)->T{match self.aa{Some(aa)=>aa.run(#[inline(always)]move| |ap(Cpu{aa:Some(aa)}),),None=>ap(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,l:&[u8],ay:Ordering,j:u8)->u64{match self.aa{Some(aa)=>aa.compare(r(l),ay,j),None=>Portable.compare(r(l),ay,j),}}}impl<'s>Scanner<'s>{pub fn with_cpu(source:impl Read+'s,ak:Cpu)->Self{let mut an=Scanner::new(source);an.gq(ak.aa.is_none());an}pub fn cpu(&self)->Cpu{if self.bg(){Cpu::PORTABLE}else{Cpu::detect()}}}}
mod grid{use super::chars::Chars;use super::cpu::Cpu;use super::super::error::Result;use super::super::input::scanner::Scanner;use super::super::input::spaces::{ct,cx};impl Scanner<'_>{pub fn row(&mut self,df:&str,width:usize,bd:&Chars)->Result<&[u8]>{self.by(width)?;let ar=self.ag();if let Some(column)=ar.iter().position(|&ed|!bd.contains(ed)){Err(self.eu(column,&df))}else if ar.len()!=width{let this=match ar.len(){0=>String::new(),length if length<width=>format!(" (this one has {length})"),_=>" (this one is wider)".to_owned(),};Err(self.reject(format_args!("a row of width {width}{this}")))}else{Ok(ar)}}pub fn grid(&mut self,df:&str,(br,width):(usize,usize),bd:&Chars,gl:u8,be:&mut Vec<u8>,)->Result<()>{let ba=ck(width);be.clear();be.resize(br*ba,gl);let mut aq=0;loop{aq+=self.cpu().run(#[inline(always)]|ak|self.hb(ak,width,bd,&mut be[aq*ba..]),);if aq==br{return Ok(());}let ar=self.row(df,width,bd).map_err(|ac|ac.after(aq,br,"rows"))?;be[aq*ba..][..width].copy_from_slice(ar);aq+=1;}}#[inline(always)]fn hb(&mut self,ak:Cpu,width:usize,bd:&Chars,be:&mut[u8])->usize{let mut o=self.av();let mut count=0;let ba=ck(width);let gn:u64=!0<<(width%64);for ar in be.chunks_exact_mut(ba){let line=&o[cx(o)..];if line.len()<ba||!ct(line[width]){break;}let mut ei=bd.find(ak,&line[ba-64..])|gn;for l in line[..ba-64].chunks_exact(64){ei&=bd.find(ak,l);}if ei!=!0{break;}ar[..width].copy_from_slice(&line[..width]);o=&line[width..];count+=1;}if count>0{let m=self.av().len()-o.len();self.ew(m-width,width);}count}}#[inline(always)]fn ck(width:usize)->usize{(width/64+1)*64}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::simd::{Block,M,Simd,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Neon;#[derive(Clone,Copy)]pub struct Registers([uint8x16_t;2]);#[inline(always)]fn x(l:&Block,dw:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[s,ad,c,ca]=transmute::<Block,[uint8x16_t;4]>(*l);let hd=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let ae=|k:uint8x16_t|vandq_u8(dw(k),hd);let ai=vpaddq_u8(vpaddq_u8(ae(s),ae(ad)),vpaddq_u8(ae(c),ae(ca)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(ai,ai)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl Simd for Neon{type Vector=Registers;fn detect()->Option<Neon>{Some(Neon)}#[inline(always)]fn run<T>(self,ap:impl FnOnce()->T)->T{ap()}#[inline(always)]fn compare(self,l:&Block,ay:Ordering,j:u8)->u64{x(l,|k|{neon!(match ay{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(k),vdupq_n_s8(j as i8)),Ordering::Equal=>vceqq_u8(k,vdupq_n_u8(j)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(k),vdupq_n_s8(j as i8)),})})}#[inline(always)]fn members(self,l:&Block,af:&[u8;16])->u64{const AE:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let af=self.broadcast(af).0[0];let dp=self.broadcast(&AE).0[0];x(l,|k|{let fk=neon!(vqtbl1q_u8(af,vandq_u8(k,vdupq_n_u8(15))));neon!(vtstq_u8(fk,vqtbl1q_u8(dp,vshrq_n_u8::<4>(k))))})}#[inline(always)]fn vector(self,bu:[u64;M])->Registers{Registers(unsafe{transmute::<[u64;M],[uint8x16_t;2]>(bu)})}#[inline(always)]fn broadcast(self,k:&[u8;16])->Registers{Registers([unsafe{transmute::<[u8;16],uint8x16_t>(*k)};2])}}impl Registers{#[inline(always)]fn cj(self,p:Self,db:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{Registers([db(self.0[0],p.0[0]),db(self.0[1],p.0[1])])}#[inline(always)]fn cb(self)->Self{self.cj(self,|ab,_|{let gx=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let bi=neon!(vpaddlq_u8(vmulq_u8(ab,gx)));let fq=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let ai=neon!(vpaddlq_u16(vmulq_u16(bi,fq)));let gw=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(ai,gw))))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,p:Self)->Self{self.cj(p,|s,ad|neon!($instruction(s,ad)))})*};}impl Vector for Registers{instructions!{and:vandq_u8,or:vorrq_u8,xor:veorq_u8,saturating_sub:vqsubq_u8,}#[inline(always)]fn half_lanes(self)->[u32;2*M]{unsafe{transmute::<[uint8x16_t;2],[u32;2*M]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,cs:Self)->Self{self.cj(cs,|af,i|neon!(vqtbl1q_u8(af,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn minus(self,p:Self)->Self{self.cj(p,|s,ad|{neon!(vreinterpretq_u8_u64(vsubq_u64(vreinterpretq_u64_u8(s),vreinterpretq_u64_u8(ad))))})}#[inline(always)]fn decimals(self,p:Self)->Self{let[s,ad]=self.cb().0;let[c,ca]=p.cb().0;Registers([s,c]).cj(Registers([ad,ca]),|s,ad|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(s),vreinterpretq_u32_u8(ad))))})}}}
mod portable{use super::simd::{Block,M,Simd,Vector};use super::super::input::vector::portable::x;use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct Portable;impl Simd for Portable{type Vector=Lanes;fn detect()->Option<Portable>{None}fn run<T>(self,ap:impl FnOnce()->T)->T{ap()}#[inline(always)]fn compare(self,l:&Block,ay:Ordering,j:u8)->u64{match ay{Ordering::Less=>x(l,|p|(p as i8)<j as i8),Ordering::Equal=>x(l,|p|p==j),Ordering::Greater=>x(l,|p|p as i8>j as i8),}}#[inline(always)]fn members(self,l:&Block,af:&[u8;16])->u64{let fv=|c:u8|c.is_ascii()&&(af[usize::from(c%16)]>>(c/16))&1==1;l.iter().rev().fold(0,|ae,&j|(ae<<1)|u64::from(fv(j)))}fn vector(self,bu:[u64;M])->Lanes{Lanes(bu)}fn broadcast(self,k:&[u8;16])->Lanes{Lanes::di(|i|k[i%16])}}#[derive(Clone,Copy)]pub struct Lanes([u64;M]);impl Lanes{fn j(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn di(j:impl Fn(usize)->u8)->Lanes{Lanes(array::from_fn(|am|u64::from_le_bytes(array::from_fn(|i|j(8*am+i)))))}fn cw(self,p:Lanes,db:fn(u64,u64)->u64)->Lanes{Lanes(array::from_fn(|am|db(self.0[am],p.0[am])))}}impl Vector for Lanes{fn half_lanes(self)->[u32;2*M]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn is_zero(self)->bool{self.0==[0;M]}fn and(self,p:Self)->Self{self.cw(p,|s,ad|s&ad)}fn or(self,p:Self)->Self{self.cw(p,|s,ad|s|ad)}fn xor(self,p:Self)->Self{self.cw(p,|s,ad|s^ad)}fn saturating_sub(self,en:Self)->Self{Lanes::di(|i|self.j(i).saturating_sub(en.j(i)))}fn shuffle(self,cs:Self)->Self{Lanes::di(|i|match cs.j(i){bs@0..=127=>self.j(i/16*16+usize::from(bs%16)),_=>0,})}fn minus(self,p:Self)->Self{self.cw(p,u64::wrapping_sub)}fn decimals(self,p:Self)->Self{let fe=|number:u64,&fi:&u8|10*number+u64::from(fi);let cb=|am:u64|am.to_be_bytes().iter().fold(0,fe);let[s,ad,c,ca]=self.0.map(cb);let[e,f,fl,fo]=p.0.map(cb);Lanes([s|ad<<32,c|ca<<32,e|f<<32,fl|fo<<32])}}}
mod simd{use std::cmp::Ordering;pub type Block=[u8;64];pub const M:usize=4;pub trait Simd:Copy{type Vector:Vector;fn detect()->Option<Self>;fn run<T>(self,ap:impl FnOnce()->T)->T;fn compare(self,l:&Block,ay:Ordering,j:u8)->u64;fn members(self,l:&Block,af:&[u8;16])->u64;fn vector(self,bu:[u64;M])->Self::Vector;fn broadcast(self,k:&[u8;16])->Self::Vector;#[inline(always)]fn splat(self,am:u64)->Self::Vector{self.vector([am;M])}}pub trait Vector:Copy{fn half_lanes(self)->[u32;2*M];fn is_zero(self)->bool;fn and(self,p:Self)->Self;fn or(self,p:Self)->Self;fn xor(self,p:Self)->Self;fn saturating_sub(self,en:Self)->Self;fn shuffle(self,cs:Self)->Self;fn minus(self,p:Self)->Self;fn decimals(self,p:Self)->Self;}}}}
}
