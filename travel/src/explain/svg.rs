//! The itinerary as a picture.

use super::Itinerary;
use crate::model::Flight;
use kit::explain::counted;
use kit::explain::svg::{BLUE, FAINT, INK, Leg, Point, Svg, stroke};
use std::io::{self, Write};

/// A larger timetable would have too many crossing lines to read.
const MOST_CITIES: usize = 14;
const MOST_FLIGHTS: usize = 40;
const SPACING: f64 = 80.0;

pub fn write(itinerary: &Itinerary, output: &mut dyn Write) -> io::Result<()> {
    let mut svg = Svg::new(&format!("Travel: best score {}", itinerary.score()));
    svg.note(&itinerary.outcome());
    svg.note(&itinerary.ignored());
    let route = itinerary.route.as_deref().unwrap_or(&[]);
    let cities = itinerary.timetable.cities;
    let usable = itinerary.usable().count();
    if cities <= MOST_CITIES && usable <= MOST_FLIGHTS {
        draw_timetable(&mut svg, itinerary, route);
    } else {
        let others = counted(usable - route.len(), "other usable flight", "other usable flights");
        let left_out = format!("the cities off it, and {others}");
        svg.note(&format!("Only the itinerary is drawn. Left out: {left_out}."));
        let leg = |flight: &Flight| Leg {
            to: usize::from(flight.to) + 1,
            label: flight.score.to_string(),
            colour: BLUE,
            dashed: false,
        };
        svg.route(&route.iter().map(leg).collect::<Vec<Leg>>());
    }
    svg.finish(output)
}

/// The cities on a line: the itinerary above it, the other flights below.
fn draw_timetable(svg: &mut Svg, itinerary: &Itinerary, route: &[Flight]) {
    svg.note("Above the line: the itinerary. Below: other usable flights.");
    let is_flown =
        |flight: &Flight| route.iter().any(|leg| (leg.from, leg.to) == (flight.from, flight.to));
    let others: Vec<Flight> = itinerary.usable().filter(|flight| !is_flown(flight)).collect();
    let height = |flight: &Flight| 8.0 + 18.0 * f64::from(flight.to - flight.from);
    let room = |flights: &[Flight]| flights.iter().map(height).fold(8.0, f64::max) + 20.0;
    let cities = itinerary.timetable.cities as u16;
    let (left, top) =
        svg.reserve(f64::from(cities - 1) * SPACING + 34.0, room(route) + room(&others));
    let point =
        |city: u16| -> Point { (left + 17.0 + f64::from(city) * SPACING, top + room(route)) };

    let mut labels = Vec::new();
    for (flights, side, colour, width) in [(&*others, -1.0, FAINT, 1.5), (route, 1.0, BLUE, 4.0)] {
        let style = stroke(colour, width, false);
        for flight in flights {
            let (x, y) =
                svg.arc(point(flight.from), point(flight.to), side * height(flight), &style);
            labels.push(((x, if side > 0.0 { y - 11.0 } else { y }), flight.score));
        }
    }
    for (point, score) in labels {
        svg.label(point, INK, &score.to_string());
    }
    for city in 0..cities {
        let is_visited = itinerary.route.is_some()
            && (city == 0 || route.iter().any(|flight| flight.to == city));
        svg.stop(point(city), usize::from(city) + 1, is_visited);
    }
}
