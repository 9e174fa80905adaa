//! The integration tests, with a module for each subject. One program builds sooner than many.

mod bundled_habits;
mod ci;
mod judge;
mod libraries;
mod new;
mod our_files;
mod our_submissions;
mod own_problems;
#[path = "../../../judge/tests/integration/support.rs"]
mod support;
