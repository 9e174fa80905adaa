// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.

fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}

mod solution {
//! # Board Game (Baekjoon 2572)
//!
//! Let `score[v]` be the most matches on a walk that ends in town `v`. What
//! comes next does not depend on how we got there, so one more card gives
//!
//! ```text
//! new[v] = the largest score[u] + (1 if the colours match), over roads u-v
//! ```
//!
//! Roads run both ways, so the same rule also works from the last card
//! backwards, for walks that start in `v`. We play both halves of the cards
//! side by side, and join them in the town where their sum is best.
//!
//! A maximum can be taken in parts, so roads go to the method that suits them:
//!
//! ```text
//!     o---o       core: many roads, few different scores. Towns with the
//!     | X |       same score move as one bit set (see `levels`).
//!     o---G
//!         |       lanes: few roads, many different scores (see `lanes`).
//!         o-o-o   A gate (G) has both, and takes the better of its scores.
//! ```
//!
//! With N cards, M towns and K roads this takes O(N (K + M^2)) steps at worst,
//! most of them 64 towns at a time, and O(N + K + M^2 / 64) words of memory.

#[allow(unused_imports)]
use crate::common_io;
pub(crate) mod input {
//! The input, up to ten times the statement's limits.

#[allow(unused_imports)]
use crate::common_io;
use common_io::{Field, Result, Scanner};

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

/// The number of road ends in each town.
pub fn degrees(roads: &[Road], towns: usize) -> Vec<u32> {
    let mut degrees = vec![0; towns];
    roads.iter().flat_map(|road| road.ends).for_each(|town| degrees[usize::from(town)] += 1);
    degrees
}
} /* mod input */
mod lanes {
//! The lanes, eight towns at a time.
//!
//! Towns are seated by their number of lanes, so the eight on a bench need
//! about as many rounds. In a round, each looks down one more of its lanes.

use super::input::{Road, degrees};

const BENCH: usize = 8;
/// Every `u16` is a seat, so look-ups need no check. Untouched seats are free.
const SEATS: usize = 1 << 16;

/// Two numbers for each town on a bench: one for each half of the cards.
type Pairs = [u16; 2 * BENCH];

#[derive(Clone)]
struct Round {
    bench: usize,
    /// The seat at the far end. A town with no lane left looks at an empty one.
    from: [u16; BENCH],
    colours: Pairs,
}

pub struct Lanes {
    seats: Vec<usize>,
    rounds: Vec<Round>,
    /// A pair for each seat.
    scores: Vec<u16>,
    seen: Vec<Pairs>,
}

impl Lanes {
    pub fn new(roads: &[Road], towns: usize) -> Lanes {
        let degrees = degrees(roads, towns);
        let mut order: Vec<usize> = (0..towns).collect();
        order.sort_unstable_by_key(|&town| !degrees[town]);
        let (mut seats, mut next_round, mut rounds) = (vec![0; towns], vec![0; towns], Vec::new());
        for (bench, towns) in order.chunks(BENCH).enumerate() {
            for (place, &town) in towns.iter().enumerate() {
                (seats[town], next_round[town]) = (bench * BENCH + place, rounds.len());
            }
            let idle = Round { bench, from: [order.len() as u16; BENCH], colours: [!0; 2 * BENCH] };
            rounds.resize(rounds.len() + degrees[towns[0]] as usize, idle);
        }
        for road in roads {
            let [a, b] = road.ends.map(usize::from);
            for (from, to) in [(a, b), (b, a)] {
                let (round, place) = (&mut rounds[next_round[to]], seats[to] % BENCH);
                round.from[place] = seats[from] as u16;
                round.colours[2 * place..][..2].fill(road.colour.into());
                next_round[to] += 1;
            }
        }
        let seen = vec![Default::default(); rounds.len()];
        Lanes { seats, rounds, scores: vec![0; 2 * SEATS], seen }
    }

    #[inline(always)]
    pub fn scores(&mut self, town: usize) -> &mut [u16] {
        &mut self.scores[2 * self.seats[town]..][..2]
    }

