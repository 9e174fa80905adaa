// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum 0bb75b2f.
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
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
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
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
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
#[allow(unused_imports)] use crate::bundled::used_by_main::*;
}

use self::input::{Building, DOCUMENT};
use self::{flood::Flood, letters::Letters};
use common_io::{Cpu, Result, Scanner};
use std::{cmp::Ordering::Equal, io::Write};

/// The submission starts here. Under Cargo, the command in `main.rs` calls `solve`.
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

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
#[allow(unused_imports)] use crate::bundled::used_by_main::*;

// The libraries that the solution uses, without their comments and tests.
#[allow(warnings, dead_code, unused_imports, unused_macros, unused_macro_rules, unsafe_code, static_mut_refs)]
mod bundled {

pub mod used_by_main {
pub use crate::bundled::common_io;
}

pub mod common_io {
#[macro_use]
mod from_c {
macro_rules! from_c {
	($edition:expr, $abi:tt, $($all:tt)*) => { unsafe extern $abi { $($all)* } };
	(_, $abi:tt, $($all:tt)*) => { extern $abi { $($all)* } };
}
}

mod error {
use std::io::{self, Write};
use std::num::{ParseFloatError, ParseIntError};
use std::{fmt, process::ExitCode};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
	Invalid(Fault),
	Ended(Fault),
	Read(io::Error),
	Write(io::Error),
	Parse(String),
}

#[derive(Debug)]
pub struct Fault {
	pub line: u64,
	pub column: u64,
	pub message: String,
}

impl fmt::Display for Fault {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		write!(f, "{}:{}: {}", self.line, self.column, self.message)
	}
}

impl Error {
	pub(in crate::bundled::common_io) fn unexpected(
		line: u64,
		column: u64,
		expected: &dyn fmt::Display,
		found: &[u8],
		is_last: bool,
	) -> Error {
		let fault = |found: &str| Fault {
			line,
			column,
			message: format!("expected {expected}, found {found}"),
		};
		match found {
			[] if is_last => Error::Ended(fault("the end of the input")),
			[] => Error::Invalid(fault("an empty line")),
			token => Error::Invalid(fault(&Error::quote(token))),
		}
	}

	pub fn line(&self) -> Option<u64> {
		Some(self.fault()?.line)
	}

	pub fn column(&self) -> Option<u64> {
		Some(self.fault()?.column)
	}

	fn fault(&self) -> Option<&Fault> {
		match self {
			Error::Invalid(fault) | Error::Ended(fault) => Some(fault),
			_ => None,
		}
	}

	pub fn quote(token: &[u8]) -> String {
		let text = String::from_utf8_lossy(token);
		let shown: String = text.chars().take(24).collect();
		let more = if shown.len() < text.len() { "..." } else { "" };
		format!("{shown:?}{more}")
	}

	pub fn report(self, source: &str) -> ExitCode {
		let message = match &self {
			Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
				return ExitCode::SUCCESS;
			}
			Error::Write(_) => self.to_string(),
			Error::Read(_) | Error::Parse(_) => format!("{source}: {self}"),
			_ => format!("{source}:{self}"),
		};
		let _ = writeln!(io::stderr(), "error: {message}");
		ExitCode::FAILURE
	}

	#[cold]
	pub fn after(mut self, done: usize, count: usize, things: &str) -> Error {
		if let Error::Ended(fault) = &mut self {
			let left = count.saturating_sub(done);
			fault.message += &format!("; {left} of {count} {things} missing");
		}
		self
	}
}

impl fmt::Display for Error {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Error::Invalid(fault) | Error::Ended(fault) => write!(f, "{fault}"),
			Error::Read(cause) => write!(f, "cannot read: {cause}"),
			Error::Write(cause) => write!(f, "I/O error: {cause}"),
			Error::Parse(cause) => f.write_str(cause),
		}
	}
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
	fn from(cause: io::Error) -> Error {
		Error::Write(cause)
	}
}

impl From<ParseIntError> for Error {
	fn from(cause: ParseIntError) -> Error {
		Error::Parse(cause.to_string())
	}
}

impl From<ParseFloatError> for Error {
	fn from(cause: ParseFloatError) -> Error {
		Error::Parse(cause.to_string())
	}
}
}
mod input {
pub mod tuned_scanner {
pub mod block {
use std::convert::TryInto;

pub const BLOCK: usize = 64;

#[inline(always)]
pub fn first<T, const N: usize>(items: &[T]) -> &[T; N] {
	items[..N].try_into().unwrap()
}

#[inline(always)]
pub fn mask_where<const N: usize>(bytes: &[u8; N], test: impl Fn(u8) -> bool) -> u64 {
	const GATHER: u64 = 0x0102_0408_1020_4080;
	let mut passed = [[0; 8]; 8];
	for i in 0..N {
		passed[i / 8][i % 8] = u8::from(test(bytes[i]));
	}
	let gather = |eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
	u64::from_le_bytes(passed.map(gather))
}
}
mod conversions {
use super::Scanner;
use super::block::first;
use super::vector::{digits, equal};
use crate::bundled::common_io::error::Result;
use std::convert::TryFrom;
use std::str::{self, FromStr};

static POWERS_OF_TEN: [f64; 16] =
	[1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const SHORT_WORD: usize = 24;

impl Scanner<'_> {
	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_integer<T: TryFrom<i128> + FromStr>(&self, length: usize) -> Option<T> {
		match self.short_integer(length, T::try_from(-1).is_ok()) {
			Some(number) => T::try_from(number.into()).ok(),
			None => self.unusual_integer(),
		}
	}

	#[cold]
	#[inline(never)]
	fn unusual_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
		self.parse_integer()
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_float(&self, length: usize) -> Option<f64> {
		self.short_decimal(length).or_else(|| self.parse_float())
	}

	#[inline(always)]
	fn short_integer(&self, length: usize, is_signed: bool) -> Option<i64> {
		let tail: &[u8; 32] = self.ending_with_token();
		let is_negative = is_signed && self.starting_with_token()[0] == b'-';
		let low = first(&tail[16..]);
		let size = match length.wrapping_sub(is_negative.into()) {
			count @ 1..=16 => digits(low, count)? as i64,
			count @ 17..=19 => {
				let high = digits(first(tail), count - 16)?;
				i64::try_from(high * 10_u64.pow(16) + digits(low, 16)?).ok()?
			}
			_ => return None,
		};
		let ones_if_negative = -i64::from(is_negative);
		Some((size ^ ones_if_negative) - ones_if_negative)
	}

	#[inline(always)]
	fn short_decimal(&self, length: usize) -> Option<f64> {
		let tail: &[u8; 32] = self.ending_with_token();
		let is_negative = self.starting_with_token()[0] == b'-';
		let length = length.wrapping_sub(is_negative.into());
		let low = first(&tail[16..]);
		let places = (equal(low, b'.') as u16).leading_zeros() as usize;
		let size = match length {
			1..=15 if places >= length => digits(low, length)? as i64 as f64,
			2..=16 if places < length => {
				let whole = digits(first(&tail[15 - places..]), length - 1 - places)?;
				let power = POWERS_OF_TEN[places];
				(whole as i64 as f64 * power + digits(low, places)? as i64 as f64) / power
			}
			_ => return None,
		};
		Some(f64::from_bits(size.to_bits() | (u64::from(is_negative) << 63)))
	}

	#[inline]
	pub(in crate::bundled::common_io) fn token_text(&self, length: usize) -> Option<&str> {
		str::from_utf8(&self.token()[..length]).ok()
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn to_text(&self, name: &str, length: usize) -> Result<&str> {
		match as_ascii(first(self.starting_with_token())).filter(|_| length <= SHORT_WORD) {
			Some(text) => Ok(text),
			None => self.parse_text(name, length),
		}
	}
}

#[allow(unsafe_code)]
#[inline(always)]
fn as_ascii(bytes: &[u8; SHORT_WORD]) -> Option<&str> {
	let eight = |at: usize| u64::from_le_bytes(*first(&bytes[at..]));
	let top_bits = (eight(0) | eight(8) | eight(16)) & 0x8080_8080_8080_8080;
	(top_bits == 0).then(|| unsafe { str::from_utf8_unchecked(bytes) })
}
}
mod for_tuned {
use super::Scanner;
use super::place::Place;

impl Scanner<'_> {
	pub(in crate::bundled::common_io) fn take_token(&mut self, skipped: usize, length: usize) {
		assert!(length <= self.unread()[skipped..].len());
		self.move_to(self.end + skipped);
		self.end += length;
	}

