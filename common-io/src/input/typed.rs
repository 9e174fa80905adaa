//! Reads for which the type says what to read.

use super::Scanner;
use super::words::LONGEST_TEXT;
use crate::error::Result;
use crate::integer::Integer;

/// A row of width 0 takes no input. Without a limit, a wrong height could fill the memory.
const MOST_EMPTY_ROWS: usize = 10_000_000;

/// A type that [`Scanner::read`], [`Scanner::list`] and [`Scanner::table`] can read.
///
/// | Type | What it reads |
/// | --- | --- |
/// | Any integer type | A whole number, as [`Scanner::int`] does |
/// | [`Usize1`] | A whole number from 1, less 1 |
/// | `f64` | A decimal, as [`Scanner::float`] does |
/// | `char` | A word of one character |
/// | `String`, `Vec<char>` | A word in UTF-8, of up to 100,000,000 bytes |
/// | `Vec<u8>` | The bytes of such a word, in any encoding |
/// | A tuple of up to 12 items, or an array | Its items, in order |
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from(input: &mut Scanner) -> Result<Self>;

    /// Reads `count` values.
    #[inline]
    fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<Self>> {
        input.repeat("items", count, Self::read_from)
    }
}

/// A number that counts from 1 in the input, and from 0 here. A 0 in the input is an error.
///
/// ```
/// use common_io::{Scanner, Usize1};
///
/// let (Usize1(from), Usize1(to)) = Scanner::new("1 3".as_bytes()).read()?;
/// assert_eq!((from, to), (0, 2));
/// # Ok::<(), common_io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Scanner<'_> {
    /// Reads a value of any [`Readable`] type.
    ///
    /// # Errors
    ///
    /// If a token does not fit its type, or the input ends or cannot be read.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::read_from(self)
    }

    /// Reads `count` values, each as [`read`](Self::read) does.
    ///
    /// # Errors
    ///
    /// As for `read`. If the input ends, the error says how many values are missing.
    #[inline]
    pub fn list<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        T::list_from(self, count)
    }

    /// Reads `height` lists of `width` values, for `table[row][column]`.
    ///
    /// # Errors
    ///
    /// As for [`list`](Self::list), and if `width` is 0 and `height` is above 10,000,000.
    pub fn table<T: Readable>(&mut self, height: usize, width: usize) -> Result<Vec<Vec<T>>> {
        if width == 0 && height > MOST_EMPTY_ROWS {
            return Err(self.reject(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0")));
        }
        self.repeat("rows", height, |input| T::list_from(input, width))
    }
}

impl<T: Integer> Readable for T {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<T> {
        input.int("a whole number", ..)
    }

    #[inline]
    fn list_from(input: &mut Scanner, count: usize) -> Result<Vec<T>> {
        input.ints("a whole number", count, ..)
    }
}

/// Makes each type readable, with the read that follows it.
macro_rules! readable {
    ($($type:ty: $input:ident => $read:expr,)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from($input: &mut Scanner) -> Result<Self> {
                $read
            }
        }
    )*};
}
readable! {
    Usize1: input => Ok(Usize1(input.int("a whole number", 1..=usize::MAX)? - 1)),
    f64: input => input.float("a number", ..),
    char: input => input.char("a word"),
    String: input => input.string("a word", LONGEST_TEXT),
    Vec<u8>: input => Ok(input.word("a word", LONGEST_TEXT, |_| true)?.to_vec()),
    Vec<char>: input => Ok(input.next_word()?.chars().collect()),
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<Self> {
        let mut items = [(); N].map(|()| None);
        for item in &mut items {
            *item = Some(T::read_from(input)?);
        }
        Ok(items.map(|item| item.expect("every item is read")))
    }
}

/// Makes the tuple of these types readable, and then each shorter one.
macro_rules! tuples {
    () => {};
    ($first:ident $($other:ident)*) => {
        impl<$first: Readable, $($other: Readable),*> Readable for ($first, $($other),*) {
            #[inline(always)]
            fn read_from(input: &mut Scanner) -> Result<Self> {
                Ok(($first::read_from(input)?, $($other::read_from(input)?),*))
            }
        }
        tuples!($($other)*);
    };
}
tuples!(A B C D E F G H I J K L);
