// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.

fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}

mod solution {
//! # Travel (Baekjoon 2157)
//!
//! Count cities from 0, and let `best(k, j)` be the best total from city 0 to
//! city `j` in at most `k` flights. The last flight comes from an earlier city:
//!
//! ```text
//! best(k, j) = the largest best(k - 1, i) + score(i, j), over i < j
//! ```
//!
//! M cities are M - 1 flights, so the answer is `best(M - 1, N - 1)`. Of
//! repeated flights only the best matters, so they are folded into a table of
//! scores as they are read (see `scores`). Three things save most of the work.
//!
//! 1. If a best route with no cap has at most M cities, it is the answer.
//! 2. A city whose total has not risen has no new offer to make.
//! 3. A city from which even one-city hops would fit under the cap is in no
//!    hurry: it can make its offers in a later round, once and for all.
//!
//! ```text
//!     origin  0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   # # # . . .     #  makes offers, if its total has risen
//!     k = 2   = # # # . .     =  final: city i is never more than i flights away
//!     k = 3   = = # # # .     .  can wait
//! ```
//!
//! A penalty per flight would not work: the answer is not concave in M.
//!
//! With K flights this takes O(K + N^2 + N M (N - M)) steps and O(N^2) memory.

#[allow(unused_imports)]
use crate::common_io;
pub(crate) mod input {
//! The input, up to ten times the statement's limits.

#[allow(unused_imports)]
use crate::common_io;
use common_io::{Field, Result, Scanner};

pub const TOP_SCORE: u16 = 10_000;

/// The first line.
pub struct Header {
    pub cities: usize,
    /// The most cities that a route may visit, both ends counted.
    pub cap: usize,
    pub flights: usize,
}

/// Cities count from 0.
#[derive(Clone, Copy)]
pub struct Flight {
    pub from: u16,
    pub to: u16,
    pub score: u16,
}

impl Header {
    pub fn read(input: &mut Scanner) -> Result<Header> {
        Ok(Header {
            cities: input.int("a number of cities", 1..=3_000)?,
            cap: input.int("a number of cities to visit", 1..=u32::MAX as usize)?,
            flights: input.int("a number of flights", 0..=1_000_000)?,
        })
    }

    pub fn fields(&self) -> [Field; 3] {
        let city = Field::index("a city", self.cities as u32);
        [city, city, Field::int("a score", 1..=TOP_SCORE.into())]
    }

    pub fn read_flights(&self, input: &mut Scanner, mut take: impl FnMut(Flight)) -> Result<()> {
        input.records("flights", self.flights, self.fields(), move |[from, to, score]| {
            take(Flight { from: from as u16, to: to as u16, score: score as u16 });
        })
    }
}
} /* mod input */
pub(crate) mod scores {
//! The best score for each pair of cities, laid out for vector instructions.

use super::input::Flight;

/// The total of a city that is out of reach.
pub const UNREACHED: i32 = -1;
const NO_FLIGHT: i16 = i16::MIN;
/// Destinations handled side by side: their totals fit in four registers.
const BLOCK: usize = 32;

/// A row per origin, padded to whole blocks.
pub struct Scores {
    cells: Vec<i16>,
    stride: usize,
}

impl Scores {
    pub fn new(cities: usize) -> Scores {
        let stride = (cities + BLOCK - 1) / BLOCK * BLOCK;
        Scores { cells: vec![NO_FLIGHT; cities * stride], stride }
    }

    /// Keeps each flight that beats its repeats. Which do is a coin toss, so
    /// there is no branch; backward flights too are stored, and dropped later.
    pub fn recorder(&mut self) -> impl FnMut(Flight) + '_ {
        let (cells, stride) = (&mut self.cells[..], self.stride);
        move |Flight { from, to, score }| {
            let cell = &mut cells[usize::from(from) * stride + usize::from(to)];
            // This is `max`, which the compiler would turn back into a branch.
            // The shift gives all ones if `lead` is negative, and else 0.
            let lead = i32::from(score) - i32::from(*cell);
            *cell = (i32::from(score) - (lead & (lead >> 17))) as i16;
        }
    }

