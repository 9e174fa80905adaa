// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.
mod solution {
    //! # Keys (Baekjoon 9328): the tuned solution
    //!
    //! Keys are never used up and every step can be walked back, so what we can
    //! reach only grows, and the order of our moves does not matter. Flood from the
    //! outside, pick up the keys that the flood has covered, and let it go on
    //! through their doors. When no new key turns up, count the covered documents.
    //!
    //! ```text
    //!     ~~~~~~~       ~~~~~~~     Floor around the building stands for the
    //!     ~*~*A*~       ~*~*~*~     outside, so the border needs no rules of its
    //!     ~*~*$*~  ==>  ~*~*~*~     own. Here the flood (~) covers a key a, and
    //!     ~*****~       ~*****~     then goes on from door A.
    //!     ~~~~~~~       ~~~~~~~
    //! ```
    //!
    //! These steps lead from the plain search to here. After each stands how many times
    //! as long the whole program takes without it, and on which shape of `cargo xtask bench`.
    //!
    //! 1. The map is turned into bits, 64 cells to a word, and the flood fills a whole
    //!    run of a row at once (`flood`; the plain solution takes 9 times as long on `open-floor`).
    //! 2. In a straight corridor the same cells go on from row to row, with no filling
    //!    (1.9 on `vertical-serpentine`).
    //! 3. Doors wait in no lists. The letters are kept as five planes of bits, so one
    //!    pass opens all the doors of a key (`letters`; 1.2 on `walls-and-letters`).
    //! 4. A key may start hundreds of tiny fronts, each a wrong guess for the processor.
    //!    While there are many, the whole shore advances at once (2.2 on `door-chain-among-doors`).
    //! 5. Keys are picked up after each such advance, so that the floods behind several
    //!    kinds of door share their passes (1.5 on `door-chain-among-doors`).
    //!
    //! A building of h by w cells takes O(h w) steps at worst: the flood covers no cell
    //! twice, and each of the 26 keys costs a bounded number of passes over the words.
    //! Memory is O(h w), for one building at a time.

    mod flood {
        //! A flood fill on words of 64 cells.
        //!
        //! The words of all rows form one long ribbon. Each row ends in spare bits,
        //! which are floor: the outside to the right of that row, and to the left of
        //! the next. Above and below lie a row of floor and then a row of wall, so no
        //! step can leave the ribbon.
        //!
        //! Water moves in two ways. `spread` follows each front on its own, and is quick
        //! along corridors. `advance_shore` moves all water by one step without a branch,
        //! and is quick while hundreds of tiny fronts are on the move.

        use std::ops::Range;

        /// The rows above the building, and below it.
        const MARGIN: usize = 2;
        /// The first and the last cell of a word.
        const EDGES: u64 = (1 << 63) | 1;
        /// A step of the whole shore costs about as much as one front for each this many words.
        const WORDS_PER_FRONT: usize = 24;

        #[derive(Default)]
        pub struct Flood {
            /// Words per row.
            stride: usize,
            /// Cells that can be entered.
            open: Vec<u64>,
            /// Open cells that the flood has not covered.
            dry: Vec<u64>,
            /// Dry cells beside water, as `find_shore` last saw them.
            shore: Vec<u64>,
            /// The words in which there may be a shore that `fronts` does not know of.
            stirred: Range<usize>,
            /// Steps of the shore since doors last opened.
            steps: usize,
            /// Where the flood has still to go.
            fronts: Vec<Front>,
        }

        /// Water about to enter `cells` of `word`, and to go on by `step` words: a row down or up.
        #[derive(Clone, Copy)]
        struct Front {
            cells: u64,
            word: u32,
            step: i32,
        }

        impl Flood {
            /// Gives the building's open cells, for the caller to fill in.
            pub fn reset(&mut self, height: usize, stride: usize) -> &mut [u64] {
                let words = (height + 2 * MARGIN) * stride;
                self.stride = stride;
                self.shore.resize(words, 0);
                self.open.clear();
                self.open.resize(words, 0);
                self.open[stride..words - stride].fill(!0);
                &mut self.open[MARGIN * stride..]
            }

            /// From the building's first word on.
            pub fn dry(&self) -> &[u64] {
                &self.dry[MARGIN * self.stride..]
            }

            /// Starts on the floor above the building.
            pub fn start_outside(&mut self) {
                self.dry.clone_from(&self.open);
                self.fronts.push(Front { cells: 1, word: self.stride as u32, step: self.stride as i32 });
            }

            /// Opens the cells `doors(i)` in the `i`th of the building's `words`, which must be the
            /// same words each time. `advance_shore` then lets water up to them.
            #[inline(always)]
            pub fn open(&mut self, words: Range<usize>, mut doors: impl FnMut(usize) -> u64) {
                let (first, count) = (words.start + MARGIN * self.stride, words.len());
                let (open, dry) = (&mut self.open[first..][..count], &mut self.dry[first..][..count]);
                for i in 0..count {
                    let doors = doors(i);
                    (open[i], dry[i]) = (open[i] | doors, dry[i] | doors);
                }
                if self.stirred.is_empty() {
                    self.stirred = first..first + count;
                }
                self.steps = 0;
            }

            /// Moves all water by one step if the shore is wide, and says whether it was.
            /// A narrow shore is left to `spread`, as fronts.
            #[inline(always)]
            pub fn advance_shore(&mut self) -> bool {
                let mut words = std::mem::take(&mut self.stirred);
                let all = self.stride..self.open.len() - self.stride;
                let cost = all.len() / WORDS_PER_FRONT;
                // A shore that is still wide after many steps is in corridors, so each step must earn more.
                if self.find_shore(words.clone()) > cost + self.steps * (1 + cost / 8) {
                    for (dry, &shore) in self.dry[words.clone()].iter_mut().zip(&self.shore[words]) {
                        *dry ^= fill_upwards(shore, *dry);
                    }
                    (self.stirred, self.steps) = (all, self.steps + 1);
                    return true;
                }
                while let Some((word, cells)) =
                    first_cells(words.clone(), &self.shore, &self.shore, |shore, _| shore)
                {
                    self.fronts.push(Front { cells, word: word as u32, step: self.stride as i32 });
                    words.start = word + 1;
                }
                false
            }

