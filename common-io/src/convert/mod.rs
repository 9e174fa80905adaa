//! What makes the reads fast: the buffer, and the fast paths that turn text into numbers.
//!
//! A vector is 32 bytes on which one instruction works at once; see `simd`.
//!
//! There are four ways to read a number. A faster one stops at anything unusual, and
//! leaves that to a slower one, so all four give the same results:
//!
//! 1. `record_lines` converts a whole short line, with vector instructions.
//! 2. `batch` converts a few hundred tokens at once, with vector instructions.
//! 3. `single` converts one token, eight bytes at a time.
//! 4. `buffer` finds one token, and the standard library parses it.
//!
//! `tokens` finds words, in the batch if it can. `short_decimals` converts most decimals of
//! a batch, and leaves the others to the standard library.

mod batch;
pub mod buffer;
pub mod digits;
mod short_decimals;
pub mod single;
mod tokens;
