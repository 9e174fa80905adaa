//! # Board Game (Baekjoon 2572): the tuned solution
//!
//! Read `plain.rs` first. This is the same dynamic programming, with a row for each card,
//! but a score here counts matching cards. These steps make it faster:
//!
//! 1. Where roads are many, the towns have few different scores. So we keep the towns
//!    with one score in a bit set, called a level, and move them together (see `dense`).
//! 2. The same levels keep coming back, so we cache their neighbours.
//! 3. On a long, thin map each town has its own score, and levels are slow. So we use them
//!    only for a part of the map, the core. When they cost too much, the towns with the
//!    fewest roads leave the core. We follow their roads with vector instructions, which
//!    work on many numbers at once (see `sparse`).
//! 4. Roads run both ways, so the table can also be filled from the last card backwards.
//!    In one turn we play a card from each end, with the same instructions. The two halves
//!    of the walk meet in the middle, in the town where the sum of their scores is best.
//!
//! ```text
//!     o---o       the core: many roads, few different scores
//!     | X |
//!     o---B       B is on the border, and takes the better of its two scores
//!         |
//!         o-o-o   the rest: few roads, many different scores
//! ```
//!
//! Every road is in one of the two parts, so any core gives the right answer. With
//! N cards, M towns and K roads this takes O(N (K + M^2 / 64)) steps at worst.

mod dense;
pub(crate) mod input;
mod map;
mod sparse;
mod towns;

use self::input::{CARD_LIMIT, Header, TOWN_LIMIT};
use self::map::{ANY, Map};
use self::{dense::Dense, sparse::Sparse, towns::Towns};
use common_io::{Result, Scanner};
use std::io::Write;

pub(crate) const POINTS: u32 = 10;
/// Town 1 starts with this score and the others with 0. No walk from another town can
/// then win, so we need no value for "not reached".
const HEAD_START: u16 = CARD_LIMIT as u16;
/// No score in one half of the walk can be higher.
const MOST_IN_A_HALF: usize = HEAD_START as usize + CARD_LIMIT / 2 + 1;
/// How many words a set of towns has: within the statement's limit, and within ours.
const FEW_WORDS: usize = 8;
const MANY_WORDS: usize = (TOWN_LIMIT + 255) / 256 * 4;
/// After this many turns, we ask whether the core should shrink.
const TURNS_PER_REVIEW: usize = 8;
/// One unit of work is the time that `sparse` takes for one tile: the roads from one town
/// to a block of eight. The core does not shrink while a turn takes no more units than this.
const CHEAP: usize = 300;

/// A town's two scores: for the first cards, ending there, and for the last, starting there.
type Pair = [u16; 2];

/// The submission starts here. Under Cargo, the command in `main.rs` calls `solve`.
#[cfg_attr(not(submission), allow(dead_code))]
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

/// Reads one game and writes its best total, or 0 if town 1 has no road.
///
/// # Errors
///
/// If the input is no game within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let matches = match header.towns <= 64 * FEW_WORDS {
        true => read_and_play::<FEW_WORDS>(&header, input)?,
        false => read_and_play::<MANY_WORDS>(&header, input)?,
    };
    Ok(writeln!(output, "{}", POINTS * u32::from(matches))?)
}

fn read_and_play<const W: usize>(header: &Header, input: &mut Scanner) -> Result<u16> {
    let map = Map::<W>::read(header, input)?;
    if map.neighbours[ANY][0].is_empty() {
        return Ok(0);
    }
    Ok(input.cpu().run(
        #[inline(always)]
        |_| most_matches(&map, &header.cards),
    ))
}

#[inline(always)]
fn most_matches<const W: usize>(map: &Map<W>, cards: &[u8]) -> u16 {
    let mut scores: Vec<Pair> = vec![[0, 0]; map.neighbours[ANY].len()];
    // The halves must be equal, so an odd first card is played here.
    let (odd, cards) = cards.split_at(cards.len() % 2);
    if let [card] = *odd {
        map.neighbours[ANY][0].for_each(|town| scores[town][0] = HEAD_START);
        map.neighbours[usize::from(card)][0].for_each(|town| scores[town][0] += 1);
    } else {
        scores[0][0] = HEAD_START;
    }
    let turns: Vec<[u8; 2]> =
        (0..cards.len() / 2).map(|i| [cards[i], cards[cards.len() - 1 - i]]).collect();

    let mut core = map.in_reach;
    let mut turns = turns.chunks(TURNS_PER_REVIEW);
    while let Some(smaller) = play_until_too_costly(map, core, &mut turns, &mut scores) {
        core = smaller;
    }
    scores.iter().map(|[first, last]| first + last).fold(0, u16::max) - HEAD_START
}

/// Plays `turns` with one core, and updates `scores`. Stops early if a smaller
/// core would be cheaper, and gives that core.
#[inline(always)]
fn play_until_too_costly<const W: usize>(
    map: &Map<W>,
    core: Towns<W>,
    turns: &mut std::slice::Chunks<[u8; 2]>,
    scores: &mut [Pair],
) -> Option<Towns<W>> {
    let mut sparse = Sparse::new(map, core, scores);
    let mut dense = Dense::new(map, core, &sparse, scores);
    // The next smaller core, and a limit. If a turn takes more work than that limit,
    // we expect the smaller core to be faster.
    let mut next: Option<(Towns<W>, usize)> = None;
    let mut is_too_costly = false;
    for turns in turns {
        for &cards in turns {
            sparse.play(cards);
            dense.play(cards);
            dense.merge_border(&mut sparse);
        }
        let work = dense.take_work() / TURNS_PER_REVIEW;
        if work > CHEAP && next.is_none() {
            let smaller = map.peel(core);
            let tiles: usize = sparse::blocks(map, smaller).1.iter().map(|block| block.len()).sum();
            // If some core remains, we expect it to keep half of the work.
            let factor = if smaller.is_empty() { 1 } else { 2 };
            next = Some((smaller, CHEAP + factor * tiles.saturating_sub(sparse.tiles())));
        }
        is_too_costly = next.map_or(false, |(_, limit)| work > limit);
        if is_too_costly {
            break;
        }
    }
    for town in sparse.towns().to_vec() {
        scores[town] = [*sparse.score(town, 0), *sparse.score(town, 1)];
    }
    dense.write_scores(scores);
    next.filter(|_| is_too_costly).map(|(smaller, _)| smaller)
}
