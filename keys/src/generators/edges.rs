//! Edge cases: quick inputs in which one count or value is as small or as large as allowed.

use super::random;
use super::shapes::{carved, filled, serpentine};
use crate::check::{LONGEST_SIDE, MOST_BUILDINGS};
use crate::model::{Plan, written};
use crate::solution::input::{DOCUMENT, FLOOR, WALL};
use itertools::Itertools;
use kit::generators::{Rng, Shape};
use kit::shapes;

pub const EDGES: &[Shape] = shapes! { |rng, _scale|
    "leftovers": "keeps doors, keys or cells from an earlier building" => leftovers(rng),
    "most-buildings": "keeps old data, or has no room for the answers to 100 buildings"
        => most_buildings(rng),
    "widest": "has no room for a row of 100 cells and the outside" => written(&[corridor(rng)]),
    "tallest": "has no room for 100 rows and the outside" => written(&[corridor(rng).transposed()]),
    "most-documents": "has a queue, a stack or a count too small for 10,000 cells"
        => written(&[filled(rng, LONGEST_SIDE, |_| DOCUMENT)]),
    "longest-corridor": "recurses as deep as the corridor is long"
        => written(&[serpentine(rng, LONGEST_SIDE)]),
    "most-waiting-doors": "has no room for thousands of doors that wait for one key"
        => most_waiting_doors(rng),
    "every-key-held": "has no room for a line of 26 keys" => written(&[every_door(rng, true)]),
    "every-key-found": "has a state for each set of keys" => written(&[every_door(rng, false)]),
    "every-letter": "misses one letter as a key or a door, or takes it for another"
        => every_letter(),
    "narrowest": "cannot handle a side of 2 cells beside one of 100" => narrowest(rng),
    "longest-key-chain": "gives up before 26 keys have led from one to the next" => key_chain(rng),
};

fn plan(rows: impl IntoIterator<Item = Vec<u8>>) -> Plan {
    Plan { rows: rows.into_iter().collect(), keys: Vec::new() }
}

/// Walls around documents, with `corner` in reach from the outside.
fn vault(side: usize, corner: u8) -> Plan {
    let mut rows = vec![vec![WALL; side]; side];
    rows[1..side - 1].iter_mut().for_each(|row| row[1..side - 1].fill(DOCUMENT));
    rows[0][0] = corner;
    plan(rows)
}

/// Each building's answer changes if something survives from the one before.
fn leftovers(rng: &mut Rng) -> String {
    let key = rng.u8(b'a'..=b'z');
    let mut gate = vault(5, WALL);
    gate.rows[0][2] = key.to_ascii_uppercase();
    let mut dead_end = gate.clone();
    for (row, cell) in dead_end.rows.iter_mut().zip([FLOOR, FLOOR, key.to_ascii_uppercase()]) {
        row[1..4].copy_from_slice(&[WALL, cell, WALL]);
    }
    let all = |side: usize, cell: u8| plan(vec![vec![cell; side]; side]);
    let corner = plan([b"**".to_vec(), b"*$".to_vec()]);
    written(&[dead_end, vault(5, key), gate, all(6, DOCUMENT), all(2, FLOOR), all(6, WALL), corner])
}

fn most_buildings(rng: &mut Rng) -> String {
    written(&(0..MOST_BUILDINGS).map(|_| random::plan(rng, 5)).collect_vec())
}

/// The way in is at the far end, and each end has a document.
fn corridor(rng: &mut Rng) -> Plan {
    let mut middle = (0..LONGEST_SIDE).map(|_| [FLOOR, DOCUMENT][rng.usize(..2)]).collect_vec();
    middle[0] = WALL;
    middle[1] = DOCUMENT;
    middle[LONGEST_SIDE - 1] = DOCUMENT;
    plan([vec![WALL; LONGEST_SIDE], middle, vec![WALL; LONGEST_SIDE]])
}

/// Doors line a winding corridor, and their key lies at its end.
fn most_waiting_doors(rng: &mut Rng) -> String {
    let key = rng.u8(b'a'..=b'z');
    let last = LONGEST_SIDE - 2;
    // Corridors run along every fourth row, with doors above and below, and pockets between those.
    let is_corridor = |row: usize, column: usize| {
        row % 4 == 1 || column == if row % 8 < 5 && row % 8 > 1 { last } else { 1 }
    };
    let mut plan = carved(rng, LONGEST_SIDE, is_corridor);
    for (row, column) in (2..last - 1).cartesian_product(3..last - 1) {
        match row % 4 {
            0 | 2 => plan.rows[row][column] = key.to_ascii_uppercase(),
            3 => plan.rows[row][column] = DOCUMENT,
            _ => {}
        }
    }
    plan.rows[last - 1][last] = key;
    written(&[plan])
}

/// For each letter, a door with a document behind it, three times: with all keys but
/// its own, with its key held, and with its key to be found.
fn every_letter() -> String {
    let mut plans = Vec::new();
    for key in b'a'..=b'z' {
        let others = (b'a'..=b'z').filter(|&other| other != key).collect_vec();
        for (corner, keys) in [(WALL, others), (WALL, vec![key]), (key, Vec::new())] {
            let mut plan = Plan { keys, ..vault(3, corner) };
            plan.rows[0][1] = key.to_ascii_uppercase();
            plans.push(plan);
        }
    }
    written(&plans)
}

/// A row of closets, in any order. Each holds the key to another one, and the last a document.
fn key_chain(rng: &mut Rng) -> String {
    let mut closets = (b'a'..=b'z').zip((b'b'..=b'z').chain([DOCUMENT])).collect_vec();
    rng.shuffle(&mut closets);
    let doors = closets.iter().flat_map(|(key, _)| [WALL, key.to_ascii_uppercase()]).chain([WALL]);
    let contents =
        closets.iter().flat_map(|&(_, content)| [WALL, content]).chain([WALL]).collect_vec();
    let walls = vec![WALL; contents.len()];
    written(&[Plan { keys: vec![b'a'], ..plan([doors.collect(), contents, walls]) }])
}

/// Every cell is on the border.
fn narrowest(rng: &mut Rng) -> String {
    let mut row = || (0..LONGEST_SIDE).map(|_| [WALL, DOCUMENT][rng.usize(..2)]).collect_vec();
    written(&[plan([row(), row()]), plan([row(), row()]).transposed()])
}

/// A document behind all 26 doors. Their keys are held, or lie about in the open.
fn every_door(rng: &mut Rng, are_held: bool) -> Plan {
    let mut keys = (b'a'..=b'z').collect_vec();
    rng.shuffle(&mut keys);
    let doors = (b'A'..=b'Z').chain([DOCUMENT, WALL]).collect_vec();
    let walls = vec![WALL; doors.len()];
    if are_held {
        return Plan { keys, ..plan([walls.clone(), doors, walls]) };
    }
    keys.resize(doors.len(), FLOOR);
    plan([keys, walls.clone(), doors, walls])
}
