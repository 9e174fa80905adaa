// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.
mod solution {
    //! # Keys (Baekjoon 9328): the tuned solution
    //!
    //! Read `plain.rs` first. Keys are never used up and every step can be walked back. So
    //! what we can reach only grows, and the order of our moves does not matter. We do a
    //! flood fill from the outside, pick up the keys that it has visited, and let it go on
    //! through their doors. When it finds no new key, we count the visited documents.
    //!
    //! ```text
    //!     ~~~~~~~       ~~~~~~~     Floor around the building stands for the
    //!     ~*~*A*~       ~*~*~*~     outside, so the border needs no rules of its
    //!     ~*~*$*~  ==>  ~*~*~*~     own. Here the fill (~) has visited a key a,
    //!     ~*****~       ~*****~     and then goes on from door A.
    //!     ~~~~~~~       ~~~~~~~
    //! ```
    //!
    //! These steps make it faster than the plain search:
    //!
    //! 1. The map is held as bit masks, with 64 cells in a word (a `u64`). A few operations
    //!    then fill a whole run of open cells in a row (see `flood`).
    //! 2. In a straight corridor the same cells go on from row to row, so we skip that filling.
    //! 3. There are no lists of waiting doors. One pass over the words opens all the doors
    //!    of a key (see `letters`).
    //! 4. A key may open hundreds of doors that lead almost nowhere. To follow each would
    //!    cost a mispredicted branch. While there are many, we move the whole frontier by
    //!    one step at a time, with no branches.
    //! 5. We pick up keys after each such step, so that several keys share the next steps.
    //!
    //! A building of h by w cells takes O(h w) steps at worst: the fill visits no cell
    //! twice, and each of the 26 keys costs a bounded number of passes over the words.
    //! Memory is O(h w), for one building at a time.

    mod flood {
        //! A flood fill on words of 64 cells. Bit 0 of a word is its leftmost cell.
        //!
        //! The words of all rows follow one another in one array. Each row ends in spare
        //! bits, which are floor: they are the outside to the right of that row, and to the
        //! left of the next. Above and below the building lie a row of floor and then a row
        //! of wall, so no step can leave the array.
        //!
        //! The fill moves in two ways. `spread` takes one seed at a time from a stack, as a
        //! scanline fill does, and is quick along corridors. `advance_frontier` moves the whole
        //! frontier by one step without a branch, and is quick when there are hundreds of seeds.

        use std::ops::Range;

        /// The number of extra rows above the building, and also below it.
        const MARGIN: usize = 2;
        /// The first and the last cell of a word.
        const EDGES: u64 = (1 << 63) | 1;
        /// Moving the frontier through this many words costs about as much as one seed.
        const WORDS_PER_SEED: usize = 24;

        #[derive(Default)]
        pub struct Flood {
            /// Words per row.
            stride: usize,
            /// Cells that can be entered.
            open: Vec<u64>,
            /// Open cells that the fill has not reached yet.
            unvisited: Vec<u64>,
            /// Unvisited cells next to a visited one, as `find_frontier` last saw them.
            frontier: Vec<u64>,
            /// The words that may hold frontier cells which are not in `seeds`.
            changed: Range<usize>,
            /// How many steps the frontier has made since doors last opened.
            steps: usize,
            /// The places from which the fill has still to go on.
            seeds: Vec<Seed>,
        }

        /// The fill is about to enter `cells` of `word`. From there it goes on by `step` words,
        /// which is one row down or one row up.
        #[derive(Clone, Copy)]
        struct Seed {
            cells: u64,
            word: u32,
            step: i32,
        }

        impl Flood {
            /// Starts a new building. Gives the words for its open cells, which the caller fills in.
            pub fn reset(&mut self, height: usize, stride: usize) -> &mut [u64] {
                let words = (height + 2 * MARGIN) * stride;
                self.stride = stride;
                self.frontier.resize(words, 0);
                self.open.clear();
                self.open.resize(words, 0);
                self.open[stride..words - stride].fill(!0);
                &mut self.open[MARGIN * stride..]
            }

            /// The unvisited cells, from the building's first word on.
            pub fn unvisited(&self) -> &[u64] {
                &self.unvisited[MARGIN * self.stride..]
            }

            /// Starts on the floor above the building.
            pub fn start_outside(&mut self) {
                self.unvisited.clone_from(&self.open);
                self.seeds.push(Seed { cells: 1, word: self.stride as u32, step: self.stride as i32 });
            }

            /// Opens the cells `doors(i)` in the `i`th of the building's `words`, which must be the
            /// same words each time. `advance_frontier` then finds the ones that we can reach.
            #[inline(always)]
            pub fn open(&mut self, words: Range<usize>, mut doors: impl FnMut(usize) -> u64) {
                let (first, count) = (words.start + MARGIN * self.stride, words.len());
                let (open, unvisited) =
                    (&mut self.open[first..][..count], &mut self.unvisited[first..][..count]);
                for i in 0..count {
                    let doors = doors(i);
                    (open[i], unvisited[i]) = (open[i] | doors, unvisited[i] | doors);
                }
                if self.changed.is_empty() {
                    self.changed = first..first + count;
                }
                self.steps = 0;
            }

            /// Moves the frontier by one step if it is large, and says whether it was.
            /// A small frontier is turned into seeds, for `spread`.
            #[inline(always)]
            pub fn advance_frontier(&mut self) -> bool {
                let mut words = std::mem::take(&mut self.changed);
                let all = self.stride..self.open.len() - self.stride;
                let cost = all.len() / WORDS_PER_SEED;
                // A frontier that is still large after many steps is in long corridors, where `spread`
                // is quicker. So the size that we demand rises with each step.
                if self.find_frontier(words.clone()) > cost + self.steps * (1 + cost / 8) {
                    // Going on to the right end of each run costs almost nothing more.
                    for (unvisited, &frontier) in
                        self.unvisited[words.clone()].iter_mut().zip(&self.frontier[words])
                    {
                        *unvisited ^= fill_upwards(frontier, *unvisited);
                    }
                    (self.changed, self.steps) = (all, self.steps + 1);
                    return true;
                }
                while let Some((word, cells)) =
                    first_cells(words.clone(), &self.frontier, &self.frontier, |frontier, _| frontier)
                {
                    self.seeds.push(Seed { cells, word: word as u32, step: self.stride as i32 });
                    words.start = word + 1;
                }
                false
            }

            /// Finds the frontier within `words`, and says how many of them have a part of it.
            #[inline(always)]
            #[allow(clippy::needless_range_loop)]
            fn find_frontier(&mut self, words: Range<usize>) -> usize {
                let (first, count, stride) = (words.start, words.len(), self.stride);
                let from = |first: usize| (&self.open[first..][..count], &self.unvisited[first..][..count]);
                let visited = |(open, unvisited): (&[u64], &[u64]), i: usize| open[i] ^ unvisited[i];
                let (here, left, right) = (from(first), from(first - 1), from(first + 1));
                let (above, below) = (from(first - stride), from(first + stride));
                let (frontier, mut found) = (&mut self.frontier[first..][..count], 0);
                for i in 0..count {
                    let beside = (visited(here, i) << 1)
                        | (visited(here, i) >> 1)
                        | (visited(left, i) >> 63)
                        | (visited(right, i) << 63);
                    frontier[i] = here.1[i] & (beside | visited(above, i) | visited(below, i));
                    found += usize::from(frontier[i] != 0);
                }
                found
            }

            /// Visits all that the seeds lead to. From each seed we go up or down as far as we
            /// can. We leave new seeds where a way turns back, or goes sideways into another word.
            #[inline(always)]
            pub fn spread(&mut self) {
                let (unvisited, seeds) = (&mut self.unvisited[..], &mut self.seeds);
                let moved = |word: usize, step: i32| (word as isize + step as isize) as usize;
                while let Some(Seed { mut cells, word, step }) = seeds.pop() {
                    let mut word = word as usize;
                    while cells & unvisited[word] != 0 {
                        cells = fill(cells & unvisited[word], unvisited[word]);
                        unvisited[word] ^= cells;
                        let mut branch = |cells: u64, word: usize, step: i32| {
                            if cells & unvisited[word] != 0 {
                                seeds.push(Seed { cells, word: word as u32, step });
                            }
                        };
                        branch(cells, moved(word, -step), -step);
                        let mut around = cells | (cells << 1) | (cells >> 1);
                        if cells & EDGES != 0 {
                            branch(cells << 63, word - 1, step);
                            branch(cells >> 63, word + 1, step);
                            // The neighbour of an edge is in another word, so the loop below must not run.
                            around = 0;
                        }
                        word = moved(word, step);
                        // In a straight corridor the next row has just the same cells, with
                        // walls beside them. There is nothing to fill, and no way to turn.
                        while unvisited[word] & around == cells {
                            unvisited[word] ^= cells;
                            word = moved(word, step);
                        }
                    }
                }
            }
        }

