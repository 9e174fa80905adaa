//! The integration tests, with a module for each subject. One program builds sooner than many.

mod both_scanners;
mod habits;
mod scanner;
mod support;
mod typed;

// The plain scanner, and what it needs of its crate.
#[path = "../../src/error.rs"]
#[allow(dead_code)]
mod error;
#[path = "../../src/integer.rs"]
mod integer;
/// What `input/mod.rs` holds under `cfg(plain_scanner)`. One program cannot have the crate twice.
#[path = "../../src/input"]
#[allow(dead_code)]
mod plain {
    mod floats;
    mod integers;
    mod lines;
    mod lists;
    mod plain_scanner;
    mod ranges;
    mod spaces;
    mod words;
    pub use plain_scanner::Scanner;
}
