//! Every back end of the tuned scanner against the plain scanner.
//!
//! A script of reads runs on a long input, which is often damaged and arrives in pieces.
//! All must give the plain scanner's values, and stop with its error at its place.

use crate::support::{LAYOUTS, in_pieces};
use crate::{error, plain};
use common_io::{Chars, Cpu, Error, Field, Scanner};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::ops::RangeInclusive;

const LETTERS: &[u8] = b"RGB";
const CELLS: &[u8] = b".#";
const WIDE_SPACES: [&str; 3] = ["\u{a0}", "\u{2003}", "\u{3000}"];

/// What one token must be.
#[derive(Clone, Debug)]
enum Kind {
    Number(RangeInclusive<i128>),
    Letter,
    /// Of at most so many bytes.
    Word(usize),
    /// The same, in UTF-8.
    Text(usize),
    Char,
    Decimal,
    Row(usize),
}

#[derive(Clone, Debug)]
enum Read {
    One(Kind),
    /// So many records, each of these numbers and letters.
    Records(usize, Vec<Kind>),
    /// A height and a width.
    Grid(usize, usize),
    /// So many numbers in this range.
    Ints(usize, RangeInclusive<i128>),
    /// So many letters, with or without spaces.
    Letters(usize),
    /// So many lines. With a limit they are read by `line`, and without one by `next_line`.
    Lines(usize, Option<usize>),
}

#[derive(Debug, PartialEq)]
enum End {
    /// Whether only white space is left, and the place of the last token.
    Done(bool, (u64, u64)),
    Invalid((u64, u64)),
    Ended,
}

/// Defines the functions that suit both scanners, since they use only the everyday reads.
macro_rules! for_both {
    ($module:ident, $scanner:ty, $error:path) => {
        mod $module {
            use super::{End, Kind, Read, checksum};
            use $error as Error;

            pub fn perform(
                input: &mut $scanner,
                read: &Read,
                values: &mut Vec<i128>,
            ) -> Result<(), Error> {
                match read {
                    Read::One(Kind::Number(range)) => {
                        values.push(match (*range.start(), *range.end()) {
                            (low @ 0.., high) => input.int("n", low as u64..=high as u64)?.into(),
                            (low, high) => input.int("n", low as i64..=high as i64)?.into(),
                        })
                    }
                    Read::One(Kind::Word(limit)) => {
                        values.push(checksum(input.word("a word", *limit, |_| true)?))
                    }
                    Read::One(Kind::Text(limit)) => {
                        values.push(checksum(input.string("a word", *limit)?.as_bytes()))
                    }
                    Read::One(Kind::Char) => values.push(u32::from(input.char("a sign")?).into()),
                    Read::One(Kind::Decimal) => values.push(input.float("x", ..)?.to_bits().into()),
                    Read::Ints(count, range) => {
                        values.extend(input.ints("n", *count, range.clone())?)
                    }
                    &Read::Lines(count, limit) => {
                        for _ in 0..count {
                            let line = match limit {
                                Some(limit) => Some(checksum(input.line("a line", limit)?)),
                                None => input.next_line()?.map(|line| checksum(line.as_bytes())),
                            };
                            values.push(line.ok_or_else(|| input.reject("a line"))?);
                        }
                    }
                    _ => unreachable!("that is a tuned read"),
                }
                Ok(())
            }

            pub fn end(input: &mut $scanner, result: Result<(), Error>) -> End {
                let place = |error: Error| (error.line().unwrap(), error.column().unwrap());
                match result {
                    Ok(()) => End::Done(input.at_end().unwrap(), place(input.reject("another"))),
                    Err(Error::Ended(_)) => End::Ended,
                    Err(error) => End::Invalid(place(error)),
                }
            }
        }
    };
}
for_both!(on_plain, crate::plain::Scanner, crate::error::Error);
for_both!(on_tuned, common_io::Scanner, common_io::Error);

/// The letters of the next word. It gives up on a word of more than `most` of them.
fn plain_letters(input: &mut plain::Scanner, most: usize) -> error::Result<Vec<i128>> {
    let index = |byte: &u8| LETTERS.iter().position(|it| it.eq_ignore_ascii_case(byte));
    let word = input.word("a letter", most, |word| word.iter().all(|it| index(it).is_some()))?;
    Ok(word.iter().filter_map(index).map(|index| index as i128).collect())
}

