//! The largest inputs, each made to be hard for one kind of solution.

use crate::check::{LONGEST_SIDE, MOST_BUILDINGS};
use crate::model::Plan;
use crate::solution::input::{DOCUMENT, FLOOR, WALL, for_each_building};
use common_io::{Result, Scanner};
use itertools::Itertools;
use kit::explain::counted;
use kit::generators::{Rng, Shape};
use kit::shapes;
use std::cell::RefCell;
use std::fmt;

pub const SHAPES: &[Shape] = shapes! { |rng, scale|
    "open-floor": "takes one step for each cell"
        => each(rng, scale, |rng, side| filled(rng, side, floor)),
    "walls": "is slow in ragged corridors, as with 41% walls"
        => each(rng, scale, |rng, side| filled(rng, side, |rng| rubble(rng, 0))),
    "walls-and-letters": "is slow when each key opens only a little"
        => each(rng, scale, |rng, side| filled(rng, side, |rng| rubble(rng, 6))),
    "maze": "is fast only while corridors run straight" => each(rng, scale, maze),
    "vertical-serpentine": "fills the map row by row"
        => each(rng, scale, |rng, side| serpentine(rng, side).transposed()),
    "horizontal-serpentine": "fills the map column by column" => each(rng, scale, serpentine),
    "spiral": "sweeps the map until nothing changes" => each(rng, scale, spiral),
    "staircase": "follows straight corridors, since these turn at every cell"
        => each(rng, scale, staircase),
    "door-chain-open": "starts its search again for each key"
        => each(rng, scale, |rng, side| door_chain(filled(rng, side, floor))),
    "door-chain-winding": "repeats a long walk for each key"
        => each(rng, scale, |rng, side| door_chain(serpentine(rng, side).transposed())),
    "door-chain-among-doors": "looks at all doors for each key"
        => each(rng, scale, |rng, side| door_chain(filled(rng, side, door))),
    "all-documents": "keeps a list of the documents"
        => each(rng, scale, |rng, side| filled(rng, side, |_| DOCUMENT)),
    "all-doors-locked": "keeps a list of the locked doors"
        => each(rng, scale, |rng, side| filled(rng, side, door)),
    "all-doors-open": "takes one step for each door" => each(rng, scale, open_doors),
    "letters-everywhere": "takes one step for each key that it picks up"
        => each(rng, scale, |rng, side| filled(rng, side, letter)),
    "busy-border": "has special rules for the entrances" => each(rng, scale, busy_border),
    "door-chain-among-walls": "searches from each opened door, since many lead to a few odd cells"
        => each(rng, scale, |rng, side| door_chain(filled(rng, side, |rng| door_or(rng, WALL, 25)))),
    "door-chain-among-rooms": "searches from each opened door, since many lead to small rooms"
        => each(rng, scale, |rng, side| door_chain(small_rooms(rng, side))),
    "door-chain-in-maze": "is slow on a long way through a maze after each key"
        => each(rng, scale, |rng, side| door_chain(maze_with_doors(rng, side))),
    "door-chain-far-keys": "must fill much of the map before it reaches each key"
        => each(rng, scale, |rng, side| deep_door_chain(small_rooms(rng, side), 6)),
};

/// A whole input, made as it is written: ten times the limits is a gigabyte.
struct Buildings {
    rng: RefCell<Rng>,
    scale: usize,
    plan: fn(&mut Rng, side: usize) -> Plan,
}

fn each(rng: &mut Rng, scale: usize, plan: fn(&mut Rng, usize) -> Plan) -> Buildings {
    Buildings { rng: rng.fork().into(), scale, plan }
}

impl fmt::Display for Buildings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = MOST_BUILDINGS * self.scale;
        let side = LONGEST_SIDE * self.scale;
        writeln!(f, "{count}")?;
        (0..count).try_for_each(|_| (self.plan)(&mut self.rng.borrow_mut(), side).fmt(f))
    }
}

/// Floor, with documents scattered so that every part has to be visited.
fn floor(rng: &mut Rng) -> u8 {
    if rng.u8(..20) == 0 { DOCUMENT } else { FLOOR }
}

fn door(rng: &mut Rng) -> u8 {
    rng.u8(b'A'..=b'Z')
}

fn door_or(rng: &mut Rng, other: u8, percent: u8) -> u8 {
    if rng.u8(..100) < percent { other } else { door(rng) }
}

fn letter(rng: &mut Rng) -> u8 {
    match rng.u8(..20) {
        0 => DOCUMENT,
        1..10 => door(rng),
        _ => rng.u8(b'a'..=b'z'),
    }
}

/// At 41% walls, the open cells are only just connected.
fn rubble(rng: &mut Rng, percent_letters: u8) -> u8 {
    match rng.u8(..100) {
        roll if roll < percent_letters => letter(rng),
        ..59 => floor(rng),
        _ => WALL,
    }
}

pub fn filled(rng: &mut Rng, side: usize, cell: fn(&mut Rng) -> u8) -> Plan {
    let rows = (0..side).map(|_| (0..side).map(|_| cell(rng)).collect());
    Plan { rows: rows.collect(), keys: Vec::new() }
}

