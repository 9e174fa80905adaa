//! Printing.

pub mod printer;
