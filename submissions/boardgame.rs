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
pub use scanner::{Bf,P,Error,Field,Result,Scanner,run};
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Bf;pub use self::cpu::P;pub use self::error::{Error,Result};pub use self::field::Field;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)D:D::Ap<'a>,DD:DD::DP,}impl<'a>Scanner<'a>{pub fn new(p:impl Read+'a)->Self{Self::Eb(p,P::BE())}pub fn Eb(p:impl Read+'a,cpu:P)->Self{Scanner{D:D::Ap::new(Box::new(p),cpu),DD:Default::default(),}}pub fn cpu(&self)->P{self.D.cpu}#[cold]pub fn BJ(&self,Ah:impl Display)->Error{let AH=|Av:&str|self.D.place().AH(&Ah,Av);match self.D.V(){[]if self.D.AK().is_empty()=>Error::Ended(AH("the end of the input")),[]=>Error::Invalid(AH("an empty line")),V=>Error::Invalid(AH(&error::EH(V))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut O=f.debug_struct("Scanner");O.field("last_token_at",&std::format_args!("{}",self.D.place()));O.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(EQ:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut Br=BufWriter::new(io::stdout().lock());let Be=EQ(&mut Scanner::new(io::stdin().lock()),&mut Br);error::EK(error::Di(Be,&mut Br),"<stdin>")}
mod v{use super::cpu::first;use super::r::{self,AM,At};use super::A::{E,X};use super::L::o;use std::ops::Range;const BLOCK:usize=64;const CX:usize=16;const Cc:usize=2;const Bh:usize=CX*BLOCK/2;const By:usize=3;const BA:usize=Bh+BLOCK;pub struct Ay{next:usize,count:usize,BT:usize,Q:Box<Bz>,}struct Bz{AP:[u32;BA+1],AW:[u64;BA],U:[i64;BA],}impl Ay{pub fn new()->Ay{let mut Q=Box::new(Bz{AP:[0;BA+1],AW:[0;BA],U:[0;BA]});Q.U[0]=AM;Ay{next:0,count:0,BT:1,Q}}pub fn clear(&mut self){(self.next,self.count,self.Q.AP[0],self.Q.U[0])=(0,0,0,AM);}#[inline(always)]fn AE(&self,index:usize)->usize{self.Q.AP[index]as usize}#[inline(always)]pub fn Cs(&self,position:usize)->Option<(i64,usize)>{let J=*self.Q.U.get(self.next)?;(J!=AM&&self.AE(self.next)==position).then(| |(J,self.AE(self.next+1)))}#[inline(always)]pub fn Cz(&mut self){self.next+=1;}#[inline(always)]pub fn AK(&self)->(&[i64],&[u64]){(&self.Q.U[self.next..self.count],&self.Q.AW[self.next..self.count])}#[inline(always)]pub fn take(&mut self,Q:usize)->(usize,usize){self.next+=Q;(self.AE(self.next-1),self.AE(self.next))}#[inline(always)]pub fn Dc(&mut self,position:usize)->usize{while self.next<self.count&&self.AE(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn Dn(&self,position:usize)->bool{self.next<self.count&&self.AE(self.next)==position}#[inline(always)]pub fn CP(&mut self,A:impl X,B:&[u8],position:usize){let Dl=position>=By*At&&B.len()>=position+BLOCK;if Dl&&o(B[position])&&u32::try_from(B.len()).is_ok(){let Dj=position<=self.AE(0)+self.BT*BLOCK;self.BT=if Dj{CX.min(2*self.BT)}else{1};(self.Q.AP[0],self.next)=(position as u32,0);A.run(#[inline(always)]| |{self.Dh(A,&B[position-At..]);self.AQ(A,B);},);}}#[inline(always)]fn Dh(&mut self,A:impl X,B:&[u8]){let Aj=self.AE(0);let(mut count,mut CM,mut DB)=(0,0,1);for(H,AX)in(0..self.BT).zip(B.windows(At+BLOCK).step_by(BLOCK)){let L=A.L(first(&AX[At..]));let mut w=L&!((L<<1)|DB);DB=L>>(BLOCK-1);let Av=w.count_ones()as usize;CM=CM.max(Av);let AW=&mut self.Q.AW[count%Bh..][..BLOCK];let AP=&mut self.Q.AP[count%Bh+1..][..BLOCK];for start in(0..BLOCK/2).step_by(Cc){if start>=CM{break;}for DA in start..start+Cc{let end=w.trailing_zeros()as usize;AW[DA]=u64::from_le_bytes(*first(&AX[end..]));AP[DA]=(Aj+H*BLOCK+end)as u32;w&=w.wrapping_sub(1);}}count+=Av;}self.count=count;}#[inline(always)]fn AQ(&mut self,A:impl X,B:&[u8]){let(Q,count)=(&mut*self.Q,self.count.min(Bh));let CH=Q.AP[count];Q.AP[count+1..][..E].fill(CH);let mut I=Q.AQ::<_,1,false>(A,B,0..count);I=Q.AQ::<_,2,false>(A,B,I..count);I=Q.AQ::<_,2,true>(A,B,I..count);Q.AQ::<_,By,true>(A,B,I..count);Q.U[count]=AM;}}impl Bz{#[inline(always)]fn AQ<S:X,const WORDS:usize,const SIGNED:bool>(&mut self,A:S,B:&[u8],Range{start:mut I,end}:Range<usize>,)->usize{while I<end{let mut Ao=[*first(&self.AW[I..]);WORDS];if WORDS>1{for(l,&AE)in self.AP[I+1..][..E].iter().enumerate(){let F=&B[AE as usize-WORDS*At..AE as usize];for(word,F)in Ao.iter_mut().zip(F.rchunks_exact(At)).skip(1){word[l]=u64::from_le_bytes(*first(F));}}}let(U,Dz)=r::AQ::<S,WORDS,SIGNED>(A,Ao);if Dz&&WORDS<By{break;}self.U[I..I+E].copy_from_slice(&U);I+=E;}I}}}
mod D{use super::v::Ay;use super::place::j;use super::L::{BX,o,Aw};use super::{P,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const DI:usize=32*1024;const DQ:usize=100;pub const CU:u8=0x1a;pub struct Ap<'a>{p:Option<Box<dyn Read+'a> >,pub cpu:P,pub F:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub v:Ay,CC:u64,BD:usize,Aj:j,}impl<'a>Ap<'a>{pub fn new(p:Box<dyn Read+'a>,cpu:P)->Self{let(p,F,v)=(Some(p),std::vec![0;DI],Ay::new());Ap{p,cpu,F,start:0,next:0,end:0,v,CC:0,BD:0,Aj:j::START,}}#[inline(always)]pub fn AK(&self)->&[u8]{&self.F[self.next..self.end]}pub fn position(&self)->u64{self.CC+self.next as u64}pub fn V(&self)->&[u8]{let V=&self.F[self.start..self.next];&V[Aw(self.cpu,V)..]}pub fn place(&self)->j{self.Aj.BB(self.cpu,&self.F[self.BD..self.next-self.V().len()])}#[inline(always)]pub fn Cy(&mut self,s:usize)->bool{if self.v.Dc(self.next)<s{self.EJ();}self.v.Dn(self.next)}#[inline(never)]fn EJ(&mut self){if let Some(A)=self.cpu.A{self.v.CP(A,&self.F[..self.end],self.next);}}#[inline(always)]pub fn Bt(&mut self,end:usize){(self.start,self.next)=(self.next,end);}pub fn EF(&mut self,B:Range<usize>,count:usize){let first=self.Aj.BB(self.cpu,&self.F[self.BD..self.next+B.start]);self.next+=B.end-1;(self.start,self.BD,self.Aj)=(self.next,self.next,first.Cr(count-1));}pub fn EP(&mut self)->Result<Option<u8> >{loop{self.next+=Aw(self.cpu,self.AK());self.start=self.next;match self.DC(0)?{0=>return self.Ax(0),EZ=>self.next+=EZ,}}}pub fn Bj(&mut self,BH:usize)->Result<&[u8]>{self.EP()?;let Bo=BH.max(DQ).saturating_add(1);loop{let EL=Bo-(self.next-self.start);self.next+=self.AK().iter().take(EL).take_while(|C|C.is_ascii_graphic()).count();if self.next-self.start==Bo||self.Ax(0)?.map_or(true,o)||self.DC(0)?>0{return Ok(&self.F[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn DC(&mut self,Ae:usize)->Result<usize>{Ok(match self.Ax(Ae)?{Some(C)if o(C)=>1,Some(CU)if self.Ax(Ae+1)?.map_or(true,o)=>1,Some(0xc2)if self.Ax(Ae+1)?==Some(0xa0)=>2,Some(Du@0xe2..=0xef)=>{match(Du,self.Ax(Ae+1)?,self.Ax(Ae+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn Ax(&mut self,Ae:usize)->Result<Option<u8> >{while self.next+Ae>=self.end&&self.p.is_some(){self.CP()?;}Ok(self.AK().get(Ae).copied())}#[cold]fn CP(&mut self)->Result<()>{if self.start>0{self.Aj=self.Aj.BB(self.cpu,&self.F[self.BD..self.start]);self.BD=0;self.CC+=self.start as u64;self.F.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.v.clear();}if self.end==self.F.len(){self.F.resize(2*self.end,0);}if let Some(p)=&mut self.p{match p.read(&mut self.F[self.end..]){Ok(0)=>self.p=None,Ok(count)=>self.end+=count,Err(AY)if AY.kind()==ErrorKind::Interrupted=>{}Err(AY)=>return Err(Error::Read(AY)),}}Ok(())}}}
mod chars{use super::cpu::{P,first};use super::A::{AN,X};#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Bf(u128,);impl Bf{#[inline(always)]pub fn contains(&self,C:u8)->bool{C.is_ascii()&&(self.0.to_le_bytes()[usize::from(C%16)]>>(C/16))&1==1}}}
mod cpu{use super::A::{R,As,AN,X};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct P{pub(super)A:Option<As>,}impl P{pub const PORTABLE:P=P{A:None};pub fn BE()->P{P{A:As::BE()}}#[inline(always)]pub fn run<T>(self,AL:impl FnOnce(P)->T)->T{match self.A{Some(A)=>A.run(#[inline(always)]move| |AL(P{A:Some(A)}),),None=>AL(P::PORTABLE),}}#[inline(always)]pub fn Af(self,H:&[u8],AI:Ordering,C:u8)->u64{match self.A{Some(A)=>A.Af(first(H),AI,C),None=>AN.Af(first(H),AI,C),}}#[inline(always)]pub(super)fn L(self,H:&R)->u64{match self.A{Some(A)=>A.L(H),None=>AN.L(H),}}}#[inline(always)]pub fn first<T,const N:usize>(Ds:&[T])->&[T;N]{Ds[..N].try_into().expect("the slice has N items")}}
mod r{use super::A::{E,X,Vector,AF};use super::L::o;pub const At:usize=8;pub const AM:i64=i64::MIN;#[inline(always)]pub fn AQ<S:X,const WORDS:usize,const SIGNED:bool>(A:S,Ao:[[u64;E];WORDS],)->([i64;E],bool){let Bv=A.m(0);let(mut BW,mut AJ,mut z,mut BG)=(A.m(!0),Bv,Bv,Bv);for word in 0..WORDS{let F=CQ(A,Ao[word]);let L=A.BL(F);let mut V=L.Bc(BW).without(L);BW=BW.and(L.BP());if SIGNED{let Cm=F.Ag(A.m(AF(b'-')));let Dr=Cm.or(F.Ag(A.m(AF(b'+'))));z=z.or(Cm.and(V));V=V.without(Dr.and(EG(A,&Ao,word)));}let r=F.BO(A.m(AF(b'0'))).and(V);BG=BG.or(r.BU(A.m(AF(9))));let AB=r.y();AJ=AJ.Bc(match word{0=>AB,1=>AB.BN(100_000_000),_=>{BG=BG.or(A.m(921).z(AB).and(A.m(1<<63)));AB.BN(4_000_000).BN(2_500_000_000)}});}let Co=z.BP();let U=Co.z(AJ.BO(Co));let Cp=BG.or(BW).BP();let[a,b,c,d]=U.and(Cp).or(A.m(AM as u64).without(Cp)).Z();let Dt=A.m(if WORDS==1{0xff}else{0});let Dy=if SIGNED{Bv}else{BG.without(Dt)};([a as i64,b as i64,c as i64,d as i64],!BW.or(Dy).BY())}#[inline(always)]fn EG<S:X>(A:S,Ao:&[[u64;E]],word:usize)->S::Vector{let De=A.x(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let EV=A.x(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut CN=A.BL(CQ(A,Ao[word])).AS(De);if let Some(&AO)=Ao.get(word+1){CN=CN.or(A.BL(CQ(A,AO)).AS(EV));}CN.without(A.m(if word==0{0xff}else{0}))}#[inline(always)]fn CQ<S:X>(A:S,Z:[u64;E])->S::Vector{let AI=A.x(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);A.Ad(Z).AS(AI)}#[inline(always)]pub fn CK(ER:u64)->Option<u8>{let[..,AO,C]=ER.to_le_bytes();o(AO).then_some(C)}}
pub(crate)mod error{use super::place::j;use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn AZ(&self)->Option<u64>{Some(self.place()?.AZ)}fn place(&self)->Option<j>{match self{Error::Invalid(AH)|Error::Ended(AH)=>j::EB(AH),Error::Read(_)|Error::Write(_)=>None,}}pub fn BB(self,I:usize,count:usize,Bu:&str)->Error{let Eg=count.saturating_sub(I);match self{Error::Ended(B)=>{Error::Ended(std::format!("{B}; {Eg} of {count} {Bu} missing"))}G=>G,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(B)|Error::Ended(B)=>f.write_str(B),Error::Read(AY)=>std::write!(f,"cannot read: {AY}"),Error::Write(AY)=>std::write!(f,"I/O error: {AY}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(AY:io::Error)->Error{Error::Write(AY)}}pub fn EH(V:&[u8])->String{let B=String::from_utf8_lossy(V);let EN:String=B.chars().take(24).collect();let Eh=if EN.len()<B.len(){"..."}else{""};std::format!("{EN:?}{Eh}")}pub fn Di(Be:Result<()>,Br:&mut dyn Write)->Result<()>{match(Be,Br.flush()){(Ok(())|Err(Error::Write(_)),Err(AY))=>{Err(io::Error::new(AY.kind(),std::format!("cannot write the output: {AY}")).into())}(Be,_)=>Be,}}pub fn EK(result:Result<()>,p:&str)->ExitCode{let AH=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{p}: {error}"),Err(error)=>std::format!("{p}:{error}"),};let _=std::writeln!(io::stderr(),"error: {AH}");ExitCode::FAILURE}}
mod field{use std::ops::RangeInclusive;pub const BR:u8=u8::MAX;pub const Aq:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(super)u:&'static str,pub(super)AT:u32,pub(super)AR:u32,pub(super)Au:u32,pub(super)letters:Option<[u8;Aq as usize]>,}impl Field{#[inline]pub fn int(u:&'static str,Ak:RangeInclusive<u32>)->Field{Field{u,AT:*Ak.start(),AR:*Ak.end(),Au:0,letters:None}}#[inline]pub fn index(u:&'static str,count:u32)->Field{Field{Au:1,..Field::int(u,1..=count)}}#[inline]pub fn letter(u:&'static str,letters:&[u8])->Field{let mut Ab=[BR;Aq as usize];for(letter,index)in letters.iter().zip(0..BR){if letter.is_ascii_alphabetic(){Ab[usize::from(letter%Aq)]=index;}}Field{letters:Some(Ab),..Field::int(u,0..=u32::MAX)}}#[inline(always)]pub(super)fn Bn(&self,C:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(C%Aq)];(C.is_ascii_alphabetic()&&index!=BR).then_some(index)}#[inline(always)]pub(super)fn Ct(&self,J:i128)->Option<u32>{let Dp=(self.AT.into()..=self.AR.into()).contains(&J);Dp.then(| |J as u32-self.Au)}}}
mod U{use super::r::AM;use super::{Error,Result,Scanner,single};use std::{fmt::Display,ops::RangeInclusive};const CW:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,u:&str,Ak:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let CF=|J:i128|T::try_from(J).ok().filter(|n|Ak.contains(n));if let Some((J,end))=self.D.v.Cs(self.D.next){if let Some(J)=CF(J.into()){self.D.v.Cz();self.D.Bt(end);return Ok(J);}}let J=match T::try_from(-1){Ok(_)=>self.DF::<true>(),Err(_)=>self.DF::<false>(),};let J=match J{AM=>self.DY()?.and_then(CF),_=>CF(J.into()),};J.ok_or_else(| |self.EE(u,Ak))}#[cold]#[inline(never)]fn DF<const SIGNED:bool>(&mut self)->i64{if self.cpu().A.is_some(){return AM;}match single::CG::<SIGNED>(self.D.AK()){Some((J,K))if J.unsigned_abs()<=i64::MAX as u128=>{self.D.Bt(self.D.next+K);J as i64}_=>AM,}}#[cold]#[inline(never)]fn EE<T:Display>(&self,u:&str,Ak:RangeInclusive<T>)->Error{self.BJ(std::format_args!("{u} from {} to {}",Ak.start(),Ak.end()))}#[inline(never)]fn DY(&mut self)->Result<Option<i128> >{let D=&mut self.D;D.Cy(1);if let Some((J,end))=D.v.Cs(D.next){D.v.Cz();D.Bt(end);Ok(Some(J.into()))}else if let Some((J,K))=single::CG::<true>(D.AK()){D.Bt(D.next+K);Ok(Some(J))}else{Ok(self.EA()?.parse().ok())}}fn EA(&mut self)->Result<&str>{let V=self.D.Bj(CW)?;Ok(std::str::from_utf8(V).ok().filter(|B|B.len()<=CW).unwrap_or(""))}}}
pub(crate)mod place{use super::P;use super::L::BX;use std::fmt;#[derive(Clone,Copy)]pub struct j{pub Ai:u64,pub AZ:u64,BV:bool,}impl j{pub const START:j=j{Ai:1,AZ:1,BV:false};pub fn AH(self,Ah:impl fmt::Display,Av:&str)->String{std::format!("{self}: expected {Ah}, found {Av}")}pub fn EB(AH:&str)->Option<j>{let mut Cw=AH.split(':');let(Ai,AZ)=(Cw.next()?.parse().ok()?,Cw.next()?.parse().ok()?);Some(j{Ai,AZ,BV:false})}pub fn Cr(self,count:usize)->j{j{Ai:self.Ai+count as u64,..j::START}}pub fn BB(self,cpu:P,B:&[u8])->j{let first=match B.first(){Some(&first)=>first,None=>return self,};if B==b"\n"&&!self.BV{return self.Cr(1);}let w=u64::from(CD(if self.BV{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|Dv(B),);let CH=match w>0||BX(first){true=>B.iter().rposition(|&C|BX(C)),false=>None,};let AZ=match CH{Some(end)=>1+Cf(&B[end+1..]),None=>self.AZ+Cf(B),};j{Ai:self.Ai+w,AZ,BV:B.ends_with(b"\r")}}}#[inline(always)]fn CD(AO:u8,C:u8)->bool{(C==b'\r')|((C==b'\n')&(AO!=b'\r'))}#[inline(always)]fn Dv(B:&[u8])->u64{const E:usize=32;let mut CS=0;for(AO,F)in B.chunks(255*E).zip(B[1..].chunks(255*E)){let mut Cg=[0_u8;E];for(AO,F)in AO.chunks_exact(E).zip(F.chunks_exact(E)){for l in 0..E{Cg[l]+=u8::from(CD(AO[l],F[l]));}}let Bd=F.len()/E*E..F.len();CS+=Bd.filter(|&i|CD(AO[i],F[i])).count()as u64;CS+=Cg.iter().map(|&count|u64::from(count)).sum::<u64>();}CS}fn Cf(B:&[u8])->u64{if B.is_ascii(){return B.len()as u64;}let Do=|C:u8|C&0b1100_0000==0b1000_0000;let Dx=B.windows(3).filter(|&EU|EU=="\u{feff}".as_bytes()).count();(B.iter().filter(|& &C|!Do(C)).count()-Dx)as u64}impl fmt::Display for j{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.Ai,self.AZ)}}}
mod record_lines{use super::D::Ap;use super::cpu::first;use super::field::{Aq,Field,BR};use super::A::{E,As,AN,X,Vector};use super::L::{o,Aw};use std::cmp::Ordering::{Equal,Less};const Ar:usize=16;const CY:usize=8;const AC:usize=4;const DM:usize=64+1+Ar;const Bx:usize=256;const Bg:usize=16;const CV:usize=64*Bg;const Cb:u32=8;const Ca:usize=1<<Cb;const DS:u64=(1<<63)|(1<<31);const DV:u8=0x80;type CA=[u32;E];#[derive(Clone,Copy)]#[repr(align(64))]struct Az{Ah:[u8;Ar],BZ:[u8;Ar],Al:[u64;E],}pub struct BS<'a,S>{A:S,O:&'a[Field],Bs:[[u64;E/2];3],BI:Vec<Az>,M:[CA;Bx],BC:usize,}impl BS<'_,As>{#[inline(never)]pub fn read(&mut self,D:&mut Ap,s:usize)->(&[CA],bool){self.A.run(#[inline(always)]move| |self.EI(D,s),)}}impl<'a,S:X>BS<'a,S>{pub fn new(A:S,O:&'a[Field])->Option<Self>{if O.len()>E{return None;}let(mut Bs,mut CE)=([[0;E/2];3],[b'\n';Ar]);for(i,field)in O.iter().enumerate(){for(Z,BH)in Bs.iter_mut().zip([field.AT,field.AR,field.Au]){Z[i/2]|=u64::from(BH.min(i32::MAX as u32))<<(i%2*32);}[CE[2*i],CE[2*i+1]]=*b"0 ";}let BI=std::vec![Az::Cu(&CE,O)?;Ca];let M=[[0;E];Bx];Some(BS{A,O,Bs,BI,M,BC:CV})}#[inline(always)]fn EI(&mut self,D:&mut Ap,s:usize)->(&[CA],bool){let Cl=Aw(D.cpu,D.AK());let mut Bd=&D.AK()[Cl..];let(count,Cj)=self.AQ(&mut Bd,s);self.BC=CV.min(self.BC+count);let Bp=Cj&&!(self.BC>=Bg&&self.Db(Bd));if Cj{self.BC=if Bp{Bg}else{self.BC-Bg};}for(i,field)in self.O.iter().enumerate(){if let Some(Ab)=&field.letters{for M in&mut self.M[..count]{M[i]=Ab[M[i]as usize%usize::from(Aq)].into();if M[i]==u32::from(BR){return(&[],true);}}}}if count>0{D.EF(Cl..D.AK().len()-Bd.len(),count);}(&self.M[..count],Bp)}#[inline(always)]fn AQ(&mut self,B:&mut&[u8],s:usize)->(usize,bool){let(A,BI,mut count)=(self.A,&self.BI[..Ca],0);let[[a,b],[c,d],[e,f]]=self.Bs;let(AT,AR,Au)=(A.Ad([a,b,a,b]),A.Ad([c,d,c,d]),A.Ad([e,f,e,f]));for Ci in self.M[..s.min(Bx)].chunks_exact_mut(AC){if B.len()<DM{break;}let(Am,BK)=split(A,B);let(mut CT,mut CL)=(A.m(0),A.m(0));let mut r=[A.m(0);AC];for i in 0..AC{let(Ac,Bb)=(first(&B[Am[i]..]),&BI[BK[i]]);let M=A.x(Ac).BO(A.x(&Bb.Ah));CT=CT.or(M.BU(A.x(&Bb.BZ)));r[i]=M.AS(A.Ad(Bb.Al));}for i in[0,2]{let U=r[i].Bk(r[i+1]);CL=CL.or(U.z(AT)).or(AR.z(U));let M=U.z(Au).Bm();(Ci[i],Ci[i+1])=(*first(&M),*first(&M[E..]));}if!CT.or(CL.and(A.m(DS))).BY(){return(count,true);}(count,*B)=(count+AC,&B[Am[AC]..]);}(count,false)}#[cold]fn Db(&mut self,B:&[u8])->bool{let(Am,BK)=split(AN,B);for i in 0..AC{match Az::Cu(&B[Am[i]..],self.O){Some(Bb)=>self.BI[BK[i]]=Bb,None=>return false,}}true}}#[inline(always)]fn split(A:impl X,B:&[u8])->([usize;AC+1],[usize;AC]){const DK:u32=0x9ee2_3e53;let mut w=A.Af(first(B),Equal,b'\n');let L=A.Af(first(B),Less,b'!');let(mut Am,mut BK)=([0;AC+1],[0;AC]);for i in 0..AC{let EX=w^w.wrapping_sub(1);let L=(L&EX)>>(Am[i]%64);BK[i]=((L as u32).wrapping_mul(DK)>>(32-Cb))as usize;Am[i+1]=w.trailing_zeros()as usize+1;w&=w.wrapping_sub(1);}(Am,BK)}impl Az{fn Cu(B:&[u8],O:&[Field])->Option<Az>{let Ac=&B[..=B[..Ar].iter().position(|&C|C==b'\n')?];if Ac[..Ac.len().saturating_sub(2)].contains(&b'\r'){return None;}let(mut Ah,mut BZ)=([0;Ar],[u8::MAX;Ar]);Ah[..Ac.len()].copy_from_slice(Ac);BZ[..Ac.len()].fill(0);let(mut Al,mut at)=([[DV;CY];E],0);let run=|at:usize,EC:bool|{Ac[at..].iter().take_while(|& &C|o(C)==EC).count()};for(Al,field)in Al.iter_mut().zip(O){let(DX,Bo)=match field.letters{None=>((b'0',9),CY),Some(_)=>((b'A'-1,2*Aq-1),1),};at+=run(at,true);let K=Some(run(at,false)).filter(|K|(1..=Bo).contains(K))?;for p in Al[..K].iter_mut().rev(){(*p,(Ah[at],BZ[at]))=(at as u8,DX);at+=1;}}let Al=Al.map(u64::from_le_bytes);(at+run(at,true)==Ac.len()).then_some(Az{Ah,BZ,Al})}}}
mod records{use super::cpu::first;use super::record_lines::BS;use super::{Field,Result,Scanner,r,single};const DL:usize=2048;const DH:usize=1024;impl Scanner<'_>{pub fn field(&mut self,field:&Field)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.u,field.AT..=field.AR)?-field.Au);}let index=match*self.D.Bj(1)?{[C]=>field.Bn(C),_=>None,};index.map(u32::from).ok_or_else(| |self.BJ(field.u))}pub fn letters(&mut self,Bu:&str,count:usize,field:&Field)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let I=letters.len();let mut take=|[letter]:[u32;1]|letters.push(letter as u8);if field.letters.is_some()&&self.DG(count-I,&[*field],&mut take)>0{continue;}let V=self.D.Bj(count-I)?;letters.extend(V.iter().map_while(|&C|field.Bn(C)));if V.is_empty()||letters.len()-I<V.len(){return Err(self.BJ(field.u).BB(I,count,Bu));}else if letters.len()>count{return Err(self.BJ(std::format_args!("{count} {Bu} in all")));}}Ok(letters)}#[inline]pub fn records<const N:usize>(&mut self,Bu:&str,count:usize,O:[Field;N],mut take:impl FnMut([u32;N]),)->Result<()>{let mut I=0;let mut CJ=match self.cpu().A{Some(A)if count>=DL=>BS::new(A,&O),_=>None,};let mut Cd=0;while I<count{if let Some(CJ)=CJ.as_mut().filter(|_|I>=Cd){let(records,Bp)=CJ.read(&mut self.D,count-I-1);for M in records{take(*first(M));}I+=records.len();if Bp{Cd=I+DH;}else if!records.is_empty(){continue;}}match self.DG(count-I,&O,&mut take){0=>{take(self.AV(&O).map_err(|error|error.BB(I,count,Bu))?);I+=1;}An=>I+=An,}}Ok(())}#[inline(always)]fn DG<const N:usize>(&mut self,s:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{if N==0{0}else if self.cpu().A.is_some(){self.Da(s,O,take)}else{self.EW(s,O,take)}}#[inline(always)]fn Da<const N:usize>(&mut self,s:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;if!D.Cy(N){return 0;}let(U,AW)=D.v.AK();let mut An=0;'records:for(U,AW)in U.chunks_exact(N).zip(AW.chunks_exact(N)).take(s){let mut AV=[0;N];for(i,field)in O.iter().enumerate(){let AB=match field.letters{None=>field.Ct(U[i].into()),Some(_)=>r::CK(AW[i]).and_then(|C|field.Bn(C).map(u32::from)),};match AB{Some(AB)=>AV[i]=AB,None=>break 'records,}}take(AV);An+=1;}if An>0{(D.start,D.next)=D.v.take(An*N);}An}#[inline(never)]fn EW<const N:usize>(&mut self,s:usize,O:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;let B=&D.F[..D.end];for An in 0..s{let(mut AV,mut start,mut next)=([0;N],0,D.next);for(AB,field)in AV.iter_mut().zip(O){match EO(field,&B[next..]){Some((read,K))=>(*AB,start,next)=(read,next,next+K),None=>return An,}}(D.start,D.next)=(start,next);take(AV);}s}fn AV<const N:usize>(&mut self,O:&[Field;N])->Result<[u32;N]>{let mut AV=[0;N];for(AB,field)in AV.iter_mut().zip(O){*AB=self.field(field)?;}Ok(AV)}}#[inline(always)]fn EO(field:&Field,B:&[u8])->Option<(u32,usize)>{if field.letters.is_none(){let(J,K)=single::CG::<false>(B)?;Some((field.Ct(J)?,K))}else{let(C,K)=single::CK(B)?;Some((field.Bn(C)?.into(),K))}}}
mod A{pub use self::portable::AN;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type As=avx2::BQ;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type As=neon::Bi;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type As=AN;pub type R=[u8;64];pub const E:usize=4;const DU:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait X:Copy{type Vector:Vector;fn BE()->Option<Self>;fn run<T>(self,AL:impl FnOnce()->T)->T;fn Af(self,H:&R,AI:Ordering,C:u8)->u64;fn members(self,H:&R,AA:&[u8;16])->u64;fn L(self,H:&R)->u64;fn Ad(self,Z:[u64;E])->Self::Vector;fn x(self,F:&[u8;16])->Self::Vector;#[inline(always)]fn m(self,l:u64)->Self::Vector{self.Ad([l;E])}#[inline(always)]fn BL(self,F:Self::Vector)->Self::Vector{self.x(DU).AS(F).Ag(F)}}pub trait Vector:Copy{fn Z(self)->[u64;E];fn Bm(self)->[u32;2*E];fn BY(self)->bool;fn and(self,G:Self)->Self;fn or(self,G:Self)->Self;fn BO(self,G:Self)->Self;fn without(self,G:Self)->Self;fn Ag(self,G:Self)->Self;fn BU(self,Cq:Self)->Self;fn AS(self,Ab:Self)->Self;fn Bc(self,G:Self)->Self;fn z(self,G:Self)->Self;fn BN(self,BF:u32)->Self;fn BP(self)->Self;fn y(self)->Self;fn Bk(self,G:Self)->Self;}pub const fn AF(C:u8)->u64{u64::from_le_bytes([C;8])}
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::{R,E,X,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct BQ(());#[derive(Clone,Copy)]pub struct k(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn Ea<T>(AL:impl FnOnce()->T)->T{AL()}impl BQ{#[inline(always)]fn halves(self,H:&R)->[k;2]{let[AT,AR]=unsafe{transmute::<R,[__m256i;2]>(*H)};[k(AT),k(AR)]}#[inline(always)]fn AG(self,halves:[k;2])->u64{let mut q=[0;8];for(q,Aa)in q.chunks_exact_mut(4).zip(halves){q.copy_from_slice(&unsafe{_mm256_movemask_epi8(Aa.0)}.to_le_bytes());}u64::from_le_bytes(q)}}impl X for BQ{type Vector=k;fn BE()->Option<BQ>{let Dk=std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt");Dk.then_some(BQ(()))}#[inline(always)]fn run<T>(self,AL:impl FnOnce()->T)->T{unsafe{Ea(AL)}}#[inline(always)]fn Af(self,H:&R,AI:Ordering,C:u8)->u64{let(mut halves,C)=(self.halves(H),self.m(super::AF(C)));for Aa in&mut halves{*Aa=match AI{Ordering::Less=>C.greater_bytes(*Aa),Ordering::Equal=>Aa.Ag(C),Ordering::Greater=>Aa.greater_bytes(C),};}self.AG(halves)}#[inline(always)]fn members(self,H:&R,AA:&[u8;16])->u64{let(AA,CO)=(self.x(AA),self.m(0x8040_2010_0804_0201));let mut q=0;for Aa in self.halves(H){let EM=k(unsafe{_mm256_srli_epi16(Aa.0,4)});let Ce=CO.AS(EM.and(self.m(super::AF(7))));let Av=AA.AS(Aa).and(Ce).Ag(Ce);q=(q>>32)|((unsafe{_mm256_movemask_epi8(Av.0)}as u64)<<32);}q}#[inline(always)]fn L(self,H:&R)->u64{let[AT,AR]=self.halves(H);self.AG([self.BL(AT),self.BL(AR)])}#[inline(always)]fn Ad(self,Z:[u64;E])->k{k(unsafe{transmute::<[u64;E],__m256i>(Z)})}#[inline(always)]fn x(self,F:&[u8;16])->k{k(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(F.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{k(unsafe{$instruction(self.0,G.0)})})*};}impl k{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn t(self)->__m256i{unsafe{let Ba=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(Ba,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for k{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,BO:_mm256_xor_si256,Ag:_mm256_cmpeq_epi8,BU:_mm256_subs_epu8,AS:_mm256_shuffle_epi8,Bc:_mm256_add_epi64,z:_mm256_sub_epi64,}#[inline(always)]fn Z(self)->[u64;E]{unsafe{transmute::<__m256i,[u64;E]>(self.0)}}#[inline(always)]fn Bm(self)->[u32;2*E]{unsafe{transmute::<__m256i,[u32;2*E]>(self.0)}}#[inline(always)]fn BY(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn without(self,G:Self)->Self{k(unsafe{_mm256_andnot_si256(G.0,self.0)})}#[inline(always)]fn BN(self,BF:u32)->Self{k(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(BF.into()))})}#[inline(always)]fn BP(self)->Self{k(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn y(self)->Self{const Bw:i64=0x8080_8080_0504_0100_u64 as i64;const CZ:i64=Bw+0x0808_0808;k(unsafe{let t=_mm256_shuffle_epi8(self.t(),_mm256_setr_epi64x(Bw,CZ,Bw,CZ));_mm256_madd_epi16(t,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn Bk(self,G:Self)->Self{k(unsafe{let t=_mm256_packus_epi32(self.t(),G.t());let U=_mm256_madd_epi16(t,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(U,0b11_01_10_00)})}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::{R,E,X,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Bi;#[derive(Clone,Copy)]pub struct AD([uint8x16_t;2]);#[inline(always)]fn AG(H:&R,CR:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<R,[uint8x16_t;4]>(*H);let EY=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let q=|F:uint8x16_t|vandq_u8(CR(F),EY);let t=vpaddq_u8(vpaddq_u8(q(a),q(b)),vpaddq_u8(q(c),q(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(t,t)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl X for Bi{type Vector=AD;fn BE()->Option<Bi>{Some(Bi)}#[inline(always)]fn run<T>(self,AL:impl FnOnce()->T)->T{AL()}#[inline(always)]fn Af(self,H:&R,AI:Ordering,C:u8)->u64{AG(H,|F|{neon!(match AI{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(C as i8)),Ordering::Equal=>vceqq_u8(F,vdupq_n_u8(C)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(C as i8)),})})}#[inline(always)]fn members(self,H:&R,AA:&[u8;16])->u64{const DN:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let(AA,CO)=(self.x(AA).0[0],self.x(&DN).0[0]);AG(H,|F|{let Dg=neon!(vqtbl1q_u8(AA,vandq_u8(F,vdupq_n_u8(15))));neon!(vtstq_u8(Dg,vqtbl1q_u8(CO,vshrq_n_u8::<4>(F))))})}#[inline(always)]fn L(self,H:&R)->u64{AG(H,|F|self.BL(AD([F;2])).0[0])}#[inline(always)]fn Ad(self,Z:[u64;E])->AD{AD(unsafe{transmute::<[u64;E],[uint8x16_t;2]>(Z)})}#[inline(always)]fn x(self,F:&[u8;16])->AD{AD([unsafe{transmute::<[u8;16],uint8x16_t>(*F)};2])}}impl AD{#[inline(always)]fn AU(self,G:Self,BM:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{AD([BM(self.0[0],G.0[0]),BM(self.0[1],G.0[1])])}#[inline(always)]fn Bq(self,G:Self,BM:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.AU(G,|a,b|{neon!(vreinterpretq_u8_u64(BM(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{self.$on(G,|a,b|neon!($instruction(a,b)))})*};}impl Vector for AD{instructions!{and:vandq_u8 AU,or:vorrq_u8 AU,BO:veorq_u8 AU,without:vbicq_u8 AU,Ag:vceqq_u8 AU,BU:vqsubq_u8 AU,Bc:vaddq_u64 Bq,z:vsubq_u64 Bq,}#[inline(always)]fn Z(self)->[u64;E]{unsafe{transmute::<[uint8x16_t;2],[u64;E]>(self.0)}}#[inline(always)]fn Bm(self)->[u32;2*E]{unsafe{transmute::<[uint8x16_t;2],[u32;2*E]>(self.0)}}#[inline(always)]fn BY(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn AS(self,Ab:Self)->Self{self.AU(Ab,|AA,i|neon!(vqtbl1q_u8(AA,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn BN(self,BF:u32)->Self{self.Bq(self,|Z,_|neon!(vmull_n_u32(vmovn_u64(Z),BF)))}#[inline(always)]fn BP(self)->Self{self.Bq(self,|Z,_|neon!(vceqzq_u64(Z)))}#[inline(always)]fn y(self)->Self{self.AU(self,|r,_|{let ET=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let Ba=neon!(vpaddlq_u8(vmulq_u8(r,ET)));let Dm=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let t=neon!(vpaddlq_u16(vmulq_u16(Ba,Dm)));let ES=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(t,ES))))})}#[inline(always)]fn Bk(self,G:Self)->Self{let([a,b],[c,d])=(self.y().0,G.y().0);AD([a,c]).AU(AD([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::{R,E,X,Vector};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct AN;#[inline(always)]fn AG(H:&R,CR:impl Fn(u8)->bool)->u64{const DJ:u64=0x0102_0408_1020_4080;let mut Cx=[[0_u8;8];8];for(i,&C)in H.iter().enumerate(){Cx[i/8][i%8]=u8::from(CR(C));}u64::from_le_bytes(Cx.map(|Df|(u64::from_le_bytes(Df).wrapping_mul(DJ)>>56)as u8),)}impl X for AN{type Vector=Y;fn BE()->Option<AN>{None}fn run<T>(self,AL:impl FnOnce()->T)->T{AL()}#[inline(always)]fn Af(self,H:&R,AI:Ordering,C:u8)->u64{match AI{Ordering::Less=>AG(H,|G|(G as i8)<C as i8),Ordering::Equal=>AG(H,|G|G==C),Ordering::Greater=>AG(H,|G|G as i8>C as i8),}}#[inline(always)]fn members(self,H:&R,AA:&[u8;16])->u64{let Dq=|c:u8|c.is_ascii()&&(AA[usize::from(c%16)]>>(c/16))&1==1;H.iter().rev().fold(0,|q,&C|(q<<1)|u64::from(Dq(C)))}#[inline(always)]fn L(self,H:&R)->u64{AG(H,|C|std::matches!(C,b' '|b'\t'..=b'\r'))}fn Ad(self,Z:[u64;E])->Y{Y(Z)}fn x(self,F:&[u8;16])->Y{Y::Bl(|i|F[i%16])}}#[derive(Clone,Copy)]pub struct Y([u64;E]);impl Y{fn C(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn Bl(C:impl Fn(usize)->u8)->Y{Y(array::from_fn(|l|u64::from_le_bytes(array::from_fn(|i|C(8*l+i)))))}fn join(self,G:Y,BM:fn(u64,u64)->u64)->Y{Y(array::from_fn(|l|BM(self.0[l],G.0[l])))}}impl Vector for Y{fn Z(self)->[u64;E]{self.0}fn Bm(self)->[u32;2*E]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn BY(self)->bool{self.0==[0;E]}fn and(self,G:Self)->Self{self.join(G,|a,b|a&b)}fn or(self,G:Self)->Self{self.join(G,|a,b|a|b)}fn BO(self,G:Self)->Self{self.join(G,|a,b|a^b)}fn without(self,G:Self)->Self{self.join(G,|a,b|a&!b)}fn Ag(self,G:Self)->Self{Y::Bl(|i|if self.C(i)==G.C(i){0xff}else{0})}fn BU(self,Cq:Self)->Self{Y::Bl(|i|self.C(i).saturating_sub(Cq.C(i)))}fn AS(self,Ab:Self)->Self{Y::Bl(|i|match Ab.C(i){index@0..=127=>self.C(i/16*16+usize::from(index%16)),_=>0,})}fn Bc(self,G:Self)->Self{self.join(G,u64::wrapping_add)}fn z(self,G:Self)->Self{self.join(G,u64::wrapping_sub)}fn BN(self,BF:u32)->Self{Y(self.0.map(|l|u64::from(l as u32)*u64::from(BF)))}fn BP(self)->Self{Y(self.0.map(|l|if l==0{!0}else{0}))}fn y(self)->Self{let DZ=|J:u64,&Dd:&u8|10*J+u64::from(Dd);Y(self.0.map(|l|l.to_be_bytes().iter().fold(0,DZ)))}fn Bk(self,G:Self)->Self{let([a,b,c,d],[e,f,g,h])=(self.y().0,G.y().0);Y([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}}
mod single{use super::cpu::first;use super::A::AF;use super::L::o;const CB:usize=24;const DO:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn CG<const SIGNED:bool>(B:&[u8])->Option<(i128,usize)>{let(start,AX)=DE(B)?;let M=|word:usize|u64::from_le_bytes(*first(&AX[8*word..]))^AF(b'0');let Cn=SIGNED&(AX[0]==b'-');let Ck=Cn|(SIGNED&(AX[0]==b'+'));let Ch=M(0)&!(0xff*u64::from(Ck));let mut K=CI(Ch);if K<=usize::from(Ck){return None;}let mut AJ=y(Ch<<(64-8*K));if K==8{let mut word=1;if CI(M(1))==8{(AJ,word)=(AJ*100_000_000+y(M(1)),2);}let count=CI(M(word));AJ=AJ.checked_mul(*DO.get(count)?)?;AJ=AJ.checked_add(y(M(word)<<8<<(56-8*count)))?;K=8*word+count;}let Cv=-i128::from(Cn);let J=(i128::from(AJ)^Cv)-Cv;o(AX[K]).then_some((J,start+K))}#[inline(always)]pub fn CK(B:&[u8])->Option<(u8,usize)>{let(start,AX)=DE(B)?;o(AX[1]).then_some((AX[0],start+1))}#[inline(always)]fn DE(B:&[u8])->Option<(usize,&[u8;CB])>{if B.len()>CB&&B[1]>b' '&&(B[0]==b' '||B[0]==b'\n'){return Some((1,first(&B[1..])));}let start=B.iter().position(|&C|!o(C))?;Some((start,first(B[start..].get(..CB)?)))}#[inline(always)]fn CI(M:u64)->usize{let ED=(M.wrapping_add(AF(0x80-10))|M)&AF(0x80);ED.trailing_zeros()as usize/8}#[inline(always)]fn y(r:u64)->u64{let Ba=(r.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let t=(Ba.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;t.wrapping_mul((10_000<<32)+1)>>32}}
mod L{use super::cpu::{P,first};#[inline(always)]pub fn o(C:u8)->bool{const DT:u64=(1<<b' ')|(0b11111<<b'\t');C<=b' '&&(DT>>C)&1==1}#[inline(always)]pub fn BX(C:u8)->bool{std::matches!(C,b'\n'|b'\r')}#[inline(always)]pub fn Aw(cpu:P,B:&[u8])->usize{const DR:usize=8;match B.iter().take(DR).position(|&C|!o(C)){Some(K)=>K,None=>Dw(cpu,B),}}#[inline(never)]fn Dw(cpu:P,B:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut K=0;while K+64<=B.len(){let run=cpu.L(first(&B[K..])).trailing_ones()as usize;K+=run;if run<64{break;}}K+B[K..].iter().take_while(|& &C|o(C)).count()},)}}
mod B{use super::L::{o,Aw};use super::{Bf,P,Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,u:&str,BH:usize,DW:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.D.Bj(BH)?;if word.is_empty()||!DW(word){Err(self.BJ(u))}else if word.len()>BH{Err(self.BJ(std::format_args!("{u}, of length {BH} at most")))}else{Ok(self.D.V())}}}}
mod DD{use super::D::CU;use super::L::{BX,Aw};use super::{Result,Scanner};use std::cell::Cell;const Ec:[u8;3]=[0xef,0xbb,0xbf];#[derive(Default)]pub struct DP{Ef:bool,Ee:u64,Ed:Cell<u64>,}impl Scanner<'_>{}}}}
}
