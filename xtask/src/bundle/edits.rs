//! What must change in a file for it to stand inside a submission. Every other byte is kept.

use super::layout::Layout;
use super::lines::{self, Edit, Edits, Line};
use crate::cargo::crates::{CrateId, SOLUTION};
use crate::source::conditions::{self, ALWAYS, NEVER};
use crate::source::tokens::{closing, continues_path, text_at};
use crate::source::{File, Module, ModuleId};
use std::ops::Range;

/// The lines of a module that has a file of its own.
pub fn lines_of(layout: &Layout, id: ModuleId) -> Vec<Line> {
    let module = &layout.program.modules[id];
    let mut lines = lines::copy(&layout.program.files[module.file], Editor::edits_for(layout, id));
    lines.extend(imports_for(layout, module.owner, Some(module)).into_iter().map(Line::ours));
    lines
}

/// The imports with which a module of `user` ends. There is no `module` if a macro makes it.
fn imports_for(layout: &Layout, user: CrateId, module: Option<&Module>) -> Vec<String> {
    let mut imports = layout.macro_imports(user, module);
    if !layout.names_for(user).is_empty() {
        imports.push(format!("#[allow(unused_imports)] use {}::*;", layout.path_of_names(user)));
    }
    if user != SOLUTION && module.is_some_and(|module| module.parent.is_none()) {
        imports.extend(layout.macro_exports(user));
    }
    imports
}

/// The edits of every file are here. Those that only a library needs are in `library_edits`.
pub struct Editor<'a> {
    pub layout: &'a Layout<'a>,
    pub owner: CrateId,
    pub file: &'a File,
    edits: Edits,
}

impl<'a> Editor<'a> {
    /// The edits for the file of the module `id`.
    fn edits_for(layout: &'a Layout<'a>, id: ModuleId) -> Edits {
        let Module { owner, file, .. } = layout.program.modules[id];
        let file = &layout.program.files[file];
        let mut editor = Editor { layout, owner, file, edits: Vec::new() };
        file.dead.iter().for_each(|code| editor.replace(code.clone(), ""));
        editor.edit_module(id);
        for index in 0..file.tokens.len() {
            match text_at(&file.tokens, index, 0) {
                "cfg" | "cfg_attr" => editor.simplify_condition(index),
                "::" => editor.edit_absolute_path(index),
                "mod" if editor.is_in_macro(index) => editor.edit_module_in_macro(index),
                _ => {}
            }
        }
        if owner != SOLUTION {
            editor.edit_library_file();
        }
        editor.edits
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push((range, Edit::Replace(text.into())));
    }

    /// Replaces the tokens from index `first` to index `last`.
    pub fn replace_tokens(&mut self, first: usize, last: usize, text: impl Into<String>) {
        self.replace(self.file.tokens[first].range.start..self.file.tokens[last].range.end, text);
    }

    pub fn is_in_macro(&self, index: usize) -> bool {
        self.file.macro_code.iter().any(|code| code.contains(&self.file.tokens[index].range.start))
    }

    fn edit_module(&mut self, id: ModuleId) {
        let Layout { program, needed, .. } = self.layout;
        let module = &program.modules[id];
        for item in &module.extern_crates {
            if let Some(library) = program.library_named(self.owner, &item.name) {
                let name = self.layout.name_of(library);
                let alias = if item.alias == item.name && item.name != name {
                    format!(" as {}", item.name)
                } else {
                    String::new()
                };
                self.replace(
                    item.range.clone(),
                    format!("use {}{alias}", self.layout.path_of(library)),
                );
                if let Some(attribute) = &item.macro_use {
                    // A program may use nothing but the macros.
                    self.replace(attribute.clone(), "#[allow(unused_imports)]");
                }
            }
        }
        if self.owner != SOLUTION {
            self.edit_library_module(id);
        }
        for &child_id in &module.children {
            let child = &program.modules[child_id];
            let end = child.declaration.end;
            if child.file == module.file {
                self.edit_module(child_id);
                self.add_imports(end - 1, Some(child));
            } else if needed.has(child_id) {
                self.edits.push((end - 1..end, Edit::Body(lines_of(self.layout, child_id))));
            } else {
                self.replace(child.declaration.clone(), "");
            }
        }
    }

    /// Adds them before the brace that closes a module, which is at the byte `brace`.
    fn add_imports(&mut self, brace: usize, module: Option<&Module>) {
        let imports = imports_for(self.layout, self.owner, module);
        if !imports.is_empty() {
            self.replace(brace..brace + 1, format!(" {} }}", imports.join(" ")));
        }
    }

    /// That is `mod name { … }` or `mod $name { … }`.
    fn edit_module_in_macro(&mut self, index: usize) {
        let tokens = &self.file.tokens;
        let brace = index + if text_at(tokens, index, 1) == "$" { 3 } else { 2 };
        if text_at(tokens, brace, 0) == "{" {
            self.add_imports(tokens[closing(tokens, brace)].range.start, None);
        }
    }

    /// A library is no crate any more, so `::name` needs a path before it.
    fn edit_absolute_path(&mut self, index: usize) {
        let tokens = &self.file.tokens;
        if continues_path(tokens, index) {
            return;
        }
        let name = text_at(tokens, index, 1);
        if self.layout.program.libraries_of(self.owner).iter().any(|(it, _)| *it == name) {
            self.replace_tokens(
                index,
                index,
                format!(" {}::", self.layout.path_of_names(self.owner)),
            );
        }
    }

    /// The token at `index` may start `cfg(…)`, `cfg!(…)` or `cfg_attr(…, …)`.
    fn simplify_condition(&mut self, index: usize) {
        let tokens = &self.file.tokens;
        let is_macro = text_at(tokens, index, 1) == "!";
        let open = index + 1 + usize::from(is_macro);
        let is_attribute = matches!(text_at(tokens, index, -1), "[")
            && ["#", "!"].contains(&text_at(tokens, index, -2));
        if text_at(tokens, open, 0) != "(" || !(is_macro || is_attribute) {
            return;
        }
        let close = closing(tokens, open);
        let is_list = text_at(tokens, open, 2) == "(";
        let first_comma = (open..close).find(|&at| tokens[at].text == ",");
        let end =
            if is_list { closing(tokens, open + 2) + 1 } else { first_comma.unwrap_or(close) };
        let Some(condition) = conditions::parse(&tokens[open + 1..end]) else { return };
        let simpler = self.layout.program.known_in(self.owner).simplified(&condition);
        let changes_nothing = if tokens[index].text == "cfg" { ALWAYS } else { NEVER };
        if is_attribute && simpler == changes_nothing {
            self.remove_attribute(index - 1);
        } else if simpler != condition {
            self.replace_tokens(open + 1, end - 1, simpler.to_string());
        }
    }

    /// Removes the attribute whose `[` is the token at `open`.
    pub fn remove_attribute(&mut self, open: usize) {
        let is_inner = text_at(&self.file.tokens, open, -1) == "!";
        self.replace_tokens(open - 1 - usize::from(is_inner), closing(&self.file.tokens, open), "");
    }
}
