//! The largest inputs, each made to be hard for one kind of solution.

use super::random;
use crate::check::MOST_NUMBERS;
use crate::model::written;
use crate::solution::input::LARGEST;
use common_io::shapes;
use common_io::testkit::Shape;

pub const SHAPES: &[Shape] = shapes![
    "random", "reads its input slowly" => |rng, scale| random::input(rng, MOST_NUMBERS * scale);
    "largest", "keeps the sum in 16 bits" => |_, scale| written(&vec![LARGEST; MOST_NUMBERS * scale]);
];
