//! The statement's own limits, rules and layout.

use crate::solution::input::{Building, CELL, CELLS, read_keys};
use common_io::{Error, Result, Scanner};
use std::collections::HashSet;
use std::fmt;

pub const MOST_BUILDINGS: usize = 100;
pub const LONGEST_SIDE: usize = 100;

/// A building as it is written.
#[derive(Clone)]
pub struct Plan {
    pub rows: Vec<Vec<u8>>,
    pub keys: Vec<u8>,
}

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

impl From<&Building> for Plan {
    fn from(building: &Building) -> Plan {
        let rows =
            building.cells.chunks(building.stride()).map(|row| row[..building.width].to_vec());
        Plan { rows: rows.collect(), keys: building.keys.clone() }
    }
}

/// A whole input.
pub fn written(plans: &[Plan]) -> String {
    format!("{}\n{}", plans.len(), plans.iter().map(Plan::to_string).collect::<String>())
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.rows.len(), self.rows.first().map_or(0, Vec::len))?;
        let keys: &[u8] = if self.keys.is_empty() { b"0" } else { &self.keys };
        for line in self.rows.iter().map(Vec::as_slice).chain([keys]) {
            writeln!(f, "{}", String::from_utf8_lossy(line))?;
        }
        Ok(())
    }
}
