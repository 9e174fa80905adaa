//! Random inputs, and simpler ones to shrink them to.

use crate::model::{Plan, written};
use crate::solution::input::{DOCUMENT, FLOOR, WALL, for_each_building};
use common_io::{Result, Scanner};
use itertools::{Itertools, chain, iproduct};
use kit::generators::{Inputs, Rng, stretches};
use std::ops::Range;

/// Up to three buildings, so that what leaks from one to the next shows.
pub fn input(rng: &mut Rng, size: usize) -> String {
    written(&(0..rng.usize(1..=3)).map(|_| plan(rng, size.max(2))).collect_vec())
}

/// We use few different letters, so that keys often fit the doors.
pub fn plan(rng: &mut Rng, size: usize) -> Plan {
    let other_side = rng.usize(2..=size.min(30));
    let (height, width) = if rng.usize(..4) == 0 { (size, other_side) } else { (other_side, size) };
    // A tiny building needs more letters, of fewer kinds, for anything to happen.
    let is_tiny = size < 8;
    let kinds = [1, 2, 4, 26][rng.usize(..if is_tiny { 2 } else { 4 })];
    let letters = rng.choose_multiple(b'a'..=b'z', kinds);
    let walls = rng.u8(10..50);
    let doors = rng.u8(2..40);
    let keys = rng.u8(1..8);
    let (doors, keys) = if is_tiny { (doors + 15, keys + 8) } else { (doors, keys) };
    let is_walled_in = rng.bool();
    let mut cell = |on_border: bool| match (rng.u8(..100), letters[rng.usize(..kinds)]) {
        (8.., _) if on_border && is_walled_in => WALL,
        (roll, letter) if roll < keys => letter,
        (roll, letter) if roll < keys + doors => letter.to_ascii_uppercase(),
        (roll, _) if roll < keys + doors + walls => WALL,
        (roll, _) => [FLOOR, DOCUMENT][usize::from(roll % 2)],
    };
    let is_edge = |place: usize, length: usize| place == 0 || place == length - 1;
    let on_border = |row: usize, column: usize| is_edge(row, height) || is_edge(column, width);
    let row = |row: usize| (0..width).map(|column| cell(on_border(row, column))).collect();
    let rows = (0..height).map(row).collect();
    Plan { rows, keys: letters.into_iter().filter(|_| rng.usize(..4) == 0).collect() }
}

/// One way to make a building simpler.
enum Cut {
    Rows(Range<usize>),
    Columns(Range<usize>),
    Keys(Range<usize>),
    /// Cells, counted row by row, that become walls or floor.
    Cells(Range<usize>, u8),
}

pub fn smaller(input: &mut Scanner) -> Result<Inputs> {
    let mut plans: Vec<Plan> = Vec::new();
    for_each_building(input, |building| {
        plans.push(building.into());
        Ok(())
    })?;
    let mut large = Vec::new();
    let mut small = Vec::new();
    for (index, Plan { rows, keys }) in plans.iter().enumerate() {
        let height = rows.len();
        let width = rows[0].len();
        let columns = stretches(0..width).map(Cut::Columns);
        let sides = stretches(0..height).map(Cut::Rows).interleave(columns);
        let keys = stretches(0..keys.len()).map(Cut::Keys);
        large.push(sides.chain(keys).map(move |cut| (index, cut)));
        let cells = iproduct!(stretches(0..height * width), [WALL, FLOOR]);
        small.push(cells.map(move |(cells, cell)| (index, Cut::Cells(cells, cell))));
    }
    let all = plans.clone();
    let fewer =
        stretches(0..all.len()).map(move |gone| [&all[..gone.start], &all[gone.end..]].concat());
    let simpler =
        chain(large.into_iter().flatten(), small.into_iter().flatten()).map(move |(index, cut)| {
            let mut plans = plans.clone();
            apply(cut, &mut plans[index]);
            plans
        });
    Ok(Box::new(chain(fewer, simpler).map(|plans| written(&plans))))
}

fn apply(cut: Cut, Plan { rows, keys }: &mut Plan) {
    match cut {
        Cut::Rows(gone) => remove(rows, gone),
        Cut::Columns(gone) => rows.iter_mut().for_each(|row| remove(row, gone.clone())),
        Cut::Keys(gone) => remove(keys, gone),
        Cut::Cells(range, simple) => {
            let cells = rows.iter_mut().flatten().skip(range.start).take(range.len());
            // A wall is simpler than floor, so it stays.
            cells.filter(|cell| **cell != WALL).for_each(|cell| *cell = simple);
        }
    }
}

fn remove<T>(items: &mut Vec<T>, gone: Range<usize>) {
    items.drain(gone);
}