            /// Says how many of `words` have a shore.
            #[inline(always)]
            #[allow(clippy::needless_range_loop)]
            fn find_shore(&mut self, words: Range<usize>) -> usize {
                let (first, count, stride) = (words.start, words.len(), self.stride);
                let from = |first: usize| (&self.open[first..][..count], &self.dry[first..][..count]);
                let wet = |(open, dry): (&[u64], &[u64]), i: usize| open[i] ^ dry[i];
                let (here, left, right) = (from(first), from(first - 1), from(first + 1));
                let (above, below) = (from(first - stride), from(first + stride));
                let (shore, mut found) = (&mut self.shore[first..][..count], 0);
                for i in 0..count {
                    let beside = (wet(here, i) << 1)
                        | (wet(here, i) >> 1)
                        | (wet(left, i) >> 63)
                        | (wet(right, i) << 63);
                    shore[i] = here.1[i] & (beside | wet(above, i) | wet(below, i));
                    found += usize::from(shore[i] != 0);
                }
                found
            }

            /// Covers all that the fronts lead to. Each front runs up or down as far
            /// as it can, and leaves new fronts where water turns back or sideways.
            #[inline(always)]
            pub fn spread(&mut self) {
                let (dry, fronts) = (&mut self.dry[..], &mut self.fronts);
                let moved = |word: usize, step: i32| (word as isize + step as isize) as usize;
                while let Some(Front { mut cells, word, step }) = fronts.pop() {
                    let mut word = word as usize;
                    while cells & dry[word] != 0 {
                        cells = fill(cells & dry[word], dry[word]);
                        dry[word] ^= cells;
                        let mut branch = |cells: u64, word: usize, step: i32| {
                            if cells & dry[word] != 0 {
                                fronts.push(Front { cells, word: word as u32, step });
                            }
                        };
                        branch(cells, moved(word, -step), -step);
                        let mut around = cells | (cells << 1) | (cells >> 1);
                        if cells & EDGES != 0 {
                            branch(cells << 63, word - 1, step);
                            branch(cells >> 63, word + 1, step);
                            // What lies beside an edge is in another word: no shortcut.
                            around = 0;
                        }
                        word = moved(word, step);
                        // In a straight corridor the same cells go on, with nothing
                        // beside them to fill and nothing dry behind them.
                        while dry[word] & around == cells {
                            dry[word] ^= cells;
                            word = moved(word, step);
                        }
                    }
                }
            }
        }

        /// The first of `words` in which `pick` finds cells, and those. Most have none,
        /// so it looks at eight at once.
        #[inline(always)]
        pub fn first_cells(
            words: Range<usize>,
            a: &[u64],
            b: &[u64],
            pick: impl Fn(u64, u64) -> u64,
        ) -> Option<(usize, u64)> {
            // Plain loops: `fold` and `find` are not always inlined, and would then lose AVX2.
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

        /// The runs of `room` that hold one of `cells`, which must lie in `room`.
        #[inline(always)]
        fn fill(cells: u64, room: u64) -> u64 {
            let mut filled = fill_upwards(cells, room);
            // Nothing carries towards the low bits, so there we take ever longer jumps.
            let mut can_jump = room;
            for length in [1, 2, 4, 8, 16, 32] {
                // Most runs are short, so we look once whether they are done.
                if length == 8 && (filled >> 1) & room & !filled == 0 {
                    break;
                }
                filled |= (filled >> length) & can_jump;
                can_jump &= can_jump >> length;
            }
            filled
        }

        /// Like `fill`, towards the high bits only: a carry ripples from a cell to the end of its run.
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
        //! The keys and doors still ahead of us.
        //!
        //! The code rests on the order of ASCII: `$`, `*` and `.` come before all letters,
        //! doors come before keys, and a door has the same five low bits as its key. With
        //! a plane of words for each of those bits, one pass finds every cell of a letter.

        use super::flood::{Flood, first_cells};
        use super::input::{Building, DOCUMENT, FLOOR, WALL};
        use crate::bundled::common_io::{Chars, Cpu};
        use std::cmp::Ordering::{Equal, Greater};
        use std::ops::Range;

        const PLANES: usize = 5;
        const WITH_BIT: [Chars; PLANES] = [with_bit(0), with_bit(1), with_bit(2), with_bit(3), with_bit(4)];
        const _: () = assert!(DOCUMENT < b'A' && WALL < b'A' && FLOOR < b'A');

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
            /// The building's words from the first with a letter to the last. The rest is for those alone.
            words: Range<usize>,
            /// The cells of keys that we lack, and of their doors.
            keys: Vec<u64>,
            doors: Vec<u64>,
            /// Empty until a key is found.
            planes: [Vec<u64>; PLANES],
        }