	pub(in crate::bundled::common_io) fn take_lines(&mut self, skipped: usize, length: usize, count: usize) {
		self.count_lines(self.end + skipped);
		self.take_token(skipped + length - 1, 0);
		self.place = Place::start_of(self.place.line + count as u64 - 1);
		self.counted = self.end;
	}

	pub(in crate::bundled::common_io) fn set_portable(&mut self, is_portable: bool) {
		self.is_portable = is_portable;
	}

	pub(in crate::bundled::common_io) fn is_portable(&self) -> bool {
		self.is_portable
	}
}
}
mod masks {
use super::block::{BLOCK, first};
use super::vector::{ascii_spaces, equal};
use crate::bundled::common_io::input::spaces::{CTRL_Z, is_line_end, width_of_space};

#[inline(always)]
pub fn space_mask(text: &[u8], is_all: bool) -> (u64, u64) {
	if text.len() >= BLOCK {
		if let (spaces, true) = ascii_spaces(first(text)) {
			return (spaces, !0);
		}
	}
	unusual_mask(text, is_all)
}

fn unusual_mask(text: &[u8], is_all: bool) -> (u64, u64) {
	let mut padded = [0; BLOCK];
	let length = text.len().min(BLOCK);
	let block = if length < BLOCK {
		padded[..length].copy_from_slice(text);
		&padded
	} else {
		first(text)
	};
	let is = |byte| equal(block, byte);
	let ideographic = is(0xe3) & ((is(0x80) >> 1) | (1 << length.saturating_sub(1)));
	let mut candidates = ideographic | is(CTRL_Z) | is(0xc2) | is(0xe2) | is(0xef);
	let mut spaces = ascii_spaces(block).0;
	while candidates != 0 {
		let at = candidates.trailing_zeros() as usize;
		match width_of_space(&text[at..], is_all) {
			Some(width) if at + width <= BLOCK => spaces |= ((1 << width) - 1) << at,
			_ => return (spaces, (1 << at) - 1),
		}
		candidates &= candidates - 1;
	}
	(spaces, if length < BLOCK { (1 << length) - 1 } else { !0 })
}

#[inline(always)]
pub fn visible_blocks(text: &[u8]) -> usize {
	let is_visible = |block: &&[u8]| {
		block.iter().fold(0, |found, &byte| found | u8::from(byte as i8 <= 32)) == 0
	};
	BLOCK * text.chunks_exact(BLOCK).take_while(is_visible).count()
}

#[inline(always)]
pub fn line_length(text: &[u8]) -> usize {
	let mut length = 0;
	for block in text.chunks_exact(BLOCK).map(first::<u8, BLOCK>) {
		if block.iter().fold(u8::MAX, |least, &byte| least.min(byte)) <= b'\r' {
			let ends = equal(block, b'\n') | equal(block, b'\r');
			if ends != 0 {
				return length + ends.trailing_zeros() as usize;
			}
		}
		length += BLOCK;
	}
	length + text[length..].iter().take_while(|&&byte| !is_line_end(byte)).count()
}
}
mod place {
use crate::bundled::common_io::input::spaces::{characters, is_line_end};

#[derive(Clone, Copy)]
pub struct Place {
	pub line: u64,
	pub column: u64,
	follows_cr: bool,
}

impl Place {
	pub(in crate::bundled::common_io) fn start_of(line: u64) -> Place {
		Place { line, column: 1, follows_cr: false }
	}

	pub fn after(self, text: &[u8], skipped: usize) -> Place {
		if text.is_empty() {
			return self;
		}
		let follows_cr = text.ends_with(b"\r");
		let starts_with_end = text[0] == b'\n' && !self.follows_cr;
		let inner = inner_line_ends(&text[skipped.min(text.len()).saturating_sub(1)..]);
		let ends = u64::from(starts_with_end) + inner + u64::from(follows_cr);
		let column = if ends == 0 && text[0] != b'\n' {
			self.column + characters(text)
		} else {
			1 + text.rsplit(|&byte| is_line_end(byte)).next().map_or(0, characters)
		};
		Place { line: self.line + ends, column, follows_cr }
	}
}

fn inner_line_ends(text: &[u8]) -> u64 {
	const LANES: usize = 64;
	let ends_line = |before: u8, byte: u8| u8::from((before == b'\r') | (byte == b'\n'));
	let mut total = 0;
	for (before, bytes) in text.chunks(255 * LANES).zip(text[1..].chunks(255 * LANES)) {
		let mut counts = [0; LANES];
		for (before, bytes) in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)) {
			for lane in 0..LANES {
				counts[lane] += ends_line(before[lane], bytes[lane]);
			}
		}
		for i in bytes.len() / LANES * LANES..bytes.len() {
			counts[i % LANES] += ends_line(before[i], bytes[i]);
		}
		total += counts.iter().map(|&count| u64::from(count)).sum::<u64>();
	}
	total
}
}
mod vector {
#[cfg(not(target_arch = "x86_64"))]
mod portable {
use crate::bundled::common_io::input::tuned_scanner::block::{BLOCK, first, mask_where};

#[inline]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
	let is_space = |byte: u8| (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
	let is_usual = |all: bool, &byte: &u8| all & (is_space(byte) | (byte as i8 > 32));
	(mask_where(block, is_space), block.iter().fold(true, is_usual))
}

#[inline]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
	mask_where(bytes, |byte| byte == wanted)
}

#[inline]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
	let high = eight_digits(first(bytes), count.saturating_sub(8))?;
	Some(high * 100_000_000 + eight_digits(first(&bytes[8..]), count.min(8))?)
}

#[inline]
fn eight_digits(bytes: &[u8; 8], count: usize) -> Option<u64> {
	const ONES: u64 = u64::MAX / 255;
	let kept = u64::MAX.checked_shl(64 - 8 * count as u32).unwrap_or(0);
	let values = (u64::from_le_bytes(*bytes) ^ (ONES * 0x30)) & kept;
	let pairs = (values.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
	let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
	let above_nine = (values.wrapping_add(ONES * (127 - 9)) | values) & (ONES * 0x80);
	(above_nine == 0).then_some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}
}
#[cfg(target_arch = "x86_64")]
mod sse2 {
#![allow(unsafe_code)]

use crate::bundled::common_io::input::tuned_scanner::block::{BLOCK, first};
use std::arch::x86_64::*;

#[inline(always)]
fn load(bytes: &[u8]) -> __m128i {
	unsafe { std::mem::transmute::<[u8; 16], __m128i>(*first(bytes)) }
}

#[inline(always)]
pub fn ascii_spaces(block: &[u8; BLOCK]) -> (u64, bool) {
	unsafe {
		let mut mask = 0;
		let mut unusual = _mm_setzero_si128();
		for at in [0, 16, 32, 48] {
			let bytes = load(&block[at..]);
			let moved = _mm_add_epi8(bytes, _mm_set1_epi8(127 - 13));
			let controls = _mm_cmpgt_epi8(moved, _mm_set1_epi8(127 - 5));
			let spaces = _mm_or_si128(controls, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(32)));
			let invisible = _mm_cmplt_epi8(bytes, _mm_set1_epi8(33));
			unusual = _mm_or_si128(unusual, _mm_xor_si128(invisible, spaces));
			mask |= (_mm_movemask_epi8(spaces) as u64) << at;
		}
		(mask, _mm_movemask_epi8(unusual) == 0)
	}
}

