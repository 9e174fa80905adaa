//! Parsing the files of a program.

use super::conditions::{self, ALWAYS, NEVER};
use super::module_file::ModuleFile;
use super::tokens::{Token, closing, flattened, text_at, within};
use super::{ExternCrate, File, Impl, Import, Macro, Module, ModuleId, Program, Uses};
use crate::cargo::crates::{Crate, CrateId, Kind, SOLUTION};
use crate::workspace;
use anyhow::{Context, Error, Result, anyhow, ensure};
use cargo_metadata::cargo_platform::CfgExpr;
use proc_macro2::TokenStream;
use std::ops::Range;
use std::{fs, iter};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, Stmt, TraitItem, UseTree, Visibility};

/// Only modules that include one another nest deeper.
const DEEPEST: usize = 32;

impl Program {
    /// Reads the solution, and each library that it or one of those libraries names.
    pub fn read(crates: Vec<Crate>, cfgs: Vec<&'static str>) -> Result<Program> {
        Program::read_without(crates, cfgs, None)
    }

    /// The same, but to save time it does not read the library that is `skipped`.
    pub fn read_without(
        crates: Vec<Crate>,
        cfgs: Vec<&'static str>,
        skipped: Option<&str>,
    ) -> Result<Program> {
        let mut program =
            Program { crates, cfgs, roots: [].into(), files: Vec::new(), modules: Vec::new() };
        program.read_crate(SOLUTION, skipped)?;
        Ok(program)
    }

    fn read_crate(&mut self, owner: CrateId, skipped: Option<&str>) -> Result<()> {
        let root = self.modules.len();
        self.roots.insert(owner, root);
        self.modules.push(Module { owner, ..Module::default() });
        self.read_file(root, ModuleFile::at(&self.crates[owner].root), ALWAYS)?;
        for dependency in self.crates[owner].dependencies.clone() {
            if let Kind::Library(library) = dependency.kind
                && !self.roots.contains_key(&library)
                && Some(self.crates[library].name.as_str()) != skipped
                && self.names_crate(owner, &dependency.name)
            {
                self.read_crate(library, skipped)?;
            }
        }
        Ok(())
    }

    /// Fills in `module`, which exists only under that `condition`.
    fn read_file(&mut self, module: ModuleId, place: ModuleFile, condition: CfgExpr) -> Result<()> {
        let name = workspace::name_of(&place.path);
        ensure!(self.ancestors(module).count() < DEEPEST, "{name} includes itself");
        let text =
            fs::read_to_string(&place.path).with_context(|| format!("cannot read {name}"))?;
        // The compiler also skips a byte-order mark, and reads CRLF as LF.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let syntax_error = |error: syn::Error| {
            let start = error.span().start();
            anyhow!("{name}:{}:{}: syntax error: {error}", start.line, start.column + 1)
        };
        let code: TokenStream = syn::parse_str(&text).map_err(syntax_error)?;
        let tokens = flattened(code.clone(), &text);
        let syntax: syn::File = syn::parse2(code).map_err(syntax_error)?;

        self.modules[module].file = self.files.len();
        self.modules[module].body = 0..text.len();
        self.files.push(File { name, text, tokens, ..File::default() });
        let mut reader =
            Reader { program: self, module, place, condition, skipped: Vec::new(), error: None };
        reader.read_body(&syntax.items);
        reader.error.map_or(Ok(()), Err)
    }

    /// `module`, its parent, and so on.
    pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        iter::successors(Some(module), |&module| self.modules[module].parent)
    }
}

