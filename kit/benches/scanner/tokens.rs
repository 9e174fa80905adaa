//! Six kinds of input that are not just integers. The standard library splits a text that is in memory.

use crate::{Reader, print_row};
use common_io::{Result, Scanner};
use fastrand::Rng;
use proconio::{input, marker::Bytes, source::once::OnceSource};
use std::hint::black_box;
use std::io::BufReader;

const LINES: usize = 200_000;
const SIDE: usize = 2_000;
const BILLION: u32 = 1_000_000_000;

pub fn print_table() {
    println!("| Kind | std | proconio | named reads | read |");
    words();
    grid_and_lines();
    decimals();
    commands();
    queries();
}

fn text_of(lines: usize, line: impl Fn(&mut Rng) -> String) -> String {
    let mut rng = Rng::with_seed(1);
    (0..lines).map(|_| line(&mut rng) + "\n").collect()
}

/// The length of something that a solution would keep. If it is only borrowed, this copies it.
fn kept(text: impl Into<Vec<u8>>) -> f64 {
    black_box(text.into()).len() as f64
}

fn by_std<'a>(read: impl Fn(&str) -> f64 + 'a) -> Option<Reader<'a, f64>> {
    Some(Box::new(read))
}

/// `read` reads one of `count` items.
fn by_proconio<'a>(
    count: usize,
    read: impl Fn(&mut OnceSource<BufReader<&[u8]>>) -> f64 + 'a,
) -> Option<Reader<'a, f64>> {
    Some(Box::new(move |text| {
        let mut source = OnceSource::from(text);
        (0..count).map(|_| read(&mut source)).sum()
    }))
}

fn by_scanner<'a>(
    count: usize,
    read: impl Fn(&mut Scanner) -> Result<f64> + 'a,
) -> Option<Reader<'a, f64>> {
    Some(Box::new(move |text| {
        let mut input = Scanner::new(text.as_bytes());
        (0..count).map(|_| read(&mut input).unwrap()).sum()
    }))
}

fn words() {
    let text = text_of(LINES, |rng| (0..rng.usize(1..=20)).map(|_| rng.lowercase()).collect());
    let readers = [
        by_std(|text| text.split_ascii_whitespace().map(kept).sum()),
        by_proconio(LINES, |source| {
            input!(from source, word: String);
            kept(word)
        }),
        by_scanner(LINES, |input| Ok(kept(input.string("a word", 20)?))),
        by_scanner(LINES, |input| Ok(kept(input.read::<String>()?))),
    ];
    print_row("words", &text, &readers);
}

fn grid_and_lines() {
    let text = text_of(SIDE, |rng| (0..SIDE).map(|_| if rng.bool() { '#' } else { '.' }).collect());
    // proconio reads no lines, but these have no spaces.
    let proconio = || {
        by_proconio(SIDE, |source| {
            input!(from source, row: Bytes);
            kept(row)
        })
    };
    let readers = [
        by_std(|text| text.split_ascii_whitespace().map(kept).sum()),
        proconio(),
        by_scanner(SIDE, |input| Ok(kept(input.word("a row", SIDE, |_| true)?))),
        by_scanner(SIDE, |input| Ok(kept(input.read::<Vec<u8>>()?))),
    ];
    print_row("grid", &text, &readers);
    let readers = [
        by_std(|text| text.lines().map(kept).sum()),
        proconio(),
        by_scanner(SIDE, |input| Ok(kept(input.line("a line", SIDE)?))),
        None,
    ];
    print_row("lines", &text, &readers);
}

fn decimals() {
    let decimal = |rng: &mut Rng| format!("{}.{:06}", rng.u32(..10_000), rng.u32(..1_000_000));
    let text = text_of(LINES, |rng| format!("{} -{}", decimal(rng), decimal(rng)));
    let readers = [
        by_std(|text| text.split_ascii_whitespace().map(|word| word.parse::<f64>().unwrap()).sum()),
        by_proconio(2 * LINES, |source| {
            input!(from source, number: f64);
            number
        }),
        by_scanner(2 * LINES, |input| input.float("a decimal", ..)),
        by_scanner(2 * LINES, |input| input.read()),
    ];
    print_row("decimals", &text, &readers);
}

fn commands() {
    let text = text_of(LINES, |rng| match rng.bool() {
        true => format!("push {}", rng.u32(..BILLION)),
        false => "pop".to_owned(),
    });
    let readers = [
        by_std(|text| {
            let mut words = text.split_ascii_whitespace();
            let mut next = || words.next().unwrap();
            let mut command = || if next() == "push" { next().parse::<u32>().unwrap() } else { 0 };
            (0..LINES).map(|_| f64::from(command())).sum()
        }),
        by_proconio(LINES, |source| {
            input!(from &mut *source, command: String);
            if command != "push" {
                return 0.0;
            }
            input!(from source, number: u32);
            number.into()
        }),
        by_scanner(LINES, |input| {
            let is_push = input.next_word()? == "push";
            Ok(if is_push { input.int::<u32>("a number", ..)?.into() } else { 0.0 })
        }),
        by_scanner(LINES, |input| {
            let is_push = input.read::<String>()? == "push";
            Ok(if is_push { input.read::<u32>()?.into() } else { 0.0 })
        }),
    ];
    print_row("commands", &text, &readers);
}

fn queries() {
    let text = text_of(LINES, |rng| {
        format!(
            "{} {} {}",
            if rng.bool() { 'Q' } else { 'U' },
            rng.u32(..200_000),
            rng.u32(..BILLION)
        )
    });
    let total = |(kind, place, value): (char, u32, u32)| f64::from(kind as u32 + place + value);
    let readers = [
        by_std(|text| {
            let mut words = text.split_ascii_whitespace();
            let mut next = || words.next().unwrap();
            let mut query =
                || (next().parse().unwrap(), next().parse().unwrap(), next().parse().unwrap());
            (0..LINES).map(|_| total(query())).sum()
        }),
        by_proconio(LINES, |source| {
            input!(from source, query: (char, u32, u32));
            total(query)
        }),
        by_scanner(LINES, |input| {
            Ok(total((input.char("Q or U")?, input.int("a place", ..)?, input.int("a value", ..)?)))
        }),
        by_scanner(LINES, |input| Ok(total(input.read()?))),
    ];
    print_row("queries", &text, &readers);
}
