//! Many programs are built from a temporary file. Their messages must name the user's file instead.

use std::path::Path;

/// How the places in a file that was built correspond to those in the user's files.
#[derive(Clone, Default)]
pub struct SourceMap {
    /// The file that was built, or the start of its path, as its messages name it.
    pub(crate) built: String,
    /// What the user sees instead.
    pub(crate) name: String,
    /// If it was joined from several files, this has the `FILE:LINE` of each of its lines.
    origins: Vec<Option<String>>,
}

impl SourceMap {
    /// For a file whose lines come from `origins`. A line with no origin is shown as one of `name`.
    /// So a copy of the file `name`, with the same lines, needs no origins.
    pub fn new(built: &Path, name: &str, origins: Vec<Option<String>>) -> SourceMap {
        SourceMap { built: built.display().to_string(), name: name.to_owned(), origins }
    }

    /// `messages`, with the user's places in them.
    pub fn translate(&self, messages: &str) -> String {
        if self.built.is_empty() {
            return messages.to_owned();
        }
        let mut pieces = messages.split(&self.built);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match number_at(piece).and_then(|(line, rest)| Some((self.origin(line)?, rest))) {
                // The column is left out, since bundling may have changed it.
                Some((origin, rest)) => text.extend([origin, without_number(rest)]),
                None => text.extend([&self.name, piece]),
            }
        }
        text
    }

    /// The first of the user's places in `messages`, as `FILE:LINE`. If there is none, just the file.
    pub(crate) fn first_place(&self, messages: &str) -> String {
        let mut places = messages.split(&self.built).skip(1).filter_map(|piece| {
            let (rest_of_path, after) = piece.split_at(piece.find([':', '\n'])?);
            Some((rest_of_path, number_at(after)?.0))
        });
        let Some((rest_of_path, line)) = places.next() else { return self.name.clone() };
        self.origin(line)
            .map_or_else(|| format!("{}{rest_of_path}:{line}", self.name), str::to_owned)
    }

    fn origin(&self, line: usize) -> Option<&str> {
        self.origins.get(line.checked_sub(1)?)?.as_deref()
    }
}

/// Splits a text such as `:12:5` into 12 and `:5`.
fn number_at(text: &str) -> Option<(usize, &str)> {
    let rest = text.strip_prefix(':')?.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[1..text.len() - rest.len()].parse().ok()?, rest))
}

fn without_number(text: &str) -> &str {
    number_at(text).map_or(text, |(_, rest)| rest)
}
