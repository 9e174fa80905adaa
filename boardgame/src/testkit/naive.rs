//! The statement, word for word: from every town we may be in, try every road.

use crate::solution::input::Game;
use common_io::{Result, Scanner};
use std::io::Write;

pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let game = Game::read(input)?;
    let mut totals: Vec<Option<u32>> = vec![None; game.towns];
    totals[0] = Some(0);
    for &card in &game.cards {
        let mut after: Vec<Option<u32>> = vec![None; game.towns];
        for road in &game.roads {
            let [a, b] = road.ends.map(usize::from);
            let points = if road.colour == card { 10 } else { 0 };
            for (from, to) in [(a, b), (b, a)] {
                after[to] = after[to].max(totals[from].map(|total| total + points));
            }
        }
        totals = after;
    }
    Ok(writeln!(output, "{}", totals.into_iter().flatten().max().unwrap_or(0))?)
}

pub fn left_open(input: &mut Scanner) -> Result<Option<&'static str>> {
    let can_move = Game::read(input)?.roads.iter().any(|road| road.ends.contains(&0));
    Ok((!can_move).then_some("town 1 has no road"))
}
