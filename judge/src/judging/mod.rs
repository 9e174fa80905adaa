//! Running a program on a clean input, and comparing its output.

mod checker;
mod comparison;
mod excerpt;
pub mod first_failure;
mod numbers;
mod prepare;
mod rules;
mod slow_pass;
mod tokens;
mod trial;
mod verdict;

pub use first_failure::Tried;
pub use prepare::load;
pub use rules::Rules;
pub use slow_pass::SlowPass;
pub use trial::Trial;
pub use verdict::{Hint, Judged, Verdict};