    pub fn drop_backward(&mut self) {
        for (city, row) in self.cells.chunks_mut(self.stride).enumerate() {
            row[city / BLOCK * BLOCK..=city].fill(NO_FLIGHT);
        }
    }

    /// Needs `from < to`.
    pub fn get(&self, from: usize, to: usize) -> Option<i32> {
        Some(self.cells[from * self.stride + to]).filter(|&score| score != NO_FLIGHT).map(i32::from)
    }

    /// The totals before any flight, padded as the rows are.
    pub fn starting_totals(&self) -> Vec<i32> {
        let mut totals = vec![UNREACHED; self.stride];
        totals[0] = 0;
        totals
    }

    /// Raises `totals` by one flight from any of `origins`: reached cities in
    /// rising order, each with its total.
    #[inline(always)]
    pub fn fly(&self, origins: &[(usize, i32)], totals: &mut [i32]) {
        let first = origins.first().map_or(self.stride, |origin| origin.0) / BLOCK;
        for (block, totals) in totals.chunks_exact_mut(BLOCK).enumerate().skip(first) {
            let (start, mut best) = (block * BLOCK, [0; BLOCK]);
            best.copy_from_slice(totals);
            let (columns, stride) = (&self.cells[start..], self.stride);
            let earlier = origins.partition_point(|origin| origin.0 < start + BLOCK);
            for &(from, total) in &origins[..earlier] {
                for (best, &score) in best.iter_mut().zip(&columns[from * stride..][..BLOCK]) {
                    // The mask keeps a score, and turns `NO_FLIGHT` into `i32::MIN`.
                    *best = (total + (i32::from(score) & (i32::MIN | 0x7fff))).max(*best);
                }
            }
            totals.copy_from_slice(&best);
        }
    }

    /// The latest city from which a flight lands in `city` with `total`.
    pub fn origin(&self, totals: &[i32], city: usize, total: i32) -> Option<usize> {
        let lands =
            |from: usize| self.get(from, city).map(|score| totals[from] + score) == Some(total);
        (0..city).rev().find(|&from| totals[from] != UNREACHED && lands(from))
    }
}
} /* mod scores */

use self::input::Header;
use self::scores::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

/// Reads one timetable and writes the best total, or 0 if there is no route.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let mut scores = Scores::new(header.cities);
    header.read_flights(input, scores.recorder())?;
    scores.drop_backward();
    let total = input.cpu().run(
        #[inline(always)]
        |_| match best_without_cap(&scores, header.cities) {
            (total, visited) if visited <= header.cap => total,
            _ => best_with_cap(&scores, header.cities, header.cap),
        },
    );
    Ok(writeln!(output, "{}", total.max(0))?)
}

/// The best total, and the number of cities on one route that has it.
#[inline(always)]
fn best_without_cap(scores: &Scores, cities: usize) -> (i32, usize) {
    let mut best = scores.starting_totals();
    for city in 0..cities {
        if best[city] != UNREACHED {
            scores.fly(&[(city, best[city])], &mut best);
        }
    }
    let route =
        std::iter::successors(Some(cities - 1), |&city| scores.origin(&best, city, best[city]));
    (best[cities - 1], route.count())
}

/// Needs `1 <= cap <= cities`.
#[inline(always)]
fn best_with_cap(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    let mut offered = vec![UNREACHED; cities];
    let mut origins = Vec::new();
    for flights in 1..cap {
        origins.clear();
        for city in flights - 1..flights + cities - cap {
            if best[city] > offered[city] {
                offered[city] = best[city];
                origins.push((city, best[city]));
            }
        }
        scores.fly(&origins, &mut best);
    }
    best[cities - 1]
}
} /* mod solution */

#[allow(dead_code, unused_imports)]
mod common_io {
//! A streaming scanner whose reads have a name and a range.

pub(crate) mod buffer {
//! A window on the input: cuts it into tokens and knows where they are.

use super::{Error, Result};
use std::io::{ErrorKind, Read};

const CAPACITY: usize = 32 * 1024;

pub struct Buffer<'a> {
    source: Option<Box<dyn Read + 'a>>,
    pub bytes: Vec<u8>,
    pub start: usize,
    pub next: usize,
    pub end: usize,
    pub line: u64,
    indent: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let (source, bytes) = (Some(source), vec![0; CAPACITY]);
        Buffer { source, bytes, start: 0, next: 0, end: 0, line: 1, indent: 0 }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    pub fn token(&self) -> &[u8] {
        &self.bytes[self.start..self.next]
    }

