//! The integration tests, with a module for each subject. One program builds sooner than many.

mod command_line;
mod properties;
