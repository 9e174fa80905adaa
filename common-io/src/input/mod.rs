//! The everyday scanner.
//!
//! `scanner` owns the buffer, and finds the next token or the next line in it. `integers`,
//! `floats`, `words` and `lines` each convert what it has found, and `lists` and `typed` call those.

pub mod block;
mod floats;
mod integers;
mod lines;
mod lists;
mod place;
mod ranges;
pub mod scanner;
pub mod spaces;
pub mod typed;
pub mod vector;
mod words;
