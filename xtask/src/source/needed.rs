//! The files that a solution needs.
//!
//! We start with the solution's own files, and follow each path in them to the files that it
//! passes. A `pub use` is followed only if some path leads through it. An `impl` has no name,
//! so it has rules of its own, in `is_needed_unnamed`.

use super::names::Names;
use super::{FileId, Impl, ItemPath, Module, ModuleId, Program};
use crate::cargo::crates::SOLUTION;
use std::collections::{BTreeSet, HashSet};

pub struct Needed<'a> {
    program: &'a Program,
    names: Names<'a>,
    files: BTreeSet<FileId>,
    /// The methods that the code in these files may call.
    methods: HashSet<&'a str>,
}

impl<'a> Needed<'a> {
    fn with_files(program: &'a Program, files: BTreeSet<FileId>) -> Needed<'a> {
        Needed { program, names: Names::of(program), files, methods: HashSet::new() }
    }

    pub fn everything(program: &'a Program) -> Needed<'a> {
        Needed::with_files(program, (0..program.files.len()).collect())
    }

    pub fn by_solution(program: &'a Program) -> Needed<'a> {
        let files = program.modules_of(SOLUTION).map(|module| module.file).collect();
        let mut needed = Needed::with_files(program, files);
        let mut followed: HashSet<ModuleId> = HashSet::new();
        loop {
            let count = needed.files.len();
            for id in 0..program.modules.len() {
                if needed.has(id) && followed.insert(id) {
                    needed.follow(id);
                }
            }
            for id in 0..program.modules.len() {
                if !needed.has(id) && needed.is_needed_unnamed(id) {
                    needed.add([id]);
                }
            }
            if needed.files.len() == count {
                return needed;
            }
        }
    }

    pub fn has(&self, module: ModuleId) -> bool {
        self.files.contains(&self.program.modules[module].file)
    }

    /// Whether all is there that the import with this `index` in `module` refers to.
    pub fn has_import(&self, module: ModuleId, index: usize) -> bool {
        self.names.imports[module][index].route.iter().all(|&it| self.has(it))
    }

    /// A module can stand only inside its parent.
    fn add(&mut self, modules: impl IntoIterator<Item = ModuleId>) {
        let with_parents = modules.into_iter().flat_map(|module| self.program.ancestors(module));
        self.files.extend(with_parents.map(|module| self.program.modules[module].file));
    }

    /// Adds all that the code of the module `id` refers to.
    fn follow(&mut self, id: ModuleId) {
        let program = self.program;
        let Module { owner, imports, extern_crates, uses, .. } = &program.modules[id];
        for (index, import) in imports.iter().enumerate() {
            if !import.is_public || *owner == SOLUTION {
                self.add(self.names.imports[id][index].route.clone());
            }
        }
        let libraries =
            extern_crates.iter().filter_map(|it| program.library_named(*owner, &it.name));
        self.add(libraries.map(|library| program.roots[&library]));
        for path in uses.paths.iter().chain(&uses.macro_calls) {
            self.add(self.names.resolve(id, path).route);
        }

        // A macro may be in scope without any import.
        for name in uses.macro_calls.iter().filter(|path| path.len() == 1).flatten() {
            self.add(self.names.macro_definers(id, name, false));
            let exported = ["crate".to_owned(), name.clone()];
            for library in program.macro_sources(*owner) {
                self.add(self.names.resolve(program.roots[&library], &exported).route);
            }
        }
        // To call a method of a trait is to use that trait, if a glob has brought it in.
        for (name, methods) in program.modules.iter().flat_map(|module| &module.traits) {
            if methods.iter().any(|method| uses.methods.contains(method)) {
                self.add(self.names.resolve(id, std::slice::from_ref(name)).route);
            }
        }
        self.methods.extend(uses.methods.iter().map(String::as_str));
    }

    /// An `impl` is needed if its type and its trait are. If it has no trait, one of its methods
    /// must be called too. A macro may hide an `impl`, and then the module's imports must tell.
    fn is_needed_unnamed(&self, id: ModuleId) -> bool {
        let module = &self.program.modules[id];
        let is_there = |path: &ItemPath| {
            let definers = self.names.resolve(id, path).definers;
            definers.is_empty() || definers.iter().any(|&it| self.has(it))
        };
        let is_called = |name: &String| self.methods.contains(name.as_str());
        let is_needed = |Impl { paths, methods }: &Impl| {
            methods.as_ref().is_none_or(|it| it.iter().any(is_called)) && paths.iter().all(is_there)
        };
        let has_only_hidden_impls = module.hidden_items.is_some()
            && module.impls.is_empty()
            && module.traits.is_empty()
            && module.imports.iter().any(|it| !self.names.resolve(id, &it.path).route.is_empty())
            && module.imports.iter().all(|import| is_there(&import.path));
        self.has(self.program.roots[&module.owner])
            && (module.impls.iter().any(is_needed) || has_only_hidden_impls)
    }
}
