//! The roads with an end outside the core, eight towns at a time.
//!
//! To relax a road is to offer its far end the score of its near end, plus one if the card
//! matches. The far end keeps the best offer.
//!
//! Eight towns that follow one another in breadth-first order form a block. They mostly
//! share their neighbours. The eight possible roads from one such neighbour into the block
//! form a tile. A vector holds 16 numbers, on which one instruction works at once. So three
//! instructions relax a whole tile, for both halves of the walk.

use super::map::{ANY, Map};
use super::towns::Towns;
use super::{MOST_IN_A_HALF, Pair};

const BLOCK: usize = 8;
/// We relax a road with no test of its colour. A score `s` is sent as `4 * (s + 1)`, as
/// if the card matched. If the road lacks the card's colour, we subtract that colour's
/// bit: 1, 2 or 4. Then we divide by 4. So 5 is sent as 24, and a match gives 24 / 4 = 6.
/// Otherwise 23, 22 or 20 is left, and each of those gives 5.
const QUARTERS: u16 = 4;
/// Where there is no road we subtract this, which brings any score down to 0.
const NO_ROAD: u16 = !0b111;

/// The two scores of each town of a block.
type Vector = [u16; 2 * BLOCK];

/// This many tiles of a block are handled together. The spare ones have no roads.
const TILES: usize = 4;

#[derive(Clone)]
struct Group {
    block: u16,
    /// For each tile: the neighbour's place, and a mask of the colours that each road lacks.
    from: [u16; TILES],
    lacking: [Vector; TILES],
}

pub struct Sparse {
    /// The towns with such roads, and each town's place among them.
    towns: Vec<usize>,
    places: Vec<usize>,
    groups: Vec<Group>,
    /// A pair for each place.
    scores: Vec<u16>,
    sent: Vec<Pair>,
}

/// The neighbours of `town` by the roads of `colour` that are not within `core`.
#[inline(always)]
fn outside<const W: usize>(map: &Map<W>, core: Towns<W>, colour: usize, town: usize) -> Towns<W> {
    map.neighbours[colour][town].without(if core.contains(town) { core } else { Towns::NONE })
}

/// The towns with roads outside `core`, and the neighbours of each block of them.
pub fn blocks<const W: usize>(map: &Map<W>, core: Towns<W>) -> (Vec<usize>, Vec<Towns<W>>) {
    let mut outer = map.in_reach.without(core);
    outer.for_each(|town| outer = outer.or(map.neighbours[ANY][town]));
    let towns: Vec<usize> =
        map.order.iter().copied().filter(|&town| outer.contains(town)).collect();
    let neighbours = |block: &[usize]| {
        block.iter().fold(Towns::NONE, |all, &town| all.or(outside(map, core, ANY, town)))
    };
    let neighbours = towns.chunks(BLOCK).map(neighbours).collect();
    (towns, neighbours)
}

impl Sparse {
    pub fn new<const W: usize>(map: &Map<W>, core: Towns<W>, by_town: &[Pair]) -> Self {
        assert!(usize::from(QUARTERS) * (MOST_IN_A_HALF + 1) <= usize::from(NO_ROAD));
        let (towns, neighbours) = blocks(map, core);
        let mut places = vec![0; by_town.len()];
        let mut scores = vec![0; 2 * BLOCK * neighbours.len()];
        for (place, &town) in towns.iter().enumerate() {
            places[town] = place;
            scores[2 * place..][..2].copy_from_slice(&by_town[town]);
        }
        let mut groups = Vec::new();
        let mut tile_of = vec![0; by_town.len()];
        for (block, (members, neighbours)) in (0..).zip(towns.chunks(BLOCK).zip(neighbours)) {
            let mut tile = TILES * groups.len();
            let empty = Group { block, from: [0; TILES], lacking: [[u16::MAX; 2 * BLOCK]; TILES] };
            groups.resize((tile + neighbours.len() + TILES - 1) / TILES, empty);
            neighbours.for_each(|from| {
                groups[tile / TILES].from[tile % TILES] = places[from] as u16;
                tile_of[from] = tile;
                tile += 1;
            });
            for (index, &town) in members.iter().enumerate() {
                for colour in 0..ANY {
                    outside(map, core, colour, town).for_each(|from| {
                        let lacking =
                            &mut groups[tile_of[from] / TILES].lacking[tile_of[from] % TILES];
                        let pair = &mut lacking[2 * index..][..2];
                        pair.fill(pair[0] & !(NO_ROAD | (1 << colour)));
                    });
                }
            }
        }
        Sparse { towns, places, groups, sent: vec![[0; 2]; scores.len() / 2], scores }
    }

    pub fn tiles(&self) -> usize {
        TILES * self.groups.len()
    }

    pub fn towns(&self) -> &[usize] {
        &self.towns
    }

    /// `town` must be one of `towns`.
    #[inline(always)]
    pub fn score(&mut self, town: usize, half: usize) -> &mut u16 {
        &mut self.scores[2 * self.places[town] + half]
    }

    /// Plays a card in each half.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    pub fn play(&mut self, cards: [u8; 2]) {
        let sent = &mut self.sent[..];
        for (pair_sent, pair) in sent.iter_mut().zip(self.scores.chunks_exact(2)) {
            *pair_sent = [QUARTERS * (pair[0] + 1), QUARTERS * (pair[1] + 1)];
        }
        self.scores.fill(0);
        let wanted: Vector = std::array::from_fn(|i| NO_ROAD | (1 << cards[i % 2]));
        let scores = &mut self.scores[..];
        for group in &self.groups {
            // Old compilers find the vector operations only if the work is laid out like this.
            let mut arriving = [[0; 2 * BLOCK]; TILES];
            for tile in 0..TILES {
                let pair_sent = sent[usize::from(group.from[tile])];
                arriving[tile]
                    .chunks_exact_mut(2)
                    .for_each(|pair| pair.copy_from_slice(&pair_sent));
            }
            let scores = &mut scores[2 * BLOCK * usize::from(group.block)..][..2 * BLOCK];
            let mut best: Vector = [0; 2 * BLOCK];
            best.copy_from_slice(scores);
            for i in 0..2 * BLOCK {
                let mut most = 0;
                for tile in 0..TILES {
                    most = arriving[tile][i]
                        .saturating_sub(group.lacking[tile][i] & wanted[i])
                        .max(most);
                }
                best[i] = best[i].max(most / QUARTERS);
            }
            scores.copy_from_slice(&best);
        }
    }
}
