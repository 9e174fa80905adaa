// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum c43d36b5.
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

/// Gives `take` each building as soon as it has been read.
pub fn for_each_building(
    input: &mut Scanner,
    mut take: impl FnMut(&Building) -> Result<()>,
) -> Result<()> {
    let count = input.int("a number of buildings", 1..=1_000)?;
    let mut building = Building::default();
    for done in 0..count {
        building.read_next(input).map_err(|error| error.after(done, count, "buildings"))?;
        take(&building)?;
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
    input::for_each_building(input, |building| {
        let documents = cpu.run(
            #[inline(always)]
            |cpu| documents(cpu, building, &mut flood, &mut letters),
        );
        Ok(writeln!(output, "{documents}")?)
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
#[macro_export]macro_rules!__our_print{($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),false);}};}#[macro_export]macro_rules!__our_println{()=>{$crate::__print(::std::format_args!(""),true)};($format:literal,$name:ident=$($all:tt)*)=>{{$crate::__print(::std::format_args!($format,$name=$($all)*),true);}};($format:literal,$value:expr$(,)?)=>{{match&$value{value=>if!$crate::__print_quickly($format,value){$crate::__print(::std::format_args!($format,*value),true)}};}};($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),true);}};}
#[allow(dead_code,unused_imports,unused_macro_rules,unreachable_pub,unsafe_code)]mod __bundled{pub use crate::__bundled::{all::{__print,__print_quickly}};pub mod common_io{pub use crate::__bundled::all::{Chars,Cpu,Error,Fault,Printer,Readable,Result,Scanner,__print,__print_quickly,joined,main,run};pub use crate::{__our_print as print,__our_println as println};}mod all{
pub type Result<T>=std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),Parse(String)}#[derive(Debug)]pub struct Fault{pub line:u64,pub column:u64,pub message:String}impl fmt::Display for Fault{fn fmt(&self,w:&mut fmt::Formatter)->fmt::Result{write!(w,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.u()?.line)}pub fn column(&self)->Option<u64>{Some(self.u()?.column)}fn u(&self)->Option<&Fault>{match self{Error::Invalid(u)|Error::Ended(u)=>Some(u),_=>None}}pub fn quote(s:&[u8])->String{let b=String::from_utf8_lossy(s);let c:String=b.chars().take(24).collect();let i=if c.len()<b.len(){"..."}else{""};format!("{c:?}{i}")}pub fn report(self,ab:&str)->ExitCode{let message=match&self{Error::Write(p)if p.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)|Error::Parse(_)=>format!("{ab}: {self}"),_=>format!("{ab}:{self}")};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,a:usize,e:usize,d:&str)->Error{if let Error::Ended(u)=&mut self{let g=e.saturating_sub(a);u.message+=&format!("; {g} of {e} {d} missing");}self}}impl fmt::Display for Error{fn fmt(&self,w:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(u)|Error::Ended(u)=>write!(w,"{u}"),Error::Read(p)=>write!(w,"cannot read: {p}"),Error::Write(p)=>write!(w,"I/O error: {p}"),Error::Parse(p)=>w.write_str(p)}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(p:io::Error)->Error{Error::Write(p)}}impl From<ParseIntError>for Error{fn from(p:ParseIntError)->Error{Error::Parse(p.to_string())}}impl From<ParseFloatError>for Error{fn from(p:ParseFloatError)->Error{Error::Parse(p.to_string())}}
const B:usize=64;#[inline(always)]fn h<T,const N:usize>(d:&[T])->&[T;N]{d[..N].try_into().unwrap()}#[inline(always)]fn ab<const N:usize>(j:&[u8;N],g:impl Fn(u8)->bool)->u64{const AS:u64=0x0102040810204080;let mut a=[[0;8];8];for q in 0..N{a[q/8][q%8]=u8::from(g(j[q]));}let b=|e|(u64::from_le_bytes(e).wrapping_mul(AS)>>56)as u8;u64::from_le_bytes(a.map(b))}
static AY:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AH:RangeInclusive<f64>=f64::MIN..=f64::MAX;impl J<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AH}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,f:&str,k:impl J<f64>)->Result<f64>{let k=k.inclusive();let c=self.ak(U)?;let x=||self.al().filter(|p:&f64|p.is_finite());match self.cd(c).or_else(x){Some(p)if k.contains(&p)=>Ok(p),_=>Err(self.cj(f,k))}}#[inline(always)]fn cd(&self,c:usize)->Option<f64>{let n:&[u8;32]=self.bh();let w=self.bd()[0]==b'-';let c=c.wrapping_sub(w.into());let g=h(&n[16..]);let j=(o(g,b'.')as u16).leading_zeros()as usize;let u=match c{1..=15 if j>=c=>r(g,c)?as i64 as f64,2..=16 if j<c=>{let e=r(h(&n[15-j..]),c-1-j)?;let a=AY[j];(e as i64 as f64*a+r(g,j)?as i64 as f64)/a}_=>return None};Some(f64::from_bits(u.to_bits()|(u64::from(w)<<63)))}#[cold]fn cj(&self,f:&str,k:RangeInclusive<f64>)->Error{if k==AH{return self.reject(f);}let b=|m:&f64|format!("{m:?}").trim_end_matches(".0").to_owned();self.bk(f,b(k.start())..=b(k.end()))}}
const U:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,f:&str,k:impl J<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let k=k.inclusive();let c=self.ak(U)?;let p=match self.ce(c,T::try_from(-1).is_ok()){Some(p)=>T::try_from(p.into()).ok(),None=>self.cb()};match p{Some(p)if k.contains(&p)=>Ok(p),_=>Err(self.bk(f,k))}}#[inline(always)]fn ce(&self,c:usize,m:bool)->Option<i64>{let n:&[u8;32]=self.bh();let w=m&&self.bd()[0]==b'-';let g=h(&n[16..]);let u=match c.wrapping_sub(w.into()){e@1..=16=>r(g,e)?as i64,e@17..=19=>{let a=r(h(n),e-16)?;i64::try_from(a*10u64.pow(16)+r(g,16)?).ok()?}_=>return None};let j=-i64::from(w);Some((u^j)-j)}#[cold]fn cb<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.al().map_or_else(||self.al(),|p:i128|T::try_from(p).ok())}#[inline(never)]fn al<T:FromStr>(&self)->Option<T>{let b=str::from_utf8(self.s()).ok()?;b.parse().ok().filter(|_|b.len()<=U)}#[cold]#[inline(never)]fn bk<T:Display>(&self,f:&str,k:RangeInclusive<T>)->Error{self.reject(format_args!("{f} from {} to {}",k.start(),k.end()))}}
impl Scanner<'_>{#[inline]pub fn line(&mut self,f:&str,m:usize)->Result<&[u8]>{match self.bg(m)?{Some(c)if c<=m=>Ok(&self.s()[..c]),Some(_)=>Err(self.aw(f,m)),None=>Err(self.reject(f))}}#[inline]pub fn next_line(&mut self)->Result<Option<&str>>{match self.bg(O)?{Some(c)if c>O=>Err(self.aw("a line",O)),Some(c)=>Ok(Some(&self.d("a line",c)?[..c])),None=>Ok(None)}}}
const AW:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,f:&str,e:usize,k:impl J<T>)->Result<Vec<T>>where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let k=k.inclusive();self.b("numbers",e,|m|m.int(f,k.clone()))}#[inline(always)]fn b<T>(&mut self,d:&str,e:usize,ai:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T>>{let g=e.saturating_mul(std::mem::size_of::<T>())<=AW;let mut j=Vec::with_capacity(if g{e}else{0});for a in 0..e{match ai(self){Ok(c)=>j.push(c),Err(t)=>return Err(t.after(a,e,d))}}Ok(j)}}
#[derive(Clone,Copy)]pub struct H{pub line:u64,pub column:u64,d:bool}impl H{fn bo(line:u64)->H{H{line,column:1,d:false}}pub fn after(self,b:&[u8],a:usize)->H{if b.is_empty(){return self;}let d=b.ends_with(b"\r");let o=b[0]==b'\n'&&!self.d;let m=bx(&b[a.min(b.len()).saturating_sub(1)..]);let r=u64::from(o)+m+u64::from(d);let column=if r==0&&b[0]!=b'\n'{self.column+ay(b)}else{1+b.rsplit(|&k|am(k)).next().map_or(0,ay)};H{line:self.line+r,column,d}}}fn bx(b:&[u8])->u64{const A:usize=64;let g=|c:u8,k:u8|u8::from((c==b'\r')|(k==b'\n'));let mut h=0;for(c,j)in b.chunks(255*A).zip(b[1..].chunks(255*A)){let mut f=[0;A];for(c,j)in c.chunks_exact(A).zip(j.chunks_exact(A)){for y in 0..A{f[y]+=g(c[y],j[y]);}}for q in j.len()/A*A..j.len(){f[q%A]+=g(c[q],j[q]);}h+=f.iter().map(|&e|u64::from(e)).sum::<u64>();}h}fn ay(b:&[u8])->u64{if b.is_ascii(){return b.len()as u64;}let l=b.iter().filter(|&k|(0x80..0xc0).contains(k)).count();let s=b.windows(3).filter(|&p|p=="\u{feff}".as_bytes()).count();(b.len()-l-s)as u64}
pub trait J<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>J<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:M>J<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let g=match self.start_bound(){Bound::Included(&g)=>g,_=>T::MIN};match self.end_bound(){Bound::Included(&a)=>g..=a,Bound::Excluded(&d)if d>T::MIN=>g..=d-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>g..=T::MAX}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);
const AJ:usize=32*1024;const AU:u64=48;const C:usize=32;pub struct Scanner<'o>{ab:Box<dyn Read+'o>,bk:u64,ae:bool,j:Vec<u8>,i:usize,d:usize,b:usize,l:usize,aj:u64,r:u64,al:Cell<usize>,ao:usize,ah:H,bf:usize,az:bool,ad:bool}impl<'o>Scanner<'o>{pub fn new(ab:impl Read+'o)->Self{Scanner{ab:Box::new(ab),bk:0,ae:false,j:vec![0;C+AJ+C],i:C,d:C,b:C,l:0,aj:0,r:0,al:Cell::new(0),ao:C,ah:H::bo(1),bf:0,az:false,ad:false}}#[inline(always)]fn ak(&mut self,m:usize)->Result<usize>{if self.r==0{self.ca();if self.r==0{self.bs(m)?;return Ok(self.d-self.i);}}self.i=self.l+self.aj.trailing_zeros()as usize;self.d=self.l+self.r.trailing_zeros()as usize;self.aj&=self.aj-1;self.r&=self.r-1;Ok(self.d-self.i)}#[inline(always)]fn ca(&mut self){let(n,x)=av(self.y(),self.ae);let bn=(n<<1)|1;self.l=self.d;self.aj=!n&bn&x;self.r=n&!bn&x;}fn bs(&mut self,m:usize)->Result<()>{loop{let ba=self.is_drained();self.ag(self.al.get());if!ba||!self.an()?{break;}}let af=m.max(100).saturating_add(1);loop{self.d+=bq(self.y());let(n,x)=av(self.y(),self.ae);self.d+=(n|!x).trailing_zeros()as usize;let bt=n&x!=0||self.d-self.i>=af;if bt||(x==0&&!self.an()?){self.bi(af);return Ok(());}}}fn bg(&mut self,m:usize)->Result<Option<usize>>{if self.az||self.d>C{self.bz()?;}else if self.bc()?==3&&self.y().starts_with("\u{feff}".as_bytes()){self.ag(C+3);}self.az=true;let af=m.saturating_add(2);loop{self.d+=bj(self.y());if self.d<self.b||self.d-self.i>=af||!self.an()?{break;}}self.bi(af);let c=self.d-self.i-usize::from(self.s().ends_with(&[Q]));if c==0&&self.d==self.b{self.ag(self.d);return Ok(None);}Ok(Some(c))}#[inline]fn bi(&mut self,af:usize){let c=af.min(self.d-self.i);self.d=self.i+c;if c>8*B{self.ax(self.i);self.bf=c;}}fn bz(&mut self)->Result<()>{loop{self.ag(self.d);let g=self.bc()?;self.d+=g;if self.s()==b"\r"&&self.bc()?==1&&self.y()[0]==b'\n'{self.d+=1;}if g==0||am(self.j[self.i]){self.ag(self.d);return Ok(());}}}#[inline]fn bc(&mut self)->Result<usize>{loop{match be(self.y(),self.ae){Some(g)=>return Ok(g),None=>self.an()?};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.aj==0&&self.is_drained(){if!self.an()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut q=self.d.max(self.al.get());loop{let(n,x)=av(&self.j[q..self.b],self.ae);q+=(n&x).trailing_ones()as usize;if!n&x!=0||x==0{self.al.set(q);return x==0;}}}#[cold]fn an(&mut self)->Result<bool>{if self.ae{return Ok(false);}let ap=self.i-C;if ap>0{self.ax(self.i);self.ao=C;self.az=true;self.j.copy_within(self.i..self.b,C);self.al.set(self.al.get().saturating_sub(ap));self.i-=ap;self.d-=ap;self.b-=ap;}if self.b+C==self.j.len(){self.j.resize(2*self.b,0);}self.bk+=1;if self.bk==AU{self.j.resize(self.j.len()+7*AJ,0);}let bu=self.j.len()-C;let v=&mut self.j[self.b..bu];match self.ab.read(v){Ok(0)=>self.ae=true,Ok(e)=>self.b+=e.min(v.len()),Err(p)if p.kind()==ErrorKind::Interrupted=>{}Err(p)=>return Err(Error::Read(p))}Ok(true)}#[inline(always)]fn ag(&mut self,ac:usize){self.i=ac;self.d=ac;self.aj=0;self.r=0;}#[inline(always)]fn s(&self)->&[u8]{self.au(self.i..self.d)}#[inline(always)]fn bh(&self)->&[u8;C]{h(self.au(self.d-C..self.d))}#[inline(always)]fn bd(&self)->&[u8;C]{h(self.au(self.i..self.i+C))}#[inline(always)]fn au(&self,k:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.j[k];}unsafe{self.j.get_unchecked(k)}}#[inline(always)]fn y(&self)->&[u8]{self.au(self.d..self.b)}fn ax(&mut self,br:usize){self.ah=self.bb(br);self.ao=br;self.bf=0;}fn bb(&self,ac:usize)->H{self.ah.after(&self.j[self.ao..ac],self.bf)}#[cold]pub fn reject(&self,bl:impl Display)->Error{self.bm(aq(self.s()),&bl)}fn bm(&self,bp:usize,bl:&dyn Display)->Error{let H{line,column,..}=self.bb(self.i+bp);let u=|ay:&str|Fault{line,column,message:format!("expected {bl}, found {ay}")};match&self.s()[bp..]{[]if self.d==self.b=>Error::Ended(u("the end of the input")),[]=>Error::Invalid(u("an empty line")),s=>Error::Invalid(u(&Error::quote(s)))}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,w:&mut fmt::Formatter)->fmt::Result{let H{line,column,..}=self.bb(self.i);write!(w,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}
impl Scanner<'_>{fn at(&mut self,a:usize,c:usize){assert!(c<=self.y()[a..].len());self.ag(self.d+a);self.d+=c;}fn cf(&mut self,a:usize,c:usize,e:usize){self.ax(self.d+a);self.at(a+c-1,0);self.ah=H::bo(self.ah.line+e as u64-1);self.ao=self.d;}fn cc(&mut self,ad:bool){self.ad=ad;}fn ad(&self)->bool{self.ad}}
const Q:u8=0x1a;#[inline(always)]fn x(k:u8)->bool{matches!(k,b' '|b'\t'..=b'\r')}#[inline(always)]fn am(k:u8)->bool{matches!(k,b'\n'|b'\r')}#[inline(always)]fn aq(b:&[u8])->usize{b.iter().take_while(|& &k|x(k)).count()}#[inline]fn be(b:&[u8],d:bool)->Option<usize>{match*b{[]|[Q|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!d=>None,[Q]=>Some(1),[Q,k,..]|[k,..]if x(k)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0)}}#[inline(always)]fn av(b:&[u8],d:bool)->(u64,u64){if b.len()>=B{if let(n,true)=i(h(b)){return(n,!0);}}cg(b,d)}fn cg(b:&[u8],d:bool)->(u64,u64){let mut w=[0;B];let c=b.len().min(B);let l=if c<B{w[..c].copy_from_slice(b);&w}else{h(b)};let a=|k|o(l,k);let j=a(0xe3)&((a(0x80)>>1)|(1<<c.saturating_sub(1)));let mut f=j|a(Q)|a(0xc2)|a(0xe2)|a(0xef);let mut n=i(l).0;while f!=0{let q=f.trailing_zeros()as usize;match be(&b[q..],d){Some(g)if q+g<=B=>n|=((1<<g)-1)<<q,_=>return(n,(1<<q)-1)}f&=f-1;}(n,if c<B{(1<<c)-1}else{!0})}#[inline(always)]fn bq(b:&[u8])->usize{let m=|l:& &[u8]|{l.iter().fold(0,|ay,&k|ay|u8::from(k as i8<=32))==0};B*b.chunks_exact(B).take_while(m).count()}#[inline(always)]fn bj(b:&[u8])->usize{let mut c=0;for l in b.chunks_exact(B).map(h::<u8,B>){if l.iter().fold(u8::MAX,|p,&k|p.min(k))<=b'\r'{let r=o(l,b'\n')|o(l,b'\r');if r!=0{return c+r.trailing_zeros()as usize;}}c+=B;}c+b[c..].iter().take_while(|& &k|!am(k)).count()}
const AV:usize=10000000;pub trait Readable:Sized{fn read_from(m:&mut Scanner)->Result<Self>;#[inline]fn list_from(m:&mut Scanner,e:usize)->Result<Vec<Self>>{m.b("items",e,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,e:usize)->Result<Vec<T>>{T::list_from(self,e)}pub fn table<T:Readable>(&mut self,o:usize,g:usize)->Result<Vec<Vec<T>>>{if g==0&&o>AV{return Err(self.reject(format_args!("at most {AV} rows of width 0")));}self.b("rows",o,|m|T::list_from(m,g))}}impl<T:M>Readable for T{#[inline(always)]fn read_from(m:&mut Scanner)->Result<T>{m.int("a whole number",..)}#[inline]fn list_from(m:&mut Scanner,e:usize)->Result<Vec<T>>{m.ints("a whole number",e,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:m=>m.float("a number",..),char:m=>m.char("a word"),String:m=>m.string("a word",O),Vec<u8>:m=>Ok(m.word("a word",O,|_|true)?.to_vec()),Vec<char>:m=>Ok(m.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(m:&mut Scanner)->Result<Self>{let mut d=[();N].map(|()|None);for c in&mut d{*c=Some(T::read_from(m)?);}Ok(d.map(|c|c.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(m:&mut Scanner)->Result<Self>{Ok(($first::read_from(m)?,$($other::read_from(m)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);
#[cfg(not(target_arch="x86_64"))]pub use self::portable::{i,r,o};#[cfg(target_arch="x86_64")]pub use self::sse2::{i,r,o};
#[cfg(any(test,not(target_arch="x86_64")))]mod portable{use super::*;#[inline]pub fn i(l:&[u8;B])->(u64,bool){let g=|k:u8|(k==b' ')|(b'\t'..=b'\r').contains(&k);let p=|d:bool,&k:&u8|d&(g(k)|(k as i8>32));(ab(l,g),l.iter().fold(true,p))}#[inline]pub fn o<const N:usize>(j:&[u8;N],s:u8)->u64{ab(j,|k|k==s)}#[inline]pub fn r(j:&[u8;16],e:usize)->Option<u64>{let a=c(h(j),e.saturating_sub(8))?;Some(a*100000000+c(h(&j[8..]),e.min(8))?)}#[inline]fn c(j:&[u8;8],e:usize)->Option<u64>{const AE:u64=u64::MAX/255;let q=u64::MAX.checked_shl(64-8*e as u32).unwrap_or(0);let b=(u64::from_le_bytes(*j)^(AE*0x30))&q;let w=(b.wrapping_mul((10<<8)+1)>>8)&0x00ff00ff00ff00ff;let f=(w.wrapping_mul((100<<16)+1)>>16)&0x0000ffff0000ffff;let n=(b.wrapping_add(AE*(127-9))|b)&(AE*0x80);(n==0).then_some(f.wrapping_mul((10000<<32)+1)>>32)}}
#[cfg(target_arch="x86_64")]mod sse2{use super::*;use std::arch::x86_64::*;#[inline(always)]fn g(j:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*h(j))}}#[inline(always)]pub fn i(l:&[u8;B])->(u64,bool){unsafe{let mut p=0;let mut a=_mm_setzero_si128();for q in[0,16,32,48]{let j=g(&l[q..]);let y=_mm_add_epi8(j,_mm_set1_epi8(127-13));let k=_mm_cmpgt_epi8(y,_mm_set1_epi8(127-5));let n=_mm_or_si128(k,_mm_cmpeq_epi8(j,_mm_set1_epi8(32)));let v=_mm_cmplt_epi8(j,_mm_set1_epi8(33));a=_mm_or_si128(a,_mm_xor_si128(v,n));p|=(_mm_movemask_epi8(n)as u64)<<q;}(p,_mm_movemask_epi8(a)==0)}}#[inline(always)]pub fn o<const N:usize>(j:&[u8;N],s:u8)->u64{let mut p=0;for d in 0..N/16{let j=g(&j[16*d..]);let t=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(j,_mm_set1_epi8(s as i8)))};p|=(t as u64)<<(16*d);}p}#[inline(always)]pub fn r(j:&[u8;16],e:usize)->Option<u64>{const AT:&[[u8;16];2]=&[[0;16],[0xff;16]];let x=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(AT)};unsafe{let b=_mm_xor_si128(g(j),_mm_set1_epi8(b'0' as i8));let b=_mm_and_si128(b,g(&x[e..]));if _mm_movemask_epi8(_mm_adds_epu8(b,_mm_set1_epi8(127-9)))!=0{return None;}let w=_mm_srli_epi16::<8>(_mm_mullo_epi16(b,_mm_set1_epi16((10<<8)+1)));let f=_mm_madd_epi16(w,_mm_set1_epi32((1<<16)+100));let u=_mm_madd_epi16(_mm_packs_epi32(f,f),_mm_set1_epi32((1<<16)+10000));let c=_mm_cvtsi128_si64(u)as u64;Some((c&0xffffffff)*100000000+(c>>32))}}}
const O:usize=100000000;const AO:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,f:&str)->Result<char>{self.ak(4)?;let n=match self.s(){&[k]if k.is_ascii()=>Some(char::from(k)),a=>str::from_utf8(a).ok().and_then(|a|a.parse().ok())};n.ok_or_else(||self.reject(format_args!("{f} (one character)")))}#[inline(always)]pub fn string(&mut self,f:&str,m:usize)->Result<String>{let c=self.word(f,m,|_|true)?.len();let mut a=self.d(f,c)?.to_owned();a.truncate(c);Ok(a)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let c=self.word("a word",O,|_|true)?.len();Ok(&self.d("a word",c)?[..c])}#[inline(always)]fn d(&self,f:&str,c:usize)->Result<&str>{match bt(h(self.bd())).filter(|_|c<=AO){Some(b)=>Ok(b),None=>str::from_utf8(&self.s()[..c]).map_err(|_|self.reject(format_args!("{f} in UTF-8")))}}#[inline(always)]pub fn word(&mut self,f:&str,m:usize,g:impl Fn(&[u8])->bool,)->Result<&[u8]>{let c=self.ak(m)?;if c==0||!g(self.s()){Err(self.reject(f))}else if c>m{Err(self.aw(f,m))}else{Ok(self.s())}}#[cold]fn aw(&self,f:&str,m:usize)->Error{self.reject(format_args!("{f}, of length {m} at most"))}}#[inline(always)]fn bt(j:&[u8;AO])->Option<&str>{let e=|q:usize|u64::from_le_bytes(*h(&j[q..]));let o=(e(0)|e(8)|e(16))&0x8080808080808080;(o==0).then(||unsafe{str::from_utf8_unchecked(j)})}
pub trait M:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl M for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
const AL:usize=32;const T:u64=100000000;const AQ:u64=u64::from_le_bytes([b'0';8]);static AK:[u32;10000]={let mut x=[0;10000];let mut f=0;while f<10000{x[f as usize]=(f/1000)|((f/100%10)<<8)|((f/10%10)<<16)|((f%10)<<24);f+=1;}x};#[inline(always)]fn l(b:&mut Vec<u8>,w:bool,u:u64,z:u8){let i=b.len();b.extend_from_slice(&[b'-';AL]);let v=&mut b[i..][..AL];let mut d=usize::from(w);let a=u/T;if a==0{d=aa(v,d,c(u));}else{if a<10000{d=aa(v,d,ac(a));}else if a<T{d=aa(v,d,c(a));}else{d=aa(v,d,ac(a/T));d=ar(v,d,c(a%T),8);}d=ar(v,d,c(u%T),8);}v[d]=z;b.truncate(i+d+1);}#[inline]fn bl(b:&mut Vec<u8>,p:f64,j:u32)->bool{let t=p.abs().to_bits();let ab=(t%(1<<52))|(1<<52);let k=1075u64.wrapping_sub(t>>52);if!(1..=18).contains(&j)||!(1..128).contains(&k){return false;}let m=10u64.pow(j);let s=u128::from(ab)*u128::from(m)+(1<<(k-1));let h=s>>k;if h<<k==s||h>u64::MAX.into(){return false;}l(b,p<0.0,h as u64/m,b'.');let o=b.len()-1;b.truncate(o);l(b,false,m+h as u64%m,b'\n');b[o]=b'.';true}#[inline(always)]fn c(g:u64)->u64{let g=g as u32;u64::from(AK[(g/10000)as usize])|ac((g%10000).into())}#[inline(always)]fn ac(g:u64)->u64{u64::from(AK[g as usize])<<32}#[inline(always)]fn aa(v:&mut[u8],q:usize,r:u64)->usize{let y=(r|(1<<56)).trailing_zeros()as usize/8;ar(v,q,r>>(8*y),8-y)}#[inline(always)]fn ar(v:&mut[u8],q:usize,r:u64,e:usize)->usize{v[q..q+8].copy_from_slice(&(r|AQ).to_le_bytes());q+e}
macro_rules!from_c{($edition:expr,$abi:tt,$($all:tt)*)=>{unsafe extern$abi{$($all)*}};(_,$abi:tt,$($all:tt)*)=>{extern$abi{$($all)*}};}from_c!{_,"C",fn _exit(_:i32)->!;}#[cfg(not(windows))]fn q(a:extern "C" fn()){from_c!{_,"C",fn atexit(_:extern "C" fn())->i32;}unsafe{atexit(a)};}#[cfg(windows)]fn q(a:extern "C" fn()){use std::sync::atomic::{AtomicU32,Ordering::Relaxed};from_c!{_,"system",fn FlsAlloc(_:extern "system" fn(extern "C" fn()))->u32;fn FlsSetValue(_:u32,_:extern "C" fn())->i32;}extern "system" fn bu(a:extern "C" fn()){a();}static AG:AtomicU32=AtomicU32::new(u32::MAX);unsafe{if AG.load(Relaxed)==u32::MAX{AG.store(FlsAlloc(bu),Relaxed);}FlsSetValue(AG.load(Relaxed),a);}}fn z(w:io::Result<()>){if let Err(p)=w{let b=p.kind()!=ErrorKind::BrokenPipe;if b{let _=writeln!(io::stderr(),"error: cannot write the output: {p}");}unsafe{_exit(b.into())}}}
pub struct Z{a:u8}fn bn()->&'static mut Z{let d=Box::leak(Box::new(Z{a:0}));e(|c|c.v=d as*const Z as usize);d}impl Write for Z{fn write(&mut self,j:&[u8])->io::Result<usize>{e(|c|{c.af(j);c.n(c.h);});Ok(j.len())}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{t(Some(b),|c|c.n(c.h));Ok(())}fn flush(&mut self)->io::Result<()>{flush();Ok(())}}
pub fn joined<T:Display>(d:impl IntoIterator<Item=T>,e:&str)->AD<'_,T>{AD(d.into_iter().collect(),e)}pub struct AD<'o,T>(Vec<T>,&'o str);impl<T:Display>Display for AD<'_,T>{fn fmt(&self,w:&mut fmt::Formatter)->fmt::Result{let i=w.width().is_none()&&!w.sign_plus();let mut b=Vec::new();for(ac,c)in self.0.iter().enumerate(){let h=ac+1==self.0.len();let e=if h{""}else{self.1};if let Some(p)=v(c).filter(|_|i){l(&mut b,p<0,p.unsigned_abs()as u64,0);b.pop();b.extend(e.bytes());if h||b.len()>4096{w.write_str(std::str::from_utf8(&b).or(Err(fmt::Error))?)?;b.clear();}}else{c.fmt(w)?;w.write_str(e)?;}}Ok(())}}
pub struct S<T>{b:AtomicUsize,d:RefCell<T>}unsafe impl<T:Send>Sync for S<T>{}thread_local!(static MARK:u8=const{0});impl<T>S<T>{pub const fn new(d:T)->Self{S{b:AtomicUsize::new(0),d:RefCell::new(d)}}#[inline(always)]pub fn with<R>(&self,s:impl FnOnce(&RefCell<T>)->R)->R{let c=MARK.with(|e|e as*const u8 as usize);let _unlock=loop{match self.b.compare_exchange(0,c,Acquire,Relaxed){Ok(_)=>break Some(AP(&self.b)),Err(b)if b==c=>break None,Err(_)=>std::thread::sleep(std::time::Duration::from_micros(20))}};s(&self.d)}fn by(&self)->bool{self.b.load(Relaxed)==0}}struct AP<'o>(&'o AtomicUsize);impl Drop for AP<'_>{#[inline(always)]fn drop(&mut self){self.0.store(0,Release);}}
#[inline(always)]pub fn __print_quickly<T:?Sized>(aa:&str,d:&T)->bool{if let Some(&p)=a(d){let j=aa.strip_prefix("{:.").and_then(|g|g.strip_suffix('}')?.parse().ok());return j.map_or(false,|j|ap(|b|bl(b,p,j)));}let i=a(d).or_else(||a(d).map(String::as_str));aa=="{}"&&match(v(d),i){(Some(p),_)=>ap(|b|{l(b,p<0,p.unsigned_abs()as u64,b'\n');true}),(_,Some(i))=>ap(|b|{b.extend_from_slice(i.as_bytes());b.push(b'\n');true}),_=>false}}#[inline(always)]fn ap(u:impl FnOnce(&mut Vec<u8>)->bool)->bool{e(|c|{let f=u(&mut c.b);c.n(c.k);f})}#[inline(always)]fn v<T:?Sized>(d:&T)->Option<i128>{macro_rules!try_each{($($int:ty)*)=>{None$(.or(a(d).map(|&p:&$int|p as i128)))*};}try_each!(i32 i64 u32 u64 usize)}#[inline(always)]fn a<T:?Sized,U:?Sized+'static>(d:&T)->Option<&U>{if bp::<T>()==TypeId::of::<U>(){Some(unsafe{transmute_copy::<&T,&U>(&d)})}else if bp::<T>()==TypeId::of::<&U>(){Some(unsafe{*transmute_copy::<&T,& &U>(&d)})}else{None}}#[inline(always)]fn bp<T:?Sized>()->TypeId{trait AC{fn id(&self)->TypeId where Self:'static;}impl<T:?Sized>AC for PhantomData<T>{fn id(&self)->TypeId where Self:'static,{TypeId::of::<T>()}}unsafe{transmute::<&dyn AC,&(dyn AC+'static)>(&PhantomData::<T>)}.id()}
const Y:usize=256;const AM:u64=256;const AR:[AtomicU64;2]=[AtomicU64::new(0),AtomicU64::new(0)];static AF:[[AtomicU64;2];Y]=[AR;Y];static X:AtomicUsize=AtomicUsize::new(0);static AA:AtomicUsize=AtomicUsize::new(0);fn bv(b:&mut Vec<u8>){let i=X.load(Acquire);for[u,s]in&AF[AA.load(Relaxed)..i]{let s=s.load(Relaxed);l(b,s>=AM,u.load(Relaxed),s as u8);}AA.store(i,Relaxed);}fn bw(){e(|c|{AA.store(0,Relaxed);X.store(0,Relaxed);c.n(c.h);});}pub struct Printer<'o>{d:&'o mut dyn Write,k:Option<usize>,b:Vec<u8>}impl<'o>Printer<'o>{pub fn new(d:&'o mut dyn Write)->Self{let x=d as*const dyn Write as*const u8 as usize;let k=e(|c|{(x==c.v).then(||{c.f=Some(bv);c.h.min(Y-1)})});Printer{d,k,b:Vec::new()}}#[inline(always)]pub fn int(&mut self,p:impl M,z:u8)->io::Result<()>{let t:i128=p.try_into().unwrap_or(i128::MAX);let u=match u64::try_from(t.unsigned_abs()){Ok(u)=>u,Err(_)=>return write!(self,"{p}").and_then(|()|self.write_all(&[z]))};match self.k{Some(m)=>{let i=X.load(Relaxed)%Y;AF[i][0].store(u,Relaxed);AF[i][1].store(u64::from(t<0)*AM+u64::from(z),Relaxed);X.store(i+1,Release);if i>=m{bw();}Ok(())}None=>{self.aj()?;l(&mut self.b,t<0,u,z);Ok(())}}}pub fn ints(&mut self,q:&[impl M])->io::Result<()>{let(&y,aa)=match q.split_last(){Some(ab)=>ab,None=>return self.write_all(b"\n")};for&p in aa{self.int(p,b' ')?;}self.int(y,b'\n')}#[inline(always)]fn aj(&mut self)->io::Result<()>{if self.b.len()<L{Ok(())}else{self.flush()}}}impl Write for Printer<'_>{fn write(&mut self,j:&[u8])->io::Result<usize>{if self.k.is_some(){return self.d.write(j);}self.aj()?;self.b.write(&j[..j.len().min(L)])}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{if self.k.is_some(){return self.d.write_fmt(b);}self.aj()?;self.b.write_fmt(b)}fn flush(&mut self)->io::Result<()>{let w=self.d.write_all(&self.b);self.b.clear();w.and_then(|()|self.d.flush())}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}
const L:usize=64*1024;pub struct P{b:Vec<u8>,k:usize,h:usize,v:usize,f:Option<fn(&mut Vec<u8>)>}static AI:S<P>=S::new(P{b:Vec::new(),k:0,h:0,v:0,f:None});extern "C" fn az(){if!cfg!(windows)||AI.by(){flush();}}#[inline(always)]fn e<R>(s:impl FnOnce(&mut P)->R)->R{t(None,s)}#[inline(always)]fn t<R>(b:Option<Arguments>,s:impl FnOnce(&mut P)->R)->R{if cfg!(windows){q(az);}AI.with(|c|{let f=c.borrow().f;if let Some(f)=f{f(&mut c.borrow_mut().b);}if let Some(b)=b{fmt::write(&mut AN(c),b).expect("a `Display` has failed");}s(&mut c.borrow_mut())})}struct AN<'o>(&'o RefCell<P>);impl fmt::Write for AN<'_>{fn write_str(&mut self,l:&str)->fmt::Result{self.0.borrow_mut().af(l.as_bytes());Ok(())}}impl P{#[inline(always)]fn af(&mut self,j:&[u8]){if self.b.len()+j.len()<=L{self.b.extend_from_slice(j);}else{self.ao(j);}}#[inline(always)]fn n(&mut self,m:usize){if self.b.len()>m{self.ao(b"");}}#[cold]fn ao(&mut self,i:&[u8]){z(io::stdout().write_all(&self.b).and_then(|()|io::stdout().write_all(i)),);self.b.clear();}}fn flush(){e(|c|c.ao(b""));z(io::stdout().flush());}pub fn __print(b:Arguments,g:bool){t(Some(b),|c|{if g{c.b.push(b'\n');}c.n(c.k);});}fn bf(m:usize){e(|c|c.h=m);q(az);let p=std::panic::take_hook();std::panic::set_hook(Box::new(move|d|{flush();p(d);}));}pub struct AB<R>(pub R);impl<R:Read>Read for AB<R>{fn read(&mut self,j:&mut[u8])->io::Result<usize>{e(|c|c.k=c.h);flush();self.0.read(j)}}
const AZ:usize=if cfg!(debug_assertions){1<<30}else{256<<20};pub type BA<'o>=&'o dyn Fn(&mut Scanner)->Result<()>;fn j(ab:impl Read,f:&str,e:usize,b:BA)->ExitCode{let mut m=Scanner::new(AB(ab));bf(e);let g=b(&mut m);flush();match g{Ok(())=>ExitCode::SUCCESS,Err(Error::Parse(p))=>{m.reject(format_args!("a number in this or an earlier word ({p})")).report(f)}Err(t)=>t.report(f)}}fn br(s:impl Fn()->ExitCode+Copy+Send+'static)->ExitCode{match thread::Builder::new().stack_size(AZ).spawn(s){Ok(c)=>c.join().unwrap_or(ExitCode::from(101)),Err(_)=>s()}}
pub fn main(b:fn(&mut Scanner)->Result<()>)->ExitCode{br(move||j(stdin(),"<stdin>",L,&b))}pub fn run(b:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{j(stdin(),"<stdin>",L,&|m|b(m,bn()))}
#[cfg(target_arch="x86_64")]mod avx2{use super::*;use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct R(());#[derive(Clone,Copy)]pub struct F(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn ci<T>(s:impl FnOnce()->T)->T{s()}impl R{#[inline(always)]fn ba(self,l:&D)->[F;2]{let[g,a]=unsafe{transmute::<D,[__m256i;2]>(*l)};[F(g),F(a)]}#[inline(always)]fn p(self,[g,a]:[F;2])->u64{let(g,a)=unsafe{(_mm256_movemask_epi8(g.0),_mm256_movemask_epi8(a.0))};let mut t=[0;8];t[..4].copy_from_slice(&g.to_le_bytes());t[4..].copy_from_slice(&a.to_le_bytes());u64::from_le_bytes(t)}}impl K for R{type G=F;fn detect()->Option<R>{let d=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");d.then_some(R(()))}#[inline(always)]fn run<T>(self,s:impl FnOnce()->T)->T{unsafe{ci(s)}}#[inline(always)]fn compare(self,l:&D,aa:Ordering,k:u8)->u64{let[g,a]=self.ba(l);let k=self.splat(u64::from_le_bytes([k;8]));self.p(match aa{Ordering::Less=>[k.greater_bytes(g),k.greater_bytes(a)],Ordering::Equal=>[g.equal_bytes(k),a.equal_bytes(k)],Ordering::Greater=>[g.greater_bytes(k),a.greater_bytes(k)]})}#[inline(always)]fn members(self,l:&D,x:&[u8;16])->u64{let x=self.broadcast(x);let e=self.splat(0x8040201008040201);let mut t=0;for&c in&self.ba(l){let h=F(unsafe{_mm256_srli_epi16(c.0,4)});let b=e.shuffle(h.and(self.splat(0x0707070707070707)));let ay=x.shuffle(c).and(b).equal_bytes(b);t=(t>>32)|((unsafe{_mm256_movemask_epi8(ay.0)}as u64)<<32);}t}#[inline(always)]fn vector(self,ad:[u64;A])->F{F(unsafe{transmute::<[u64;A],__m256i>(ad)})}#[inline(always)]fn broadcast(self,j:&[u8;16])->F{F(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(j.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,n:Self)->Self{F(unsafe{$instruction(self.0,n.0)})})*};}impl F{instructions!{equal_bytes:_mm256_cmpeq_epi8,greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn f(self)->__m256i{unsafe{let w=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(w,_mm256_set1_epi32((100<<16)+1))}}}impl G for F{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,minus:_mm256_sub_epi64,}#[inline(always)]fn half_lanes(self)->[u32;2*A]{unsafe{transmute::<__m256i,[u32;2*A]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn decimals(self,n:Self)->Self{F(unsafe{let f=_mm256_packus_epi32(self.f(),n.f());let q=_mm256_madd_epi16(f,_mm256_set1_epi32((10000<<16)+1));_mm256_permute4x64_epi64(q,0b11011000)})}}}
#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars([u8;16],);impl Chars{pub const fn of(r:&[u8])->Chars{let mut ar=Chars([0;16]);let mut q=0;while q<r.len(){ar=ar.with(r[q]);q+=1;}ar}pub const fn with(mut self,k:u8)->Chars{if k.is_ascii_graphic(){self.0[k as usize%16]|=1<<(k/16);}self}#[inline(always)]pub fn contains(&self,k:u8)->bool{k.is_ascii()&&(self.0[usize::from(k%16)]>>(k/16))&1==1}#[inline(always)]pub fn find(&self,f:Cpu,l:&[u8])->u64{match f.u{Some(u)=>u.members(h(l),&self.0),None=>N.members(h(l),&self.0)}}}
#[cfg(target_arch="x86_64")]pub use self::avx2::R as V;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub use self::neon::W as V;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type V=N;#[derive(Clone,Copy,Debug)]pub struct Cpu{u:Option<V>}impl Cpu{pub const PORTABLE:Cpu=Cpu{u:None};pub fn detect()->Cpu{Cpu{u:V::detect()}}#[inline(always)]pub fn run<T>(self,s:impl FnOnce(Cpu)->T)->T{match self.u{Some(u)=>u.run(#[inline(always)]move||s(Cpu{u:Some(u)}),),None=>s(Cpu::PORTABLE)}}#[inline(always)]pub fn compare(self,l:&[u8],aa:Ordering,k:u8)->u64{match self.u{Some(u)=>u.compare(h(l),aa,k),None=>N.compare(h(l),aa,k)}}}impl<'o>Scanner<'o>{pub fn with_cpu(ab:impl Read+'o,f:Cpu)->Self{let mut v=Scanner::new(ab);v.cc(f.u.is_none());v}pub fn cpu(&self)->Cpu{if self.ad(){Cpu::PORTABLE}else{Cpu::detect()}}}
impl Scanner<'_>{pub fn row(&mut self,p:&str,g:usize,j:&Chars)->Result<&[u8]>{self.ak(g)?;let h=self.s();if let Some(column)=h.iter().position(|&aw|!j.contains(aw)){Err(self.bm(column,&p))}else if h.len()!=g{let ad=match h.len(){0=>String::new(),c if c<g=>format!(" (this one has {c})"),_=>" (this one is wider)".to_owned()};Err(self.reject(format_args!("a row of width {g}{ad}")))}else{Ok(h)}}pub fn grid(&mut self,p:&str,(o,g):(usize,usize),j:&Chars,ab:u8,k:&mut Vec<u8>,)->Result<()>{let i=w(g);k.clear();k.resize(o*i,ab);let mut a=0;loop{a+=self.cpu().run(#[inline(always)]|f|self.ch(f,g,j,&mut k[a*i..]),);if a==o{return Ok(());}let h=self.row(p,g,j).map_err(|t|t.after(a,o,"rows"))?;k[a*i..][..g].copy_from_slice(h);a+=1;}}#[inline(always)]fn ch(&mut self,f:Cpu,g:usize,j:&Chars,k:&mut[u8])->usize{let mut b=self.y();let mut e=0;let mut u=true;let i=w(g);let ac:u64=!0<<(g%64);for h in k.chunks_exact_mut(i){let line=&b[aq(b)..];if line.len()<i||!x(line[g]){break;}let mut q=j.find(f,&line[i-64..])|ac;for l in line[..i-64].chunks_exact(64){q&=j.find(f,l);}if q!=!0{break;}h[..g].copy_from_slice(&line[..g]);u&=e==0||b[..b.len()-line.len()]==*b"\n";b=&line[g..];e+=1;}let d=self.y().len()-b.len();if e>1&&u{let c=(e-1)*(g+1);self.cf(d-g-c,c,e-1);self.at(1,g);}else if e>0{self.at(d-g,g);}e}}#[inline(always)]fn w(g:usize)->usize{(g/64+1)*64}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{use super::*;use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct W;#[derive(Clone,Copy)]pub struct I([uint8x16_t;2]);#[inline(always)]fn p(l:&D,g:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[o,v,z,ag]=transmute::<D,[uint8x16_t;4]>(*l);let af=vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));let t=|j:uint8x16_t|vandq_u8(g(j),af);let f=vpaddq_u8(vpaddq_u8(t(o),t(v)),vpaddq_u8(t(z),t(ag)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(f,f)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl K for W{type G=I;fn detect()->Option<W>{Some(W)}#[inline(always)]fn run<T>(self,s:impl FnOnce()->T)->T{s()}#[inline(always)]fn compare(self,l:&D,aa:Ordering,k:u8)->u64{p(l,|j|{neon!(match aa{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(j),vdupq_n_s8(k as i8)),Ordering::Equal=>vceqq_u8(j,vdupq_n_u8(k)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(j),vdupq_n_s8(k as i8))})})}#[inline(always)]fn members(self,l:&D,x:&[u8;16])->u64{const AX:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let x=self.broadcast(x).0[0];let e=self.broadcast(&AX).0[0];p(l,|j|{let h=neon!(vqtbl1q_u8(x,vandq_u8(j,vdupq_n_u8(15))));neon!(vtstq_u8(h,vqtbl1q_u8(e,vshrq_n_u8::<4>(j))))})}#[inline(always)]fn vector(self,ad:[u64;A])->I{I(unsafe{transmute::<[u64;A],[uint8x16_t;2]>(ad)})}#[inline(always)]fn broadcast(self,j:&[u8;16])->I{I([unsafe{transmute::<[u8;16],uint8x16_t>(*j)};2])}}impl I{#[inline(always)]fn m(self,n:Self,ak:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{I([ak(self.0[0],n.0[0]),ak(self.0[1],n.0[1])])}#[inline(always)]fn ae(self)->Self{self.m(self,|r,_|{let ac=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let w=neon!(vpaddlq_u8(vmulq_u8(r,ac)));let y=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let f=neon!(vpaddlq_u16(vmulq_u16(w,y)));let ab=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(f,ab))))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,n:Self)->Self{self.m(n,|o,v|neon!($instruction(o,v)))})*};}impl G for I{instructions!{and:vandq_u8,or:vorrq_u8,xor:veorq_u8,saturating_sub:vqsubq_u8,}#[inline(always)]fn half_lanes(self)->[u32;2*A]{unsafe{transmute::<[uint8x16_t;2],[u32;2*A]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,aj:Self)->Self{self.m(aj,|x,q|neon!(vqtbl1q_u8(x,vandq_u8(q,vdupq_n_u8(0x8f)))))}#[inline(always)]fn minus(self,n:Self)->Self{self.m(n,|o,v|{neon!(vreinterpretq_u8_u64(vsubq_u64(vreinterpretq_u64_u8(o),vreinterpretq_u64_u8(v))))})}#[inline(always)]fn decimals(self,n:Self)->Self{let[o,v]=self.ae().0;let[z,ag]=n.ae().0;I([o,z]).m(I([v,ag]),|o,v|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(o),vreinterpretq_u32_u8(v))))})}}}
#[derive(Clone,Copy,Debug)]pub struct N;impl K for N{type G=E;fn detect()->Option<N>{None}fn run<T>(self,s:impl FnOnce()->T)->T{s()}#[inline(always)]fn compare(self,l:&D,aa:Ordering,k:u8)->u64{match aa{Ordering::Less=>ab(l,|n|(n as i8)<k as i8),Ordering::Equal=>ab(l,|n|n==k),Ordering::Greater=>ab(l,|n|n as i8>k as i8)}}#[inline(always)]fn members(self,l:&D,x:&[u8;16])->u64{let ap=|z:u8|z.is_ascii()&&(x[usize::from(z%16)]>>(z/16))&1==1;l.iter().rev().fold(0,|t,&k|(t<<1)|u64::from(ap(k)))}fn vector(self,ad:[u64;A])->E{E(ad)}fn broadcast(self,j:&[u8;16])->E{E::ai(|q|j[q%16])}}#[derive(Clone,Copy)]pub struct E([u64;A]);impl E{fn k(self,q:usize)->u8{self.0[q/8].to_le_bytes()[q%8]}fn ai(k:impl Fn(usize)->u8)->E{E(array::from_fn(|y|u64::from_le_bytes(array::from_fn(|q|k(8*y+q)))))}fn ah(self,n:E,ak:fn(u64,u64)->u64)->E{E(array::from_fn(|y|ak(self.0[y],n.0[y])))}}impl G for E{fn half_lanes(self)->[u32;2*A]{array::from_fn(|q|(self.0[q/2]>>(q%2*32))as u32)}fn is_zero(self)->bool{self.0==[0;A]}fn and(self,n:Self)->Self{self.ah(n,|o,v|o&v)}fn or(self,n:Self)->Self{self.ah(n,|o,v|o|v)}fn xor(self,n:Self)->Self{self.ah(n,|o,v|o^v)}fn saturating_sub(self,r:Self)->Self{E::ai(|q|self.k(q).saturating_sub(r.k(q)))}fn shuffle(self,aj:Self)->Self{E::ai(|q|match aj.k(q){ac@0..=127=>self.k(q/16*16+usize::from(ac%16)),_=>0})}fn minus(self,n:Self)->Self{self.ah(n,u64::wrapping_sub)}fn decimals(self,n:Self)->Self{let af=|p:u64,&al:&u8|10*p+u64::from(al);let ae=|y:u64|y.to_be_bytes().iter().fold(0,af);let[o,v,z,ag]=self.0.map(ae);let[am,w,an,ao]=n.0.map(ae);E([o|v<<32,z|ag<<32,am|w<<32,an|ao<<32])}}
pub type D=[u8;64];const A:usize=4;pub trait K:Copy{type G:G;fn detect()->Option<Self>;fn run<T>(self,s:impl FnOnce()->T)->T;fn compare(self,l:&D,aa:Ordering,k:u8)->u64;fn members(self,l:&D,x:&[u8;16])->u64;fn vector(self,ad:[u64;A])->Self::G;fn broadcast(self,j:&[u8;16])->Self::G;#[inline(always)]fn splat(self,y:u64)->Self::G{self.vector([y;A])}}pub trait G:Copy{fn half_lanes(self)->[u32;2*A];fn is_zero(self)->bool;fn and(self,n:Self)->Self;fn or(self,n:Self)->Self;fn xor(self,n:Self)->Self;fn saturating_sub(self,r:Self)->Self;fn shuffle(self,aj:Self)->Self;fn minus(self,n:Self)->Self;fn decimals(self,n:Self)->Self;}
use std::{{array,fmt,io,str,thread},any::{TypeId},cell::{Cell,RefCell},cmp::{Ordering},convert::{TryFrom,TryInto},fmt::{Arguments,Display},io::{ErrorKind,Read,Write,stdin},marker::{PhantomData},mem::{transmute,transmute_copy},num::{ParseFloatError,ParseIntError},ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull,RangeInclusive,RangeTo,RangeToInclusive,Sub},process::{ExitCode},str::{FromStr},sync::atomic::{AtomicU64,AtomicUsize},sync::atomic::Ordering::{Acquire,Relaxed,Release}};}}