#[inline(always)]
pub fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
	let mut mask = 0;
	for part in 0..N / 16 {
		let bytes = load(&bytes[16 * part..]);
		let bits = unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted as i8))) };
		mask |= (bits as u64) << (16 * part);
	}
	mask
}

#[inline(always)]
pub fn digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
	const KEEP: &[[u8; 16]; 2] = &[[0; 16], [0xff; 16]];
	let keep = unsafe { std::mem::transmute::<&[[u8; 16]; 2], &[u8; 32]>(KEEP) };
	unsafe {
		let values = _mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8));
		let values = _mm_and_si128(values, load(&keep[count..]));
		if _mm_movemask_epi8(_mm_adds_epu8(values, _mm_set1_epi8(127 - 9))) != 0 {
			return None;
		}
		let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(values, _mm_set1_epi16((10 << 8) + 1)));
		let fours = _mm_madd_epi16(pairs, _mm_set1_epi32((1 << 16) + 100));
		let eights =
			_mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32((1 << 16) + 10_000));
		let both = _mm_cvtsi128_si64(eights) as u64;
		Some((both & 0xffff_ffff) * 100_000_000 + (both >> 32))
	}
}
}

#[cfg(not(target_arch = "x86_64"))]
pub use self::portable::{ascii_spaces, digits, equal};
#[cfg(target_arch = "x86_64")]
pub use self::sse2::{ascii_spaces, digits, equal};
}

use self::block::{BLOCK, first};
use self::masks::{line_length, space_mask, visible_blocks};
use self::place::Place;
use super::spaces::{BYTE_ORDER_MARK, CTRL_Z, is_line_end, leading_spaces, width_of_space};
use crate::bundled::common_io::error::{Error, Result};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::ops::Range;

const FIRST_ROOM: usize = 32 * 1024;
const MANY_READS: u64 = 48;
pub const MARGIN: usize = 32;

pub struct Scanner<'a> {
	source: Box<dyn Read + 'a>,
	reads: u64,
	has_ended: bool,
	bytes: Vec<u8>,
	start: usize,
	end: usize,
	filled: usize,
	block: usize,
	starts: u64,
	ends: u64,
	blank_until: Cell<usize>,
	counted: usize,
	place: Place,
	without_line_end: usize,
	has_begun: bool,
	is_portable: bool,
}

impl<'a> Scanner<'a> {
	pub fn new(source: impl Read + 'a) -> Self {
		Scanner {
			source: Box::new(source),
			reads: 0,
			has_ended: false,
			bytes: vec![0; MARGIN + FIRST_ROOM + MARGIN],
			start: MARGIN,
			end: MARGIN,
			filled: MARGIN,
			block: 0,
			starts: 0,
			ends: 0,
			blank_until: Cell::new(0),
			counted: MARGIN,
			place: Place::start_of(1),
			without_line_end: 0,
			has_begun: false,
			is_portable: false,
		}
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn advance(&mut self, limit: usize) -> Result<usize> {
		if self.ends == 0 {
			self.mark_block();
			if self.ends == 0 {
				self.advance_across_blocks(limit)?;
				return Ok(self.end - self.start);
			}
		}
		self.start = self.block + self.starts.trailing_zeros() as usize;
		self.end = self.block + self.ends.trailing_zeros() as usize;
		self.starts &= self.starts - 1;
		self.ends &= self.ends - 1;
		Ok(self.end - self.start)
	}

	#[inline(always)]
	fn mark_block(&mut self) {
		let (spaces, known) = space_mask(self.unread(), self.has_ended);
		let follows_space = (spaces << 1) | 1;
		self.block = self.end;
		self.starts = !spaces & follows_space & known;
		self.ends = spaces & !follows_space & known;
	}

	fn advance_across_blocks(&mut self, limit: usize) -> Result<()> {
		loop {
			let is_drained = self.is_drained();
			self.move_to(self.blank_until.get());
			if !is_drained || !self.refill()? {
				break;
			}
		}
		let longest = limit.max(100).saturating_add(1);
		loop {
			self.end += visible_blocks(self.unread());
			let (spaces, known) = space_mask(self.unread(), self.has_ended);
			self.end += (spaces | !known).trailing_zeros() as usize;
			let is_over = spaces & known != 0 || self.end - self.start >= longest;
			if is_over || (known == 0 && !self.refill()?) {
				self.finish_token(longest);
				return Ok(());
			}
		}
	}

	pub(in crate::bundled::common_io) fn advance_line(&mut self, limit: usize) -> Result<Option<usize>> {
		if self.has_begun || self.end > MARGIN {
			self.leave_line()?;
		} else if self.space_width()? == 3 && self.unread().starts_with(BYTE_ORDER_MARK) {
			self.move_to(MARGIN + 3);
		}
		self.has_begun = true;
		let longest = limit.saturating_add(2);
		loop {
			self.end += line_length(self.unread());
			if self.end < self.filled || self.end - self.start >= longest || !self.refill()? {
				break;
			}
		}
		self.finish_token(longest);
		let length = self.end - self.start - usize::from(self.token().ends_with(&[CTRL_Z]));
		if length == 0 && self.end == self.filled {
			self.move_to(self.end);
			return Ok(None);
		}
		Ok(Some(length))
	}

	#[inline]
	fn finish_token(&mut self, longest: usize) {
		let length = longest.min(self.end - self.start);
		self.end = self.start + length;
		if length > 8 * BLOCK {
			self.count_lines(self.start);
			self.without_line_end = length;
		}
	}

	fn leave_line(&mut self) -> Result<()> {
		loop {
			self.move_to(self.end);
			let width = self.space_width()?;
			self.end += width;
			if self.token() == b"\r" && self.space_width()? == 1 && self.unread()[0] == b'\n' {
				self.end += 1;
			}
			if width == 0 || is_line_end(self.bytes[self.start]) {
				self.move_to(self.end);
				return Ok(());
			}
		}
	}

	#[inline]
	fn space_width(&mut self) -> Result<usize> {
		loop {
			match width_of_space(self.unread(), self.has_ended) {
				Some(width) => return Ok(width),
				None => self.refill()?,
			};
		}
	}

	#[inline]
	pub fn at_end(&mut self) -> Result<bool> {
		while self.starts == 0 && self.is_drained() {
			if !self.refill()? {
				return Ok(true);
			}
		}
		Ok(false)
	}

	pub fn is_drained(&self) -> bool {
		let mut at = self.end.max(self.blank_until.get());
		loop {
			let (spaces, known) = space_mask(&self.bytes[at..self.filled], self.has_ended);
			at += (spaces & known).trailing_ones() as usize;
			if !spaces & known != 0 || known == 0 {
				self.blank_until.set(at);
				return known == 0;
			}
		}
	}

	#[cold]
	fn refill(&mut self) -> Result<bool> {
		if self.has_ended {
			return Ok(false);
		}
		let dropped = self.start - MARGIN;
		if dropped > 0 {
			self.count_lines(self.start);
			self.counted = MARGIN;
			self.has_begun = true;
			self.bytes.copy_within(self.start..self.filled, MARGIN);
			self.blank_until.set(self.blank_until.get().saturating_sub(dropped));
			self.start -= dropped;
			self.end -= dropped;
			self.filled -= dropped;
		}
		if self.filled + MARGIN == self.bytes.len() {
			self.bytes.resize(2 * self.filled, 0);
		}
		self.reads += 1;
		if self.reads == MANY_READS {
			self.bytes.resize(self.bytes.len() + 7 * FIRST_ROOM, 0);
		}
		let margin_start = self.bytes.len() - MARGIN;
		let room = &mut self.bytes[self.filled..margin_start];
		match self.source.read(room) {
			Ok(0) => self.has_ended = true,
			Ok(count) => self.filled += count.min(room.len()),
			Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
			Err(cause) => return Err(Error::Read(cause)),
		}
		Ok(true)
	}

	#[inline(always)]
	fn move_to(&mut self, index: usize) {
		self.start = index;
		self.end = index;
		self.starts = 0;
		self.ends = 0;
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn token(&self) -> &[u8] {
		self.slice(self.start..self.end)
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn ending_with_token(&self) -> &[u8; MARGIN] {
		first(self.slice(self.end - MARGIN..self.end))
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn starting_with_token(&self) -> &[u8; MARGIN] {
		first(self.slice(self.start..self.start + MARGIN))
	}

	#[allow(unsafe_code)]
	#[inline(always)]
	fn slice(&self, range: Range<usize>) -> &[u8] {
		if cfg!(any(debug_assertions, not(target_arch = "x86_64"))) {
			return &self.bytes[range];
		}
		unsafe { self.bytes.get_unchecked(range) }
	}

	#[inline(always)]
	pub(in crate::bundled::common_io) fn unread(&self) -> &[u8] {
		self.slice(self.end..self.filled)
	}

	fn count_lines(&mut self, until: usize) {
		self.place = self.place_of(until);
		self.counted = until;
		self.without_line_end = 0;
	}

	fn place_of(&self, index: usize) -> Place {
		self.place.after(&self.bytes[self.counted..index], self.without_line_end)
	}

	#[cold]
	pub fn reject(&self, expected: impl Display) -> Error {
		self.reject_from(leading_spaces(self.token()), &expected)
	}

	pub(in crate::bundled::common_io) fn reject_from(&self, offset: usize, expected: &dyn Display) -> Error {
		let Place { line, column, .. } = self.place_of(self.start + offset);
		Error::unexpected(line, column, expected, &self.token()[offset..], self.end == self.filled)
	}
}

impl fmt::Debug for Scanner<'_> {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		let Place { line, column, .. } = self.place_of(self.start);
		write!(f, "Scanner {{ last_token_at: {line}:{column}, .. }}")
	}
}
}

mod floats {
use super::Scanner;
use super::integers::LONGEST_NUMBER;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::{Error, Result};
use std::ops::{RangeFull, RangeInclusive};

const ANY_FLOAT: RangeInclusive<f64> = f64::MIN..=f64::MAX;

impl ValueRange<f64> for RangeFull {
	fn inclusive(self) -> RangeInclusive<f64> {
		ANY_FLOAT
	}
}

impl Scanner<'_> {
	#[inline(always)]
	pub fn float(&mut self, name: &str, range: impl ValueRange<f64>) -> Result<f64> {
		let range = range.inclusive();
		let length = self.advance(LONGEST_NUMBER)?;
		match self.to_float(length) {
			Some(number) if range.contains(&number) => Ok(number),
			_ => Err(self.wrong_float(name, range)),
		}
	}

