// Made by `cargo xtask bundle boardgame`. Build with `rustc --edition 2021 -O`.
//! # Board Game (Baekjoon 2572)
//!
//! Go through the cards backwards, and let `score[v]` be the most matches that
//! the remaining cards can make from town `v`. One more card gives
//!
//! ```text
//! new[v] = the largest score[u] + (1 if the colours match), over roads v-u
//! ```
//!
//! since the first move must take some road, and the best way on from its end
//! does not depend on how we got there. The answer is 10 times town 1's score.
//!
//! That is two steps per road and card, and the roads can be taken in any
//! order and grouping. So we split them by what suits them:
//!
//! ```text
//!     o---o
//!     | X |       core: many roads, few different scores. Towns with equal
//!     o---G       scores move as one bit set (see `kernel`).
//!         |
//!         o-o-o   lanes: few roads, many different scores. One at a time.
//! ```
//!
//! A gate (G) has both kinds of road, and takes the better of its two scores.
//!
//! With N cards, M towns and K roads, a card costs O(K) at worst for the lanes
//! and O(M^2 / 64) for the core. Memory is O(N + K + M^2 / 64) words.

use self::input::{Game, Road};
use self::kernel::Core;
use common_io::{Result, Scanner};
use std::io::Write;

/// What a matching move is worth.
pub(crate) const POINTS: u32 = 10;
/// A town with fewer roads than this is cheaper outside the core.
const CORE_DEGREE: u32 = 5;

/// Reads one game and writes its best total.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let game = Game::read(input)?;
    let matches = input.cpu().run(
        #[inline(always)]
        |_| match game.towns {
            0..=512 => most_matches::<8>(game),
            _ => most_matches::<80>(game),
        },
    );
    Ok(writeln!(output, "{}", POINTS * u32::from(matches))?)
}

/// Needs at most `64 * WORDS` towns.
#[inline(always)]
fn most_matches<const WORDS: usize>(mut game: Game) -> u16 {
    let lanes = take_lanes(&mut game.roads, game.towns);
    let mut core = Core::<WORDS>::new(&game, &lanes);
    // A town without roads keeps 0, which is the answer if it is town 1.
    let mut scores = vec![0_u16; game.towns];
    let mut new = scores.clone();
    for &card in game.cards.iter().rev() {
        new.fill(0);
        for road in &lanes {
            let [a, b] = road.ends.map(usize::from);
            let gain = u16::from(road.colour == card);
            new[a] = new[a].max(scores[b] + gain);
            new[b] = new[b].max(scores[a] + gain);
        }
        core.play(card);
        core.exchange(&mut new);
        std::mem::swap(&mut scores, &mut new);
    }
    scores[0]
}

/// Takes out the roads of quiet towns. That makes more towns quiet, so it is
/// repeated a few times; any split gives the right answer.
fn take_lanes(roads: &mut Vec<Road>, towns: usize) -> Vec<Road> {
    let mut lanes = Vec::new();
    let mut degrees = vec![0_u32; towns];
    for road in roads.iter() {
        road.ends.iter().for_each(|&town| degrees[usize::from(town)] += 1);
    }
    for _ in 0..4 {
        let before = lanes.len();
        roads.retain(|road| {
            let [a, b] = road.ends.map(usize::from);
            let is_core = degrees[a].min(degrees[b]) >= CORE_DEGREE;
            if !is_core {
                degrees[a] -= 1;
                degrees[b] -= 1;
                lanes.push(*road);
            }
            is_core
        });
        if lanes.len() == before {
            break;
        }
    }
    lanes
}

pub(crate) mod input {
//! The input, up to ten times the statement's limits.

use crate::common_io::{Field, Result, Scanner};

pub const COLOURS: &[u8] = b"RGB";

/// Towns count from 0, and a colour is an index into `COLOURS`.
#[derive(Clone)]
pub struct Game {
    pub cards: Vec<u8>,
    pub towns: usize,
    pub roads: Vec<Road>,
}

#[derive(Clone, Copy)]
pub struct Road {
    pub ends: [u16; 2],
    pub colour: u8,
}

impl Game {
    pub fn read(input: &mut Scanner) -> Result<Game> {
        let colour = colour_field();
        let count = input.int("a number of cards", 1..=10_000)?;
        let cards = input.letters("cards", count, &colour)?;
        let towns = input.int("a number of towns", 1..=5_000)?;
        let count = input.int("a number of roads", 0..=100_000)?;
        let town = Field::index("a town", towns);
        let mut roads = Vec::with_capacity(count);
        input.records("roads", count, [town, town, colour], |[a, b, colour]| {
            roads.push(Road { ends: [a as u16, b as u16], colour: colour as u8 });
        })?;
        Ok(Game { cards, towns: towns as usize, roads })
    }
}

pub fn colour_field() -> Field {
    Field::letter("a colour (R, G or B)", COLOURS)
}
} // mod input

