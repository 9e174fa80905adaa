//! The edits that turn a library from a crate into a module, and make it shorter.

use super::edits::Editor;
use super::layout::Layout;
use crate::cargo::crates::SOLUTION;
use crate::source::ModuleId;
use crate::source::tokens::{continues_path, is_macro_call, text_at, within};
use std::ops::Range;

/// Of the attributes that start with `#!`, only these mean anything inside a module.
const INNER_ATTRIBUTES: [&str; 3] = ["allow", "cfg", "macro_use"];
/// These are for documentation and for other tools. The last two would also make the compiler
/// take the macros below them for generated ones, which no path may name.
const NOT_FOR_JUDGES: [&str; 4] = ["doc", "deny", "clippy", "rustfmt"];
/// Each word with the edition that has made it a keyword.
const KEYWORDS: [(&str, &str); 2] = [("try", "2018"), ("gen", "2024")];

impl Editor<'_> {
    pub fn edit_library_module(&mut self, id: ModuleId) {
        let Layout { program, needed, .. } = self.layout;
        let module = &program.modules[id];
        // An import of something that we leave out must go. So must a list that is then empty.
        let indexed = || module.imports.iter().enumerate();
        let kept = || indexed().filter(|(index, _)| needed.has_import(id, *index));
        for part in module.imports.iter().flat_map(|import| &import.parts) {
            if !kept().any(|(_, import)| import.parts.contains(part)) {
                let spaces =
                    self.file.text[part.end..].bytes().take_while(|&it| it == b' ').count();
                self.replace(part.start..part.end + spaces, "");
            }
        }
        if self.edition() == "2015" {
            module.imports.iter().for_each(|import| self.start_at_root(&import.parts[0]));
        }
        for exported in module.macros.iter().filter(|it| it.is_exported) {
            let name = self.layout.exported_name(self.owner, &exported.name);
            self.replace(exported.name_range.clone(), name);
        }
    }

    pub fn edit_library_file(&mut self) {
        self.remove_comments();
        let tokens = &self.file.tokens;
        for (index, token) in tokens.iter().enumerate() {
            let [before, after] = [-1, 1].map(|offset| text_at(tokens, index, offset));
            match token.text.as_str() {
                "crate" if before != "extern" => self.edit_crate(index),
                "[" if !self.is_in_macro(index) => {
                    let is_inner = before == "!" && text_at(tokens, index, -2) == "#";
                    if (is_inner && !INNER_ATTRIBUTES.contains(&after))
                        || (before == "#" && NOT_FOR_JUDGES.contains(&after))
                    {
                        self.remove_attribute(index);
                    }
                }
                // In this edition, `::name` starts at the root of its own crate.
                "::" if self.edition() == "2015"
                    && !continues_path(tokens, index)
                    && self.is_at_root(after) =>
                {
                    self.replace_tokens(
                        index,
                        index,
                        format!(" {}::", self.layout.path_of(self.owner)),
                    );
                }
                word if self.has_become_keyword(word) => {
                    self.replace_tokens(index, index, format!("r#{word}"));
                }
                name if is_macro_call(tokens, index) && !["::", "$"].contains(&before) => {
                    if let Some(path) = self.layout.path_for_call(self.owner, name) {
                        self.replace_tokens(index, index, path);
                    }
                }
                _ => {}
            }
        }
    }

    fn edition(&self) -> &str {
        &self.layout.program.crates[self.owner].edition
    }

    /// The whole submission is built under the solution's edition.
    fn has_become_keyword(&self, word: &str) -> bool {
        let theirs = self.layout.program.crates[SOLUTION].edition.as_str();
        KEYWORDS.iter().any(|&(it, since)| it == word && self.edition() < since && since <= theirs)
    }

    /// What lies between two tokens is white space and comments.
    fn remove_comments(&mut self) {
        let text = &self.file.text;
        let ends = [0].into_iter().chain(self.file.tokens.iter().map(|token| token.range.end));
        let starts = self.file.tokens.iter().map(|token| token.range.start).chain([text.len()]);
        for (mut at, gap_end) in ends.zip(starts) {
            for line in text[at..gap_end].split_inclusive('\n') {
                let start = at + line.len() - line.trim_start().len();
                if !line.trim().is_empty() {
                    self.replace(start..start + line.trim().len(), " ");
                }
                at += line.len();
            }
        }
    }

    /// `crate`, and so `$crate`, must now mean the library's module.
    fn edit_crate(&mut self, index: usize) {
        let root = self.layout.path_of(self.owner);
        let around = [-2, -1, 1].map(|offset| text_at(&self.file.tokens, index, offset));
        if around != ["pub", "(", ")"] {
            self.replace_tokens(index, index, root);
        } else if !self.is_in_macro(index) {
            // Otherwise the solution would see this item, which could hide one of its own.
            self.replace_tokens(index, index, format!("in {root}"));
        }
    }

    /// Whether a path that starts with `name` leads into the library, in edition 2015.
    fn is_at_root(&self, name: &str) -> bool {
        !["std", "self", "super", "crate", "::", "<"].contains(&name)
    }

    /// In edition 2015, the path in the `use` item at these bytes starts at the root.
    fn start_at_root(&mut self, item: &Range<usize>) {
        let mut tokens = within(&self.file.tokens, item).iter();
        if let Some(first) = tokens.find(|token| token.text == "use").and_then(|_| tokens.next())
            && self.is_at_root(&first.text)
        {
            let root = self.layout.path_of(self.owner);
            self.replace(first.range.clone(), format!("{root}::{}", first.text));
        }
    }
}