    #[inline(always)]
    pub fn skip_usual_space(&mut self) {
        let (width, lines) = match self.unread() {
            [b' ', ..] => (1, 0),
            [b'\n', ..] => (1, 1),
            [b'\r', b'\n', ..] => (2, 1),
            _ => (0, 0),
        };
        (self.next, self.line) = (self.next + width, self.line + lines);
    }

    pub fn skip_space(&mut self) -> Result<Option<u8>> {
        self.start = self.next;
        while let width @ 1..=3 = self.space_width()? {
            self.line += u64::from(matches!(self.bytes[self.next], b'\n' | b'\r'));
            self.next += width;
            self.start = self.next;
        }
        self.peek(0)
    }

    #[allow(dead_code)]
    pub fn take_line_if(&mut self, limit: usize, accept: impl Fn(&[u8]) -> bool) -> Result<bool> {
        self.start = self.next;
        let mut length = 0;
        while length <= limit && !matches!(self.peek(length)?, None | Some(b'\n' | b'\r')) {
            length += 1;
        }
        let is_taken = accept(&self.unread()[..length]);
        self.next += if is_taken { length } else { 0 };
        Ok(is_taken)
    }

    pub fn advance(&mut self, limit: usize) -> Result<&[u8]> {
        self.skip_space()?;
        while self.next - self.start <= limit.max(100)
            && !self.peek(0)?.map_or(true, is_space)
            && self.space_width()? == 0
        {
            self.next += 1;
        }
        Ok(self.token())
    }

    #[inline(always)]
    fn space_width(&mut self) -> Result<usize> {
        Ok(match self.peek(0)? {
            Some(b'\r') if self.peek(1)? == Some(b'\n') => 2,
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

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.indent = self.column();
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

    fn column(&self) -> usize {
        let before = &self.bytes[..self.start];
        let line = before.rsplit(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(before);
        let indent = if line.len() == before.len() { self.indent } else { 0 };
        let marks = line.windows(3).filter(|&three| three == "\u{feff}".as_bytes()).count();
        indent + line.iter().filter(|&byte| byte & 0xc0 != 0x80).count() - marks
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.line, self.column() + 1)
    }
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
} /* mod buffer */
mod chars {
//! Sets of characters, tested against 64 bytes at once.
#![allow(unsafe_code)]

use super::Cpu;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chars(
    // Character `c` is bit `c / 16` of byte `c % 16`: a table for one shuffle.
    u128,
);

impl Chars {
    pub const fn of(chars: &[u8]) -> Chars {
        let (mut set, mut i) = (Chars(0), 0);
        while i < chars.len() {
            set = set.with(chars[i]);
            i += 1;
        }
        set
    }

    #[must_use]
    pub const fn with(mut self, byte: u8) -> Chars {
        if byte.is_ascii_graphic() {
            self.0 |= 1 << (byte % 16 * 8 + byte / 16);
        }
        self
    }

    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        byte.is_ascii() && (self.0.to_le_bytes()[usize::from(byte % 16)] >> (byte / 16)) & 1 == 1
    }

    #[inline(always)]
    pub fn find(&self, cpu: Cpu, block: &[u8]) -> u64 {
        let block = &block[..64];
        #[cfg(target_arch = "x86_64")]
        if cpu.avx2 {
            use std::{arch::x86_64::*, mem::transmute};
            // SAFETY: `detect` has seen AVX2, and each load is of one whole chunk.
            return unsafe {
                let table = _mm256_broadcastsi128_si256(transmute::<u128, __m128i>(self.0));
                let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
                let mut bits = 0;
                for half in block.chunks_exact(32) {
                    let half = _mm256_loadu_si256(half.as_ptr().cast());
                    let sixteens =
                        _mm256_and_si256(_mm256_srli_epi16(half, 4), _mm256_set1_epi8(7));
                    let bit = _mm256_shuffle_epi8(powers, sixteens);
                    // A shuffle gives 0 for a byte that is not ASCII.
                    let entry = _mm256_and_si256(_mm256_shuffle_epi8(table, half), bit);
                    bits = (bits >> 32)
                        | ((_mm256_movemask_epi8(_mm256_cmpeq_epi8(entry, bit)) as u64) << 32);
                }
                bits
            };
        }
        let _ = cpu;
        block.iter().rev().fold(0, |bits, &byte| (bits << 1) | u64::from(self.contains(byte)))
    }
}
} /* mod chars */
mod cpu {
//! AVX2, chosen at run time because a judge passes no target flags.
#![allow(unsafe_code)]

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    // True only once `detect` has seen every feature that `with_avx2` enables.
    pub(super) avx2: bool,
}

impl Cpu {
    pub const PORTABLE: Cpu = Cpu { avx2: false };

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

    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        if self.avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `detect` has seen the features.
            return unsafe { with_avx2(work) };
        }
        work(Cpu::PORTABLE)
    }

