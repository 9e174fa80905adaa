//! Random inputs, and simpler ones to shrink them to.

use crate::check::{Plan, written};
use crate::solution::input::{DOCUMENT, FLOOR, WALL, for_each_building};
use common_io::testkit::{Arbitrary, Inputs, Rng};
use common_io::{Result, Scanner};
use itertools::{Itertools, chain};

/// Simplest first: shrinking moves a cell towards the front.
const CELLS: &[u8] = b"*.$aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

/// Up to three buildings, so that what leaks from one to the next shows.
pub fn input(rng: &mut Rng, size: usize) -> String {
    written(&(0..rng.usize(1..=3)).map(|_| plan(rng, size.max(2))).collect_vec())
}

/// Few kinds of letter make keys meet their doors.
fn plan(rng: &mut Rng, size: usize) -> Plan {
    let other_side = rng.usize(2..=size.min(30));
    let (height, width) = if rng.usize(..4) == 0 { (size, other_side) } else { (other_side, size) };
    let kinds = [1, 2, 4, 26][rng.usize(..4)];
    let letters = rng.choose_multiple(b'a'..=b'z', kinds);
    let (walls, doors, keys) = (rng.u8(10..50), rng.u8(2..40), rng.u8(1..8));
    let is_walled_in = rng.bool();
    let mut cell = |on_border: bool| match (rng.u8(..100), letters[rng.usize(..kinds)]) {
        (8.., _) if on_border && is_walled_in => WALL,
        (roll, letter) if roll < keys => letter,
        (roll, letter) if roll < keys + doors => letter.to_ascii_uppercase(),
        (roll, _) if roll < keys + doors + walls => WALL,
        (roll, _) => [FLOOR, DOCUMENT][usize::from(roll % 2)],
    };
    let mut row = |row: usize| {
        (0..width)
            .map(|column| cell([0, height - 1].contains(&row) || [0, width - 1].contains(&column)))
            .collect()
    };
    let rows = (0..height).map(&mut row).collect();
    Plan { rows, keys: letters.into_iter().filter(|_| rng.usize(..4) == 0).collect() }
}

pub fn smaller(input: &mut Scanner) -> Result<Inputs> {
    let rank = |cell: &u8| CELLS.iter().position(|known| known == cell).unwrap_or(0);
    let ranks = |cells: &Vec<u8>| cells.iter().map(rank).collect_vec();
    let mut buildings: Vec<(Vec<Vec<usize>>, Vec<usize>)> = Vec::new();
    for_each_building(input, |_, building| {
        let Plan { rows, keys } = building.into();
        buildings.push((rows.iter().map(ranks).collect(), ranks(&keys)));
        Ok(())
    })?;
    let columns = buildings
        .iter()
        .enumerate()
        .flat_map(|(index, (rows, _))| (0..rows[0].len()).map(move |column| (index, column)));
    let original = buildings.clone();
    let narrower = columns.collect_vec().into_iter().map(move |(index, column)| {
        let mut buildings = original.clone();
        buildings[index].0.iter_mut().for_each(|row| _ = row.remove(column));
        buildings
    });
    let cells = |ranks: &Vec<usize>| ranks.iter().map(|&rank| CELLS[rank]).collect_vec();
    Ok(Box::new(chain(narrower, buildings.shrink()).map(move |buildings| {
        let plans = buildings
            .iter()
            .map(|(rows, keys)| Plan { rows: rows.iter().map(cells).collect(), keys: cells(keys) });
        written(&plans.collect_vec())
    })))
}
