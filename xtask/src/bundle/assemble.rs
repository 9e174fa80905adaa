//! Joining a solution and its libraries into one file.
//!
//! ```text
//! <the solution>
//! use crate::bundled::used_by_main::*;      each of its modules ends with this import
//! mod bundled {
//!     pub mod used_by_main { … }            what the solution calls its libraries
//!     pub mod common_io { … }               each library is a module
//! }
//! ```
//!
//! An import with `*` gives way to a module's own names, as the name of a crate does.

use super::checksum;
use super::edits::lines_of;
use super::layout::Layout;
use super::lines::Line;
use crate::cargo::crates::SOLUTION;
use crate::source::Program;
use crate::source::needed::Needed;
use itertools::Itertools;

/// A library's warnings are not the solution's. These lints may also have been made errors.
const ALLOW: &str = "#[allow(warnings, dead_code, unused_imports, unused_macros, unused_macro_rules, \
    unsafe_code, static_mut_refs)]";

pub struct Submission {
    pub lines: Vec<Line>,
    /// So many of the first lines are the solution's.
    pub solution_lines: usize,
}

impl Submission {
    pub fn of(program: &Program, needed: &Needed, has_crates: bool) -> Submission {
        let layout = Layout::of(program, needed);
        let mut lines = lines_of(&layout, program.roots[&SOLUTION]);
        let solution_lines = 1 + lines.len();
        lines.extend(holder_lines(&layout));
        let mut submission = Submission { lines, solution_lines };
        let header =
            checksum::header(&submission.text(), &program.crates[SOLUTION].edition, has_crates);
        submission.lines.insert(0, Line::ours(header));
        submission
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

fn holder_lines(layout: &Layout) -> Vec<Line> {
    if layout.libraries().next().is_none() {
        return Vec::new();
    }
    let comment = "// The libraries that the solution uses, without their comments and tests.";
    let mut lines = vec![Line::ours(""), Line::ours(comment), Line::ours(ALLOW)];
    lines.push(Line::ours(format!("mod {} {{", layout.holder)));
    let mut add_module = |name: String, body: Vec<Line>| {
        lines.extend([Line::ours(""), Line::ours(format!("pub mod {name} {{"))]);
        lines.extend(body.into_iter().map(Line::with_tabs));
        lines.push(Line::ours("}"));
    };
    for user in [SOLUTION].into_iter().chain(layout.libraries()) {
        let names = layout.names_for(user).into_iter().map(Line::ours).collect_vec();
        if !names.is_empty() {
            add_module(format!("used_by_{}", layout.name_of(user)), names);
        }
    }
    for library in layout.libraries() {
        add_module(layout.name_of(library), lines_of(layout, layout.program.roots[&library]));
    }
    lines.push(Line::ours("}"));
    lines
}
