//! A problem is a folder of cases, with an optional `problem.toml`, or a contest package.
//!
//! Some problems also have a kit: Rust code that makes, checks, answers, shrinks and
//! explains their inputs. `load` turns all of this into what the judge needs.

pub mod cases;
pub mod doubts;
mod folder;
mod kattis;
mod layouts;
mod listing;
pub mod load;
pub mod mistakes;
pub mod oracle;
mod pairing;
mod polygon;
pub mod problem;
pub mod settings;
mod text_file;
