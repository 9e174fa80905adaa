//! Printing.
//!
//! `macros` and `handle` are the two ways to print. `stdout` decides whether their text may be
//! held back, and `held` holds it. `one_value` and `digits` are short cuts for the usual values.

mod digits;
mod exit;
pub mod handle;
mod held;
pub mod joined;
mod macros;
pub mod one_value;
pub mod stdout;
