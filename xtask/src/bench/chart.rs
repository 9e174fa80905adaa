//! The submissions' ratios as bars.

use super::contenders::SUBMISSION;
use super::table::Table;
use anyhow::Result;
use kit::explain::svg::{BLUE, FAINT, INK, Svg};

const NAMES_WIDTH: f64 = 160.0;
const BARS_WIDTH: f64 = 400.0;

pub fn draw(tables: &[Table]) -> Result<String> {
    let mut svg = Svg::new("A submission's time, as a multiple of the floor's");
    svg.note("Grey is the floor: starting a process and reading the input.");
    let ratios = tables.iter().flat_map(|table| table.ratios(SUBMISSION));
    let longest = ratios.fold(1.0, |most, (_, ratio)| ratio.max(most));
    let unit = BARS_WIDTH / longest;
    for table in tables {
        svg.heading(&table.problem);
        for (shape, ratio) in table.ratios(SUBMISSION) {
            let (left, top) = svg.reserve(NAMES_WIDTH + BARS_WIDTH + 40.0, 16.0);
            let x = left + NAMES_WIDTH;
            svg.text((x - 8.0, top + 10.0), r#"text-anchor="end""#, shape);
            for (length, fill) in [(ratio * unit, BLUE), (ratio.min(1.0) * unit, FAINT)] {
                svg.add(format_args!(r#"<path d="M{x} {top}h{length:.0}v12H{x}" fill="{fill}"/>"#));
            }
            svg.label((x + ratio * unit + 20.0, top + 6.0), INK, &format!("{ratio:.2}"));
        }
    }
    let mut text = Vec::new();
    svg.finish(&mut text)?;
    Ok(String::from_utf8(text)?)
}
