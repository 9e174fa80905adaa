//! A problem is a folder of cases, with an optional `problem.toml`, or a contest package.
//!
//! Some problems also have a kit: Rust code that makes, checks, answers, shrinks and
//! explains their inputs. `load.rs` turns all of this into what the judge needs.

mod cases;
mod claims;
mod doubts;
mod folder;
mod kattis;
mod layouts;
mod listing;
mod load;
mod mistakes;
mod oracle;
mod pairing;
mod polygon;
mod problem;
mod settings;
mod text_file;
mod unknown_pairs;

pub use cases::{Case, CleanCase, SEED};
pub use doubts::Doubt;
pub use listing::may_be_test;
pub use load::{Loaded, Scope, Selection, read};
pub use mistakes::{KnownMistakes, WrongOutputs};
pub use oracle::Oracle;
pub use problem::Problem;
pub use settings::{Convention, Settings, Strictness, Tolerance};
