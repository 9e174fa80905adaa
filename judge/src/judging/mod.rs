//! The verdict on one case.

pub mod compare;
pub mod verdict;
