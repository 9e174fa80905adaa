//! The bytes that are tested together.

use std::convert::TryInto;

/// The length of a block. A test gives a mask, in which bit `i` is about byte `i`.
pub const BLOCK: usize = 64;

/// The first `N` of `items`, as an array. It panics if there are fewer.
#[inline(always)]
pub fn first<T, const N: usize>(items: &[T]) -> &[T; N] {
    items[..N].try_into().unwrap()
}

/// Bit `i` says whether `bytes[i]` passes the `test`. `N` is at most a block.
#[inline(always)]
pub fn mask_where<const N: usize>(bytes: &[u8; N], test: impl Fn(u8) -> bool) -> u64 {
    // A multiplication by this moves the lowest bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut passed = [[0; 8]; 8];
    for i in 0..N {
        passed[i / 8][i % 8] = u8::from(test(bytes[i]));
    }
    let gather = |eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(passed.map(gather))
}
