// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.
mod solution {
    //! # Board Game (Baekjoon 2572): the tuned solution
    //!
    //! Read `plain.rs` first. We fill the same table, with a row for each card, but a score
    //! here counts matching cards. These steps make it faster:
    //!
    //! 1. Where roads are many, the towns have few different scores. So we keep the towns
    //!    with one score in a bit set, called a level, and move them together (see `dense`).
    //! 2. The same levels keep coming back, so we cache their neighbours.
    //! 3. On a long, thin map each town has its own score, and levels are slow. So we use them
    //!    only for a part of the map, the core. When they cost too much, the towns with the
    //!    fewest roads leave the core. Their roads are relaxed with vectors (see `sparse`).
    //! 4. Roads run both ways, so the table can also be filled from the last card backwards.
    //!    One turn plays a card from each end, in the same vectors. The two halves of the
    //!    walk meet in the middle, in the town where their sum is best.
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

    mod dense {
        //! The roads within the core, with one set of towns for each score: a level.
        //!
        //! To play a card, we go through the levels from the best down. A level's neighbours by
        //! the card's colour get its score plus one, and then all its neighbours get its score.
        //! From levels 5 and 3, that gives out 6, 5, 4 and 3. These never rise, so a town's first
        //! new score is its best, and we stop when every town has one.

        use super::Pair;
        use super::map::{ANY, Map};
        use super::sparse::Sparse;
        use super::towns::Towns;

        /// The cache of neighbours is a hash table with 2^6 slots.
        const CACHE_BITS: u32 = 6;
        /// The work, for each 512 towns, of one look-up in the cache, and of each town after a miss.
        const LOOK_UP_COST: usize = 12;
        const ROW_COST: usize = 1;

        /// Scores and their towns, best first. A town may be in a lower level too, which does no harm.
        type Levels<const W: usize> = Vec<(u16, Towns<W>)>;

        /// The core's roads of one colour.
        struct Roads<'a, const W: usize> {
            rows: &'a [Towns<W>],
            /// The towns that have such a road.
            with_road: Towns<W>,
            cache: Vec<[Towns<W>; 2]>,
            work: usize,
        }

