//! # Board Game (Baekjoon 2572): the tuned solution
//!
//! It fills the plain solution's table, a row of scores for each card. These steps
//! lead from there to here. After each stands how many times as long the whole
//! program takes without it, and on which shape of `cargo xtask bench`.
//!
//! 1. Where roads are many, scores are few. So the towns with one score form a
//!    bit set, a level, and move together (`dense`; 5.3 on `random`).
//! 2. The same levels keep coming back, so their neighbours are remembered
//!    (1.4 on `sparse`).
//! 3. On a long, thin map each town has a score of its own. When the levels cost
//!    too much, the towns with the fewest roads leave the core, and their roads
//!    are played eight towns at a time (`sparse`; 2.8 on `path`).
//! 4. Those eight stand together in breadth-first order, so that they share their
//!    neighbours (`map`; 1.1 on `wide-band`).
//! 5. Roads run both ways, so the rule also works from the last card backwards,
//!    for walks that start in a town. One turn plays a card of each half, side by
//!    side, and the halves join in the town where their sum is best (1.4 on `wide-band`).
//!
//! ```text
//!     o---o       the core (see `dense`): many roads, few different scores
//!     | X |
//!     o---B       B is on the border, and takes the better of two scores
//!         |
//!         o-o-o   the rest (see `sparse`): few roads, many different scores
//! ```
//!
//! A maximum can be taken in parts, so any split gives the right answer. With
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
/// Town 1 starts this far ahead, so that a walk from elsewhere never beats one from there.
const HEAD_START: u16 = CARD_LIMIT as u16;
const MOST_IN_A_HALF: usize = HEAD_START as usize + CARD_LIMIT / 2 + 1;
/// The words in a set of towns: for the statement's limit, and for ours.
const FEW_WORDS: usize = 8;
const MANY_WORDS: usize = (TOWN_LIMIT + 255) / 256 * 4;
/// The split is reviewed after this many turns.
const TURNS_PER_REVIEW: usize = 8;
/// A core that costs no more tiles than this in a turn is left in peace.
const CHEAP: usize = 300;

/// A town's matches in each half of the cards: up to there, and from there on.
type Pair = [u16; 2];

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

    let (mut core, mut turns) = (map.in_reach, turns.chunks(TURNS_PER_REVIEW));
    while let Some(smaller) = play_until_too_costly(map, core, &mut turns, &mut scores) {
        core = smaller;
    }
    scores.iter().map(|[there, on]| there + on).fold(0, u16::max) - HEAD_START
}

/// Plays `turns` with one split, and updates `scores`. Stops early if a smaller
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
    // The next smaller core, and the work at which it is worth its new tiles.
    let mut next: Option<(Towns<W>, usize)> = None;
    let mut is_too_costly = false;
    for turns in turns {
        for &cards in turns {
            sparse.play(cards);
            dense.play(cards);
            dense.settle_border(&mut sparse);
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
