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

/// The length of the space at `at`, or 0. The inputs hold no white space beyond these.
fn space_at(text: &[u8], at: usize) -> usize {
    let is_space = |at: usize| text.get(at).is_none_or(|byte| b" \t\n\x0b\x0c\r".contains(byte));
    let wide_space = WIDE_SPACES.into_iter().find(|it| text[at..].starts_with(it.as_bytes()));
    let is_narrow = at < text.len() && (is_space(at) || (text[at] == 0x1a && is_space(at + 1)));
    wide_space.map_or(usize::from(is_narrow), str::len)
}

/// The line and the column of `text[at]`.
fn place(text: &[u8], at: usize) -> (u64, u64) {
    let mut line = 1;
    let mut column = 1;
    for (i, &byte) in text[..at].iter().enumerate() {
        column += u64::from(!(0x80..0xc0).contains(&byte));
        if byte == b'\r' || byte == b'\n' {
            line += u64::from(byte == b'\r' || i == 0 || text[i - 1] != b'\r');
            column = 1;
        }
    }
    (line, column)
}

/// The last token or line is `text[start..end]`.
struct Model<'a> {
    text: &'a [u8],
    start: usize,
    end: usize,
    has_read: bool,
}

impl<'a> Model<'a> {
    fn token(&mut self) -> Result<&'a [u8], End> {
        while let width @ 1.. = space_at(self.text, self.end) {
            self.end += width;
        }
        self.start = self.end;
        while self.end < self.text.len() && space_at(self.text, self.end) == 0 {
            self.end += 1;
        }
        self.has_read = true;
        Some(&self.text[self.start..self.end]).filter(|it| !it.is_empty()).ok_or(End::Ended)
    }

    fn line(&mut self) -> Result<&'a [u8], End> {
        while let (true, width @ 1..) = (self.has_read, space_at(self.text, self.end)) {
            let rest = &self.text[self.end..];
            self.end += width + usize::from(rest.starts_with(b"\r\n"));
            if b"\r\n".contains(&rest[0]) {
                break;
            }
        }
        self.has_read = true;
        let line = self.text[self.end..].split(|byte| b"\r\n".contains(byte)).next().unwrap();
        // An error names the place after the line's indent.
        self.start = self.end + line.iter().take_while(|b| b" \t\x0b\x0c".contains(b)).count();
        self.end += line.len();
        let line = line.strip_suffix(b"\x1a").unwrap_or(line);
        Some(line).filter(|line| !line.is_empty() || self.end < self.text.len()).ok_or(End::Ended)
    }

    /// A fault that lies `into` the last token. With nothing to quote, the input has ended.
    fn invalid(&self, into: usize) -> End {
        let has_ended = self.start == self.text.len();
        if has_ended { End::Ended } else { End::Invalid(place(self.text, self.start + into)) }
    }

    fn perform(&mut self, read: &Read, values: &mut Vec<i128>) -> Result<(), End> {
        match *read {
            Read::Letters(count) => {
                let mut letters = Vec::new();
                while letters.len() < count {
                    for letter in self.token()?.chunks(1) {
                        letters.push(value(&Kind::Letter, letter).map_err(|_| self.invalid(0))?);
                    }
                }
                if letters.len() > count {
                    return Err(self.invalid(0));
                }
                values.extend(letters);
            }
            Read::Lines(count, limit) => {
                let kind = limit.map_or(Kind::Text(usize::MAX), Kind::Word);
                for _ in 0..count {
                    let line = self.line()?;
                    values.push(value(&kind, line).map_err(|_| self.invalid(0))?);
                }
            }
            _ => {
                let (count, kinds) = repeats(read);
                for _ in 0..count {
                    let mut record = Vec::new();
                    for kind in &kinds {
                        record.push(value(kind, self.token()?).map_err(|into| self.invalid(into))?);
                    }
                    values.extend(record);
                }
            }
        }
        Ok(())
    }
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
        Read::Ints(count, range) => (1, vec![Kind::Number(range.clone()); *count]),
        Read::Letters(count) => (1, vec![Kind::Letter; *count]),
        Read::Lines(count, _) => (*count, vec![Kind::Text(30), Kind::Decimal, Kind::Text(100)]),
    }
}

fn model(script: &[Read], text: &[u8]) -> (Vec<i128>, End) {
    let mut model = Model { text, start: 0, end: 0, has_read: false };
    let mut values = Vec::new();
    let end = script.iter().try_for_each(|read| model.perform(read, &mut values)).err();
    let last = place(text, model.start);
    (values, end.unwrap_or_else(|| End::Done(model.token().is_err(), last)))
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
        Read::Ints(count, range) => values.extend(input.ints("n", *count, range.clone())?),
        &Read::Letters(count) => {
            let letters = input.letters("letters", count, &Field::letter("a letter", LETTERS))?;
            values.extend(letters.into_iter().map(i128::from));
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
fn every_back_end_reads_as_the_model_does() {
    let mut done = 0;
    let mut invalid = 0;
    for seed in 0..900 {
        let rng = &mut Rng::with_seed(seed);
        let script = script(rng);
        let clean = text(rng, &script);
        for faults in [0, 1, 1, 1, 1, 1, 1, 2] {
            let mut text = clean.clone();
            (0..faults).for_each(|_| damage(rng, &mut text));
            let expected = model(&script, &text);
            done += usize::from(matches!(expected.1, End::Done(..)));
            invalid += usize::from(matches!(expected.1, End::Invalid(_)));
            // A piece may end inside a token, a block or the buffer.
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