fn plain_row(input: &mut plain::Scanner, width: usize) -> error::Result<i128> {
    let row = input.word("a row", usize::MAX, |_| true)?.to_vec();
    let mut error = match row.iter().position(|cell| !CELLS.contains(cell)) {
        None if row.len() == width => return Ok(checksum(&row)),
        _ => input.reject("a row"),
    };
    // The error names the wrong cell. A row that is too long is read only so far.
    let wrong = row.iter().take(1 + width.max(100)).position(|cell| !CELLS.contains(cell));
    if let error::Error::Invalid(fault) = &mut error {
        fault.column += wrong.unwrap_or(0) as u64;
    }
    Err(error)
}

/// The plain scanner has no tuned reads, so this does them with everyday ones.
fn perform_plainly(
    input: &mut plain::Scanner,
    read: &Read,
    values: &mut Vec<i128>,
) -> error::Result<()> {
    match *read {
        Read::One(Kind::Letter) => values.extend(plain_letters(input, 1)?),
        Read::One(Kind::Row(width)) => values.push(plain_row(input, width)?),
        Read::Letters(count) => {
            let mut letters = Vec::new();
            while letters.len() < count {
                letters.extend(plain_letters(input, count - letters.len())?);
            }
            values.extend(letters);
        }
        Read::Records(..) | Read::Grid(..) => {
            let (count, kinds) = repeats(read);
            for _ in 0..count {
                let mut record = Vec::new();
                for kind in &kinds {
                    perform_plainly(input, &Read::One(kind.clone()), &mut record)?;
                }
                values.extend(record);
            }
        }
        _ => on_plain::perform(input, read, values)?,
    }
    Ok(())
}

fn checksum(bytes: &[u8]) -> i128 {
    bytes.iter().fold(0, |sum: i128, &byte| sum.wrapping_mul(257).wrapping_add(byte.into()))
}

/// Each read as a number of repeats of a list of tokens. A repeat gives all its values or none.
fn repeats(read: &Read) -> (usize, Vec<Kind>) {
    match read {
        Read::One(kind) => (1, vec![kind.clone()]),
        Read::Records(count, kinds) => (*count, kinds.clone()),
        Read::Grid(height, width) => (1, vec![Kind::Row(*width); *height]),
        Read::Ints(count, range) => (1, vec![Kind::Number(range.clone()); *count]),
        Read::Letters(count) => (1, vec![Kind::Letter; *count]),
        Read::Lines(count, _) => (*count, vec![Kind::Text(30), Kind::Decimal, Kind::Text(100)]),
    }
}

fn model(script: &[Read], mut input: plain::Scanner) -> (Vec<i128>, End) {
    let mut values = Vec::new();
    let result = script.iter().try_for_each(|read| perform_plainly(&mut input, read, &mut values));
    (values, on_plain::end(&mut input, result))
}

fn records<const N: usize>(
    input: &mut Scanner,
    count: usize,
    kinds: &[Kind],
    values: &mut Vec<i128>,
) -> Result<(), Error> {
    let fields: [Field; N] = std::array::from_fn(|i| match &kinds[i] {
        Kind::Number(range) => Field::int("n", *range.start() as u32..=*range.end() as u32),
        _ => Field::letter("a letter", LETTERS),
    });
    input.records("records", count, fields, |record| values.extend(record.map(i128::from)))
}

fn perform(input: &mut Scanner, read: &Read, values: &mut Vec<i128>) -> Result<(), Error> {
    let letter = Field::letter("a letter", LETTERS);
    match read {
        Read::One(Kind::Letter) => values.push(input.field(&letter)?.into()),
        Read::One(Kind::Row(width)) => {
            values.push(checksum(input.row("a cell", *width, &Chars::of(CELLS))?))
        }
        Read::Records(count, kinds) => {
            let by_width = [records::<1>, records::<2>, records::<3>, records::<4>, records::<5>];
            by_width[kinds.len() - 1](input, *count, kinds, values)?
        }
        &Read::Grid(height, width) => {
            let mut grid = Vec::new();
            input.grid("a cell", (height, width), &Chars::of(CELLS), b'.', &mut grid)?;
            values.extend(grid.chunks(grid.len() / height).map(|row| checksum(&row[..width])));
        }
        &Read::Letters(count) => {
            values.extend(input.letters("letters", count, &letter)?.into_iter().map(i128::from));
        }
        _ => on_tuned::perform(input, read, values)?,
    }
    Ok(())
}