/// Floor where `is_open` inside a solid border, with one way in at the top left.
pub fn carved(rng: &mut Rng, side: usize, is_open: impl Fn(usize, usize) -> bool) -> Plan {
    let mut plan = filled(rng, side, |_| WALL);
    let inside = (1..side - 1).cartesian_product(1..side - 1);
    for (row, column) in inside.filter(|&(row, column)| is_open(row, column)) {
        plan.rows[row][column] = floor(rng);
    }
    plan.rows[1][0] = FLOOR;
    plan
}

impl Plan {
    pub(super) fn transposed(self) -> Plan {
        let column = |column: usize| self.rows.iter().map(|row| row[column]).collect();
        Plan { rows: (0..self.rows[0].len()).map(column).collect(), keys: self.keys.clone() }
    }
}

pub fn serpentine(rng: &mut Rng, side: usize) -> Plan {
    let turn = |row: usize| if row % 4 == 2 { side - 2 } else { 1 };
    carved(rng, side, |row, column| row % 2 == 1 || column == turn(row))
}

/// Rings, each cut below its top left corner and joined there to the next.
fn spiral(rng: &mut Rng, side: usize) -> Plan {
    carved(rng, side, |row, column| {
        let ring = row.min(column).min(side - 1 - row).min(side - 1 - column);
        (ring % 2 == 1) != (column == ring && row == ring + 1)
    })
}

/// Diagonal corridors that turn at every cell, joined at the top and left.
fn staircase(rng: &mut Rng, side: usize) -> Plan {
    carved(rng, side, |row, column| row == 1 || column == 1 || (row + 2 * column) % 3 != 0)
}

/// A depth-first maze: long corridors that turn all the time.
fn maze(rng: &mut Rng, side: usize) -> Plan {
    let mut plan = carved(rng, side, |row, column| (row, column) == (1, 1));
    let mut path: Vec<(usize, usize)> = vec![(1, 1)];
    while let Some(&(row, column)) = path.last() {
        let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
        let mut rooms = [(row + 2, column), (row, column + 2), (up, column), (row, left)];
        rng.shuffle(&mut rooms);
        let is_new =
            |&(r, c): &(usize, usize)| r < side - 1 && c < side - 1 && plan.rows[r][c] == WALL;
        match rooms.into_iter().find(is_new) {
            Some((r, c)) => {
                plan.rows[r][c] = floor(rng);
                plan.rows[(r + row) / 2][(c + column) / 2] = FLOOR;
                path.push((r, c));
            }
            None => _ = path.pop(),
        }
    }
    plan
}

/// Turns the bottom three rows into small locked rooms. Each holds the key to another.
fn door_chain(plan: Plan) -> Plan {
    deep_door_chain(plan, 1)
}

/// A `door_chain` in which each key lies `depth` steps behind its door.
fn deep_door_chain(mut plan: Plan, depth: usize) -> Plan {
    let side = plan.rows.len();
    let chain_rows = depth + 2;
    plan.rows.drain(2..2 + chain_rows);
    plan.rows.resize(side, vec![WALL; side]);
    for step in 0..26 {
        // Out of order, so that no single sweep opens them all.
        let column = 1 + 3 * (step * 7 % 26);
        let key = b'a' + step as u8;
        plan.rows[side - 1][column] = key.to_ascii_uppercase();
        plan.rows[side - depth..side - 1].iter_mut().for_each(|row| row[column] = FLOOR);
        plan.rows[side - 1 - depth][column] = if key == b'z' { DOCUMENT } else { key + 1 };
    }
    plan.rows[side - 1][side - 1] = b'a';
    plan
}

/// The top row is a corridor, which joins the pieces that `door_chain` cuts the maze into.
fn maze_with_doors(rng: &mut Rng, side: usize) -> Plan {
    let mut plan = maze(rng, side);
    plan.rows[1][1..side - 1].fill(FLOOR);
    for cell in plan.rows[5..].iter_mut().flatten().filter(|cell| **cell == FLOOR) {
        *cell = door_or(rng, FLOOR, 90);
    }
    plan
}

fn small_rooms(rng: &mut Rng, side: usize) -> Plan {
    filled(rng, side, |rng| door_or(rng, DOCUMENT, 45))
}

fn open_doors(rng: &mut Rng, side: usize) -> Plan {
    let mut plan = filled(rng, side, door);
    plan.rows[side / 2][side / 2] = DOCUMENT;
    Plan { keys: (b'a'..=b'z').collect(), ..plan }
}

fn busy_border(rng: &mut Rng, side: usize) -> Plan {
    let mut plan = filled(rng, side, |rng| rubble(rng, 0));
    for (along, edge) in (0..side).cartesian_product([0, side - 1]) {
        plan.rows[edge][along] = letter(rng);
        plan.rows[along][edge] = letter(rng);
    }
    plan
}

/// Says in a few words how large an input is.
pub fn sizes(input: &mut Scanner) -> Result<String> {
    let mut sides: Vec<(usize, usize)> = Vec::new();
    for_each_building(input, |building| {
        sides.push((building.height, building.width));
        Ok(())
    })?;
    let (height, width) = sides.iter().copied().max_by_key(|(h, w)| h * w).unwrap_or_default();
    let which = match sides.len() {
        1 => " of",
        _ if sides.iter().all_equal() => ", each of",
        _ => ", the largest of",
    };
    Ok(format!("{}{which} {height} by {width}", counted(sides.len(), "building", "buildings")))
}
