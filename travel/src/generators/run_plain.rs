//! Running the plain solution. It reads only clean text, so we write the input out again first.

use crate::model::Timetable;
use crate::plain;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    Ok(output.write_all(answer(Timetable::read(input)?).as_bytes())?)
}

/// Every flight scores, so a total of 0 means that none was flown.
pub fn left_open(input: &mut Scanner) -> Result<Option<&'static str>> {
    let timetable = Timetable::read(input)?;
    Ok((timetable.cities > 1 && answer(timetable) == "0\n").then_some("city N is out of reach"))
}

fn answer(timetable: Timetable) -> String {
    let cap = timetable.cap.min(timetable.cities);
    plain::solve(&Timetable { cap, ..timetable }.to_string())
}