fn scanned(script: &[Read], mut input: Scanner) -> (Vec<i128>, End) {
    let mut values = Vec::new();
    let result = script.iter().try_for_each(|read| perform(&mut input, read, &mut values));
    (values, on_tuned::end(&mut input, result))
}

fn number_kind(rng: &mut Rng, is_field: bool) -> Kind {
    let high = 10_i128.pow(rng.u32(1..=if is_field { 10 } else { 20 })) - rng.i128(0..=1);
    Kind::Number(match rng.usize(..3) {
        _ if is_field => rng.i128(0..=2)..=high.min(u32::MAX.into()),
        0 => (-high).max(i64::MIN.into())..=high.min(i64::MAX.into()),
        _ => 0..=high.min(u64::MAX.into()),
    })
}

fn script(rng: &mut Rng) -> Vec<Read> {
    let mut script = Vec::new();
    for _ in 0..rng.usize(1..=3) {
        match rng.usize(..14) {
            0 => script.push(Read::Grid(rng.usize(1..40), rng.usize(1..140))),
            10 => {
                let Kind::Number(range) = number_kind(rng, false) else { unreachable!() };
                script.push(Read::Ints(rng.usize(1..900), range));
            }
            11 => script.push(Read::Letters(rng.usize(1..900))),
            12 => script.push(Read::Lines(rng.usize(1..90), Some(rng.usize(150..200)))),
            13 => script.push(Read::Lines(rng.usize(1..90), None)),
            1..=3 => {
                let short = rng.bool();
                let mut kinds = Vec::new();
                for _ in 0..rng.usize(1..=5) {
                    kinds.push(match rng.usize(..5) {
                        0 => Kind::Letter,
                        _ if short => Kind::Number(rng.i128(0..=2)..=rng.i128(5..1500)),
                        _ => number_kind(rng, true),
                    });
                }
                // The line reader takes only long lists.
                let count =
                    if rng.usize(..4) == 0 { rng.usize(1..50) } else { rng.usize(2048..2200) };
                script.push(Read::Records(count, kinds));
            }
            _ => {
                let mut kinds = Vec::new();
                for _ in 0..rng.usize(1..=4) {
                    let limit = rng.choice([4, 30, 30, 200, 700]).unwrap();
                    let others = [Kind::Word(limit), Kind::Text(limit), Kind::Char, Kind::Decimal];
                    let number = number_kind(rng, false);
                    let all = [number.clone(), number, Kind::Letter, Kind::Row(3)];
                    kinds.extend(rng.choice([all, others].concat()));
                }
                script.extend(kinds.into_iter().cycle().take(rng.usize(1..600)).map(Read::One));
            }
        }
    }
    script
}

/// The rare ones start with the same byte as some unusual space does, or are just not ASCII.
fn character(rng: &mut Rng) -> char {
    ['¢', '…', 'あ', 'Ａ', '한'].get(rng.usize(..300)).copied().unwrap_or(rng.alphanumeric())
}

fn token(rng: &mut Rng, kind: &Kind, plus: &str) -> String {
    match kind {
        Kind::Number(range) => {
            let shortened = rng.i128(range.clone()) / 10_i128.pow(rng.u32(..8).saturating_sub(5));
            let number = [*range.start(), *range.end()].get(rng.usize(..20)).copied();
            let number = number.unwrap_or(shortened.max(*range.start()));
            format!("{}{number}", if number < 0 { "" } else { plus })
        }
        Kind::Letter => rng.choice(["R", "G", "B", "r", "b"]).unwrap().to_owned(),
        Kind::Word(limit) | Kind::Text(limit) => {
            let mut word: String = (0..rng.usize(1..=*limit)).map(|_| character(rng)).collect();
            while word.len() > *limit {
                word.pop();
            }
            word
        }
        Kind::Char => character(rng).to_string(),
        Kind::Decimal => {
            let number = (rng.f64() - 0.5) * 10_f64.powi(rng.i32(-2..12));
            match rng.usize(..20) {
                0 => format!("{number:e}"),
                1 => format!("{number}"),
                _ => format!("{number:.*}", rng.usize(..9)),
            }
        }
        Kind::Row(width) => (0..*width).map(|_| char::from(CELLS[rng.usize(..2)])).collect(),
    }
}

