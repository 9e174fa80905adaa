//! Random inputs, and simpler ones to shrink them to.

use crate::model::{read_all, written};
use crate::solution::input::{LARGEST, MOST_NUMBERS};
use common_io::testkit::{Arbitrary, Inputs, Rng};
use common_io::{Result, Scanner};
use itertools::Itertools;

pub fn input(rng: &mut Rng, size: usize) -> String {
    written(&(0..size).map(|_| rng.u32(..=LARGEST)).collect_vec())
}

pub fn smaller(input: &mut Scanner) -> Result<Inputs> {
    Ok(Box::new(read_all(input, MOST_NUMBERS)?.shrink().map(|numbers| written(&numbers))))
}
