//! Macros in a submission.
//!
//! Rust puts every exported macro at the root of its crate, which is now the whole submission.
//! There it keeps its name, unless the solution or another library means something else by that.
//! Then its definition gets the library's name in front, and an import gives the old name back.

use super::layout::Layout;
use crate::cargo::crates::{CrateId, SOLUTION};
use crate::source::conditions::ALWAYS;
use crate::source::{Macro, Module};
use itertools::Itertools;

impl Layout<'_> {
    fn exported_macros(&self, library: CrateId) -> impl Iterator<Item = &Macro> {
        let modules = self.copied_modules().filter(move |module| module.owner == library);
        modules.flat_map(|module| &module.macros).filter(|it| it.is_exported)
    }

    fn exports(&self, library: CrateId, name: &str) -> bool {
        self.exported_macros(library).any(|it| it.name == name)
    }

    fn macros_of(&self, owner: CrateId) -> impl Iterator<Item = &Macro> {
        self.program.modules_of(owner).flat_map(|module| &module.macros)
    }

    /// What the root of the submission calls a macro that `library` exports.
    pub fn exported_name(&self, library: CrateId, name: &str) -> String {
        let root = self.program.root(SOLUTION);
        let is_taken = root.items.contains_key(name)
            || root.children.iter().any(|&child| self.program.modules[child].name == name)
            || imports(root, name)
            || self.macros_of(SOLUTION).any(|it| it.name == name)
            || self.libraries().any(|other| other != library && self.exports(other, name));
        // Without `#[macro_use]`, a call may mean the standard macro of that name.
        let is_unwanted = !self.program.macro_sources(SOLUTION).contains(&library)
            && self.program.modules_of(SOLUTION).any(|module| calls(module, name));
        if is_taken || is_unwanted {
            format!("{}_{name}", self.name_of(library))
        } else {
            name.into()
        }
    }

    /// The lines that put the macros of `library` back at its own root.
    pub fn macro_exports(&self, library: CrateId) -> Vec<String> {
        self.import_lines("pub use", library, |_| true)
    }

    /// The lines that give a module of `user` the macros that were in its scope without an import.
    /// There is no `module` if a macro makes it.
    pub fn macro_imports(&self, user: CrateId, module: Option<&Module>) -> Vec<String> {
        let is_root = module.is_some_and(|module| module.parent.is_none());
        let own = (user != SOLUTION && !is_root).then_some(user);
        let mut lines = Vec::new();
        for library in self.program.macro_sources(user).into_iter().chain(own) {
            let is_missing = |name: &str| {
                let is_renamed = self.exported_name(library, name) != name;
                let is_in_scope = !is_renamed && (library == user || (user == SOLUTION && is_root));
                let mut own_macros = self.macros_of(user);
                let is_hidden = own_macros
                    .any(|it| it.name == name && !(library == user && it.is_exported))
                    || module.is_some_and(|module| imports(module, name));
                // The macro of another library may call it, wherever that one is used.
                let mut callers =
                    self.copied_modules().filter(|it| library != user || it.owner == user);
                !is_in_scope && !is_hidden && callers.any(|it| calls(it, name))
            };
            lines.extend(self.import_lines("#[allow(unused_imports)] use", library, is_missing));
        }
        lines
    }

    fn import_lines(
        &self,
        start: &str,
        library: CrateId,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        let wanted = self.exported_macros(library).filter(|it| is_wanted(&it.name));
        let line = |Macro { name, condition, .. }: &Macro| {
            let cfg =
                if *condition == ALWAYS { String::new() } else { format!("#[cfg({condition})] ") };
            match self.exported_name(library, name) {
                same if same == *name => format!("{cfg}{start} crate::{name};"),
                other => format!("{cfg}{start} crate::{other} as {name};"),
            }
        };
        wanted.map(line).unique().collect()
    }

    /// The solution stands first, so its macros are in scope in the libraries too. If one of them
    /// would hide the macro that `library` calls by this `name`, we give a path for the call.
    pub fn path_for_call(&self, library: CrateId, name: &str) -> Option<String> {
        let is_hidden = self.macros_of(SOLUTION).any(|it| it.name == name);
        if !is_hidden || self.macros_of(library).any(|it| it.name == name && !it.is_exported) {
            return None;
        }
        let used = self.program.libraries_of(library).into_iter().map(|(_, used)| used);
        Some(match [library].into_iter().chain(used).find(|&it| self.exports(it, name)) {
            Some(source) => format!("crate::{}", self.exported_name(source, name)),
            None => format!("::std::{name}"),
        })
    }
}

fn imports(module: &Module, name: &str) -> bool {
    module.imports.iter().any(|import| import.name.as_deref() == Some(name))
}

/// Whether `module` calls that macro with no path before its name.
fn calls(module: &Module, name: &str) -> bool {
    module.uses.macro_calls.contains(&[name.to_owned()][..])
}
