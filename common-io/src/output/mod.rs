//! Printing.
//!
//! `macros` and `handle` are the two ways to print. `stdout` decides whether their text may be
//! held back, and `held` holds it. `one_value` and `digits` are short cuts for the usual values,
//! which the plain scanner does without.

#[cfg(not(plain_scanner))]
mod digits;
mod exit;
pub mod handle;
mod held;
pub mod joined;
mod macros;
#[cfg(not(plain_scanner))]
pub mod one_value;
pub mod stdout;
