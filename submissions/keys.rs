// Made by `cargo xtask bundle keys`. Build with `rustc --edition 2021 -O`.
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

pub(crate) mod input {
//! The input, up to ten times the statement's limits.

use crate::common_io::{Result, Scanner};

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'*';
pub const DOCUMENT: u8 = b'$';

/// A map inside a ring of floor, inside walls, so no step can leave `cells`.
#[derive(Default)]
pub struct Building {
    pub height: usize,
    pub width: usize,
    /// The distance between rows in `cells`: a multiple of 64.
    pub stride: usize,
    pub cells: Vec<u8>,
    /// The keys held at the start: bit 0 is `a`.
    pub keys: u32,
}

/// Gives `take` each building as soon as it has been read.
pub fn for_each_building(
    input: &mut Scanner,
    mut take: impl FnMut(&Scanner, &Building) -> Result<()>,
) -> Result<()> {
    let count = input.int("a number of buildings", 1..=1_000)?;
    let mut building = Building::default();
    for done in 0..count {
        let read = input.cpu().run(
            #[inline(always)]
            |_| building.read(input),
        );
        read.map_err(|error| error.after(done, count, "buildings"))?;
        take(input, &building)?;
    }
    Ok(())
}

impl Building {
    #[inline(always)]
    fn read(&mut self, input: &mut Scanner) -> Result<()> {
        let height = input.int("a height", 1..=1_000)?;
        let width = input.int("a width", 1..=1_000)?;
        if (height, width) != (self.height, self.width) {
            self.lay_out(height, width);
        }
        for row in 0..height {
            let start = self.index(row, 0);
            self.cells[start..start + width].copy_from_slice(read_row(input, row, height, width)?);
        }
        self.keys = read_keys(input)?.iter().fold(0, |keys, &key| keys | key_bit(key));
        Ok(())
    }

    fn lay_out(&mut self, height: usize, width: usize) {
        (self.height, self.width, self.stride) = (height, width, (width + 2 + 63) / 64 * 64);
        self.cells.clear();
        self.cells.resize((height + 4) * self.stride, WALL);
        for row in self.cells.chunks_mut(self.stride).skip(1).take(height + 2) {
            row[..width + 2].fill(FLOOR);
        }
    }

    /// Where a cell of the map is in `cells`. Rows and columns count from 0.
    pub fn index(&self, row: usize, column: usize) -> usize {
        (row + 2) * self.stride + column + 1
    }

    pub fn holds(&self, key: u8) -> bool {
        self.keys & key_bit(key) != 0
    }
}

/// The bit for a key, or for its door.
pub fn key_bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}

#[inline(always)]
pub fn read_row<'a>(
    input: &'a mut Scanner,
    row: usize,
    height: usize,
    width: usize,
) -> Result<&'a [u8]> {
    let is_cell = |c: u8| (c == FLOOR) | (c == WALL) | (c == DOCUMENT) | c.is_ascii_alphabetic();
    let cells = input.row("a cell (. * $ or a letter)", width, is_cell);
    cells.map_err(|error| error.after(row, height, "rows"))
}

pub fn read_keys<'a>(input: &'a mut Scanner) -> Result<&'a [u8]> {
    let is_keys = |word: &[u8]| word == b"0" || word.iter().all(u8::is_ascii_lowercase);
    let word = input.word("the keys held (lower-case letters, or 0)", 10_000, is_keys)?;
    Ok(word.strip_prefix(b"0").unwrap_or(word))
}
} // mod input

mod kernel {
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
} // mod kernel

fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

#[allow(dead_code, unused_imports)]
mod common_io {
//! A streaming scanner. Every read has a name and a range, so a parser reads
//! like the statement and its errors come for free.

pub use self::cpu::Cpu;
pub use self::error::{Error, Result};

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

/// Reads tokens through one reused buffer, and never waits for more input
/// than the space that ends the token it was asked for.
pub struct Scanner<'a> {
	pub(crate) buffer: buffer::Buffer<'a>,
}

