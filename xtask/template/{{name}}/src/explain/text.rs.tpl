//! The sum written out.

use common_io::explain::{BOLD, Paint};
use std::io::{self, Write};

pub fn write(numbers: &[u32], sum: u32, paint: Paint, output: &mut dyn Write) -> io::Result<()> {
    let terms: Vec<String> = numbers.iter().map(u32::to_string).collect();
    writeln!(output, "{} = {}", terms.join(" + "), paint.with(BOLD, sum))
}
