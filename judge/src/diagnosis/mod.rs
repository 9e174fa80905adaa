//! The third step: choosing the failure to report, and gathering all that is known of it.

pub mod choice;
mod doubts;
pub mod failure;
pub mod findings;
mod named_file;
pub mod smaller;
