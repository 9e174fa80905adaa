//! Where each library stands in a submission, and what it is called there.

use crate::cargo::crates::{CrateId, SOLUTION};
use crate::source::needed::Needed;
use crate::source::{Module, Program};
use itertools::Itertools;

/// What is copied, and where it stands.
pub struct Layout<'a> {
    pub program: &'a Program,
    pub needed: &'a Needed<'a>,
    /// The name of the module that holds the libraries.
    pub holder: String,
}

impl<'a> Layout<'a> {
    pub fn of(program: &'a Program, needed: &'a Needed<'a>) -> Layout<'a> {
        // The solution may have a module of that name too.
        let mut holder = "bundled".to_owned();
        let root_file = &program.files[program.root(SOLUTION).file];
        while root_file.tokens.iter().any(|token| token.text == holder) {
            holder.push('_');
        }
        Layout { program, needed, holder }
    }

    pub fn copied_modules(&self) -> impl Iterator<Item = &Module> {
        let modules = self.program.modules.iter().enumerate();
        modules.filter(|(id, _)| self.needed.has(*id)).map(|(_, module)| module)
    }

    /// The libraries that are copied.
    pub fn libraries(&self) -> impl Iterator<Item = CrateId> {
        let roots = self.program.roots.iter();
        roots.filter(|&(&id, &root)| id != SOLUTION && self.needed.has(root)).map(|(&id, _)| id)
    }

    /// Two versions of one crate have the same name, so the later one gets its number too.
    pub fn name_of(&self, id: CrateId) -> String {
        let name = &self.program.crates[id].name;
        let is_taken = self.program.crates[..id].iter().any(|other| other.name == *name);
        if is_taken { format!("{name}_{id}") } else { name.clone() }
    }

    pub fn path_of(&self, library: CrateId) -> String {
        format!("crate::{}::{}", self.holder, self.name_of(library))
    }

    /// The path of the module that has the names of the crates that `user` uses.
    pub fn path_of_names(&self, user: CrateId) -> String {
        format!("crate::{}::used_by_{}", self.holder, self.name_of(user))
    }

    /// The items of that module.
    pub fn names_for(&self, user: CrateId) -> Vec<String> {
        let mut items = Vec::new();
        for (name, library) in self.program.libraries_of(user) {
            if self.libraries().contains(&library) {
                let alias = if name == self.name_of(library) {
                    String::new()
                } else {
                    format!(" as {name}")
                };
                items.push(format!("pub use {}{alias};", self.path_of(library)));
            }
        }
        // An `extern crate` at the root of a library served all of its modules.
        for item in &self.program.root(user).extern_crates {
            if user != SOLUTION && self.program.library_named(user, &item.name).is_none() {
                items.push(format!("pub extern crate {} as {};", item.name, item.alias));
            }
        }
        items
    }
}