mod kernel {
//! The core, as one bit set of towns per score.
//!
//! From the best level down, the neighbours by the card's colour get that
//! score plus one, then all neighbours get that score. Offers only fall, so a
//! town's first is its best, and the card is done once every town is placed.

use super::input::{Game, Road};

/// Stands for every colour.
const ANY: u8 = 3;
/// How many sets are remembered with their neighbours, per colour.
const MEMORY: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Set([0; WORDS]);

    fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    fn with(mut self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, &b)| *a = join(*a, b));
        self
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
    }

    /// Visits the towns until `visit` gives false, checked once a word.
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// The core roads of one colour.
struct Map<const WORDS: usize> {
    rows: Vec<Set<WORDS>>,
    /// The towns that have such a road.
    served: Set<WORDS>,
    /// Sets and their neighbours, by hash: the same levels keep coming back.
    known: Vec<[Set<WORDS>; 2]>,
}

impl<const WORDS: usize> Map<WORDS> {
    #[inline(always)]
    fn neighbours(&mut self, towns: &Set<WORDS>) -> Set<WORDS> {
        let towns = towns.with(&self.served, |a, b| a & b);
        let hash = towns.0.iter().fold(0, |hash: u64, word| hash.rotate_left(7) ^ word);
        let slot = (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize % MEMORY;
        if !self.known[slot][0].equals(&towns) {
            let mut found = Set::EMPTY;
            for (rows, mut word) in self.rows.chunks(64).zip(towns.0) {
                while word != 0 {
                    found = found.with(&rows[word.trailing_zeros() as usize], |a, b| a | b);
                    word &= word - 1;
                }
                if found.equals(&self.served) {
                    break;
                }
            }
            self.known[slot] = [towns, found];
        }
        self.known[slot][1]
    }
}

pub struct Core<const WORDS: usize> {
    maps: Vec<Map<WORDS>>,
    /// Towns whose score is also kept outside: lane ends and town 1.
    gates: Set<WORDS>,
    /// Scores and their towns, best first. A town may recur further down.
    levels: Vec<(u16, Set<WORDS>)>,
    spare: Vec<(u16, Set<WORDS>)>,
}

impl<const WORDS: usize> Core<WORDS> {
    #[inline(always)]
    pub fn new(game: &Game, lanes: &[Road]) -> Self {
        let mut maps = Vec::new();
        let size = if game.roads.is_empty() { 0 } else { game.towns };
        for _ in 0..=ANY {
            let (rows, known) = (vec![Set::EMPTY; size], vec![[Set::EMPTY; 2]; MEMORY]);
            maps.push(Map { rows, served: Set::EMPTY, known });
        }
        for road in &game.roads {
            let [a, b] = road.ends.map(usize::from);
            let rows = &mut maps[usize::from(road.colour)].rows;
            rows[a].insert(b);
            rows[b].insert(a);
        }
        for town in 0..size {
            let mut any = Set::EMPTY;
            for map in &mut maps {
                any = any.with(&map.rows[town], |a, b| a | b);
                map.served = map.served.with(&map.rows[town], |a, b| a | b);
            }
            let map = &mut maps[usize::from(ANY)];
            (map.rows[town], map.served) = (any, map.served.with(&any, |a, b| a | b));
        }
        let towns = maps[usize::from(ANY)].served;
        let mut gates = Set::EMPTY;
        gates.insert(0);
        lanes.iter().flat_map(|road| road.ends).for_each(|town| gates.insert(town.into()));
        let gates = gates.with(&towns, |a, b| a & b);
        Core { maps, gates, levels: vec![(0, towns)], spare: Vec::new() }
    }

