//! The itinerary as a table.

use super::Itinerary;
use kit::explain::{BOLD, GREEN, Painted};
use std::io::{self, Write};

pub fn write(itinerary: &Itinerary, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "Best score: {}", Painted(BOLD, itinerary.score()))?;
    writeln!(output, "{}\n{}", itinerary.outcome(), itinerary.ignored())?;
    let mut total = 0;
    for (number, flight) in (1..).zip(itinerary.route.iter().flatten()) {
        if number == 1 {
            writeln!(output, "\nflight  from -> to    score     total")?;
        }
        total += u32::from(flight.score);
        let from = flight.from + 1;
        let to = flight.to + 1;
        let score = Painted(GREEN, flight.score);
        writeln!(output, "{number:>6}  {from:>4} -> {to:<4}  {score:>5}  {total:>8}")?;
    }
    Ok(())
}