    /// Plays a card in each half. A town without lanes gets 0.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        let scores = &mut self.scores[..2 * SEATS];
        for (round, seen) in self.rounds.iter().zip(&mut self.seen) {
            for (seen, &from) in seen.chunks_exact_mut(2).zip(&round.from) {
                seen.copy_from_slice(&scores[2 * usize::from(from)..][..2]);
            }
        }
        scores[..2 * self.seats.len()].fill(0);
        let cards: Pairs = std::array::from_fn(|i| cards[i % 2].into());
        for (round, seen) in self.rounds.iter().zip(&self.seen) {
            let (best, mut new) = (&mut scores[2 * BENCH * round.bench..][..2 * BENCH], *seen);
            for i in 0..2 * BENCH {
                new[i] = (new[i] + u16::from(round.colours[i] == cards[i])).max(best[i]);
            }
            best.copy_from_slice(&new);
        }
    }
}
} /* mod lanes */
mod levels {
//! The core, as one bit set of towns per score.
//!
//! From the best level down, the neighbours by the card's colour get that
//! score plus one, then all neighbours get that score. Offers only fall, so a
//! town's first is its best, and the card is done once every town is placed.

use super::{input::Road, lanes::Lanes};

/// Stands for every colour.
const ANY: usize = 3;

/// Towns, as `W` words of bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    const EMPTY: Self = Set([0; W]);

    fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    fn with(mut self, join: fn(u64, u64) -> u64, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, &b)| *a = join(*a, b));
        self
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
    }
}

const AND: fn(u64, u64) -> u64 = |a, b| a & b;
const OR: fn(u64, u64) -> u64 = |a, b| a | b;

#[inline(always)]
fn for_each_bit(mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

/// The core roads of one colour.
struct Map<const W: usize> {
    rows: Vec<Set<W>>,
    /// The towns that have such a road.
    served: Set<W>,
    /// Sets and their neighbours, by hash: the same levels keep coming back.
    known: Vec<[Set<W>; 2]>,
}

impl<const W: usize> Map<W> {
    #[inline(always)]
    fn new(rows: Vec<Set<W>>) -> Self {
        let served = rows.iter().fold(Set::EMPTY, |served, row| served.with(OR, row));
        Map { rows, served, known: vec![[Set::EMPTY; 2]; 64] }
    }

    #[inline(always)]
    fn neighbours(&mut self, towns: &Set<W>) -> Set<W> {
        let towns = towns.with(AND, &self.served);
        if towns.equals(&Set::EMPTY) {
            return towns;
        }
        let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
        let known = &mut self.known[(sum.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize];
        if !known[0].equals(&towns) {
            let mut found = Set::EMPTY;
            for (rows, &word) in self.rows.chunks(64).zip(&towns.0) {
                if word != 0 && !found.equals(&self.served) {
                    for_each_bit(word, |bit| found = found.with(OR, &rows[bit]));
                }
            }
            *known = [towns, found];
        }
        known[1]
    }
}

/// Scores and their towns, best first. A town may recur further down.
type Levels<const W: usize> = Vec<(u16, Set<W>)>;

pub struct Core<const W: usize> {
    maps: Vec<Map<W>>,
    /// Towns whose score the lanes need or may raise, town 1 included.
    gates: Set<W>,
    halves: [Levels<W>; 2],
    before: Levels<W>,
    raised: Vec<(u16, usize)>,
}

impl<const W: usize> Core<W> {
    #[inline(always)]
    pub fn new(roads: &[Road], lanes: &[Road], towns: usize) -> Self {
        let size = if roads.is_empty() { 0 } else { towns };
        let mut rows = [(); 3].map(|()| vec![Set::EMPTY; size]);
        for road in roads {
            let ([a, b], rows) = (road.ends.map(usize::from), &mut rows[usize::from(road.colour)]);
            rows[a].insert(b);
            rows[b].insert(a);
        }
        let any =
            (0..size).map(|v| rows[0][v].with(OR, &rows[1][v]).with(OR, &rows[2][v])).collect();
        let maps: Vec<Map<W>> = rows.into_iter().chain([any]).map(Map::new).collect();
        let (all, mut gates) = (maps[ANY].served, Set::EMPTY);
        for town in lanes.iter().flat_map(|road| road.ends).chain([0]) {
            gates.insert(town.into());
        }
        let halves = [vec![(0, all)], vec![(0, all)]];
        Core { maps, gates, halves, before: Vec::new(), raised: Vec::new() }
    }

    pub fn levels(&self) -> usize {
        self.halves[0].len() + self.halves[1].len()
    }

    pub fn open_all_gates(&mut self) {
        self.gates = self.maps[ANY].served;
    }

    /// Plays a card in each half.
    #[inline(always)]
    pub fn play(&mut self, cards: [u8; 2]) {
        for (levels, card) in self.halves.iter_mut().zip(cards) {
            std::mem::swap(levels, &mut self.before);
            levels.clear();
            let mut unplaced = self.maps[ANY].served;
            'card: for (score, towns) in &self.before {
                for (colour, offer) in [(card.into(), score + 1), (ANY, *score)] {
                    let placed = match self.maps.get_mut(colour) {
                        Some(map) => map.neighbours(towns).with(AND, &unplaced),
                        // The blank card has no roads.
                        None => Set::EMPTY,
                    };
                    match levels.last_mut() {
                        _ if placed.equals(&Set::EMPTY) => continue,
                        Some((last, towns)) if *last == offer => *towns = towns.with(OR, &placed),
                        _ => levels.push((offer, placed)),
                    }
                    unplaced = unplaced.with(|a, b| a ^ b, &placed);
                    if unplaced.equals(&Set::EMPTY) {
                        break 'card;
                    }
                }
            }
        }
    }

    /// Gives each gate the better of its level and its lane score, in both.
    #[inline(always)]
    pub fn exchange(&mut self, lanes: &mut Lanes) {
        for (half, levels) in self.halves.iter_mut().enumerate() {
            for (score, towns) in levels.iter() {
                let gates = towns.with(AND, &self.gates);
                if !gates.equals(&Set::EMPTY) {
                    for (index, &word) in gates.0.iter().enumerate() {
                        for_each_bit(word, |bit| match &mut lanes.scores(64 * index + bit)[half] {
                            lane if *lane > *score => self.raised.push((*lane, 64 * index + bit)),
                            lane => *lane = *score,
                        });
                    }
                }
            }
            for (score, gate) in self.raised.drain(..) {
                let index = levels.partition_point(|level| level.0 > score);
                if levels[index].0 != score {
                    levels.insert(index, (score, Set::EMPTY));
                }
                levels[index].1.insert(gate);
            }
        }
    }
}
} /* mod levels */

