//! # Board Game (Baekjoon 2572)
//!
//! Go through the cards backwards, and let `score[v]` be the most matches that
//! the remaining cards can make from town `v`. One more card gives
//!
//! ```text
//! new[v] = the largest score[u] + (1 if the colours match), over roads v-u
//! ```
//!
//! since the first move must take some road, and the best way on from its end
//! does not depend on how we got there. The answer is 10 times town 1's score.
//!
//! That is two steps per road and card, and the roads can be taken in any
//! order and grouping. So we split them by what suits them:
//!
//! ```text
//!     o---o
//!     | X |       core: many roads, few different scores. Towns with equal
//!     o---G       scores move as one bit set (see `kernel`).
//!         |
//!         o-o-o   lanes: few roads, many different scores. One at a time.
//! ```
//!
//! A gate (G) has both kinds of road, and takes the better of its two scores.
//!
//! With N cards, M towns and K roads, a card costs O(K) at worst for the lanes
//! and O(M^2 / 64) for the core. Memory is O(N + K + M^2 / 64) words.

pub(crate) mod input;
mod kernel;

use self::input::{Game, Road};
use self::kernel::Core;
use common_io::{Result, Scanner};
use std::io::Write;

/// What a matching move is worth.
pub(crate) const POINTS: u32 = 10;
/// A town with fewer roads than this is cheaper outside the core.
const CORE_DEGREE: u32 = 5;

/// Reads one game and writes its best total.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let game = Game::read(input)?;
    let matches = input.cpu().run(
        #[inline(always)]
        |_| match game.towns {
            0..=512 => most_matches::<8>(game),
            _ => most_matches::<80>(game),
        },
    );
    Ok(writeln!(output, "{}", POINTS * u32::from(matches))?)
}

/// Needs at most `64 * WORDS` towns.
#[inline(always)]
fn most_matches<const WORDS: usize>(mut game: Game) -> u16 {
    let lanes = take_lanes(&mut game.roads, game.towns);
    let mut core = Core::<WORDS>::new(&game, &lanes);
    // A town without roads keeps 0, which is the answer if it is town 1.
    let mut scores = vec![0_u16; game.towns];
    let mut new = scores.clone();
    for &card in game.cards.iter().rev() {
        new.fill(0);
        for road in &lanes {
            let [a, b] = road.ends.map(usize::from);
            let gain = u16::from(road.colour == card);
            new[a] = new[a].max(scores[b] + gain);
            new[b] = new[b].max(scores[a] + gain);
        }
        core.play(card);
        core.exchange(&mut new);
        std::mem::swap(&mut scores, &mut new);
    }
    scores[0]
}

/// Takes out the roads of quiet towns. That makes more towns quiet, so it is
/// repeated a few times; any split gives the right answer.
fn take_lanes(roads: &mut Vec<Road>, towns: usize) -> Vec<Road> {
    let mut lanes = Vec::new();
    let mut degrees = vec![0_u32; towns];
    for road in roads.iter() {
        road.ends.iter().for_each(|&town| degrees[usize::from(town)] += 1);
    }
    for _ in 0..4 {
        let before = lanes.len();
        roads.retain(|road| {
            let [a, b] = road.ends.map(usize::from);
            let is_core = degrees[a].min(degrees[b]) >= CORE_DEGREE;
            if !is_core {
                degrees[a] -= 1;
                degrees[b] -= 1;
                lanes.push(*road);
            }
            is_core
        });
        if lanes.len() == before {
            break;
        }
    }
    lanes
}