    /// Puts one more card in front, on core roads alone.
    #[inline(always)]
    pub fn play(&mut self, card: u8) {
        std::mem::swap(&mut self.levels, &mut self.spare);
        self.levels.clear();
        let mut unplaced = self.maps[usize::from(ANY)].served;
        for (score, towns) in &self.spare {
            for (colour, offer) in [(card, score + 1), (ANY, *score)] {
                if unplaced.equals(&Set::EMPTY) {
                    return;
                }
                let placed =
                    self.maps[usize::from(colour)].neighbours(towns).with(&unplaced, |a, b| a & b);
                unplaced = unplaced.with(&placed, |a, b| a ^ b);
                match self.levels.last_mut() {
                    Some((last, towns)) if *last == offer => {
                        *towns = towns.with(&placed, |a, b| a | b)
                    }
                    _ if placed.equals(&Set::EMPTY) => {}
                    _ => self.levels.push((offer, placed)),
                }
            }
        }
    }

    /// Gives each gate the better of its level and its lane score, in both.
    #[inline(always)]
    pub fn exchange(&mut self, scores: &mut [u16]) {
        for (score, towns) in &self.levels {
            towns
                .with(&self.gates, |a, b| a & b)
                .for_each(|gate| scores[gate] = scores[gate].max(*score));
        }
        let levels = &mut self.levels;
        self.gates.for_each(|gate| {
            let index = levels.partition_point(|level| level.0 > scores[gate]);
            if levels.get(index).map(|level| level.0) != Some(scores[gate]) {
                levels.insert(index, (scores[gate], Set::EMPTY));
            }
            levels[index].1.insert(gate);
        });
    }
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
pub use self::records::Field;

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

mod records {
//! Reading long lists fast.
//!
//! Token by token, each start waits for the length of the token before. So we
//! find all token ends in 64 bytes at once, copy out the eight bytes before
//! each, and convert those side by side. Whatever is unusual or wrong stops
//! this, and is left to the reads that go one at a time.

use super::buffer::is_space;
use super::cpu::eight_bytes;
use super::numbers::decimal;
use super::{Cpu, Result, Scanner};
use std::ops::RangeInclusive;

/// Tokens converted at a time.
const BATCH: usize = 512;
/// Marks a converted token that is no short number. Its bytes stay below.
const TEXT: u64 = 1 << 63;

/// One column of a list: its name, and what it may hold.
#[derive(Clone, Copy)]
pub struct Field {
	name: &'static str,
	/// The `count` numbers from `low` are allowed, and given less `base`.
	low: u64,
	count: u64,
	base: u32,
	/// For each letter from A: its index, if it is allowed.
	letters: Option<[Option<u8>; 26]>,
}

impl Field {
	/// A number within `range`.
	pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
		let low = u64::from(*range.start());
		let count = (u64::from(*range.end()) + 1).saturating_sub(low);
		Field { name, low, count, base: 0, letters: None }
	}

	/// A number from 1 to `count`, given as an index from 0.
	pub fn index(name: &'static str, count: u32) -> Field {
		Field { base: 1, ..Field::int(name, 1..=count) }
	}

	/// One of the ASCII `letters`, in either case, given as its index there.
	pub fn letter(name: &'static str, letters: &[u8]) -> Field {
		let mut indices = [None; 26];
		for (index, letter) in indices.iter_mut().zip(b'A'..) {
			*index = letters.iter().position(|l| l.eq_ignore_ascii_case(&letter)).map(|i| i as u8);
		}
		Field { letters: Some(indices), ..Field::index(name, 0) }
	}

	#[inline(always)]
	fn letter_index(&self, byte: u64) -> Option<u32> {
		let letter = (byte | 0x20).wrapping_sub(b'a'.into()).min(26);
		(*self.letters.as_ref()?.get(letter as usize)?).map(u32::from)
	}
}

impl Scanner<'_> {
	/// Reads one field.
	pub fn field(&mut self, field: &Field) -> Result<u32> {
		if field.letters.is_none() {
			let high = (field.low + field.count).saturating_sub(1);
			return Ok(self.int(field.name, field.low..=high)? as u32 - field.base);
		}
		let index = match *self.buffer.advance(1)? {
			[byte] => field.letter_index(byte.into()),
			_ => None,
		};
		index.ok_or_else(|| self.reject(field.name))
	}

	/// Reads `count` letters of a [`Field::letter`], with or without spaces.
	pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
		let mut letters = Vec::new();
		while letters.len() < count {
			let done = letters.len();
			let token = self.buffer.advance(count - done)?;
			letters.extend(
				token.iter().map_while(|&byte| Some(field.letter_index(byte.into())? as u8)),
			);
			if token.is_empty() || letters.len() - done < token.len() {
				return Err(self.reject(field.name).after(done, count, things));
			} else if letters.len() > count {
				return Err(self.reject(format_args!("{count} {things} in all")));
			}
		}
		Ok(letters)
	}