impl<'a> Scanner<'a> {
	/// Scans `source` with the best instructions that this processor has.
	pub fn new(source: impl Read + 'a) -> Self {
		Self::with_cpu(source, Cpu::detect())
	}

	/// Scans `source` with the given instructions.
	pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
		let buffer = buffer::Buffer::new(Box::new(source), cpu);
		Scanner { buffer }
	}

	/// The instructions in use, for a solver to use too.
	pub fn cpu(&self) -> Cpu {
		self.buffer.cpu
	}

	/// Whether the next read may have to wait: the moment to flush answers.
	pub fn is_drained(&self) -> bool {
		self.buffer.unread().iter().all(u8::is_ascii_whitespace)
	}

	/// An error saying that `expected` should stand where the last token does.
	#[cold]
	pub fn reject(&self, expected: impl Display) -> Error {
		let place = self.buffer.place(self.buffer.start);
		let text = format!("{place}: expected {expected}, found");
		match self.buffer.token() {
			[] => Error::Ended(text + " the end of the input"),
			token => Error::Invalid(format!("{text} {}", error::quote(token))),
		}
	}
}

/// Runs `solve` from standard input to standard output, as a judge expects.
pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
	let mut output = BufWriter::new(io::stdout().lock());
	let solved = solve(&mut Scanner::new(io::stdin().lock()), &mut output);
	let flushed = output.flush().map_err(Error::Write);
	error::report(solved.and(flushed), "<stdin>")
}

pub(crate) mod buffer {
//! A window on the input: cuts it into tokens and knows where they are.

use super::{Cpu, Error, Result};
use std::io::{ErrorKind, Read};

/// Touching fresh memory costs more than parsing, so one buffer is reused.
const CAPACITY: usize = 32 * 1024;

pub struct Buffer<'a> {
	source: Option<Box<dyn Read + 'a>>,
	pub cpu: Cpu,
	/// `bytes[start..next]` is the last token and `bytes[next..end]` is unread.
	pub bytes: Vec<u8>,
	pub start: usize,
	pub next: usize,
	pub end: usize,
	/// Where `bytes[0]` is in the input.
	origin: Place,
}

impl<'a> Buffer<'a> {
	pub fn new(source: Box<dyn Read + 'a>, cpu: Cpu) -> Self {
		Buffer {
			source: Some(source),
			cpu,
			bytes: vec![0; CAPACITY],
			start: 0,
			next: 0,
			end: 0,
			origin: Place::default(),
		}
	}

	#[inline(always)]
	pub fn unread(&self) -> &[u8] {
		&self.bytes[self.next..self.end]
	}

	#[inline(always)]
	pub fn token(&self) -> &[u8] {
		&self.bytes[self.start..self.next]
	}

	/// Moves to the next token, which is empty at the end of the input.
	/// A token of more than `limit` bytes is cut off, still too long.
	pub fn advance(&mut self, limit: usize) -> Result<&[u8]> {
		self.start = self.next;
		while let width @ 1..=3 = self.space_width()? {
			self.next += width;
			self.start = self.next;
		}
		while self.next - self.start <= limit.max(100)
			&& self.peek(0)?.is_some()
			&& self.space_width()? == 0
		{
			self.next += 1;
		}
		Ok(self.token())
	}

	/// The bytes in the space that comes next, or 0 if none does.
	#[inline(always)]
	fn space_width(&mut self) -> Result<usize> {
		Ok(match self.peek(0)? {
			Some(byte) if is_space(byte) => 1,
			// A final Ctrl-Z.
			Some(0x1a) if self.peek(1)?.map_or(true, is_space) => 1,
			// In UTF-8: no-break, typographic and zero-width spaces, the
			// ideographic space and the byte-order mark.
			Some(0xc2) if self.peek(1)? == Some(0xa0) => 2,
			Some(lead @ 0xe2..=0xef) => match (lead, self.peek(1)?, self.peek(2)?) {
				(0xe2, Some(0x80), Some(0x80..=0x8d | 0xaf))
				| (0xe2, Some(0x81), Some(0xa0))
				| (0xe3, Some(0x80), Some(0x80))
				| (0xef, Some(0xbb), Some(0xbf)) => 3,
				_ => 0,
			},
			_ => 0,
		})
	}

