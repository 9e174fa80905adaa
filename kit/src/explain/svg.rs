//! A picture that grows downwards. It brings its own background, so it reads
//! the same on light and dark pages.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

/// The colour of text.
pub const INK: &str = "#1f2328";
/// The colour of what matters little.
pub const FAINT: &str = "#8c959f";
/// The colour of the background.
pub const PAPER: &str = "#ffffff";
/// The colour that highlights.
pub const MARK: &str = "#ffd75e";
/// A red that is easy to read on the background.
pub const RED: &str = "#cf222e";
/// A green that is easy to read on the background.
pub const GREEN: &str = "#1a7f37";
/// A blue that is easy to read on the background.
pub const BLUE: &str = "#0969da";

/// The space around the picture, in pixels.
pub const MARGIN: f64 = 20.0;
/// A route is cut short after this many legs. A leg is one step from a stop to the next.
const MOST_LEGS: usize = 1000;
const LEGS_PER_ROW: usize = 10;

/// Pixels from the left, and from the top.
pub type Point = (f64, f64);

/// A picture that is being drawn.
pub struct Svg {
    title: String,
    body: String,
    width: f64,
    bottom: f64,
}

/// One step of a route: where it ends, and how its arc looks.
pub struct Leg {
    /// The number of the stop at which it ends.
    pub to: usize,
    /// The text above the arc.
    pub label: String,
    /// The colour of the arc.
    pub colour: &'static str,
    /// Whether the arc is dashed.
    pub dashed: bool,
}

impl Svg {
    /// A picture that has only its heading.
    pub fn new(title: &str) -> Svg {
        let mut svg = Svg { title: escape(title), body: String::new(), width: 0.0, bottom: MARGIN };
        svg.heading(title);
        svg
    }

    /// Makes room below all that is drawn, and gives its top left corner.
    pub fn reserve(&mut self, width: f64, height: f64) -> Point {
        self.width = self.width.max(width + 2.0 * MARGIN);
        self.bottom += height;
        (MARGIN, self.bottom - height)
    }

    /// Adds markup as it is. Words go through the methods that escape them.
    pub fn add(&mut self, markup: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{markup}");
    }

    /// Adds a line of bold text.
    pub fn heading(&mut self, text: &str) {
        self.line(text, 16.0, "bold");
    }

    /// Adds a line of ordinary text.
    pub fn note(&mut self, text: &str) {
        self.line(text, 13.0, "normal");
    }

    fn line(&mut self, text: &str, size: f64, weight: &str) {
        let (x, top) = self.reserve((text.chars().count() as f64 * size * 0.6).ceil(), size + 10.0);
        let style = format!(r#"font-size="{size}" font-weight="{weight}" text-anchor="start""#);
        self.text((x, top + size + 2.0), &style, text);
    }

    /// Text whose baseline is at this point. `style` holds more attributes, and may be empty.
    pub fn text(&mut self, (x, y): Point, style: &str, text: &str) {
        let attributes = format!(r#"x="{x}" y="{y}" {style}"#);
        self.add(format_args!("<text {}>{}</text>", attributes.trim_end(), escape(text)));
    }

    /// Small text centred on a point, with a white outline so that it reads over lines.
    pub fn label(&mut self, (x, y): Point, colour: &str, text: &str) {
        let place = format!(r#"x="{x:.0}" y="{:.0}""#, y + 4.0);
        let text = escape(text);
        self.add(format_args!(r#"<text {place} stroke="{PAPER}" stroke-width="4">{text}</text>"#));
        self.add(format_args!(r#"<text {place} fill="{colour}">{text}</text>"#));
    }

    /// A numbered circle: a town or a city.
    pub fn stop(&mut self, (x, y): Point, number: usize, marked: bool) {
        let fill = if marked { MARK } else { PAPER };
        let style = format!(r#"r="16" fill="{fill}" stroke="{INK}""#);
        self.add(format_args!(r#"<circle cx="{x:.0}" cy="{y:.0}" {style}/>"#));
        self.add(format_args!(r#"<text x="{x:.0}" y="{:.0}">{number}</text>"#, y + 4.0));
    }

    /// A curve whose middle is `rise` above the straight line. Gives that middle.
    pub fn arc(&mut self, (x1, y1): Point, (x2, y2): Point, rise: f64, stroke: &str) -> Point {
        let (x, y) = ((x1 + x2) / 2.0, (y1 + y2) / 2.0);
        let path = format!("M{x1:.0} {y1:.0}Q{x:.0} {:.0} {x2:.0} {y2:.0}", y - 2.0 * rise);
        self.add(format_args!(r#"<path d="{path}" fill="none" {stroke}/>"#));
        (x, y - rise)
    }

    /// A route from stop 1, in rows that are read like lines of text.
    pub fn route(&mut self, legs: &[Leg]) {
        const STEP: f64 = 72.0;
        if legs.len() > MOST_LEGS {
            let left_out = legs.len() - MOST_LEGS;
            self.note(&format!("The last {left_out} of {} steps are left out.", legs.len()));
        }
        let mut from = 1;
        for row in legs[..legs.len().min(MOST_LEGS)].chunks(LEGS_PER_ROW) {
            let (left, top) = self.reserve(row.len() as f64 * STEP + 34.0, 66.0);
            let point = |index: usize| (left + 17.0 + index as f64 * STEP, top + 44.0);
            for (index, leg) in row.iter().enumerate() {
                let style = stroke(leg.colour, 3.0, leg.dashed);
                let (x, y) = self.arc(point(index), point(index + 1), 16.0, &style);
                self.label((x, y - 13.0), INK, &leg.label);
                self.stop(point(index), from, true);
                from = leg.to;
            }
            self.stop(point(row.len()), from, true);
        }
    }

    /// Writes the whole file.
    pub fn finish(self, output: &mut dyn Write) -> io::Result<()> {
        let width = self.width.ceil();
        let height = (self.bottom + MARGIN).ceil();
        let size = format!(r#"width="{width}" height="{height}""#);
        let text =
            format!(r#"font-family="sans-serif" font-size="12" text-anchor="middle" fill="{INK}""#);
        let namespace = r#"xmlns="http://www.w3.org/2000/svg""#;
        writeln!(output, r#"<svg {namespace} {size} viewBox="0 0 {width} {height}" {text}>"#)?;
        writeln!(output, "<title>{}</title>", self.title)?;
        writeln!(output, r#"<rect {size} rx="8" fill="{PAPER}" stroke="{FAINT}"/>"#)?;
        writeln!(output, "{}</svg>", self.body)
    }
}

/// The attributes of a line.
pub fn stroke(colour: &str, width: f64, dashed: bool) -> String {
    let dashes = if dashed { r#" stroke-dasharray="4 4""# } else { "" };
    format!(r#"stroke="{colour}" stroke-width="{width}"{dashes}"#)
}

fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_stay_words() {
        assert_eq!(super::escape("<b>&\x1b"), "&lt;b&gt;&amp; ");
    }
}
