//! What the solvers' `--explain` output shares.

pub mod svg;

use anstyle::{AnsiColor, Style};
use std::fmt::{self, Display};

/// The form of an explanation.
#[derive(Clone, Copy)]
pub enum Format {
    /// For a person to read. It is always coloured: the output stream removes the colours
    /// where they are unwanted.
    Text,
    /// One object for each case, on a line of its own.
    Json,
    /// A picture.
    Svg,
}

/// Red text.
pub const RED: Style = AnsiColor::Red.on_default();
/// Green text.
pub const GREEN: Style = AnsiColor::Green.on_default();
/// Blue text.
pub const BLUE: Style = AnsiColor::Blue.on_default();
/// Yellow text.
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
/// Bold text.
pub const BOLD: Style = Style::new().bold();
/// Faint text.
pub const DIM: Style = Style::new().dimmed();
/// Text with no style.
pub const PLAIN: Style = Style::new();

/// Text in a style. Colour only ever repeats what the words say.
/// A width in the format string pads the text alone.
pub struct Painted<T>(pub Style, pub T);

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)?;
        self.1.fmt(f)?;
        write!(f, "{:#}", self.0)
    }
}

/// `1 city` or `2 cities`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
