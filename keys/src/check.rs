//! The statement's own limits, rules and layout.

use crate::model::{Plan, written};
use crate::solution::input::{CELL, CELLS, read_keys};
use common_io::{Error, Result, Scanner};
use std::collections::HashSet;

pub const MOST_BUILDINGS: usize = 100;
pub const LONGEST_SIDE: usize = 100;

pub fn restate(input: &mut Scanner) -> Result<String> {
    let count = input.int("a number of buildings", 1..=MOST_BUILDINGS)?;
    let plans = (0..count)
        .map(|done| read_plan(input).map_err(|error| error.after(done, count, "buildings")));
    Ok(written(&plans.collect::<Result<Vec<Plan>>>()?))
}

fn read_plan(input: &mut Scanner) -> Result<Plan> {
    let height = input.int("a height", 2..=LONGEST_SIDE)?;
    let width = input.int("a width", 2..=LONGEST_SIDE)?;
    let mut read_row = || Ok(input.row(CELL, width, &CELLS)?.to_vec());
    let rows = (0..height)
        .map(|done| read_row().map_err(|error: Error| error.after(done, height, "rows")));
    let rows = rows.collect::<Result<_>>()?;
    let keys = read_keys(input)?.to_vec();
    if HashSet::<&u8>::from_iter(&keys).len() < keys.len() {
        return Err(input.reject("the keys held, each one once"));
    }
    Ok(Plan { rows, keys })
}
