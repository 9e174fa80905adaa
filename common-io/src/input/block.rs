//! The bytes that are tested together.

use std::convert::TryInto;

/// The length of a block. A test gives a mask, in which bit `i` is about byte `i`.
pub const BLOCK: usize = 64;

/// The first `N` of `items`, as an array. It panics if there are fewer.
#[inline(always)]
pub fn first<T, const N: usize>(items: &[T]) -> &[T; N] {
    items[..N].try_into().unwrap()
}
