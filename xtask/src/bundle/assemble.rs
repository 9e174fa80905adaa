//! Joining a solution, its modules and the scanner into one file.

use super::edits::{self, Edit};
use super::lines::Line;
use super::modules::ModuleFile;
use super::scanner::{Minified, flattened};
use crate::workspace;
use anyhow::{Result, anyhow, ensure};
use std::ops::Range;
use std::path::PathBuf;

/// The tightest judge that we know, DMOJ, takes 65,536 characters.
pub const MOST_BYTES: usize = 64_000;
const HEADER: &str = "// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`.";
const MAIN: &str = "}

fn main() -> std::process::ExitCode {
    bundled::common_io::run(solution::solve)
}";
const INDENT: &str = "    ";
/// Only modules that include one another nest deeper.
const DEEPEST: usize = 32;

pub struct Submission {
    pub lines: Vec<Line>,
}

impl Submission {
    /// The `solution` module that starts in `file`, with a `main` and the scanner.
    pub fn of_solution(file: PathBuf) -> Result<Submission> {
        let mut lines = vec![Line::ours(HEADER), Line::ours("mod solution {")];
        let solution = copy(&ModuleFile::at(file), &mut Vec::new(), 0)?;
        lines.extend(solution.into_iter().map(|line| line.indented(INDENT)));
        lines.extend(MAIN.lines().map(Line::ours));
        Submission { lines }.add_scanner()
    }

    /// A whole program, still without the scanner.
    pub fn of_program(file: PathBuf) -> Result<Submission> {
        let mut lines = vec![Line::ours(HEADER)];
        lines.extend(copy(&ModuleFile::at(file), &mut Vec::new(), 0)?);
        Ok(Submission { lines })
    }

    pub fn add_scanner(self) -> Result<Submission> {
        let tokens = flattened(self.text().parse().map_err(|error| anyhow!("{error}"))?);
        let names = tokens.iter().map(|token| token.to_string().replace("r#", ""));
        let scanner = Minified::for_names(names.collect())?;
        let whole = |with_short_names: bool| Submission {
            lines: [self.lines.clone(), vec![Line::ours("")], scanner.lines(with_short_names)]
                .concat(),
        };
        let readable = whole(false);
        Ok(if readable.text().len() <= MOST_BYTES { readable } else { whole(true) })
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// The lines of `module`, with its own modules in their places.
fn copy(module: &ModuleFile, aliases: &mut Vec<String>, depth: usize) -> Result<Vec<Line>> {
    let name = module.name();
    ensure!(depth < DEEPEST, "{name} includes itself");
    // The compiler too reads past a byte-order mark, and takes CRLF for LF.
    let text = workspace::read_text(&module.path)?.replace("\r\n", "\n");
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let syntax_error = |error: syn::Error| {
        let start = error.span().start();
        anyhow!("{name}:{}:{}: syntax error: {error}", start.line, start.column + 1)
    };
    let edits = edits::find(text, module, aliases).map_err(syntax_error)?;
    let literals = edits::literals(text).map_err(syntax_error)?;

    let mut copy = Copy { name: &name, text, literals, lines: Vec::new(), last: Line::ours("") };
    let mut done = 0;
    for (range, edit) in edits {
        if range.start >= done {
            copy.add_source(done..range.start);
            match edit {
                Edit::Replace(new) => copy.last.text += &new,
                Edit::Inline(inner) => copy.add_module(self::copy(&inner, aliases, depth + 1)?),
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
    literals: Vec<Range<usize>>,
    lines: Vec<Line>,
    last: Line,
}

impl Copy<'_> {
    fn add_source(&mut self, range: Range<usize>) {
        let first_number = 1 + self.text[..range.start].matches('\n').count();
        let mut end = range.start;
        for (piece, number) in self.text[range].split_inclusive('\n').zip(first_number..) {
            end += piece.len();
            self.last.text += piece.trim_end_matches('\n');
            self.last.origin = Some(format!("{}:{number}", self.name));
            if piece.ends_with('\n') {
                let is_in_literal = self.literals.iter().any(|at| at.start < end && end < at.end);
                self.start_line(Line { is_in_literal, ..Line::ours("") });
            }
        }
    }

    fn add_module(&mut self, lines: Vec<Line>) {
        let indent: String = self.last.text.chars().take_while(|c| c.is_whitespace()).collect();
        self.last.text += " {";
        self.start_line(Line::ours(&format!("{indent}}}")));
        let inner_indent = indent + INDENT;
        self.lines.extend(lines.into_iter().map(|line| line.indented(&inner_indent)));
    }

    fn start_line(&mut self, line: Line) {
        self.lines.push(std::mem::replace(&mut self.last, line));
    }
}
