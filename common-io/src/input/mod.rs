//! The everyday scanner.
//!
//! A `Scanner` owns the buffer, and finds the next token or the next line in it. There are two,
//! a plain one and a tuned one, and they share all else. `integers`, `floats`, `words` and `lines`
//! each convert what has been found, and `lists` and `typed` call those.

#[cfg(plain_scanner)]
mod plain_scanner;
#[cfg(not(plain_scanner))]
pub mod tuned_scanner;

mod floats;
mod integers;
mod lines;
mod lists;
mod ranges;
pub mod spaces;
pub mod typed;
mod words;

#[cfg(plain_scanner)]
pub use self::plain_scanner::Scanner;
#[cfg(not(plain_scanner))]
pub use self::tuned_scanner::Scanner;
