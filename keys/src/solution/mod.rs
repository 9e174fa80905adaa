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

mod flood;
pub(crate) mod input;
mod letters;

use self::input::{Building, DOCUMENT};
use self::{flood::Flood, letters::Letters};
use common_io::{Cpu, Result, Scanner};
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
