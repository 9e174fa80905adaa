//! Seeded properties: against the plain solution, and against the raw input.

use common_io::explain::Format;
use common_io::testkit::Kit;
use common_io::testkit::properties::random_inputs;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

const KIT: Kit = {{crate}}::testkit::KIT;

common_io::shared_property_tests!(KIT);

#[test]
fn sums_replay() {
    for input in random_inputs(&KIT) {
        let numbers = input.lines().skip(1).map(|line| line.parse::<u32>().unwrap()).collect_vec();
        let explanation = KIT.explanation(input.as_bytes(), Format::Json).unwrap();
        let expected = json!({"sum": numbers.iter().sum::<u32>(), "numbers": numbers});
        assert_eq!(serde_json::from_str::<Value>(&explanation).unwrap(), expected);
    }
}
