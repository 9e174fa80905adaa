//! The walk as JSON. It holds only numbers and single letters, so nothing needs escaping.

use super::{Move, score};
use crate::model::letter;
use std::io::{self, Write};

pub fn write(moves: &[Move], output: &mut dyn Write) -> io::Result<()> {
    let objects: Vec<String> = moves.iter().map(object).collect();
    writeln!(output, r#"{{"score":{},"moves":[{}]}}"#, score(moves), objects.join(","))
}

fn object(step @ Move { from, to, .. }: &Move) -> String {
    let card = letter(step.card);
    let road = letter(step.road);
    let points = step.points();
    format!(r#"{{"from":{from},"to":{to},"card":"{card}","road":"{road}","points":{points}}}"#)
}
