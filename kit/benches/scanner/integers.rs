//! Five kinds of integer, against `split_ascii_whitespace` with `parse`.

use crate::{Reader, print_row};
use common_io::{Field, Readable, Scanner};
use itertools::Itertools;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

const LINES: usize = 100_000;
const BILLION: u32 = 1_000_000_000;

/// The range of each of the three numbers on a line.
type Ranges<T> = [RangeInclusive<T>; 3];

trait Number: Copy + Display + FromStr + PartialOrd + TryFrom<i128> + Into<i64> + Readable {}
impl Number for u32 {}
impl Number for i32 {}
impl Number for i64 {}

pub fn print_table() {
    println!("| Numbers | std | proconio | int | records | read | list |");
    row("To 10,000", || [1..=10_000_u32, 1..=10_000, 1..=10_000]);
    row("Two to 200,000, one to 10^9", || [1..=200_000, 1..=200_000, 1..=BILLION]);
    row("To 10^9", || [(); 3].map(|()| 1..=BILLION));
    row("Signed, to 10^9", || [(); 3].map(|()| -(BILLION as i32)..=BILLION as i32));
    row("To 10^18", || [(); 3].map(|()| 1..=10_i64.pow(18)));
}

/// `ranges` is a function so that the readers see constants, as they do in a solution.
fn row<T: Number<Err: std::fmt::Debug>>(title: &str, ranges: impl Fn() -> Ranges<T> + Copy) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut draw = |range: &RangeInclusive<T>| rng.i64(widened(range));
    let lines = (0..LINES).map(|_| ranges().each_ref().map(&mut draw)).collect_vec();
    let text = lines.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).join("");

    let mut readers: Vec<Option<Reader<i64>>> =
        vec![Some(Box::new(parse::<T>)), Some(Box::new(proconio::<T>))];
    readers.push(Some(Box::new(move |text| int(text, ranges))));
    readers.push(
        fields(&ranges()).map(|_| -> Reader<i64> { Box::new(move |text| records(text, ranges)) }),
    );
    readers.push(Some(Box::new(read::<T>)));
    readers.push(Some(Box::new(|text| {
        sum_of(Scanner::new(text.as_bytes()).list::<T>(3 * LINES).unwrap())
    })));
    print_row(title, &text, &readers);
}

fn widened<T: Number>(range: &RangeInclusive<T>) -> RangeInclusive<i64> {
    (*range.start()).into()..=(*range.end()).into()
}

/// A field holds a `u32`, so `records` cannot read every kind.
fn fields<T: Number>(ranges: &Ranges<T>) -> Option<[Field; 3]> {
    let [a, b, c] = ranges.each_ref().map(|range| {
        let (low, high) = widened(range).into_inner();
        Some(Field::int("a number", low.try_into().ok()?..=high.try_into().ok()?))
    });
    Some([a?, b?, c?])
}

fn parse<T: Number<Err: std::fmt::Debug>>(text: &str) -> i64 {
    let numbers = text.split_ascii_whitespace().map(|word| word.parse::<T>().unwrap().into());
    numbers.fold(0, i64::wrapping_add)
}

fn proconio<T: Number<Err: std::fmt::Debug>>(text: &str) -> i64 {
    let mut source = proconio::source::once::OnceSource::new(text.as_bytes());
    let mut sum: i64 = 0;
    for _ in 0..3 * LINES {
        proconio::input!(from &mut source, number: T);
        sum = sum.wrapping_add(number.into());
    }
    sum
}

fn int<T: Number>(text: &str, ranges: impl Fn() -> Ranges<T>) -> i64 {
    let mut input = Scanner::new(text.as_bytes());
    let mut sum = 0_i64;
    for _ in 0..LINES {
        let [a, b, c] = ranges();
        sum = sum.wrapping_add(input.int("a number", a).unwrap().into());
        sum = sum.wrapping_add(input.int("a number", b).unwrap().into());
        sum = sum.wrapping_add(input.int("a number", c).unwrap().into());
    }
    sum
}

fn read<T: Number>(text: &str) -> i64 {
    let mut input = Scanner::new(text.as_bytes());
    let mut sum = 0_i64;
    for _ in 0..LINES {
        let (a, [b, c]): (T, [T; 2]) = input.read().unwrap();
        sum = sum.wrapping_add(a.into()).wrapping_add(b.into()).wrapping_add(c.into());
    }
    sum
}

fn sum_of<T: Number>(numbers: Vec<T>) -> i64 {
    numbers.into_iter().map(Into::into).fold(0, i64::wrapping_add)
}

fn records<T: Number>(text: &str, ranges: impl Fn() -> Ranges<T>) -> i64 {
    let fields = fields(&ranges()).unwrap();
    let mut sum = 0_i64;
    let add = |[a, b, c]: [u32; 3]| sum += i64::from(a) + i64::from(b) + i64::from(c);
    Scanner::new(text.as_bytes()).records("lines", LINES, fields, add).unwrap();
    sum
}
