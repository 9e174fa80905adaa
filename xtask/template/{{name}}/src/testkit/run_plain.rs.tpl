//! Running the plain solution. It reads only clean text, so we write the input out again first.

use crate::model::{read_all, written};
use crate::plain;
use crate::solution::input::MOST_NUMBERS;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let tidy = written(&read_all(input, MOST_NUMBERS)?);
    Ok(output.write_all(plain::solve(&tidy).as_bytes())?)
}

/// The statement gives every input an answer.
pub fn left_open(_: &mut Scanner) -> Result<Option<&'static str>> {
    Ok(None)
}
