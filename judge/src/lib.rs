//! The offline judge. The `judge` command and `cargo xtask` are its two hosts.
//!
//! `commands` stands above the other modules, and none of them knows a command.
//! The library serves this workspace alone.
#![doc(hidden)]
#![allow(missing_docs)]

pub mod cases;
pub mod commands;
pub mod files;
pub mod languages;
mod parallel;
pub mod problems;
mod report;
pub mod run;
mod sanitizer;
pub mod text;
pub mod verdict;
