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
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Chars;pub use self::cpu::Cpu;pub use self::error::{Error,Result};pub use self::field::X;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)D:D::Au<'a>,Ca:Ca::DX,}impl<'a>Scanner<'a>{pub fn new(r:impl Read+'a)->Self{Self::Eo(r,Cpu::BH())}pub fn Eo(r:impl Read+'a,cpu:Cpu)->Self{Scanner{D:D::Au::new(Box::new(r),cpu),Ca:Default::default(),}}pub fn cpu(&self)->Cpu{self.D.cpu}#[cold]pub fn Ao(&self,Aj:impl Display)->Error{let AO=|BA:&str|self.D.BO().AO(&Aj,BA);match self.D.Q(){[]if self.D.x().is_empty()=>Error::Ended(AO("the end of the input")),[]=>Error::Invalid(AO("an empty line")),Q=>Error::Invalid(AO(&error::ET(Q))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut Z=f.debug_struct("Scanner");Z.field("last_token_at",&std::format_args!("{}",self.D.BO()));Z.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(Ec:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut Bx=BufWriter::new(io::stdout().lock());let Bm=Ec(&mut Scanner::new(io::stdin().lock()),&mut Bx);error::EW(error::Dr(Bm,&mut Bx),"<stdin>")}
mod z{use super::cpu::first;use super::t::{self,AS,Ax};use super::A::{E,U};use super::K::m;use std::ops::Range;const AG:usize=64;const Cg:usize=16;const Cl:usize=2;const Bo:usize=Cg*AG/2;const CD:usize=3;const BE:usize=Bo+AG;pub struct BC{next:usize,count:usize,BZ:usize,O:Box<CF>,}struct CF{AU:[u32;BE+1],Aa:[u64;BE],R:[i64;BE],}impl BC{pub fn new()->BC{let mut O=Box::new(CF{AU:[0;BE+1],Aa:[0;BE],R:[0;BE]});O.R[0]=AS;BC{next:0,count:0,BZ:1,O}}pub fn clear(&mut self){(self.next,self.count,self.O.AU[0],self.O.R[0])=(0,0,0,AS);}#[inline(always)]fn AK(&self,index:usize)->usize{self.O.AU[index]as usize}#[inline(always)]pub fn DC(&self,position:usize)->Option<(i64,usize)>{let J=*self.O.R.get(self.next)?;(J!=AS&&self.AK(self.next)==position).then(| |(J,self.AK(self.next+1)))}#[inline(always)]pub fn DK(&mut self){self.next+=1;}#[inline(always)]pub fn x(&self)->(&[i64],&[u64]){(&self.O.R[self.next..self.count],&self.O.Aa[self.next..self.count])}#[inline(always)]pub fn take(&mut self,O:usize)->(usize,usize){self.next+=O;(self.AK(self.next-1),self.AK(self.next))}#[inline(always)]pub fn Dl(&mut self,position:usize)->usize{while self.next<self.count&&self.AK(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn Dw(&self,position:usize)->bool{self.next<self.count&&self.AK(self.next)==position}#[inline(always)]pub fn CX(&mut self,A:impl U,B:&[u8],position:usize){let Du=position>=CD*Ax&&B.len()>=position+AG;if Du&&m(B[position])&&u32::try_from(B.len()).is_ok(){let Ds=position<=self.AK(0)+self.BZ*AG;self.BZ=if Ds{Cg.min(2*self.BZ)}else{1};(self.O.AU[0],self.next)=(position as u32,0);A.run(#[inline(always)]| |{self.Dq(A,&B[position-Ax..]);self.AV(A,B);},);}}#[inline(always)]fn Dq(&mut self,A:impl U,B:&[u8]){let Am=self.AK(0);let(mut count,mut CU,mut DM)=(0,0,1);for(H,Ac)in(0..self.BZ).zip(B.windows(Ax+AG).step_by(AG)){let K=A.K(first(&Ac[Ax..]));let mut AA=K&!((K<<1)|DM);DM=K>>(AG-1);let BA=AA.count_ones()as usize;CU=CU.max(BA);let Aa=&mut self.O.Aa[count%Bo..][..AG];let AU=&mut self.O.AU[count%Bo+1..][..AG];for start in(0..AG/2).step_by(Cl){if start>=CU{break;}for DL in start..start+Cl{let end=AA.trailing_zeros()as usize;Aa[DL]=u64::from_le_bytes(*first(&Ac[end..]));AU[DL]=(Am+H*AG+end)as u32;AA&=AA.wrapping_sub(1);}}count+=BA;}self.count=count;}#[inline(always)]fn AV(&mut self,A:impl U,B:&[u8]){let(O,count)=(&mut*self.O,self.count.min(Bo));let CQ=O.AU[count];O.AU[count+1..][..E].fill(CQ);let mut L=O.AV::<_,1,false>(A,B,0..count);L=O.AV::<_,2,false>(A,B,L..count);L=O.AV::<_,2,true>(A,B,L..count);O.AV::<_,CD,true>(A,B,L..count);O.R[count]=AS;}}impl CF{#[inline(always)]fn AV<S:U,const WORDS:usize,const SIGNED:bool>(&mut self,A:S,B:&[u8],Range{start:mut L,end}:Range<usize>,)->usize{while L<end{let mut At=[*first(&self.Aa[L..]);WORDS];if WORDS>1{for(o,&AK)in self.AU[L+1..][..E].iter().enumerate(){let F=&B[AK as usize-WORDS*Ax..AK as usize];for(word,F)in At.iter_mut().zip(F.rchunks_exact(Ax)).skip(1){word[o]=u64::from_le_bytes(*first(F));}}}let(R,EJ)=t::AV::<S,WORDS,SIGNED>(A,At);if EJ&&WORDS<CD{break;}self.R[L..L+E].copy_from_slice(&R);L+=E;}L}}}
mod D{use super::z::BC;use super::BO::k;use super::K::{Bd,m,Af};use super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const DR:usize=32*1024;const DY:usize=100;pub const Cd:u8=0x1a;pub struct Au<'a>{r:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub F:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub z:BC,CK:u64,BG:usize,Am:k,}impl<'a>Au<'a>{pub fn new(r:Box<dyn Read+'a>,cpu:Cpu)->Self{let(r,F,z)=(Some(r),std::vec![0;DR],BC::new());Au{r,cpu,F,start:0,next:0,end:0,z,CK:0,BG:0,Am:k::START,}}#[inline(always)]pub fn x(&self)->&[u8]{&self.F[self.next..self.end]}pub fn position(&self)->u64{self.CK+self.next as u64}pub fn Q(&self)->&[u8]{let Q=&self.F[self.start..self.next];&Q[Af(self.cpu,Q)..]}pub fn BO(&self)->k{self.Am.after(self.cpu,&self.F[self.BG..self.next-self.Q().len()])}#[inline(always)]pub fn DJ(&mut self,v:usize)->bool{if self.z.Dl(self.next)<v{self.EV();}self.z.Dw(self.next)}#[inline(never)]fn EV(&mut self){if let Some(A)=self.cpu.A{self.z.CX(A,&self.F[..self.end],self.next);}}#[inline(always)]pub fn Bz(&mut self,end:usize){(self.start,self.next)=(self.next,end);}pub fn EQ(&mut self,B:Range<usize>,count:usize){let first=self.Am.after(self.cpu,&self.F[self.BG..self.next+B.start]);self.next+=B.end-1;(self.start,self.BG,self.Am)=(self.next,self.next,first.DA(count-1));}pub fn Eb(&mut self)->Result<Option<u8> >{loop{self.next+=Af(self.cpu,self.x());self.start=self.next;match self.DN(0)?{0=>return self.BB(0),W=>self.next+=W,}}}pub fn BY(&mut self,BM:usize)->Result<&[u8]>{self.Eb()?;let Bv=BM.max(DY).saturating_add(1);loop{let EX=Bv-(self.next-self.start);self.next+=self.x().iter().take(EX).take_while(|C|C.is_ascii_graphic()).count();if self.next-self.start==Bv||self.BB(0)?.map_or(true,m)||self.DN(0)?>0{return Ok(&self.F[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn DN(&mut self,y:usize)->Result<usize>{Ok(match self.BB(y)?{Some(C)if m(C)=>1,Some(Cd)if self.BB(y+1)?.map_or(true,m)=>1,Some(0xc2)if self.BB(y+1)?==Some(0xa0)=>2,Some(ED@0xe2..=0xef)=>{match(ED,self.BB(y+1)?,self.BB(y+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn BB(&mut self,y:usize)->Result<Option<u8> >{while self.next+y>=self.end&&self.r.is_some(){self.CX()?;}Ok(self.x().get(y).copied())}#[cold]fn CX(&mut self)->Result<()>{if self.start>0{self.Am=self.Am.after(self.cpu,&self.F[self.BG..self.start]);self.BG=0;self.CK+=self.start as u64;self.F.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.z.clear();}if self.end==self.F.len(){self.F.resize(2*self.end,0);}if let Some(r)=&mut self.r{match r.read(&mut self.F[self.end..]){Ok(0)=>self.r=None,Ok(count)=>self.end+=count,Err(Ad)if Ad.kind()==ErrorKind::Interrupted=>{}Err(Ad)=>return Err(Error::Read(Ad)),}}Ok(())}}}
mod chars{use super::cpu::{Cpu,first};use super::A::{AI,U};#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars(u128,);impl Chars{pub const fn of(chars:&[u8])->Chars{let(mut set,mut i)=(Chars(0),0);while i<chars.len(){set=set.with(chars[i]);i+=1;}set}#[must_use]pub const fn with(mut self,C:u8)->Chars{if C.is_ascii_graphic(){self.0|=1<<(C%16*8+C/16);}self}#[inline(always)]pub fn contains(&self,C:u8)->bool{C.is_ascii()&&(self.0.to_le_bytes()[usize::from(C%16)]>>(C/16))&1==1}#[inline(always)]pub fn find(&self,cpu:Cpu,H:&[u8])->u64{let(H,u)=(first(H),self.0.to_le_bytes());match cpu.A{Some(A)=>A.Bg(H,&u),None=>AI.Bg(H,&u),}}}}
mod cpu{use super::A::{P,Aw,AI,U};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(super)A:Option<Aw>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{A:None};pub fn BH()->Cpu{Cpu{A:Aw::BH()}}#[inline(always)]pub fn run<T>(self,AR:impl FnOnce(Cpu)->T)->T{match self.A{Some(A)=>A.run(#[inline(always)]move| |AR(Cpu{A:Some(A)}),),None=>AR(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,H:&[u8],AP:Ordering,C:u8)->u64{match self.A{Some(A)=>A.compare(first(H),AP,C),None=>AI.compare(first(H),AP,C),}}#[inline(always)]pub(super)fn K(self,H:&P)->u64{match self.A{Some(A)=>A.K(H),None=>AI.K(H),}}}#[inline(always)]pub fn first<T,const N:usize>(EB:&[T])->&[T;N]{EB[..N].try_into().expect("the slice has N items")}}
mod t{use super::A::{E,U,V,AM};use super::K::m;pub const Ax:usize=8;pub const AS:i64=i64::MIN;#[inline(always)]pub fn AV<S:U,const WORDS:usize,const SIGNED:bool>(A:S,At:[[u64;E];WORDS],)->([i64;E],bool){let CA=A.p(0);let(mut Bc,mut AQ,mut AE,mut BJ)=(A.p(!0),CA,CA,CA);for word in 0..WORDS{let F=CY(A,At[word]);let K=A.BQ(F);let mut Q=K.Bj(Bc).As(K);Bc=Bc.AC(K.BV());if SIGNED{let Cv=F.Ai(A.p(AM(b'-')));let EA=Cv.or(F.Ai(A.p(AM(b'+'))));AE=AE.or(Cv.AC(Q));Q=Q.As(EA.AC(ES(A,&At,word)));}let t=F.BU(A.p(AM(b'0'))).AC(Q);BJ=BJ.or(t.Ba(A.p(AM(9))));let Ab=t.AD();AQ=AQ.Bj(match word{0=>Ab,1=>Ab.BT(100_000_000),_=>{BJ=BJ.or(A.p(921).AE(Ab).AC(A.p(1<<63)));Ab.BT(4_000_000).BT(2_500_000_000)}});}let Cx=AE.BV();let R=Cx.AE(AQ.BU(Cx));let Cy=BJ.or(Bc).BV();let[a,b,c,d]=R.AC(Cy).or(A.p(AS as u64).As(Cy)).j();let EC=A.p(if WORDS==1{0xff}else{0});let EI=if SIGNED{CA}else{BJ.As(EC)};([a as i64,b as i64,c as i64,d as i64],!Bc.or(EI).Be())}#[inline(always)]fn ES<S:U>(A:S,At:&[[u64;E]],word:usize)->S::V{let Dn=A.AB(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let Eh=A.AB(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut CV=A.BQ(CY(A,At[word])).AX(Dn);if let Some(&AT)=At.get(word+1){CV=CV.or(A.BQ(CY(A,AT)).AX(Eh));}CV.As(A.p(if word==0{0xff}else{0}))}#[inline(always)]fn CY<S:U>(A:S,j:[u64;E])->S::V{let AP=A.AB(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);A.Ah(j).AX(AP)}#[inline(always)]pub fn CS(Ed:u64)->Option<u8>{let[..,AT,C]=Ed.to_le_bytes();m(AT).then_some(C)}}
pub(crate)mod error{use super::BO::k;use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn AL(&self)->Option<u64>{Some(self.BO()?.AL)}fn BO(&self)->Option<k>{match self{Error::Invalid(AO)|Error::Ended(AO)=>k::EL(AO),Error::Read(_)|Error::Write(_)=>None,}}pub fn after(self,L:usize,count:usize,DO:&str)->Error{let Eu=count.saturating_sub(L);match self{Error::Ended(B)=>{Error::Ended(std::format!("{B}; {Eu} of {count} {DO} missing"))}G=>G,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(B)|Error::Ended(B)=>f.write_str(B),Error::Read(Ad)=>std::write!(f,"cannot read: {Ad}"),Error::Write(Ad)=>std::write!(f,"I/O error: {Ad}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(Ad:io::Error)->Error{Error::Write(Ad)}}pub fn ET(Q:&[u8])->String{let B=String::from_utf8_lossy(Q);let EZ:String=B.chars().take(24).collect();let Ev=if EZ.len()<B.len(){"..."}else{""};std::format!("{EZ:?}{Ev}")}pub fn Dr(Bm:Result<()>,Bx:&mut dyn Write)->Result<()>{match(Bm,Bx.flush()){(Ok(())|Err(Error::Write(_)),Err(Ad))=>{Err(io::Error::new(Ad.kind(),std::format!("cannot write the output: {Ad}")).into())}(Bm,_)=>Bm,}}pub fn EW(result:Result<()>,r:&str)->ExitCode{let AO=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{r}: {error}"),Err(error)=>std::format!("{r}:{error}"),};let _=std::writeln!(io::stderr(),"error: {AO}");ExitCode::FAILURE}}
mod field{use std::ops::RangeInclusive;pub const CE:u8=u8::MAX;pub const BX:u8=32;#[derive(Clone,Copy,Debug)]pub struct X{pub(super)AF:&'static str,pub(super)AY:u32,pub(super)AW:u32,pub(super)Ay:u32,pub(super)letters:Option<[u8;BX as usize]>,}impl X{#[inline]pub fn int(AF:&'static str,An:RangeInclusive<u32>)->X{X{AF,AY:*An.start(),AW:*An.end(),Ay:0,letters:None}}#[inline]pub fn index(AF:&'static str,count:u32)->X{X{Ay:1,..X::int(AF,1..=count)}}#[inline(always)]pub(super)fn Bu(&self,C:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(C%BX)];(C.is_ascii_alphabetic()&&index!=CE).then_some(index)}#[inline(always)]pub(super)fn DD(&self,J:i128)->Option<u32>{let Dy=(self.AY.into()..=self.AW.into()).contains(&J);Dy.then(| |J as u32-self.Ay)}}}
mod R{use super::t::AS;use super::{Error,Result,Scanner,single};use std::{fmt::Display,ops::RangeInclusive};const Cf:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,AF:&str,An:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let CO=|J:i128|T::try_from(J).ok().filter(|n|An.contains(n));if let Some((J,end))=self.D.z.DC(self.D.next){if let Some(J)=CO(J.into()){self.D.z.DK();self.D.Bz(end);return Ok(J);}}let J=match T::try_from(-1){Ok(_)=>self.DQ::<true>(),Err(_)=>self.DQ::<false>(),};let J=match J{AS=>self.Dg()?.and_then(CO),_=>CO(J.into()),};J.ok_or_else(| |self.EO(AF,An))}#[cold]#[inline(never)]fn DQ<const SIGNED:bool>(&mut self)->i64{if self.cpu().A.is_some(){return AS;}match single::CP::<SIGNED>(self.D.x()){Some((J,I))if J.unsigned_abs()<=i64::MAX as u128=>{self.D.Bz(self.D.next+I);J as i64}_=>AS,}}#[cold]#[inline(never)]fn EO<T:Display>(&self,AF:&str,An:RangeInclusive<T>)->Error{self.Ao(std::format_args!("{AF} from {} to {}",An.start(),An.end()))}#[inline(never)]fn Dg(&mut self)->Result<Option<i128> >{let D=&mut self.D;D.DJ(1);if let Some((J,end))=D.z.DC(D.next){D.z.DK();D.Bz(end);Ok(Some(J.into()))}else if let Some((J,I))=single::CP::<true>(D.x()){D.Bz(D.next+I);Ok(Some(J))}else{Ok(self.EK()?.parse().ok())}}fn EK(&mut self)->Result<&str>{let Q=self.D.BY(Cf)?;Ok(std::str::from_utf8(Q).ok().filter(|B|B.len()<=Cf).unwrap_or(""))}}}
pub(crate)mod BO{use super::Cpu;use super::K::Bd;use std::fmt;#[derive(Clone,Copy)]pub struct k{pub Al:u64,pub AL:u64,Bb:bool,}impl k{pub const START:k=k{Al:1,AL:1,Bb:false};pub fn AO(self,Aj:impl fmt::Display,BA:&str)->String{std::format!("{self}: expected {Aj}, found {BA}")}pub fn EL(AO:&str)->Option<k>{let mut DH=AO.split(':');let(Al,AL)=(DH.next()?.parse().ok()?,DH.next()?.parse().ok()?);Some(k{Al,AL,Bb:false})}pub fn DA(self,count:usize)->k{k{Al:self.Al+count as u64,..k::START}}pub fn after(self,cpu:Cpu,B:&[u8])->k{let first=match B.first(){Some(&first)=>first,None=>return self,};if B==b"\n"&&!self.Bb{return self.DA(1);}let AA=u64::from(CL(if self.Bb{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|EF(B),);let CQ=match AA>0||Bd(first){true=>B.iter().rposition(|&C|Bd(C)),false=>None,};let AL=match CQ{Some(end)=>1+Cn(&B[end+1..]),None=>self.AL+Cn(B),};k{Al:self.Al+AA,AL,Bb:B.ends_with(b"\r")}}}#[inline(always)]fn CL(AT:u8,C:u8)->bool{(C==b'\r')|((C==b'\n')&(AT!=b'\r'))}#[inline(always)]fn EF(B:&[u8])->u64{const E:usize=32;let mut Cb=0;for(AT,F)in B.chunks(255*E).zip(B[1..].chunks(255*E)){let mut Co=[0_u8;E];for(AT,F)in AT.chunks_exact(E).zip(F.chunks_exact(E)){for o in 0..E{Co[o]+=u8::from(CL(AT[o],F[o]));}}let Bl=F.len()/E*E..F.len();Cb+=Bl.filter(|&i|CL(AT[i],F[i])).count()as u64;Cb+=Co.iter().map(|&count|u64::from(count)).sum::<u64>();}Cb}fn Cn(B:&[u8])->u64{if B.is_ascii(){return B.len()as u64;}let Dx=|C:u8|C&0b1100_0000==0b1000_0000;let EH=B.windows(3).filter(|&Eg|Eg=="\u{feff}".as_bytes()).count();(B.iter().filter(|& &C|!Dx(C)).count()-EH)as u64}impl fmt::Display for k{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.Al,self.AL)}}}
mod record_lines{use super::D::Au;use super::cpu::first;use super::field::{BX,X,CE};use super::A::{E,Aw,AI,U,V};use super::K::{m,Af};use std::cmp::Ordering::{Equal,Less};const Av:usize=16;const Ch:usize=8;const AH:usize=4;const DU:usize=64+1+Av;const CC:usize=256;const Bn:usize=16;const Ce:usize=64*Bn;const Ck:u32=8;const Cj:usize=1<<Ck;const Da:u64=(1<<63)|(1<<31);const Dd:u8=0x80;type CG=[u32;E];#[derive(Clone,Copy)]#[repr(align(64))]struct BD{Aj:[u8;Av],Bf:[u8;Av],Ap:[u64;E],}pub struct Bq<'a,S>{A:S,Z:&'a[X],By:[[u64;E/2];3],BN:Vec<BD>,M:[CG;CC],BF:usize,}impl Bq<'_,Aw>{#[inline(never)]pub fn read(&mut self,D:&mut Au,v:usize)->(&[CG],bool){self.A.run(#[inline(always)]move| |self.EU(D,v),)}}impl<'a,S:U>Bq<'a,S>{pub fn new(A:S,Z:&'a[X])->Option<Self>{if Z.len()>E{return None;}let(mut By,mut CM)=([[0;E/2];3],[b'\n';Av]);for(i,field)in Z.iter().enumerate(){for(j,BM)in By.iter_mut().zip([field.AY,field.AW,field.Ay]){j[i/2]|=u64::from(BM.min(i32::MAX as u32))<<(i%2*32);}[CM[2*i],CM[2*i+1]]=*b"0 ";}let BN=std::vec![BD::DE(&CM,Z)?;Cj];let M=[[0;E];CC];Some(Bq{A,Z,By,BN,M,BF:Ce})}#[inline(always)]fn EU(&mut self,D:&mut Au,v:usize)->(&[CG],bool){let Cu=Af(D.cpu,D.x());let mut Bl=&D.x()[Cu..];let(count,Cs)=self.AV(&mut Bl,v);self.BF=Ce.min(self.BF+count);let DB=Cs&&!(self.BF>=Bn&&self.Dk(Bl));if Cs{self.BF=if DB{Bn}else{self.BF-Bn};}for(i,field)in self.Z.iter().enumerate(){if let Some(BK)=&field.letters{for M in&mut self.M[..count]{M[i]=BK[M[i]as usize%usize::from(BX)].into();if M[i]==u32::from(CE){return(&[],true);}}}}if count>0{D.EQ(Cu..D.x().len()-Bl.len(),count);}(&self.M[..count],DB)}#[inline(always)]fn AV(&mut self,B:&mut&[u8],v:usize)->(usize,bool){let(A,BN,mut count)=(self.A,&self.BN[..Cj],0);let[[a,b],[c,d],[e,f]]=self.By;let(AY,AW,Ay)=(A.Ah([a,b,a,b]),A.Ah([c,d,c,d]),A.Ah([e,f,e,f]));for Cr in self.M[..v.min(CC)].chunks_exact_mut(AH){if B.len()<DU{break;}let(Aq,BP)=split(A,B);let(mut Cc,mut CT)=(A.p(0),A.p(0));let mut t=[A.p(0);AH];for i in 0..AH{let(q,Bi)=(first(&B[Aq[i]..]),&BN[BP[i]]);let M=A.AB(q).BU(A.AB(&Bi.Aj));Cc=Cc.or(M.Ba(A.AB(&Bi.Bf)));t[i]=M.AX(A.Ah(Bi.Ap));}for i in[0,2]{let R=t[i].Br(t[i+1]);CT=CT.or(R.AE(AY)).or(AW.AE(R));let M=R.AE(Ay).Bt();(Cr[i],Cr[i+1])=(*first(&M),*first(&M[E..]));}if!Cc.or(CT.AC(A.p(Da))).Be(){return(count,true);}(count,*B)=(count+AH,&B[Aq[AH]..]);}(count,false)}#[cold]fn Dk(&mut self,B:&[u8])->bool{let(Aq,BP)=split(AI,B);for i in 0..AH{match BD::DE(&B[Aq[i]..],self.Z){Some(Bi)=>self.BN[BP[i]]=Bi,None=>return false,}}true}}#[inline(always)]fn split(A:impl U,B:&[u8])->([usize;AH+1],[usize;AH]){const DT:u32=0x9ee2_3e53;let mut AA=A.compare(first(B),Equal,b'\n');let K=A.compare(first(B),Less,b'!');let(mut Aq,mut BP)=([0;AH+1],[0;AH]);for i in 0..AH{let Ej=AA^AA.wrapping_sub(1);let K=(K&Ej)>>(Aq[i]%64);BP[i]=((K as u32).wrapping_mul(DT)>>(32-Ck))as usize;Aq[i+1]=AA.trailing_zeros()as usize+1;AA&=AA.wrapping_sub(1);}(Aq,BP)}impl BD{fn DE(B:&[u8],Z:&[X])->Option<BD>{let q=&B[..=B[..Av].iter().position(|&C|C==b'\n')?];if q[..q.len().saturating_sub(2)].contains(&b'\r'){return None;}let(mut Aj,mut Bf)=([0;Av],[u8::MAX;Av]);Aj[..q.len()].copy_from_slice(q);Bf[..q.len()].fill(0);let(mut Ap,mut at)=([[Dd;Ch];E],0);let run=|at:usize,EM:bool|{q[at..].iter().take_while(|& &C|m(C)==EM).count()};for(Ap,field)in Ap.iter_mut().zip(Z){let(Df,Bv)=match field.letters{None=>((b'0',9),Ch),Some(_)=>((b'A'-1,2*BX-1),1),};at+=run(at,true);let I=Some(run(at,false)).filter(|I|(1..=Bv).contains(I))?;for r in Ap[..I].iter_mut().rev(){(*r,(Aj[at],Bf[at]))=(at as u8,Df);at+=1;}}let Ap=Ap.map(u64::from_le_bytes);(at+run(at,true)==q.len()).then_some(BD{Aj,Bf,Ap})}}}
mod records{use super::cpu::first;use super::record_lines::Bq;use super::{X,Result,Scanner,t,single};const Es:usize=2048;const Ep:usize=1024;impl Scanner<'_>{pub fn field(&mut self,field:&X)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.AF,field.AY..=field.AW)?-field.Ay);}let index=match*self.D.BY(1)?{[C]=>field.Bu(C),_=>None,};index.map(u32::from).ok_or_else(| |self.Ao(field.AF))}pub fn letters(&mut self,DO:&str,count:usize,field:&X)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let L=letters.len();let mut take=|[EE]:[u32;1]|letters.push(EE as u8);if field.letters.is_some()&&self.Ek(count-L,&[*field],&mut take)>0{continue;}let Q=self.D.BY(count-L)?;letters.extend(Q.iter().map_while(|&C|field.Bu(C)));if Q.is_empty()||letters.len()-L<Q.len(){return Err(self.Ao(field.AF).after(L,count,DO));}else if letters.len()>count{return Err(self.Ao(std::format_args!("{count} {DO} in all")));}}Ok(letters)}#[inline(always)]fn Ek<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{if N==0{0}else if self.cpu().A.is_some(){self.Dj(v,Z,take)}else{self.Ei(v,Z,take)}}#[inline(always)]fn Dj<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;if!D.DJ(N){return 0;}let(R,Aa)=D.z.x();let mut BS=0;'records:for(R,Aa)in R.chunks_exact(N).zip(Aa.chunks_exact(N)).take(v){let mut Bk=[0;N];for(i,field)in Z.iter().enumerate(){let Ab=match field.letters{None=>field.DD(R[i].into()),Some(_)=>t::CS(Aa[i]).and_then(|C|field.Bu(C).map(u32::from)),};match Ab{Some(Ab)=>Bk[i]=Ab,None=>break 'records,}}take(Bk);BS+=1;}if BS>0{(D.start,D.next)=D.z.take(BS*N);}BS}#[inline(never)]fn Ei<const N:usize>(&mut self,v:usize,Z:&[X;N],take:&mut impl FnMut([u32;N]),)->usize{let D=&mut self.D;let B=&D.F[..D.end];for BS in 0..v{let(mut Bk,mut start,mut next)=([0;N],0,D.next);for(Ab,field)in Bk.iter_mut().zip(Z){match Ea(field,&B[next..]){Some((read,I))=>(*Ab,start,next)=(read,next,next+I),None=>return BS,}}(D.start,D.next)=(start,next);take(Bk);}v}}#[inline(always)]fn Ea(field:&X,B:&[u8])->Option<(u32,usize)>{if field.letters.is_none(){let(J,I)=single::CP::<false>(B)?;Some((field.DD(J)?,I))}else{let(C,I)=single::CS(B)?;Some((field.Bu(C)?.into(),I))}}}
mod A{pub use self::portable::AI;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type Aw=avx2::BW;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Aw=neon::Bp;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Aw=AI;pub type P=[u8;64];pub const E:usize=4;const Dc:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait U:Copy{type V:V;fn BH()->Option<Self>;fn run<T>(self,AR:impl FnOnce()->T)->T;fn compare(self,H:&P,AP:Ordering,C:u8)->u64;fn Bg(self,H:&P,u:&[u8;16])->u64;fn K(self,H:&P)->u64;fn Ah(self,j:[u64;E])->Self::V;fn AB(self,F:&[u8;16])->Self::V;#[inline(always)]fn p(self,o:u64)->Self::V{self.Ah([o;E])}#[inline(always)]fn BQ(self,F:Self::V)->Self::V{self.AB(Dc).AX(F).Ai(F)}}pub trait V:Copy{fn j(self)->[u64;E];fn Bt(self)->[u32;2*E];fn Be(self)->bool;fn AC(self,G:Self)->Self;fn or(self,G:Self)->Self;fn BU(self,G:Self)->Self;fn As(self,G:Self)->Self;fn Ai(self,G:Self)->Self;fn Ba(self,Cz:Self)->Self;fn AX(self,BK:Self)->Self;fn Bj(self,G:Self)->Self;fn AE(self,G:Self)->Self;fn BT(self,BI:u32)->Self;fn BV(self)->Self;fn AD(self)->Self;fn Br(self,G:Self)->Self;}pub const fn AM(C:u8)->u64{u64::from_le_bytes([C;8])}
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::{P,E,U,V};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct BW(());#[derive(Clone,Copy)]pub struct l(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn En<T>(AR:impl FnOnce()->T)->T{AR()}impl BW{#[inline(always)]fn Ak(self,H:&P)->[l;2]{let[AY,AW]=unsafe{transmute::<P,[__m256i;2]>(*H)};[l(AY),l(AW)]}#[inline(always)]fn AN(self,Ak:[l;2])->u64{let mut s=[0;8];for(s,Ae)in s.chunks_exact_mut(4).zip(Ak){s.copy_from_slice(&unsafe{_mm256_movemask_epi8(Ae.0)}.to_le_bytes());}u64::from_le_bytes(s)}}impl U for BW{type V=l;fn BH()->Option<BW>{let Dt=std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt");Dt.then_some(BW(()))}#[inline(always)]fn run<T>(self,AR:impl FnOnce()->T)->T{unsafe{En(AR)}}#[inline(always)]fn compare(self,H:&P,AP:Ordering,C:u8)->u64{let(mut Ak,C)=(self.Ak(H),self.p(super::AM(C)));for Ae in&mut Ak{*Ae=match AP{Ordering::Less=>C.greater_bytes(*Ae),Ordering::Equal=>Ae.Ai(C),Ordering::Greater=>Ae.greater_bytes(C),};}self.AN(Ak)}#[inline(always)]fn Bg(self,H:&P,u:&[u8;16])->u64{let(u,CW)=(self.AB(u),self.p(0x8040_2010_0804_0201));let mut s=0;for Ae in self.Ak(H){let EY=l(unsafe{_mm256_srli_epi16(Ae.0,4)});let Cm=CW.AX(EY.AC(self.p(super::AM(7))));let BA=u.AX(Ae).AC(Cm).Ai(Cm);s=(s>>32)|((unsafe{_mm256_movemask_epi8(BA.0)}as u64)<<32);}s}#[inline(always)]fn K(self,H:&P)->u64{let[AY,AW]=self.Ak(H);self.AN([self.BQ(AY),self.BQ(AW)])}#[inline(always)]fn Ah(self,j:[u64;E])->l{l(unsafe{transmute::<[u64;E],__m256i>(j)})}#[inline(always)]fn AB(self,F:&[u8;16])->l{l(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(F.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{l(unsafe{$instruction(self.0,G.0)})})*};}impl l{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn w(self)->__m256i{unsafe{let Bh=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(Bh,_mm256_set1_epi32((100<<16)+1))}}}impl V for l{instructions!{AC:_mm256_and_si256,or:_mm256_or_si256,BU:_mm256_xor_si256,Ai:_mm256_cmpeq_epi8,Ba:_mm256_subs_epu8,AX:_mm256_shuffle_epi8,Bj:_mm256_add_epi64,AE:_mm256_sub_epi64,}#[inline(always)]fn j(self)->[u64;E]{unsafe{transmute::<__m256i,[u64;E]>(self.0)}}#[inline(always)]fn Bt(self)->[u32;2*E]{unsafe{transmute::<__m256i,[u32;2*E]>(self.0)}}#[inline(always)]fn Be(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn As(self,G:Self)->Self{l(unsafe{_mm256_andnot_si256(G.0,self.0)})}#[inline(always)]fn BT(self,BI:u32)->Self{l(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(BI.into()))})}#[inline(always)]fn BV(self)->Self{l(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn AD(self)->Self{const CB:i64=0x8080_8080_0504_0100_u64 as i64;const Ci:i64=CB+0x0808_0808;l(unsafe{let w=_mm256_shuffle_epi8(self.w(),_mm256_setr_epi64x(CB,Ci,CB,Ci));_mm256_madd_epi16(w,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn Br(self,G:Self)->Self{l(unsafe{let w=_mm256_packus_epi32(self.w(),G.w());let R=_mm256_madd_epi16(w,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(R,0b11_01_10_00)})}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::{P,E,U,V};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Bp;#[derive(Clone,Copy)]pub struct AJ([uint8x16_t;2]);#[inline(always)]fn AN(H:&P,CZ:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<P,[uint8x16_t;4]>(*H);let Em=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let s=|F:uint8x16_t|vandq_u8(CZ(F),Em);let w=vpaddq_u8(vpaddq_u8(s(a),s(b)),vpaddq_u8(s(c),s(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(w,w)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl U for Bp{type V=AJ;fn BH()->Option<Bp>{Some(Bp)}#[inline(always)]fn run<T>(self,AR:impl FnOnce()->T)->T{AR()}#[inline(always)]fn compare(self,H:&P,AP:Ordering,C:u8)->u64{AN(H,|F|{neon!(match AP{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(C as i8)),Ordering::Equal=>vceqq_u8(F,vdupq_n_u8(C)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(F),vdupq_n_s8(C as i8)),})})}#[inline(always)]fn Bg(self,H:&P,u:&[u8;16])->u64{const DV:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let(u,CW)=(self.AB(u).0[0],self.AB(&DV).0[0]);AN(H,|F|{let Dp=neon!(vqtbl1q_u8(u,vandq_u8(F,vdupq_n_u8(15))));neon!(vtstq_u8(Dp,vqtbl1q_u8(CW,vshrq_n_u8::<4>(F))))})}#[inline(always)]fn K(self,H:&P)->u64{AN(H,|F|self.BQ(AJ([F;2])).0[0])}#[inline(always)]fn Ah(self,j:[u64;E])->AJ{AJ(unsafe{transmute::<[u64;E],[uint8x16_t;2]>(j)})}#[inline(always)]fn AB(self,F:&[u8;16])->AJ{AJ([unsafe{transmute::<[u8;16],uint8x16_t>(*F)};2])}}impl AJ{#[inline(always)]fn AZ(self,G:Self,BR:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{AJ([BR(self.0[0],G.0[0]),BR(self.0[1],G.0[1])])}#[inline(always)]fn Bw(self,G:Self,BR:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.AZ(G,|a,b|{neon!(vreinterpretq_u8_u64(BR(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,G:Self)->Self{self.$on(G,|a,b|neon!($instruction(a,b)))})*};}impl V for AJ{instructions!{AC:vandq_u8 AZ,or:vorrq_u8 AZ,BU:veorq_u8 AZ,As:vbicq_u8 AZ,Ai:vceqq_u8 AZ,Ba:vqsubq_u8 AZ,Bj:vaddq_u64 Bw,AE:vsubq_u64 Bw,}#[inline(always)]fn j(self)->[u64;E]{unsafe{transmute::<[uint8x16_t;2],[u64;E]>(self.0)}}#[inline(always)]fn Bt(self)->[u32;2*E]{unsafe{transmute::<[uint8x16_t;2],[u32;2*E]>(self.0)}}#[inline(always)]fn Be(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn AX(self,BK:Self)->Self{self.AZ(BK,|u,i|neon!(vqtbl1q_u8(u,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn BT(self,BI:u32)->Self{self.Bw(self,|j,_|neon!(vmull_n_u32(vmovn_u64(j),BI)))}#[inline(always)]fn BV(self)->Self{self.Bw(self,|j,_|neon!(vceqzq_u64(j)))}#[inline(always)]fn AD(self)->Self{self.AZ(self,|t,_|{let Ef=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let Bh=neon!(vpaddlq_u8(vmulq_u8(t,Ef)));let Dv=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let w=neon!(vpaddlq_u16(vmulq_u16(Bh,Dv)));let Ee=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(w,Ee))))})}#[inline(always)]fn Br(self,G:Self)->Self{let([a,b],[c,d])=(self.AD().0,G.AD().0);AJ([a,c]).AZ(AJ([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::{P,E,U,V};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct AI;#[inline(always)]fn AN(H:&P,CZ:impl Fn(u8)->bool)->u64{const DS:u64=0x0102_0408_1020_4080;let mut DI=[[0_u8;8];8];for(i,&C)in H.iter().enumerate(){DI[i/8][i%8]=u8::from(CZ(C));}u64::from_le_bytes(DI.map(|Do|(u64::from_le_bytes(Do).wrapping_mul(DS)>>56)as u8),)}impl U for AI{type V=Y;fn BH()->Option<AI>{None}fn run<T>(self,AR:impl FnOnce()->T)->T{AR()}#[inline(always)]fn compare(self,H:&P,AP:Ordering,C:u8)->u64{match AP{Ordering::Less=>AN(H,|G|(G as i8)<C as i8),Ordering::Equal=>AN(H,|G|G==C),Ordering::Greater=>AN(H,|G|G as i8>C as i8),}}#[inline(always)]fn Bg(self,H:&P,u:&[u8;16])->u64{let Dz=|c:u8|c.is_ascii()&&(u[usize::from(c%16)]>>(c/16))&1==1;H.iter().rev().fold(0,|s,&C|(s<<1)|u64::from(Dz(C)))}#[inline(always)]fn K(self,H:&P)->u64{AN(H,|C|std::matches!(C,b' '|b'\t'..=b'\r'))}fn Ah(self,j:[u64;E])->Y{Y(j)}fn AB(self,F:&[u8;16])->Y{Y::Bs(|i|F[i%16])}}#[derive(Clone,Copy)]pub struct Y([u64;E]);impl Y{fn C(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn Bs(C:impl Fn(usize)->u8)->Y{Y(array::from_fn(|o|u64::from_le_bytes(array::from_fn(|i|C(8*o+i)))))}fn BL(self,G:Y,BR:fn(u64,u64)->u64)->Y{Y(array::from_fn(|o|BR(self.0[o],G.0[o])))}}impl V for Y{fn j(self)->[u64;E]{self.0}fn Bt(self)->[u32;2*E]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn Be(self)->bool{self.0==[0;E]}fn AC(self,G:Self)->Self{self.BL(G,|a,b|a&b)}fn or(self,G:Self)->Self{self.BL(G,|a,b|a|b)}fn BU(self,G:Self)->Self{self.BL(G,|a,b|a^b)}fn As(self,G:Self)->Self{self.BL(G,|a,b|a&!b)}fn Ai(self,G:Self)->Self{Y::Bs(|i|if self.C(i)==G.C(i){0xff}else{0})}fn Ba(self,Cz:Self)->Self{Y::Bs(|i|self.C(i).saturating_sub(Cz.C(i)))}fn AX(self,BK:Self)->Self{Y::Bs(|i|match BK.C(i){index@0..=127=>self.C(i/16*16+usize::from(index%16)),_=>0,})}fn Bj(self,G:Self)->Self{self.BL(G,u64::wrapping_add)}fn AE(self,G:Self)->Self{self.BL(G,u64::wrapping_sub)}fn BT(self,BI:u32)->Self{Y(self.0.map(|o|u64::from(o as u32)*u64::from(BI)))}fn BV(self)->Self{Y(self.0.map(|o|if o==0{!0}else{0}))}fn AD(self)->Self{let Dh=|J:u64,&Dm:&u8|10*J+u64::from(Dm);Y(self.0.map(|o|o.to_be_bytes().iter().fold(0,Dh)))}fn Br(self,G:Self)->Self{let([a,b,c,d],[e,f,g,h])=(self.AD().0,G.AD().0);Y([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}}
mod single{use super::cpu::first;use super::A::AM;use super::K::m;const CH:usize=24;const DW:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn CP<const SIGNED:bool>(B:&[u8])->Option<(i128,usize)>{let(start,Ac)=DP(B)?;let M=|word:usize|u64::from_le_bytes(*first(&Ac[8*word..]))^AM(b'0');let Cw=SIGNED&(Ac[0]==b'-');let Ct=Cw|(SIGNED&(Ac[0]==b'+'));let Cp=M(0)&!(0xff*u64::from(Ct));let mut I=CR(Cp);if I<=usize::from(Ct){return None;}let mut AQ=AD(Cp<<(64-8*I));if I==8{let mut word=1;if CR(M(1))==8{(AQ,word)=(AQ*100_000_000+AD(M(1)),2);}let count=CR(M(word));AQ=AQ.checked_mul(*DW.get(count)?)?;AQ=AQ.checked_add(AD(M(word)<<8<<(56-8*count)))?;I=8*word+count;}let DF=-i128::from(Cw);let J=(i128::from(AQ)^DF)-DF;m(Ac[I]).then_some((J,start+I))}#[inline(always)]pub fn CS(B:&[u8])->Option<(u8,usize)>{let(start,Ac)=DP(B)?;m(Ac[1]).then_some((Ac[0],start+1))}#[inline(always)]fn DP(B:&[u8])->Option<(usize,&[u8;CH])>{if B.len()>CH&&B[1]>b' '&&(B[0]==b' '||B[0]==b'\n'){return Some((1,first(&B[1..])));}let start=B.iter().position(|&C|!m(C))?;Some((start,first(B[start..].get(..CH)?)))}#[inline(always)]fn CR(M:u64)->usize{let EN=(M.wrapping_add(AM(0x80-10))|M)&AM(0x80);EN.trailing_zeros()as usize/8}#[inline(always)]fn AD(t:u64)->u64{let Bh=(t.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let w=(Bh.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;w.wrapping_mul((10_000<<32)+1)>>32}}
mod K{use super::cpu::{Cpu,first};#[inline(always)]pub fn m(C:u8)->bool{const Db:u64=(1<<b' ')|(0b11111<<b'\t');C<=b' '&&(Db>>C)&1==1}#[inline(always)]pub fn Bd(C:u8)->bool{std::matches!(C,b'\n'|b'\r')}#[inline(always)]pub fn Af(cpu:Cpu,B:&[u8])->usize{const DZ:usize=8;match B.iter().take(DZ).position(|&C|!m(C)){Some(I)=>I,None=>EG(cpu,B),}}#[inline(never)]fn EG(cpu:Cpu,B:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut I=0;while I+64<=B.len(){let run=cpu.K(first(&B[I..])).trailing_ones()as usize;I+=run;if run<64{break;}}I+B[I..].iter().take_while(|& &C|m(C)).count()},)}}
mod B{use super::K::{m,Af};use super::{Chars,Cpu,Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,AF:&str,BM:usize,De:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.D.BY(BM)?;if word.is_empty()||!De(word){Err(self.Ao(AF))}else if word.len()>BM{Err(self.Ao(std::format_args!("{AF}, of length {BM} at most")))}else{Ok(self.D.Q())}}pub fn Ag(&mut self,CJ:&str,W:usize,Az:&Chars)->Result<&[u8]>{let Ag=self.D.BY(W)?;if let Some(AL)=Ag.iter().position(|&cell|!Az.contains(cell)){self.D.start+=AL;Err(self.Ao(CJ))}else if Ag.len()!=W{let Ew=match Ag.len(){0=>String::new(),I if I<W=>std::format!(" (this one has {I})"),_=>" (this one is wider)".to_owned(),};Err(self.Ao(std::format_args!("a row of width {W}{Ew}")))}else{Ok(self.D.Q())}}pub fn grid(&mut self,CJ:&str,(CN,W):(usize,usize),Az:&Chars,EP:u8,grid:&mut Vec<u8>,)->Result<()>{let Ar=DG(W);grid.clear();grid.resize(CN*Ar,EP);let mut L=0;loop{L+=self.cpu().run(#[inline(always)]|cpu|self.El(cpu,W,Az,&mut grid[L*Ar..]),);if L==CN{return Ok(());}let Ag=self.Ag(CJ,W,Az).map_err(|error|error.after(L,CN,"rows"))?;grid[L*Ar..][..W].copy_from_slice(Ag);L+=1;}}#[inline(always)]fn El(&mut self,cpu:Cpu,W:usize,Az:&Chars,grid:&mut[u8])->usize{let(mut B,mut count,Ar)=(self.D.x(),0,DG(W));let ER:u64=!0<<(W%64);for Ag in grid.chunks_exact_mut(Ar){let q=&B[Af(cpu,B)..];if q.len()<Ar||!m(q[W]){break;}let mut Cq=Az.find(cpu,&q[Ar-64..])|ER;for H in q[..Ar-64].chunks_exact(64){Cq&=Az.find(cpu,H);}if Cq!=!0{break;}Ag[..W].copy_from_slice(&q[..W]);(B,count)=(&q[W..],count+1);}if count>0{let next=self.D.end-B.len();(self.D.start,self.D.next)=(next-W,next);}count}}#[inline(always)]fn DG(W:usize)->usize{(W/64+1)*64}}
mod Ca{use super::D::Cd;use super::K::{Bd,Af};use super::{Result,Scanner};use std::cell::Cell;const Er:[u8;3]=[0xef,0xbb,0xbf];#[derive(Default)]pub struct DX{Et:bool,CI:u64,Di:Cell<u64>,}impl Scanner<'_>{pub fn is_drained(&self)->bool{let(D,CI)=(&self.D,&self.Ca.Di);let mut y=CI.get().saturating_sub(D.position())as usize;y+=Af(D.cpu,&D.x()[y..]);CI.set(D.position()+y as u64);y==D.x().len()}}}}}
}