	#[inline(always)]
	pub fn peek(&mut self, ahead: usize) -> Result<Option<u8>> {
		while self.next + ahead >= self.end && self.source.is_some() {
			self.refill()?;
		}
		Ok(self.unread().get(ahead).copied())
	}

	/// Drops what precedes the current token, and reads once.
	#[cold]
	fn refill(&mut self) -> Result<()> {
		self.origin = self.place(self.start);
		self.bytes.copy_within(self.start..self.end, 0);
		self.next -= self.start;
		self.end -= self.start;
		self.start = 0;
		if self.end == self.bytes.len() {
			self.bytes.resize(2 * self.end, 0);
		}
		if let Some(source) = &mut self.source {
			match source.read(&mut self.bytes[self.end..]) {
				Ok(0) => self.source = None,
				Ok(count) => self.end += count,
				Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
				Err(cause) => return Err(Error::Read(cause)),
			}
		}
		Ok(())
	}

	/// Where `bytes[index]` is. Lines are counted here, in bulk, not per token.
	pub fn place(&self, index: usize) -> Place {
		self.cpu.run(
			#[inline(always)]
			|_| self.origin.after(&self.bytes[..index]),
		)
	}
}

#[inline(always)]
pub fn is_space(byte: u8) -> bool {
	(byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t')
}

/// A line and a column in characters, from 0. LF, CRLF and CR end a line.
#[derive(Clone, Copy, Default)]
pub struct Place {
	line: u64,
	column: usize,
	previous: u8,
}

impl Place {
	#[inline(always)]
	pub fn after(mut self, mut text: &[u8]) -> Place {
		let ends_line =
			|(&a, &b): (&u8, &u8)| u8::from((b == b'\r') | ((b == b'\n') & (a != b'\r')));
		if let (Some(first), Some(&last)) = (text.first(), text.last()) {
			self.line += u64::from(ends_line((&self.previous, first)));
			self.previous = last;
			// A short chunk's count fits a byte, which vectorises best.
			for (before, chunk) in text.chunks(128).zip(text[1..].chunks(128)) {
				self.line += u64::from(before.iter().zip(chunk).map(ends_line).sum::<u8>());
			}
		}
		if let Some(end) = text.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) {
			(self.column, text) = (0, &text[end + 1..]);
		}
		let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
		self.column += text.iter().filter(|&byte| byte & 0xc0 != 0x80).count();
		self
	}
}

impl std::fmt::Display for Place {
	fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
		write!(f, "{}:{}", self.line + 1, self.column + 1)
	}
}
} // mod buffer

mod cpu {
//! AVX2, chosen at run time because a judge passes no target flags.
#![allow(unsafe_code)]
#![deny(unsafe_op_in_unsafe_fn)]

/// The instructions that hot loops may use.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
	// True only once `detect` has seen every feature that `avx2` enables.
	avx2: bool,
}

impl Cpu {
	/// What every processor has.
	pub const PORTABLE: Cpu = Cpu { avx2: false };

	/// The best that this processor has.
	pub fn detect() -> Cpu {
		#[cfg(target_arch = "x86_64")]
		if is_x86_feature_detected!("avx2")
			&& is_x86_feature_detected!("bmi1")
			&& is_x86_feature_detected!("bmi2")
			&& is_x86_feature_detected!("lzcnt")
			&& is_x86_feature_detected!("popcnt")
		{
			return Cpu { avx2: true };
		}
		Cpu::PORTABLE
	}

