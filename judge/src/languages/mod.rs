//! The languages, and how a source file in each becomes a program.
//!
//! All that we know of a language is in its own file. `table` lists them.

mod c;
mod c_checks;
mod cache;
mod compiler;
mod encoding;
pub mod helper;
mod java;
mod javascript;
mod kotlin;
mod language;
mod object_key;
mod python;
pub mod rust;
pub mod sanitizer;
pub mod table;

pub use cache::hash;
pub use compiler::CompileError;
pub use language::{Allowance, Crates, Language, Package, Source};