/// Walks through the syntax tree of one module, and notes what it finds.
struct Reader<'a> {
    program: &'a mut Program,
    module: ModuleId,
    place: ModuleFile,
    /// When the code that we are in exists.
    condition: CfgExpr,
    /// The code that does not count for the module's `Uses`.
    skipped: Vec<Range<usize>>,
    error: Option<Error>,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        &mut self.program.modules[self.module]
    }

    fn file(&mut self) -> &mut File {
        &mut self.program.files[self.program.modules[self.module].file]
    }

    fn tokens(&self, range: &Range<usize>) -> &[Token] {
        within(&self.program.files[self.program.modules[self.module].file].tokens, range)
    }

    fn read_body(&mut self, items: &[Item]) {
        let body = self.module().body.clone();
        self.if_alive(body.clone(), "#![", |reader| {
            for item in items {
                reader.if_alive(item.span().byte_range(), "#[", |reader| {
                    reader.note_definition(item);
                    visit::visit_item(reader, item);
                });
            }
        });
        let counts =
            |token: &&Token| !self.skipped.iter().any(|it| it.contains(&token.range.start));
        let tokens: Vec<Token> = self.tokens(&body).iter().filter(counts).cloned().collect();
        self.module().uses = Uses::in_tokens(&tokens);
    }

    /// Runs `read`, unless the attributes with which the code starts rule it out.
    /// They start with `opening`, which tells a module's own from those of an item.
    fn if_alive(&mut self, code: Range<usize>, opening: &str, read: impl FnOnce(&mut Self)) {
        let mut parts = vec![self.condition.clone()];
        // Each mark of the opening is a token.
        let bracket = opening.len() - 1;
        let mut rest = self.tokens(&code);
        while rest.iter().take(opening.len()).map(|it| &*it.text).collect::<String>() == opening {
            let end = closing(rest, bracket);
            match text_at(rest, bracket, 1) {
                "test" => parts.push(NEVER),
                "cfg" => parts.extend(rest.get(bracket + 3..end - 1).and_then(conditions::parse)),
                _ => {}
            }
            rest = &rest[end + 1..];
        }
        let known = self.program.known_in(self.program.modules[self.module].owner);
        let condition = known.simplified(&CfgExpr::All(parts));
        if condition == NEVER {
            self.skipped.push(code.clone());
            self.file().dead.push(code);
        } else {
            let outer = std::mem::replace(&mut self.condition, condition);
            read(self);
            self.condition = outer;
        }
    }

    /// Notes the names that an item of the module itself defines.
    fn note_definition(&mut self, item: &Item) {
        let (name, visibility) = match item {
            Item::Const(it) => (&it.ident, &it.vis),
            Item::Enum(it) => (&it.ident, &it.vis),
            Item::Fn(it) => (&it.sig.ident, &it.vis),
            Item::Static(it) => (&it.ident, &it.vis),
            Item::Struct(it) => (&it.ident, &it.vis),
            Item::Trait(it) => (&it.ident, &it.vis),
            Item::Type(it) => (&it.ident, &it.vis),
            Item::Union(it) => (&it.ident, &it.vis),
            Item::Macro(call) if call.ident.is_none() => {
                let tokens = self.tokens(&call.mac.delimiter.span().join().byte_range());
                let names = tokens.iter().filter(|it| it.is_name).map(|it| it.text.clone());
                let names: Vec<String> = names.collect();
                self.module().hidden_items.get_or_insert_default().extend(names);
                return;
            }
            _ => return,
        };
        *self.module().items.entry(name.to_string()).or_default() |= is_public(visibility);
    }

    /// `outer` has the path that leads to `tree`, and the parts that hold it.
    fn note_imports(&mut self, tree: &UseTree, outer: &Import) {
        let longer = |name: &Ident| {
            // `a::{self}` means `a`.
            let is_new = name != "self" || outer.path.is_empty();
            outer.path.iter().cloned().chain(is_new.then(|| name.to_string())).collect()
        };
        let mut import =
            Import { path: outer.path.clone(), parts: outer.parts.clone(), name: None, ..*outer };
        match tree {
            UseTree::Path(step) => {
                import.path = longer(&step.ident);
                return self.note_imports(&step.tree, &import);
            }
            UseTree::Group(group) => {
                for part in group.items.pairs() {
                    import.parts.push(part.span().byte_range());
                    self.note_imports(part.value(), &import);
                    import.parts.pop();
                }
                return;
            }
            UseTree::Rename(it) if it.rename != "_" => {
                import.path = longer(&it.ident);
                import.name = Some(it.rename.to_string());
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                import.path = longer(ident);
                import.name = import.path.last().cloned();
            }
            UseTree::Glob(_) => {}
        }
        self.module().imports.push(import);
    }
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

