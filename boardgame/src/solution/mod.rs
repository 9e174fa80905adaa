//! # Board Game (Baekjoon 2572)
//!
//! Let `score[v]` be the most matches on a walk that ends in town `v`. What
//! comes next does not depend on how we got there, so one more card gives
//!
//! ```text
//! new[v] = the largest score[u] + (1 if the colours match), over roads u-v
//! ```
//!
//! Roads run both ways, so the same rule also works from the last card
//! backwards, for walks that start in `v`. We play both halves of the cards
//! side by side, and join them in the town where their sum is best.
//!
//! A maximum can be taken in parts, so roads go to the method that suits them:
//!
//! ```text
//!     o---o       core: many roads, few different scores. Towns with the
//!     | X |       same score move as one bit set (see `levels`).
//!     o---G
//!         |       lanes: few roads, many different scores (see `lanes`).
//!         o-o-o   A gate (G) has both, and takes the better of its scores.
//! ```
//!
//! With N cards, M towns and K roads this takes O(N (K + M^2)) steps at worst,
//! most of them 64 towns at a time, and O(N + K + M^2 / 64) words of memory.

pub(crate) mod input;
mod lanes;
mod levels;

use self::input::{Game, Road};
use self::{lanes::Lanes, levels::Core};
use common_io::{Result, Scanner};
use std::io::Write;

pub(crate) const POINTS: u32 = 10;
/// Town 1 starts this far ahead, so that a walk from elsewhere never wins.
const HEAD_START: u16 = 20_000;
/// A card that matches no road. One more move at the end is always possible.
const BLANK: u8 = 4;

/// Reads one game and writes its best total, or 0 if town 1 has no road.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let Game { mut cards, towns, mut roads } = Game::read(input)?;
    cards.resize((cards.len() + 1) / 2 * 2, BLANK);
    let mut lanes = take_lanes(&mut roads, towns);
    loop {
        let matches = input.cpu().run(
            #[inline(always)]
            |_| match towns {
                0..=512 => most_matches::<8>(&cards, towns, &roads, &lanes),
                _ => most_matches::<80>(&cards, towns, &roads, &lanes),
            },
        );
        match matches {
            Some(matches) => return Ok(writeln!(output, "{}", POINTS * u32::from(matches))?),
            // With no core left, the second try cannot give up.
            None => lanes.append(&mut roads),
        }
    }
}

/// Needs at most `64 * W` towns. Gives up if the levels grow so many that
/// lanes would be cheaper.
#[inline(always)]
fn most_matches<const W: usize>(
    cards: &[u8],
    towns: usize,
    roads: &[Road],
    lanes: &[Road],
) -> Option<u16> {
    let (mut core, mut lanes) = (Core::<W>::new(roads, lanes, towns), Lanes::new(lanes, towns));
    lanes.scores(0)[0] = HEAD_START;
    core.exchange(&mut lanes);
    for (&first, &last) in cards[..cards.len() / 2].iter().zip(cards.iter().rev()) {
        lanes.play([first, last]);
        core.play([first, last]);
        core.exchange(&mut lanes);
        if core.levels() > 16 + roads.len() / (16 * W) {
            return None;
        }
    }
    core.open_all_gates();
    core.exchange(&mut lanes);
    let totals = (0..towns).map(|town| lanes.scores(town).iter().sum());
    Some(totals.fold(0, u16::max).saturating_sub(HEAD_START))
}

/// Takes out the roads of quiet towns, unless they lead to a hub. That quiets
/// more towns, so it is done a few times. Any split gives the right answer.
fn take_lanes(roads: &mut Vec<Road>, towns: usize) -> Vec<Road> {
    const QUIET: u32 = 4;
    const HUB: u32 = 64;
    let (mut lanes, mut degrees) = (Vec::new(), input::degrees(roads, towns));
    if !degrees.iter().any(|degree| (1..QUIET).contains(degree)) {
        return lanes;
    }
    for _ in 0..4 {
        let before = lanes.len();
        roads.retain(|road| {
            let [a, b] = road.ends.map(|town| degrees[usize::from(town)]);
            let stays = a.min(b) >= QUIET || a.max(b) >= HUB;
            if !stays {
                road.ends.iter().for_each(|&town| degrees[usize::from(town)] -= 1);
                lanes.push(*road);
            }
            stays
        });
        if lanes.len() == before {
            break;
        }
    }
    lanes
}
