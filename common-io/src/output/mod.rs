//! Printing. Standard output has one buffer, in `stdout`, which all ways to print share.

mod digits;
pub mod exit;
pub mod handle;
pub mod joined;
mod lock;
mod macros;
pub mod one_value;
pub mod printer;
pub mod stdout;
