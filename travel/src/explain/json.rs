//! The itinerary as JSON. It holds only numbers, so nothing needs escaping.

use super::Itinerary;
use crate::model::Flight;
use std::io::{self, Write};

pub fn write(itinerary: &Itinerary, output: &mut dyn Write) -> io::Result<()> {
    let objects: Vec<String> = itinerary.route.iter().flatten().map(object).collect();
    let array = format!("[{}]", objects.join(","));
    let flights = if itinerary.route.is_some() { &array } else { "null" };
    writeln!(output, r#"{{"score":{},"flights":{flights}}}"#, itinerary.score())
}

fn object(Flight { from, to, score }: &Flight) -> String {
    format!(r#"{{"from":{},"to":{},"score":{score}}}"#, from + 1, to + 1)
}