        impl Letters {
            /// Notes the letters of `building`, and marks its cells that are `open` at first.
            #[inline(always)]
            pub fn survey(&mut self, cpu: Cpu, building: &Building, open: &mut [u64]) {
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

            /// Picks up the keys that the flood has covered, and opens their doors. Says whether there were any.
            #[inline(always)]
            pub fn use_keys(&mut self, cpu: Cpu, cells: &[u8], flood: &mut Flood) -> bool {
                let (Range { mut start, end }, mut has_found) = (self.words.clone(), false);
                while let Some((word, covered)) =
                    first_cells(start..end, &self.keys, flood.dry(), |keys, dry| keys & !dry)
                {
                    if self.planes[0].is_empty() {
                        self.fill_planes(cpu, cells);
                    }
                    self.unlock(cells[64 * word + covered.trailing_zeros() as usize], flood);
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
                // Each plane, with what turns it into the cells whose bit differs from the key's.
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
        // These outlive a building only so that their memory is reused.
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
        letters.survey(cpu, building, flood.reset(building.height, building.stride() / 64));
        flood.start_outside();
        loop {
            // A function of its own has the registers to itself.
            cpu.run(
                #[inline(always)]
                |_| flood.spread(),
            );
            if !letters.use_keys(cpu, &building.cells, flood) {
                break;
            }
            while flood.advance_shore() {
                letters.use_keys(cpu, &building.cells, flood);
            }
        }
        let mut documents = 0;
        for (cells, dry) in building.cells.chunks_exact(64).zip(flood.dry()) {
            documents += (cpu.compare(cells, Equal, DOCUMENT) & !dry).count_ones();
        }
        documents
    }
}

fn main() -> std::process::ExitCode {
    bundled::common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src/scanner of this workspace.
#[allow(unused, nonstandard_style, unreachable_pub)] mod bundled { pub mod common_io {
pub use scanner::{Chars,Cpu,Error,Field,Result,Scanner,run};
#[clippy::msrv="1.63"]mod scanner{#![warn(unsafe_op_in_unsafe_fn)]pub use self::chars::Chars;pub use self::cpu::Cpu;pub use self::error::{Error,Result};pub use self::field::Field;use std::fmt::{self,Display};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;pub struct Scanner<'a>{pub(crate)buffer:buffer::Buffer<'a>,lines:text_lines::Progress,}impl<'a>Scanner<'a>{pub fn new(source:impl Read+'a)->Self{Self::with_cpu(source,Cpu::detect())}pub fn with_cpu(source:impl Read+'a,cpu:Cpu)->Self{Scanner{buffer:buffer::Buffer::new(Box::new(source),cpu),lines:Default::default()}}pub fn cpu(&self)->Cpu{self.buffer.cpu}pub fn is_drained(&self)->bool{self.buffer.unread().iter().all(u8::is_ascii_whitespace)}#[cold]pub fn reject(&self,expected:impl Display)->Error{let text=std::format!("{}: expected {expected}, found",self.buffer.place());match self.buffer.token(){[]if self.buffer.unread().is_empty()=>Error::Ended(text+" the end of the input"),[]=>Error::Invalid(text+" an empty line"),token=>Error::Invalid(std::format!("{text} {}",error::quote(token))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut fields=f.debug_struct("Scanner");fields.field("last_token_at",&std::format_args!("{}",self.buffer.place()));fields.field("cpu",&self.cpu()).finish_non_exhaustive()}}pub fn run(solve:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{let mut output=BufWriter::new(io::stdout().lock());let solved=solve(&mut Scanner::new(io::stdin().lock()),&mut output);error::report(error::flushed(solved,&mut output),"<stdin>")}
mod batch{use super::Cpu;use super::digits::{self,GROUP,TAIL};use super::spaces::{is_space,spaces};const BLOCK:usize=64;const MOST_BLOCKS:usize=16;const STRIDE:usize=6;const MOST_TOKENS:usize=MOST_BLOCKS*BLOCK/2;const ROOM:usize=MOST_TOKENS+BLOCK;pub struct Batch{next:usize,count:usize,blocks:usize,bounds:[u32;ROOM+1],tails:[u64;ROOM],numbers:[u32;ROOM],}impl Batch{pub fn new()->Box<Batch>{Box::new(Batch{next:0,count:0,blocks:1,bounds:[0;ROOM+1],tails:[0;ROOM],numbers:[0;ROOM],})}pub fn clear(&mut self){(self.next,self.count,self.bounds[0])=(0,0,0);}#[inline(always)]fn bound(&self,index:usize)->usize{self.bounds[index]as usize}#[inline(always)]pub fn token_at(&self,position:usize)->Option<(u32,usize)>{let next=self.next%MOST_TOKENS;(self.next<self.count&&self.bound(next)==position).then(| |(self.numbers[next],self.bound(next+1)))}#[inline(always)]pub fn skip_one(&mut self){self.next+=1;}#[inline(always)]pub fn unread(&self)->(&[u32],&[u64]){(&self.numbers[self.next..self.count],&self.tails[self.next..self.count])}#[inline(always)]pub fn take(&mut self,tokens:usize)->(usize,usize){self.next+=tokens;(self.bound(self.next-1),self.bound(self.next))}#[inline(never)]pub fn prepare(&mut self,cpu:Cpu,text:&[u8],position:usize,wanted:usize)->bool{while self.next<self.count&&self.bound(self.next)<position{self.next+=1;}let can_cut=position>=TAIL&&text.len()>=position+BLOCK&&is_space(text[position]);if self.count-self.next<wanted&&can_cut&&u32::try_from(text.len()).is_ok(){let follows_on=position<=self.bound(0)+self.blocks*BLOCK;self.blocks=if follows_on{MOST_BLOCKS.min(2*self.blocks)}else{1};(self.bounds[0],self.next)=(position as u32,0);cpu.run(#[inline(always)]|cpu|self.cut(cpu,&text[position-TAIL..]),);}self.token_at(position).is_some()}#[inline(always)]fn cut(&mut self,cpu:Cpu,text:&[u8]){let origin=self.bound(0);let(mut count,mut most,mut space_before)=(0,0,1);for(block,window)in(0..self.blocks).zip(text.windows(TAIL+BLOCK).step_by(BLOCK)){let spaces=spaces(cpu,&window[TAIL..]);let mut ends=spaces&!((spaces<<1)|space_before);space_before=spaces>>(BLOCK-1);let found=ends.count_ones()as usize;most=most.max(found);let tails=&mut self.tails[count%MOST_TOKENS..][..BLOCK];let bounds=&mut self.bounds[count%MOST_TOKENS+1..][..BLOCK];for first in(0..BLOCK/2).step_by(STRIDE){if first>=most{break;}for slot in first..first+STRIDE{let(end,mut tail)=(ends.trailing_zeros()as usize,[0;TAIL]);tail.copy_from_slice(&window[end..end+TAIL]);(tails[slot],bounds[slot])=(u64::from_le_bytes(tail),(origin+block*BLOCK+end)as u32);ends&=ends.wrapping_sub(1);}}count+=found;}let groups=self.tails.chunks_exact(GROUP).zip(self.numbers.chunks_exact_mut(GROUP));for(tails,numbers)in groups.take((count+GROUP-1)/GROUP){digits::convert(cpu,tails,numbers);}self.count=count;}}}
mod buffer{use super::batch::Batch;use super::place::Place;use super::spaces::{is_line_end,is_space,leading_spaces};use super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};use std::ops::Range;const CAPACITY:usize=32*1024;const QUOTED:usize=100;pub const CTRL_Z:u8=0x1a;pub struct Buffer<'a>{source:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub bytes:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub batch:Box<Batch>,dropped:u64,counted:usize,origin:Place,}impl<'a>Buffer<'a>{pub fn new(source:Box<dyn Read+'a>,cpu:Cpu)->Self{let(source,bytes,batch)=(Some(source),std::vec![0;CAPACITY],Batch::new());Buffer{source,cpu,bytes,start:0,next:0,end:0,batch,dropped:0,counted:0,origin:Place::START,}}#[inline(always)]pub fn unread(&self)->&[u8]{&self.bytes[self.next..self.end]}pub fn position(&self)->u64{self.dropped+self.next as u64}pub fn token(&self)->&[u8]{let token=&self.bytes[self.start..self.next];&token[leading_spaces(self.cpu,token)..]}pub fn place(&self)->Place{self.origin.after(self.cpu,&self.bytes[self.counted..self.next-self.token().len()])}#[inline(always)]pub fn prepare_batch(&mut self,wanted:usize)->bool{self.batch.prepare(self.cpu,&self.bytes[..self.end],self.next,wanted)}#[inline(always)]pub fn take_from_batch(&mut self,end:usize){self.batch.skip_one();(self.start,self.next)=(self.next,end);}pub fn skip_space(&mut self)->Result<Option<u8> >{loop{self.next+=leading_spaces(self.cpu,self.unread());self.start=self.next;match self.space_width(0)?{0=>return self.peek(0),width=>self.next+=width,}}}pub fn advance(&mut self,limit:usize)->Result<&[u8]>{self.skip_space()?;let longest=limit.max(QUOTED).saturating_add(1);loop{let room=longest-(self.next-self.start);self.next+=self.unread().iter().take(room).take_while(|byte|byte.is_ascii_graphic()).count();if self.next-self.start==longest||self.peek(0)?.map_or(true,is_space)||self.space_width(0)?>0{return Ok(&self.bytes[self.start..self.next]);}self.next+=1;}}#[inline(always)]pub fn space_width(&mut self,ahead:usize)->Result<usize>{Ok(match self.peek(ahead)?{Some(byte)if is_space(byte)=>1,Some(CTRL_Z)if self.peek(ahead+1)?.map_or(true,is_space)=>1,Some(0xc2)if self.peek(ahead+1)?==Some(0xa0)=>2,Some(lead@0xe2..=0xef)=>{match(lead,self.peek(ahead+1)?,self.peek(ahead+2)?){(0xe2,Some(0x80),Some(0x80..=0x8d|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn peek(&mut self,ahead:usize)->Result<Option<u8> >{while self.next+ahead>=self.end&&self.source.is_some(){self.refill()?;}Ok(self.unread().get(ahead).copied())}#[cold]fn refill(&mut self)->Result<()>{if self.start>0{self.origin=self.origin.after(self.cpu,&self.bytes[self.counted..self.start]);self.counted=0;self.dropped+=self.start as u64;self.bytes.copy_within(self.start..self.end,0);(self.start,self.next,self.end)=(0,self.next-self.start,self.end-self.start);self.batch.clear();}if self.end==self.bytes.len(){self.bytes.resize(2*self.end,0);}if let Some(source)=&mut self.source{match source.read(&mut self.bytes[self.end..]){Ok(0)=>self.source=None,Ok(count)=>self.end+=count,Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}}Ok(())}}}
mod chars{#![allow(unsafe_code)]use super::Cpu;#[derive(Clone,Copy,Debug,Default,PartialEq,Eq)]pub struct Chars(u128,);impl Chars{pub const fn of(chars:&[u8])->Chars{let(mut set,mut i)=(Chars(0),0);while i<chars.len(){set=set.with(chars[i]);i+=1;}set}#[must_use]pub const fn with(mut self,byte:u8)->Chars{if byte.is_ascii_graphic(){self.0|=1<<(byte%16*8+byte/16);}self}#[inline(always)]pub fn contains(&self,byte:u8)->bool{byte.is_ascii()&&(self.0.to_le_bytes()[usize::from(byte%16)]>>(byte/16))&1==1}#[inline(always)]pub fn find(&self,cpu:Cpu,block:&[u8])->u64{let block=&block[..64];#[cfg(target_arch="x86_64")]if cpu.avx2{use std::{arch::x86_64::*,mem::transmute};return unsafe{let table=_mm256_broadcastsi128_si256(transmute::<u128,__m128i>(self.0));let powers=_mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);let mut bits=0;for half in block.chunks_exact(32){let half=_mm256_loadu_si256(half.as_ptr().cast());let sixteens=_mm256_and_si256(_mm256_srli_epi16(half,4),_mm256_set1_epi8(7));let bit=_mm256_shuffle_epi8(powers,sixteens);let entry=_mm256_and_si256(_mm256_shuffle_epi8(table,half),bit);let tops=_mm256_movemask_epi8(_mm256_cmpeq_epi8(entry,bit));bits=(bits>>32)|((tops as u64)<<32);}bits};}let _=cpu;block.iter().rev().fold(0,|bits,&byte|(bits<<1)|u64::from(self.contains(byte)))}}}
mod cpu{#![allow(unsafe_code)]use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(super)avx2:bool,}impl Cpu{pub const PORTABLE:Cpu=Cpu{avx2:false};pub fn detect()->Cpu{#[cfg(target_arch="x86_64")]if std::is_x86_feature_detected!("avx2")&&std::is_x86_feature_detected!("bmi1")&&std::is_x86_feature_detected!("bmi2")&&std::is_x86_feature_detected!("lzcnt")&&std::is_x86_feature_detected!("popcnt"){return Cpu{avx2:true};}Cpu::PORTABLE}#[inline(always)]pub fn run<T>(self,work:impl FnOnce(Cpu)->T)->T{if self.avx2{#[cfg(target_arch="x86_64")]return unsafe{with_avx2(work)};}work(Cpu::PORTABLE)}#[inline(always)]pub fn compare(self,block:&[u8],order:Ordering,byte:u8)->u64{let block=&block[..64];#[cfg(target_arch="x86_64")]if self.avx2{use std::arch::x86_64::*;return unsafe{let(mut bits,byte)=([0;8],_mm256_set1_epi8(byte as i8));for(bits,half)in bits.chunks_exact_mut(4).zip(block.chunks_exact(32)){let half=_mm256_loadu_si256(half.as_ptr().cast());let tops=_mm256_movemask_epi8(match order{Ordering::Less=>_mm256_cmpgt_epi8(byte,half),Ordering::Equal=>_mm256_cmpeq_epi8(half,byte),Ordering::Greater=>_mm256_cmpgt_epi8(half,byte),});bits.copy_from_slice(&tops.to_le_bytes());}u64::from_le_bytes(bits)};}match order{Ordering::Less=>bits_where(block,|other|(other as i8)<byte as i8),Ordering::Equal=>bits_where(block,|other|other==byte),Ordering::Greater=>bits_where(block,|other|other as i8>byte as i8),}}}#[inline(always)]pub(super)fn bits_where(block:&[u8],test:impl Fn(u8)->bool)->u64{const GATHER:u64=0x0102_0408_1020_4080;let mut passed=[[0_u8;8];8];for(i,&byte)in block[..64].iter().enumerate(){passed[i/8][i%8]=u8::from(test(byte));}u64::from_le_bytes(passed.map(|eight|(u64::from_le_bytes(eight).wrapping_mul(GATHER)>>56)as u8),)}#[cfg(target_arch="x86_64")]#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn with_avx2<T>(work:impl FnOnce(Cpu)->T)->T{work(Cpu{avx2:true})}}
mod digits{#![allow(unsafe_code)]use super::Cpu;use super::spaces::is_space;pub const TAIL:usize=8;pub const GROUP:usize=8;pub const LARGEST:u32=9_999_999;pub const NO_NUMBER:u32=u32::MAX;const fn each_byte(byte:u8)->u64{u64::from_le_bytes([byte;TAIL])}#[inline(always)]pub fn convert(cpu:Cpu,tails:&[u64],numbers:&mut[u32]){let(tails,numbers)=(&tails[..GROUP],&mut numbers[..GROUP]);#[cfg(target_arch="x86_64")]if cpu.avx2{use std::arch::x86_64::*;return unsafe{let(low,low_is_right)=fours(_mm256_loadu_si256(tails.as_ptr().cast()));let(high,high_is_right)=fours(_mm256_loadu_si256(tails[4..].as_ptr().cast()));let joined=_mm256_madd_epi16(_mm256_packus_epi32(low,high),_mm256_set1_epi32((10_000<<16)+1),);let is_right=_mm256_packs_epi32(low_is_right,high_is_right);let joined=_mm256_or_si256(joined,_mm256_andnot_si256(is_right,_mm256_set1_epi32(NO_NUMBER as i32)),);_mm256_storeu_si256(numbers.as_mut_ptr().cast(),_mm256_permute4x64_epi64(joined,0b11_01_10_00),);};}let _=cpu;for(number,&tail)in numbers.iter_mut().zip(tails){*number=portable(tail);}}#[cfg(target_arch="x86_64")]#[inline(always)]unsafe fn fours(tails:std::arch::x86_64::__m256i,)->(std::arch::x86_64::__m256i,std::arch::x86_64::__m256i){use std::arch::x86_64::*;const REVERSED:[i64;2]=[0x0001_0203_0405_0607,0x0809_0a0b_0c0d_0e0f];const EXPECTED:u64=u64::from_le_bytes(*b"0000000 ");const LEEWAY:u64=each_byte(9)>>8;unsafe{let order=_mm256_setr_epi64x(REVERSED[0],REVERSED[1],REVERSED[0],REVERSED[1]);let backwards=_mm256_shuffle_epi8(tails,order);let spaces=super::spaces::mark_spaces(backwards);let token=_mm256_andnot_si256(spaces,_mm256_sub_epi64(spaces,_mm256_set1_epi64x(1)));let digits=_mm256_and_si256(token,_mm256_xor_si256(backwards,_mm256_set1_epi64x(EXPECTED as i64)),);let excess=_mm256_subs_epu8(digits,_mm256_set1_epi64x(LEEWAY as i64));let pairs=_mm256_maddubs_epi16(digits,_mm256_set1_epi16((10<<8)+1));let fours=_mm256_madd_epi16(pairs,_mm256_set1_epi32((100<<16)+1));(fours,_mm256_cmpeq_epi64(excess,_mm256_setzero_si256()))}}#[inline(always)]fn portable(tail:u64)->u32{const TOP_BITS:u64=each_byte(0x80);const EVEN_BYTES:u64=0x00ff_00ff_00ff_00ff;const EVEN_PAIRS:u64=0x0000_ffff_0000_ffff;let backwards=tail.swap_bytes();let values=backwards^each_byte(b'0');let others=(values.wrapping_add(each_byte(0x80-10))|values)&TOP_BITS;let bits=others.trailing_zeros()/8*8;if others==0||!is_space((backwards>>bits)as u8){return NO_NUMBER;}let digits=values&((1<<bits)-1);let pairs=(digits+10*(digits>>8))&EVEN_BYTES;let fours=(pairs+100*(pairs>>16))&EVEN_PAIRS;(fours+10_000*(fours>>32))as u32}#[inline(always)]pub fn lone_byte(tail:u64)->Option<u8>{let[..,before,byte]=tail.to_le_bytes();is_space(before).then_some(byte)}}
pub(crate)mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn column(&self)->Option<u64>{Some(self.place()?.1)}fn place(&self)->Option<(u64,u64)>{let mut parts=match self{Error::Invalid(text)|Error::Ended(text)=>text.split(':'),Error::Read(_)|Error::Write(_)=>return None,};Some((parts.next()?.parse().ok()?,parts.next()?.parse().ok()?))}pub fn after(self,done:usize,count:usize,things:&str)->Error{let left=count.saturating_sub(done);match self{Error::Ended(text)=>{Error::Ended(std::format!("{text}; {left} of {count} {things} missing"))}other=>other,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(text)|Error::Ended(text)=>f.write_str(text),Error::Read(cause)=>std::write!(f,"cannot read: {cause}"),Error::Write(cause)=>std::write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}pub fn quote(token:&[u8])->String{let text=String::from_utf8_lossy(token);let shown:String=text.chars().take(24).collect();let more=if shown.len()<text.len(){"..."}else{""};std::format!("{shown:?}{more}")}pub fn flushed(solved:Result<()>,output:&mut dyn Write)->Result<()>{match(solved,output.flush()){(Ok(())|Err(Error::Write(_)),Err(cause))=>{Err(io::Error::new(cause.kind(),std::format!("cannot write the output: {cause}")).into())}(solved,_)=>solved,}}pub fn report(result:Result<()>,source:&str)->ExitCode{let message=match result{Ok(())=>return ExitCode::SUCCESS,Err(Error::Write(e))if e.kind()==io::ErrorKind::BrokenPipe=>return ExitCode::SUCCESS,Err(error@Error::Write(_))=>error.to_string(),Err(error@Error::Read(_))=>std::format!("{source}: {error}"),Err(error)=>std::format!("{source}:{error}"),};let _=std::writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}}
mod field{use super::digits::{self,LARGEST};use std::ops::RangeInclusive;pub const NOT_ALLOWED:u8=u8::MAX;pub const CASE_GAP:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(super)name:&'static str,pub(super)low:u32,pub(super)high:u32,pub(super)base:u32,pub(super)letters:Option<[u8;CASE_GAP as usize]>,}impl Field{#[inline]pub fn int(name:&'static str,range:RangeInclusive<u32>)->Field{Field{name,low:*range.start(),high:*range.end(),base:0,letters:None}}#[inline]pub fn index(name:&'static str,count:u32)->Field{Field{base:1,..Field::int(name,1..=count)}}#[inline(always)]pub(super)fn letter_index(&self,byte:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(byte%CASE_GAP)];(byte.is_ascii_alphabetic()&&index!=NOT_ALLOWED).then_some(index)}#[inline(always)]pub(super)fn value(&self,number:u32,tail:u64)->Option<u32>{match self.letters{None=>{(self.low..=self.high.min(LARGEST)).contains(&number).then(| |number-self.base)}Some(_)=>self.letter_index(digits::lone_byte(tail)?).map(u32::from),}}}}
mod lines{#![allow(unsafe_code)]use super::Cpu;use super::buffer::Buffer;use super::field::{CASE_GAP,Field,NOT_ALLOWED};use super::spaces::{is_space,leading_spaces};use std::cmp::Ordering::{Equal,Less};const LONGEST_LINE:usize=16;const MOST_FIELDS:usize=4;const MOST_DIGITS:usize=8;const GROUP:usize=4;const LOOK_AHEAD:usize=64+1+LONGEST_LINE;const MOST_LINES:usize=256;const LESSON:usize=16;const MOST_PATIENCE:usize=64*LESSON;const SLOT_BITS:u32=8;const SLOTS:usize=1<<SLOT_BITS;const ZERO:u8=0x80;type Values=[u32;MOST_FIELDS];#[derive(Clone,Copy)]#[repr(align(64))]struct Layout{lowest:[u8;LONGEST_LINE],span:[u8;LONGEST_LINE],sources:[u8;MOST_FIELDS*MOST_DIGITS],}pub struct Lines<'a>{fields:&'a[Field],ranges:[Values;3],layouts:Vec<Layout>,values:[Values;MOST_LINES],patience:usize,}impl<'a>Lines<'a>{}#[inline(always)]fn split(cpu:Cpu,text:&[u8])->([usize;GROUP+1],[usize;GROUP]){const HASH_FACTOR:u32=0x9ee2_3e53;let(mut ends,spaces)=(cpu.compare(text,Equal,b'\n'),cpu.compare(text,Less,b'!'));let(mut starts,mut slots)=([0;GROUP+1],[0;GROUP]);for i in 0..GROUP{let up_to_its_end=ends^ends.wrapping_sub(1);let spaces=(spaces&up_to_its_end)>>(starts[i]%64);slots[i]=((spaces as u32).wrapping_mul(HASH_FACTOR)>>(32-SLOT_BITS))as usize;starts[i+1]=ends.trailing_zeros()as usize+1;ends&=ends.wrapping_sub(1);}(starts,slots)}impl Layout{}}
mod numbers{use super::digits::NO_NUMBER;use super::spaces::leading_spaces;use super::{Error,Result,Scanner};use std::{fmt::Display,ops::RangeInclusive};const LONGEST_NUMBER:usize=1000;const SAFE_DIGITS:usize=19;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,range:RangeInclusive<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let number=match self.short_number(){Some(number)=>T::try_from(number.into()).ok(),None=>self.other_number()?.and_then(|number|T::try_from(number).ok()),};match number{Some(number)if range.contains(&number)=>Ok(number),_=>Err(self.out_of_range(name,range)),}}#[cold]#[inline(never)]fn out_of_range<T:Display>(&self,name:&str,range:RangeInclusive<T>)->Error{self.reject(std::format_args!("{name} from {} to {}",range.start(),range.end()))}#[inline(always)]fn short_number(&mut self)->Option<u32>{let buffer=&mut self.buffer;let(number,end)=buffer.batch.token_at(buffer.next).filter(|token|token.0!=NO_NUMBER)?;buffer.take_from_batch(end);Some(number)}#[inline(never)]fn other_number(&mut self)->Result<Option<i128> >{let buffer=&mut self.buffer;if buffer.batch.token_at(buffer.next).is_none(){buffer.prepare_batch(1);}if let Some((_,end))=buffer.batch.token_at(buffer.next){let token=&buffer.bytes[buffer.next..end];if let Some(number)=plain_integer(&token[leading_spaces(buffer.cpu,token)..]){buffer.take_from_batch(end);return Ok(Some(number));}}Ok(self.number_text()?.parse().ok())}fn number_text(&mut self)->Result<&str>{let token=self.buffer.advance(LONGEST_NUMBER)?;Ok(std::str::from_utf8(token).ok().filter(|text|text.len()<=LONGEST_NUMBER).unwrap_or(""))}}#[inline(always)]fn plain_integer(token:&[u8])->Option<i128>{let is_negative=token.first()==Some(&b'-');let digits=&token[usize::from(is_negative)..];if!(1..=SAFE_DIGITS).contains(&digits.len()){return None;}let mut number:u64=0;for&digit in digits{number=10*number+u64::from(char::from(digit).to_digit(10)?);}Some(if is_negative{-i128::from(number)}else{number.into()})}}
pub(crate)mod place{use super::Cpu;use super::spaces::is_line_end;use std::fmt;#[derive(Clone,Copy)]pub struct Place{line_number:u64,column:u64,follows_cr:bool,}impl Place{pub const START:Place=Place{line_number:1,column:1,follows_cr:false};pub fn lines_down(self,count:usize)->Place{Place{line_number:self.line_number+count as u64,..Place::START}}pub fn after(self,cpu:Cpu,text:&[u8])->Place{let first=match text.first(){Some(&first)=>first,None=>return self,};if text==b"\n"&&!self.follows_cr{return self.lines_down(1);}let ends=u64::from(ends_line(if self.follows_cr{b'\r'}else{0},first))+cpu.run(#[inline(always)]|_|line_ends(text),);let last_end=match ends>0||is_line_end(first){true=>text.iter().rposition(|&byte|is_line_end(byte)),false=>None,};let column=match last_end{Some(end)=>1+characters(&text[end+1..]),None=>self.column+characters(text),};Place{line_number:self.line_number+ends,column,follows_cr:text.ends_with(b"\r")}}}#[inline(always)]fn ends_line(before:u8,byte:u8)->bool{(byte==b'\r')|((byte==b'\n')&(before!=b'\r'))}#[inline(always)]fn line_ends(text:&[u8])->u64{const LANES:usize=32;let mut total=0;for(before,bytes)in text.chunks(255*LANES).zip(text[1..].chunks(255*LANES)){let mut counts=[0_u8;LANES];for(before,bytes)in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)){for lane in 0..LANES{counts[lane]+=u8::from(ends_line(before[lane],bytes[lane]));}}let rest=bytes.len()/LANES*LANES..bytes.len();total+=rest.filter(|&i|ends_line(before[i],bytes[i])).count()as u64;total+=counts.iter().map(|&count|u64::from(count)).sum::<u64>();}total}fn characters(text:&[u8])->u64{if text.is_ascii(){return text.len()as u64;}let is_continuation=|byte:u8|byte&0b1100_0000==0b1000_0000;let marks=text.windows(3).filter(|&three|three=="\u{feff}".as_bytes()).count();(text.iter().filter(|& &byte|!is_continuation(byte)).count()-marks)as u64}impl fmt::Display for Place{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{std::write!(f,"{}:{}",self.line_number,self.column)}}}
mod records{use super::lines::Lines;use super::{Field,Result,Scanner};const LONG_LIST:usize=256;impl Scanner<'_>{pub fn field(&mut self,field:&Field)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.name,field.low..=field.high)?-field.base);}let index=match*self.buffer.advance(1)?{[byte]=>field.letter_index(byte),_=>None,};index.map(u32::from).ok_or_else(| |self.reject(field.name))}pub fn letters(&mut self,things:&str,count:usize,field:&Field)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let done=letters.len();let mut take=|[letter]:[u32;1]|letters.push(letter as u8);if field.letters.is_some()&&self.batched_records(count-done,&[*field],&mut take)>0{continue;}let token=self.buffer.advance(count-done)?;letters.extend(token.iter().map_while(|&byte|field.letter_index(byte)));if token.is_empty()||letters.len()-done<token.len(){return Err(self.reject(field.name).after(done,count,things));}else if letters.len()>count{return Err(self.reject(std::format_args!("{count} {things} in all")));}}Ok(letters)}fn batched_records<const N:usize>(&mut self,wanted:usize,fields:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let buffer=&mut self.buffer;if N==0||!buffer.prepare_batch(N){return 0;}let(numbers,tails)=buffer.batch.unread();let mut taken=0;'records:for(numbers,tails)in numbers.chunks_exact(N).zip(tails.chunks_exact(N)).take(wanted){let mut record=[0;N];for i in 0..N{match fields[i].value(numbers[i],tails[i]){Some(value)=>record[i]=value,None=>break 'records,}}take(record);taken+=1;}if taken>0{(buffer.start,buffer.next)=buffer.batch.take(taken*N);}taken}}}
mod spaces{#![allow(unsafe_code)]use super::cpu::{Cpu,bits_where};#[inline(always)]pub fn is_space(byte:u8)->bool{std::matches!(byte,b' '|b'\t'..=b'\r')}#[inline(always)]pub fn is_line_end(byte:u8)->bool{std::matches!(byte,b'\n'|b'\r')}#[inline(always)]pub fn spaces(cpu:Cpu,block:&[u8])->u64{let block=&block[..64];#[cfg(target_arch="x86_64")]if cpu.avx2{use std::arch::x86_64::*;return unsafe{let low=mark_spaces(_mm256_loadu_si256(block.as_ptr().cast()));let high=mark_spaces(_mm256_loadu_si256(block[32..].as_ptr().cast()));u64::from(_mm256_movemask_epi8(low)as u32)|((_mm256_movemask_epi8(high)as u64)<<32)};}let _=cpu;bits_where(block,is_space)}#[cfg(target_arch="x86_64")]#[inline(always)]pub unsafe fn mark_spaces(bytes:std::arch::x86_64::__m256i)->std::arch::x86_64::__m256i{use std::arch::x86_64::*;const BY_LOW_BITS:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";unsafe{let table=_mm256_broadcastsi128_si256(_mm_loadu_si128(BY_LOW_BITS.as_ptr().cast()));_mm256_cmpeq_epi8(_mm256_shuffle_epi8(table,bytes),bytes)}}#[inline(always)]pub fn leading_spaces(cpu:Cpu,text:&[u8])->usize{const SHORT:usize=8;match text.iter().take(SHORT).position(|&byte|!is_space(byte)){Some(length)=>length,None=>long_run(cpu,text),}}#[inline(never)]fn long_run(cpu:Cpu,text:&[u8])->usize{cpu.run(#[inline(always)]|cpu|{let mut length=0;while length+64<=text.len(){let run=spaces(cpu,&text[length..]).trailing_ones()as usize;length+=run;if run<64{break;}}length+text[length..].iter().take_while(|& &byte|is_space(byte)).count()},)}}
mod text{use super::spaces::{is_space,leading_spaces};use super::{Chars,Cpu,Result,Scanner};impl Scanner<'_>{pub fn word(&mut self,name:&str,limit:usize,accept:impl Fn(&[u8])->bool,)->Result<&[u8]>{let word=self.buffer.advance(limit)?;if word.is_empty()||!accept(word){Err(self.reject(name))}else if word.len()>limit{Err(self.reject(std::format_args!("{name}, of length {limit} at most")))}else{Ok(self.buffer.token())}}pub fn row(&mut self,cell_name:&str,width:usize,cells:&Chars)->Result<&[u8]>{let row=self.buffer.advance(width)?;if let Some(column)=row.iter().position(|&cell|!cells.contains(cell)){self.buffer.start+=column;Err(self.reject(cell_name))}else if row.len()!=width{let this=match row.len(){0=>String::new(),length if length<width=>std::format!(" (this one has {length})"),_=>" (this one is wider)".to_owned(),};Err(self.reject(std::format_args!("a row of width {width}{this}")))}else{Ok(self.buffer.token())}}pub fn grid(&mut self,cell_name:&str,(height,width):(usize,usize),cells:&Chars,padding:u8,grid:&mut Vec<u8>,)->Result<()>{let stride=padded(width);grid.clear();grid.resize(height*stride,padding);let mut done=0;loop{done+=self.cpu().run(#[inline(always)]|cpu|self.usual_rows(cpu,width,cells,&mut grid[done*stride..]),);if done==height{return Ok(());}let row=self.row(cell_name,width,cells).map_err(|error|error.after(done,height,"rows"))?;grid[done*stride..][..width].copy_from_slice(row);done+=1;}}#[inline(always)]fn usual_rows(&mut self,cpu:Cpu,width:usize,cells:&Chars,grid:&mut[u8])->usize{let(mut text,mut count,stride)=(self.buffer.unread(),0,padded(width));let past_the_row:u64=!0<<(width%64);for row in grid.chunks_exact_mut(stride){let line=&text[leading_spaces(cpu,text)..];if line.len()<stride||!is_space(line[width]){break;}let mut fits=cells.find(cpu,&line[stride-64..])|past_the_row;for block in line[..stride-64].chunks_exact(64){fits&=cells.find(cpu,block);}if fits!=!0{break;}row[..width].copy_from_slice(&line[..width]);(text,count)=(&line[width..],count+1);}if count>0{let next=self.buffer.end-text.len();(self.buffer.start,self.buffer.next)=(next-width,next);}count}}#[inline(always)]fn padded(width:usize)->usize{(width/64+1)*64}}
mod text_lines{use super::buffer::CTRL_Z;use super::spaces::is_line_end;use super::{Result,Scanner};const BYTE_ORDER_MARK:[u8;3]=[0xef,0xbb,0xbf];#[derive(Default)]pub struct Progress{has_read_a_line:bool,text_until:u64,}impl Scanner<'_>{}}}}
}
