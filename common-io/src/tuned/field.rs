//! What a column of a list may hold.

use std::ops::RangeInclusive;

/// In a table of letters, this marks one that the field does not allow.
pub const NOT_ALLOWED: u8 = u8::MAX;

/// One column of a list: its name, and what it may hold.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) low: u32,
    pub(crate) high: u32,
    /// This is subtracted from a number: 1 for an index, and otherwise 0. It is at most `low`.
    pub(crate) base: u32,
    /// For a field of letters, the index of each ASCII character.
    pub(crate) letters: Option<[u8; 128]>,
}

impl Field {
    /// A number within `range`.
    #[inline]
    pub fn int(name: &'static str, range: RangeInclusive<u32>) -> Field {
        let (low, high) = range.into_inner();
        Field { name, low, high, base: 0, letters: None }
    }

    /// A number from 1 to `count`, given as an index from 0.
    #[inline]
    pub fn index(name: &'static str, count: u32) -> Field {
        Field { base: 1, ..Field::int(name, 1..=count) }
    }

    /// One of the `letters`, in either case, given as its index there. Digits and marks may be
    /// letters too, as in `b"0123456789"` or `b"+-"`.
    ///
    /// # Panics
    ///
    /// If one of the `letters` is not visible ASCII.
    #[inline]
    pub fn letter(name: &'static str, letters: &[u8]) -> Field {
        let mut indices = [NOT_ALLOWED; 128];
        for (letter, index) in letters.iter().zip(0..NOT_ALLOWED) {
            assert!(letter.is_ascii_graphic(), "a field's letters must be visible ASCII");
            indices[usize::from(letter.to_ascii_lowercase())] = index;
            indices[usize::from(letter.to_ascii_uppercase())] = index;
        }
        Field { letters: Some(indices), ..Field::int(name, 0..=u32::MAX) }
    }

    #[inline(always)]
    pub(crate) fn letter_index(&self, byte: u8) -> Option<u8> {
        let index = *self.letters.as_ref()?.get(usize::from(byte))?;
        (index != NOT_ALLOWED).then_some(index)
    }
}
