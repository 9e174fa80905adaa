//! # Keys (Baekjoon 9328)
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
//! The map is turned into bits, 64 cells to a word. The flood (see `flood`)
//! fills whole corridors at a time, and never covers a cell twice.
//! Between floods, `letters` finds new keys and their doors a word at a time.
//!
//! A building of h by w cells takes O(h w) steps at worst: the flood is linear,
//! and each of the 26 keys costs a pass over the words that still have letters.
//! Memory is O(h w), for one building at a time.

mod flood;
pub(crate) mod input;
mod letters;

use self::input::{Building, DOCUMENT};
use self::{flood::Flood, letters::Letters};
use common_io::{Cpu, Result, Scanner};
use std::{cmp::Ordering::Equal, io::Write};

/// Reads the buildings one at a time, and writes each one's documents.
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
        if !letters.pick_up_keys(cpu, &building.cells, flood) {
            break;
        }
        letters.open_doors(cpu, &building.cells, flood);
    }
    let mut documents = 0;
    for (cells, dry) in building.cells.chunks_exact(64).zip(flood.dry()) {
        documents += (cpu.compare(cells, Equal, DOCUMENT) & !dry).count_ones();
    }
    documents
}
