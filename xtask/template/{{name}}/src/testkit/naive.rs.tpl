//! The statement, word for word: count up one at a time.

use crate::check::read_all;
use crate::solution::input::MOST_NUMBERS;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let ones = read_all(input, MOST_NUMBERS)?.into_iter().flat_map(|number| 0..number);
    Ok(writeln!(output, "{}", ones.count())?)
}

/// The statement gives every input an answer.
pub fn left_open(_: &mut Scanner) -> Result<Option<&'static str>> {
    Ok(None)
}
