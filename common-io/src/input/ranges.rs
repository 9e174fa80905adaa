//! The ranges that a read of a number takes.

use crate::integer::Integer;
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull};
use std::ops::{RangeInclusive, RangeTo, RangeToInclusive};

/// The values that a number may have, such as `1..=9`, or `..` for every value of its type.
pub trait ValueRange<T> {
    fn inclusive(self) -> RangeInclusive<T>;
}

impl<T> ValueRange<T> for RangeInclusive<T> {
    #[inline(always)]
    fn inclusive(self) -> Self {
        self
    }
}

macro_rules! ranges_of_integers {
    ($($range:ty),*) => {$(
        impl<T: Integer> ValueRange<T> for $range {
            #[inline(always)]
            fn inclusive(self) -> RangeInclusive<T> {
                let low = match self.start_bound() {
                    Bound::Included(&low) => low,
                    _ => T::MIN,
                };
                match self.end_bound() {
                    Bound::Included(&high) => low..=high,
                    Bound::Excluded(&end) if end > T::MIN => low..=end - T::ONE,
                    // Nothing is below the lowest value, so this range is empty.
                    Bound::Excluded(_) => T::ONE..=T::MIN,
                    Bound::Unbounded => low..=T::MAX,
                }
            }
        }
    )*};
}
ranges_of_integers!(RangeFull, Range<T>, RangeFrom<T>, RangeTo<T>, RangeToInclusive<T>);
