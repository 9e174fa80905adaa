//! The walk as a table.

use super::{Move, NO_ROAD, score};
use crate::model::letter;
use kit::explain::{BLUE, BOLD, GREEN, Painted, RED};
use std::io::{self, Write};

pub fn write(moves: &[Move], output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "Best score: {}", Painted(BOLD, score(moves)))?;
    if moves.is_empty() {
        return writeln!(output, "{NO_ROAD}");
    }
    writeln!(output, "\n move  card  from -> to    road  points   total")?;
    let coloured = |colour: u8| Painted([RED, GREEN, BLUE][usize::from(colour)], letter(colour));
    let mut total = 0;
    for (number, step @ Move { from, to, .. }) in (1..).zip(moves) {
        let card = coloured(step.card);
        let road = coloured(step.road);
        let points = step.points();
        total += points;
        let route = format!("{from:>4} -> {to:<4}");
        writeln!(output, "{number:>5}  {card:<4}  {route}  {road:<4}  {points:>6}  {total:>6}")?;
    }
    Ok(())
}
