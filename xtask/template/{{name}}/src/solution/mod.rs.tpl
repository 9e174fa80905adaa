//! # Sum
//!
//! Add the numbers as they are read. The sum fits 64 bits with room to spare.
//!
//! With N numbers this takes O(N) steps and O(1) memory.

pub(crate) mod input;

use common_io::{Result, Scanner};
use std::io::Write;

/// Reads the numbers and writes their sum.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let mut sum: u64 = 0;
    input::read(input, input::MOST_NUMBERS, |number| sum += u64::from(number))?;
    Ok(writeln!(output, "{sum}")?)
}