    #[inline(always)]
    pub fn compare(self, block: &[u8], order: Ordering, byte: u8) -> u64 {
        let block = &block[..64];
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::*;
            // SAFETY: `detect` has seen AVX2, and each load is of one whole chunk.
            return unsafe {
                let (mut bits, byte) = (0, _mm256_set1_epi8(byte as i8));
                for half in block.chunks_exact(32) {
                    let half = _mm256_loadu_si256(half.as_ptr().cast());
                    let tops = _mm256_movemask_epi8(match order {
                        Ordering::Less => _mm256_cmpgt_epi8(byte, half),
                        Ordering::Equal => _mm256_cmpeq_epi8(half, byte),
                        Ordering::Greater => _mm256_cmpgt_epi8(half, byte),
                    });
                    bits = (bits >> 32) | ((tops as u64) << 32);
                }
                bits
            };
        }
        block
            .iter()
            .rfold(0, |bits, &b| 2 * bits + u64::from((b as i8).cmp(&(byte as i8)) == order))
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
unsafe fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu { avx2: true })
}
} /* mod cpu */
pub(crate) mod error {
//! Errors that name the place and the cause.

use std::io::{self, Write};
use std::{fmt, process::ExitCode};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    Invalid(String),
    Ended(String),
    Read(io::Error),
    Write(io::Error),
}

impl Error {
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

pub fn quote(token: &[u8]) -> String {
    let text = String::from_utf8_lossy(token);
    let shown: String = text.chars().take(24).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{more}")
}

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
} /* mod error */
mod lines {
//! Converting whole lines with AVX2. The portable twin is `Scanner::field`.
#![allow(unsafe_code)]

use super::{Cpu, Field, buffer::Buffer};
use std::cmp::Ordering::{Equal, Less};

type Four = [u32; 4];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layout {
    lowest: [u8; 16],
    span: [u8; 16],
    places: [u8; 32],
}

pub struct Lines<'a> {
    fields: &'a [Field],
    ranges: [Four; 3],
    layouts: Vec<Layout>,
    batch: [Four; 128],
}

impl<'a> Lines<'a> {
    pub fn new(cpu: Cpu, fields: &'a [Field]) -> Option<Self> {
        (cpu.avx2 && fields.len() <= 4).then_some(())?;
        let (mut ranges, mut line) = ([[0; 4]; 3], [b'\n'; 16]);
        for (i, field) in fields.iter().enumerate() {
            [ranges[0][i], ranges[1][i], ranges[2][i]] = [field.low, field.high, field.base];
            [line[2 * i], line[2 * i + 1]] = *b"0 ";
        }
        // A layout checks the line for itself, so any may stand in any slot.
        let layouts = vec![Layout::of(&line, fields)?; 256];
        Some(Lines { fields, ranges, layouts, batch: [[0; 4]; 128] })
    }

