//! The source of a solution and of its libraries, as data.
//!
//! `read` parses the files into this data. `names` finds what a path in the code refers to,
//! and with that `needed` finds the files that the solution needs.

pub mod conditions;
mod module_file;
mod names;
pub mod needed;
mod printing;
mod read;
#[cfg(test)]
pub mod sample;
pub mod tokens;
mod uses;

use self::conditions::Known;
use self::tokens::Token;
use crate::cargo::crates::{Crate, CrateId, Kind, SOLUTION};
use cargo_metadata::cargo_platform::CfgExpr;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

/// Indices into the lists of a `Program`.
pub type FileId = usize;
pub type ModuleId = usize;

/// The names of a path such as `crate::graph::Edge`.
pub type ItemPath = Vec<String>;

pub struct Program {
    pub crates: Vec<Crate>,
    /// The root of each crate that we have read. A library that no code names is not read.
    pub roots: BTreeMap<CrateId, ModuleId>,
    pub files: Vec<File>,
    pub modules: Vec<Module>,
    /// Those of our own `cfg` names that are set.
    pub cfgs: Vec<&'static str>,
}

#[derive(Default)]
pub struct File {
    /// Its path, for messages.
    pub name: String,
    /// With LF as its line ends.
    pub text: String,
    /// All of its tokens, those in `dead` too.
    pub tokens: Vec<Token>,
    /// Its tests, and any other code whose `cfg` is surely false. Nothing else here describes that code.
    pub dead: Vec<Range<usize>>,
    /// Each `macro_rules!`, and each call of a macro.
    pub macro_code: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct Module {
    pub owner: CrateId,
    pub parent: Option<ModuleId>,
    pub name: String,
    /// The file that has its items, and the bytes that they take there.
    pub file: FileId,
    pub body: Range<usize>,
    /// The bytes of the whole `mod` item, in the parent's file.
    pub declaration: Range<usize>,
    pub children: Vec<ModuleId>,
    /// The items that it defines, and whether each has a `pub` of some kind.
    pub items: HashMap<String, bool>,
    pub imports: Vec<Import>,
    pub extern_crates: Vec<ExternCrate>,
    pub macros: Vec<Macro>,
    pub impls: Vec<Impl>,
    /// The name and the methods of each of its traits.
    pub traits: Vec<(String, Vec<String>)>,
    /// If it calls macros in the place of an item, the names in those calls. Any may become an item.
    pub hidden_items: Option<HashSet<String>>,
    pub uses: Uses,
}

/// What a module's code refers to, apart from its imports.
#[derive(Default)]
pub struct Uses {
    pub paths: HashSet<ItemPath>,
    pub macro_calls: HashSet<ItemPath>,
    /// Each name that may be a method, or another item of an `impl`.
    pub methods: HashSet<String>,
}

/// One name of a `use` item, or one of its globs.
pub struct Import {
    pub path: ItemPath,
    /// What the module calls it. A glob has no name.
    pub name: Option<String>,
    pub is_public: bool,
    /// The bytes of the whole item, and then of each smaller part of it that holds this import.
    pub parts: Vec<Range<usize>>,
}

pub struct ExternCrate {
    pub name: String,
    /// The name after `as`, or else its own.
    pub alias: String,
    /// The bytes of `extern crate NAME`.
    pub range: Range<usize>,
    /// The bytes of its `#[macro_use]`.
    pub macro_use: Option<Range<usize>>,
}

/// A `macro_rules!`.
pub struct Macro {
    pub name: String,
    pub name_range: Range<usize>,
    pub is_exported: bool,
    /// When it is defined at all.
    pub condition: CfgExpr,
}

pub struct Impl {
    /// The paths in its trait and its type.
    pub paths: Vec<ItemPath>,
    /// The names of its items. The `impl` of a trait has none, since it may be used unnamed.
    pub methods: Option<Vec<String>>,
}

impl Program {
    pub fn known_in(&self, owner: CrateId) -> Known<'_> {
        let features = (owner != SOLUTION).then_some(&self.crates[owner].features[..]);
        Known { cfgs: &self.cfgs, features }
    }

    pub fn modules_of(&self, owner: CrateId) -> impl Iterator<Item = &Module> {
        self.modules.iter().filter(move |module| module.owner == owner)
    }

    pub fn root(&self, owner: CrateId) -> &Module {
        &self.modules[self.roots[&owner]]
    }

    /// The names by which all modules of `user` reach a library. An `extern crate` may add one.
    pub fn libraries_of(&self, user: CrateId) -> Vec<(&str, CrateId)> {
        let mut libraries = Vec::new();
        for dependency in &self.crates[user].dependencies {
            if let Kind::Library(library) = dependency.kind {
                libraries.push((dependency.name.as_str(), library));
            }
        }
        for ExternCrate { name, alias, .. } in &self.root(user).extern_crates {
            if alias != name && alias != "_" {
                libraries.extend(self.library_named(user, name).map(|it| (alias.as_str(), it)));
            }
        }
        libraries
    }

    /// The library that `extern crate NAME` means in `user`.
    pub fn library_named(&self, user: CrateId, name: &str) -> Option<CrateId> {
        match self.crates[user].dependencies.iter().find(|it| it.name == name) {
            Some(dependency) => match dependency.kind {
                Kind::Library(library) => Some(library),
                _ => None,
            },
            None => (name == "self" && user != SOLUTION).then_some(user),
        }
    }

    /// The libraries whose macros `user` brings in with `#[macro_use]`.
    pub fn macro_sources(&self, user: CrateId) -> Vec<CrateId> {
        let items = self.root(user).extern_crates.iter().filter(|item| item.macro_use.is_some());
        items.filter_map(|item| self.library_named(user, &item.name)).collect()
    }

    /// Whether the code of `user` has a path that starts with `name`, as that of a crate would.
    pub fn names_crate(&self, user: CrateId, name: &str) -> bool {
        self.modules_of(user).any(|module| {
            let Uses { paths, macro_calls, .. } = &module.uses;
            let long_paths = paths.iter().chain(macro_calls).filter(|path| path.len() > 1);
            let mut paths = long_paths.chain(module.imports.iter().map(|import| &import.path));
            paths.any(|path| path.first().is_some_and(|first| first == name))
                || module.extern_crates.iter().any(|item| item.name == name)
        })
    }
}
