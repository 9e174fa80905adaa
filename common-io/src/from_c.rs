//! Declaring a function of the system, in a way that every edition takes.

/// Edition 2024 demands `unsafe extern`, which Rust 1.63 refuses. Only in that edition
/// does `_` count as an expression, so it picks the right arm.
macro_rules! from_c {
    ($edition:expr, $abi:tt, $($all:tt)*) => { unsafe extern $abi { $($all)* } };
    (_, $abi:tt, $($all:tt)*) => { extern $abi { $($all)* } };
}
