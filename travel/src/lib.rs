//! Travel (Baekjoon 2157): the best route through at most M cities.
//!
//! Start reading at `plain.rs`. The tuned solution starts at `solution/mod.rs`.

mod check;
mod explain;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub mod generators;
mod model;
// A program of its own. Here it gives the expected answers, and its `main` is not used.
#[cfg(feature = "generators")]
#[allow(dead_code)]
mod plain;
#[clippy::msrv = "1.63"]
mod solution;

pub use solution::solve;

#[doc(hidden)]
pub const PROGRAM: kit::cli::Program = kit::cli::Program {
    name: env!("CARGO_PKG_NAME"),
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
    solve,
    explain: explain::explain,
    restate: check::restate,
};
