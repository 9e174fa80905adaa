//! # Keys (Baekjoon 9328): the tuned solution
//!
//! Read `plain.rs` first. Keys are never used up, and we can always return the way we came.
//! So a reachable cell stays reachable, and the order of our moves does not matter. We do a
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
//! 3. There are no lists of waiting doors. One loop over the words opens all the doors
//!    of a key (see `letters`).
//! 4. A key may open hundreds of doors that lead almost nowhere. To follow each would
//!    cost a mispredicted branch. While there are many, we step from all visited cells
//!    at once, with no branches.
//! 5. We pick up keys after each such step, so that several keys share the next steps.
//!
//! A building of h by w cells takes O(h w) steps at worst: the fill visits no cell
//! twice, and each of the 26 keys costs a bounded number of loops over the words.
//! Memory is O(h w), for one building at a time.

mod flood;
pub(crate) mod input;
mod letters;

use self::input::{Building, DOCUMENT};
use self::{flood::Flood, letters::Letters};
use common_io::{Cpu, Result, Scanner};
use std::{cmp::Ordering::Equal, io::Write};

/// The submission starts here. Under Cargo, the command in `main.rs` calls `solve`.
#[cfg_attr(not(submission), allow(dead_code))]
fn main() -> std::process::ExitCode {
    common_io::run(solve)
}

/// Reads the buildings one at a time, and writes each one's documents.
///
/// # Errors
///
/// If the input is no list of buildings within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    // These are made once, so that every building reuses their memory.
    let mut flood = Flood::default();
    let mut letters = Letters::default();
    let cpu = input.cpu();
    input::for_each_building(input, |building| {
        let documents = cpu.run(
            #[inline(always)]
            |cpu| documents(cpu, building, &mut flood, &mut letters),
        );
        Ok(writeln!(output, "{documents}")?)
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