	#[inline(never)]
	pub(super) fn parse_float(&self) -> Option<f64> {
		self.parse_token().filter(|number: &f64| number.is_finite())
	}

	#[cold]
	fn wrong_float(&self, name: &str, range: RangeInclusive<f64>) -> Error {
		if range == ANY_FLOAT {
			return self.reject(name);
		}
		let short = |limit: &f64| format!("{limit:?}").trim_end_matches(".0").to_owned();
		self.out_of_range(name, short(range.start())..=short(range.end()))
	}
}
}
mod integers {
use super::Scanner;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::{Error, Result};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
	#[inline(always)]
	pub fn int<T>(&mut self, name: &str, range: impl ValueRange<T>) -> Result<T>
	where
		T: TryFrom<i128> + FromStr + PartialOrd + Display,
	{
		let range = range.inclusive();
		let length = self.advance(LONGEST_NUMBER)?;
		match self.to_integer(length) {
			Some(number) if range.contains(&number) => Ok(number),
			_ => Err(self.out_of_range(name, range)),
		}
	}

	#[inline]
	pub(super) fn parse_integer<T: TryFrom<i128> + FromStr>(&self) -> Option<T> {
		self.parse_token().or_else(|| T::try_from(self.parse_token()?).ok())
	}

	#[inline(always)]
	pub(super) fn parse_token<T: FromStr>(&self) -> Option<T> {
		let text = self.token_text(self.token().len())?;
		text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER)
	}

	#[cold]
	#[inline(never)]
	pub(super) fn out_of_range<T: Display>(&self, name: &str, range: RangeInclusive<T>) -> Error {
		self.reject(format_args!("{name} from {} to {}", range.start(), range.end()))
	}
}
}
mod lists {
use super::Scanner;
use super::ranges::ValueRange;
use crate::bundled::common_io::error::Result;
use std::{convert::TryFrom, fmt::Display, str::FromStr};

const MOST_RESERVED: usize = 16 << 20;

impl Scanner<'_> {
	#[inline]
	pub fn ints<T>(&mut self, name: &str, count: usize, range: impl ValueRange<T>) -> Result<Vec<T>>
	where
		T: TryFrom<i128> + FromStr + PartialOrd + Display + Copy,
	{
		let range = range.inclusive();
		self.repeat("numbers", count, |input| input.int(name, range.clone()))
	}

	#[inline(always)]
	pub(super) fn repeat<T>(
		&mut self,
		things: &str,
		count: usize,
		read: impl Fn(&mut Scanner) -> Result<T>,
	) -> Result<Vec<T>> {
		let is_small = count.saturating_mul(std::mem::size_of::<T>()) <= MOST_RESERVED;
		let mut list = Vec::with_capacity(if is_small { count } else { 0 });
		for done in 0..count {
			match read(self) {
				Ok(item) => list.push(item),
				Err(error) => return Err(error.after(done, count, things)),
			}
		}
		Ok(list)
	}
}
}
mod ranges {
use crate::bundled::common_io::integer::Integer;
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull};
use std::ops::{RangeInclusive, RangeTo, RangeToInclusive};

pub trait ValueRange<T> {
	fn inclusive(self) -> RangeInclusive<T>;
}

impl<T> ValueRange<T> for RangeInclusive<T> {
	#[inline(always)]
	fn inclusive(self) -> Self {
		self
	}
}

