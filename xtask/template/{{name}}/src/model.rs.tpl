//! A whole input as data, for explaining, checking and generating it.

use crate::solution::input;
use common_io::{Result, Scanner};

pub fn read_all(input: &mut Scanner, most: usize) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    input::read(input, most, |number| numbers.push(number))?;
    Ok(numbers)
}

/// A whole input.
pub fn written(numbers: &[u32]) -> String {
    let lines: String = numbers.iter().map(|number| format!("{number}\n")).collect();
    format!("{}\n{lines}", numbers.len())
}
