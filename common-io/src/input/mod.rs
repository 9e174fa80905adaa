//! The everyday scanner.
//!
//! `tuned_scanner` owns the buffer, and finds the next token or the next line in it. `integers`,
//! `floats`, `words` and `lines` each convert what it has found, and `lists` and `typed` call those.

mod floats;
mod integers;
mod lines;
mod lists;
mod ranges;
pub mod spaces;
pub mod tuned_scanner;
pub mod typed;
mod words;

pub use self::tuned_scanner::Scanner;
