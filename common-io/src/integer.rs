//! What the scanner needs to know of an integer type.

use std::convert::TryFrom;
use std::{fmt::Display, ops::Sub, str::FromStr};

/// Any of Rust's twelve integer types.
pub trait Integer:
    Copy + PartialOrd + Display + FromStr + TryFrom<i128> + Sub<Output = Self>
{
    const MIN: Self;
    const MAX: Self;
    const ONE: Self;
}

macro_rules! integers {
    ($($int:ident)*) => {$(
        impl Integer for $int {
            const MIN: $int = $int::MIN;
            const MAX: $int = $int::MAX;
            const ONE: $int = 1;
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
