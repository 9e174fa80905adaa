//! Times each reader on five kinds of number, against `split_ascii_whitespace` with `parse`.
//!
//! The result is a table of ratios. The readers take turns, so that a busy machine
//! slows them all alike; a harness that times one function after another cannot do that.

use common_io::{Cpu, Field, Scanner};
use itertools::Itertools;
use std::fmt::Display;
use std::hint::black_box;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::{Duration, Instant};

const LINES: usize = 100_000;
const ROUNDS: usize = 101;
const BILLION: u32 = 1_000_000_000;

/// Sums all the numbers in a text.
type Reader<'a> = Box<dyn Fn(&str) -> i64 + 'a>;
/// The range of each of the three numbers on a line.
type Ranges<T> = [RangeInclusive<T>; 3];

trait Number: Copy + Display + FromStr + PartialOrd + TryFrom<i128> + Into<i64> {}
impl Number for u32 {}
impl Number for i32 {}
impl Number for i64 {}

fn main() {
    println!("Times as fast as parse, by medians of {ROUNDS} rounds; * is without vectors");
    println!("push is a loop of int that fills a Vec, as ints does\n");
    println!(
        "| Numbers | parse | proconio | int | records | push | ints | int* | records* | push* | ints* |"
    );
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
    let sum = lines.into_iter().flatten().fold(0, i64::wrapping_add);

    let mut readers: Vec<Option<Reader>> =
        vec![Some(Box::new(parse::<T>)), Some(Box::new(proconio::<T>))];
    for cpu in [Cpu::detect(), Cpu::PORTABLE] {
        readers.push(Some(Box::new(move |text| int(text, cpu, ranges))));
        readers.push(
            fields(&ranges())
                .map(|_| -> Reader { Box::new(move |text| records(text, cpu, ranges)) }),
        );
        readers.push(Some(Box::new(move |text| sum_of(push(text, cpu, ranges)))));
        readers.push(Some(Box::new(move |text| sum_of(ints(text, cpu, ranges)))));
    }
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); readers.len()];
    for _ in 0..ROUNDS {
        for (reader, times) in readers.iter().zip(&mut times) {
            let Some(reader) = reader else { continue };
            let start = Instant::now();
            assert_eq!(reader(black_box(&text)), sum);
            times.push(start.elapsed());
        }
    }
    let median = |times: &Vec<Duration>| times.iter().sorted().nth(ROUNDS / 2).copied();
    let base = median(&times[0]).expect("parse reads every kind");
    let ratio = |time: Duration| format!("{:.2}", base.div_duration_f64(time));
    let mut ratios = times[1..].iter().map(|times| median(times).map_or("-".to_owned(), ratio));
    println!("| {title} | {base:.2?} | {} |", ratios.join(" | "));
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

fn int<T: Number>(text: &str, cpu: Cpu, ranges: impl Fn() -> Ranges<T>) -> i64 {
    let mut input = Scanner::with_cpu(text.as_bytes(), cpu);
    let mut sum = 0_i64;
    for _ in 0..LINES {
        let [a, b, c] = ranges();
        sum = sum.wrapping_add(input.int("a number", a).unwrap().into());
        sum = sum.wrapping_add(input.int("a number", b).unwrap().into());
        sum = sum.wrapping_add(input.int("a number", c).unwrap().into());
    }
    sum
}

/// One list has one range. The last of the three is the widest.
fn push<T: Number>(text: &str, cpu: Cpu, ranges: impl Fn() -> Ranges<T>) -> Vec<T> {
    let mut input = Scanner::with_cpu(text.as_bytes(), cpu);
    let mut numbers = Vec::with_capacity(3 * LINES);
    for _ in 0..3 * LINES {
        let [_, _, widest] = ranges();
        numbers.push(input.int("a number", widest).unwrap());
    }
    numbers
}

fn ints<T: Number>(text: &str, cpu: Cpu, ranges: impl Fn() -> Ranges<T>) -> Vec<T> {
    let [_, _, widest] = ranges();
    Scanner::with_cpu(text.as_bytes(), cpu).ints("a number", 3 * LINES, widest).unwrap()
}

fn sum_of<T: Number>(numbers: Vec<T>) -> i64 {
    numbers.into_iter().map(Into::into).fold(0, i64::wrapping_add)
}

fn records<T: Number>(text: &str, cpu: Cpu, ranges: impl Fn() -> Ranges<T>) -> i64 {
    let fields = fields(&ranges()).unwrap();
    let mut sum = 0_i64;
    let add = |[a, b, c]: [u32; 3]| sum += i64::from(a) + i64::from(b) + i64::from(c);
    Scanner::with_cpu(text.as_bytes(), cpu).records("lines", LINES, fields, add).unwrap();
    sum
}
