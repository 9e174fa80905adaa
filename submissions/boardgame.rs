// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.
mod solution {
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

    mod dense {
        //! The roads within the core, with one set of towns for each score: a level.
        //!
        //! From the best level down, the neighbours by the card's colour get that
        //! score plus one, then all neighbours get that score. Offers only fall, so a
        //! town's first is its best, and the card is done once every town is placed.

        use super::Pair;
        use super::map::{ANY, Map};
        use super::sparse::Sparse;
        use super::towns::Towns;

        /// The same levels keep coming back, so their neighbours are kept in a hash table.
        const MEMO_BITS: u32 = 6;
        /// In tiles (see `sparse`), for each 512 towns: what a look-up costs, and what a row costs if it misses.
        const LOOK_UP_COST: usize = 12;
        const ROW_COST: usize = 1;

        /// Scores and their towns, best first. A town may recur further down.
        type Levels<const W: usize> = Vec<(u16, Towns<W>)>;

        /// The core's roads of one colour.
        struct Roads<'a, const W: usize> {
            rows: &'a [Towns<W>],
            /// The towns that have such a road.
            served: Towns<W>,
            memo: Vec<[Towns<W>; 2]>,
            work: usize,
        }

        impl<const W: usize> Roads<'_, W> {
            /// They may include towns outside the core.
            #[inline(always)]
            fn neighbours(&mut self, towns: Towns<W>) -> Towns<W> {
                const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
                self.work += LOOK_UP_COST;
                let towns = towns.and(self.served);
                if towns.is_empty() {
                    return towns;
                }
                let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
                let [key, found] =
                    &mut self.memo[(sum.wrapping_mul(GOLDEN_RATIO) >> (64 - MEMO_BITS)) as usize];
                if !key.join(towns, |a, b| a ^ b).is_empty() {
                    let mut all = Towns::NONE;
                    for (rows, word) in self.rows.chunks(64).zip(towns.0) {
                        // A few rows often reach the whole core.
                        if word != 0 && !self.served.without(all).is_empty() {
                            Towns([word]).for_each(|town| all = all.or(rows[town]));
                            self.work += ROW_COST * word.count_ones() as usize;
                        }
                    }
                    (*key, *found) = (towns, all);
                }
                *found
            }
        }

        pub struct Dense<'a, const W: usize> {
            /// Each of its towns has a road within it.
            core: Towns<W>,
            /// Those with sparse roads too.
            border: Towns<W>,
            roads: Vec<Roads<'a, W>>,
            halves: [Levels<W>; 2],
            /// These two only keep their memory between cards.
            before: Levels<W>,
            raised: Vec<(u16, usize)>,
        }

        impl<'a, const W: usize> Dense<'a, W> {
            #[inline(always)]
            pub fn new(map: &'a Map<W>, core: Towns<W>, sparse: &Sparse, by_town: &[Pair]) -> Self {
                let mut roads = Vec::new();
                for rows in &map.neighbours {
                    let mut served = Towns::NONE;
                    core.for_each(|town| served = served.or(rows[town]));
                    let memo = vec![[Towns::NONE; 2]; if core.is_empty() { 0 } else { 1 << MEMO_BITS }];
                    roads.push(Roads { rows, served: served.and(core), memo, work: 0 });
                }
                let (mut border, mut halves) = (Towns::NONE, [Vec::new(), Vec::new()]);
                sparse.towns().iter().for_each(|&town| border.insert(town));
                for (half, levels) in halves.iter_mut().enumerate() {
                    core.for_each(|town| place(levels, by_town[town][half], town));
                }
                Dense {
                    core,
                    border: border.and(core),
                    roads,
                    halves,
                    before: Vec::new(),
                    raised: Vec::new(),
                }
            }

            /// What the cards have cost since the last call, in tiles.
            pub fn take_work(&mut self) -> usize {
                self.roads.iter_mut().map(|roads| std::mem::take(&mut roads.work)).sum::<usize>() * W / 8
            }

            /// Plays a card in each half.
            #[inline(always)]
            pub fn play(&mut self, cards: [u8; 2]) {
                for (levels, card) in self.halves.iter_mut().zip(cards) {
                    std::mem::swap(levels, &mut self.before);
                    levels.clear();
                    let mut unplaced = self.core;
                    'card: for &(score, towns) in &self.before {
                        for (colour, offer) in [(card.into(), score + 1), (ANY, score)] {
                            let placed = self.roads[colour].neighbours(towns).and(unplaced);
                            match levels.last_mut() {
                                _ if placed.is_empty() => continue,
                                Some((last, towns)) if *last == offer => *towns = towns.or(placed),
                                _ => levels.push((offer, placed)),
                            }
                            unplaced = unplaced.without(placed);
                            if unplaced.is_empty() {
                                break 'card;
                            }
                        }
                    }
                }
            }

            /// Gives each border town the better of its two scores, on both sides.
            #[inline(always)]
            pub fn settle_border(&mut self, sparse: &mut Sparse) {
                for (half, levels) in self.halves.iter_mut().enumerate() {
                    for &(score, towns) in
                        levels.iter().filter(|level| !level.1.and(self.border).is_empty())
                    {
                        towns.and(self.border).for_each(|town| {
                            let other = sparse.score(town, half);
                            if *other > score {
                                self.raised.push((*other, town));
                            }
                            *other = score.max(*other);
                        });
                    }
                    self.raised.drain(..).for_each(|(score, town)| place(levels, score, town));
                }
            }

            pub fn write_scores(&self, by_town: &mut [Pair]) {
                for (half, levels) in self.halves.iter().enumerate() {
                    // The best level goes last, for the towns that recur.
                    for &(score, towns) in levels.iter().rev() {
                        towns.for_each(|town| by_town[town][half] = score);
                    }
                }
            }
        }

        fn place<const W: usize>(levels: &mut Levels<W>, score: u16, town: usize) {
            let index = levels.partition_point(|level| level.0 > score);
            if levels.get(index).map(|level| level.0) != Some(score) {
                levels.insert(index, (score, Towns::NONE));
            }
            levels[index].1.insert(town);
        }
    }
    pub(crate) mod input {
        //! The input, up to ten times the statement's limits.

        use crate::bundled::common_io::{Field, Result, Scanner};

        pub const COLOURS: &[u8] = b"RGB";
        pub const CARD_LIMIT: usize = 10_000;
        pub const TOWN_LIMIT: usize = 5_000;

        /// All that comes before the roads. A colour is an index into `COLOURS`.
        pub struct Header {
            pub cards: Vec<u8>,
            pub towns: usize,
            pub roads: usize,
        }

        /// Towns count from 0.
        #[derive(Clone, Copy)]
        pub struct Road {
            pub ends: [u16; 2],
            pub colour: u8,
        }

        impl Header {
            pub fn read(input: &mut Scanner) -> Result<Header> {
                let count = input.int("a number of cards", 1..=CARD_LIMIT)?;
                Ok(Header {
                    cards: input.letters("cards", count, &colour_field())?,
                    towns: input.int("a number of towns", 1..=TOWN_LIMIT)?,
                    roads: input.int("a number of roads", 0..=100_000)?,
                })
            }

            pub fn read_roads(&self, input: &mut Scanner, mut take: impl FnMut(Road)) -> Result<()> {
                let town = Field::index("a town", self.towns as u32);
                input.records("roads", self.roads, [town, town, colour_field()], move |[a, b, colour]| {
                    take(Road { ends: [a as u16, b as u16], colour: colour as u8 });
                })
            }
        }

        pub fn colour_field() -> Field {
            Field::letter("a colour (R, G or B)", COLOURS)
        }
    }
    mod map {
        //! The roads that can be reached from town 1, as adjacency matrices.

        use super::input::{Header, Road};
        use super::towns::Towns;
        use crate::bundled::common_io::{Result, Scanner};

        /// After the three colours, the index of a road of any colour.
        pub const ANY: usize = 3;

        pub struct Map<const W: usize> {
            /// By colour and town.
            pub neighbours: [Vec<Towns<W>>; ANY + 1],
            /// The towns in reach, breadth first: neighbours stand close together.
            pub order: Vec<usize>,
            pub in_reach: Towns<W>,
        }

        impl<const W: usize> Map<W> {
            pub fn read(header: &Header, input: &mut Scanner) -> Result<Self> {
                let mut neighbours = [(); ANY + 1].map(|()| vec![Towns::NONE; header.towns]);
                header.read_roads(input, |Road { ends, colour }| {
                    let ([a, b], rows) = (ends.map(usize::from), &mut neighbours[usize::from(colour)]);
                    rows[a].insert(b);
                    rows[b].insert(a);
                })?;
                let [red, green, blue, any] = &mut neighbours;
                for (town, any) in any.iter_mut().enumerate() {
                    *any = red[town].or(green[town]).or(blue[town]);
                }
                let (mut order, mut in_reach, mut done) = (vec![0], Towns::NONE, 0);
                in_reach.insert(0);
                while let Some(&town) = order.get(done) {
                    any[town].without(in_reach).for_each(|next| order.push(next));
                    (in_reach, done) = (in_reach.or(any[town]), done + 1);
                }
                Ok(Map { neighbours, order, in_reach })
            }

            /// Peels off the towns with the fewest roads within `core`, and those that
            /// are then left with as few. What remains is known as a k-core.
            #[inline(always)]
            pub fn peel(&self, core: Towns<W>) -> Towns<W> {
                let any = &self.neighbours[ANY];
                let mut degrees = vec![usize::MAX; any.len()];
                core.for_each(|town| degrees[town] = any[town].and(core).len());
                // Half as many again as the fewest, so that few rounds reach any degree.
                let too_few = degrees.iter().min().map_or(0, |&fewest| fewest + fewest / 2);
                let mut leaving: Vec<usize> =
                    (0..any.len()).filter(|&town| degrees[town] <= too_few).collect();
                let mut gone = Towns::NONE;
                while let Some(town) = leaving.pop() {
                    gone.insert(town);
                    any[town].and(core).without(gone).for_each(|next| {
                        degrees[next] -= 1;
                        if degrees[next] == too_few {
                            leaving.push(next);
                        }
                    });
                }
                core.without(gone)
            }
        }

    }
    mod sparse {
        //! The roads with an end outside the core, eight towns at a time.
        //!
        //! Eight towns that stand together in the map's order form a block, and mostly
        //! share their neighbours. A tile holds the roads from one such neighbour into
        //! the block, and makes its offer to all eight in three vector operations.

        use super::map::{ANY, Map};
        use super::towns::Towns;
        use super::{MOST_IN_A_HALF, Pair};

        const BLOCK: usize = 8;
        /// Offers count in quarters. An offer assumes a match, and a road that lacks the
        /// card's colour takes off that colour's bit: 1, 2 or 4. Rounded down, any of
        /// those costs just the one point.
        const QUARTERS: u16 = 4;
        /// These bits take off more than any offer has.
        const NO_ROAD: u16 = !0b111;

        /// A pair for each town of a block.
        type Vector = [u16; 2 * BLOCK];

        /// Tiles of one block that are played together. Those to spare have no roads.
        const TILES: usize = 4;

        #[derive(Clone)]
        struct Group {
            block: u16,
            /// For each tile, its neighbour's place, and the colours that each road lacks.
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
            offers: Vec<Pair>,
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
                let (mut groups, mut tile_of) = (Vec::new(), vec![0; by_town.len()]);
                for (block, (members, neighbours)) in (0..).zip(towns.chunks(BLOCK).zip(neighbours)) {
                    let mut tile = TILES * groups.len();
                    let empty = Group { block, from: [0; TILES], lacking: [[u16::MAX; 2 * BLOCK]; TILES] };
                    groups.resize((tile + neighbours.len() + TILES - 1) / TILES, empty);
                    neighbours.for_each(|from| {
                        groups[tile / TILES].from[tile % TILES] = places[from] as u16;
                        (tile_of[from], tile) = (tile, tile + 1);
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
                Sparse { towns, places, groups, offers: vec![[0; 2]; scores.len() / 2], scores }
            }

            pub fn tiles(&self) -> usize {
                TILES * self.groups.len()
            }

            pub fn towns(&self) -> &[usize] {
                &self.towns
            }

            /// Needs one of `towns`.
            #[inline(always)]
            pub fn score(&mut self, town: usize, half: usize) -> &mut u16 {
                &mut self.scores[2 * self.places[town] + half]
            }

            /// Plays a card in each half.
            #[inline(always)]
            #[allow(clippy::needless_range_loop)]
            pub fn play(&mut self, cards: [u8; 2]) {
                let offers = &mut self.offers[..];
                for (offer, pair) in offers.iter_mut().zip(self.scores.chunks_exact(2)) {
                    *offer = [QUARTERS * (pair[0] + 1), QUARTERS * (pair[1] + 1)];
                }
                self.scores.fill(0);
                let wanted: Vector = std::array::from_fn(|i| NO_ROAD | (1 << cards[i % 2]));
                let scores = &mut self.scores[..];
                for group in &self.groups {
                    // Old compilers find the vector operations only if the work is laid out like this.
                    let mut offered = [[0; 2 * BLOCK]; TILES];
                    for tile in 0..TILES {
                        let offer = offers[usize::from(group.from[tile])];
                        offered[tile].chunks_exact_mut(2).for_each(|pair| pair.copy_from_slice(&offer));
                    }
                    let scores = &mut scores[2 * BLOCK * usize::from(group.block)..][..2 * BLOCK];
                    let mut best: Vector = [0; 2 * BLOCK];
                    best.copy_from_slice(scores);
                    for i in 0..2 * BLOCK {
                        let mut most = 0;
                        for tile in 0..TILES {
                            most = offered[tile][i]
                                .saturating_sub(group.lacking[tile][i] & wanted[i])
                                .max(most);
                        }
                        best[i] = best[i].max(most / QUARTERS);
                    }
                    scores.copy_from_slice(&best);
                }
            }
        }
    }
    mod towns {
        //! Sets of towns, as bits.

        /// Has room for `64 * W` towns.
        #[derive(Clone, Copy)]
        #[repr(align(32))]
        pub struct Towns<const W: usize>(pub [u64; W]);

        impl<const W: usize> Towns<W> {
            pub const NONE: Self = Towns([0; W]);

            #[inline(always)]
            pub fn insert(&mut self, town: usize) {
                self.0[town / 64] |= 1 << (town % 64);
            }

            #[inline(always)]
            pub fn contains(&self, town: usize) -> bool {
                (self.0[town / 64] >> (town % 64)) & 1 == 1
            }

            #[inline(always)]
            pub fn is_empty(self) -> bool {
                self.0.iter().fold(0, |any, word| any | word) == 0
            }

            #[inline(always)]
            pub fn len(self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }

            #[inline(always)]
            pub fn for_each(self, mut visit: impl FnMut(usize)) {
                for (index, mut word) in self.0.into_iter().enumerate() {
                    while word != 0 {
                        visit(64 * index + word.trailing_zeros() as usize);
                        word &= word - 1;
                    }
                }
            }

            #[inline(always)]
            pub fn and(self, other: Self) -> Self {
                self.join(other, |a, b| a & b)
            }

            #[inline(always)]
            pub fn or(self, other: Self) -> Self {
                self.join(other, |a, b| a | b)
            }

            #[inline(always)]
            pub fn without(self, other: Self) -> Self {
                self.join(other, |a, b| a & !b)
            }

            #[inline(always)]
            pub fn join(mut self, other: Self, on_words: impl Fn(u64, u64) -> u64) -> Self {
                for i in 0..W {
                    self.0[i] = on_words(self.0[i], other.0[i]);
                }
                self
            }
        }
    }

    use self::input::{CARD_LIMIT, Header, TOWN_LIMIT};
    use self::map::{ANY, Map};
    use self::{dense::Dense, sparse::Sparse, towns::Towns};
    use crate::bundled::common_io::{Result, Scanner};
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
}

fn main() -> std::process::ExitCode {
    bundled::common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src/scanner of this workspace.
#[allow(unused, nonstandard_style, unreachable_pub)] mod bundled { pub mod common_io {
pub use scanner::{Chars,Cpu,Error,Field,Result,Scanner,run};
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Chars;pub use self::cpu::Cpu;pub use self::error::{Error,Result};pub use self::field::Field;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)buffer:buffer::Buffer<'a>,lines:text_lines::Progress,}impl<'a>Scanner<'a>{pub fn new(source:impl Read+'a)->Self{Self::with_cpu(source,Cpu::detect())}pub fn with_cpu(source:impl Read+'a,cpu:Cpu)->Self{Scanner{buffer:buffer::Buffer::new(Box::new(source),cpu),lines:Default::default()}}pub fn cpu(&self)->Cpu{self.buffer.cpu}#[cold]pub fn reject(&self,expected:impl Display)->Error{let text=std::format!("{}: expected {expected}, found",self.buffer.place());match self.buffer.token(){[]if self.buffer.unread().is_empty()=>Error::Ended(text+" the end of the input"),[]=>Error::Invalid(text+" an empty line"),token=>Error::Invalid(std::format!("{text} {}",error::quote(token))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut fields=f.debug_struct("Scanner");fields.field("last_token_at",&std::format_args!("{}",self.buffer.place()));fields.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(solve:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut output=BufWriter::new(io::stdout().lock());let solved=solve(&mut Scanner::new(io::stdin().lock()),&mut output);error::report(error::flushed(solved,&mut output),"<stdin>")}
mod batch{use super::Cpu;use super::digits::{self,GROUP,TAIL};use super::spaces::{is_space,spaces};const BLOCK:usize=64;const MOST_BLOCKS:usize=16;const STRIDE:usize=6;const MOST_TOKENS:usize=MOST_BLOCKS*BLOCK/2;const ROOM:usize=MOST_TOKENS+BLOCK;pub struct Batch{next:usize,count:usize,blocks:usize,bounds:[u32;ROOM+1],tails:[u64;ROOM],numbers:[u32;ROOM],}impl Batch{pub fn new()->Box<Batch>{Box::new(Batch{next:0,count:0,blocks:1,bounds:[0;ROOM+1],tails:[0;ROOM],numbers:[0;ROOM],})}pub fn clear(&mut self){(self.next,self.count,self.bounds[0])=(0,0,0);}#[inline(always)]fn bound(&self,index:usize)->usize{self.bounds[index]as usize}#[inline(always)]pub fn token_at(&self,position:usize)->Option<(u32,usize)>{let next=self.next%MOST_TOKENS;(self.next<self.count&&self.bound(next)==position).then(| |(self.numbers[next],self.bound(next+1)))}#[inline(always)]pub fn skip_one(&mut self){self.next+=1;}#[inline(always)]pub fn unread(&self)->(&[u32],&[u64]){(&self.numbers[self.next..self.count],&self.tails[self.next..self.count])}#[inline(always)]pub fn take(&mut self,tokens:usize)->(usize,usize){self.next+=tokens;(self.bound(self.next-1),self.bound(self.next))}#[inline(never)]pub fn prepare(&mut self,cpu:Cpu,text:&[u8],position:usize,wanted:usize)->bool{while self.next<self.count&&self.bound(self.next)<position{self.next+=1;}let can_cut=position>=TAIL&&text.len()>=position+BLOCK&&is_space(text[position]);if self.count-self.next<wanted&&can_cut&&u32::try_from(text.len()).is_ok(){let follows_on=position<=self.bound(0)+self.blocks*BLOCK;self.blocks=if follows_on{MOST_BLOCKS.min(2*self.blocks)}else{1};(self.bounds[0],self.next)=(position as u32,0);cpu.run(#[inline(always)]|cpu|self.cut(cpu,&text[position-TAIL..]),);}self.token_at(position).is_some()}#[inline(always)]fn cut(&mut self,cpu:Cpu,text:&[u8]){let origin=self.bound(0);let(mut count,mut most,mut space_before)=(0,0,1);for(block,window)in(0..self.blocks).zip(text.windows(TAIL+BLOCK).step_by(BLOCK)){let spaces=spaces(cpu,&window[TAIL..]);let mut ends=spaces&!((spaces<<1)|space_before);space_before=spaces>>(BLOCK-1);let found=ends.count_ones()as usize;most=most.max(found);let tails=&mut self.tails[count%MOST_TOKENS..][..BLOCK];let bounds=&mut self.bounds[count%MOST_TOKENS+1..][..BLOCK];for first in(0..BLOCK/2).step_by(STRIDE){if first>=most{break;}for slot in first..first+STRIDE{let(end,mut tail)=(ends.trailing_zeros()as usize,[0;TAIL]);tail.copy_from_slice(&window[end..end+TAIL]);(tails[slot],bounds[slot])=(u64::from_le_bytes(tail),(origin+block*BLOCK+end)as u32);ends&=ends.wrapping_sub(1);}}count+=found;}let groups=self.tails.chunks_exact(GROUP).zip(self.numbers.chunks_exact_mut(GROUP));for(tails,numbers)in groups.take((count+GROUP-1)/GROUP){digits::convert(cpu,tails,numbers);}self.count=count;}}}
mod buffer{use super::batch::Batch;use super::place::Place;use super::spaces::{is_line_end,is_space,leading_spaces};use super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const CAPACITY:usize=32*1024;const QUOTED:usize=100;pub const CTRL_Z:u8=0x1a;pub struct Buffer<'a>{source:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub bytes:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub batch:Box<Batch>,dropped:u64,counted:usize,origin:Place,}impl<'a>Buffer<'a>{pub fn new(source:Box<dyn Read+'a>,cpu:Cpu)->Self{let(source,bytes,batch)=(Some(source),std::vec![0;CAPACITY],Batch::new());Buffer{source,cpu,bytes,start:0,next:0,end:0,batch,dropped:0,counted:0,origin:Place::START,}}#[inline(always)]pub fn unread(&self)->&[u8]{&self.bytes[self.next..self.end]}pub fn position(&self)->u64{self.dropped+self.next as u64}pub fn token(&self)->&[u8]{let token=&self.bytes[self.start..self.next];&token[leading_spaces(self.cpu,token)..]}pub fn place(&self)->Place{self.origin.after(self.cpu,&self.bytes[self.counted..self.next-self.token().len()])}#[inline(always)]pub fn prepare_batch(&mut self,wanted:usize)->bool{self.batch.prepare(self.cpu,&self.bytes[..self.end],self.next,wanted)}#[inline(always)]pub fn take_from_batch(&mut self,end:usize){self.batch.skip_one();(self.start,self.next)=(self.next,end);}pub fn pass_lines(&mut self,text:Range<usize>,count:usize){let first=self.origin.after(self.cpu,&self.bytes[self.counted..self.next+text.start]);self.next+=text.end-1;(self.start,self.counted,self.origin)=(self.next,self.next,first.lines_down(count-1));}pub fn skip_space(&mut self)->Result<Option<u8> >{loop{self.next+=leading_spaces(self.cpu,self.unread());self.start=self.next;match self.space_width(0)?{0=>return self.peek(0),width=>self.next+=width,}}}pub fn advance(&mut self,limit:usize)->Result<&[u8]>{self.skip_space()?;let longest=limit.max(QUOTED).saturating_add(1);loop{let room=longest-(self.next-self.start);self.next+=self.unread().iter().take(room).take_while(|byte|byte.is_ascii_graphic()).count();if self.next-self.start==longest||self.peek(0)?.map_or(true,is_space)||self.space_width(0)?>0{return Ok(&self.bytes[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn space_width(&mut self,ahead:usize)->Result<usize>{Ok(match self.peek(ahead)?{Some(byte)if is_space(byte)=>1,Some(CTRL_Z)if self.peek(ahead+1)?.map_or(true,is_space)=>1,Some(0xc2)if self.peek(ahead+1)?==Some(0xa0)=>2,Some(lead@0xe2..=0xef)=>{match(lead,self.peek(ahead+1)?,self.peek(ahead+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn peek(&mut self,ahead:usize)->Result<Option<u8> >{while self.next+ahead>=self.end&&self.source.is_some(){self.refill()?;}Ok(self.unread().get(ahead).copied())}#[cold]fn refill(&mut self)->Result<()>{if self.start>0{self.origin=self.origin.after(self.cpu,&self.bytes[self.counted..self.start]);self.counted=0;self.dropped+=self.start as u64;self.bytes.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.batch.clear();}if self.end==self.bytes.len(){self.bytes.resize(2*self.end,0);}if let Some(source)=&mut self.source{match source.read(&mut self.bytes[self.end..]){Ok(0)=>self.source=None,Ok(count)=>self.end+=count,Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}}Ok(())}}}
mod chars{#![allow(unsafe_code)]use super::Cpu;#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars(u128,);impl Chars{#[inline(always)]pub fn contains(&self,byte:u8)->bool{byte.is_ascii()&&(self.0.to_le_bytes()[usize::from(byte%16)]>>(byte/16))&1==1}}}
mod cpu{#![allow(unsafe_code)]use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(super)avx2:bool,}impl Cpu{pub const PORTABLE:Cpu=Cpu{avx2:false};pub fn detect()->Cpu{#[cfg(target_arch="x86_64")]if std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt"){return Cpu{avx2:true};}Cpu::PORTABLE}#[inline(always)]pub fn run<T>(self,work:impl FnOnce(Cpu)->T)->T{if self.avx2{#[cfg(target_arch="x86_64")]return unsafe{with_avx2(work)};}work(Cpu::PORTABLE)}#[inline(always)]pub fn compare(self,block:&[u8],order:Ordering,byte:u8)->u64{let block=&block[..64];#[cfg(target_arch="x86_64")]if self.avx2{use std::arch::x86_64::*;return unsafe{let(mut bits,byte)=([0;8],_mm256_set1_epi8(byte as i8));for(bits,half)in bits.chunks_exact_mut(4).zip(block.chunks_exact(32)){let half=_mm256_loadu_si256(half.as_ptr().cast());let tops=_mm256_movemask_epi8(match order{Ordering::Less=>_mm256_cmpgt_epi8(byte,half),Ordering::Equal=>_mm256_cmpeq_epi8(half,byte),Ordering::Greater=>_mm256_cmpgt_epi8(half,byte),});bits.copy_from_slice(&tops.to_le_bytes());}u64::from_le_bytes(bits)};}match order{Ordering::Less=>bits_where(block,|other|(other as i8)<byte as i8),Ordering::Equal=>bits_where(block,|other|other==byte),Ordering::Greater=>bits_where(block,|other|other as i8>byte as i8),}}}#[inline(always)]pub(super)fn bits_where(block:&[u8],test:impl Fn(u8)->bool)->u64{const GATHER:u64=0x0102_0408_1020_4080;let mut passed=[[0_u8;8];8];for(i,&byte)in block[..64].iter().enumerate(){passed[i/8][i%8]=u8::from(test(byte));}u64::from_le_bytes(passed.map(|eight|(u64::from_le_bytes(eight).wrapping_mul(GATHER)>>56)as u8),)}#[cfg(target_arch="x86_64")]#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn with_avx2<T>(work:impl FnOnce(Cpu)->T)->T{work(Cpu{avx2:true})}}
mod digits{#![allow(unsafe_code)]use super::Cpu;use super::spaces::is_space;pub const TAIL:usize=8;pub const GROUP:usize=8;pub const LARGEST:u32=9_999_999;pub const NO_NUMBER:u32=u32::MAX;const fn each_byte(byte:u8)->u64{u64::from_le_bytes([byte;TAIL])}#[inline(always)]pub fn convert(cpu:Cpu,tails:&[u64],numbers:&mut[u32]){let(tails,numbers)=(&tails[..GROUP],&mut numbers[..GROUP]);#[cfg(target_arch="x86_64")]if cpu.avx2{use std::arch::x86_64::*;return unsafe{let(low,low_is_right)=fours(_mm256_loadu_si256(tails.as_ptr().cast()));let(high,high_is_right)=fours(_mm256_loadu_si256(tails[4..].as_ptr().cast()));let joined=_mm256_madd_epi16(_mm256_packus_epi32(low,high),_mm256_set1_epi32((10_000<<16)+1),);let is_right=_mm256_packs_epi32(low_is_right,high_is_right);let joined=_mm256_or_si256(joined,_mm256_andnot_si256(is_right,_mm256_set1_epi32(NO_NUMBER as i32)),);_mm256_storeu_si256(numbers.as_mut_ptr().cast(),_mm256_permute4x64_epi64(joined,0b11_01_10_00),);};}let _=cpu;for(number,&tail)in numbers.iter_mut().zip(tails){*number=portable(tail);}}#[cfg(target_arch="x86_64")]#[inline(always)]unsafe fn fours(tails:std::arch::x86_64::__m256i,)->(std::arch::x86_64::__m256i,std::arch::x86_64::__m256i){use std::arch::x86_64::*;const REVERSED:[i64;2]=[0x0001_0203_0405_0607,0x0809_0a0b_0c0d_0e0f];const EXPECTED:u64=u64::from_le_bytes(*b"0000000 ");const LEEWAY:u64=each_byte(9)>>8;unsafe{let order=_mm256_setr_epi64x(REVERSED[0],REVERSED[1],REVERSED[0],REVERSED[1]);let backwards=_mm256_shuffle_epi8(tails,order);let spaces=super::spaces::mark_spaces(backwards);let token=_mm256_andnot_si256(spaces,_mm256_sub_epi64(spaces,_mm256_set1_epi64x(1)));let digits=_mm256_and_si256(token,_mm256_xor_si256(backwards,_mm256_set1_epi64x(EXPECTED as i64)),);let excess=_mm256_subs_epu8(digits,_mm256_set1_epi64x(LEEWAY as i64));let pairs=_mm256_maddubs_epi16(digits,_mm256_set1_epi16((10<<8)+1));let fours=_mm256_madd_epi16(pairs,_mm256_set1_epi32((100<<16)+1));(fours,_mm256_cmpeq_epi64(excess,_mm256_setzero_si256()))}}#[inline(always)]fn portable(tail:u64)->u32{const TOP_BITS:u64=each_byte(0x80);const EVEN_BYTES:u64=0x00ff_00ff_00ff_00ff;const EVEN_PAIRS:u64=0x0000_ffff_0000_ffff;let backwards=tail.swap_bytes();let values=backwards^each_byte(b'0');let others=(values.wrapping_add(each_byte(0x80-10))|values)&TOP_BITS;let bits=others.trailing_zeros()/8*8;if others==0||!is_space((backwards>>bits)as u8){return NO_NUMBER;}let digits=values&((1<<bits)-1);let pairs=(digits+10*(digits>>8))&EVEN_BYTES;let fours=(pairs+100*(pairs>>16))&EVEN_PAIRS;(fours+10_000*(fours>>32))as u32}#[inline(always)]pub fn lone_byte(tail:u64)->Option<u8>{let[..,before,byte]=tail.to_le_bytes();is_space(before).then_some(byte)}}
pub(crate)mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn column(&self)->Option<u64>{Some(self.place()?.1)}fn place(&self)->Option<(u64,u64)>{let mut parts=match self{Error::Invalid(text)|Error::Ended(text)=>text.split(':'),Error::Read(_)|Error::Write(_)=>return None,};Some((parts.next()?.parse().ok()?,parts.next()?.parse().ok()?))}pub fn after(self,done:usize,count:usize,things:&str)->Error{let left=count.saturating_sub(done);match self{Error::Ended(text)=>{Error::Ended(std::format!("{text}; {left} of {count} {things} missing"))}other=>other,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(text)|Error::Ended(text)=>f.write_str(text),Error::Read(cause)=>std::write!(f,"cannot read: {cause}"),Error::Write(cause)=>std::write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}pub fn quote(token:&[u8])->String{let text=String::from_utf8_lossy(token);let shown:String=text.chars().take(24).collect();let more=if shown.len()<text.len(){"..."}else{""};std::format!("{shown:?}{more}")}pub fn flushed(solved:Result<()>,output:&mut dyn Write)->Result<()>{match(solved,output.flush()){(Ok(())|Err(Error::Write(_)),Err(cause))=>{Err(io::Error::new(cause.kind(),std::format!("cannot write the output: {cause}")).into())}(solved,_)=>solved,}}pub fn report(result:Result<()>,source:&str)->ExitCode{let message=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{source}: {error}"),Err(error)=>std::format!("{source}:{error}"),};let _=std::writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}}
mod field{use super::digits::{self,LARGEST};use std::ops::RangeInclusive;pub const NOT_ALLOWED:u8=u8::MAX;pub const CASE_GAP:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(super)name:&'static str,pub(super)low:u32,pub(super)high:u32,pub(super)base:u32,pub(super)letters:Option<[u8;CASE_GAP as usize]>,}impl Field{#[inline]pub fn int(name:&'static str,range:RangeInclusive<u32>)->Field{Field{name,low:*range.start(),high:*range.end(),base:0,letters:None}}#[inline]pub fn index(name:&'static str,count:u32)->Field{Field{base:1,..Field::int(name,1..=count)}}#[inline]pub fn letter(name:&'static str,letters:&[u8])->Field{let mut indices=[NOT_ALLOWED;CASE_GAP as usize];for(letter,index)in letters.iter().zip(0..NOT_ALLOWED){if letter.is_ascii_alphabetic(){indices[usize::from(letter%CASE_GAP)]=index;}}Field{letters:Some(indices),..Field::int(name,0..=u32::MAX)}}#[inline(always)]pub(super)fn letter_index(&self,byte:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(byte%CASE_GAP)];(byte.is_ascii_alphabetic()&&index!=NOT_ALLOWED).then_some(index)}#[inline(always)]pub(super)fn value(&self,number:u32,tail:u64)->Option<u32>{match self.letters{None=>{(self.low..=self.high.min(LARGEST)).contains(&number).then(| |number-self.base)}Some(_)=>self.letter_index(digits::lone_byte(tail)?).map(u32::from),}}}}
mod lines{#![allow(unsafe_code)]use super::Cpu;use super::buffer::Buffer;use super::field::{CASE_GAP,Field,NOT_ALLOWED};use super::spaces::{is_space,leading_spaces};use std::cmp::Ordering::{Equal,Less};const LONGEST_LINE:usize=16;const MOST_FIELDS:usize=4;const MOST_DIGITS:usize=8;const GROUP:usize=4;const LOOK_AHEAD:usize=64+1+LONGEST_LINE;const MOST_LINES:usize=256;const LESSON:usize=16;const MOST_PATIENCE:usize=64*LESSON;const SLOT_BITS:u32=8;const SLOTS:usize=1<<SLOT_BITS;const ZERO:u8=0x80;type Values=[u32;MOST_FIELDS];#[derive(Clone,Copy)]#[repr(align(64))]struct Layout{lowest:[u8;LONGEST_LINE],span:[u8;LONGEST_LINE],sources:[u8;MOST_FIELDS*MOST_DIGITS],}pub struct Lines<'a>{fields:&'a[Field],ranges:[Values;3],layouts:Vec<Layout>,values:[Values;MOST_LINES],patience:usize,}impl<'a>Lines<'a>{pub fn for_fields(cpu:Cpu,fields:&'a[Field])->Option<Self>{if!cpu.avx2||fields.len()>MOST_FIELDS{return None;}let(mut ranges,mut example)=([[0;MOST_FIELDS];3],[b'\n';LONGEST_LINE]);for(i,field)in fields.iter().enumerate(){[ranges[0][i],ranges[1][i],ranges[2][i]]=[field.low,field.high,field.base];[example[2*i],example[2*i+1]]=*b"0 ";}let layouts=std::vec![Layout::of_line(&example,fields)?;SLOTS];Some(Lines{fields,ranges,layouts,values:[[0;MOST_FIELDS];MOST_LINES],patience:MOST_PATIENCE,})}#[inline(always)]pub fn take_lines(&mut self,cpu:Cpu,buffer:&mut Buffer,wanted:usize,)->(&[Values],bool){let(layouts,ranges)=(&mut self.layouts[..SLOTS],self.ranges);let indent=leading_spaces(cpu,buffer.unread());let mut rest=&buffer.unread()[indent..];let(mut count,mut has_failed)=(0,false);for group in self.values[..wanted.min(MOST_LINES)].chunks_exact_mut(GROUP){if rest.len()<LOOK_AHEAD{break;}let(starts,slots)=split(cpu,rest);let line=|i:usize|(&rest[starts[i]..starts[i]+LONGEST_LINE],&layouts[slots[i]]);match convert_group(cpu,[line(0),line(1),line(2),line(3)],ranges){Some(values)=>group.copy_from_slice(&values),None=>{has_failed=true;break;}}(count,rest)=(count+GROUP,&rest[starts[GROUP]..]);}self.patience=MOST_PATIENCE.min(self.patience+count);let is_stuck=has_failed&&!(self.patience>=LESSON&&learn(rest,self.fields,layouts));if has_failed{self.patience=if is_stuck{LESSON}else{self.patience-LESSON};}for(i,field)in self.fields.iter().enumerate(){if let Some(indices)=&field.letters{for values in&mut self.values[..count]{values[i]=indices[values[i]as usize%usize::from(CASE_GAP)].into();if values[i]==NOT_ALLOWED.into(){return(&[],true);}}}}if count>0{buffer.pass_lines(indent..buffer.unread().len()-rest.len(),count);}(&self.values[..count],is_stuck)}}#[inline(always)]fn split(cpu:Cpu,text:&[u8])->([usize;GROUP+1],[usize;GROUP]){const HASH_FACTOR:u32=0x9ee2_3e53;let(mut ends,spaces)=(cpu.compare(text,Equal,b'\n'),cpu.compare(text,Less,b'!'));let(mut starts,mut slots)=([0;GROUP+1],[0;GROUP]);for i in 0..GROUP{let up_to_its_end=ends^ends.wrapping_sub(1);let spaces=(spaces&up_to_its_end)>>(starts[i]%64);slots[i]=((spaces as u32).wrapping_mul(HASH_FACTOR)>>(32-SLOT_BITS))as usize;starts[i+1]=ends.trailing_zeros()as usize+1;ends&=ends.wrapping_sub(1);}(starts,slots)}#[cold]fn learn(text:&[u8],fields:&[Field],layouts:&mut[Layout])->bool{let(starts,slots)=split(Cpu::PORTABLE,text);(0..GROUP).all(|i|{Layout::of_line(&text[starts[i]..],fields).map(|layout|layouts[slots[i]]=layout).is_some()})}impl Layout{fn of_line(text:&[u8],fields:&[Field])->Option<Layout>{let line=&text[..=text[..LONGEST_LINE].iter().position(|&byte|byte==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let(mut lowest,mut span)=([0;LONGEST_LINE],[u8::MAX;LONGEST_LINE]);lowest[..line.len()].copy_from_slice(line);span[..line.len()].fill(0);let(mut sources,mut at)=([ZERO;MOST_FIELDS*MOST_DIGITS],0);let run=|at:usize,of_spaces:bool|{line[at..].iter().take_while(|& &byte|is_space(byte)==of_spaces).count()};for(sources,field)in sources.chunks_mut(MOST_DIGITS).zip(fields){let(bytes,longest)=match field.letters{None=>((b'0',9),MOST_DIGITS),Some(_)=>((b'A'-1,2*CASE_GAP-1),1),};at+=run(at,true);let length=Some(run(at,false)).filter(|length|(1..=longest).contains(length))?;for source in&mut sources[MOST_DIGITS-length..]{(*source,(lowest[at],span[at]))=(at as u8,bytes);at+=1;}}(at+run(at,true)==line.len()).then_some(Layout{lowest,span,sources})}}#[inline(always)]fn convert_group(cpu:Cpu,lines:[(&[u8],&Layout);GROUP],ranges:[Values;3],)->Option<[Values;GROUP]>{#[cfg(target_arch="x86_64")]if cpu.avx2{use std::{arch::x86_64::*,mem::transmute as cast};#[allow(clippy::missing_transmute_annotations)]unsafe{let(mut misfits,mut fours)=(_mm_setzero_si128(),[_mm256_setzero_si256();4]);for(fours,&(line,layout))in fours.iter_mut().zip(&lines){let line:[u8;LONGEST_LINE]=line.try_into().ok()?;let digits=_mm_sub_epi8(cast(line),cast(layout.lowest));misfits=_mm_or_si128(misfits,_mm_subs_epu8(digits,cast(layout.span)));let digits=_mm256_shuffle_epi8(cast([digits;2]),cast(layout.sources));let pairs=_mm256_maddubs_epi16(digits,_mm256_set1_epi16((1<<8)+10));*fours=_mm256_madd_epi16(pairs,_mm256_set1_epi32((1<<16)+100));}let twice=[[ranges[0];2],[ranges[1];2],[ranges[2];2]];let[low,high,base]:[__m256i;3]=cast(twice);let(mut faults,mut values)=(cast([misfits;2]),[low;2]);for(values,fours)in values.iter_mut().zip(fours.chunks(2)){let fours=_mm256_packus_epi32(fours[0],fours[1]);let two=_mm256_madd_epi16(fours,_mm256_set1_epi32((1<<16)+10_000));let two=_mm256_permute4x64_epi64(two,0b11_01_10_00);let(below,above)=(_mm256_min_epu32(two,high),_mm256_max_epu32(two,low));faults=_mm256_or_si256(faults,_mm256_xor_si256(below,above));*values=_mm256_sub_epi32(two,base);}return(_mm256_testz_si256(faults,faults)==1).then_some(cast(values));}}let _=(cpu,lines,ranges);None}}
mod numbers{use super::digits::NO_NUMBER;use super::spaces::leading_spaces;use super::{Error,Result,Scanner};use std::{fmt::Display,ops::RangeInclusive};const LONGEST_NUMBER:usize=1000;const SAFE_DIGITS:usize=19;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,range:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let number=match self.short_number(){Some(number)=>T::try_from(number.into()).ok(),None=>self.other_number()?.and_then(|number|T::try_from(number).ok()),};match number{Some(number)if range.contains(&number)=>Ok(number),_=>Err(self.out_of_range(name,range)),}}#[cold]#[inline(never)]fn out_of_range<T:Display>(&self,name:&str,range:RangeInclusive<T>)->Error{self.reject(std::format_args!("{name} from {} to {}",range.start(),range.end()))}#[inline(always)]fn short_number(&mut self)->Option<u32>{let buffer=&mut self.buffer;let(number,end)=buffer.batch.token_at(buffer.next).filter(|token|token.0!=NO_NUMBER)?;buffer.take_from_batch(end);Some(number)}#[inline(never)]fn other_number(&mut self)->Result<Option<i128> >{let buffer=&mut self.buffer;if buffer.batch.token_at(buffer.next).is_none(){buffer.prepare_batch(1);}if let Some((_,end))=buffer.batch.token_at(buffer.next){let token=&buffer.bytes[buffer.next..end];if let Some(number)=plain_integer(&token[leading_spaces(buffer.cpu,token)..]){buffer.take_from_batch(end);return Ok(Some(number));}}Ok(self.number_text()?.parse().ok())}fn number_text(&mut self)->Result<&str>{let token=self.buffer.advance(LONGEST_NUMBER)?;Ok(std::str::from_utf8(token).ok().filter(|text|text.len()<=LONGEST_NUMBER).unwrap_or(""))}}#[inline(always)]fn plain_integer(token:&[u8])->Option<i128>{let is_negative=token.first()==Some(&b'-');let digits=&token[usize::from(is_negative)..];if!(1..=SAFE_DIGITS).contains(&digits.len()){return None;}let mut number:u64=0;for&digit in digits{number=10*number+u64::from(char::from(digit).to_digit(10)?);}Some(if is_negative{-i128::from(number)}else{number.into()})}}
pub(crate)mod place{use super::Cpu;use super::spaces::is_line_end;use std::fmt;#[derive(Clone,Copy)]pub struct Place{line_number:u64,column:u64,follows_cr:bool,}impl Place{pub const START:Place=Place{line_number:1,column:1,follows_cr:false};pub fn lines_down(self,count:usize)->Place{Place{line_number:self.line_number+count as u64,..Place::START}}pub fn after(self,cpu:Cpu,text:&[u8])->Place{let first=match text.first(){Some(&first)=>first,None=>return self,};if text==b"\n"&&!self.follows_cr{return self.lines_down(1);}let ends=u64::from(ends_line(if self.follows_cr{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|line_ends(text),);let last_end=match ends>0||is_line_end(first){true=>text.iter().rposition(|&byte|is_line_end(byte)),false=>None,};let column=match last_end{Some(end)=>1+characters(&text[end+1..]),None=>self.column+characters(text),};Place{line_number:self.line_number+ends,column,follows_cr:text.ends_with(b"\r")}}}#[inline(always)]fn ends_line(before:u8,byte:u8)->bool{(byte==b'\r')|((byte==b'\n')&(before!=b'\r'))}#[inline(always)]fn line_ends(text:&[u8])->u64{const LANES:usize=32;let mut total=0;for(before,bytes)in text.chunks(255*LANES).zip(text[1..].chunks(255*LANES)){let mut counts=[0_u8;LANES];for(before,bytes)in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)){for lane in 0..LANES{counts[lane]+=u8::from(ends_line(before[lane],bytes[lane]));}}let rest=bytes.len()/LANES*LANES..bytes.len();total+=rest.filter(|&i|ends_line(before[i],bytes[i])).count()as u64;total+=counts.iter().map(|&count|u64::from(count)).sum::<u64>();}total}fn characters(text:&[u8])->u64{if text.is_ascii(){return text.len()as u64;}let is_continuation=|byte:u8|byte&0b1100_0000==0b1000_0000;let marks=text.windows(3).filter(|&three|three=="\u{feff}".as_bytes()).count();(text.iter().filter(|& &byte|!is_continuation(byte)).count()-marks)as u64}impl fmt::Display for Place{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.line_number,self.column)}}}
mod records{use super::lines::Lines;use super::{Field,Result,Scanner};const LONG_LIST:usize=256;impl Scanner<'_>{pub fn field(&mut self,field:&Field)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.name,field.low..=field.high)?-field.base);}let index=match*self.buffer.advance(1)?{[byte]=>field.letter_index(byte),_=>None,};index.map(u32::from).ok_or_else(| |self.reject(field.name))}pub fn letters(&mut self,things:&str,count:usize,field:&Field)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let done=letters.len();let mut take=|[letter]:[u32;1]|letters.push(letter as u8);if field.letters.is_some()&&self.batched_records(count-done,&[*field],&mut take)>0{continue;}let token=self.buffer.advance(count-done)?;letters.extend(token.iter().map_while(|&byte|field.letter_index(byte)));if token.is_empty()||letters.len()-done<token.len(){return Err(self.reject(field.name).after(done,count,things));}else if letters.len()>count{return Err(self.reject(std::format_args!("{count} {things} in all")));}}Ok(letters)}pub fn records<const N:usize>(&mut self,things:&str,count:usize,fields:[Field;N],mut take:impl FnMut([u32;N]),)->Result<()>{let mut lines=if count>=LONG_LIST{Lines::for_fields(self.cpu(),&fields)}else{None};let(mut done,mut rests_until)=(0,0);while done<count{if let Some(lines)=lines.as_mut().filter(|_|done>=rests_until){let(records,is_stuck)=self.cpu().run(#[inline(always)]|cpu|lines.take_lines(cpu,&mut self.buffer,count-done-1),);records.iter().flat_map(|values|values[..N].try_into()).for_each(&mut take);done+=records.len();if is_stuck{rests_until=done+LONG_LIST;}else if!records.is_empty(){continue;}}match self.batched_records(count-done,&fields,&mut take){0=>{take(self.record(&fields).map_err(|error|error.after(done,count,things))?);done+=1;}taken=>done+=taken,}}Ok(())}fn batched_records<const N:usize>(&mut self,wanted:usize,fields:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let buffer=&mut self.buffer;if N==0||!buffer.prepare_batch(N){return 0;}let(numbers,tails)=buffer.batch.unread();let mut taken=0;'records:for(numbers,tails)in numbers.chunks_exact(N).zip(tails.chunks_exact(N)).take(wanted){let mut record=[0;N];for i in 0..N{match fields[i].value(numbers[i],tails[i]){Some(value)=>record[i]=value,None=>break 'records,}}take(record);taken+=1;}if taken>0{(buffer.start,buffer.next)=buffer.batch.take(taken*N);}taken}fn record<const N:usize>(&mut self,fields:&[Field;N])->Result<[u32;N]>{let mut record=[0;N];for(value,field)in record.iter_mut().zip(fields){*value=self.field(field)?;}Ok(record)}}}
mod spaces{#![allow(unsafe_code)]use super::cpu::{Cpu,bits_where};#[inline(always)]pub fn is_space(byte:u8)->bool{std::matches!(byte,b' '|b'\t'..=b'\r')}#[inline(always)]pub fn is_line_end(byte:u8)->bool{std::matches!(byte,b'\n'|b'\r')}#[inline(always)]pub fn spaces(cpu:Cpu,block:&[u8])->u64{let block=&block[..64];#[cfg(target_arch="x86_64")]if cpu.avx2{use std::arch::x86_64::*;return unsafe{let low=mark_spaces(_mm256_loadu_si256(block.as_ptr().cast()));let high=mark_spaces(_mm256_loadu_si256(block[32..].as_ptr().cast()));u64::from(_mm256_movemask_epi8(low)as u32)|((_mm256_movemask_epi8(high)as u64)<<32)};}let _=cpu;bits_where(block,is_space)}#[cfg(target_arch="x86_64")]#[inline(always)]pub unsafe fn mark_spaces(bytes:std::arch::x86_64::__m256i)->std::arch::x86_64::__m256i{use std::arch::x86_64::*;const BY_LOW_BITS:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";unsafe{let table=_mm256_broadcastsi128_si256(_mm_loadu_si128(BY_LOW_BITS.as_ptr().cast()));_mm256_cmpeq_epi8(_mm256_shuffle_epi8(table,bytes),bytes)}}#[inline(always)]pub fn leading_spaces(cpu:Cpu,text:&[u8])->usize{const SHORT:usize=8;match text.iter().take(SHORT).position(|&byte|!is_space(byte)){Some(length)=>length,None=>long_run(cpu,text),}}#[inline(never)]fn long_run(cpu:Cpu,text:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut length=0;while length+64<=text.len(){let run=spaces(cpu,&text[length..]).trailing_ones()as usize;length+=run;if run<64{break;}}length+text[length..].iter().take_while(|& &byte|is_space(byte)).count()},)}}
mod text{use super::spaces::{is_space,leading_spaces};use super::{Chars,Cpu,Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,name:&str,limit:usize,accept:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.buffer.advance(limit)?;if word.is_empty()||!accept(word){Err(self.reject(name))}else if word.len()>limit{Err(self.reject(std::format_args!("{name}, of length {limit} at most")))}else{Ok(self.buffer.token())}}}}
mod text_lines{use super::buffer::CTRL_Z;use super::spaces::is_line_end;use super::{Result,Scanner};const BYTE_ORDER_MARK:[u8;3]=[0xef,0xbb,0xbf];#[derive(Default)]pub struct Progress{has_read_a_line:bool,text_until:u64,}impl Scanner<'_>{}}}}
}
