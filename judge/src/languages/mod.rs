//! The languages, and how a source file in each becomes a program.

mod build;
mod cache;
mod compiler;
mod encoding;
mod finding;
pub mod helper;
mod java;
mod native;
mod object_key;
pub mod sanitizer;
mod source;
mod table;

pub use compiler::CompileError;
pub use finding::Finding;
pub use native::compile_rust;
pub use source::Source;
pub use table::{Allowance, Language};
