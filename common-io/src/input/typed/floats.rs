//! `f64` as a readable type. It has a file of its own, since many submissions do not need it.

use crate::{Readable, Result, Scanner};

impl Readable for f64 {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<f64> {
        input.float("a number", ..)
    }
}