        /// Gives the first of `words` in which `pick` finds cells, and those cells.
        /// Most words have none, so it looks at eight at once.
        #[inline(always)]
        pub fn first_cells(
            words: Range<usize>,
            a: &[u64],
            b: &[u64],
            pick: impl Fn(u64, u64) -> u64,
        ) -> Option<(usize, u64)> {
            // These are loops because `fold` and `find` are not always inlined, and would then
            // be compiled without vector instructions.
            let mut start = words.start;
            for (a, b) in a[words.clone()].chunks_exact(8).zip(b[words.clone()].chunks_exact(8)) {
                let mut any = 0;
                for i in 0..8 {
                    any |= pick(a[i], b[i]);
                }
                if any != 0 {
                    break;
                }
                start += 8;
            }
            for word in start..words.end {
                let cells = pick(a[word], b[word]);
                if cells != 0 {
                    return Some((word, cells));
                }
            }
            None
        }

        /// The runs of ones in `room` that hold one of `cells`, which must lie in `room`.
        ///
        /// ```text
        /// room    10111101
        /// cells   00010000
        /// result  00111100
        /// ```
        #[inline(always)]
        fn fill(cells: u64, room: u64) -> u64 {
            let mut filled = fill_upwards(cells, room);
            // No carry goes towards the low bits, so there we jump by 1, 2, 4 cells and so on.
            // `can_jump` marks the cells from which the next `length` cells upwards are all in `room`.
            let mut can_jump = room;
            for length in [1, 2, 4, 8, 16, 32] {
                // Most runs are short, so halfway we check whether we have finished.
                if length == 8 && (filled >> 1) & room & !filled == 0 {
                    break;
                }
                filled |= (filled >> length) & can_jump;
                can_jump &= can_jump >> length;
            }
            filled
        }

        /// Like `fill`, but only towards the high bits. Adding a cell to its run sends a carry to
        /// the run's end, and flips each bit on the way: 0111 + 0010 = 1001.
        #[inline(always)]
        fn fill_upwards(cells: u64, room: u64) -> u64 {
            cells | ((room.wrapping_add(cells) ^ room) & room)
        }

    }
    pub(crate) mod input {
        //! The input, up to ten times the statement's limits.

        use crate::bundled::common_io::{Chars, Result, Scanner};