macro_rules! ranges_of_integers {
	($($range:ty),*) => {$(
		impl<T: Integer> ValueRange<T> for $range {
			#[inline(always)]
			fn inclusive(self) -> RangeInclusive<T> {
				let low = match self.start_bound() {
					Bound::Included(&low) => low,
					_ => T::MIN,
				};
				match self.end_bound() {
					Bound::Included(&high) => low..=high,
					Bound::Excluded(&end) if end > T::MIN => low..=end - T::ONE,
					Bound::Excluded(_) => T::ONE..=T::MIN,
					Bound::Unbounded => low..=T::MAX,
				}
			}
		}
	)*};
}
ranges_of_integers!(RangeFull, Range<T>, RangeFrom<T>, RangeTo<T>, RangeToInclusive<T>);
}
pub mod spaces {
pub const CTRL_Z: u8 = 0x1a;
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[inline(always)]
pub fn is_ascii_space(byte: u8) -> bool {
	matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
	matches!(byte, b'\n' | b'\r')
}

#[inline(always)]
pub fn leading_spaces(text: &[u8]) -> usize {
	text.iter().take_while(|&&byte| is_ascii_space(byte)).count()
}

#[inline]
pub fn width_of_space(text: &[u8], is_all: bool) -> Option<usize> {
	match *text {
		[] | [CTRL_Z | 0xc2 | 0xe2 | 0xe3 | 0xef] | [0xe2..=0xef, 0x80..=0xbf] if !is_all => None,
		[CTRL_Z] => Some(1),
		[CTRL_Z, byte, ..] | [byte, ..] if is_ascii_space(byte) => Some(1),
		[0xc2, 0xa0, ..] => Some(2),
		[0xe2, 0x80, 0x80..=0x8b | 0xaf, ..]
		| [0xe2, 0x81, 0xa0, ..]
		| [0xe3, 0x80, 0x80, ..]
		| [0xef, 0xbb, 0xbf, ..] => Some(3),
		_ => Some(0),
	}
}

pub fn characters(text: &[u8]) -> u64 {
	if text.is_ascii() {
		return text.len() as u64;
	}
	let continuations = text.iter().filter(|&byte| (0x80..0xc0).contains(byte)).count();
	let marks = text.windows(3).filter(|&three| three == BYTE_ORDER_MARK).count();
	(text.len() - continuations - marks) as u64
}
}
pub mod typed {
use super::Scanner;
use super::words::LONGEST_TEXT;
use crate::bundled::common_io::error::Result;
use crate::bundled::common_io::integer::Integer;

const MOST_EMPTY_ROWS: usize = 10_000_000;

pub trait Readable: Sized {
	fn read_from(input: &mut Scanner) -> Result<Self>;

	#[inline]
	fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<Self>> {
		input.repeat("items", count, Self::read_from)
	}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Scanner<'_> {
	#[inline(always)]
	pub fn read<T: Readable>(&mut self) -> Result<T> {
		T::read_from(self)
	}

	#[inline]
	pub fn list<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
		T::list_from(self, count)
	}

	pub fn table<T: Readable>(&mut self, height: usize, width: usize) -> Result<Vec<Vec<T>>> {
		if width == 0 && height > MOST_EMPTY_ROWS {
			return Err(self.reject(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0")));
		}
		self.repeat("rows", height, |input| T::list_from(input, width))
	}
}

impl<T: Integer> Readable for T {
	#[inline(always)]
	fn read_from(input: &mut Scanner) -> Result<T> {
		input.int("a whole number", ..)
	}

	#[inline]
	fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<T>> {
		input.ints("a whole number", count, ..)
	}
}

macro_rules! readable {
	($($type:ty: $input:ident => $read:expr,)*) => {$(
		impl Readable for $type {
			#[inline(always)]
			fn read_from($input: &mut Scanner) -> Result<Self> {
				$read
			}
		}
	)*};
}
readable! {
	Usize1: input => Ok(Usize1(input.int("a whole number", 1..=usize::MAX)? - 1)),
	f64: input => input.float("a number", ..),
	char: input => input.char("a word"),
	String: input => input.string("a word", LONGEST_TEXT),
	Vec<u8>: input => Ok(input.word("a word", LONGEST_TEXT, |_| true)?.to_vec()),
	Vec<char>: input => Ok(input.next_word()?.chars().collect()),
}

impl<T: Readable, const N: usize> Readable for [T; N] {
	#[inline(always)]
	fn read_from(input: &mut Scanner) -> Result<Self> {
		let mut items = [(); N].map(|()| None);
		for item in &mut items {
			*item = Some(T::read_from(input)?);
		}
		Ok(items.map(|item| item.expect("every item is read")))
	}
}

macro_rules! tuples {
	() => {};
	($first:ident $($other:ident)*) => {
		impl<$first: Readable, $($other: Readable),*> Readable for ($first, $($other),*) {
			#[inline(always)]
			fn read_from(input: &mut Scanner) -> Result<Self> {
				Ok(($first::read_from(input)?, $($other::read_from(input)?),*))
			}
		}
		tuples!($($other)*);
	};
}
tuples!(A B C D E F G H I J K L);
}
mod words {
use super::Scanner;
use crate::bundled::common_io::error::{Error, Result};
use std::str;

pub const LONGEST_TEXT: usize = 100_000_000;

impl Scanner<'_> {
	#[inline]
	pub fn char(&mut self, name: &str) -> Result<char> {
		self.advance(4)?;
		let only_char = match self.token() {
			&[byte] if byte.is_ascii() => Some(char::from(byte)),
			word => str::from_utf8(word).ok().and_then(|word| word.parse().ok()),
		};
		only_char.ok_or_else(|| self.reject(format_args!("{name} (one character)")))
	}

	#[inline(always)]
	pub fn string(&mut self, name: &str, limit: usize) -> Result<String> {
		let length = self.word(name, limit, |_| true)?.len();
		let mut word = self.to_text(name, length)?.to_owned();
		word.truncate(length);
		Ok(word)
	}

	#[inline(always)]
	pub fn next_word(&mut self) -> Result<&str> {
		let length = self.word("a word", LONGEST_TEXT, |_| true)?.len();
		Ok(&self.to_text("a word", length)?[..length])
	}

	#[inline(always)]
	pub(super) fn parse_text(&self, name: &str, length: usize) -> Result<&str> {
		self.token_text(length).ok_or_else(|| self.reject(format_args!("{name} in UTF-8")))
	}

	#[inline(always)]
	pub fn word(
		&mut self,
		name: &str,
		limit: usize,
		accept: impl Fn(&[u8]) -> bool,
	) -> Result<&[u8]> {
		let length = self.advance(limit)?;
		if length == 0 || !accept(self.token()) {
			Err(self.reject(name))
		} else if length > limit {
			Err(self.too_long(name, limit))
		} else {
			Ok(self.token())
		}
	}

	#[cold]
	pub(super) fn too_long(&self, name: &str, limit: usize) -> Error {
		self.reject(format_args!("{name}, of length {limit} at most"))
	}
}
}

