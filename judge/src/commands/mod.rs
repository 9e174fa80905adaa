//! `judge`, `stress` and `generate`. The first two load, run, diagnose and then print.

pub mod generate;
pub mod host;
mod inputs;
pub mod judge;
mod options;
mod report;
mod rows;
mod session;
pub mod status;
pub mod stress;
mod wording;
