//! The languages, and how a source file in each becomes a program.

mod build;
mod compiler;
mod java;
mod native;
mod table;

pub use build::Source;
pub use compiler::{Built, compile_native};
pub use table::{LANGUAGES, Language, RUST_FLAGS, Toolchain};