pub use self::tuned_scanner::Scanner;
}
mod integer {
use std::convert::TryFrom;
use std::{fmt::Display, ops::Sub, str::FromStr};

pub trait Integer:
	Copy + PartialOrd + Display + FromStr + TryFrom<i128> + Sub<Output = Self>
{
	const MIN: Self;
	const MAX: Self;
	const ONE: Self;
}

macro_rules! integers {
	($($int:ident)*) => {$(
		impl Integer for $int {
			const MIN: $int = $int::MIN;
			const MAX: $int = $int::MAX;
			const ONE: $int = 1;
		}
	)*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}
mod output {
mod exit {
#![allow(unsafe_code)]

use std::io::{self, ErrorKind, Write};

from_c! { _, "C", fn _exit(_: i32) -> !; }

#[cfg(not(windows))]
pub fn call_on_exit(function: extern "C" fn()) {
	from_c! { _, "C", fn atexit(_: extern "C" fn()) -> i32; }
	unsafe { atexit(function) };
}

#[cfg(windows)]
pub fn call_on_exit(function: extern "C" fn()) {
	use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
	from_c! {
		_, "system",
		fn FlsAlloc(_: extern "system" fn(extern "C" fn())) -> u32;
		fn FlsSetValue(_: u32, _: extern "C" fn()) -> i32;
	}
	extern "system" fn call(function: extern "C" fn()) {
		function();
	}
	static SLOT: AtomicU32 = AtomicU32::new(u32::MAX);
	unsafe {
		if SLOT.load(Relaxed) == u32::MAX {
			SLOT.store(FlsAlloc(call), Relaxed);
		}
		FlsSetValue(SLOT.load(Relaxed), function);
	}
}

pub fn exit_on_error(written: io::Result<()>) {
	if let Err(cause) = written {
		let is_error = cause.kind() != ErrorKind::BrokenPipe;
		if is_error {
			let _ = writeln!(io::stderr(), "error: cannot write the output: {cause}");
		}
		unsafe { _exit(is_error.into()) }
	}
}
}
pub mod handle {
use super::held;
use super::stdout::{flush, may_hold, pass_on};
use std::fmt::Arguments;
use std::io::{self, Write};

pub struct SharedOutput;

impl Write for SharedOutput {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		if may_hold() {
			held::add(|buffer| held::push_bytes(buffer, bytes));
		} else {
			pass_on(|output| output.write_all(bytes));
		}
		Ok(bytes.len())
	}

	fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
		if may_hold() {
			held::add_text(text, false);
		} else {
			pass_on(|output| output.write_fmt(text));
		}
		Ok(())
	}

	fn flush(&mut self) -> io::Result<()> {
		flush();
		Ok(())
	}
}
}
mod held {
use super::exit::{call_on_exit, exit_on_error};
use std::cell::RefCell;
use std::fmt::{self, Arguments};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};

const CAPACITY: usize = 64 * 1024;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

thread_local! {
	static DRAFT: ManuallyDrop<RefCell<Vec<u8>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

#[inline(always)]
pub fn add<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
	if DRAFT.with(|draft| !draft.borrow().is_empty()) {
		add_text(format_args!(""), false);
	}
	with_buffer(push)
}

#[inline(always)]
fn with_buffer<T>(push: impl FnOnce(&mut Vec<u8>) -> T) -> T {
	if cfg!(windows) {
		call_on_exit(write_on_exit);
	}
	let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
	let result = push(&mut buffer);
	if buffer.len() > CAPACITY {
		write_with(&mut buffer, b"");
	}
	result
}

#[inline(always)]
pub fn push_bytes(buffer: &mut Vec<u8>, bytes: &[u8]) {
	if bytes.len() < CAPACITY / 2 {
		buffer.extend_from_slice(bytes);
	} else {
		write_with(buffer, bytes);
	}
}

pub fn add_text(text: Arguments, ends_line: bool) {
	DRAFT.with(|draft| {
		fmt::write(&mut Draft(draft), text).expect("a `Display` has failed");
		let mut draft = draft.borrow_mut();
		with_buffer(|buffer| {
			push_bytes(buffer, &draft);
			if ends_line {
				buffer.push(b'\n');
			}
		});
		draft.clear();
	});
}

struct Draft<'a>(&'a RefCell<Vec<u8>>);

impl fmt::Write for Draft<'_> {
	fn write_str(&mut self, piece: &str) -> fmt::Result {
		let mut draft = self.0.borrow_mut();
		match piece.as_bytes() {
			bytes if draft.len() + bytes.len() > CAPACITY => add_long(&mut draft, bytes),
			&[byte] => draft.push(byte),
			bytes => draft.extend_from_slice(bytes),
		}
		Ok(())
	}
}

#[cold]
fn add_long(draft: &mut Vec<u8>, more: &[u8]) {
	with_buffer(|buffer| {
		push_bytes(buffer, draft);
		push_bytes(buffer, more);
	});
	draft.clear();
}

pub fn write() {
	add(|buffer| write_with(buffer, b""));
}

#[cold]
fn write_with(buffer: &mut Vec<u8>, more: &[u8]) {
	for bytes in [&buffer[..], more].iter().filter(|bytes| !bytes.is_empty()) {
		exit_on_error(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()));
	}
	buffer.clear();
}

pub fn write_on_exit_and_panic() {
	call_on_exit(write_on_exit);
	let report_panic = std::panic::take_hook();
	std::panic::set_hook(Box::new(move |panic| {
		write();
		report_panic(panic);
	}));
}

extern "C" fn write_on_exit() {
	let buffer = if cfg!(windows) { BUFFER.try_lock().ok() } else { BUFFER.lock().ok() };
	if let Some(mut buffer) = buffer {
		write_with(&mut buffer, b"");
	}
}
}
pub mod stdout {
use super::exit::exit_on_error;
use super::held;
use std::fmt::Arguments;
use std::io::{self, Read, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

const OUTSIDE: u8 = 0;
const AT_ONCE: u8 = 1;
const BEFORE_READING: u8 = 2;
const HOLDING: u8 = 3;

static MODE: AtomicU8 = AtomicU8::new(OUTSIDE);
static IS_LINE_OPEN: AtomicBool = AtomicBool::new(false);

pub fn while_printing<T>(may_hold: bool, work: impl FnOnce() -> T) -> T {
	if may_hold {
		held::write_on_exit_and_panic();
	}
	MODE.store(if may_hold { BEFORE_READING } else { AT_ONCE }, Relaxed);
	let result = work();
	flush();
	MODE.store(OUTSIDE, Relaxed);
	result
}

#[inline(always)]
pub fn is_holding() -> bool {
	MODE.load(Relaxed) == HOLDING
}

#[inline(always)]
pub fn may_hold() -> bool {
	MODE.load(Relaxed) >= BEFORE_READING
}

pub fn __print(text: Arguments, ends_line: bool) {
	let ending = if ends_line { "\n" } else { "" };
	match MODE.load(Relaxed) {
		HOLDING => held::add_text(text, ends_line),
		OUTSIDE => std::print!("{text}{ending}"),
		_ => pass_on(|output| write!(output, "{text}{ending}")),
	}
}

pub fn pass_on(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
	held::write();
	exit_on_error(write(&mut Direct(io::stdout().lock())));
}

pub fn flush() {
	held::write();
	if IS_LINE_OPEN.swap(false, Relaxed) {
		exit_on_error(io::stdout().flush());
	}
}

struct Direct(StdoutLock<'static>);

impl Write for Direct {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		if let Some(&last) = bytes.last() {
			IS_LINE_OPEN.store(last != b'\n', Relaxed);
		}
		self.0.write_all(bytes).map(|()| bytes.len())
	}

	fn flush(&mut self) -> io::Result<()> {
		self.0.flush()
	}
}

pub struct FlushFirst<R>(pub R);

impl<R: Read> Read for FlushFirst<R> {
	fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
		if may_hold() {
			MODE.store(HOLDING, Relaxed);
		}
		flush();
		self.0.read(bytes)
	}
}
}
}
mod program {
use crate::bundled::common_io::error::{Error, Result};
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::output::handle::SharedOutput;
use crate::bundled::common_io::output::stdout::{FlushFirst, while_printing};
use crate::bundled::common_io::stack::with_large_stack;
use std::io::{Read, Write};
use std::process::ExitCode;

const MAY_HOLD_BACK: bool = !cfg!(debug_assertions);

type Solver<'a> = &'a dyn Fn(&mut Scanner) -> Result<()>;

pub fn main(solve: fn(&mut Scanner) -> Result<()>) -> ExitCode {
	with_large_stack(move || run_on_input(&solve))
}

pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
	run_on_input(&|input| solve(input, &mut SharedOutput))
}

fn run_on_input(solve: Solver) -> ExitCode {
	run_on(std::io::stdin(), "<stdin>", MAY_HOLD_BACK, solve)
}

