//! The sum as a picture.

use common_io::explain::counted;
use common_io::explain::svg::Svg;
use std::io::{self, Write};

pub fn write(numbers: &[u32], sum: u32, output: &mut dyn Write) -> io::Result<()> {
    let mut svg = Svg::new(&format!("Sum: {sum}"));
    svg.note(&counted(numbers.len(), "number", "numbers"));
    svg.finish(output)
}
