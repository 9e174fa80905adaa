//! The walk as a picture.

use super::{Move, NO_ROAD, score};
use crate::model::{Game, letter};
use kit::explain::counted;
use kit::explain::svg::{BLUE, GREEN, Leg, MARK, Point, RED, Svg, stroke};
use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::io::{self, Write};

/// A larger map would have too many crossing lines to read.
const MOST_TOWNS: usize = 20;
const MOST_ROADS: usize = 40;
const INKS: [&str; 3] = [RED, GREEN, BLUE];
const LEGEND: &str = "Each move, with its card and points. Dashed roads do not match.";

pub fn write(game: &Game, moves: &[Move], output: &mut dyn Write) -> io::Result<()> {
    let mut svg = Svg::new(&format!("Board Game: best score {}", score(moves)));
    if game.towns <= MOST_TOWNS && game.roads.len() <= MOST_ROADS {
        draw_map(&mut svg, game, moves);
    } else {
        let towns = counted(game.towns, "town", "towns");
        let roads = counted(game.roads.len(), "road", "roads");
        svg.note(&format!("The map of {towns} and {roads} is left out."));
    }
    svg.note(if moves.is_empty() { NO_ROAD } else { LEGEND });
    let leg = |step: &Move| Leg {
        to: step.to,
        label: format!("{} +{}", letter(step.card), step.points()),
        colour: INKS[usize::from(step.road)],
        dashed: step.points() == 0,
    };
    svg.route(&moves.iter().map(leg).collect::<Vec<Leg>>());
    svg.finish(output)
}

/// The towns in a circle, town 1 on the left.
fn draw_map(svg: &mut Svg, game: &Game, moves: &[Move]) {
    svg.note("The walk's towns and roads are marked in yellow.");
    let radius = (game.towns as f64 * 16.0).max(90.0);
    let (left, top) = svg.reserve(2.0 * radius + 110.0, 2.0 * radius + 110.0);
    let around = |town: f64, radius_there: f64| -> Point {
        let (sin, cos) = ((town - 1.0) / game.towns as f64 * TAU).sin_cos();
        (left + radius + 55.0 - radius_there * cos, top + radius + 55.0 - radius_there * sin)
    };
    // A road is its lower town, its higher town and its colour.
    let ordered = |[a, b]: [usize; 2], colour: u8| (a.min(b), a.max(b), colour);
    let numbers = |ends: [u16; 2]| ends.map(|town| usize::from(town) + 1);
    let walked = BTreeSet::from_iter(moves.iter().map(|it| ordered([it.from, it.to], it.road)));
    let roads = game.roads.iter().map(|road| ordered(numbers(road.ends), road.colour));
    let roads: BTreeSet<(usize, usize, u8)> = roads.collect();

    let mut labels = Vec::new();
    for road @ &(a, b, colour) in &roads {
        let (x1, y1) = around(a as f64, radius);
        let (x2, y2) = around(b as f64, radius);
        // Roads between the same towns bend apart, and a loop swings outwards.
        let bend = [0.0, 1.0, -1.0][roads.range((a, b, 0)..*road).count()];
        let [(cx1, cy1), (cx2, cy2)] = if a == b {
            let swing = |side: f64| (bend + side * 0.6) * game.towns as f64 * 5.0 / radius;
            [-1.0, 1.0].map(|side| around(a as f64 + swing(side), radius + 60.0))
        } else {
            let (dx, dy) = (x2 - x1, y2 - y1);
            let aside = bend * 28.0 / dx.hypot(dy);
            [0.3, 0.7].map(|t| (x1 + dx * t - dy * aside, y1 + dy * t + dx * aside))
        };
        let curve = format!("C{cx1:.0} {cy1:.0} {cx2:.0} {cy2:.0} {x2:.0} {y2:.0}");
        let path = format!(r#"d="M{x1:.0} {y1:.0}{curve}" fill="none""#);
        if walked.contains(road) {
            svg.add(format_args!("<path {path} {}/>", stroke(MARK, 11.0, false)));
        }
        svg.add(format_args!("<path {path} {}/>", stroke(INKS[usize::from(colour)], 2.5, false)));
        // Off the middle, where the roads across the circle meet.
        let along = |p: f64, q: f64, r: f64, s: f64| 0.216 * p + 0.432 * q + 0.288 * r + 0.064 * s;
        labels.push(((along(x1, cx1, cx2, x2), along(y1, cy1, cy2, y2)), colour));
    }
    for (point, colour) in labels {
        svg.label(point, INKS[usize::from(colour)], &letter(colour).to_string());
    }
    for town in 1..=game.towns {
        let is_visited = town == 1 || moves.iter().any(|step| step.to == town);
        svg.stop(around(town as f64, radius), town, is_visited);
    }
}
