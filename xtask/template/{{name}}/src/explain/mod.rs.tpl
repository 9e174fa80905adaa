//! The steps behind the answer.

mod json;
mod svg;
mod text;

use crate::model::read_all;
use crate::solution::input::MOST_NUMBERS;
use common_io::explain::Format;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn explain(input: &mut Scanner, format: Format, output: &mut dyn Write) -> Result<()> {
    let numbers = read_all(input, MOST_NUMBERS)?;
    let sum: u32 = numbers.iter().sum();
    Ok(match format {
        Format::Text(paint) => text::write(&numbers, sum, paint, output),
        Format::Json => json::write(&numbers, sum, output),
        Format::Svg => svg::write(&numbers, sum, output),
    }?)
}
