//! The statement, word for word: from every city we may be in, try every flight.

use crate::check::Timetable;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    Ok(writeln!(output, "{}", best_total(&Timetable::read(input)?).unwrap_or(0))?)
}

pub fn left_open(input: &mut Scanner) -> Result<Option<&'static str>> {
    Ok(best_total(&Timetable::read(input)?).is_none().then_some("city N is out of reach"))
}

fn best_total(timetable: &Timetable) -> Option<u32> {
    let mut totals: Vec<Option<u32>> = vec![None; timetable.cities];
    totals[0] = Some(0);
    let mut best = None;
    for _cities_visited in 1..=timetable.cap.min(timetable.cities) {
        best = best.max(totals[timetable.cities - 1]);
        let mut after: Vec<Option<u32>> = vec![None; timetable.cities];
        for flight in timetable.flights.iter().filter(|flight| flight.from < flight.to) {
            let (from, to) = (usize::from(flight.from), usize::from(flight.to));
            after[to] = after[to].max(totals[from].map(|total| total + u32::from(flight.score)));
        }
        totals = after;
    }
    best
}
