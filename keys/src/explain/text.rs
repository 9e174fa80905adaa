//! A tour as a marked map and two lists.

use super::{Spot, State, Tour};
use crate::solution::input::{DOCUMENT, FLOOR, WALL};
use kit::explain::{BOLD, DIM, GREEN, PLAIN, Painted, RED, YELLOW};
use std::io::{self, Write};

pub fn write_legend(output: &mut dyn Write) -> io::Result<()> {
    writeln!(
        output,
        "Marks: . reached   + collected or opened   ! stays locked   - out of reach   ** wall"
    )
}

pub fn write(number: usize, tour: &Tour, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "\n{}", Painted(BOLD, tour.headline(number)))?;
    for row in 0..tour.height {
        write!(output, "{:>4}  ", row + 1)?;
        for (cell, state) in tour.row(row) {
            let (style, mark, cell) = match (cell, state) {
                (WALL, _) => (DIM, '*', '*'),
                (FLOOR, State::Reached) => (PLAIN, ' ', '.'),
                (FLOOR, _) => (DIM, '-', '-'),
                (DOCUMENT, State::Reached) => (YELLOW, '+', '$'),
                (_, State::Reached) => (GREEN, '+', cell.into()),
                (_, State::Locked) => (RED, '!', cell.into()),
                (_, State::OutOfReach) => (DIM, '-', cell.into()),
            };
            write!(output, "{}", Painted(style, format_args!("{mark}{cell}")))?;
        }
        writeln!(output)?;
    }
    writeln!(output, "{}", tour.held_keys())?;
    let letters = tour.steps.iter().filter(|step| step.cell.is_ascii_alphabetic());
    list("Keys found and doors opened, in order:", letters.collect(), output)?;
    list("Doors that stayed locked:", tour.locked.iter().collect(), output)
}

fn list(title: &str, spots: Vec<&Spot>, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{title}{}", if spots.is_empty() { " none" } else { "" })?;
    for Spot { row, column, cell } in spots {
        let kind = if cell.is_ascii_lowercase() { "key " } else { "door" };
        writeln!(output, "  {kind} {cell} at row {row}, column {column}")?;
    }
    Ok(())
}