	/// Runs `work`, compiled once for each kind of processor. That holds only
	/// for inlined code: mark `work` and what it calls `#[inline(always)]`.
	#[inline(always)]
	pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
		if self.avx2 {
			#[cfg(target_arch = "x86_64")]
			// SAFETY: `detect` has seen the features.
			return unsafe { avx2::run(work) };
		}
		work(Cpu::PORTABLE)
	}

	/// Bit `i` says whether `block[i]` passes `test`, for the first 64 bytes.
	#[inline(always)]
	pub fn bits(self, block: &[u8], test: impl Fn(u8) -> bool) -> u64 {
		let mut flags = [0; 64];
		for (flag, &byte) in flags.iter_mut().zip(&block[..64]) {
			*flag = if test(byte) { 0xff } else { 0 };
		}
		if self.avx2 {
			#[cfg(target_arch = "x86_64")]
			// SAFETY: `detect` has seen the features.
			return unsafe { avx2::top_bits(&flags) };
		}
		// The product gathers the top bits of eight bytes in its top byte.
		flags.chunks_exact(8).rev().fold(0, |bits, eight| {
			let tops = eight_bytes(eight) & 0x8080_8080_8080_8080;
			(bits << 8) | (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56)
		})
	}
}

/// The first eight bytes, the first one lowest.
#[inline(always)]
pub fn eight_bytes(bytes: &[u8]) -> u64 {
	let mut word = [0; 8];
	word.copy_from_slice(&bytes[..8]);
	u64::from_le_bytes(word)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
	use std::arch::x86_64::{_mm256_loadu_si256 as load, _mm256_movemask_epi8 as tops};

	#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
	pub unsafe fn run<T>(work: impl FnOnce(super::Cpu) -> T) -> T {
		work(super::Cpu { avx2: true })
	}

	#[inline(always)]
	pub unsafe fn top_bits(bytes: &[u8; 64]) -> u64 {
		let (low, high) = (bytes.as_ptr().cast(), bytes[32..].as_ptr().cast());
		// SAFETY: the caller checked for AVX2, and both halves have 32 bytes.
		let (low, high) = unsafe { (tops(load(low)), tops(load(high))) };
		u64::from(low as u32) | (u64::from(high as u32) << 32)
	}
}
} // mod cpu

pub(crate) mod error {
//! Errors that name the place and the cause.

use std::io::{self, Write};
use std::{fmt, process::ExitCode};

/// The result of a read.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
	/// The input is wrong: `LINE:COLUMN: expected …, found …`.
	Invalid(String),
	/// The input ends too early, with a message of the same form.
	Ended(String),
	/// The input cannot be read.
	Read(io::Error),
	/// The output cannot be written. `?` turns an `io::Error` into this.
	Write(io::Error),
}

impl Error {
	/// If the input ended, adds that only `done` of `count` `things` were there.
	pub fn after(self, done: usize, count: usize, things: &str) -> Error {
		let left = count.saturating_sub(done);
		match self {
			Error::Ended(text) => {
				Error::Ended(format!("{text}; {left} of {count} {things} missing"))
			}
			other => other,
		}
	}
}

impl fmt::Display for Error {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Error::Invalid(text) | Error::Ended(text) => f.write_str(text),
			Error::Read(cause) => write!(f, "cannot read: {cause}"),
			Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
		}
	}
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
	fn from(cause: io::Error) -> Error {
		Error::Write(cause)
	}
}

/// `token` in quotes, shortened, with what cannot be printed escaped.
pub fn quote(token: &[u8]) -> String {
	let text = String::from_utf8_lossy(token);
	let shown: String = text.chars().take(24).collect();
	let more = if shown.len() < text.len() { "..." } else { "" };
	format!("{shown:?}{more}")
}

/// Prints the error, if any, and gives the exit code. A closed pipe is no error.
pub fn report(result: Result<()>, source: &str) -> ExitCode {
	let message = match result {
		Ok(()) => return ExitCode::SUCCESS,
		Err(Error::Write(e)) if e.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
		Err(error @ Error::Write(_)) => error.to_string(),
		Err(error @ Error::Read(_)) => format!("{source}: {error}"),
		Err(error) => format!("{source}:{error}"),
	};
	let _ = writeln!(io::stderr(), "error: {message}");
	ExitCode::FAILURE
}
} // mod error

