//! Sum: a worked example to replace.
//!
//! Start reading at `solution/mod.rs`.

mod check;
mod explain;
#[clippy::msrv = "1.63"]
mod solution;
#[cfg(feature = "testkit")]
#[doc(hidden)]
pub mod testkit;

pub use solution::solve;

#[doc(hidden)]
pub const PROGRAM: common_io::cli::Program = common_io::cli::Program {
    name: env!("CARGO_PKG_NAME"),
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
    solve,
    explain: explain::explain,
    restate: check::restate,
};