        impl<const W: usize> Roads<'_, W> {
            /// The neighbours of `towns`. They may include towns outside the core.
            #[inline(always)]
            fn neighbours(&mut self, towns: Towns<W>) -> Towns<W> {
                const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
                self.work += LOOK_UP_COST;
                let towns = towns.and(self.with_road);
                if towns.is_empty() {
                    return towns;
                }
                let sum = towns.0.iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
                let [key, found] =
                    &mut self.cache[(sum.wrapping_mul(GOLDEN_RATIO) >> (64 - CACHE_BITS)) as usize];
                if !key.join(towns, |a, b| a ^ b).is_empty() {
                    let mut all = Towns::NONE;
                    for (rows, word) in self.rows.chunks(64).zip(towns.0) {
                        // Often a few towns already reach the whole core.
                        if word != 0 && !self.with_road.without(all).is_empty() {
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
            /// Each town of the core has a road within the core.
            core: Towns<W>,
            /// The towns of the core that also have a road out of it.
            border: Towns<W>,
            roads: Vec<Roads<'a, W>>,
            halves: [Levels<W>; 2],
            /// These two are only here so that each card reuses their memory.
            before: Levels<W>,
            raised: Vec<(u16, usize)>,
        }

        impl<'a, const W: usize> Dense<'a, W> {
            #[inline(always)]
            pub fn new(map: &'a Map<W>, core: Towns<W>, sparse: &Sparse, by_town: &[Pair]) -> Self {
                let mut roads = Vec::new();
                for rows in &map.neighbours {
                    let mut with_road = Towns::NONE;
                    core.for_each(|town| with_road = with_road.or(rows[town]));
                    let cache = vec![[Towns::NONE; 2]; if core.is_empty() { 0 } else { 1 << CACHE_BITS }];
                    roads.push(Roads { rows, with_road: with_road.and(core), cache, work: 0 });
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

            /// The work since the last call.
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
                        for (colour, new_score) in [(card.into(), score + 1), (ANY, score)] {
                            let placed = self.roads[colour].neighbours(towns).and(unplaced);
                            match levels.last_mut() {
                                _ if placed.is_empty() => continue,
                                Some((last, towns)) if *last == new_score => *towns = towns.or(placed),
                                _ => levels.push((new_score, placed)),
                            }
                            unplaced = unplaced.without(placed);
                            if unplaced.is_empty() {
                                break 'card;
                            }
                        }
                    }
                }
            }

            /// Gives each border town the better of its scores here and in `sparse`.
            #[inline(always)]
            pub fn merge_border(&mut self, sparse: &mut Sparse) {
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
                    // The best level is written last, in case a town is in several.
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
            /// `neighbours[colour][town]` is a set of towns.
            pub neighbours: [Vec<Towns<W>>; ANY + 1],
            /// The towns in reach, in breadth-first order, so that neighbours are close together.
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

            /// Removes the towns with the fewest roads within `core`, and then those that
            /// are left with as few. What remains is known as a k-core.
            #[inline(always)]
            pub fn peel(&self, core: Towns<W>) -> Towns<W> {
                let any = &self.neighbours[ANY];
                let mut degrees = vec![usize::MAX; any.len()];
                core.for_each(|town| degrees[town] = any[town].and(core).len());
                // We go to 1.5 times the lowest degree, so that a few calls are enough for any map.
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
        //! Eight towns that follow one another in breadth-first order form a block. They mostly
        //! share their neighbours. A tile holds the roads from one such neighbour into the
        //! block, and three vector operations relax all eight of them.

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

        /// A pair for each town of a block.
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
    /// Town 1 starts with this score and the others with 0. No walk from another town can
    /// then win, so we need no value for "not reached".
    const HEAD_START: u16 = CARD_LIMIT as u16;
    const MOST_IN_A_HALF: usize = HEAD_START as usize + CARD_LIMIT / 2 + 1;
    /// How many words a set of towns has: within the statement's limit, and within ours.
    const FEW_WORDS: usize = 8;
    const MANY_WORDS: usize = (TOWN_LIMIT + 255) / 256 * 4;
    /// After this many turns, we ask whether the core should shrink.
    const TURNS_PER_REVIEW: usize = 8;
    /// Work is measured in the time of one tile (see `sparse`).
    /// The core does not shrink while a turn takes no more than this.
    const CHEAP: usize = 300;

    /// A town's two scores: for the first cards, ending there, and for the last, starting there.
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
        // The next smaller core, and the work above which changing to it pays.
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
}

fn main() -> std::process::ExitCode {
    bundled::common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src/scanner of this workspace.
#[allow(unused, nonstandard_style, unreachable_pub)] mod bundled { pub mod common_io {
pub use scanner::{Be,P,Error,Field,Result,Scanner,run};
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Be;pub use self::cpu::P;pub use self::error::{Error,Result};pub use self::field::Field;use std::cell::Cell;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)D:D::Ao<'a>,ET:DM,}#[derive(Default)]struct DM{Ef:bool,Ee:u64,Ed:Cell<u64>,}impl<'a>Scanner<'a>{pub fn new(r:impl Read+'a)->Self{Self::Eb(r,P::BD())}pub fn Eb(r:impl Read+'a,cpu:P)->Self{Scanner{D:D::Ao::new(Box::new(r),cpu),ET:Default::default(),}}pub fn cpu(&self)->P{self.D.cpu}#[cold]pub fn BI(&self,Ag:impl Display)->Error{let AK=|Au:&str|self.D.place().AK(&Ag,Au);match self.D.V(){[]if self.D.AN().is_empty()=>Error::Ended(AK("the end of the input")),[]=>Error::Invalid(AK("an empty line")),V=>Error::Invalid(AK(&error::EG(V))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut O=f.debug_struct("Scanner");O.field("last_token_at",&std::format_args!("{}",self.D.place()));O.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(EP:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut Bq=BufWriter::new(io::stdout().lock());let Bd=EP(&mut Scanner::new(io::stdin().lock()),&mut Bq);error::EJ(error::Dh(Bd,&mut Bq),"<stdin>")}
mod x{use super::cpu::first;use super::s::{self,AP,As};use super::A::{E,X};use super::L::q;use std::ops::Range;const BLOCK:usize=64;const CX:usize=16;const Cc:usize=2;const Bg:usize=CX*BLOCK/2;const Bx:usize=3;const Az:usize=Bg+BLOCK;pub struct Ax{next:usize,count:usize,BS:usize,Q:Box<By>,}struct By{AS:[u32;Az+1],AX:[u64;Az],U:[i64;Az],}impl Ax{pub fn new()->Ax{let mut Q=Box::new(By{AS:[0;Az+1],AX:[0;Az],U:[0;Az]});Q.U[0]=AP;Ax{next:0,count:0,BS:1,Q}}pub fn clear(&mut self){(self.next,self.count,self.Q.AS[0],self.Q.U[0])=(0,0,0,AP);}#[inline(always)]fn AH(&self,index:usize)->usize{self.Q.AS[index]as usize}#[inline(always)]pub fn Ct(&self,position:usize)->Option<(i64,usize)>{let I=*self.Q.U.get(self.next)?;(I!=AP&&self.AH(self.next)==position).then(| |(I,self.AH(self.next+1)))}#[inline(always)]pub fn DA(&mut self){self.next+=1;}#[inline(always)]pub fn AN(&self)->(&[i64],&[u64]){(&self.Q.U[self.next..self.count],&self.Q.AX[self.next..self.count])}#[inline(always)]pub fn take(&mut self,Q:usize)->(usize,usize){self.next+=Q;(self.AH(self.next-1),self.AH(self.next))}#[inline(always)]pub fn Db(&mut self,position:usize)->usize{while self.next<self.count&&self.AH(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn Dm(&self,position:usize)->bool{self.next<self.count&&self.AH(self.next)==position}#[inline(always)]pub fn CO(&mut self,A:impl X,C:&[u8],position:usize){let Dk=position>=Bx*As&&C.len()>=position+BLOCK;if Dk&&q(C[position])&&u32::try_from(C.len()).is_ok(){let Di=position<=self.AH(0)+self.BS*BLOCK;self.BS=if Di{CX.min(2*self.BS)}else{1};(self.Q.AS[0],self.next)=(position as u32,0);A.run(#[inline(always)]| |{self.Dg(A,&C[position-As..]);self.AT(A,C);},);}}#[inline(always)]fn Dg(&mut self,A:impl X,C:&[u8]){let Ai=self.AH(0);let(mut count,mut CL,mut DC)=(0,0,1);for(H,AA)in(0..self.BS).zip(C.windows(As+BLOCK).step_by(BLOCK)){let L=A.L(first(&AA[As..]));let mut y=L&!((L<<1)|DC);DC=L>>(BLOCK-1);let Au=y.count_ones()as usize;CL=CL.max(Au);let AX=&mut self.Q.AX[count%Bg..][..BLOCK];let AS=&mut self.Q.AS[count%Bg+1..][..BLOCK];for start in(0..BLOCK/2).step_by(Cc){if start>=CL{break;}for DB in start..start+Cc{let end=y.trailing_zeros()as usize;AX[DB]=u64::from_le_bytes(*first(&AA[end..]));AS[DB]=(Ai+H*BLOCK+end)as u32;y&=y.wrapping_sub(1);}}count+=Au;}self.count=count;}#[inline(always)]fn AT(&mut self,A:impl X,C:&[u8]){let(Q,count)=(&mut*self.Q,self.count.min(Bg));let CG=Q.AS[count];Q.AS[count+1..][..E].fill(CG);let mut J=Q.AT::<_,1,false>(A,C,0..count);J=Q.AT::<_,2,false>(A,C,J..count);J=Q.AT::<_,2,true>(A,C,J..count);Q.AT::<_,Bx,true>(A,C,J..count);Q.U[count]=AP;}}impl By{#[inline(always)]fn AT<S:X,const WORDS:usize,const SIGNED:bool>(&mut self,A:S,C:&[u8],Range{start:mut J,end}:Range<usize>,)->usize{while J<end{let mut An=[*first(&self.AX[J..]);WORDS];if WORDS>1{for(m,&AH)in self.AS[J+1..][..E].iter().enumerate(){let F=&C[AH as usize-WORDS*As..AH as usize];for(word,F)in An.iter_mut().zip(F.rchunks_exact(As)).skip(1){word[m]=u64::from_le_bytes(*first(F));}}}let(U,Dx)=s::AT::<S,WORDS,SIGNED>(A,An);if Dx&&WORDS<Bx{break;}self.U[J..J+E].copy_from_slice(&U);J+=E;}J}}}
mod D{use super::x::Ax;use super::place::j;use super::L::{BW,q,Av};use super::{P,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const DI:usize=32*1024;const DP:usize=100;pub const CT:u8=0x1a;pub struct Ao<'a>{r:Option<Box<dyn Read+'a> >,pub cpu:P,pub F:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub x:Ax,CB:u64,BC:usize,Ai:j,}impl<'a>Ao<'a>{pub fn new(r:Box<dyn Read+'a>,cpu:P)->Self{let(r,F,x)=(Some(r),std::vec![0;DI],Ax::new());Ao{r,cpu,F,start:0,next:0,end:0,x,CB:0,BC:0,Ai:j::START,}}#[inline(always)]pub fn AN(&self)->&[u8]{&self.F[self.next..self.end]}pub fn position(&self)->u64{self.CB+self.next as u64}pub fn V(&self)->&[u8]{let V=&self.F[self.start..self.next];&V[Av(self.cpu,V)..]}pub fn place(&self)->j{self.Ai.BA(self.cpu,&self.F[self.BC..self.next-self.V().len()])}#[inline(always)]pub fn Cz(&mut self,t:usize)->bool{if self.x.Db(self.next)<t{self.EI();}self.x.Dm(self.next)}#[inline(never)]fn EI(&mut self){if let Some(A)=self.cpu.A{self.x.CO(A,&self.F[..self.end],self.next);}}#[inline(always)]pub fn Bs(&mut self,end:usize){(self.start,self.next)=(self.next,end);}pub fn EE(&mut self,C:Range<usize>,count:usize){let first=self.Ai.BA(self.cpu,&self.F[self.BC..self.next+C.start]);self.next+=C.end-1;(self.start,self.BC,self.Ai)=(self.next,self.next,first.Cs(count-1));}pub fn EO(&mut self)->Result<Option<u8> >{loop{self.next+=Av(self.cpu,self.AN());self.start=self.next;match self.DD(0)?{0=>return self.Aw(0),EZ=>self.next+=EZ,}}}pub fn Bi(&mut self,BG:usize)->Result<&[u8]>{self.EO()?;let Bn=BG.max(DP).saturating_add(1);loop{let EK=Bn-(self.next-self.start);self.next+=self.AN().iter().take(EK).take_while(|B|B.is_ascii_graphic()).count();if self.next-self.start==Bn||self.Aw(0)?.map_or(true,q)||self.DD(0)?>0{return Ok(&self.F[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn DD(&mut self,Ae:usize)->Result<usize>{Ok(match self.Aw(Ae)?{Some(B)if q(B)=>1,Some(CT)if self.Aw(Ae+1)?.map_or(true,q)=>1,Some(0xc2)if self.Aw(Ae+1)?==Some(0xa0)=>2,Some(Ds@0xe2..=0xef)=>{match(Ds,self.Aw(Ae+1)?,self.Aw(Ae+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn Aw(&mut self,Ae:usize)->Result<Option<u8> >{while self.next+Ae>=self.end&&self.r.is_some(){self.CO()?;}Ok(self.AN().get(Ae).copied())}#[cold]fn CO(&mut self)->Result<()>{if self.start>0{self.Ai=self.Ai.BA(self.cpu,&self.F[self.BC..self.start]);self.BC=0;self.CB+=self.start as u64;self.F.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.x.clear();}if self.end==self.F.len(){self.F.resize(2*self.end,0);}if let Some(r)=&mut self.r{match r.read(&mut self.F[self.end..]){Ok(0)=>self.r=None,Ok(count)=>self.end+=count,Err(AY)if AY.kind()==ErrorKind::Interrupted=>{}Err(AY)=>return Err(Error::Read(AY)),}}Ok(())}}}
mod chars{use super::cpu::{P,first};use super::A::{AQ,X};#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Be([u8;16],);impl Be{#[inline(always)]pub fn contains(&self,B:u8)->bool{B.is_ascii()&&(self.0[usize::from(B%16)]>>(B/16))&1==1}}}
mod cpu{use super::A::{R,Ar,AQ,X};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct P{pub(super)A:Option<Ar>,}impl P{pub const PORTABLE:P=P{A:None};pub fn BD()->P{P{A:Ar::BD()}}#[inline(always)]pub fn run<T>(self,AO:impl FnOnce(P)->T)->T{match self.A{Some(A)=>A.run(#[inline(always)]move| |AO(P{A:Some(A)}),),None=>AO(P::PORTABLE),}}#[inline(always)]pub fn Af(self,H:&[u8],AL:Ordering,B:u8)->u64{match self.A{Some(A)=>A.Af(first(H),AL,B),None=>AQ.Af(first(H),AL,B),}}#[inline(always)]pub(super)fn L(self,H:&R)->u64{match self.A{Some(A)=>A.L(H),None=>AQ.L(H),}}}#[inline(always)]pub fn first<T,const N:usize>(Dq:&[T])->&[T;N]{Dq[..N].try_into().expect("the slice has N items")}}
mod s{use super::A::{E,X,Vector,AI};use super::L::q;pub const As:usize=8;pub const AP:i64=i64::MIN;#[inline(always)]pub fn AT<S:X,const WORDS:usize,const SIGNED:bool>(A:S,An:[[u64;E];WORDS],)->([i64;E],bool){let Bu=A.p(0);let(mut BV,mut AM,mut AD,mut BF)=(A.p(!0),Bu,Bu,Bu);for word in 0..WORDS{let F=CP(A,An[word]);let L=A.BK(F);let mut V=L.Bb(BV).without(L);BV=BV.and(L.BO());if SIGNED{let Cn=F.Aa(A.p(AI(b'-')));let Dp=Cn.or(F.Aa(A.p(AI(b'+'))));AD=AD.or(Cn.and(V));V=V.without(Dp.and(EF(A,&An,word)));}let s=F.BN(A.p(AI(b'0'))).and(V);BF=BF.or(s.BT(A.p(AI(9))));let AF=s.AC();AM=AM.Bb(match word{0=>AF,1=>AF.BM(100_000_000),_=>{BF=BF.or(A.p(921).AD(AF).and(A.p(1<<63)));AF.BM(4_000_000).BM(2_500_000_000)}});}let Cp=AD.BO();let U=Cp.AD(AM.BN(Cp));let Cq=BF.or(BV).BO();let[a,b,c,d]=U.and(Cq).or(A.p(AP as u64).without(Cq)).Z();let Dr=A.p(if WORDS==1{0xff}else{0});let Dw=if SIGNED{Bu}else{BF.without(Dr)};([a as i64,b as i64,c as i64,d as i64],!BV.or(Dw).BX())}#[inline(always)]fn EF<S:X>(A:S,An:&[[u64;E]],word:usize)->S::Vector{let Dd=A.z(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let EV=A.z(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut CM=A.BK(CP(A,An[word])).AU(Dd);if let Some(&AR)=An.get(word+1){CM=CM.or(A.BK(CP(A,AR)).AU(EV));}CM.without(A.p(if word==0{0xff}else{0}))}#[inline(always)]fn CP<S:X>(A:S,Z:[u64;E])->S::Vector{let AL=A.z(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);A.Ad(Z).AU(AL)}#[inline(always)]pub fn CJ(EQ:u64)->Option<u8>{let[..,AR,B]=EQ.to_le_bytes();q(AR).then_some(B)}}
pub(crate)mod error{use super::place::j;use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn AZ(&self)->Option<u64>{Some(self.place()?.AZ)}fn place(&self)->Option<j>{match self{Error::Invalid(AK)|Error::Ended(AK)=>j::Dz(AK),Error::Read(_)|Error::Write(_)=>None,}}pub fn BA(self,J:usize,count:usize,Bt:&str)->Error{let Eg=count.saturating_sub(J);match self{Error::Ended(C)=>{Error::Ended(std::format!("{C}; {Eg} of {count} {Bt} missing"))}G=>G,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(C)|Error::Ended(C)=>f.write_str(C),Error::Read(AY)=>std::write!(f,"cannot read: {AY}"),Error::Write(AY)=>std::write!(f,"I/O error: {AY}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(AY:io::Error)->Error{Error::Write(AY)}}pub fn EG(V:&[u8])->String{let C=String::from_utf8_lossy(V);let EM:String=C.chars().take(24).collect();let Eh=if EM.len()<C.len(){"..."}else{""};std::format!("{EM:?}{Eh}")}pub fn Dh(Bd:Result<()>,Bq:&mut dyn Write)->Result<()>{match(Bd,Bq.flush()){(Ok(())|Err(Error::Write(_)),Err(AY))=>{Err(io::Error::new(AY.kind(),std::format!("cannot write the output: {AY}")).into())}(Bd,_)=>Bd,}}pub fn EJ(result:Result<()>,r:&str)->ExitCode{let AK=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{r}: {error}"),Err(error)=>std::format!("{r}:{error}"),};let _=std::writeln!(io::stderr(),"error: {AK}");ExitCode::FAILURE}}
mod field{use std::ops::RangeInclusive;pub const BQ:u8=u8::MAX;pub const Ap:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(super)w:&'static str,pub(super)o:u32,pub(super)l:u32,pub(super)At:u32,pub(super)letters:Option<[u8;Ap as usize]>,}impl Field{#[inline]pub fn int(w:&'static str,Aj:RangeInclusive<u32>)->Field{Field{w,o:*Aj.start(),l:*Aj.end(),At:0,letters:None}}#[inline]pub fn index(w:&'static str,count:u32)->Field{Field{At:1,..Field::int(w,1..=count)}}#[inline]pub fn letter(w:&'static str,letters:&[u8])->Field{let mut Ab=[BQ;Ap as usize];for(letter,index)in letters.iter().zip(0..BQ){if letter.is_ascii_alphabetic(){Ab[usize::from(letter%Ap)]=index;}}Field{letters:Some(Ab),..Field::int(w,0..=u32::MAX)}}#[inline(always)]pub(super)fn Bm(&self,B:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(B%Ap)];(B.is_ascii_alphabetic()&&index!=BQ).then_some(index)}#[inline(always)]pub(super)fn Cu(&self,I:impl TryInto<u32>)->Option<u32>{let I:u32=I.try_into().ok()?;(self.o<=I&&I<=self.l).then(| |I-self.At)}}}
mod floats{use super::{Result,Scanner};use std::ops::RangeInclusive;impl Scanner<'_>{}}
mod grid{use super::L::{q,Av};use super::{Be,P,Result,Scanner};impl Scanner<'_>{}}
mod U{use super::s::AP;use super::{Error,Result,Scanner,single};use std::{fmt::Display,ops::RangeInclusive};const CV:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,w:&str,Aj:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let CE=|I:i128|T::try_from(I).ok().filter(|n|Aj.contains(n));if let Some((I,end))=self.D.x.Ct(self.D.next){if let Some(I)=CE(I.into()){self.D.x.DA();self.D.Bs(end);return Ok(I);}}let I=match T::try_from(-1){Ok(_)=>self.DF::<true>(),Err(_)=>self.DF::<false>(),};let I=match I{AP=>self.DX()?.and_then(CE),_=>CE(I.into()),};I.ok_or_else(| |self.EC(w,Aj))}#[cold]#[inline(never)]fn DF<const SIGNED:bool>(&mut self)->i64{if self.cpu().A.is_some(){return AP;}match single::CF::<SIGNED>(self.D.AN()){Some((I,K))if I.unsigned_abs()<=i64::MAX as u128=>{self.D.Bs(self.D.next+K);I as i64}_=>AP,}}#[cold]#[inline(never)]pub(super)fn EC<T:Display>(&self,w:&str,Aj:RangeInclusive<T>)->Error{self.BI(std::format_args!("{w} from {} to {}",Aj.start(),Aj.end()))}#[inline(never)]fn DX(&mut self)->Result<Option<i128> >{let D=&mut self.D;D.Cz(1);if let Some((I,end))=D.x.Ct(D.next){D.x.DA();D.Bs(end);Ok(Some(I.into()))}else if let Some((I,K))=single::CF::<true>(D.AN()){D.Bs(D.next+K);Ok(Some(I))}else{Ok(self.Dy()?.parse().ok())}}pub(super)fn Dy(&mut self)->Result<&str>{let V=self.D.Bi(CV)?;Ok(std::str::from_utf8(V).ok().filter(|C|C.len()<=CV).unwrap_or(""))}}}
pub(crate)mod place{use super::P;use super::L::BW;use std::fmt;#[derive(Clone,Copy)]pub struct j{pub Ah:u64,pub AZ:u64,BU:bool,}impl j{pub const START:j=j{Ah:1,AZ:1,BU:false};pub fn AK(self,Ag:impl fmt::Display,Au:&str)->String{std::format!("{self}: expected {Ag}, found {Au}")}pub fn Dz(AK:&str)->Option<j>{let mut Cx=AK.split(':');let(Ah,AZ)=(Cx.next()?.parse().ok()?,Cx.next()?.parse().ok()?);Some(j{Ah,AZ,BU:false})}pub fn Cs(self,count:usize)->j{j{Ah:self.Ah+count as u64,..j::START}}pub fn BA(self,cpu:P,C:&[u8])->j{let first=match C.first(){Some(&first)=>first,None=>return self,};if C==b"\n"&&!self.BU{return self.Cs(1);}let y=u64::from(CC(if self.BU{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|Dt(C),);let CG=match y>0||BW(first){true=>C.iter().rposition(|&B|BW(B)),false=>None,};let AZ=match CG{Some(end)=>1+Cf(&C[end+1..]),None=>self.AZ+Cf(C),};j{Ah:self.Ah+y,AZ,BU:C.ends_with(b"\r")}}}#[inline(always)]fn CC(AR:u8,B:u8)->bool{(B==b'\r')|((B==b'\n')&(AR!=b'\r'))}#[inline(always)]fn Dt(C:&[u8])->u64{const E:usize=32;let mut CR=0;for(AR,F)in C.chunks(255*E).zip(C[1..].chunks(255*E)){let mut Cg=[0_u8;E];for(AR,F)in AR.chunks_exact(E).zip(F.chunks_exact(E)){for m in 0..E{Cg[m]+=u8::from(CC(AR[m],F[m]));}}let Bc=F.len()/E*E..F.len();CR+=Bc.filter(|&i|CC(AR[i],F[i])).count()as u64;CR+=Cg.iter().map(|&count|u64::from(count)).sum::<u64>();}CR}fn Cf(C:&[u8])->u64{if C.is_ascii(){return C.len()as u64;}let Dn=|B:u8|B&0b1100_0000==0b1000_0000;let Dv=C.windows(3).filter(|&EU|EU=="\u{feff}".as_bytes()).count();(C.iter().filter(|& &B|!Dn(B)).count()-Dv)as u64}impl fmt::Display for j{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.Ah,self.AZ)}}}
mod record_lines{use super::D::Ao;use super::cpu::first;use super::field::{Ap,Field,BQ};use super::A::{E,Ar,AQ,X,Vector};use super::L::{q,Av};use std::cmp::Ordering::{Equal,Less};const Aq:usize=16;const CY:usize=8;const AB:usize=4;const CW:usize=64+1+Aq;const Bw:usize=256;const Bf:usize=16;const CU:usize=64*Bf;const Cb:u32=8;const Ca:usize=1<<Cb;const DR:u64=(1<<63)|(1<<31);const DU:u8=0x80;type Bz=[u32;E];#[derive(Clone,Copy)]#[repr(align(64))]struct Ay{Ag:[u8;Aq],BY:[u8;Aq],Ak:[u64;E],}pub struct BR<'a,S>{A:S,O:&'a[Field],Br:[[u64;E/2];3],BH:Vec<Ay>,M:[Bz;Bw],BB:usize,}impl BR<'_,Ar>{#[inline(never)]pub fn read(&mut self,D:&mut Ao,t:usize)->(&[Bz],bool){self.A.run(#[inline(always)]move| |self.EH(D,t),)}}impl<'a,S:X>BR<'a,S>{pub fn new(A:S,O:&'a[Field])->Option<Self>{if O.len()>E{return None;}let(mut Br,mut CD)=([[0;E/2];3],[b'\n';Aq]);for(i,field)in O.iter().enumerate(){for(Z,BG)in Br.iter_mut().zip([field.o,field.l,field.At]){Z[i/2]|=u64::from(BG.min(i32::MAX as u32))<<(i%2*32);}[CD[2*i],CD[2*i+1]]=*b"0 ";}let BH=std::vec![Ay::Cv(&CD,O)?;Ca];let M=[[0;E];Bw];Some(BR{A,O,Br,BH,M,BB:CU})}#[inline(always)]fn EH(&mut self,D:&mut Ao,t:usize)->(&[Bz],bool){let Cm=Av(D.cpu,D.AN());let mut Bc=&D.AN()[Cm..];let(count,Ck)=self.AT(&mut Bc,t);self.BB=CU.min(self.BB+count);let Bo=Ck&&!(self.BB>=Bf&&self.Da(Bc));if Ck{self.BB=if Bo{Bf}else{self.BB-Bf};}for(i,field)in self.O.iter().enumerate(){if let Some(Ab)=&field.letters{for M in&mut self.M[..count]{M[i]=Ab[M[i]as usize%usize::from(Ap)].into();if M[i]==u32::from(BQ){return(&[],true);}}}}if count>0{D.EE(Cm..D.AN().len()-Bc.len(),count);}(&self.M[..count],Bo)}#[inline(always)]fn AT(&mut self,C:&mut&[u8],t:usize)->(usize,bool){let(A,BH,mut count)=(self.A,&self.BH[..Ca],0);let[[a,b],[c,d],[e,f]]=self.Br;let(o,l,At)=(A.Ad([a,b,a,b]),A.Ad([c,d,c,d]),A.Ad([e,f,e,f]));for Ci in self.M[..t.min(Bw)].chunks_exact_mut(AB){if C.len()<CW{break;}let AA:&[u8;CW]=first(C);let(Al,BJ)=split(A,AA);let(mut CS,mut CK)=(A.p(0),A.p(0));let mut s=[A.p(0);AB];for i in 0..AB{let(Ac,Ba)=(first(&AA[Al[i]..]),&BH[BJ[i]]);let M=A.z(Ac).BN(A.z(&Ba.Ag));CS=CS.or(M.BT(A.z(&Ba.BY)));s[i]=M.AU(A.Ad(Ba.Ak));}for ED in 0..AB/2{let i=2*ED;let U=s[i].Bj(s[i+1]);CK=CK.or(U.AD(o)).or(l.AD(U));let M=U.AD(At).Bl();(Ci[i],Ci[i+1])=(*first(&M),*first(&M[E..]));}if!CS.or(CK.and(A.p(DR))).BX(){return(count,true);}(count,*C)=(count+AB,&C[Al[AB]..]);}(count,false)}#[cold]fn Da(&mut self,C:&[u8])->bool{let(Al,BJ)=split(AQ,C);for i in 0..AB{match Ay::Cv(&C[Al[i]..],self.O){Some(Ba)=>self.BH[BJ[i]]=Ba,None=>return false,}}true}}#[inline(always)]fn split(A:impl X,C:&[u8])->([usize;AB+1],[usize;AB]){const DK:u32=0x9ee2_3e53;let mut y=A.Af(first(C),Equal,b'\n');let L=A.Af(first(C),Less,b'!');let(mut Al,mut BJ)=([0;AB+1],[0;AB]);for i in 0..AB{let EX=y^y.wrapping_sub(1);let L=(L&EX)>>(Al[i]%64);BJ[i]=((L as u32).wrapping_mul(DK)>>(32-Cb))as usize;Al[i+1]=y.trailing_zeros()as usize+1;y&=y.wrapping_sub(1);}(Al,BJ)}impl Ay{fn Cv(C:&[u8],O:&[Field])->Option<Ay>{let Ac=&C[..=C[..Aq].iter().position(|&B|B==b'\n')?];if Ac[..Ac.len().saturating_sub(2)].contains(&b'\r'){return None;}let(mut Ag,mut BY)=([0;Aq],[u8::MAX;Aq]);Ag[..Ac.len()].copy_from_slice(Ac);BY[..Ac.len()].fill(0);let(mut Ak,mut at)=([[DU;CY];E],0);let run=|at:usize,EA:bool|{Ac[at..].iter().take_while(|& &B|q(B)==EA).count()};for(Ak,field)in Ak.iter_mut().zip(O){let(DW,Bn)=match field.letters{None=>((b'0',9),CY),Some(_)=>((b'A'-1,2*Ap-1),1),};at+=run(at,true);let K=Some(run(at,false)).filter(|K|(1..=Bn).contains(K))?;for r in Ak[..K].iter_mut().rev(){(*r,(Ag[at],BY[at]))=(at as u8,DW);at+=1;}}let Ak=Ak.map(u64::from_le_bytes);(at+run(at,true)==Ac.len()).then_some(Ay{Ag,BY,Ak})}}}
mod records{use super::cpu::first;use super::record_lines::BR;use super::{Field,Result,Scanner,s,single};const DL:usize=2048;const DH:usize=1024;impl Scanner<'_>{pub fn field(&mut self,field:&Field)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.w,field.o..=field.l)?-field.At);}let index=match*self.D.Bi(1)?{[B]=>field.Bm(B),_=>None,};index.map(u32::from).ok_or_else(| |self.BI(field.w))}pub fn letters(&mut self,Bt:&str,count:usize,field:&Field)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let J=letters.len();let mut take=|[letter]:[u32;1]|letters.push(letter as u8);if field.letters.is_some()&&self.DG(count-J,&[*field],&mut take)>0{continue;}let V=self.D.Bi(count-J)?;letters.extend(V.iter().map_while(|&B|field.Bm(B)));if V.is_empty()||letters.len()-J<V.len(){return Err(self.BI(field.w).BA(J,count,Bt));}else if letters.len()>count{return Err(self.BI(std::format_args!("{count} {Bt} in all")));}}Ok(letters)}#[inline]pub fn records<const N:usize>(&mut self,Bt:&str,count:usize,O:[Field;N],mut take:impl FnMut([u32;N]),)->Result<()>{let mut J=0;let mut CI=match self.cpu().A{Some(A)if count>=DL=>BR::new(A,&O),_=>None,};let mut Cd=0;while J<count{if let Some(CI)=CI.as_mut().filter(|_|J>=Cd){let(records,Bo)=CI.read(&mut self.D,count-J-1);for M in records{take(*first(M));}J+=records.len();if Bo{Cd=J+DH;}else if!records.is_empty(){continue;}}match self.DG(count-J,&O,&mut take){0=>{take(self.AW(&O).map_err(|error|error.BA(J,count,Bt))?);J+=1;}Am=>J+=Am,}}Ok(())}#[inline(always)]fn DG<const N:usize>(&mut self,t:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{if N==0{0}else if self.cpu().A.is_some(){self.DZ(t,O,take)}else{self.EW(t,O,take)}}#[inline(always)]fn DZ<const N:usize>(&mut self,t:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;if!D.Cz(N){return 0;}let(U,AX)=D.x.AN();let mut Am=0;'records:for(U,AX)in U.chunks_exact(N).zip(AX.chunks_exact(N)).take(t){let mut AW=[0;N];for(i,field)in O.iter().enumerate(){let AF=match field.letters{None=>field.Cu(U[i]),Some(_)=>s::CJ(AX[i]).and_then(|B|field.Bm(B).map(u32::from)),};match AF{Some(AF)=>AW[i]=AF,None=>break 'records,}}take(AW);Am+=1;}if Am>0{(D.start,D.next)=D.x.take(Am*N);}Am}#[inline(never)]fn EW<const N:usize>(&mut self,t:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;let C=&D.F[..D.end];for Am in 0..t{let(mut AW,mut start,mut next)=([0;N],0,D.next);for(AF,field)in AW.iter_mut().zip(O){match EN(field,&C[next..]){Some((read,K))=>(*AF,start,next)=(read,next,next+K),None=>return Am,}}(D.start,D.next)=(start,next);take(AW);}t}fn AW<const N:usize>(&mut self,O:&[Field;N])->Result<[u32;N]>{let mut AW=[0;N];for(AF,field)in AW.iter_mut().zip(O){*AF=self.field(field)?;}Ok(AW)}}#[inline(always)]fn EN(field:&Field,C:&[u8])->Option<(u32,usize)>{if field.letters.is_none(){let(I,K)=single::CF::<false>(C)?;Some((field.Cu(I)?,K))}else{let(B,K)=single::CJ(C)?;Some((field.Bm(B)?.into(),K))}}}
mod A{pub use self::portable::AQ;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type Ar=avx2::BP;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Ar=neon::Bh;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Ar=AQ;pub type R=[u8;64];pub const E:usize=4;const DT:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait X:Copy{type Vector:Vector;fn BD()->Option<Self>;fn run<T>(self,AO:impl FnOnce()->T)->T;fn Af(self,H:&R,AL:Ordering,B:u8)->u64;fn members(self,H:&R,AE:&[u8;16])->u64;fn L(self,H:&R)->u64;fn Ad(self,Z:[u64;E])->Self::Vector;fn z(self,F:&[u8;16])->Self::Vector;#[inline(always)]fn p(self,m:u64)->Self::Vector{self.Ad([m;E])}#[inline(always)]fn BK(self,F:Self::Vector)->Self::Vector{self.z(DT).AU(F).Aa(F)}}pub trait Vector:Copy{fn Z(self)->[u64;E];fn Bl(self)->[u32;2*E];fn BX(self)->bool;fn and(self,G:Self)->Self;fn or(self,G:Self)->Self;fn BN(self,G:Self)->Self;fn without(self,G:Self)->Self;fn Aa(self,G:Self)->Self;fn BT(self,Cr:Self)->Self;fn AU(self,Ab:Self)->Self;fn Bb(self,G:Self)->Self;fn AD(self,G:Self)->Self;fn BM(self,BE:u32)->Self;fn BO(self)->Self;fn AC(self)->Self;fn Bj(self,G:Self)->Self;}pub const fn AI(B:u8)->u64{u64::from_le_bytes([B;8])}
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::{R,E,X,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct BP(());#[derive(Clone,Copy)]pub struct k(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn Ea<T>(AO:impl FnOnce()->T)->T{AO()}impl BP{#[inline(always)]fn halves(self,H:&R)->[k;2]{let[o,l]=unsafe{transmute::<R,[__m256i;2]>(*H)};[k(o),k(l)]}#[inline(always)]fn AJ(self,[o,l]:[k;2])->u64{let(o,l)=unsafe{(_mm256_movemask_epi8(o.0),_mm256_movemask_epi8(l.0))};let mut u=[0;8];u[..4].copy_from_slice(&o.to_le_bytes());u[4..].copy_from_slice(&l.to_le_bytes());u64::from_le_bytes(u)}}impl X for BP{type Vector=k;fn BD()->Option<BP>{let Dj=std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt");Dj.then_some(BP(()))}#[inline(always)]fn run<T>(self,AO:impl FnOnce()->T)->T{unsafe{Ea(AO)}}#[inline(always)]fn Af(self,H:&R,AL:Ordering,B:u8)->u64{let([o,l],B)=(self.halves(H),self.p(super::AI(B)));self.AJ(match AL{Ordering::Less=>[B.greater_bytes(o),B.greater_bytes(l)],Ordering::Equal=>[o.Aa(B),l.Aa(B)],Ordering::Greater=>[o.greater_bytes(B),l.greater_bytes(B)],})}#[inline(always)]fn members(self,H:&R,AE:&[u8;16])->u64{let(AE,CN)=(self.z(AE),self.p(0x8040_2010_0804_0201));let mut u=0;for&Cj in&self.halves(H){let EL=k(unsafe{_mm256_srli_epi16(Cj.0,4)});let Ce=CN.AU(EL.and(self.p(super::AI(7))));let Au=AE.AU(Cj).and(Ce).Aa(Ce);u=(u>>32)|((unsafe{_mm256_movemask_epi8(Au.0)}as u64)<<32);}u}#[inline(always)]fn L(self,H:&R)->u64{let[o,l]=self.halves(H);self.AJ([self.BK(o),self.BK(l)])}#[inline(always)]fn Ad(self,Z:[u64;E])->k{k(unsafe{transmute::<[u64;E],__m256i>(Z)})}#[inline(always)]fn z(self,F:&[u8;16])->k{k(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(F.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{k(unsafe{$instruction(self.0,G.0)})})*};}impl k{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn v(self)->__m256i{unsafe{let BZ=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(BZ,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for k{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,BN:_mm256_xor_si256,Aa:_mm256_cmpeq_epi8,BT:_mm256_subs_epu8,AU:_mm256_shuffle_epi8,Bb:_mm256_add_epi64,AD:_mm256_sub_epi64,}#[inline(always)]fn Z(self)->[u64;E]{unsafe{transmute::<__m256i,[u64;E]>(self.0)}}#[inline(always)]fn Bl(self)->[u32;2*E]{unsafe{transmute::<__m256i,[u32;2*E]>(self.0)}}#[inline(always)]fn BX(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn without(self,G:Self)->Self{k(unsafe{_mm256_andnot_si256(G.0,self.0)})}#[inline(always)]fn BM(self,BE:u32)->Self{k(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(BE.into()))})}#[inline(always)]fn BO(self)->Self{k(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn AC(self)->Self{const Bv:i64=0x8080_8080_0504_0100_u64 as i64;const CZ:i64=Bv+0x0808_0808;k(unsafe{let v=_mm256_shuffle_epi8(self.v(),_mm256_setr_epi64x(Bv,CZ,Bv,CZ));_mm256_madd_epi16(v,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn Bj(self,G:Self)->Self{k(unsafe{let v=_mm256_packus_epi32(self.v(),G.v());let U=_mm256_madd_epi16(v,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(U,0b11_01_10_00)})}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::{R,E,X,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Bh;#[derive(Clone,Copy)]pub struct AG([uint8x16_t;2]);#[inline(always)]fn AJ(H:&R,CQ:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<R,[uint8x16_t;4]>(*H);let EY=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let u=|F:uint8x16_t|vandq_u8(CQ(F),EY);let v=vpaddq_u8(vpaddq_u8(u(a),u(b)),vpaddq_u8(u(c),u(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(v,v)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl X for Bh{type Vector=AG;fn BD()->Option<Bh>{Some(Bh)}#[inline(always)]fn run<T>(self,AO:impl FnOnce()->T)->T{AO()}#[inline(always)]fn Af(self,H:&R,AL:Ordering,B:u8)->u64{AJ(H,|F|{neon!(match AL{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(B as i8)),Ordering::Equal=>vceqq_u8(F,vdupq_n_u8(B)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(B as i8)),})})}#[inline(always)]fn members(self,H:&R,AE:&[u8;16])->u64{const DN:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let(AE,CN)=(self.z(AE).0[0],self.z(&DN).0[0]);AJ(H,|F|{let Df=neon!(vqtbl1q_u8(AE,vandq_u8(F,vdupq_n_u8(15))));neon!(vtstq_u8(Df,vqtbl1q_u8(CN,vshrq_n_u8::<4>(F))))})}#[inline(always)]fn L(self,H:&R)->u64{AJ(H,|F|self.BK(AG([F;2])).0[0])}#[inline(always)]fn Ad(self,Z:[u64;E])->AG{AG(unsafe{transmute::<[u64;E],[uint8x16_t;2]>(Z)})}#[inline(always)]fn z(self,F:&[u8;16])->AG{AG([unsafe{transmute::<[u8;16],uint8x16_t>(*F)};2])}}impl AG{#[inline(always)]fn AV(self,G:Self,BL:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{AG([BL(self.0[0],G.0[0]),BL(self.0[1],G.0[1])])}#[inline(always)]fn Bp(self,G:Self,BL:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.AV(G,|a,b|{neon!(vreinterpretq_u8_u64(BL(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{self.$on(G,|a,b|neon!($instruction(a,b)))})*};}impl Vector for AG{instructions!{and:vandq_u8 AV,or:vorrq_u8 AV,BN:veorq_u8 AV,without:vbicq_u8 AV,Aa:vceqq_u8 AV,BT:vqsubq_u8 AV,Bb:vaddq_u64 Bp,AD:vsubq_u64 Bp,}#[inline(always)]fn Z(self)->[u64;E]{unsafe{transmute::<[uint8x16_t;2],[u64;E]>(self.0)}}#[inline(always)]fn Bl(self)->[u32;2*E]{unsafe{transmute::<[uint8x16_t;2],[u32;2*E]>(self.0)}}#[inline(always)]fn BX(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn AU(self,Ab:Self)->Self{self.AV(Ab,|AE,i|neon!(vqtbl1q_u8(AE,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn BM(self,BE:u32)->Self{self.Bp(self,|Z,_|neon!(vmull_n_u32(vmovn_u64(Z),BE)))}#[inline(always)]fn BO(self)->Self{self.Bp(self,|Z,_|neon!(vceqzq_u64(Z)))}#[inline(always)]fn AC(self)->Self{self.AV(self,|s,_|{let ES=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let BZ=neon!(vpaddlq_u8(vmulq_u8(s,ES)));let Dl=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let v=neon!(vpaddlq_u16(vmulq_u16(BZ,Dl)));let ER=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(v,ER))))})}#[inline(always)]fn Bj(self,G:Self)->Self{let([a,b],[c,d])=(self.AC().0,G.AC().0);AG([a,c]).AV(AG([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::{R,E,X,Vector};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct AQ;#[inline(always)]fn AJ(H:&R,CQ:impl Fn(u8)->bool)->u64{const DJ:u64=0x0102_0408_1020_4080;let mut Cy=[[0_u8;8];8];for(i,&B)in H.iter().enumerate(){Cy[i/8][i%8]=u8::from(CQ(B));}u64::from_le_bytes(Cy.map(|De|(u64::from_le_bytes(De).wrapping_mul(DJ)>>56)as u8),)}impl X for AQ{type Vector=Y;fn BD()->Option<AQ>{None}fn run<T>(self,AO:impl FnOnce()->T)->T{AO()}#[inline(always)]fn Af(self,H:&R,AL:Ordering,B:u8)->u64{match AL{Ordering::Less=>AJ(H,|G|(G as i8)<B as i8),Ordering::Equal=>AJ(H,|G|G==B),Ordering::Greater=>AJ(H,|G|G as i8>B as i8),}}#[inline(always)]fn members(self,H:&R,AE:&[u8;16])->u64{let Do=|c:u8|c.is_ascii()&&(AE[usize::from(c%16)]>>(c/16))&1==1;H.iter().rev().fold(0,|u,&B|(u<<1)|u64::from(Do(B)))}#[inline(always)]fn L(self,H:&R)->u64{AJ(H,|B|std::matches!(B,b' '|b'\t'..=b'\r'))}fn Ad(self,Z:[u64;E])->Y{Y(Z)}fn z(self,F:&[u8;16])->Y{Y::Bk(|i|F[i%16])}}#[derive(Clone,Copy)]pub struct Y([u64;E]);impl Y{fn B(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn Bk(B:impl Fn(usize)->u8)->Y{Y(array::from_fn(|m|u64::from_le_bytes(array::from_fn(|i|B(8*m+i)))))}fn join(self,G:Y,BL:fn(u64,u64)->u64)->Y{Y(array::from_fn(|m|BL(self.0[m],G.0[m])))}}impl Vector for Y{fn Z(self)->[u64;E]{self.0}fn Bl(self)->[u32;2*E]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn BX(self)->bool{self.0==[0;E]}fn and(self,G:Self)->Self{self.join(G,|a,b|a&b)}fn or(self,G:Self)->Self{self.join(G,|a,b|a|b)}fn BN(self,G:Self)->Self{self.join(G,|a,b|a^b)}fn without(self,G:Self)->Self{self.join(G,|a,b|a&!b)}fn Aa(self,G:Self)->Self{Y::Bk(|i|if self.B(i)==G.B(i){0xff}else{0})}fn BT(self,Cr:Self)->Self{Y::Bk(|i|self.B(i).saturating_sub(Cr.B(i)))}fn AU(self,Ab:Self)->Self{Y::Bk(|i|match Ab.B(i){index@0..=127=>self.B(i/16*16+usize::from(index%16)),_=>0,})}fn Bb(self,G:Self)->Self{self.join(G,u64::wrapping_add)}fn AD(self,G:Self)->Self{self.join(G,u64::wrapping_sub)}fn BM(self,BE:u32)->Self{Y(self.0.map(|m|u64::from(m as u32)*u64::from(BE)))}fn BO(self)->Self{Y(self.0.map(|m|if m==0{!0}else{0}))}fn AC(self)->Self{let DY=|I:u64,&Dc:&u8|10*I+u64::from(Dc);Y(self.0.map(|m|m.to_be_bytes().iter().fold(0,DY)))}fn Bj(self,G:Self)->Self{let([a,b,c,d],[e,f,g,h])=(self.AC().0,G.AC().0);Y([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}}
mod single{use super::cpu::first;use super::A::AI;use super::L::q;const CA:usize=24;const DO:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn CF<const SIGNED:bool>(C:&[u8])->Option<(i128,usize)>{let(start,AA)=DE(C)?;let M=|word:usize|u64::from_le_bytes(*first(&AA[8*word..]))^AI(b'0');let Co=SIGNED&(AA[0]==b'-');let Cl=Co|(SIGNED&(AA[0]==b'+'));let Ch=M(0)&!(0xff*u64::from(Cl));let mut K=CH(Ch);if K<=usize::from(Cl){return None;}let mut AM=AC(Ch<<(64-8*K));if K==8{let mut word=1;if CH(M(1))==8{(AM,word)=(AM*100_000_000+AC(M(1)),2);}let count=CH(M(word));AM=AM.checked_mul(*DO.get(count)?)?;AM=AM.checked_add(AC(M(word)<<8<<(56-8*count)))?;K=8*word+count;}let Cw=-i128::from(Co);let I=(i128::from(AM)^Cw)-Cw;q(AA[K]).then_some((I,start+K))}#[inline(always)]pub fn CJ(C:&[u8])->Option<(u8,usize)>{let(start,AA)=DE(C)?;q(AA[1]).then_some((AA[0],start+1))}#[inline(always)]fn DE(C:&[u8])->Option<(usize,&[u8;CA])>{if C.len()>CA&&C[1]>b' '&&(C[0]==b' '||C[0]==b'\n'){return Some((1,first(&C[1..])));}let start=C.iter().position(|&B|!q(B))?;Some((start,first(C[start..].get(..CA)?)))}#[inline(always)]fn CH(M:u64)->usize{let EB=(M.wrapping_add(AI(0x80-10))|M)&AI(0x80);EB.trailing_zeros()as usize/8}#[inline(always)]fn AC(s:u64)->u64{let BZ=(s.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let v=(BZ.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;v.wrapping_mul((10_000<<32)+1)>>32}}
mod L{use super::cpu::{P,first};#[inline(always)]pub fn q(B:u8)->bool{const DS:u64=(1<<b' ')|(0b11111<<b'\t');B<=b' '&&(DS>>B)&1==1}#[inline(always)]pub fn BW(B:u8)->bool{std::matches!(B,b'\n'|b'\r')}#[inline(always)]pub fn Av(cpu:P,C:&[u8])->usize{const DQ:usize=8;match C.iter().take(DQ).position(|&B|!q(B)){Some(K)=>K,None=>Du(cpu,C),}}#[inline(never)]fn Du(cpu:P,C:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut K=0;while K+64<=C.len(){let run=cpu.L(first(&C[K..])).trailing_ones()as usize;K+=run;if run<64{break;}}K+C[K..].iter().take_while(|& &B|q(B)).count()},)}}
mod ET{use super::D::CT;use super::L::{BW,Av};use super::{Result,Scanner};const Ec:[u8;3]=[0xef,0xbb,0xbf];impl Scanner<'_>{}}
mod An{use super::{Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,w:&str,BG:usize,DV:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.D.Bi(BG)?;if word.is_empty()||!DV(word){Err(self.BI(w))}else if word.len()>BG{Err(self.BI(std::format_args!("{w}, of length {BG} at most")))}else{Ok(self.D.V())}}}}}}
}