    #[inline(always)]
    pub fn take(&mut self, cpu: Cpu, buffer: &mut Buffer, wanted: usize) -> &[Four] {
        buffer.skip_usual_space();
        let (layouts, ranges) = (&mut self.layouts[..256], self.ranges);
        let (mut count, mut rest) = (0, buffer.unread());
        while count + 4 <= wanted.min(128) && rest.len() > 80 {
            let (starts, slots) = split(cpu, rest);
            let line = |i: usize| (&rest[starts[i]..starts[i] + 16], &layouts[slots[i]]);
            if let Some(values) = convert(cpu, [line(0), line(1), line(2), line(3)], ranges) {
                self.batch[count..count + 4].copy_from_slice(&values);
                (count, rest) = (count + 4, &rest[starts[4]..]);
            } else {
                layouts[slots[0]] = Layout::of(rest, self.fields).unwrap_or(layouts[slots[0]]);
                break;
            }
        }
        for (i, field) in self.fields.iter().enumerate() {
            if let Some(indices) = &field.letters {
                for values in &mut self.batch[..count] {
                    values[i] = indices[values[i] as usize % 32].into();
                    if values[i] == 255 {
                        return &[];
                    }
                }
            }
        }
        (buffer.next, buffer.line) = (buffer.end - rest.len(), buffer.line + count as u64);
        &self.batch[..count]
    }
}

#[inline(always)]
fn split(cpu: Cpu, text: &[u8]) -> ([usize; 5], [usize; 4]) {
    let (mut ends, spaces) = (cpu.compare(text, Equal, b'\n'), cpu.compare(text, Less, b'!'));
    let (mut starts, mut slots) = ([0; 5], [0; 4]);
    for i in 0..4 {
        let spaces = (spaces & (ends ^ ends.wrapping_sub(1))) >> (starts[i] % 64);
        slots[i] = ((spaces as u32).wrapping_mul(0x9ee2_3e53) >> 24) as usize;
        starts[i + 1] = ends.trailing_zeros() as usize + 1;
        ends &= ends.wrapping_sub(1);
    }
    (starts, slots)
}

impl Layout {
    #[cold]
    fn of(text: &[u8], fields: &[Field]) -> Option<Layout> {
        let (mut lowest, mut span, mut places) = ([0; 16], [255; 16], [128; 32]);
        let line = &text[..=text[..16].iter().position(|&byte| byte == b'\n')?];
        lowest[..line.len()].copy_from_slice(line);
        span[..line.len()].fill(0);
        let mut at = 0;
        for (places, field) in places.chunks_mut(8).zip(fields) {
            let (bytes, most) = field.letters.map_or(((b'0', 9), 8), |_| ((b'@', 63), 1));
            let length = line[at..].iter().take_while(|&&byte| byte > b' ').count();
            (1..=most).contains(&length).then_some(())?;
            for place in &mut places[8 - length..] {
                (*place, (lowest[at], span[at])) = (at as u8, bytes);
                at += 1;
            }
            at += usize::from(matches!(line[at], b' ' | b'\t'));
        }
        matches!(&line[at..], b"\n" | b"\r\n").then_some(Layout { lowest, span, places })
    }
}

#[inline(always)]
fn convert(cpu: Cpu, lines: [(&[u8], &Layout); 4], ranges: [Four; 3]) -> Option<[Four; 4]> {
    #[cfg(target_arch = "x86_64")]
    if cpu.avx2 {
        use std::{arch::x86_64::*, mem::transmute as cast};
        // SAFETY: `detect` has seen AVX2, and each cast is between plain bytes of one size.
        #[allow(clippy::missing_transmute_annotations)]
        unsafe {
            let (mut misfits, mut fours) = (_mm_setzero_si128(), [_mm256_setzero_si256(); 4]);
            for (fours, &(line, layout)) in fours.iter_mut().zip(&lines) {
                let line: [u8; 16] = line.try_into().ok()?;
                let digits = _mm_sub_epi8(cast(line), cast(layout.lowest));
                misfits = _mm_or_si128(misfits, _mm_subs_epu8(digits, cast(layout.span)));
                let digits = _mm256_shuffle_epi8(cast([digits; 2]), cast(layout.places));
                // Neighbours join into pairs, pairs into fours and fours into one.
                let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((1 << 8) + 10));
                *fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32((1 << 16) + 100));
            }
            let twice = [[ranges[0]; 2], [ranges[1]; 2], [ranges[2]; 2]];
            let [low, high, base]: [__m256i; 3] = cast(twice);
            let (mut faults, mut values) = (cast([misfits; 2]), [low; 2]);
            for (values, fours) in values.iter_mut().zip(fours.chunks(2)) {
                let fours = _mm256_packus_epi32(fours[0], fours[1]);
                let two = _mm256_madd_epi16(fours, _mm256_set1_epi32((1 << 16) + 10_000));
                let two = _mm256_permute4x64_epi64(two, 0b11_01_10_00);
                let (below, above) = (_mm256_min_epu32(two, high), _mm256_max_epu32(two, low));
                faults = _mm256_or_si256(faults, _mm256_xor_si256(below, above));
                *values = _mm256_sub_epi32(two, base);
            }
            return (_mm256_testz_si256(faults, faults) == 1).then_some(cast(values));
        }
    }
    let _ = (cpu, lines, ranges);
    None
}
} /* mod lines */
mod numbers {
//! Reading integers.

use super::buffer::is_space;
use super::{Result, Scanner};
use std::{fmt::Display, ops::RangeInclusive};

const LONGEST_NUMBER: usize = 1000;

impl Scanner<'_> {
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

