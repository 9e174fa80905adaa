//! The walk as JSON.

use super::{Move, score};
use crate::model::letter;
use kit::explain::json_array;
use std::io::{self, Write};

pub fn write(moves: &[Move], output: &mut dyn Write) -> io::Result<()> {
    write!(output, r#"{{"score":{},"moves":"#, score(moves))?;
    json_array(output, moves, |output, step @ Move { from, to, .. }| {
        let card = letter(step.card);
        let road = letter(step.road);
        let points = step.points();
        write!(
            output,
            r#"{{"from":{from},"to":{to},"card":"{card}","road":"{road}","points":{points}}}"#
        )
    })?;
    writeln!(output, "}}")
}
