//! Copying a file line by line, with edits. The text of a string never changes.

use crate::source::File;
use std::cmp::Reverse;
use std::ops::Range;

const INDENT: &str = "    ";

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// `FILE:LINE`, for the compiler's messages and for panics.
    pub origin: Option<String>,
    starts_in_string: bool,
}

impl Line {
    /// A line that the bundler has written itself.
    pub fn ours(text: impl Into<String>) -> Line {
        Line { text: text.into(), ..Line::default() }
    }

    /// A tab takes a quarter of the bytes.
    pub fn with_tabs(mut self) -> Line {
        let rest = self.text.trim_start_matches(INDENT);
        if !self.starts_in_string {
            self.text = "\t".repeat((self.text.len() - rest.len()) / INDENT.len()) + rest;
        }
        self
    }
}

pub enum Edit {
    Replace(String),
    /// The `;` of `mod name;` gives way to these lines, in braces. They get no more indent,
    /// since that would add a tenth to the size.
    Body(Vec<Line>),
}

/// Each edit comes with the bytes that it replaces. One that starts inside another does not count.
pub type Edits = Vec<(Range<usize>, Edit)>;

pub fn copy(file: &File, mut edits: Edits) -> Vec<Line> {
    edits.sort_by_key(|(range, _)| (range.start, Reverse(range.end)));
    let line_ends = file.text.match_indices('\n').map(|(at, _)| at).collect();
    let mut copy = Copy {
        file,
        line_ends,
        lines: Vec::new(),
        last: Line::default(),
        is_edited: false,
        follows_cut: false,
    };
    let mut done = 0;
    for (range, edit) in edits {
        if range.start < done {
            continue;
        }
        copy.add_source(done..range.start);
        done = range.end;
        copy.is_edited = true;
        match edit {
            Edit::Replace(text) => copy.last.text += &text,
            Edit::Body(lines) => {
                copy.last.text += " {";
                copy.end_line(false);
                copy.lines.extend(lines);
                copy.last.text += "}";
            }
        }
    }
    copy.add_source(done..file.text.len());
    copy.end_line(false);
    while copy.lines.pop_if(|line| line.text.is_empty()).is_some() {}
    copy.lines
}

struct Copy<'a> {
    file: &'a File,
    line_ends: Vec<usize>,
    lines: Vec<Line>,
    /// The line that has not ended yet, and whether it had an edit.
    last: Line,
    is_edited: bool,
    /// Whether the edits have emptied a line since the last one that has some text.
    follows_cut: bool,
}

impl Copy<'_> {
    fn add_source(&mut self, range: Range<usize>) {
        let File { name, text, tokens, .. } = self.file;
        let mut at = range.start;
        for piece in text[range].split_inclusive('\n') {
            let number = 1 + self.line_ends.partition_point(|&end| end < at);
            self.last.origin = Some(format!("{name}:{number}"));
            self.last.text += piece.trim_end_matches('\n');
            at += piece.len();
            if piece.ends_with('\n') {
                let next_token = tokens.get(tokens.partition_point(|token| token.range.end < at));
                self.end_line(next_token.is_some_and(|token| token.range.start < at));
            }
        }
    }

    fn end_line(&mut self, is_in_string: bool) {
        let next = Line { starts_in_string: is_in_string, ..Line::default() };
        let mut line = std::mem::replace(&mut self.last, next);
        let is_edited = std::mem::take(&mut self.is_edited);
        // An editor may remove the spaces at the ends of lines, and then the checksum would not match.
        if !is_in_string {
            line.text.truncate(line.text.trim_end().len());
        }
        // Of the blank lines around what we have cut, one is enough. A block needs none at its ends.
        if line.text.is_empty() && !is_in_string {
            self.follows_cut |= is_edited;
            let needs_none = |last: &Line| last.text.is_empty() || last.text.ends_with('{');
            if is_edited || (self.follows_cut && self.lines.last().is_none_or(needs_none)) {
                return;
            }
        } else if std::mem::take(&mut self.follows_cut) && line.text.trim_start().starts_with('}') {
            self.lines.pop_if(|last| last.text.is_empty());
        }
        self.lines.push(line);
    }
}