fn text(rng: &mut Rng, script: &[Read]) -> Vec<u8> {
    let mut clean = String::new();
    let plus = ["+", "00"].get(rng.usize(..12)).unwrap_or(&"");
    for read in script {
        let (count, kinds) = repeats(read);
        let gap = if matches!(read, Read::Letters(_)) && rng.bool() { "" } else { " " };
        for _ in 0..count {
            clean += &(kinds.iter().map(|kind| token(rng, kind, plus)).join(gap) + "\n");
        }
    }
    LAYOUTS.get(rng.usize(..LAYOUTS.len() + 4)).unwrap_or(&LAYOUTS[0]).apply(&clean)
}

/// Most faults are near misses: the neighbours of digits, letters and spaces, and of the limits.
fn damage(rng: &mut Rng, text: &mut Vec<u8>) {
    const BYTES: &[u8] = b":/-+.,e09 \n\r\x08\x0e\x1f!\x00\x1a@`[Sq\x12\x92\xa0\xb1\xff";
    const TOKENS: [&str; 12] = [
        " 18446744073709551616 ",
        " 36893488147419103233 ",
        " 9223372036854775808 ",
        " -9223372036854775809 ",
        " 4294967297 ",
        " 100000000000000000000000001 ",
        " - ",
        " 0 ",
        "\x1a ",
        WIDE_SPACES[0],
        WIDE_SPACES[1],
        WIDE_SPACES[2],
    ];
    let at = rng.usize(..text.len());
    match rng.usize(..8) {
        0 => text.truncate(at + 1),
        1 | 2 => drop(text.splice(at..at, rng.choice(TOKENS).unwrap().bytes())),
        3 => text.insert(at, BYTES[rng.usize(..BYTES.len())]),
        _ => text[at] = BYTES[rng.usize(..BYTES.len())],
    }
}

#[test]
fn every_back_end_reads_as_the_plain_scanner_does() {
    let mut done = 0;
    let mut invalid = 0;
    for seed in 0..900 {
        let rng = &mut Rng::with_seed(seed);
        let script = script(rng);
        let clean = text(rng, &script);
        for faults in [0, 1, 1, 1, 1, 1, 1, 2] {
            let mut text = clean.clone();
            (0..faults).for_each(|_| damage(rng, &mut text));
            // A piece may end inside a token, a block or the buffer.
            let pieces = [rng.choice([3, 70, 200, 1500, 40_000]).unwrap(), 1 << 30];
            let expected = model(&script, plain::Scanner::new(in_pieces(&text, seed, pieces[0])));
            done += usize::from(matches!(expected.1, End::Done(..)));
            invalid += usize::from(matches!(expected.1, End::Invalid(_)));
            for (cpu, most) in iproduct!([Cpu::PORTABLE, Cpu::detect()], pieces) {
                let got = scanned(&script, Scanner::with_cpu(in_pieces(&text, seed, most), cpu));
                let context = format!("seed {seed}, {cpu:?}, pieces of up to {most}");
                assert_eq!((got.0.len(), &got.1), (expected.0.len(), &expected.1), "{context}");
                assert!(got.0 == expected.0, "{context}");
            }
        }
    }
    assert!(done > 600 && invalid > 1500, "the inputs are one-sided: {done}, {invalid}");
}

#[test]
fn the_plain_scanner_waits_for_no_more_than_it_needs_and_stops_in_an_endless_word() {
    struct Waiting;
    impl std::io::Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("it waits")
        }
    }
    for end in ["\n", "\r", "\r\n"] {
        let typed = format!("\u{feff}+07{end}a line{end}");
        let mut input = plain::Scanner::new(std::io::Read::chain(typed.as_bytes(), Waiting));
        assert_eq!(input.int("n", 0..=9).unwrap(), 7);
        assert_eq!(input.next_line().unwrap(), Some("a line"));
    }
    let error = plain::Scanner::new(std::io::repeat(b'7')).int::<u8>("n", ..).unwrap_err();
    assert!(error.to_string().starts_with("1:1: expected n from 0 to 255, found \"777"));
}