mod numbers {
//! Reading integers.

use super::buffer::is_space;
use super::cpu::eight_bytes;
use super::{Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

/// Leading zeros may pad a number to this length.
const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
	/// Reads an integer of any type up to 64 bits, within `range`.
	#[inline(always)]
	pub fn int<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
	where
		T: TryFrom<i128> + PartialOrd + Display,
	{
		let number = match self.short_number() {
			Some(number) => Some(number.into()),
			None => self.any_number()?,
		};
		match number.and_then(|number| T::try_from(number).ok()) {
			Some(number) if range.contains(&number) => Ok(number),
			_ => {
				let (low, high) = range.into_inner();
				Err(self.reject(format_args!("{name} from {low} to {high}")))
			}
		}
	}

	/// The usual number: up to seven digits, all read at once.
	#[inline(always)]
	fn short_number(&mut self) -> Option<u64> {
		let ahead = self.buffer.unread().get(..9)?;
		let digits = eight_bytes(&ahead[1..]) ^ 0x3030_3030_3030_3030;
		let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
		let length = others.trailing_zeros() as usize / 8;
		if !(1..8).contains(&length) || !is_space(ahead[0]) || !is_space(ahead[1 + length]) {
			return None;
		}
		self.buffer.start = self.buffer.next + 1;
		self.buffer.next += 1 + length;
		Some(decimal((digits << (64 - 8 * length)).swap_bytes()))
	}

	#[cold]
	fn any_number(&mut self) -> Result<Option<i128>> {
		let text = std::str::from_utf8(self.buffer.advance(LONGEST_NUMBER)?).unwrap_or("");
		Ok(text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER))
	}
}

/// The value of eight digits, one a byte and the units lowest: neighbours
/// join into pairs, pairs into fours and fours into one.
#[inline(always)]
pub fn decimal(digits: u64) -> u64 {
	let pairs = (digits + (digits >> 8) * 10) & 0x00ff_00ff_00ff_00ff;
	let four = |pairs: u32| u64::from((pairs & 0xffff) + (pairs >> 16) * 100);
	four(pairs as u32) + four((pairs >> 32) as u32) * 10_000
}
} // mod numbers

mod text {
//! Reading words and grid rows.

use super::buffer::is_space;
use super::{Result, Scanner};

impl Scanner<'_> {
	/// Reads a token of up to `limit` bytes that `accept` agrees to.
	pub fn word(
		&mut self,
		name: &str,
		limit: usize,
		accept: impl Fn(&[u8]) -> bool,
	) -> Result<&[u8]> {
		let word = self.buffer.advance(limit)?;
		if word.is_empty() || !accept(word) {
			Err(self.reject(name))
		} else if word.len() > limit {
			Err(self.reject(format_args!("{name}, of length {limit} at most")))
		} else {
			Ok(self.buffer.token())
		}
	}

	/// Reads a grid row of exactly `width` cells, each one an ASCII character
	/// that passes `is_cell`.
	#[inline(always)]
	pub fn row(
		&mut self,
		cell_name: &str,
		width: usize,
		is_cell: impl Fn(u8) -> bool,
	) -> Result<&[u8]> {
		let is_cell = |byte: u8| byte.is_ascii_graphic() & is_cell(byte);
		let all_cells = |cells: &[u8]| cells.iter().fold(true, |all, &cell| all & is_cell(cell));
		let buffer = &mut self.buffer;
		let start =
			buffer.next + buffer.unread().iter().take_while(|&&byte| is_space(byte)).count();
		if let Some([row @ .., after]) = buffer.bytes[start..buffer.end].get(..=width) {
			// Whole vectors only: the last one overlaps the one before.
			if width >= 32
				&& is_space(*after)
				&& row.chunks_exact(32).all(all_cells)
				&& all_cells(&row[width - 32..])
			{
				(buffer.start, buffer.next) = (start, start + width);
				return Ok(self.buffer.token());
			}
		}
		let row = buffer.advance(width)?;
		if let Some(column) = row.iter().position(|&cell| !is_cell(cell)) {
			buffer.start += column;
			Err(self.reject(cell_name))
		} else if row.len() != width {
			Err(self.reject(format_args!("a row of width {width}")))
		} else {
			Ok(self.buffer.token())
		}
	}
}
} // mod text
} // mod common_io
