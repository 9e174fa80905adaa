//! The itinerary as JSON.

use super::Itinerary;
use crate::model::Flight;
use kit::explain::json_array;
use std::io::{self, Write};

pub fn write(itinerary: &Itinerary, output: &mut dyn Write) -> io::Result<()> {
    write!(output, r#"{{"score":{},"flights":"#, itinerary.score())?;
    match &itinerary.route {
        Some(route) => json_array(output, route, |output, Flight { from, to, score }| {
            write!(output, r#"{{"from":{},"to":{},"score":{score}}}"#, from + 1, to + 1)
        })?,
        None => write!(output, "null")?,
    }
    writeln!(output, "}}")
}
