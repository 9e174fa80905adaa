//! The largest inputs, each built against one kind of solution.

use super::random;
use crate::check::MOST_NUMBERS;
use crate::model::written;
use crate::solution::input::LARGEST;
use common_io::shapes;
use common_io::testkit::Shape;

pub const SHAPES: &[Shape] = shapes![
    "random", "slow input" => |rng, scale| random::input(rng, MOST_NUMBERS * scale);
    "largest", "a 16-bit sum" => |_, scale| written(&vec![LARGEST; MOST_NUMBERS * scale]);
];
