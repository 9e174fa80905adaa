//! The line and the column of an error, as numbers.

use crate::Error;

impl Error {
    /// The line of the wrong token, from 1. An I/O failure has none.
    ///
    /// ```
    /// let error = common_io::Scanner::new("\n  x".as_bytes()).int("a digit", 0..=9).unwrap_err();
    /// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    /// ```
    pub fn line(&self) -> Option<u64> {
        self.number_of_place(0)
    }

    /// The column of the wrong token, in characters from 1. An I/O failure has none.
    pub fn column(&self) -> Option<u64> {
        self.number_of_place(1)
    }

    /// A message starts with `LINE:COLUMN:`. Users match on `Error::Invalid(String)` and
    /// `Error::Ended(String)`, so an error has no other room for its place.
    fn number_of_place(&self, index: usize) -> Option<u64> {
        match self {
            Error::Invalid(message) | Error::Ended(message) => {
                message.split(':').nth(index)?.parse().ok()
            }
            Error::Read(_) | Error::Write(_) => None,
        }
    }
}