impl<'ast> Visit<'ast> for Reader<'_> {
    fn visit_stmt(&mut self, it: &'ast Stmt) {
        self.if_alive(it.span().byte_range(), "#[", |reader| visit::visit_stmt(reader, it));
    }

    fn visit_impl_item(&mut self, it: &'ast ImplItem) {
        self.if_alive(it.span().byte_range(), "#[", |reader| visit::visit_impl_item(reader, it));
    }

    fn visit_macro(&mut self, it: &'ast syn::Macro) {
        self.file().macro_code.push(it.delimiter.span().join().byte_range());
    }

    fn visit_item_macro(&mut self, item: &'ast syn::ItemMacro) {
        if let Some(name) = &item.ident {
            let condition = self.condition.clone();
            self.module().macros.push(Macro {
                name: name.to_string(),
                name_range: name.span().byte_range(),
                is_exported: attribute(&item.attrs, "macro_export").is_some(),
                condition,
            });
        }
        visit::visit_item_macro(self, item);
    }

    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        let range = item.span().byte_range();
        self.skipped.push(range.clone());
        let is_public = is_public(&item.vis);
        self.note_imports(
            &item.tree,
            &Import { path: Vec::new(), name: None, is_public, parts: vec![range] },
        );
    }

    fn visit_item_extern_crate(&mut self, item: &'ast syn::ItemExternCrate) {
        let alias = item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias);
        self.module().extern_crates.push(ExternCrate {
            name: item.ident.to_string(),
            alias: alias.to_string(),
            range: item.extern_token.span.byte_range().start..item.ident.span().byte_range().end,
            macro_use: attribute(&item.attrs, "macro_use").map(|it| it.span().byte_range()),
        });
    }

    fn visit_item_trait(&mut self, item: &'ast syn::ItemTrait) {
        let methods = item.items.iter().filter_map(|item| match item {
            TraitItem::Const(it) => Some(it.ident.to_string()),
            TraitItem::Fn(it) => Some(it.sig.ident.to_string()),
            _ => None,
        });
        self.module().traits.push((item.ident.to_string(), methods.collect()));
        visit::visit_item_trait(self, item);
    }

    fn visit_item_impl(&mut self, item: &'ast syn::ItemImpl) {
        let methods = item.items.iter().filter_map(|item| match item {
            ImplItem::Const(it) => Some(it.ident.to_string()),
            ImplItem::Fn(it) => Some(it.sig.ident.to_string()),
            _ => None,
        });
        let mut header = item.self_ty.span().byte_range();
        if let Some((path, _)) = &item.trait_ {
            header.start = path.span().byte_range().start;
        }
        let paths = Uses::in_tokens(self.tokens(&header)).paths.into_iter().collect();
        let methods = item.trait_.is_none().then(|| methods.collect());
        self.module().impls.push(Impl { paths, methods });
        visit::visit_item_impl(self, item);
    }

    fn visit_item_mod(&mut self, item: &'ast syn::ItemMod) {
        let declaration = item.span().byte_range();
        self.skipped.push(declaration.clone());
        let place = self.place.child(item);
        // A module that a `#[cfg]` may switch off needs no file.
        if self.condition != ALWAYS && !place.path.exists() {
            return;
        }
        let module = self.program.modules.len();
        self.module().children.push(module);
        let Module { owner, file, .. } = *self.module();
        let (parent, name) = (Some(self.module), item.ident.to_string());
        self.program.modules.push(Module {
            owner,
            parent,
            name,
            file,
            declaration,
            ..Module::default()
        });
        let condition = self.condition.clone();
        let error = if let Some((braces, items)) = &item.content {
            let body = braces.span.open().byte_range().end..braces.span.close().byte_range().start;
            self.program.modules[module].body = body;
            let program = &mut *self.program;
            let mut inner =
                Reader { program, module, place, condition, skipped: Vec::new(), error: None };
            inner.read_body(items);
            inner.error
        } else {
            self.program.read_file(module, place, condition).err()
        };
        self.error = self.error.take().or(error);
    }
}