        pub const FLOOR: u8 = b'.';
        pub const WALL: u8 = b'*';
        pub const DOCUMENT: u8 = b'$';
        pub const CELL: &str = "a cell (. * $ or a letter)";
        pub const CELLS: Chars = Chars::of(b".*$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

        #[derive(Default)]
        pub struct Building {
            pub height: usize,
            pub width: usize,
            /// The rows, each padded with floor to `stride` cells.
            pub cells: Vec<u8>,
            /// The keys held at the start.
            pub keys: Vec<u8>,
        }

        impl Building {
            pub fn stride(&self) -> usize {
                (self.width / 64 + 1) * 64
            }

            fn read(&mut self, input: &mut Scanner) -> Result<()> {
                self.height = input.int("a height", 1..=1_000)?;
                self.width = input.int("a width", 1..=1_000)?;
                input.grid(CELL, (self.height, self.width), &CELLS, FLOOR, &mut self.cells)?;
                read_keys(input)?.clone_into(&mut self.keys);
                Ok(())
            }
        }

        /// Gives `take` each building as soon as it has been read.
        pub fn for_each_building(
            input: &mut Scanner,
            mut take: impl FnMut(&Scanner, &Building) -> Result<()>,
        ) -> Result<()> {
            let count = input.int("a number of buildings", 1..=1_000)?;
            let mut building = Building::default();
            for done in 0..count {
                building.read(input).map_err(|error| error.after(done, count, "buildings"))?;
                take(input, &building)?;
            }
            Ok(())
        }

        pub fn read_keys<'a>(input: &'a mut Scanner) -> Result<&'a [u8]> {
            let is_keys = |word: &[u8]| word == b"0" || word.iter().all(u8::is_ascii_lowercase);
            let word = input.word("the keys held (lower-case letters, or 0)", 10_000, is_keys)?;
            Ok(word.strip_prefix(b"0").unwrap_or(word))
        }
    }
    mod letters {
        //! The keys that we have not found yet, and their doors.
        //!
        //! The code rests on the order of ASCII: `$`, `*` and `.` come before all letters,
        //! doors come before keys, and a door has the same five low bits as its key.
        //!
        //! We keep a bit plane for each of those five bits: a mask of the letters that have
        //! it set. A cell holds `c` or `C` (00011) if it is in planes 0 and 1, and in no other.
        //! So a few operations on a word find every cell of one letter.

        use super::flood::{Flood, first_cells};
        use super::input::{Building, DOCUMENT, FLOOR, WALL};
        use crate::bundled::common_io::{Chars, Cpu};
        use std::cmp::Ordering::{Equal, Greater};
        use std::ops::Range;

        const PLANES: usize = 5;
        const WITH_BIT: [Chars; PLANES] = [with_bit(0), with_bit(1), with_bit(2), with_bit(3), with_bit(4)];
        const _: () = assert!(DOCUMENT < b'A' && WALL < b'A' && FLOOR < b'A');

        /// The keys and doors that have this `bit` set.
        const fn with_bit(bit: u8) -> Chars {
            let (mut set, mut key) = (Chars::of(b""), b'a');
            while key <= b'z' {
                if (key >> bit) & 1 == 1 {
                    set = with_key(set, key);
                }
                key += 1;
            }
            set
        }

        const fn with_key(set: Chars, key: u8) -> Chars {
            set.with(key).with(key.to_ascii_uppercase())
        }

        #[derive(Default)]
        pub struct Letters {
            /// The building's words from the first that has a letter to the last. We look at no others.
            words: Range<usize>,
            /// The cells of keys that we lack, and of their doors.
            keys: Vec<u64>,
            doors: Vec<u64>,
            /// The bit planes of `words`. They are made when the first key is found.
            planes: [Vec<u64>; PLANES],
        }

        impl Letters {
            /// Finds the letters of `building`, and marks in `open` the cells that can be entered at first.
            #[inline(always)]
            pub fn find_all(&mut self, cpu: Cpu, building: &Building, open: &mut [u64]) {
                let held = building.keys.iter().copied().fold(Chars::default(), with_key);
                let count = building.cells.len() / 64;
                for cells in [&mut self.keys, &mut self.doors] {
                    cells.clear();
                    cells.resize(count, 0);
                }
                self.planes.iter_mut().for_each(Vec::clear);
                let (mut first, mut end) = (count, 0);
                for (index, (cells, open)) in building.cells.chunks_exact(64).zip(open).enumerate() {
                    *open = !cpu.compare(cells, Equal, WALL);
                    let letters = cpu.compare(cells, Greater, b'A' - 1);
                    if letters != 0 {
                        let letters = letters & !held.find(cpu, cells);
                        let keys = letters & cpu.compare(cells, Greater, b'Z');
                        (self.keys[index], self.doors[index]) = (keys, letters ^ keys);
                        *open ^= letters ^ keys;
                        (first, end) = (first.min(index), index + 1);
                    }
                }
                self.words = first.min(end)..end;
            }

            /// Picks up the keys that the fill has visited, and opens their doors.
            /// Says whether there were any.
            #[inline(always)]
            pub fn use_keys(&mut self, cpu: Cpu, cells: &[u8], flood: &mut Flood) -> bool {
                let (Range { mut start, end }, mut has_found) = (self.words.clone(), false);
                while let Some((word, reached)) =
                    first_cells(start..end, &self.keys, flood.unvisited(), |keys, unvisited| {
                        keys & !unvisited
                    })
                {
                    if self.planes[0].is_empty() {
                        self.fill_planes(cpu, cells);
                    }
                    self.unlock(cells[64 * word + reached.trailing_zeros() as usize], flood);
                    (start, has_found) = (word, true);
                }
                has_found
            }

            #[inline(always)]
            fn fill_planes(&mut self, cpu: Cpu, cells: &[u8]) {
                let cells = &cells[64 * self.words.start..64 * self.words.end];
                let count = self.words.len();
                self.planes.iter_mut().for_each(|plane| plane.resize(count, 0));
                for (word, cells) in cells.chunks_exact(64).enumerate() {
                    for (plane, with_bit) in self.planes.iter_mut().zip(&WITH_BIT) {
                        plane[word] = with_bit.find(cpu, cells);
                    }
                }
            }

            /// Forgets the cells of `key`, and opens its doors.
            #[inline(always)]
            fn unlock(&mut self, key: u8, flood: &mut Flood) {
                let count = self.words.len();
                let (keys, doors) =
                    (&mut self.keys[self.words.start..][..count], &self.doors[self.words.start..][..count]);
                // Each plane comes with a mask. Their xor marks the cells whose bit differs from the key's.
                let planes: [(&[u64], u64); PLANES] = std::array::from_fn(|bit| {
                    (&self.planes[bit][..count], if (key >> bit) & 1 == 1 { !0 } else { 0 })
                });
                flood.open(
                    self.words.clone(),
                    #[inline(always)]
                    |i| {
                        let others =
                            planes.iter().fold(0, |others, (plane, flip)| others | (plane[i] ^ flip));
                        keys[i] &= others;
                        doors[i] & !others
                    },
                );
            }
        }
    }

    use self::input::{Building, DOCUMENT};
    use self::{flood::Flood, letters::Letters};
    use crate::bundled::common_io::{Cpu, Result, Scanner};
    use std::{cmp::Ordering::Equal, io::Write};

    /// Reads the buildings one at a time, and writes each one's documents.
    ///
    /// # Errors
    ///
    /// If the input is no list of buildings within ten times the statement's limits, or I/O fails.
    pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
        // These are made once, so that every building reuses their memory.
        let (mut flood, mut letters) = (Flood::default(), Letters::default());
        input::for_each_building(input, |input, building| {
            let documents = input.cpu().run(
                #[inline(always)]
                |cpu| documents(cpu, building, &mut flood, &mut letters),
            );
            writeln!(output, "{documents}")?;
            if input.is_drained() {
                output.flush()?;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn documents(cpu: Cpu, building: &Building, flood: &mut Flood, letters: &mut Letters) -> u32 {
        letters.find_all(cpu, building, flood.reset(building.height, building.stride() / 64));
        flood.start_outside();
        loop {
            // This second `run` makes `spread` a function of its own, which can use all registers.
            cpu.run(
                #[inline(always)]
                |_| flood.spread(),
            );
            if !letters.use_keys(cpu, &building.cells, flood) {
                break;
            }
            while flood.advance_frontier() {
                letters.use_keys(cpu, &building.cells, flood);
            }
        }
        let mut documents = 0;
        for (cells, unvisited) in building.cells.chunks_exact(64).zip(flood.unvisited()) {
            documents += (cpu.compare(cells, Equal, DOCUMENT) & !unvisited).count_ones();
        }
        documents
    }
}

fn main() -> std::process::ExitCode {
    bundled::common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src/scanner of this workspace.
#[allow(unused, nonstandard_style, unreachable_pub)] mod bundled { pub mod common_io {
pub use scanner::{Chars,Cpu,Error,X,Result,Scanner,run};
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Chars;pub use self::cpu::Cpu;pub use self::error::{Error,Result};pub use self::field::X;use std::cell::Cell;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)D:D::As<'a>,DO:DV,}#[derive(Default)]struct DV{Et:bool,CG:u64,Di:Cell<u64>,}impl<'a>Scanner<'a>{pub fn new(t:impl Read+'a)->Self{Self::Eo(t,Cpu::BF())}pub fn Eo(t:impl Read+'a,cpu:Cpu)->Self{Scanner{D:D::As::new(Box::new(t),cpu),DO:Default::default(),}}pub fn cpu(&self)->Cpu{self.D.cpu}#[cold]pub fn Am(&self,Ai:impl Display)->Error{let AR=|Ay:&str|self.D.BM().AR(&Ai,Ay);match self.D.Q(){[]if self.D.y().is_empty()=>Error::Ended(AR("the end of the input")),[]=>Error::Invalid(AR("an empty line")),Q=>Error::Invalid(AR(&error::ET(Q))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut Z=f.debug_struct("Scanner");Z.field("last_token_at",&std::format_args!("{}",self.D.BM()));Z.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(Ec:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut Bv=BufWriter::new(io::stdout().lock());let Bk=Ec(&mut Scanner::new(io::stdin().lock()),&mut Bv);error::EW(error::Dr(Bk,&mut Bv),"<stdin>")}
mod AA{use super::cpu::first;use super::u::{self,AV,Av};use super::B::{E,U};use super::K::o;use std::ops::Range;const AK:usize=64;const Cf:usize=16;const Ck:usize=2;const Bm:usize=Cf*AK/2;const CB:usize=3;const BC:usize=Bm+AK;pub struct BA{next:usize,count:usize,BX:usize,O:Box<CD>,}struct CD{AX:[u32;BC+1],Ab:[u64;BC],R:[i64;BC],}impl BA{pub fn new()->BA{let mut O=Box::new(CD{AX:[0;BC+1],Ab:[0;BC],R:[0;BC]});O.R[0]=AV;BA{next:0,count:0,BX:1,O}}pub fn clear(&mut self){(self.next,self.count,self.O.AX[0],self.O.R[0])=(0,0,0,AV);}#[inline(always)]fn AN(&self,index:usize)->usize{self.O.AX[index]as usize}#[inline(always)]pub fn DC(&self,position:usize)->Option<(i64,usize)>{let I=*self.O.R.get(self.next)?;(I!=AV&&self.AN(self.next)==position).then(| |(I,self.AN(self.next+1)))}#[inline(always)]pub fn DK(&mut self){self.next+=1;}#[inline(always)]pub fn y(&self)->(&[i64],&[u64]){(&self.O.R[self.next..self.count],&self.O.Ab[self.next..self.count])}#[inline(always)]pub fn take(&mut self,O:usize)->(usize,usize){self.next+=O;(self.AN(self.next-1),self.AN(self.next))}#[inline(always)]pub fn Dl(&mut self,position:usize)->usize{while self.next<self.count&&self.AN(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn Dw(&self,position:usize)->bool{self.next<self.count&&self.AN(self.next)==position}#[inline(always)]pub fn CW(&mut self,B:impl U,C:&[u8],position:usize){let Du=position>=CB*Av&&C.len()>=position+AK;if Du&&o(C[position])&&u32::try_from(C.len()).is_ok(){let Ds=position<=self.AN(0)+self.BX*AK;self.BX=if Ds{Cf.min(2*self.BX)}else{1};(self.O.AX[0],self.next)=(position as u32,0);B.run(#[inline(always)]| |{self.Dq(B,&C[position-Av..]);self.AY(B,C);},);}}#[inline(always)]fn Dq(&mut self,B:impl U,C:&[u8]){let Ak=self.AN(0);let(mut count,mut CT,mut DM)=(0,0,1);for(H,AD)in(0..self.BX).zip(C.windows(Av+AK).step_by(AK)){let K=B.K(first(&AD[Av..]));let mut AB=K&!((K<<1)|DM);DM=K>>(AK-1);let Ay=AB.count_ones()as usize;CT=CT.max(Ay);let Ab=&mut self.O.Ab[count%Bm..][..AK];let AX=&mut self.O.AX[count%Bm+1..][..AK];for start in(0..AK/2).step_by(Ck){if start>=CT{break;}for DL in start..start+Ck{let end=AB.trailing_zeros()as usize;Ab[DL]=u64::from_le_bytes(*first(&AD[end..]));AX[DL]=(Ak+H*AK+end)as u32;AB&=AB.wrapping_sub(1);}}count+=Ay;}self.count=count;}#[inline(always)]fn AY(&mut self,B:impl U,C:&[u8]){let(O,count)=(&mut*self.O,self.count.min(Bm));let CP=O.AX[count];O.AX[count+1..][..E].fill(CP);let mut L=O.AY::<_,1,false>(B,C,0..count);L=O.AY::<_,2,false>(B,C,L..count);L=O.AY::<_,2,true>(B,C,L..count);O.AY::<_,CB,true>(B,C,L..count);O.R[count]=AV;}}impl CD{#[inline(always)]fn AY<S:U,const WORDS:usize,const SIGNED:bool>(&mut self,B:S,C:&[u8],Range{start:mut L,end}:Range<usize>,)->usize{while L<end{let mut Ar=[*first(&self.Ab[L..]);WORDS];if WORDS>1{for(p,&AN)in self.AX[L+1..][..E].iter().enumerate(){let F=&C[AN as usize-WORDS*Av..AN as usize];for(word,F)in Ar.iter_mut().zip(F.rchunks_exact(Av)).skip(1){word[p]=u64::from_le_bytes(*first(F));}}}let(R,EI)=u::AY::<S,WORDS,SIGNED>(B,Ar);if EI&&WORDS<CB{break;}self.R[L..L+E].copy_from_slice(&R);L+=E;}L}}}
mod D{use super::AA::BA;use super::BM::k;use super::K::{Bb,o,Af};use super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const DS:usize=32*1024;const DY:usize=100;pub const Cb:u8=0x1a;pub struct As<'a>{t:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub F:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub AA:BA,CI:u64,BE:usize,Ak:k,}impl<'a>As<'a>{pub fn new(t:Box<dyn Read+'a>,cpu:Cpu)->Self{let(t,F,AA)=(Some(t),std::vec![0;DS],BA::new());As{t,cpu,F,start:0,next:0,end:0,AA,CI:0,BE:0,Ak:k::START,}}#[inline(always)]pub fn y(&self)->&[u8]{&self.F[self.next..self.end]}pub fn position(&self)->u64{self.CI+self.next as u64}pub fn Q(&self)->&[u8]{let Q=&self.F[self.start..self.next];&Q[Af(self.cpu,Q)..]}pub fn BM(&self)->k{self.Ak.after(self.cpu,&self.F[self.BE..self.next-self.Q().len()])}#[inline(always)]pub fn DJ(&mut self,v:usize)->bool{if self.AA.Dl(self.next)<v{self.EV();}self.AA.Dw(self.next)}#[inline(never)]fn EV(&mut self){if let Some(B)=self.cpu.B{self.AA.CW(B,&self.F[..self.end],self.next);}}#[inline(always)]pub fn Bx(&mut self,end:usize){(self.start,self.next)=(self.next,end);}pub fn EQ(&mut self,C:Range<usize>,count:usize){let first=self.Ak.after(self.cpu,&self.F[self.BE..self.next+C.start]);self.next+=C.end-1;(self.start,self.BE,self.Ak)=(self.next,self.next,first.DA(count-1));}pub fn Eb(&mut self)->Result<Option<u8> >{loop{self.next+=Af(self.cpu,self.y());self.start=self.next;match self.DN(0)?{0=>return self.Az(0),W=>self.next+=W,}}}pub fn BW(&mut self,BK:usize)->Result<&[u8]>{self.Eb()?;let Bt=BK.max(DY).saturating_add(1);loop{let EX=Bt-(self.next-self.start);self.next+=self.y().iter().take(EX).take_while(|A|A.is_ascii_graphic()).count();if self.next-self.start==Bt||self.Az(0)?.map_or(true,o)||self.DN(0)?>0{return Ok(&self.F[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn DN(&mut self,z:usize)->Result<usize>{Ok(match self.Az(z)?{Some(A)if o(A)=>1,Some(Cb)if self.Az(z+1)?.map_or(true,o)=>1,Some(0xc2)if self.Az(z+1)?==Some(0xa0)=>2,Some(EC@0xe2..=0xef)=>{match(EC,self.Az(z+1)?,self.Az(z+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn Az(&mut self,z:usize)->Result<Option<u8> >{while self.next+z>=self.end&&self.t.is_some(){self.CW()?;}Ok(self.y().get(z).copied())}#[cold]fn CW(&mut self)->Result<()>{if self.start>0{self.Ak=self.Ak.after(self.cpu,&self.F[self.BE..self.start]);self.BE=0;self.CI+=self.start as u64;self.F.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.AA.clear();}if self.end==self.F.len(){self.F.resize(2*self.end,0);}if let Some(t)=&mut self.t{match t.read(&mut self.F[self.end..]){Ok(0)=>self.t=None,Ok(count)=>self.end+=count,Err(Ad)if Ad.kind()==ErrorKind::Interrupted=>{}Err(Ad)=>return Err(Error::Read(Ad)),}}Ok(())}}}
mod chars{use super::cpu::{Cpu,first};use super::B::{AL,U};#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars([u8;16],);impl Chars{pub const fn of(chars:&[u8])->Chars{let(mut set,mut i)=(Chars([0;16]),0);while i<chars.len(){set=set.with(chars[i]);i+=1;}set}#[must_use]pub const fn with(mut self,A:u8)->Chars{if A.is_ascii_graphic(){self.0[A as usize%16]|=1<<(A/16);}self}#[inline(always)]pub fn contains(&self,A:u8)->bool{A.is_ascii()&&(self.0[usize::from(A%16)]>>(A/16))&1==1}#[inline(always)]pub fn find(&self,cpu:Cpu,H:&[u8])->u64{match cpu.B{Some(B)=>B.Be(first(H),&self.0),None=>AL.Be(first(H),&self.0),}}}}
mod cpu{use super::B::{P,Au,AL,U};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(super)B:Option<Au>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{B:None};pub fn BF()->Cpu{Cpu{B:Au::BF()}}#[inline(always)]pub fn run<T>(self,AU:impl FnOnce(Cpu)->T)->T{match self.B{Some(B)=>B.run(#[inline(always)]move| |AU(Cpu{B:Some(B)}),),None=>AU(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,H:&[u8],AS:Ordering,A:u8)->u64{match self.B{Some(B)=>B.compare(first(H),AS,A),None=>AL.compare(first(H),AS,A),}}#[inline(always)]pub(super)fn K(self,H:&P)->u64{match self.B{Some(B)=>B.K(H),None=>AL.K(H),}}}#[inline(always)]pub fn first<T,const N:usize>(EA:&[T])->&[T;N]{EA[..N].try_into().expect("the slice has N items")}}
mod u{use super::B::{E,U,V,AP};use super::K::o;pub const Av:usize=8;pub const AV:i64=i64::MIN;#[inline(always)]pub fn AY<S:U,const WORDS:usize,const SIGNED:bool>(B:S,Ar:[[u64;E];WORDS],)->([i64;E],bool){let By=B.r(0);let(mut Ba,mut AT,mut AH,mut BH)=(B.r(!0),By,By,By);for word in 0..WORDS{let F=CX(B,Ar[word]);let K=B.BO(F);let mut Q=K.Bh(Ba).Aq(K);Ba=Ba.AF(K.BT());if SIGNED{let Cv=F.Ae(B.r(AP(b'-')));let Dz=Cv.or(F.Ae(B.r(AP(b'+'))));AH=AH.or(Cv.AF(Q));Q=Q.Aq(Dz.AF(ES(B,&Ar,word)));}let u=F.BS(B.r(AP(b'0'))).AF(Q);BH=BH.or(u.BY(B.r(AP(9))));let Ac=u.AG();AT=AT.Bh(match word{0=>Ac,1=>Ac.BR(100_000_000),_=>{BH=BH.or(B.r(921).AH(Ac).AF(B.r(1<<63)));Ac.BR(4_000_000).BR(2_500_000_000)}});}let Cx=AH.BT();let R=Cx.AH(AT.BS(Cx));let Cy=BH.or(Ba).BT();let[a,b,c,d]=R.AF(Cy).or(B.r(AV as u64).Aq(Cy)).j();let EB=B.r(if WORDS==1{0xff}else{0});let EH=if SIGNED{By}else{BH.Aq(EB)};([a as i64,b as i64,c as i64,d as i64],!Ba.or(EH).Bc())}#[inline(always)]fn ES<S:U>(B:S,Ar:&[[u64;E]],word:usize)->S::V{let Dn=B.AC(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let Eh=B.AC(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut CU=B.BO(CX(B,Ar[word])).AZ(Dn);if let Some(&AW)=Ar.get(word+1){CU=CU.or(B.BO(CX(B,AW)).AZ(Eh));}CU.Aq(B.r(if word==0{0xff}else{0}))}#[inline(always)]fn CX<S:U>(B:S,j:[u64;E])->S::V{let AS=B.AC(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);B.Ah(j).AZ(AS)}#[inline(always)]pub fn CR(Ed:u64)->Option<u8>{let[..,AW,A]=Ed.to_le_bytes();o(AW).then_some(A)}}
pub(crate)mod error{use super::BM::k;use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn AO(&self)->Option<u64>{Some(self.BM()?.AO)}fn BM(&self)->Option<k>{match self{Error::Invalid(AR)|Error::Ended(AR)=>k::EK(AR),Error::Read(_)|Error::Write(_)=>None,}}pub fn after(self,L:usize,count:usize,DP:&str)->Error{let Eu=count.saturating_sub(L);match self{Error::Ended(C)=>{Error::Ended(std::format!("{C}; {Eu} of {count} {DP} missing"))}G=>G,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(C)|Error::Ended(C)=>f.write_str(C),Error::Read(Ad)=>std::write!(f,"cannot read: {Ad}"),Error::Write(Ad)=>std::write!(f,"I/O error: {Ad}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(Ad:io::Error)->Error{Error::Write(Ad)}}pub fn ET(Q:&[u8])->String{let C=String::from_utf8_lossy(Q);let EZ:String=C.chars().take(24).collect();let Ev=if EZ.len()<C.len(){"..."}else{""};std::format!("{EZ:?}{Ev}")}pub fn Dr(Bk:Result<()>,Bv:&mut dyn Write)->Result<()>{match(Bk,Bv.flush()){(Ok(())|Err(Error::Write(_)),Err(Ad))=>{Err(io::Error::new(Ad.kind(),std::format!("cannot write the output: {Ad}")).into())}(Bk,_)=>Bk,}}pub fn EW(result:Result<()>,t:&str)->ExitCode{let AR=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{t}: {error}"),Err(error)=>std::format!("{t}:{error}"),};let _=std::writeln!(io::stderr(),"error: {AR}");ExitCode::FAILURE}}
mod field{use std::ops::RangeInclusive;pub const CC:u8=u8::MAX;pub const BV:u8=32;#[derive(Clone,Copy,Debug)]pub struct X{pub(super)AI:&'static str,pub(super)q:u32,pub(super)m:u32,pub(super)Aw:u32,pub(super)letters:Option<[u8;BV as usize]>,}impl X{#[inline]pub fn int(AI:&'static str,Al:RangeInclusive<u32>)->X{X{AI,q:*Al.start(),m:*Al.end(),Aw:0,letters:None}}#[inline]pub fn index(AI:&'static str,count:u32)->X{X{Aw:1,..X::int(AI,1..=count)}}#[inline(always)]pub(super)fn Bs(&self,A:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(A%BV)];(A.is_ascii_alphabetic()&&index!=CC).then_some(index)}#[inline(always)]pub(super)fn DD(&self,I:impl TryInto<u32>)->Option<u32>{let I:u32=I.try_into().ok()?;(self.q<=I&&I<=self.m).then(| |I-self.Aw)}}}
mod floats{use super::{Result,Scanner};use std::ops::RangeInclusive;impl Scanner<'_>{}}
mod grid{use super::K::{o,Af};use super::{Chars,Cpu,Result,Scanner};impl Scanner<'_>{pub fn Ag(&mut self,CH:&str,W:usize,Ax:&Chars)->Result<&[u8]>{let Ag=self.D.BW(W)?;if let Some(AO)=Ag.iter().position(|&cell|!Ax.contains(cell)){self.D.start+=AO;Err(self.Am(CH))}else if Ag.len()!=W{let Ew=match Ag.len(){0=>String::new(),J if J<W=>std::format!(" (this one has {J})"),_=>" (this one is wider)".to_owned(),};Err(self.Am(std::format_args!("a row of width {W}{Ew}")))}else{Ok(self.D.Q())}}pub fn grid(&mut self,CH:&str,(CM,W):(usize,usize),Ax:&Chars,EO:u8,grid:&mut Vec<u8>,)->Result<()>{let Ap=DG(W);grid.clear();grid.resize(CM*Ap,EO);let mut L=0;loop{L+=self.cpu().run(#[inline(always)]|cpu|self.El(cpu,W,Ax,&mut grid[L*Ap..]),);if L==CM{return Ok(());}let Ag=self.Ag(CH,W,Ax).map_err(|error|error.after(L,CM,"rows"))?;grid[L*Ap..][..W].copy_from_slice(Ag);L+=1;}}#[inline(always)]fn El(&mut self,cpu:Cpu,W:usize,Ax:&Chars,grid:&mut[u8])->usize{let(mut C,mut count,Ap)=(self.D.y(),0,DG(W));let ER:u64=!0<<(W%64);for Ag in grid.chunks_exact_mut(Ap){let s=&C[Af(cpu,C)..];if s.len()<Ap||!o(s[W]){break;}let mut Cp=Ax.find(cpu,&s[Ap-64..])|ER;for H in s[..Ap-64].chunks_exact(64){Cp&=Ax.find(cpu,H);}if Cp!=!0{break;}Ag[..W].copy_from_slice(&s[..W]);(C,count)=(&s[W..],count+1);}if count>0{let next=self.D.end-C.len();(self.D.start,self.D.next)=(next-W,next);}count}}#[inline(always)]fn DG(W:usize)->usize{(W/64+1)*64}}
mod R{use super::u::AV;use super::{Error,Result,Scanner,single};use std::{fmt::Display,ops::RangeInclusive};const Cd:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,AI:&str,Al:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let CN=|I:i128|T::try_from(I).ok().filter(|n|Al.contains(n));if let Some((I,end))=self.D.AA.DC(self.D.next){if let Some(I)=CN(I.into()){self.D.AA.DK();self.D.Bx(end);return Ok(I);}}let I=match T::try_from(-1){Ok(_)=>self.DR::<true>(),Err(_)=>self.DR::<false>(),};let I=match I{AV=>self.Dg()?.and_then(CN),_=>CN(I.into()),};I.ok_or_else(| |self.EN(AI,Al))}#[cold]#[inline(never)]fn DR<const SIGNED:bool>(&mut self)->i64{if self.cpu().B.is_some(){return AV;}match single::CO::<SIGNED>(self.D.y()){Some((I,J))if I.unsigned_abs()<=i64::MAX as u128=>{self.D.Bx(self.D.next+J);I as i64}_=>AV,}}#[cold]#[inline(never)]pub(super)fn EN<T:Display>(&self,AI:&str,Al:RangeInclusive<T>)->Error{self.Am(std::format_args!("{AI} from {} to {}",Al.start(),Al.end()))}#[inline(never)]fn Dg(&mut self)->Result<Option<i128> >{let D=&mut self.D;D.DJ(1);if let Some((I,end))=D.AA.DC(D.next){D.AA.DK();D.Bx(end);Ok(Some(I.into()))}else if let Some((I,J))=single::CO::<true>(D.y()){D.Bx(D.next+J);Ok(Some(I))}else{Ok(self.EJ()?.parse().ok())}}pub(super)fn EJ(&mut self)->Result<&str>{let Q=self.D.BW(Cd)?;Ok(std::str::from_utf8(Q).ok().filter(|C|C.len()<=Cd).unwrap_or(""))}}}
pub(crate)mod BM{use super::Cpu;use super::K::Bb;use std::fmt;#[derive(Clone,Copy)]pub struct k{pub Aj:u64,pub AO:u64,BZ:bool,}impl k{pub const START:k=k{Aj:1,AO:1,BZ:false};pub fn AR(self,Ai:impl fmt::Display,Ay:&str)->String{std::format!("{self}: expected {Ai}, found {Ay}")}pub fn EK(AR:&str)->Option<k>{let mut DH=AR.split(':');let(Aj,AO)=(DH.next()?.parse().ok()?,DH.next()?.parse().ok()?);Some(k{Aj,AO,BZ:false})}pub fn DA(self,count:usize)->k{k{Aj:self.Aj+count as u64,..k::START}}pub fn after(self,cpu:Cpu,C:&[u8])->k{let first=match C.first(){Some(&first)=>first,None=>return self,};if C==b"\n"&&!self.BZ{return self.DA(1);}let AB=u64::from(CJ(if self.BZ{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|EE(C),);let CP=match AB>0||Bb(first){true=>C.iter().rposition(|&A|Bb(A)),false=>None,};let AO=match CP{Some(end)=>1+Cm(&C[end+1..]),None=>self.AO+Cm(C),};k{Aj:self.Aj+AB,AO,BZ:C.ends_with(b"\r")}}}#[inline(always)]fn CJ(AW:u8,A:u8)->bool{(A==b'\r')|((A==b'\n')&(AW!=b'\r'))}#[inline(always)]fn EE(C:&[u8])->u64{const E:usize=32;let mut CZ=0;for(AW,F)in C.chunks(255*E).zip(C[1..].chunks(255*E)){let mut Cn=[0_u8;E];for(AW,F)in AW.chunks_exact(E).zip(F.chunks_exact(E)){for p in 0..E{Cn[p]+=u8::from(CJ(AW[p],F[p]));}}let Bj=F.len()/E*E..F.len();CZ+=Bj.filter(|&i|CJ(AW[i],F[i])).count()as u64;CZ+=Cn.iter().map(|&count|u64::from(count)).sum::<u64>();}CZ}fn Cm(C:&[u8])->u64{if C.is_ascii(){return C.len()as u64;}let Dx=|A:u8|A&0b1100_0000==0b1000_0000;let EG=C.windows(3).filter(|&Eg|Eg=="\u{feff}".as_bytes()).count();(C.iter().filter(|& &A|!Dx(A)).count()-EG)as u64}impl fmt::Display for k{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.Aj,self.AO)}}}
mod record_lines{use super::D::As;use super::cpu::first;use super::field::{BV,X,CC};use super::B::{E,Au,AL,U,V};use super::K::{o,Af};use std::cmp::Ordering::{Equal,Less};const At:usize=16;const Cg:usize=8;const AE:usize=4;const Ce:usize=64+1+At;const CA:usize=256;const Bl:usize=16;const Cc:usize=64*Bl;const Cj:u32=8;const Ci:usize=1<<Cj;const Da:u64=(1<<63)|(1<<31);const Dd:u8=0x80;type CE=[u32;E];#[derive(Clone,Copy)]#[repr(align(64))]struct BB{Ai:[u8;At],Bd:[u8;At],An:[u64;E],}pub struct Bo<'a,S>{B:S,Z:&'a[X],Bw:[[u64;E/2];3],BL:Vec<BB>,M:[CE;CA],BD:usize,}impl Bo<'_,Au>{#[inline(never)]pub fn read(&mut self,D:&mut As,v:usize)->(&[CE],bool){self.B.run(#[inline(always)]move| |self.EU(D,v),)}}impl<'a,S:U>Bo<'a,S>{pub fn new(B:S,Z:&'a[X])->Option<Self>{if Z.len()>E{return None;}let(mut Bw,mut CK)=([[0;E/2];3],[b'\n';At]);for(i,field)in Z.iter().enumerate(){for(j,BK)in Bw.iter_mut().zip([field.q,field.m,field.Aw]){j[i/2]|=u64::from(BK.min(i32::MAX as u32))<<(i%2*32);}[CK[2*i],CK[2*i+1]]=*b"0 ";}let BL=std::vec![BB::DE(&CK,Z)?;Ci];let M=[[0;E];CA];Some(Bo{B,Z,Bw,BL,M,BD:Cc})}#[inline(always)]fn EU(&mut self,D:&mut As,v:usize)->(&[CE],bool){let Cu=Af(D.cpu,D.y());let mut Bj=&D.y()[Cu..];let(count,Cs)=self.AY(&mut Bj,v);self.BD=Cc.min(self.BD+count);let DB=Cs&&!(self.BD>=Bl&&self.Dk(Bj));if Cs{self.BD=if DB{Bl}else{self.BD-Bl};}for(i,field)in self.Z.iter().enumerate(){if let Some(BI)=&field.letters{for M in&mut self.M[..count]{M[i]=BI[M[i]as usize%usize::from(BV)].into();if M[i]==u32::from(CC){return(&[],true);}}}}if count>0{D.EQ(Cu..D.y().len()-Bj.len(),count);}(&self.M[..count],DB)}#[inline(always)]fn AY(&mut self,C:&mut&[u8],v:usize)->(usize,bool){let(B,BL,mut count)=(self.B,&self.BL[..Ci],0);let[[a,b],[c,d],[e,f]]=self.Bw;let(q,m,Aw)=(B.Ah([a,b,a,b]),B.Ah([c,d,c,d]),B.Ah([e,f,e,f]));for Cq in self.M[..v.min(CA)].chunks_exact_mut(AE){if C.len()<Ce{break;}let AD:&[u8;Ce]=first(C);let(Ao,BN)=split(B,AD);let(mut Ca,mut CS)=(B.r(0),B.r(0));let mut u=[B.r(0);AE];for i in 0..AE{let(s,Bg)=(first(&AD[Ao[i]..]),&BL[BN[i]]);let M=B.AC(s).BS(B.AC(&Bg.Ai));Ca=Ca.or(M.BY(B.AC(&Bg.Bd)));u[i]=M.AZ(B.Ah(Bg.An));}for EP in 0..AE/2{let i=2*EP;let R=u[i].Bp(u[i+1]);CS=CS.or(R.AH(q)).or(m.AH(R));let M=R.AH(Aw).Br();(Cq[i],Cq[i+1])=(*first(&M),*first(&M[E..]));}if!Ca.or(CS.AF(B.r(Da))).Bc(){return(count,true);}(count,*C)=(count+AE,&C[Ao[AE]..]);}(count,false)}#[cold]fn Dk(&mut self,C:&[u8])->bool{let(Ao,BN)=split(AL,C);for i in 0..AE{match BB::DE(&C[Ao[i]..],self.Z){Some(Bg)=>self.BL[BN[i]]=Bg,None=>return false,}}true}}#[inline(always)]fn split(B:impl U,C:&[u8])->([usize;AE+1],[usize;AE]){const DU:u32=0x9ee2_3e53;let mut AB=B.compare(first(C),Equal,b'\n');let K=B.compare(first(C),Less,b'!');let(mut Ao,mut BN)=([0;AE+1],[0;AE]);for i in 0..AE{let Ej=AB^AB.wrapping_sub(1);let K=(K&Ej)>>(Ao[i]%64);BN[i]=((K as u32).wrapping_mul(DU)>>(32-Cj))as usize;Ao[i+1]=AB.trailing_zeros()as usize+1;AB&=AB.wrapping_sub(1);}(Ao,BN)}impl BB{fn DE(C:&[u8],Z:&[X])->Option<BB>{let s=&C[..=C[..At].iter().position(|&A|A==b'\n')?];if s[..s.len().saturating_sub(2)].contains(&b'\r'){return None;}let(mut Ai,mut Bd)=([0;At],[u8::MAX;At]);Ai[..s.len()].copy_from_slice(s);Bd[..s.len()].fill(0);let(mut An,mut at)=([[Dd;Cg];E],0);let run=|at:usize,EL:bool|{s[at..].iter().take_while(|& &A|o(A)==EL).count()};for(An,field)in An.iter_mut().zip(Z){let(Df,Bt)=match field.letters{None=>((b'0',9),Cg),Some(_)=>((b'A'-1,2*BV-1),1),};at+=run(at,true);let J=Some(run(at,false)).filter(|J|(1..=Bt).contains(J))?;for t in An[..J].iter_mut().rev(){(*t,(Ai[at],Bd[at]))=(at as u8,Df);at+=1;}}let An=An.map(u64::from_le_bytes);(at+run(at,true)==s.len()).then_some(BB{Ai,Bd,An})}}}
mod records{use super::cpu::first;use super::record_lines::Bo;use super::{X,Result,Scanner,u,single};const Es:usize=2048;const Ep:usize=1024;impl Scanner<'_>{pub fn field(&mut self,field:&X)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.AI,field.q..=field.m)?-field.Aw);}let index=match*self.D.BW(1)?{[A]=>field.Bs(A),_=>None,};index.map(u32::from).ok_or_else(| |self.Am(field.AI))}pub fn letters(&mut self,DP:&str,count:usize,field:&X)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let L=letters.len();let mut take=|[ED]:[u32;1]|letters.push(ED as u8);if field.letters.is_some()&&self.Ek(count-L,&[*field],&mut take)>0{continue;}let Q=self.D.BW(count-L)?;letters.extend(Q.iter().map_while(|&A|field.Bs(A)));if Q.is_empty()||letters.len()-L<Q.len(){return Err(self.Am(field.AI).after(L,count,DP));}else if letters.len()>count{return Err(self.Am(std::format_args!("{count} {DP} in all")));}}Ok(letters)}#[inline(always)]fn Ek<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{if N==0{0}else if self.cpu().B.is_some(){self.Dj(v,Z,take)}else{self.Ei(v,Z,take)}}#[inline(always)]fn Dj<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;if!D.DJ(N){return 0;}let(R,Ab)=D.AA.y();let mut BQ=0;'records:for(R,Ab)in R.chunks_exact(N).zip(Ab.chunks_exact(N)).take(v){let mut Bi=[0;N];for(i,field)in Z.iter().enumerate(){let Ac=match field.letters{None=>field.DD(R[i]),Some(_)=>u::CR(Ab[i]).and_then(|A|field.Bs(A).map(u32::from)),};match Ac{Some(Ac)=>Bi[i]=Ac,None=>break 'records,}}take(Bi);BQ+=1;}if BQ>0{(D.start,D.next)=D.AA.take(BQ*N);}BQ}#[inline(never)]fn Ei<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;let C=&D.F[..D.end];for BQ in 0..v{let(mut Bi,mut start,mut next)=([0;N],0,D.next);for(Ac,field)in Bi.iter_mut().zip(Z){match Ea(field,&C[next..]){Some((read,J))=>(*Ac,start,next)=(read,next,next+J),None=>return BQ,}}(D.start,D.next)=(start,next);take(Bi);}v}}#[inline(always)]fn Ea(field:&X,C:&[u8])->Option<(u32,usize)>{if field.letters.is_none(){let(I,J)=single::CO::<false>(C)?;Some((field.DD(I)?,J))}else{let(A,J)=single::CR(C)?;Some((field.Bs(A)?.into(),J))}}}
mod B{pub use self::portable::AL;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type Au=avx2::BU;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Au=neon::Bn;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Au=AL;pub type P=[u8;64];pub const E:usize=4;const Dc:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait U:Copy{type V:V;fn BF()->Option<Self>;fn run<T>(self,AU:impl FnOnce()->T)->T;fn compare(self,H:&P,AS:Ordering,A:u8)->u64;fn Be(self,H:&P,AJ:&[u8;16])->u64;fn K(self,H:&P)->u64;fn Ah(self,j:[u64;E])->Self::V;fn AC(self,F:&[u8;16])->Self::V;#[inline(always)]fn r(self,p:u64)->Self::V{self.Ah([p;E])}#[inline(always)]fn BO(self,F:Self::V)->Self::V{self.AC(Dc).AZ(F).Ae(F)}}pub trait V:Copy{fn j(self)->[u64;E];fn Br(self)->[u32;2*E];fn Bc(self)->bool;fn AF(self,G:Self)->Self;fn or(self,G:Self)->Self;fn BS(self,G:Self)->Self;fn Aq(self,G:Self)->Self;fn Ae(self,G:Self)->Self;fn BY(self,Cz:Self)->Self;fn AZ(self,BI:Self)->Self;fn Bh(self,G:Self)->Self;fn AH(self,G:Self)->Self;fn BR(self,BG:u32)->Self;fn BT(self)->Self;fn AG(self)->Self;fn Bp(self,G:Self)->Self;}pub const fn AP(A:u8)->u64{u64::from_le_bytes([A;8])}
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::{P,E,U,V};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct BU(());#[derive(Clone,Copy)]pub struct l(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn En<T>(AU:impl FnOnce()->T)->T{AU()}impl BU{#[inline(always)]fn CL(self,H:&P)->[l;2]{let[q,m]=unsafe{transmute::<P,[__m256i;2]>(*H)};[l(q),l(m)]}#[inline(always)]fn AQ(self,[q,m]:[l;2])->u64{let(q,m)=unsafe{(_mm256_movemask_epi8(q.0),_mm256_movemask_epi8(m.0))};let mut w=[0;8];w[..4].copy_from_slice(&q.to_le_bytes());w[4..].copy_from_slice(&m.to_le_bytes());u64::from_le_bytes(w)}}impl U for BU{type V=l;fn BF()->Option<BU>{let Dt=std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt");Dt.then_some(BU(()))}#[inline(always)]fn run<T>(self,AU:impl FnOnce()->T)->T{unsafe{En(AU)}}#[inline(always)]fn compare(self,H:&P,AS:Ordering,A:u8)->u64{let([q,m],A)=(self.CL(H),self.r(super::AP(A)));self.AQ(match AS{Ordering::Less=>[A.greater_bytes(q),A.greater_bytes(m)],Ordering::Equal=>[q.Ae(A),m.Ae(A)],Ordering::Greater=>[q.greater_bytes(A),m.greater_bytes(A)],})}#[inline(always)]fn Be(self,H:&P,AJ:&[u8;16])->u64{let(AJ,CV)=(self.AC(AJ),self.r(0x8040_2010_0804_0201));let mut w=0;for&Cr in&self.CL(H){let EY=l(unsafe{_mm256_srli_epi16(Cr.0,4)});let Cl=CV.AZ(EY.AF(self.r(super::AP(7))));let Ay=AJ.AZ(Cr).AF(Cl).Ae(Cl);w=(w>>32)|((unsafe{_mm256_movemask_epi8(Ay.0)}as u64)<<32);}w}#[inline(always)]fn K(self,H:&P)->u64{let[q,m]=self.CL(H);self.AQ([self.BO(q),self.BO(m)])}#[inline(always)]fn Ah(self,j:[u64;E])->l{l(unsafe{transmute::<[u64;E],__m256i>(j)})}#[inline(always)]fn AC(self,F:&[u8;16])->l{l(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(F.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{l(unsafe{$instruction(self.0,G.0)})})*};}impl l{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn x(self)->__m256i{unsafe{let Bf=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(Bf,_mm256_set1_epi32((100<<16)+1))}}}impl V for l{instructions!{AF:_mm256_and_si256,or:_mm256_or_si256,BS:_mm256_xor_si256,Ae:_mm256_cmpeq_epi8,BY:_mm256_subs_epu8,AZ:_mm256_shuffle_epi8,Bh:_mm256_add_epi64,AH:_mm256_sub_epi64,}#[inline(always)]fn j(self)->[u64;E]{unsafe{transmute::<__m256i,[u64;E]>(self.0)}}#[inline(always)]fn Br(self)->[u32;2*E]{unsafe{transmute::<__m256i,[u32;2*E]>(self.0)}}#[inline(always)]fn Bc(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn Aq(self,G:Self)->Self{l(unsafe{_mm256_andnot_si256(G.0,self.0)})}#[inline(always)]fn BR(self,BG:u32)->Self{l(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(BG.into()))})}#[inline(always)]fn BT(self)->Self{l(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn AG(self)->Self{const Bz:i64=0x8080_8080_0504_0100_u64 as i64;const Ch:i64=Bz+0x0808_0808;l(unsafe{let x=_mm256_shuffle_epi8(self.x(),_mm256_setr_epi64x(Bz,Ch,Bz,Ch));_mm256_madd_epi16(x,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn Bp(self,G:Self)->Self{l(unsafe{let x=_mm256_packus_epi32(self.x(),G.x());let R=_mm256_madd_epi16(x,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(R,0b11_01_10_00)})}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::{P,E,U,V};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Bn;#[derive(Clone,Copy)]pub struct AM([uint8x16_t;2]);#[inline(always)]fn AQ(H:&P,CY:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<P,[uint8x16_t;4]>(*H);let Em=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let w=|F:uint8x16_t|vandq_u8(CY(F),Em);let x=vpaddq_u8(vpaddq_u8(w(a),w(b)),vpaddq_u8(w(c),w(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(x,x)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl U for Bn{type V=AM;fn BF()->Option<Bn>{Some(Bn)}#[inline(always)]fn run<T>(self,AU:impl FnOnce()->T)->T{AU()}#[inline(always)]fn compare(self,H:&P,AS:Ordering,A:u8)->u64{AQ(H,|F|{neon!(match AS{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(A as i8)),Ordering::Equal=>vceqq_u8(F,vdupq_n_u8(A)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(A as i8)),})})}#[inline(always)]fn Be(self,H:&P,AJ:&[u8;16])->u64{const DW:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let(AJ,CV)=(self.AC(AJ).0[0],self.AC(&DW).0[0]);AQ(H,|F|{let Dp=neon!(vqtbl1q_u8(AJ,vandq_u8(F,vdupq_n_u8(15))));neon!(vtstq_u8(Dp,vqtbl1q_u8(CV,vshrq_n_u8::<4>(F))))})}#[inline(always)]fn K(self,H:&P)->u64{AQ(H,|F|self.BO(AM([F;2])).0[0])}#[inline(always)]fn Ah(self,j:[u64;E])->AM{AM(unsafe{transmute::<[u64;E],[uint8x16_t;2]>(j)})}#[inline(always)]fn AC(self,F:&[u8;16])->AM{AM([unsafe{transmute::<[u8;16],uint8x16_t>(*F)};2])}}impl AM{#[inline(always)]fn Aa(self,G:Self,BP:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{AM([BP(self.0[0],G.0[0]),BP(self.0[1],G.0[1])])}#[inline(always)]fn Bu(self,G:Self,BP:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.Aa(G,|a,b|{neon!(vreinterpretq_u8_u64(BP(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{self.$on(G,|a,b|neon!($instruction(a,b)))})*};}impl V for AM{instructions!{AF:vandq_u8 Aa,or:vorrq_u8 Aa,BS:veorq_u8 Aa,Aq:vbicq_u8 Aa,Ae:vceqq_u8 Aa,BY:vqsubq_u8 Aa,Bh:vaddq_u64 Bu,AH:vsubq_u64 Bu,}#[inline(always)]fn j(self)->[u64;E]{unsafe{transmute::<[uint8x16_t;2],[u64;E]>(self.0)}}#[inline(always)]fn Br(self)->[u32;2*E]{unsafe{transmute::<[uint8x16_t;2],[u32;2*E]>(self.0)}}#[inline(always)]fn Bc(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn AZ(self,BI:Self)->Self{self.Aa(BI,|AJ,i|neon!(vqtbl1q_u8(AJ,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn BR(self,BG:u32)->Self{self.Bu(self,|j,_|neon!(vmull_n_u32(vmovn_u64(j),BG)))}#[inline(always)]fn BT(self)->Self{self.Bu(self,|j,_|neon!(vceqzq_u64(j)))}#[inline(always)]fn AG(self)->Self{self.Aa(self,|u,_|{let Ef=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let Bf=neon!(vpaddlq_u8(vmulq_u8(u,Ef)));let Dv=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let x=neon!(vpaddlq_u16(vmulq_u16(Bf,Dv)));let Ee=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(x,Ee))))})}#[inline(always)]fn Bp(self,G:Self)->Self{let([a,b],[c,d])=(self.AG().0,G.AG().0);AM([a,c]).Aa(AM([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::{P,E,U,V};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct AL;#[inline(always)]fn AQ(H:&P,CY:impl Fn(u8)->bool)->u64{const DT:u64=0x0102_0408_1020_4080;let mut DI=[[0_u8;8];8];for(i,&A)in H.iter().enumerate(){DI[i/8][i%8]=u8::from(CY(A));}u64::from_le_bytes(DI.map(|Do|(u64::from_le_bytes(Do).wrapping_mul(DT)>>56)as u8),)}impl U for AL{type V=Y;fn BF()->Option<AL>{None}fn run<T>(self,AU:impl FnOnce()->T)->T{AU()}#[inline(always)]fn compare(self,H:&P,AS:Ordering,A:u8)->u64{match AS{Ordering::Less=>AQ(H,|G|(G as i8)<A as i8),Ordering::Equal=>AQ(H,|G|G==A),Ordering::Greater=>AQ(H,|G|G as i8>A as i8),}}#[inline(always)]fn Be(self,H:&P,AJ:&[u8;16])->u64{let Dy=|c:u8|c.is_ascii()&&(AJ[usize::from(c%16)]>>(c/16))&1==1;H.iter().rev().fold(0,|w,&A|(w<<1)|u64::from(Dy(A)))}#[inline(always)]fn K(self,H:&P)->u64{AQ(H,|A|std::matches!(A,b' '|b'\t'..=b'\r'))}fn Ah(self,j:[u64;E])->Y{Y(j)}fn AC(self,F:&[u8;16])->Y{Y::Bq(|i|F[i%16])}}#[derive(Clone,Copy)]pub struct Y([u64;E]);impl Y{fn A(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn Bq(A:impl Fn(usize)->u8)->Y{Y(array::from_fn(|p|u64::from_le_bytes(array::from_fn(|i|A(8*p+i)))))}fn BJ(self,G:Y,BP:fn(u64,u64)->u64)->Y{Y(array::from_fn(|p|BP(self.0[p],G.0[p])))}}impl V for Y{fn j(self)->[u64;E]{self.0}fn Br(self)->[u32;2*E]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn Bc(self)->bool{self.0==[0;E]}fn AF(self,G:Self)->Self{self.BJ(G,|a,b|a&b)}fn or(self,G:Self)->Self{self.BJ(G,|a,b|a|b)}fn BS(self,G:Self)->Self{self.BJ(G,|a,b|a^b)}fn Aq(self,G:Self)->Self{self.BJ(G,|a,b|a&!b)}fn Ae(self,G:Self)->Self{Y::Bq(|i|if self.A(i)==G.A(i){0xff}else{0})}fn BY(self,Cz:Self)->Self{Y::Bq(|i|self.A(i).saturating_sub(Cz.A(i)))}fn AZ(self,BI:Self)->Self{Y::Bq(|i|match BI.A(i){index@0..=127=>self.A(i/16*16+usize::from(index%16)),_=>0,})}fn Bh(self,G:Self)->Self{self.BJ(G,u64::wrapping_add)}fn AH(self,G:Self)->Self{self.BJ(G,u64::wrapping_sub)}fn BR(self,BG:u32)->Self{Y(self.0.map(|p|u64::from(p as u32)*u64::from(BG)))}fn BT(self)->Self{Y(self.0.map(|p|if p==0{!0}else{0}))}fn AG(self)->Self{let Dh=|I:u64,&Dm:&u8|10*I+u64::from(Dm);Y(self.0.map(|p|p.to_be_bytes().iter().fold(0,Dh)))}fn Bp(self,G:Self)->Self{let([a,b,c,d],[e,f,g,h])=(self.AG().0,G.AG().0);Y([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}}
mod single{use super::cpu::first;use super::B::AP;use super::K::o;const CF:usize=24;const DX:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn CO<const SIGNED:bool>(C:&[u8])->Option<(i128,usize)>{let(start,AD)=DQ(C)?;let M=|word:usize|u64::from_le_bytes(*first(&AD[8*word..]))^AP(b'0');let Cw=SIGNED&(AD[0]==b'-');let Ct=Cw|(SIGNED&(AD[0]==b'+'));let Co=M(0)&!(0xff*u64::from(Ct));let mut J=CQ(Co);if J<=usize::from(Ct){return None;}let mut AT=AG(Co<<(64-8*J));if J==8{let mut word=1;if CQ(M(1))==8{(AT,word)=(AT*100_000_000+AG(M(1)),2);}let count=CQ(M(word));AT=AT.checked_mul(*DX.get(count)?)?;AT=AT.checked_add(AG(M(word)<<8<<(56-8*count)))?;J=8*word+count;}let DF=-i128::from(Cw);let I=(i128::from(AT)^DF)-DF;o(AD[J]).then_some((I,start+J))}#[inline(always)]pub fn CR(C:&[u8])->Option<(u8,usize)>{let(start,AD)=DQ(C)?;o(AD[1]).then_some((AD[0],start+1))}#[inline(always)]fn DQ(C:&[u8])->Option<(usize,&[u8;CF])>{if C.len()>CF&&C[1]>b' '&&(C[0]==b' '||C[0]==b'\n'){return Some((1,first(&C[1..])));}let start=C.iter().position(|&A|!o(A))?;Some((start,first(C[start..].get(..CF)?)))}#[inline(always)]fn CQ(M:u64)->usize{let EM=(M.wrapping_add(AP(0x80-10))|M)&AP(0x80);EM.trailing_zeros()as usize/8}#[inline(always)]fn AG(u:u64)->u64{let Bf=(u.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let x=(Bf.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;x.wrapping_mul((10_000<<32)+1)>>32}}
mod K{use super::cpu::{Cpu,first};#[inline(always)]pub fn o(A:u8)->bool{const Db:u64=(1<<b' ')|(0b11111<<b'\t');A<=b' '&&(Db>>A)&1==1}#[inline(always)]pub fn Bb(A:u8)->bool{std::matches!(A,b'\n'|b'\r')}#[inline(always)]pub fn Af(cpu:Cpu,C:&[u8])->usize{const DZ:usize=8;match C.iter().take(DZ).position(|&A|!o(A)){Some(J)=>J,None=>EF(cpu,C),}}#[inline(never)]fn EF(cpu:Cpu,C:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut J=0;while J+64<=C.len(){let run=cpu.K(first(&C[J..])).trailing_ones()as usize;J+=run;if run<64{break;}}J+C[J..].iter().take_while(|& &A|o(A)).count()},)}}
mod DO{use super::D::Cb;use super::K::{Bb,Af};use super::{Result,Scanner};const Er:[u8;3]=[0xef,0xbb,0xbf];impl Scanner<'_>{pub fn is_drained(&self)->bool{let(D,CG)=(&self.D,&self.DO.Di);let mut z=CG.get().saturating_sub(D.position())as usize;z+=Af(D.cpu,&D.y()[z..]);CG.set(D.position()+z as u64);z==D.y().len()}}}
mod Ar{use super::{Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,AI:&str,BK:usize,De:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.D.BW(BK)?;if word.is_empty()||!De(word){Err(self.Am(AI))}else if word.len()>BK{Err(self.Am(std::format_args!("{AI}, of length {BK} at most")))}else{Ok(self.D.Q())}}}}}}
}
