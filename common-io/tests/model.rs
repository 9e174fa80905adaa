//! Every back end of the scanner against a model that is too simple to be wrong.
//!
//! A script of reads runs on a long input, which is often damaged and arrives in
//! pieces. All must give the model's values, and stop with its error at its place.

mod support;

use common_io::{Chars, Cpu, Error, Field, Scanner};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::ops::RangeInclusive;
use support::{LAYOUTS, in_pieces};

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
}

#[derive(Debug, PartialEq)]
enum End {
    /// Whether only white space is left, and the place of the last token.
    Done(bool, (u64, u64)),
    Invalid((u64, u64)),
    Ended,
}

/// Each token with its line and column. The inputs hold no white space beyond these.
fn tokens(text: &[u8]) -> Vec<(Vec<u8>, (u64, u64))> {
    let mut tokens = Vec::new();
    let mut line = 1;
    let mut column = 1;
    let mut at = 0;
    let is_space = |at: usize| text.get(at).is_none_or(|byte| b" \t\n\x0b\x0c\r".contains(byte));
    let mut is_inside = false;
    while let Some(&byte) = text.get(at) {
        let wide_space = WIDE_SPACES.into_iter().find(|it| text[at..].starts_with(it.as_bytes()));
        let is_gap = is_space(at) || wide_space.is_some() || (byte == 0x1a && is_space(at + 1));
        if !is_gap {
            if !is_inside {
                tokens.push((Vec::new(), (line, column)));
            }
            tokens.last_mut().unwrap().0.push(byte);
        }
        is_inside = !is_gap;
        column += u64::from(!(0x80..0xc0).contains(&byte));
        if byte == b'\r' || byte == b'\n' {
            line += u64::from(byte == b'\r' || at == 0 || text[at - 1] != b'\r');
            column = 1;
        }
        at += wide_space.map_or(1, str::len);
    }
    tokens
}

/// The token's value, or else how far into it the fault is.
fn value(kind: &Kind, token: &[u8]) -> Result<i128, usize> {
    match kind {
        Kind::Number(range) => {
            String::from_utf8_lossy(token).parse().ok().filter(|n| range.contains(n)).ok_or(0)
        }
        Kind::Letter => {
            let is_it = |&letter: &u8| token.eq_ignore_ascii_case(&[letter]);
            LETTERS.iter().position(is_it).map(|index| index as i128).ok_or(0)
        }
        Kind::Word(limit) => Some(checksum(token)).filter(|_| token.len() <= *limit).ok_or(0),
        Kind::Text(limit) => {
            str::from_utf8(token).or(Err(0)).and(value(&Kind::Word(*limit), token))
        }
        Kind::Char => {
            let text = str::from_utf8(token).or(Err(0_usize))?;
            text.chars().exactly_one().map(|only| u32::from(only).into()).or(Err(0))
        }
        Kind::Decimal => {
            let number = String::from_utf8_lossy(token).parse::<f64>().ok();
            number.filter(|number| number.is_finite()).map(|it| it.to_bits().into()).ok_or(0)
        }
        // A row that is too long is read only so far.
        Kind::Row(width) => match token.iter().position(|cell| !CELLS.contains(cell)) {
            Some(column) if column <= 100.max(*width) => Err(column),
            _ => Some(checksum(token)).filter(|_| token.len() == *width).ok_or(0),
        },
    }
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
    }
}

fn model(script: &[Read], text: &[u8]) -> (Vec<i128>, End) {
    let mut tokens = tokens(text).into_iter();
    let mut values = Vec::new();
    let mut last = (1, 1);
    for (count, kinds) in script.iter().map(repeats) {
        for _ in 0..count {
            let mut record = Vec::new();
            for kind in &kinds {
                let Some((token, (line, column))) = tokens.next() else {
                    return (values, End::Ended);
                };
                match value(kind, &token) {
                    Ok(value) => record.push(value),
                    Err(into) => return (values, End::Invalid((line, column + into as u64))),
                }
                last = (line, column);
            }
            values.extend(record);
        }
    }
    (values, End::Done(tokens.next().is_none(), last))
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
    match read {
        Read::One(Kind::Number(range)) => values.push(match (*range.start(), *range.end()) {
            (low @ 0.., high) => input.int("n", low as u64..=high as u64)?.into(),
            (low, high) => input.int("n", low as i64..=high as i64)?.into(),
        }),
        Read::One(Kind::Letter) => {
            values.push(input.field(&Field::letter("a letter", LETTERS))?.into())
        }
        Read::One(Kind::Word(limit)) => {
            values.push(checksum(input.word("a word", *limit, |_| true)?))
        }
        Read::One(Kind::Text(limit)) => {
            values.push(checksum(input.string("a word", *limit)?.as_bytes()))
        }
        Read::One(Kind::Char) => values.push(u32::from(input.char("a sign")?).into()),
        Read::One(Kind::Decimal) => values.push(input.float("x", ..)?.to_bits().into()),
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
    }
    Ok(())
}

fn scanned(script: &[Read], mut input: Scanner) -> (Vec<i128>, End) {
    let mut values = Vec::new();
    let place = |error: Error| (error.line().unwrap(), error.column().unwrap());
    let end = match script.iter().try_for_each(|read| perform(&mut input, read, &mut values)) {
        Ok(()) => End::Done(input.at_end().unwrap(), place(input.reject("another"))),
        Err(Error::Ended(_)) => End::Ended,
        Err(error) => End::Invalid(place(error)),
    };
    (values, end)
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
        match rng.usize(..10) {
            0 => script.push(Read::Grid(rng.usize(1..40), rng.usize(1..140))),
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
                    let limit = rng.choice([4, 30, 30, 200]).unwrap();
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
    for (count, kinds) in script.iter().map(repeats) {
        for _ in 0..count {
            clean += &(kinds.iter().map(|kind| token(rng, kind, plus)).join(" ") + "\n");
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
fn every_back_end_reads_as_the_model_does() {
    let mut done = 0;
    let mut invalid = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let script = script(rng);
        let clean = text(rng, &script);
        for faults in [0, 1, 1, 1, 1, 1, 1, 2] {
            let mut text = clean.clone();
            (0..faults).for_each(|_| damage(rng, &mut text));
            let expected = model(&script, &text);
            done += usize::from(matches!(expected.1, End::Done(..)));
            invalid += usize::from(matches!(expected.1, End::Invalid(_)));
            // A piece may end inside a token, a block, a batch or the buffer.
            let pieces = [rng.choice([3, 70, 200, 1500, 40_000]).unwrap(), 1 << 30];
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
