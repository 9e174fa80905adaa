//! A tour as JSON.

use super::{Spot, Tour};
use kit::explain::json_array;
use std::io::{self, Write};

pub fn write(tour: &Tour, output: &mut dyn Write) -> io::Result<()> {
    write!(output, r#"{{"documents":{},"steps":"#, tour.documents())?;
    json_array(output, &tour.steps, |output, Spot { row, column, cell }| {
        let kind = match cell {
            'a'..='z' => "key",
            'A'..='Z' => "door",
            _ => return write!(output, r#"{{"kind":"document","row":{row},"column":{column}}}"#),
        };
        write!(output, r#"{{"kind":"{kind}","row":{row},"column":{column},"letter":"{cell}"}}"#)
    })?;
    writeln!(output, r#","missing_keys":"{}"}}"#, tour.missing_keys())
}
