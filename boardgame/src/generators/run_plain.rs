//! Running the plain solution. It reads only clean text, so we write the input out again first.

use crate::model::Game;
use crate::plain;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    Ok(output.write_all(plain::solve(&Game::read(input)?.to_string()).as_bytes())?)
}

pub fn left_open(input: &mut Scanner) -> Result<Option<&'static str>> {
    let can_move = Game::read(input)?.roads.iter().any(|road| road.ends.contains(&0));
    Ok((!can_move).then_some("town 1 has no road"))
}
