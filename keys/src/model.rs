//! A whole input as data, for explaining, checking and generating it.

use crate::solution::input::Building;
use std::fmt;

/// A building as it is written.
#[derive(Clone)]
pub struct Plan {
    pub rows: Vec<Vec<u8>>,
    pub keys: Vec<u8>,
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