    #[inline(always)]
    fn short_number(&mut self) -> Option<u64> {
        let buffer = &mut self.buffer;
        buffer.skip_usual_space();
        let ahead = buffer.unread().get(..8)?;
        let digits = u64::from_le_bytes(ahead.try_into().ok()?) ^ 0x3030_3030_3030_3030;
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        let length = others.trailing_zeros() as usize / 8;
        if length == 0 || !is_space(*ahead.get(length)?) {
            return None;
        }
        (buffer.start, buffer.next) = (buffer.next, buffer.next + length);
        // Neighbours join into pairs, pairs into fours and fours into one.
        let pairs = (digits << (64 - 8 * length)).wrapping_mul((10 << 8) + 1) >> 8;
        let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul((100 << 16) + 1) >> 16;
        Some((fours & 0x0000_ffff_0000_ffff).wrapping_mul((10_000 << 32) + 1) >> 32)
    }

    #[cold]
    fn any_number(&mut self) -> Result<Option<i128>> {
        let text = std::str::from_utf8(self.buffer.advance(LONGEST_NUMBER)?).unwrap_or("");
        Ok(text.parse().ok().filter(|_| text.len() <= LONGEST_NUMBER))
    }
}
} /* mod numbers */
mod records {
//! Reading lists.

use super::lines::Lines;
use super::{Result, Scanner};
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Field {
    name: &'static str,
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) base: u32,
    pub(super) letters: Option<[u8; 32]>,
}

impl Field {
    pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
        Field { name, low: *range.start(), high: *range.end(), base: 0, letters: None }
    }

    pub fn index(name: &'static str, count: u32) -> Field {
        Field { base: 1, ..Field::int(name, 1..=count) }
    }

    pub fn letter(name: &'static str, letters: &[u8]) -> Field {
        let mut indices = [255; 32];
        for (letter, index) in letters.iter().zip(0..255).filter(|l| l.0.is_ascii_alphabetic()) {
            indices[usize::from(letter % 32)] = index;
        }
        Field { letters: Some(indices), ..Field::int(name, 0..=254) }
    }

    fn letter_index(&self, byte: u8) -> Option<u8> {
        let index = self.letters.as_ref()?[usize::from(byte % 32)];
        (byte.is_ascii_alphabetic() && index != 255).then_some(index)
    }
}

