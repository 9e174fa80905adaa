// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum e80b25b9.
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
pub type Result<T>=std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),Parse(String)}#[derive(Debug)]pub struct Fault{pub line:u64,pub column:u64,pub message:String}impl fmt::Display for Fault{fn fmt(&self,u:&mut fmt::Formatter)->fmt::Result{write!(u,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.v()?.line)}pub fn column(&self)->Option<u64>{Some(self.v()?.column)}fn v(&self)->Option<&Fault>{match self{Error::Invalid(v)|Error::Ended(v)=>Some(v),_=>None}}pub fn quote(s:&[u8])->String{let b=String::from_utf8_lossy(s);let c:String=b.chars().take(24).collect();let t=if c.len()<b.len(){"..."}else{""};format!("{c:?}{t}")}pub fn report(self,y:&str)->ExitCode{let message=match&self{Error::Write(p)if p.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)|Error::Parse(_)=>format!("{y}: {self}"),_=>format!("{y}:{self}")};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,a:usize,h:usize,d:&str)->Error{if let Error::Ended(v)=&mut self{let e=h.saturating_sub(a);v.message+=&format!("; {e} of {h} {d} missing");}self}}impl fmt::Display for Error{fn fmt(&self,u:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(v)|Error::Ended(v)=>write!(u,"{v}"),Error::Read(p)=>write!(u,"cannot read: {p}"),Error::Write(p)=>write!(u,"I/O error: {p}"),Error::Parse(p)=>u.write_str(p)}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(p:io::Error)->Error{Error::Write(p)}}impl From<ParseIntError>for Error{fn from(p:ParseIntError)->Error{Error::Parse(p.to_string())}}impl From<ParseFloatError>for Error{fn from(p:ParseFloatError)->Error{Error::Parse(p.to_string())}}
const A:usize=64;#[inline(always)]fn k<T,const N:usize>(g:&[T])->&[T;N]{g[..N].try_into().unwrap()}#[inline(always)]fn b<const N:usize>(e:&[u8;N],o:impl Fn(u8)->bool)->u64{const AT:u64=0x0102040810204080;let mut c=[[0;8];8];for a in 0..N{c[a/8][a%8]=u8::from(o(e[a]));}let d=|h|(u64::from_le_bytes(h).wrapping_mul(AT)>>56)as u8;u64::from_le_bytes(c.map(d))}
static BA:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AI:RangeInclusive<f64>=f64::MIN..=f64::MAX;impl G<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AI}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,i:&str,n:impl G<f64>)->Result<f64>{let n=n.inclusive();let c=self.aj(U)?;let w=||self.ae().filter(|l:&f64|l.is_finite());match self.by(c).or_else(w){Some(l)if n.contains(&l)=>Ok(l),_=>Err(self.ce(i,n))}}#[inline(always)]fn by(&self,c:usize)->Option<f64>{let o:&[u8;32]=self.bg();let v=self.bc()[0]==b'-';let c=c.wrapping_sub(v.into());let m=k(&o[16..]);let e=(u(m,b'.')as u16).leading_zeros()as usize;let f=match c{1..=15 if e>=c=>p(m,c)?as i64 as f64,2..=16 if e<c=>{let h=p(k(&o[15-e..]),c-1-e)?;let a=BA[e];(h as i64 as f64*a+p(m,e)?as i64 as f64)/a}_=>return None};Some(f64::from_bits(f.to_bits()|(u64::from(v)<<63)))}#[cold]fn ce(&self,i:&str,n:RangeInclusive<f64>)->Error{if n==AI{return self.reject(i);}let b=|q:&f64|format!("{q:?}").trim_end_matches(".0").to_owned();self.aw(i,b(n.start())..=b(n.end()))}}
const U:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,i:&str,n:impl G<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let n=n.inclusive();let c=self.aj(U)?;let l=match self.bz(c,T::try_from(-1).is_ok()){Some(l)=>T::try_from(l.into()).ok(),None=>self.bw()};match l{Some(l)if n.contains(&l)=>Ok(l),_=>Err(self.aw(i,n))}}#[inline(always)]fn bz(&self,c:usize,q:bool)->Option<i64>{let o:&[u8;32]=self.bg();let v=q&&self.bc()[0]==b'-';let m=k(&o[16..]);let f=match c.wrapping_sub(v.into()){h@1..=16=>p(m,h)?as i64,h@17..=19=>{let a=p(k(o),h-16)?;i64::try_from(a*10u64.pow(16)+p(m,16)?).ok()?}_=>return None};let e=-i64::from(v);Some((f^e)-e)}#[cold]fn bw<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.ae().map_or_else(||self.ae(),|l:i128|T::try_from(l).ok())}#[inline(never)]fn ae<T:FromStr>(&self)->Option<T>{let b=str::from_utf8(self.s()).ok()?;b.parse().ok().filter(|_|b.len()<=U)}#[cold]#[inline(never)]fn aw<T:Display>(&self,i:&str,n:RangeInclusive<T>)->Error{self.reject(format_args!("{i} from {} to {}",n.start(),n.end()))}}
impl Scanner<'_>{#[inline]pub fn line(&mut self,i:&str,q:usize)->Result<&[u8]>{match self.bf(q)?{Some(c)if c<=q=>Ok(&self.s()[..c]),Some(_)=>Err(self.al(i,q)),None=>Err(self.reject(i))}}#[inline]pub fn next_line(&mut self)->Result<Option<&str>>{match self.bf(O)?{Some(c)if c>O=>Err(self.al("a line",O)),Some(c)=>Ok(Some(&self.j("a line",c)?[..c])),None=>Ok(None)}}}
const AY:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,i:&str,h:usize,n:impl G<T>)->Result<Vec<T>>where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let n=n.inclusive();self.e("numbers",h,|j|j.int(i,n.clone()))}#[inline(always)]fn e<T>(&mut self,d:&str,h:usize,ah:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T>>{let f=h.saturating_mul(std::mem::size_of::<T>())<=AY;let mut b=Vec::with_capacity(if f{h}else{0});for a in 0..h{match ah(self){Ok(c)=>b.push(c),Err(r)=>return Err(r.after(a,h,d))}}Ok(b)}}
#[derive(Clone,Copy)]pub struct E{pub line:u64,pub column:u64,d:bool}impl E{fn bl(line:u64)->E{E{line,column:1,d:false}}pub fn after(self,b:&[u8],g:usize)->E{if b.is_empty(){return self;}let d=b.ends_with(b"\r");let q=b[0]==b'\n'&&!self.d;let p=bs(&b[g.min(b.len()).saturating_sub(1)..]);let t=u64::from(q)+p+u64::from(d);let column=if t==0&&b[0]!=b'\n'{self.column+ao(b)}else{1+b.rsplit(|&f|am(f)).next().map_or(0,ao)};E{line:self.line+t,column,d}}}fn bs(b:&[u8])->u64{const F:usize=64;let k=|c:u8,f:u8|u8::from((c==b'\r')|(f==b'\n'));let mut n=0;for(c,e)in b.chunks(255*F).zip(b[1..].chunks(255*F)){let mut j=[0;F];for(c,e)in c.chunks_exact(F).zip(e.chunks_exact(F)){for m in 0..F{j[m]+=k(c[m],e[m]);}}for a in e.len()/F*F..e.len(){j[a%F]+=k(c[a],e[a]);}n+=j.iter().map(|&h|u64::from(h)).sum::<u64>();}n}fn ao(b:&[u8])->u64{if b.is_ascii(){return b.len()as u64;}let o=b.iter().filter(|&f|(0x80..0xc0).contains(f)).count();let s=b.windows(3).filter(|&r|r=="\u{feff}".as_bytes()).count();(b.len()-o-s)as u64}
pub trait G<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>G<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:M>G<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let m=match self.start_bound(){Bound::Included(&m)=>m,_=>T::MIN};match self.end_bound(){Bound::Included(&a)=>m..=a,Bound::Excluded(&d)if d>T::MIN=>m..=d-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>m..=T::MAX}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);
const AK:usize=32*1024;const AV:u64=48;const C:usize=32;pub struct Scanner<'m>{y:Box<dyn Read+'m>,bj:u64,ad:bool,e:Vec<u8>,j:usize,d:usize,b:usize,g:usize,ai:u64,t:u64,ak:Cell<usize>,ao:usize,ag:E,be:usize,ay:bool,ac:bool}impl<'m>Scanner<'m>{pub fn new(y:impl Read+'m)->Self{Scanner{y:Box::new(y),bj:0,ad:false,e:vec![0;C+AK+C],j:C,d:C,b:C,g:0,ai:0,t:0,ak:Cell::new(0),ao:C,ag:E::bl(1),be:0,ay:false,ac:false}}#[inline(always)]fn aj(&mut self,q:usize)->Result<usize>{if self.t==0{self.bv();if self.t==0{self.bn(q)?;return Ok(self.d-self.j);}}self.j=self.g+self.ai.trailing_zeros()as usize;self.d=self.g+self.t.trailing_zeros()as usize;self.ai&=self.ai-1;self.t&=self.t-1;Ok(self.d-self.j)}#[inline(always)]fn bv(&mut self){let(l,x)=av(self.z(),self.ad);let bo=(l<<1)|1;self.g=self.d;self.ai=!l&bo&x;self.t=l&!bo&x;}fn bn(&mut self,q:usize)->Result<()>{loop{let az=self.is_drained();self.af(self.ak.get());if!az||!self.an()?{break;}}let ae=q.max(100).saturating_add(1);loop{self.d+=bm(self.z());let(l,x)=av(self.z(),self.ad);self.d+=(l|!x).trailing_zeros()as usize;let bs=l&x!=0||self.d-self.j>=ae;if bs||(x==0&&!self.an()?){self.bh(ae);return Ok(());}}}fn bf(&mut self,q:usize)->Result<Option<usize>>{if self.ay||self.d>C{self.bu()?;}else if self.bb()?==3&&self.z().starts_with("\u{feff}".as_bytes()){self.af(C+3);}self.ay=true;let ae=q.saturating_add(2);loop{self.d+=bi(self.z());if self.d<self.b||self.d-self.j>=ae||!self.an()?{break;}}self.bh(ae);let c=self.d-self.j-usize::from(self.s().ends_with(&[P]));if c==0&&self.d==self.b{self.af(self.d);return Ok(None);}Ok(Some(c))}#[inline]fn bh(&mut self,ae:usize){let c=ae.min(self.d-self.j);self.d=self.j+c;if c>8*A{self.ax(self.j);self.be=c;}}fn bu(&mut self)->Result<()>{loop{self.af(self.d);let i=self.bb()?;self.d+=i;if self.s()==b"\r"&&self.bb()?==1&&self.z()[0]==b'\n'{self.d+=1;}if i==0||am(self.e[self.j]){self.af(self.d);return Ok(());}}}#[inline]fn bb(&mut self)->Result<usize>{loop{match bd(self.z(),self.ad){Some(i)=>return Ok(i),None=>self.an()?};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.ai==0&&self.is_drained(){if!self.an()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut o=self.d.max(self.ak.get());loop{let(l,x)=av(&self.e[o..self.b],self.ad);o+=(l&x).trailing_ones()as usize;if!l&x!=0||x==0{self.ak.set(o);return x==0;}}}#[cold]fn an(&mut self)->Result<bool>{if self.ad{return Ok(false);}let ap=self.j-C;if ap>0{self.ax(self.j);self.ao=C;self.ay=true;self.e.copy_within(self.j..self.b,C);self.ak.set(self.ak.get().saturating_sub(ap));self.j-=ap;self.d-=ap;self.b-=ap;}if self.b+C==self.e.len(){self.e.resize(2*self.b,0);}self.bj+=1;if self.bj==AV{self.e.resize(self.e.len()+7*AK,0);}let bt=self.e.len()-C;let w=&mut self.e[self.b..bt];match self.y.read(w){Ok(0)=>self.ad=true,Ok(h)=>self.b+=h.min(w.len()),Err(p)if p.kind()==ErrorKind::Interrupted=>{}Err(p)=>return Err(Error::Read(p))}Ok(true)}#[inline(always)]fn af(&mut self,al:usize){self.j=al;self.d=al;self.ai=0;self.t=0;}#[inline(always)]fn s(&self)->&[u8]{self.au(self.j..self.d)}#[inline(always)]fn bg(&self)->&[u8;C]{k(self.au(self.d-C..self.d))}#[inline(always)]fn bc(&self)->&[u8;C]{k(self.au(self.j..self.j+C))}#[inline(always)]fn au(&self,n:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.e[n];}unsafe{self.e.get_unchecked(n)}}#[inline(always)]fn z(&self)->&[u8]{self.au(self.d..self.b)}fn ax(&mut self,br:usize){self.ag=self.ba(br);self.ao=br;self.be=0;}fn ba(&self,al:usize)->E{self.ag.after(&self.e[self.ao..al],self.be)}#[cold]pub fn reject(&self,expected:impl Display)->Error{self.bk(aq(self.s()),&expected)}fn bk(&self,bq:usize,expected:&dyn Display)->Error{let E{line,column,..}=self.ba(self.j+bq);let v=|bp:&str|Fault{line,column,message:format!("expected {expected}, found {bp}")};match&self.s()[bq..]{[]if self.d==self.b=>Error::Ended(v("the end of the input")),[]=>Error::Invalid(v("an empty line")),s=>Error::Invalid(v(&Error::quote(s)))}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,u:&mut fmt::Formatter)->fmt::Result{let E{line,column,..}=self.ba(self.j);write!(u,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}
impl Scanner<'_>{fn ak(&mut self,g:usize,c:usize){assert!(c<=self.z()[g..].len());self.af(self.d+g);self.d+=c;}fn ca(&mut self,g:usize,c:usize,h:usize){self.ax(self.d+g);self.ak(g+c-1,0);self.ag=E::bl(self.ag.line+h as u64-1);self.ao=self.d;}fn bx(&mut self,ac:bool){self.ac=ac;}fn ac(&self)->bool{self.ac}}
const P:u8=0x1a;#[inline(always)]fn x(f:u8)->bool{matches!(f,b' '|b'\t'..=b'\r')}#[inline(always)]fn am(f:u8)->bool{matches!(f,b'\n'|b'\r')}#[inline(always)]fn aq(b:&[u8])->usize{b.iter().take_while(|& &f|x(f)).count()}#[inline]fn bd(b:&[u8],d:bool)->Option<usize>{match*b{[]|[P|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!d=>None,[P]=>Some(1),[P,f,..]|[f,..]if x(f)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0)}}#[inline(always)]fn av(b:&[u8],d:bool)->(u64,u64){if b.len()>=A{if let(l,true)=m(k(b)){return(l,!0);}}cb(b,d)}fn cb(b:&[u8],d:bool)->(u64,u64){let mut q=[0;A];let c=b.len().min(A);let g=if c<A{q[..c].copy_from_slice(b);&q}else{k(b)};let a=|f|u(g,f);let j=a(0xe3)&((a(0x80)>>1)|(1<<c.saturating_sub(1)));let mut e=j|a(P)|a(0xc2)|a(0xe2)|a(0xef);let mut l=m(g).0;while e!=0{let o=e.trailing_zeros()as usize;match bd(&b[o..],d){Some(i)if o+i<=A=>l|=((1<<i)-1)<<o,_=>return(l,(1<<o)-1)}e&=e-1;}(l,if c<A{(1<<c)-1}else{!0})}#[inline(always)]fn bm(b:&[u8])->usize{let n=|g:& &[u8]|{g.iter().fold(0,|bp,&f|bp|u8::from(f as i8<=32))==0};A*b.chunks_exact(A).take_while(n).count()}#[inline(always)]fn bi(b:&[u8])->usize{let mut c=0;for g in b.chunks_exact(A).map(k::<u8,A>){if g.iter().fold(u8::MAX,|p,&f|p.min(f))<=b'\r'{let t=u(g,b'\n')|u(g,b'\r');if t!=0{return c+t.trailing_zeros()as usize;}}c+=A;}c+b[c..].iter().take_while(|& &f|!am(f)).count()}
const AX:usize=10000000;pub trait Readable:Sized{fn read_from(j:&mut Scanner)->Result<Self>;#[inline]fn list_from(j:&mut Scanner,h:usize)->Result<Vec<Self>>{j.e("items",h,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,h:usize)->Result<Vec<T>>{T::list_from(self,h)}pub fn table<T:Readable>(&mut self,o:usize,i:usize)->Result<Vec<Vec<T>>>{if i==0&&o>AX{return Err(self.reject(format_args!("at most {AX} rows of width 0")));}self.e("rows",o,|j|T::list_from(j,i))}}impl<T:M>Readable for T{#[inline(always)]fn read_from(j:&mut Scanner)->Result<T>{j.int("a whole number",..)}#[inline]fn list_from(j:&mut Scanner,h:usize)->Result<Vec<T>>{j.ints("a whole number",h,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:j=>j.float("a number",..),char:j=>j.char("a word"),String:j=>j.string("a word",O),Vec<u8>:j=>Ok(j.word("a word",O,|_|true)?.to_vec()),Vec<char>:j=>Ok(j.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(j:&mut Scanner)->Result<Self>{let mut g=[();N].map(|()|None);for c in&mut g{*c=Some(T::read_from(j)?);}Ok(g.map(|c|c.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(j:&mut Scanner)->Result<Self>{Ok(($first::read_from(j)?,$($other::read_from(j)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);
#[cfg(not(target_arch="x86_64"))]pub use self::portable::{m,p,u};#[cfg(target_arch="x86_64")]pub use self::sse2::{m,p,u};
#[cfg(any(test,not(target_arch="x86_64")))]mod portable{use super::*;#[inline]pub fn m(g:&[u8;A])->(u64,bool){let i=|f:u8|(f==b' ')|(b'\t'..=b'\r').contains(&f);let n=|d:bool,&f:&u8|d&(i(f)|(f as i8>32));(b(g,i),g.iter().fold(true,n))}#[inline]pub fn u<const N:usize>(e:&[u8;N],s:u8)->u64{b(e,|f|f==s)}#[inline]pub fn p(e:&[u8;16],h:usize)->Option<u64>{let a=c(k(e),h.saturating_sub(8))?;Some(a*100000000+c(k(&e[8..]),h.min(8))?)}#[inline]fn c(e:&[u8;8],h:usize)->Option<u64>{const AF:u64=u64::MAX/255;let o=u64::MAX.checked_shl(64-8*h as u32).unwrap_or(0);let r=(u64::from_le_bytes(*e)^(AF*0x30))&o;let w=(r.wrapping_mul((10<<8)+1)>>8)&0x00ff00ff00ff00ff;let q=(w.wrapping_mul((100<<16)+1)>>16)&0x0000ffff0000ffff;let l=(r.wrapping_add(AF*(127-9))|r)&(AF*0x80);(l==0).then_some(q.wrapping_mul((10000<<32)+1)>>32)}}
#[cfg(target_arch="x86_64")]mod sse2{use super::*;use std::arch::x86_64::*;#[inline(always)]fn n(e:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*k(e))}}#[inline(always)]pub fn m(g:&[u8;A])->(u64,bool){unsafe{let mut t=0;let mut a=_mm_setzero_si128();for o in[0,16,32,48]{let e=n(&g[o..]);let x=_mm_add_epi8(e,_mm_set1_epi8(127-13));let d=_mm_cmpgt_epi8(x,_mm_set1_epi8(127-5));let l=_mm_or_si128(d,_mm_cmpeq_epi8(e,_mm_set1_epi8(32)));let f=_mm_cmplt_epi8(e,_mm_set1_epi8(33));a=_mm_or_si128(a,_mm_xor_si128(f,l));t|=(_mm_movemask_epi8(l)as u64)<<o;}(t,_mm_movemask_epi8(a)==0)}}#[inline(always)]pub fn u<const N:usize>(e:&[u8;N],s:u8)->u64{let mut t=0;for b in 0..N/16{let e=n(&e[16*b..]);let i=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(e,_mm_set1_epi8(s as i8)))};t|=(i as u64)<<(16*b);}t}#[inline(always)]pub fn p(e:&[u8;16],h:usize)->Option<u64>{const AU:&[[u8;16];2]=&[[0;16],[0xff;16]];let v=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(AU)};unsafe{let r=_mm_xor_si128(n(e),_mm_set1_epi8(b'0' as i8));let r=_mm_and_si128(r,n(&v[h..]));if _mm_movemask_epi8(_mm_adds_epu8(r,_mm_set1_epi8(127-9)))!=0{return None;}let w=_mm_srli_epi16::<8>(_mm_mullo_epi16(r,_mm_set1_epi16((10<<8)+1)));let q=_mm_madd_epi16(w,_mm_set1_epi32((1<<16)+100));let y=_mm_madd_epi16(_mm_packs_epi32(q,q),_mm_set1_epi32((1<<16)+10000));let c=_mm_cvtsi128_si64(y)as u64;Some((c&0xffffffff)*100000000+(c>>32))}}}
const O:usize=100000000;const AP:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,i:&str)->Result<char>{self.aj(4)?;let l=match self.s(){&[f]if f.is_ascii()=>Some(char::from(f)),d=>str::from_utf8(d).ok().and_then(|d|d.parse().ok())};l.ok_or_else(||self.reject(format_args!("{i} (one character)")))}#[inline(always)]pub fn string(&mut self,i:&str,q:usize)->Result<String>{let c=self.word(i,q,|_|true)?.len();let mut d=self.j(i,c)?.to_owned();d.truncate(c);Ok(d)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let c=self.word("a word",O,|_|true)?.len();Ok(&self.j("a word",c)?[..c])}#[inline(always)]fn j(&self,i:&str,c:usize)->Result<&str>{match bo(k(self.bc())).filter(|_|c<=AP){Some(b)=>Ok(b),None=>str::from_utf8(&self.s()[..c]).map_err(|_|self.reject(format_args!("{i} in UTF-8")))}}#[inline(always)]pub fn word(&mut self,i:&str,q:usize,a:impl Fn(&[u8])->bool,)->Result<&[u8]>{let c=self.aj(q)?;if c==0||!a(self.s()){Err(self.reject(i))}else if c>q{Err(self.al(i,q))}else{Ok(self.s())}}#[cold]fn al(&self,i:&str,q:usize)->Error{self.reject(format_args!("{i}, of length {q} at most"))}}#[inline(always)]fn bo(e:&[u8;AP])->Option<&str>{let h=|o:usize|u64::from_le_bytes(*k(&e[o..]));let n=(h(0)|h(8)|h(16))&0x8080808080808080;(n==0).then(||unsafe{str::from_utf8_unchecked(e)})}
pub trait M:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl M for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
const AM:usize=32;const T:u64=100000000;const AR:u64=u64::from_le_bytes([b'0';8]);static AL:[u32;10000]={let mut u=[0;10000];let mut g=0;while g<10000{u[g as usize]=(g/1000)|((g/100%10)<<8)|((g/10%10)<<16)|((g%10)<<24);g+=1;}u};#[inline(always)]fn r(b:&mut Vec<u8>,v:bool,f:u64,aa:u8){let j=b.len();b.extend_from_slice(&[b'-';AM]);let w=&mut b[j..][..AM];let mut d=usize::from(v);let a=f/T;if a==0{d=y(w,d,c(f));}else{if a<10000{d=y(w,d,ab(a));}else if a<T{d=y(w,d,c(a));}else{d=y(w,d,ab(a/T));d=ah(w,d,c(a%T),8);}d=ah(w,d,c(f%T),8);}w[d]=aa;b.truncate(j+d+1);}#[inline]fn ay(b:&mut Vec<u8>,l:f64,e:u32)->bool{let i=l.abs().to_bits();let ac=(i%(1<<52))|(1<<52);let q=1075u64.wrapping_sub(i>>52);if!(1..=18).contains(&e)||!(1..128).contains(&q){return false;}let s=10u64.pow(e);let x=u128::from(ac)*u128::from(s)+(1<<(q-1));let m=x>>q;if m<<q==x||m>u64::MAX.into(){return false;}r(b,l<0.0,m as u64/s,b'.');let t=b.len()-1;b.truncate(t);r(b,false,s+m as u64%s,b'\n');b[t]=b'.';true}#[inline(always)]fn c(k:u64)->u64{let k=k as u32;u64::from(AL[(k/10000)as usize])|ab((k%10000).into())}#[inline(always)]fn ab(k:u64)->u64{u64::from(AL[k as usize])<<32}#[inline(always)]fn y(w:&mut[u8],o:usize,p:u64)->usize{let z=(p|(1<<56)).trailing_zeros()as usize/8;ah(w,o,p>>(8*z),8-z)}#[inline(always)]fn ah(w:&mut[u8],o:usize,p:u64,h:usize)->usize{w[o..o+8].copy_from_slice(&(p|AR).to_le_bytes());o+h}
macro_rules!from_c{($edition:expr,$abi:tt,$($all:tt)*)=>{unsafe extern$abi{$($all)*}};(_,$abi:tt,$($all:tt)*)=>{extern$abi{$($all)*}};}from_c!{_,"C",fn _exit(_:i32)->!;}#[cfg(not(windows))]fn f(a:extern "C" fn()){from_c!{_,"C",fn atexit(_:extern "C" fn())->i32;}unsafe{atexit(a)};}#[cfg(windows)]fn f(a:extern "C" fn()){use std::sync::atomic::{AtomicU32,Ordering::Relaxed};from_c!{_,"system",fn FlsAlloc(_:extern "system" fn(extern "C" fn()))->u32;fn FlsSetValue(_:u32,_:extern "C" fn())->i32;}extern "system" fn bp(a:extern "C" fn()){a();}static AH:AtomicU32=AtomicU32::new(u32::MAX);unsafe{if AH.load(Relaxed)==u32::MAX{AH.store(FlsAlloc(bp),Relaxed);}FlsSetValue(AH.load(Relaxed),a);}}fn aa(w:io::Result<()>){if let Err(p)=w{let b=p.kind()!=ErrorKind::BrokenPipe;if b{let _=writeln!(io::stderr(),"error: cannot write the output: {p}");}unsafe{_exit(b.into())}}}
pub struct Z{a:u8}fn az()->&'static mut Z{let d=Box::leak(Box::new(Z{a:0}));g(|c|c.u=d as*const Z as usize);d}impl Write for Z{fn write(&mut self,e:&[u8])->io::Result<usize>{g(|c|{c.w(e);c.o(c.j);});Ok(e.len())}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{l(Some(b),|c|c.o(c.j));Ok(())}fn flush(&mut self)->io::Result<()>{flush();Ok(())}}
pub fn joined<T:Display>(g:impl IntoIterator<Item=T>,d:&str)->AD<'_,T>{AD(g.into_iter().collect(),d)}pub struct AD<'m,T>(Vec<T>,&'m str);impl<T:Display>Display for AD<'_,T>{fn fmt(&self,u:&mut fmt::Formatter)->fmt::Result{let k=u.width().is_none()&&!u.sign_plus();let mut b=Vec::new();for(al,c)in self.0.iter().enumerate(){let j=al+1==self.0.len();let d=if j{""}else{self.1};if let Some(l)=h(c).filter(|_|k){r(&mut b,l<0,l.unsigned_abs()as u64,0);b.pop();b.extend(d.bytes());if j||b.len()>4096{u.write_str(std::str::from_utf8(&b).or(Err(fmt::Error))?)?;b.clear();}}else{c.fmt(u)?;u.write_str(d)?;}}Ok(())}}
pub struct Q<T>{b:AtomicUsize,d:RefCell<T>}unsafe impl<T:Send>Sync for Q<T>{}thread_local!(static MARK:u8=const{0});impl<T>Q<T>{pub const fn new(d:T)->Self{Q{b:AtomicUsize::new(0),d:RefCell::new(d)}}#[inline(always)]pub fn with<R>(&self,h:impl FnOnce(&RefCell<T>)->R)->R{let c=MARK.with(|e|e as*const u8 as usize);let _unlock=loop{match self.b.compare_exchange(0,c,Acquire,Relaxed){Ok(_)=>break Some(AQ(&self.b)),Err(b)if b==c=>break None,Err(_)=>std::thread::sleep(std::time::Duration::from_micros(20))}};h(&self.d)}fn bt(&self)->bool{self.b.load(Relaxed)==0}}struct AQ<'m>(&'m AtomicUsize);impl Drop for AQ<'_>{#[inline(always)]fn drop(&mut self){self.0.store(0,Release);}}
#[inline(always)]pub fn __print_quickly<T:?Sized>(ab:&str,d:&T)->bool{if let Some(&l)=a(d){let e=ab.strip_prefix("{:.").and_then(|j|j.strip_suffix('}')?.parse().ok());return e.map_or(false,|e|i(|b|ay(b,l,e)));}let m=a(d).or_else(||a(d).map(String::as_str));ab=="{}"&&match(h(d),m){(Some(l),_)=>i(|b|{r(b,l<0,l.unsigned_abs()as u64,b'\n');true}),(_,Some(m))=>i(|b|{b.extend_from_slice(m.as_bytes());b.push(b'\n');true}),_=>false}}#[inline(always)]fn i(s:impl FnOnce(&mut Vec<u8>)->bool)->bool{g(|c|{let f=s(&mut c.b);c.o(c.n);f})}#[inline(always)]fn h<T:?Sized>(d:&T)->Option<i128>{macro_rules!try_each{($($int:ty)*)=>{None$(.or(a(d).map(|&l:&$int|l as i128)))*};}try_each!(i32 i64 u32 u64 usize)}#[inline(always)]fn a<T:?Sized,U:?Sized+'static>(d:&T)->Option<&U>{if be::<T>()==TypeId::of::<U>(){Some(unsafe{transmute_copy::<&T,&U>(&d)})}else if be::<T>()==TypeId::of::<&U>(){Some(unsafe{*transmute_copy::<&T,& &U>(&d)})}else{None}}#[inline(always)]fn be<T:?Sized>()->TypeId{trait AC{fn id(&self)->TypeId where Self:'static;}impl<T:?Sized>AC for PhantomData<T>{fn id(&self)->TypeId where Self:'static,{TypeId::of::<T>()}}unsafe{transmute::<&dyn AC,&(dyn AC+'static)>(&PhantomData::<T>)}.id()}
const Y:usize=256;const AN:u64=256;const AS:[AtomicU64;2]=[AtomicU64::new(0),AtomicU64::new(0)];static AG:[[AtomicU64;2];Y]=[AS;Y];static X:AtomicUsize=AtomicUsize::new(0);static AA:AtomicUsize=AtomicUsize::new(0);fn bq(b:&mut Vec<u8>){let h=X.load(Acquire);for[f,s]in&AG[AA.load(Relaxed)..h]{let s=s.load(Relaxed);r(b,s>=AN,f.load(Relaxed),s as u8);}AA.store(h,Relaxed);}fn br(){g(|c|{AA.store(0,Relaxed);X.store(0,Relaxed);c.o(c.j);});}pub struct Printer<'m>{d:&'m mut dyn Write,t:Option<usize>,b:Vec<u8>}impl<'m>Printer<'m>{pub fn new(d:&'m mut dyn Write)->Self{let x=d as*const dyn Write as*const u8 as usize;let t=g(|c|{(x==c.u).then(||{c.i=Some(bq);c.j.min(Y-1)})});Printer{d,t,b:Vec::new()}}#[inline(always)]pub fn int(&mut self,l:impl M,aa:u8)->io::Result<()>{let v:i128=l.try_into().unwrap_or(i128::MAX);let f=match u64::try_from(v.unsigned_abs()){Ok(f)=>f,Err(_)=>return write!(self,"{l}").and_then(|()|self.write_all(&[aa]))};match self.t{Some(q)=>{let h=X.load(Relaxed)%Y;AG[h][0].store(f,Relaxed);AG[h][1].store(u64::from(v<0)*AN+u64::from(aa),Relaxed);X.store(h+1,Release);if h>=q{br();}Ok(())}None=>{self.ad()?;r(&mut self.b,v<0,f,aa);Ok(())}}}pub fn ints(&mut self,k:&[impl M])->io::Result<()>{let(&y,z)=match k.split_last(){Some(ab)=>ab,None=>return self.write_all(b"\n")};for&l in z{self.int(l,b' ')?;}self.int(y,b'\n')}#[inline(always)]fn ad(&mut self)->io::Result<()>{if self.b.len()<J{Ok(())}else{self.flush()}}}impl Write for Printer<'_>{fn write(&mut self,e:&[u8])->io::Result<usize>{if self.t.is_some(){return self.d.write(e);}self.ad()?;self.b.write(&e[..e.len().min(J)])}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{if self.t.is_some(){return self.d.write_fmt(b);}self.ad()?;self.b.write_fmt(b)}fn flush(&mut self)->io::Result<()>{let w=self.d.write_all(&self.b);self.b.clear();w.and_then(|()|self.d.flush())}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}
const J:usize=64*1024;pub struct N{b:Vec<u8>,n:usize,j:usize,u:usize,i:Option<fn(&mut Vec<u8>)>}static AJ:Q<N>=Q::new(N{b:Vec::new(),n:0,j:0,u:0,i:None});extern "C" fn ap(){if!cfg!(windows)||AJ.bt(){flush();}}#[inline(always)]fn g<R>(h:impl FnOnce(&mut N)->R)->R{l(None,h)}#[inline(always)]fn l<R>(b:Option<Arguments>,h:impl FnOnce(&mut N)->R)->R{if cfg!(windows){f(ap);}AJ.with(|c|{let i=c.borrow().i;if let Some(i)=i{i(&mut c.borrow_mut().b);}if let Some(b)=b{fmt::write(&mut AO(c),b).expect("a `Display` has failed");}h(&mut c.borrow_mut())})}struct AO<'m>(&'m RefCell<N>);impl fmt::Write for AO<'_>{fn write_str(&mut self,p:&str)->fmt::Result{self.0.borrow_mut().w(p.as_bytes());Ok(())}}impl N{#[inline(always)]fn w(&mut self,e:&[u8]){if self.b.len()+e.len()<=J{self.b.extend_from_slice(e);}else{self.ag(e);}}#[inline(always)]fn o(&mut self,q:usize){if self.b.len()>q{self.ag(b"");}}#[cold]fn ag(&mut self,t:&[u8]){aa(io::stdout().write_all(&self.b).and_then(|()|io::stdout().write_all(t)),);self.b.clear();}}fn flush(){g(|c|c.ag(b""));aa(io::stdout().flush());}pub fn __print(b:Arguments,k:bool){l(Some(b),|c|{if k{c.b.push(b'\n');}c.o(c.n);});}fn at(q:usize){g(|c|c.j=q);f(ap);let r=std::panic::take_hook();std::panic::set_hook(Box::new(move|d|{flush();r(d);}));}pub struct AB<R>(pub R);impl<R:Read>Read for AB<R>{fn read(&mut self,e:&mut[u8])->io::Result<usize>{g(|c|c.n=c.j);flush();self.0.read(e)}}
const BC:usize=if cfg!(debug_assertions){1<<30}else{256<<20};pub type BD<'m>=&'m dyn Fn(&mut Scanner)->Result<()>;fn ai(y:impl Read,i:&str,e:usize,b:BD)->ExitCode{let mut j=Scanner::new(AB(y));at(e);let f=b(&mut j);flush();match f{Ok(())=>ExitCode::SUCCESS,Err(Error::Parse(p))=>{j.reject(format_args!("a number in this or an earlier word ({p})")).report(i)}Err(r)=>r.report(i)}}fn bj(h:impl Fn()->ExitCode+Copy+Send+'static)->ExitCode{match thread::Builder::new().stack_size(BC).spawn(h){Ok(c)=>c.join().unwrap_or(ExitCode::from(101)),Err(_)=>h()}}
pub fn main(b:fn(&mut Scanner)->Result<()>)->ExitCode{bj(move||ai(stdin(),"<stdin>",J,&b))}pub fn run(b:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{ai(stdin(),"<stdin>",J,&|j|b(j,az()))}
#[cfg(target_arch="x86_64")]mod avx2{use super::*;use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct S(());#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn cd<T>(h:impl FnOnce()->T)->T{h()}impl S{#[inline(always)]fn ar(self,g:&D)->[__m256i;2]{unsafe{transmute::<D,[__m256i;2]>(*g)}}#[inline(always)]fn d(self,e:&[u8;16])->__m256i{unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(e.as_ptr().cast()))}}}impl H for S{fn detect()->Option<S>{let z=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");z.then_some(S(()))}#[inline(always)]fn run<T>(self,h:impl FnOnce()->T)->T{unsafe{cd(h)}}#[inline(always)]fn compare(self,g:&D,v:Ordering,f:u8)->u64{let f=self.d(&[f;16]);let mut i=[0;8];for(i,b)in i.chunks_exact_mut(4).zip(self.ar(g)){let m=unsafe{_mm256_movemask_epi8(match v{Ordering::Less=>_mm256_cmpgt_epi8(f,b),Ordering::Equal=>_mm256_cmpeq_epi8(b,f),Ordering::Greater=>_mm256_cmpgt_epi8(b,f)})};i.copy_from_slice(&m.to_le_bytes());}u64::from_le_bytes(i)}#[inline(always)]fn members(self,g:&D,u:&[u8;16])->u64{let mut i=0;for b in self.ar(g){let m=unsafe{let ab=_mm256_set1_epi64x(0x8040201008040201u64 as i64);let a=_mm256_and_si256(_mm256_srli_epi16(b,4),_mm256_set1_epi8(7));let o=_mm256_shuffle_epi8(ab,a);let l=_mm256_shuffle_epi8(self.d(u),b);_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(l,o),o))};i=(i>>32)|((m as u64)<<32);}i}#[inline(always)]fn convert(self,x:[K;B])->Option<[I;B]>{unsafe{let mut j=_mm256_setzero_si256();let mut q=[j;B];for(t,(line,s))in q.iter_mut().zip(x){let r=_mm256_xor_si256(self.d(line),self.d(&s.expected));j=_mm256_or_si256(j,_mm256_subs_epu8(r,self.d(&s.leeway)),);let p=_mm256_shuffle_epi8(r,_mm256_loadu_si256(s.sources.as_ptr().cast()),);let w=_mm256_maddubs_epi16(p,_mm256_set1_epi16((10<<8)+1));*t=_mm256_madd_epi16(w,_mm256_set1_epi32((100<<16)+1));}let mut k=[j;B/2];for(c,q)in k.iter_mut().zip(q.chunks_exact(2)){let aa=_mm256_packus_epi32(q[0],q[1]);let y=_mm256_madd_epi16(aa,_mm256_set1_epi32((10000<<16)+1));*c=_mm256_permute4x64_epi64(y,0b11011000);}let k=transmute::<[__m256i;B/2],[I;B]>(k);(_mm256_testz_si256(j,j)==1).then_some(k)}}}}
#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars([u8;16],);impl Chars{pub const fn of(w:&[u8])->Chars{let mut ar=Chars([0;16]);let mut a=0;while a<w.len(){ar=ar.with(w[a]);a+=1;}ar}pub const fn with(mut self,f:u8)->Chars{if f.is_ascii_graphic(){self.0[f as usize%16]|=1<<(f/16);}self}#[inline(always)]pub fn contains(&self,f:u8)->bool{f.is_ascii()&&(self.0[usize::from(f%16)]>>(f/16))&1==1}#[inline(always)]pub fn find(&self,e:Cpu,g:&[u8])->u64{match e.n{Some(n)=>n.members(k(g),&self.0),None=>L.members(k(g),&self.0)}}}
#[cfg(target_arch="x86_64")]pub use self::avx2::S as V;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub use self::neon::W as V;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type V=L;#[derive(Clone,Copy,Debug)]pub struct Cpu{n:Option<V>}impl Cpu{pub const PORTABLE:Cpu=Cpu{n:None};pub fn detect()->Cpu{Cpu{n:V::detect()}}#[inline(always)]pub fn run<T>(self,h:impl FnOnce(Cpu)->T)->T{match self.n{Some(n)=>n.run(#[inline(always)]move||h(Cpu{n:Some(n)}),),None=>h(Cpu::PORTABLE)}}#[inline(always)]pub fn compare(self,g:&[u8],v:Ordering,f:u8)->u64{match self.n{Some(n)=>n.compare(k(g),v,f),None=>L.compare(k(g),v,f)}}}impl<'m>Scanner<'m>{pub fn with_cpu(y:impl Read+'m,e:Cpu)->Self{let mut t=Scanner::new(y);t.bx(e.n.is_none());t}pub fn cpu(&self)->Cpu{if self.ac(){Cpu::PORTABLE}else{Cpu::detect()}}}
impl Scanner<'_>{pub fn row(&mut self,p:&str,i:usize,m:&Chars)->Result<&[u8]>{self.aj(i)?;let f=self.s();if let Some(column)=f.iter().position(|&aw|!m.contains(aw)){Err(self.bk(column,&p))}else if f.len()!=i{let ad=match f.len(){0=>String::new(),c if c<i=>format!(" (this one has {c})"),_=>" (this one is wider)".to_owned()};Err(self.reject(format_args!("a row of width {i}{ad}")))}else{Ok(f)}}pub fn grid(&mut self,p:&str,(o,i):(usize,usize),m:&Chars,y:u8,n:&mut Vec<u8>,)->Result<()>{let k=q(i);n.clear();n.resize(o*k,y);let mut a=0;loop{a+=self.cpu().run(#[inline(always)]|e|self.cc(e,i,m,&mut n[a*k..]),);if a==o{return Ok(());}let f=self.row(p,i,m).map_err(|r|r.after(a,o,"rows"))?;n[a*k..][..i].copy_from_slice(f);a+=1;}}#[inline(always)]fn cc(&mut self,e:Cpu,i:usize,m:&Chars,n:&mut[u8])->usize{let mut b=self.z();let mut h=0;let mut v=true;let k=q(i);let ac:u64=!0<<(i%64);for f in n.chunks_exact_mut(k){let line=&b[aq(b)..];if line.len()<k||!x(line[i]){break;}let mut u=m.find(e,&line[k-64..])|ac;for g in line[..k-64].chunks_exact(64){u&=m.find(e,g);}if u!=!0{break;}f[..i].copy_from_slice(&line[..i]);v&=h==0||b[..b.len()-line.len()]==*b"\n";b=&line[i..];h+=1;}let d=self.z().len()-b.len();if h>1&&v{let c=(h-1)*(i+1);self.ca(d-i-c,c,h-1);self.ak(1,i);}else if h>0{self.ak(d-i,i);}h}}#[inline(always)]fn q(i:usize)->usize{(i/64+1)*64}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{use super::*;use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct W;#[inline(always)]fn t(g:&D,o:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[m,y,z,aa]=transmute::<D,[uint8x16_t;4]>(*g);let af=vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));let i=|e:uint8x16_t|vandq_u8(o(e),af);let q=vpaddq_u8(vpaddq_u8(i(m),i(y)),vpaddq_u8(i(z),i(aa)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(q,q)))}}impl H for W{fn detect()->Option<W>{Some(W)}#[inline(always)]fn run<T>(self,h:impl FnOnce()->T)->T{h()}#[inline(always)]fn compare(self,g:&D,v:Ordering,f:u8)->u64{t(g,|e|unsafe{match v{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8)),Ordering::Equal=>vceqq_u8(e,vdupq_n_u8(f)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8))}})}#[inline(always)]fn members(self,g:&D,u:&[u8;16])->u64{const AZ:&[u8;16]=b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";t(g,|e|unsafe{let l=vqtbl1q_u8(vld1q_u8(u.as_ptr()),vandq_u8(e,vdupq_n_u8(15)));vtstq_u8(l,vqtbl1q_u8(vld1q_u8(AZ.as_ptr()),vshrq_n_u8::<4>(e)))})}#[inline(always)]fn convert(self,x:[K;B])->Option<[I;B]>{let mut k=[[0;R];B];unsafe{let ae=vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1));let ac=vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1));let ad=vreinterpretq_u32_u64(vdupq_n_u64((10000<<32)+1));let mut j=vdupq_n_u8(0);for(k,(line,s))in k.iter_mut().zip(x){let r=veorq_u8(vld1q_u8(line.as_ptr()),vld1q_u8(s.expected.as_ptr()));j=vorrq_u8(j,vqsubq_u8(r,vld1q_u8(s.leeway.as_ptr())));let q=|ab:usize|{let p=vqtbl1q_u8(r,vld1q_u8(s.sources[ab..].as_ptr().cast()));let w=vmulq_u16(vpaddlq_u8(vmulq_u8(p,ae)),ac);vmulq_u32(vpaddlq_u16(w),ad)};vst1q_u32(k.as_mut_ptr(),vpaddq_u32(q(0),q(2)));}(vmaxvq_u8(j)==0).then_some(k)}}}}
#[derive(Clone,Copy,Debug)]pub struct L;impl H for L{fn detect()->Option<L>{None}fn run<T>(self,h:impl FnOnce()->T)->T{h()}#[inline(always)]fn compare(self,g:&D,v:Ordering,f:u8)->u64{match v{Ordering::Less=>b(g,|a|(a as i8)<f as i8),Ordering::Equal=>b(g,|a|a==f),Ordering::Greater=>b(g,|a|a as i8>f as i8)}}#[inline(always)]fn members(self,g:&D,u:&[u8;16])->u64{let e=|z:u8|z.is_ascii()&&(u[usize::from(z%16)]>>(z/16))&1==1;g.iter().rev().fold(0,|i,&f|(i<<1)|u64::from(e(f)))}fn convert(self,x:[K;B])->Option<[I;B]>{let mut k=[[0;R];B];for(r,(line,s))in k.iter_mut().zip(x){let d=|o:usize|line.get(o).map_or(0,|f|f^s.expected[o]);if(0..line.len()).any(|o|d(o)>s.leeway[o]){return None;}let w=|l:u32,&y:&u8|10*l+u32::from(d(y.into()));*r=s.sources.map(|sources|sources.iter().rev().fold(0,w));}Some(k)}}
pub type D=[u8;64];const AE:usize=16;const R:usize=4;const AW:usize=8;const B:usize=4;const BE:u8=0x80;pub type I=[u32;R];pub type K<'m>=(&'m[u8;AE],&'m BB);#[derive(Clone,Copy)]#[repr(align(64))]pub struct BB{pub expected:[u8;AE],pub leeway:[u8;AE],pub sources:[[u8;AW];R]}pub trait H:Copy{fn detect()->Option<Self>;fn run<T>(self,h:impl FnOnce()->T)->T;fn compare(self,g:&D,v:Ordering,f:u8)->u64;fn members(self,g:&D,u:&[u8;16])->u64;fn convert(self,x:[K;B])->Option<[I;B]>;}
use std::{{fmt,io,str,thread},any::{TypeId},cell::{Cell,RefCell},cmp::{Ordering},convert::{TryFrom,TryInto},fmt::{Arguments,Display},io::{ErrorKind,Read,Write,stdin},marker::{PhantomData},mem::{transmute,transmute_copy},num::{ParseFloatError,ParseIntError},ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull,RangeInclusive,RangeTo,RangeToInclusive,Sub},process::{ExitCode},str::{FromStr},sync::atomic::{AtomicU64,AtomicUsize},sync::atomic::Ordering::{Acquire,Relaxed,Release}};}}
