//! The input, up to ten times the statement's limits.

use common_io::{Field, Result, Scanner};

pub const MOST_NUMBERS: usize = 10_000;
pub const LARGEST: u32 = 100;

/// Gives `take` each of up to `most` numbers.
pub fn read(input: &mut Scanner, most: usize, mut take: impl FnMut(u32)) -> Result<()> {
    let count = input.int("a count", 1..=most)?;
    input.records("numbers", count, [Field::int("a number", 0..=LARGEST)], |[number]| take(number))
}
