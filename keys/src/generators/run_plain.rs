//! Running the plain solution. It reads only clean text, so we write the input out again first.

use crate::model::written;
use crate::plain;
use crate::solution::input::for_each_building;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    for_each_building(input, |building| {
        Ok(output.write_all(plain::solve(&written(&[building.into()])).as_bytes())?)
    })
}

/// The statement gives every building an answer.
pub fn left_open(_: &mut Scanner) -> Result<Option<&'static str>> {
    Ok(None)
}