	/// Reads `count` records of `fields` and gives each to `take`.
	#[inline(always)]
	pub fn records<const N: usize>(
		&mut self,
		things: &str,
		count: usize,
		fields: [Field; N],
		mut take: impl FnMut([u32; N]),
	) -> Result<()> {
		let mut tokens = [0; BATCH + 64];
		let mut done = 0;
		while done < count {
			let taken = self.cpu().run(
				#[inline(always)]
				|cpu| self.batch(cpu, &mut tokens, count - 1 - done, &fields, &mut take),
			);
			done += taken;
			// After a poor batch, go slowly for a while rather than waste another.
			for _ in 0..(count - done).min(if taken < 8 { 16 } else { 1 }) {
				let mut record = [0; N];
				for (value, field) in record.iter_mut().zip(&fields) {
					*value = self.field(field).map_err(|e| e.after(done, count, things))?;
				}
				take(record);
				done += 1;
			}
		}
		Ok(())
	}

	/// Takes up to `wanted` usual records from the buffer, and says how many.
	#[inline(always)]
	fn batch<const N: usize>(
		&mut self,
		cpu: Cpu,
		tokens: &mut [u64; BATCH + 64],
		wanted: usize,
		fields: &[Field; N],
		take: &mut impl FnMut([u32; N]),
	) -> usize {
		let buffer = &mut self.buffer;
		if buffer.next < 8 || N == 0 {
			return 0;
		}
		let text = &buffer.bytes[buffer.next - 8..buffer.end];
		let (mut found, mut scanned) = cut(cpu, text, tokens);
		for token in &mut tokens[..found] {
			*token = convert(*token);
		}
		let mut taken = 0;
		'records: for tokens in tokens[..found].chunks_exact(N).take(wanted) {
			let mut record = [0; N];
			for ((value, field), token) in record.iter_mut().zip(fields).zip(tokens) {
				*value = if token.wrapping_sub(field.low) < field.count {
					*token as u32 - field.base
				} else if let Some(index) = field.letter_index(token ^ TEXT) {
					index
				} else {
					break 'records;
				};
			}
			take(record);
			taken += 1;
		}
		if taken > 0 {
			// Step back to the end of the last token that was taken.
			while found >= taken * N {
				scanned -= 1;
				found -= usize::from(is_space(text[8 + scanned]) && !is_space(text[7 + scanned]));
			}
			buffer.next += scanned;
		}
		taken
	}
}

/// Fills `tokens` with the eight bytes before each token end in `text[8..]`.
/// Gives the number of tokens found and of bytes scanned.
#[inline(always)]
fn cut(cpu: Cpu, text: &[u8], tokens: &mut [u64; BATCH + 64]) -> (usize, usize) {
	let is_usual = |byte: u8| is_space(byte) | byte.is_ascii_digit() | (byte as i8 >= 0x40);
	let (mut found, mut scanned, mut most, mut space_before) = (0, 0, 0, 1);
	while let Some(block) = text.get(scanned..scanned + 72) {
		if found >= BATCH || cpu.bits(&block[8..], is_usual) != !0 {
			break;
		}
		let spaces = cpu.bits(&block[8..], is_space);
		let mut ends = spaces & !((spaces << 1) | space_before);
		let count = ends.count_ones() as usize;
		// Copying a few too many keeps this loop's length predictable.
		most = most.max((count + 3) / 4 * 4);
		for four in tokens[found..found + most].chunks_exact_mut(4) {
			for token in four {
				*token = eight_bytes(&block[ends.trailing_zeros() as usize..]);
				ends &= ends.wrapping_sub(1);
			}
		}
		(found, scanned, space_before) = (found + count, scanned + 64, spaces >> 63);
	}
	(found, scanned)
}

/// The number that ends `bytes`, or `TEXT` and the bytes of any other token.
/// Among usual bytes, digits have bit 4, letters bit 6 and spaces neither.
#[inline(always)]
fn convert(bytes: u64) -> u64 {
	let bytes = bytes.swap_bytes();
	let spaces = !((bytes >> 4) | (bytes >> 6)) & 0x0101_0101_0101_0101;
	let token = bytes & spaces.wrapping_sub(1) & !spaces;
	if token & 0xff40_4040_4040_4040 == 0 {
		decimal(token & 0x0f0f_0f0f_0f0f_0f0f)
	} else {
		token | TEXT
	}
}
} // mod records
} // mod common_io
