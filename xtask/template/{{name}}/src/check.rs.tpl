//! The statement's own limits, rules and layout.

use crate::model::{read_all, written};
use common_io::{Result, Scanner};

pub const MOST_NUMBERS: usize = 1_000;

pub fn restate(input: &mut Scanner) -> Result<String> {
    Ok(written(&read_all(input, MOST_NUMBERS)?))
}