use self::input::{Game, Road};
use self::{lanes::Lanes, levels::Core};
use common_io::{Result, Scanner};
use std::io::Write;

pub(crate) const POINTS: u32 = 10;
/// Town 1 starts this far ahead, so that a walk from elsewhere never wins.
const HEAD_START: u16 = 20_000;
/// A card that matches no road. One more move at the end is always possible.
const BLANK: u8 = 4;

/// Reads one game and writes its best total, or 0 if town 1 has no road.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let Game { mut cards, towns, mut roads } = Game::read(input)?;
    cards.resize((cards.len() + 1) / 2 * 2, BLANK);
    let mut lanes = take_lanes(&mut roads, towns);
    loop {
        let matches = input.cpu().run(
            #[inline(always)]
            |_| match towns {
                0..=512 => most_matches::<8>(&cards, towns, &roads, &lanes),
                _ => most_matches::<80>(&cards, towns, &roads, &lanes),
            },
        );
        match matches {
            Some(matches) => return Ok(writeln!(output, "{}", POINTS * u32::from(matches))?),
            // With no core left, the second try cannot give up.
            None => lanes.append(&mut roads),
        }
    }
}

/// Needs at most `64 * W` towns. Gives up if the levels grow so many that
/// lanes would be cheaper.
#[inline(always)]
fn most_matches<const W: usize>(
    cards: &[u8],
    towns: usize,
    roads: &[Road],
    lanes: &[Road],
) -> Option<u16> {
    let (mut core, mut lanes) = (Core::<W>::new(roads, lanes, towns), Lanes::new(lanes, towns));
    lanes.scores(0)[0] = HEAD_START;
    core.exchange(&mut lanes);
    for (&first, &last) in cards[..cards.len() / 2].iter().zip(cards.iter().rev()) {
        lanes.play([first, last]);
        core.play([first, last]);
        core.exchange(&mut lanes);
        if core.levels() > 16 + roads.len() / (16 * W) {
            return None;
        }
    }
    core.open_all_gates();
    core.exchange(&mut lanes);
    let totals = (0..towns).map(|town| lanes.scores(town).iter().sum());
    Some(totals.fold(0, u16::max).saturating_sub(HEAD_START))
}

/// Takes out the roads of quiet towns, unless they lead to a hub. That quiets
/// more towns, so it is done a few times. Any split gives the right answer.
fn take_lanes(roads: &mut Vec<Road>, towns: usize) -> Vec<Road> {
    const QUIET: u32 = 4;
    const HUB: u32 = 64;
    let (mut lanes, mut degrees) = (Vec::new(), input::degrees(roads, towns));
    if !degrees.iter().any(|degree| (1..QUIET).contains(degree)) {
        return lanes;
    }
    for _ in 0..4 {
        let before = lanes.len();
        roads.retain(|road| {
            let [a, b] = road.ends.map(|town| degrees[usize::from(town)]);
            let stays = a.min(b) >= QUIET || a.max(b) >= HUB;
            if !stays {
                road.ends.iter().for_each(|&town| degrees[usize::from(town)] -= 1);
                lanes.push(*road);
            }
            stays
        });
        if lanes.len() == before {
            break;
        }
    }
    lanes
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
