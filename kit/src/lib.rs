//! What our three solvers share, besides the scanner. None of it is ever bundled.

#[cfg(feature = "assertions")]
pub mod assertions;
pub mod clean;
pub mod cli;
pub mod explain;
#[cfg(feature = "generators")]
pub mod generators;
