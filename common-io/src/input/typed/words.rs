//! The readable types that take a word.

use crate::{Readable, Result, Scanner};

/// In bytes. Without a limit, an input that never ends would fill the memory.
const LONGEST_WORD: usize = 100_000_000;

impl Readable for char {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<char> {
        input.char("a word")
    }
}

impl Readable for String {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<String> {
        input.string("a word", LONGEST_WORD)
    }
}

impl Readable for Vec<u8> {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<Vec<u8>> {
        Ok(input.word("a word", LONGEST_WORD, |_| true)?.to_vec())
    }
}

impl Readable for Vec<char> {
    #[inline]
    fn read_from(input: &mut Scanner) -> Result<Vec<char>> {
        Ok(String::read_from(input)?.chars().collect())
    }
}
