//! The itinerary behind the answer.

mod json;
mod svg;
mod text;

use crate::model::{Flight, Timetable};
use crate::solution::scores::{NO_FLIGHT, Scores, UNREACHED};
use common_io::{Result, Scanner};
use kit::explain::{Format, counted};
use std::io::Write;

struct Itinerary {
    timetable: Timetable,
    /// The best forward flight for each pair of cities.
    scores: Scores,
    route: Option<Vec<Flight>>,
}

pub fn explain(input: &mut Scanner, format: Format, output: &mut dyn Write) -> Result<()> {
    let timetable = Timetable::read(input)?;
    let mut scores = Scores::new(timetable.cities);
    let numbers = |flight: &Flight| [flight.from, flight.to, flight.score].map(u32::from);
    timetable.flights.iter().map(numbers).for_each(scores.recorder());
    scores.drop_backward();
    let route = input.cpu().run(
        #[inline(always)]
        |_| best_route(&scores, timetable.cities, timetable.cap),
    );
    let itinerary = Itinerary { timetable, scores, route };
    Ok(match format {
        Format::Text => text::write(&itinerary, output),
        Format::Json => json::write(&itinerary, output),
        Format::Svg => svg::write(&itinerary, output),
    }?)
}

/// Fills the solution's table, keeps every round, and follows it back from city N. Of equal
/// routes, we take the one with the fewest flights, and going back, the highest origins.
#[inline(always)]
fn best_route(scores: &Scores, cities: usize, cap: usize) -> Option<Vec<Flight>> {
    let mut rounds = vec![scores.starting_totals()];
    for flights in 1..cap.min(cities) {
        let mut totals = rounds[flights - 1].clone();
        // Only a city whose total has just risen can improve another.
        let before =
            |city: usize| flights.checked_sub(2).map_or(UNREACHED, |round| rounds[round][city]);
        let risen =
            totals.iter().copied().enumerate().filter(|&(city, total)| total > before(city));
        scores.relax(&risen.collect::<Vec<(usize, i32)>>(), &mut totals);
        rounds.push(totals);
    }
    let mut city = cities - 1;
    let mut route = Vec::new();
    let mut total = Some(rounds.last()?[city]).filter(|&total| total != UNREACHED)?;
    let flights = rounds.iter().position(|totals| totals[city] == total)?;
    for before in rounds[..flights].iter().rev() {
        let from = scores.origin(before, city, total)?;
        let score = scores.get(from, city)? as u16;
        route.push(Flight { from: from as u16, to: city as u16, score });
        city = from;
        total = before[from];
    }
    route.reverse();
    Some(route)
}

/// Only an explanation looks at single flights.
impl Scores {
    /// `from` must be below `to`.
    fn get(&self, from: usize, to: usize) -> Option<i32> {
        Some(self.cells[self.rows[from] + to]).filter(|&score| score != NO_FLIGHT).map(i32::from)
    }

    /// The latest city from which a flight lands in `city` with `total`.
    fn origin(&self, totals: &[i32], city: usize, total: i32) -> Option<usize> {
        let lands =
            |from: usize| self.get(from, city).map(|score| totals[from] + score) == Some(total);
        (0..city).rev().find(|&from| totals[from] != UNREACHED && lands(from))
    }
}

impl Itinerary {
    fn score(&self) -> u32 {
        self.route.iter().flatten().map(|flight| u32::from(flight.score)).sum()
    }

    /// The flights that are not ignored.
    fn usable(&self) -> impl Iterator<Item = Flight> + '_ {
        (0..self.timetable.cities as u16).flat_map(move |to| {
            (0..to).filter_map(move |from| {
                Some(Flight { from, to, score: self.scores.get(from.into(), to.into())? as u16 })
            })
        })
    }

    /// The cities used, or that there is no route.
    fn outcome(&self) -> String {
        let Timetable { cities, cap, .. } = self.timetable;
        let most = counted(cap, "city", "cities");
        match &self.route {
            Some(route) => format!("Cities used: {} of at most {cap}.", route.len() + 1),
            None => format!("No itinerary reaches city {cities} through at most {most}."),
        }
    }

    fn ignored(&self) -> String {
        let flights = &self.timetable.flights;
        let backward = flights.iter().filter(|flight| flight.from > flight.to).count();
        let loops = flights.iter().filter(|flight| flight.from == flight.to).count();
        let repeats = flights.len() - backward - loops - self.usable().count();
        let repeats = counted(repeats, "worse or equal repeat", "worse or equal repeats");
        let loops =
            if loops == 0 { String::new() } else { format!(", {loops} from a city to itself") };
        format!("Flights ignored: {backward} backward, {repeats}{loops}.")
    }
}
