//! The first tours as pictures, with a coloured square, or tile, for each cell.

use super::{State, Tour};
use crate::check::LONGEST_SIDE;
use crate::solution::input::{Building, DOCUMENT, FLOOR, WALL};
use kit::explain::counted;
use kit::explain::svg::{FAINT, INK, MARK, Svg};
use std::io::{self, Write};

const MOST_BUILDINGS: usize = 12;
/// A tile takes under 100 bytes, which keeps the file under 2 MB.
const MOST_TILES: usize = 20_000;

/// A tile's colour, and what it means.
type Look = (&'static str, &'static str);
const SOLID: Look = ("#57606a", "wall");
const REACHED: Look = ("#cfe8ff", "reached");
const OPENED: Look = ("#8be0a4", "key or opened door");
const COLLECTED: Look = (MARK, "collected");
const LOCKED: Look = ("#ff9a94", "locked");
const OUT_OF_REACH: Look = ("#ffffff", "out of reach");

pub struct Picture {
    svg: Svg,
    tiles: usize,
    left_out: usize,
}

impl Picture {
    pub fn new() -> Picture {
        let mut svg = Svg::new("Keys");
        for looks in [[REACHED, COLLECTED, OPENED], [OUT_OF_REACH, LOCKED, SOLID]] {
            let (left, top) = svg.reserve(380.0, 22.0);
            for (index, (fill, meaning)) in looks.into_iter().enumerate() {
                let x = left + 115.0 * index as f64;
                let style = format!(r#"fill="{fill}" stroke="{FAINT}""#);
                svg.add(format_args!(r#"<path d="M{x} {top}h14v14h-14z" {style}/>"#));
                svg.text((x + 20.0, top + 11.0), r#"text-anchor="start""#, meaning);
            }
        }
        Picture { svg, tiles: 0, left_out: 0 }
    }

    pub fn add(&mut self, number: usize, building: &Building) {
        let height = building.height.min(LONGEST_SIDE);
        let width = building.width.min(LONGEST_SIDE);
        self.tiles += height * width;
        if number > MOST_BUILDINGS || self.tiles > MOST_TILES {
            self.left_out += 1;
            return;
        }
        let tour = Tour::of(building);
        self.svg.heading(&tour.headline(number));
        self.svg.note(&tour.held_keys());
        if (height, width) != (building.height, building.width) {
            let whole = format!("{} by {}", building.height, building.width);
            let shown = format!("the top left {height} by {width}");
            self.svg.note(&format!("All but {shown} of {whole} cells is left out."));
        }
        draw_tiles(&mut self.svg, &tour, height, width);
    }

    pub fn finish(mut self, output: &mut dyn Write) -> io::Result<()> {
        if self.left_out > 0 {
            let buildings = counted(self.left_out, "more building is", "more buildings are");
            self.svg.note(&format!("{buildings} left out."));
        }
        self.svg.finish(output)
    }
}

fn draw_tiles(svg: &mut Svg, tour: &Tour, height: usize, width: usize) {
    let side: f64 = if height.max(width) <= 36 { 24.0 } else { 12.0 };
    let (left, top) = svg.reserve(side * width as f64, side * height as f64 + 12.0);
    let text = format!(r#"font-size="8" fill="{INK}" shape-rendering="crispEdges""#);
    let scale = side / 10.0;
    svg.add(format_args!(r#"<g transform="translate({left} {top}) scale({scale})" {text}>"#));
    for row in 0..height {
        let tiles: Vec<(u8, State)> = tour.row(row).take(width).collect();
        let mut x = 0;
        let y = 10 * row;
        for run in tiles.chunk_by(|a, b| look(a) == look(b)) {
            let length = 10 * run.len();
            let (fill, _) = look(&run[0]);
            svg.add(format_args!(r#"<path d="M{x} {y}h{length}v10H{x}" fill="{fill}"/>"#));
            x += length;
        }
        for (column, &(cell, _)) in tiles.iter().enumerate() {
            if !matches!(cell, WALL | FLOOR) {
                let point = ((10 * column + 5) as f64, (y + 8) as f64);
                svg.text(point, "", &char::from(cell).to_string());
            }
        }
    }
    let size = format!(r#"width="{}" height="{}""#, 10 * width, 10 * height);
    svg.add(format_args!(r#"<rect {size} fill="none" stroke="{FAINT}" stroke-width="0.5"/></g>"#));
}

fn look(tile: &(u8, State)) -> Look {
    match *tile {
        (WALL, _) => SOLID,
        (FLOOR, State::Reached) => REACHED,
        (DOCUMENT, State::Reached) => COLLECTED,
        (_, State::Reached) => OPENED,
        (_, State::Locked) => LOCKED,
        (_, State::OutOfReach) => OUT_OF_REACH,
    }
}
