//! The walk behind the answer.

mod json;
mod svg;
mod text;

use crate::model::Game;
use crate::solution::POINTS;
use common_io::{Result, Scanner};
use kit::explain::Format;
use std::cmp::Reverse;
use std::io::Write;

const NO_ROAD: &str = "Town 1 has no road, so no card can be played.";

/// Towns count from 1 here, as they do for the reader.
struct Move {
    from: usize,
    to: usize,
    card: u8,
    road: u8,
}

impl Move {
    fn points(&self) -> u32 {
        if self.card == self.road { POINTS } else { 0 }
    }
}

fn score(moves: &[Move]) -> u32 {
    moves.iter().map(Move::points).sum()
}

pub fn explain(input: &mut Scanner, format: Format, output: &mut dyn Write) -> Result<()> {
    let game = Game::read(input)?;
    let moves = best_walk(&game);
    Ok(match format {
        Format::Text => text::write(&moves, output),
        Format::Json => json::write(&moves, output),
        Format::Svg => svg::write(&game, &moves, output),
    }?)
}

/// Fills the table from the last card backwards, keeps every row, and follows it from town 1.
/// Of equally good moves we take the one to the lowest town, and then R before G before B.
fn best_walk(game: &Game) -> Vec<Move> {
    let mut exits: Vec<Vec<(u16, u8)>> = vec![Vec::new(); game.towns];
    for road in &game.roads {
        let [a, b] = road.ends;
        exits[usize::from(a)].push((b, road.colour));
        exits[usize::from(b)].push((a, road.colour));
    }
    let worth = |&(to, colour): &(u16, u8), card: u8, later: &[u16]| {
        later[usize::from(to)] + u16::from(colour == card)
    };

    // `matches[n][town]` is for the last `n` cards.
    let mut matches: Vec<Vec<u16>> = vec![vec![0; game.towns]];
    for (later, &card) in game.cards.iter().rev().enumerate() {
        let best = |exits: &Vec<(u16, u8)>| {
            exits.iter().map(|exit| worth(exit, card, &matches[later])).max()
        };
        matches.push(exits.iter().map(|exits| best(exits).unwrap_or(0)).collect());
    }

    let mut town = 0;
    let turns = game.cards.iter().zip(matches.iter().rev().skip(1));
    let moves = turns.map_while(|(&card, later)| {
        let &(to, road) =
            exits[town].iter().min_by_key(|&exit| (Reverse(worth(exit, card, later)), exit))?;
        let from = std::mem::replace(&mut town, to.into());
        Some(Move { from: from + 1, to: town + 1, card, road })
    });
    moves.collect()
}
