//! The sum as JSON.

use common_io::explain::json_array;
use std::io::{self, Write};

pub fn write(numbers: &[u32], sum: u32, output: &mut dyn Write) -> io::Result<()> {
    write!(output, r#"{{"sum":{sum},"numbers":"#)?;
    json_array(output, numbers, |output, number| write!(output, "{number}"))?;
    writeln!(output, "}}")
}
