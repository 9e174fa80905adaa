//! What a path in the code refers to.
//!
//! This is a small part of what the compiler does. It knows nothing of types, or of the separate
//! names of modules, values and macros. So a path may have several meanings, and we take them all.

use super::{ModuleId, Program};
use std::collections::{BTreeSet, HashSet};

#[derive(Clone, Default, PartialEq)]
pub struct Meaning {
    /// The modules that it may be.
    pub modules: BTreeSet<ModuleId>,
    /// If it is an item, the modules that may define that.
    pub definers: BTreeSet<ModuleId>,
    /// The modules that we pass on the way, those of the definitions too.
    pub route: BTreeSet<ModuleId>,
}

impl Meaning {
    fn add(&mut self, other: &Meaning) {
        self.modules.extend(&other.modules);
        self.definers.extend(&other.definers);
        self.route.extend(&other.route);
    }

    fn of_module(module: Option<ModuleId>) -> Meaning {
        Meaning { modules: module.into_iter().collect(), ..Meaning::default() }
    }
}

pub struct Names<'a> {
    program: &'a Program,
    /// For each module, the meaning of each of its imports.
    pub imports: Vec<Vec<Meaning>>,
}

impl<'a> Names<'a> {
    /// One import may lead through another. So we go over all of them until nothing is added.
    pub fn of(program: &'a Program) -> Names<'a> {
        let unknown = program.modules.iter().map(|it| vec![Meaning::default(); it.imports.len()]);
        let mut names = Names { program, imports: unknown.collect() };
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for (id, module) in program.modules.iter().enumerate() {
                for (index, import) in module.imports.iter().enumerate() {
                    let mut meaning = names.resolve(id, &import.path);
                    meaning.route.extend(&meaning.modules);
                    meaning.add(&names.imports[id][index]);
                    has_grown |= meaning != names.imports[id][index];
                    names.imports[id][index] = meaning;
                }
            }
        }
        names
    }

    /// What `path` means in the module `user`. It means nothing if it leads to no crate that we have read.
    pub fn resolve(&self, user: ModuleId, path: &[String]) -> Meaning {
        let Some((first, others)) = path.split_first() else { return Meaning::default() };
        let mut meaning = self.start(user, first);
        for name in others {
            // What follows a type is one of its own items.
            if meaning.modules.is_empty() {
                break;
            }
            meaning.definers.clear();
            for module in std::mem::take(&mut meaning.modules) {
                meaning.route.insert(module);
                meaning.add(&self.find(user, module, name, &mut HashSet::new()));
            }
        }
        meaning
    }

    fn start(&self, user: ModuleId, name: &str) -> Meaning {
        let owner = self.program.modules[user].owner;
        let root = self.program.roots[&owner];
        if name == "crate" {
            return Meaning::of_module(Some(root));
        }
        let mut meaning = self.find(user, user, name, &mut HashSet::new());
        // In this edition, the path of an import starts at the root.
        if self.program.crates[owner].edition == "2015" {
            meaning.add(&self.find(user, root, name, &mut HashSet::new()));
        }
        let library = self.program.libraries_of(owner).into_iter().find(|(it, _)| *it == name);
        meaning.modules.extend(library.and_then(|(_, library)| self.program.roots.get(&library)));
        meaning
    }

    /// What `name` means inside the module `id`, as far as `user` can see.
    fn find(
        &self,
        user: ModuleId,
        id: ModuleId,
        name: &str,
        seen: &mut HashSet<ModuleId>,
    ) -> Meaning {
        let Program { modules, roots, .. } = self.program;
        let module = &modules[id];
        match name {
            "self" => return Meaning::of_module(Some(id)),
            "super" => return Meaning::of_module(module.parent),
            // Globs may import one another in a circle.
            _ if !seen.insert(id) => return Meaning::default(),
            _ => {}
        }
        let sees_all = self.program.ancestors(user).any(|it| it == id);
        let mut found = Meaning::default();
        found.modules.extend(module.children.iter().filter(|&&child| modules[child].name == name));
        for item in module.extern_crates.iter().filter(|item| item.alias == name) {
            let library = self.program.library_named(module.owner, &item.name);
            found.modules.extend(library.and_then(|library| roots.get(&library)));
        }
        let has_item = module.items.get(name).is_some_and(|&is_public| is_public || sees_all);
        found.definers.extend(has_item.then_some(id));
        if module.parent.is_none() {
            found.definers.extend(self.macro_definers(id, name, true));
        }
        found.route.extend(&found.definers);
        if module.hidden_items.as_ref().is_some_and(|names| names.contains(name)) {
            found.route.insert(id);
        }

        let imports = module.imports.iter().zip(&self.imports[id]);
        for (import, target) in imports.filter(|(import, _)| import.is_public || sees_all) {
            match &import.name {
                Some(own_name) if own_name != name => continue,
                Some(_) => found.add(target),
                // An item hides what a glob brings in.
                None if has_item => continue,
                // We do not know what the glob of an enum or of another crate brings in.
                None if target.modules.is_empty() => found.route.extend(&target.route),
                None => {
                    let mut inner = Meaning::default();
                    target
                        .modules
                        .iter()
                        .for_each(|&it| inner.add(&self.find(user, it, name, seen)));
                    if inner == Meaning::default() {
                        continue;
                    }
                    found.add(&inner);
                    found.route.extend(&target.route);
                }
            }
            found.route.insert(id);
        }
        found
    }

    /// The modules that have a macro with this `name`, in the crate of the module `id`.
    pub fn macro_definers(
        &self,
        id: ModuleId,
        name: &str,
        must_be_exported: bool,
    ) -> Vec<ModuleId> {
        let modules = &self.program.modules;
        let defines = |&other: &ModuleId| {
            let mut macros = modules[other].macros.iter();
            modules[other].owner == modules[id].owner
                && macros.any(|it| it.name == name && (it.is_exported || !must_be_exported))
        };
        (0..modules.len()).filter(defines).collect()
    }
}