fn run_on(source: impl Read, name: &str, may_hold: bool, solve: Solver) -> ExitCode {
	let mut input = Scanner::new(FlushFirst(source));
	match while_printing(may_hold, || solve(&mut input)) {
		Ok(()) => ExitCode::SUCCESS,
		Err(Error::Parse(cause)) => {
			input.reject(format_args!("a number in this or an earlier word ({cause})")).report(name)
		}
		Err(error) => error.report(name),
	}
}
}
mod stack {
use std::process::ExitCode;
use std::thread;

const STACK_BYTES: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

pub fn with_large_stack(work: impl Fn() -> ExitCode + Copy + Send + 'static) -> ExitCode {
	if !thread_helps() {
		return work();
	}
	match thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
		Ok(handle) => handle.join().unwrap_or(ExitCode::from(101)),
		Err(_) => work(),
	}
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[allow(unsafe_code)]
fn thread_helps() -> bool {
	const STACK: i32 = 3;
	const ADDRESS_SPACE: i32 = 9;
	const UNLIMITED: usize = usize::MAX;
	from_c! { _, "C", fn getrlimit(_: i32, _: &mut [usize; 2]) -> i32; }
	let limit_of = |resource: i32| {
		let mut limits = [0; 2];
		let has_failed = unsafe { getrlimit(resource, &mut limits) } != 0;
		(!has_failed).then_some(limits[0])
	};
	limit_of(STACK).unwrap_or(0) < STACK_BYTES / 2
		&& limit_of(ADDRESS_SPACE).unwrap_or(UNLIMITED) == UNLIMITED
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn thread_helps() -> bool {
	true
}
}
mod tuned {
#[cfg(target_arch = "x86_64")]
mod avx2 {
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, Simd, Values};
use std::arch::x86_64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
	work()
}

impl Avx2 {
	#[inline(always)]
	fn halves(self, block: &Block) -> [__m256i; 2] {
		unsafe { transmute::<Block, [__m256i; 2]>(*block) }
	}

	#[inline(always)]
	fn broadcast(self, bytes: &[u8; 16]) -> __m256i {
		unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) }
	}
}

impl Simd for Avx2 {
	fn detect() -> Option<Avx2> {
		let has_all = is_x86_feature_detected!("avx2")
			&& is_x86_feature_detected!("bmi1")
			&& is_x86_feature_detected!("bmi2")
			&& is_x86_feature_detected!("lzcnt")
			&& is_x86_feature_detected!("popcnt");
		has_all.then_some(Avx2(()))
	}

	#[inline(always)]
	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		unsafe { with_avx2(work) }
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		let byte = self.broadcast(&[byte; 16]);
		let mut bits = [0; 8];
		for (bits, half) in bits.chunks_exact_mut(4).zip(self.halves(block)) {
			let half_bits = unsafe {
				_mm256_movemask_epi8(match order {
					Ordering::Less => _mm256_cmpgt_epi8(byte, half),
					Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
					Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
				})
			};
			bits.copy_from_slice(&half_bits.to_le_bytes());
		}
		u64::from_le_bytes(bits)
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		let mut bits = 0;
		for half in self.halves(block) {
			let half_bits = unsafe {
				let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
				let high = _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
				let bit = _mm256_shuffle_epi8(powers, high);
				let entry = _mm256_shuffle_epi8(self.broadcast(table), half);
				_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(entry, bit), bit))
			};
			bits = (bits >> 32) | ((half_bits as u64) << 32);
		}
		bits
	}

	#[inline(always)]
	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		unsafe {
			let mut excess = _mm256_setzero_si256();
			let mut fours = [excess; GROUP];
			for (four, (line, pattern)) in fours.iter_mut().zip(lines) {
				let values =
					_mm256_xor_si256(self.broadcast(line), self.broadcast(&pattern.expected));
				excess = _mm256_or_si256(
					excess,
					_mm256_subs_epu8(values, self.broadcast(&pattern.leeway)),
				);
				let digits = _mm256_shuffle_epi8(
					values,
					_mm256_loadu_si256(pattern.sources.as_ptr().cast()),
				);
				let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((10 << 8) + 1));
				*four = _mm256_madd_epi16(pairs, _mm256_set1_epi32((100 << 16) + 1));
			}
			let mut numbers = [excess; GROUP / 2];
			for (both, fours) in numbers.iter_mut().zip(fours.chunks_exact(2)) {
				let packed = _mm256_packus_epi32(fours[0], fours[1]);
				let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32((10_000 << 16) + 1));
				*both = _mm256_permute4x64_epi64(eights, 0b11_01_10_00);
			}
			let numbers = transmute::<[__m256i; GROUP / 2], [Values; GROUP]>(numbers);
			(_mm256_testz_si256(excess, excess) == 1).then_some(numbers)
		}
	}
}
}
pub mod chars {
use super::cpu::Cpu;
use super::portable::Portable;
use super::simd::Simd;
use crate::bundled::common_io::input::tuned_scanner::block::first;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chars(
	[u8; 16],
);

impl Chars {
	pub const fn of(chars: &[u8]) -> Chars {
		let mut set = Chars([0; 16]);
		let mut i = 0;
		while i < chars.len() {
			set = set.with(chars[i]);
			i += 1;
		}
		set
	}

	#[must_use]
	pub const fn with(mut self, byte: u8) -> Chars {
		if byte.is_ascii_graphic() {
			self.0[byte as usize % 16] |= 1 << (byte / 16);
		}
		self
	}

	#[inline(always)]
	pub fn contains(&self, byte: u8) -> bool {
		byte.is_ascii() && (self.0[usize::from(byte % 16)] >> (byte / 16)) & 1 == 1
	}

	#[inline(always)]
	pub fn find(&self, cpu: Cpu, block: &[u8]) -> u64 {
		match cpu.simd {
			Some(simd) => simd.members(first(block), &self.0),
			None => Portable.members(first(block), &self.0),
		}
	}
}
}
pub mod cpu {
use super::portable::Portable;
use super::simd::Simd;
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::input::tuned_scanner::block::first;
use std::{cmp::Ordering, io::Read};

#[cfg(target_arch = "x86_64")]
pub use super::avx2::Avx2 as Native;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub use super::neon::Neon as Native;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little"))))]
pub type Native = Portable;

#[derive(Clone, Copy, Debug)]
pub struct Cpu {
	pub(in crate::bundled::common_io) simd: Option<Native>,
}

impl Cpu {
	pub const PORTABLE: Cpu = Cpu { simd: None };

	pub fn detect() -> Cpu {
		Cpu { simd: Native::detect() }
	}

	#[inline(always)]
	pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
		match self.simd {
			Some(simd) => simd.run(
				#[inline(always)]
				move || work(Cpu { simd: Some(simd) }),
			),
			None => work(Cpu::PORTABLE),
		}
	}

	#[inline(always)]
	pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
		match self.simd {
			Some(simd) => simd.compare(first(block), order, byte),
			None => Portable.compare(first(block), order, byte),
		}
	}
}

impl<'a> Scanner<'a> {
	pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
		let mut scanner = Scanner::new(source);
		scanner.set_portable(cpu.simd.is_none());
		scanner
	}

	pub fn cpu(&self) -> Cpu {
		if self.is_portable() { Cpu::PORTABLE } else { Cpu::detect() }
	}
}
}
mod grid {
use super::chars::Chars;
use super::cpu::Cpu;
use crate::bundled::common_io::error::Result;
use crate::bundled::common_io::input::Scanner;
use crate::bundled::common_io::input::spaces::{is_ascii_space, leading_spaces};

impl Scanner<'_> {
	pub fn row(&mut self, cell_name: &str, width: usize, cells: &Chars) -> Result<&[u8]> {
		self.advance(width)?;
		let row = self.token();
		if let Some(column) = row.iter().position(|&cell| !cells.contains(cell)) {
			Err(self.reject_from(column, &cell_name))
		} else if row.len() != width {
			let this = match row.len() {
				0 => String::new(),
				length if length < width => format!(" (this one has {length})"),
				_ => " (this one is wider)".to_owned(),
			};
			Err(self.reject(format_args!("a row of width {width}{this}")))
		} else {
			Ok(row)
		}
	}