impl Scanner<'_> {
    pub fn field(&mut self, field: &Field) -> Result<u32> {
        if field.letters.is_none() {
            return Ok(self.int(field.name, field.low..=field.high)? - field.base);
        }
        let index = match *self.buffer.advance(1)? {
            [byte] => field.letter_index(byte),
            _ => None,
        };
        index.map(u32::from).ok_or_else(|| self.reject(field.name))
    }

    pub fn letters(&mut self, things: &str, count: usize, field: &Field) -> Result<Vec<u8>> {
        let mut letters = Vec::new();
        while letters.len() < count {
            let done = letters.len();
            let token = self.buffer.advance(count - done)?;
            letters.extend(token.iter().map_while(|&byte| field.letter_index(byte)));
            if token.is_empty() || letters.len() - done < token.len() {
                return Err(self.reject(field.name).after(done, count, things));
            } else if letters.len() > count {
                return Err(self.reject(format_args!("{count} {things} in all")));
            }
        }
        Ok(letters)
    }

    pub fn records<const N: usize>(
        &mut self,
        things: &str,
        count: usize,
        fields: [Field; N],
        mut take: impl FnMut([u32; N]),
    ) -> Result<()> {
        let mut lines = Lines::new(self.cpu, &fields);
        let mut done = 0;
        while done < count {
            if let Some(lines) = &mut lines {
                // The last record is read below, so that its last token is known.
                let batch = self.cpu.run(
                    #[inline(always)]
                    |cpu| lines.take(cpu, &mut self.buffer, count - done - 1),
                );
                batch.iter().flat_map(|values| values[..N].try_into()).for_each(&mut take);
                done += batch.len();
                if !batch.is_empty() {
                    continue;
                }
            }

            let mut record = [0; N];
            for (value, field) in record.iter_mut().zip(&fields) {
                *value = self.field(field).map_err(|e| e.after(done, count, things))?;
            }
            take(record);
            done += 1;
        }
        Ok(())
    }
}
} /* mod records */
mod text {
//! Reading words and grid rows.

use super::buffer::is_space;
use super::{Chars, Cpu, Result, Scanner};

impl Scanner<'_> {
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

    pub fn row(&mut self, cell_name: &str, width: usize, cells: &Chars) -> Result<&[u8]> {
        let row = self.buffer.advance(width)?;
        if let Some(column) = row.iter().position(|&cell| !cells.contains(cell)) {
            self.buffer.start += column;
            Err(self.reject(cell_name))
        } else if row.len() != width {
            let this = match row.len() {
                0 => String::new(),
                length if length < width => format!(" (this one has {length})"),
                _ => " (this one is wider)".to_owned(),
            };
            Err(self.reject(format_args!("a row of width {width}{this}")))
        } else {
            Ok(self.buffer.token())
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
        let stride = (width | 63) + 1;
        grid.clear();
        grid.resize(height * stride, padding);
        let mut done = 0;
        loop {
            done += self.cpu.run(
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
        let (mut text, mut count, stride) = (self.buffer.unread(), 0, (width | 63) + 1);
        for row in grid.chunks_exact_mut(stride) {
            match text {
                [b'\n', line @ ..] | [b'\r', b'\n', line @ ..]
                    if line.get(width).map_or(false, |&end| is_space(end)) =>
                {
                    row[..width].copy_from_slice(&line[..width]);
                    (text, count) = (&line[width..], count + 1);
                }
                _ => break,
            }
        }
        let mut fits = !0;
        for block in grid[..count * stride].chunks_exact(64) {
            fits &= cells.find(cpu, block);
        }
        if count == 0 || fits != !0 {
            return 0;
        }
        let next = self.buffer.end - text.len();
        (self.buffer.start, self.buffer.next) = (next - width, next);
        self.buffer.line += count as u64;
        count
    }
}
} /* mod text */

pub use self::chars::Chars;
pub use self::cpu::Cpu;
pub use self::error::{Error, Result};
pub use self::records::Field;

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

pub struct Scanner<'a> {
    pub(crate) buffer: buffer::Buffer<'a>,
    cpu: Cpu,
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self::with_cpu(source, Cpu::detect())
    }

    pub fn with_cpu(source: impl Read + 'a, cpu: Cpu) -> Self {
        Scanner { buffer: buffer::Buffer::new(Box::new(source)), cpu }
    }

    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    pub fn is_drained(&self) -> bool {
        self.buffer.unread().iter().all(u8::is_ascii_whitespace)
    }

    #[cold]
    pub fn reject(&self, expected: impl Display) -> Error {
        let text = format!("{}: expected {expected}, found", self.buffer.place());
        match self.buffer.token() {
            [] => Error::Ended(text + " the end of the input"),
            token => Error::Invalid(format!("{text} {}", error::quote(token))),
        }
    }
}

pub fn run(solve: fn(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut Scanner::new(io::stdin().lock()), &mut output);
    let flushed = output.flush().map_err(Error::Write);
    error::report(solved.and(flushed), "<stdin>")
}
} /* mod common_io */
