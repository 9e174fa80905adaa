//! Joining a solution, its modules and the scanner into one file.

use super::edits::{self, Edit};
use super::line::Line;
use super::modules::ModuleFile;
use super::scanner::{Crate, LeftOut};
use super::{checksum, minify, scanner};
use crate::workspace;
use anyhow::{Result, anyhow, ensure};
use proc_macro2::TokenStream;
use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

/// Many judges take 65,536 bytes. Above this size we minify the solution too.
pub const MOST_BYTES: usize = 64_000;

/// Only modules that include one another nest deeper.
const DEEPEST: usize = 32;

pub struct Submission {
    pub lines: Vec<Line>,
}

/// A submission starts from one source file. This says what that file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// A whole program that uses only the standard library.
    PlainProgram,
    /// A whole program that may use the scanner.
    Program,
    /// A module with a `solve`, which still needs a `main`.
    SolutionModule,
}

impl Submission {
    pub fn of(
        file: PathBuf,
        start: Start,
        left_out: LeftOut,
        has_crates: bool,
    ) -> Result<Submission> {
        let module = ModuleFile::at(file);
        let has_scanner = start != Start::PlainProgram;
        let mut root = Crate { has_scanner, has_our_macros: false, aliases: Vec::new() };
        let mut lines = copy(&module, &mut root, 0)?;
        if start == Start::SolutionModule {
            lines.push(Line::ours(scanner::IMPORT));
            lines.insert(0, Line::ours("mod solution {"));
            lines.extend(["}"].into_iter().chain(workspace::MAIN.lines()).map(Line::ours));
        }
        let mut solution = Submission { lines };
        let code: TokenStream = solution.text().parse().map_err(|error| anyhow!("{error}"))?;
        solution.trim_line_ends(&code);
        let scanner = match start {
            Start::PlainProgram => Vec::new(),
            _ => scanner::lines_for(code.clone(), &root, left_out)?,
        };
        let whole = |lines: &[Line]| {
            let mut whole = Submission { lines: [lines, &scanner].concat() };
            whole.lines.insert(0, Line::ours(&checksum::header(&whole.text(), has_crates)));
            whole
        };
        let as_written = whole(&solution.lines);
        if as_written.text().len() <= MOST_BYTES {
            return Ok(as_written);
        }

        let comment = format!("// Minified, to fit a judge's limit. Read it in {}.", module.name());
        let mut lines = vec![Line::ours(&comment)];
        for (number, text) in minify::line_by_line(code) {
            lines.push(Line { text, origin: solution.lines[number - 1].origin.clone() });
        }
        Ok(whole(&lines))
    }

    /// An editor may remove the spaces at the ends of lines, and then the checksum would not match.
    /// Inside a string they must stay. `code` has the tokens of these lines.
    fn trim_line_ends(&mut self, code: &TokenStream) {
        let spans = minify::flattened(code.clone()).into_iter().map(|token| token.span());
        let in_string: HashSet<usize> =
            spans.flat_map(|span| span.start().line..span.end().line).collect();
        for (line, number) in self.lines.iter_mut().zip(1..) {
            if !in_string.contains(&number) {
                line.text.truncate(line.text.trim_end().len());
            }
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// The lines of `module`, with its own modules in their places.
fn copy(module: &ModuleFile, root: &mut Crate, depth: usize) -> Result<Vec<Line>> {
    let name = module.name();
    ensure!(depth < DEEPEST, "{name} includes itself");
    // The compiler also skips a byte-order mark, and reads CRLF as LF.
    let text = workspace::read_text(&module.path)?.replace("\r\n", "\n");
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let syntax_error = |error: syn::Error| {
        let start = error.span().start();
        anyhow!("{name}:{}:{}: syntax error: {error}", start.line, start.column + 1)
    };
    let edits = edits::find(text, module, root).map_err(syntax_error)?;

    let mut copy = Copy { name: &name, text, lines: Vec::new(), last: Line::ours("") };
    let mut done = 0;
    for (range, edit) in edits {
        if range.start >= done {
            copy.add_source(done..range.start);
            match edit {
                Edit::Replace(new) => copy.last.text += &new,
                Edit::Macros => {
                    copy.last.text += &scanner::macros("")?;
                    copy.start_line(Line::ours(""));
                }
                Edit::Inline(inner) => {
                    let mut lines = self::copy(&inner, root, depth + 1)?;
                    lines.extend(root.has_scanner.then(|| Line::ours(scanner::IMPORT)));
                    copy.add_module(lines);
                }
            }
        }
        done = done.max(range.end);
    }
    copy.add_source(done..text.len());
    copy.lines.extend(Some(copy.last).filter(|last| !last.text.is_empty()));
    Ok(copy.lines)
}

/// A file that is being copied. `last` is the line that has not ended yet.
struct Copy<'a> {
    name: &'a str,
    text: &'a str,
    lines: Vec<Line>,
    last: Line,
}

impl Copy<'_> {
    fn add_source(&mut self, range: Range<usize>) {
        let first_number = 1 + self.text[..range.start].matches('\n').count();
        for (piece, number) in self.text[range].split_inclusive('\n').zip(first_number..) {
            self.last.text += piece.trim_end_matches('\n');
            self.last.origin = Some(format!("{}:{number}", self.name));
            if piece.ends_with('\n') {
                self.start_line(Line::ours(""));
            }
        }
    }

    /// The lines get no indent. It would take room from the comments, and could change a string.
    fn add_module(&mut self, lines: Vec<Line>) {
        self.last.text += " {";
        self.start_line(Line::ours("}"));
        self.lines.extend(lines);
    }

    fn start_line(&mut self, line: Line) {
        self.lines.push(std::mem::replace(&mut self.last, line));
    }
}
