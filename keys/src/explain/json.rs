//! A tour as JSON. It holds only numbers and letters, so nothing needs escaping.

use super::{Spot, Tour};
use std::io::{self, Write};

pub fn write(tour: &Tour, output: &mut dyn Write) -> io::Result<()> {
    write!(output, r#"{{"documents":{},"steps":["#, tour.documents())?;
    for (index, Spot { row, column, cell }) in tour.steps.iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        let kind = match cell {
            'a'..='z' => "key",
            'A'..='Z' => "door",
            _ => "document",
        };
        write!(output, r#"{comma}{{"kind":"{kind}","row":{row},"column":{column}"#)?;
        if cell.is_ascii_alphabetic() {
            write!(output, r#","letter":"{cell}""#)?;
        }
        write!(output, "}}")?;
    }
    writeln!(output, r#"],"missing_keys":"{}"}}"#, tour.missing_keys())
}