	pub fn grid(
		&mut self,
		cell_name: &str,
		(height, width): (usize, usize),
		cells: &Chars,
		padding: u8,
		grid: &mut Vec<u8>,
	) -> Result<()> {
		let stride = padded(width);
		grid.clear();
		grid.resize(height * stride, padding);
		let mut done = 0;
		loop {
			done += self.cpu().run(
				#[inline(always)]
				|cpu| self.usual_rows(cpu, width, cells, &mut grid[done * stride..]),
			);
			if done == height {
				return Ok(());
			}
			let row = self
				.row(cell_name, width, cells)
				.map_err(|error| error.after(done, height, "rows"))?;
			grid[done * stride..][..width].copy_from_slice(row);
			done += 1;
		}
	}

	#[inline(always)]
	fn usual_rows(&mut self, cpu: Cpu, width: usize, cells: &Chars, grid: &mut [u8]) -> usize {
		let mut text = self.unread();
		let mut count = 0;
		let mut has_only_lf_between = true;
		let stride = padded(width);
		let past_the_row: u64 = !0 << (width % 64);
		for row in grid.chunks_exact_mut(stride) {
			let line = &text[leading_spaces(text)..];
			if line.len() < stride || !is_ascii_space(line[width]) {
				break;
			}
			let mut fits = cells.find(cpu, &line[stride - 64..]) | past_the_row;
			for block in line[..stride - 64].chunks_exact(64) {
				fits &= cells.find(cpu, block);
			}
			if fits != !0 {
				break;
			}
			row[..width].copy_from_slice(&line[..width]);
			has_only_lf_between &= count == 0 || text[..text.len() - line.len()] == *b"\n";
			text = &line[width..];
			count += 1;
		}
		let end = self.unread().len() - text.len();
		if count > 1 && has_only_lf_between {
			let length = (count - 1) * (width + 1);
			self.take_lines(end - width - length, length, count - 1);
			self.take_token(1, width);
		} else if count > 0 {
			self.take_token(end - width, width);
		}
		count
	}
}

#[inline(always)]
fn padded(width: usize) -> usize {
	(width / 64 + 1) * 64
}
}
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon {
#![allow(unsafe_code)]

use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use std::arch::aarch64::*;
use std::{cmp::Ordering, mem::transmute};

#[derive(Clone, Copy, Debug)]
pub struct Neon;

#[inline(always)]
fn mask(block: &Block, test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
	unsafe {
		let [a, b, c, d] = transmute::<Block, [uint8x16_t; 4]>(*block);
		let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
		let bits = |bytes: uint8x16_t| vandq_u8(test(bytes), weights);
		let fours = vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)));
		vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
	}
}

impl Simd for Neon {
	fn detect() -> Option<Neon> {
		Some(Neon)
	}

	#[inline(always)]
	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		work()
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		mask(block, |bytes| unsafe {
			match order {
				Ordering::Less => vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
				Ordering::Equal => vceqq_u8(bytes, vdupq_n_u8(byte)),
				Ordering::Greater => vcgtq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(byte as i8)),
			}
		})
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		const POWERS: &[u8; 16] = b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";
		mask(block, |bytes| unsafe {
			let entry = vqtbl1q_u8(vld1q_u8(table.as_ptr()), vandq_u8(bytes, vdupq_n_u8(15)));
			vtstq_u8(entry, vqtbl1q_u8(vld1q_u8(POWERS.as_ptr()), vshrq_n_u8::<4>(bytes)))
		})
	}

	#[inline(always)]
	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		let mut numbers = [[0; MOST_FIELDS]; GROUP];
		unsafe {
			let tens = vreinterpretq_u8_u16(vdupq_n_u16((10 << 8) + 1));
			let hundreds = vreinterpretq_u16_u32(vdupq_n_u32((100 << 16) + 1));
			let ten_thousands = vreinterpretq_u32_u64(vdupq_n_u64((10_000 << 32) + 1));
			let mut excess = vdupq_n_u8(0);
			for (numbers, (line, pattern)) in numbers.iter_mut().zip(lines) {
				let values = veorq_u8(vld1q_u8(line.as_ptr()), vld1q_u8(pattern.expected.as_ptr()));
				excess = vorrq_u8(excess, vqsubq_u8(values, vld1q_u8(pattern.leeway.as_ptr())));
				let fours = |field: usize| {
					let digits =
						vqtbl1q_u8(values, vld1q_u8(pattern.sources[field..].as_ptr().cast()));
					let pairs = vmulq_u16(vpaddlq_u8(vmulq_u8(digits, tens)), hundreds);
					vmulq_u32(vpaddlq_u16(pairs), ten_thousands)
				};
				vst1q_u32(numbers.as_mut_ptr(), vpaddq_u32(fours(0), fours(2)));
			}
			(vmaxvq_u8(excess) == 0).then_some(numbers)
		}
	}
}
}
mod portable {
use super::simd::{Block, GROUP, Line, MOST_FIELDS, Simd, Values};
use crate::bundled::common_io::input::tuned_scanner::block::mask_where;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Simd for Portable {
	fn detect() -> Option<Portable> {
		None
	}

	fn run<T>(self, work: impl FnOnce() -> T) -> T {
		work()
	}

	#[inline(always)]
	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64 {
		match order {
			Ordering::Less => mask_where(block, |other| (other as i8) < byte as i8),
			Ordering::Equal => mask_where(block, |other| other == byte),
			Ordering::Greater => mask_where(block, |other| other as i8 > byte as i8),
		}
	}

	#[inline(always)]
	fn members(self, block: &Block, table: &[u8; 16]) -> u64 {
		let is_member = |c: u8| c.is_ascii() && (table[usize::from(c % 16)] >> (c / 16)) & 1 == 1;
		block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(is_member(byte)))
	}

	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]> {
		let mut numbers = [[0; MOST_FIELDS]; GROUP];
		for (values, (line, pattern)) in numbers.iter_mut().zip(lines) {
			let digit = |at: usize| line.get(at).map_or(0, |byte| byte ^ pattern.expected[at]);
			if (0..line.len()).any(|at| digit(at) > pattern.leeway[at]) {
				return None;
			}
			let append = |number: u32, &source: &u8| 10 * number + u32::from(digit(source.into()));
			*values = pattern.sources.map(|sources| sources.iter().rev().fold(0, append));
		}
		Some(numbers)
	}
}
}
mod simd {
use std::cmp::Ordering;

pub type Block = [u8; 64];
pub const LONGEST_LINE: usize = 16;
pub const MOST_FIELDS: usize = 4;
pub const MOST_DIGITS: usize = 8;
pub const GROUP: usize = 4;
pub const ZERO: u8 = 0x80;

pub type Values = [u32; MOST_FIELDS];
pub type Line<'a> = (&'a [u8; LONGEST_LINE], &'a Pattern);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Pattern {
	pub expected: [u8; LONGEST_LINE],
	pub leeway: [u8; LONGEST_LINE],
	pub sources: [[u8; MOST_DIGITS]; MOST_FIELDS],
}

pub trait Simd: Copy {
	fn detect() -> Option<Self>;
	fn run<T>(self, work: impl FnOnce() -> T) -> T;

	fn compare(self, block: &Block, order: Ordering, byte: u8) -> u64;
	fn members(self, block: &Block, table: &[u8; 16]) -> u64;

	fn convert(self, lines: [Line; GROUP]) -> Option<[Values; GROUP]>;
}
}
}

pub use self::error::{Error, Fault, Result};
pub use self::input::Scanner;
pub use self::input::typed::{Readable, Usize1};
pub use self::output::stdout::__print;
pub use self::program::{main, run};

pub use self::tuned::{chars::Chars, cpu::Cpu, };
}
}
