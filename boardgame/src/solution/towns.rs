//! Sets of towns, as bits.

/// Has room for `64 * W` towns.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Towns<const W: usize>(pub [u64; W]);

impl<const W: usize> Towns<W> {
    pub const NONE: Self = Towns([0; W]);

    #[inline(always)]
    pub fn insert(&mut self, town: usize) {
        self.0[town / 64] |= 1 << (town % 64);
    }

    #[inline(always)]
    pub fn contains(&self, town: usize) -> bool {
        (self.0[town / 64] >> (town % 64)) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        self.join(other, |a, b| a & b)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        self.join(other, |a, b| a | b)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.join(other, |a, b| a & !b)
    }

    #[inline(always)]
    pub fn join(mut self, other: Self, on_words: impl Fn(u64, u64) -> u64) -> Self {
        for i in 0..W {
            self.0[i] = on_words(self.0[i], other.0[i]);
        }
        self
    }
}
