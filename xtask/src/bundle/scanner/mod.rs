//! The scanner as it stands in a submission: about one line for each of its files.

mod print;
mod short_names;

pub use print::flattened;

use self::print::Printer;
use super::lines::Line;
use super::modules::{self, ModuleFile};
use crate::workspace;
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{ImplItem, Item, ItemMod, TraitItem};

const ROOT: &str = "common-io/src/lib.rs";
/// What takes the place of `common_io` at the start of a path. With the module
/// around it, `use common_io::{self}` clashes with nothing, even in the root.
pub const PATH: &str = "crate::bundled::common_io";
const HEADER: &str = "\
// The scanner, minified. Read it in common-io/src/scanner of this workspace.
#[allow(unused, nonstandard_style, unreachable_pub)] mod bundled { pub mod common_io {";

/// One file, without its tests. Its own modules are taken out of `code`.
struct File {
    name: String,
    code: syn::File,
    modules: Vec<(ItemMod, File)>,
}

pub struct Minified {
    root: File,
    /// Every name in the solution. These functions stay, and keep their names.
    wanted: HashSet<String>,
}

impl Minified {
    /// The scanner, without the functions that a solution with these names cannot call.
    pub fn for_names(wanted: HashSet<String>) -> Result<Minified> {
        let mut root = File::read(&ModuleFile::at(ROOT.into()))?;
        let items = root.all().into_iter().flat_map(|file| &file.code.items);
        let (mut traits, mut always_used) = (HashSet::new(), wanted.clone());
        for item in items {
            match item {
                Item::Trait(own) => drop(traits.insert(own.ident.to_string())),
                // We cannot remove a method that a macro defines, so its trait must keep it too.
                Item::Impl(block) => {
                    let macros =
                        block.items.iter().filter(|item| matches!(item, ImplItem::Macro(_)));
                    let tokens = macros.flat_map(|call| flattened(call.to_token_stream()));
                    always_used.extend(tokens.map(|token| token.to_string()));
                }
                _ => {}
            }
        }
        // Leaving a function out may leave others unused in turn.
        loop {
            let (mut functions, mut methods) = (wanted.clone(), always_used.clone());
            for file in root.all() {
                add_uses(file.code.to_token_stream(), &mut functions, &mut methods);
            }
            if root.remove_unused(&functions, &methods, &traits) == 0 {
                return Ok(Minified { root, wanted });
            }
        }
    }

    pub fn lines(&self, with_short_names: bool) -> Vec<Line> {
        let code: Vec<&syn::File> = self.root.all().into_iter().map(|file| &file.code).collect();
        let mut printer = Printer::for_code(&code);
        if with_short_names {
            printer.renames = short_names::choose(&code, &self.wanted);
        }
        let mut lines: Vec<Line> = HEADER.lines().map(Line::ours).collect();
        self.root.print(String::new(), &printer, &mut lines);
        lines.push(Line::ours("}"));
        lines
    }
}

impl File {
    fn read(module: &ModuleFile) -> Result<File> {
        let mut code = syn::parse_file(&workspace::read_text(&module.path)?)?;
        let mut modules = Vec::new();
        for item in std::mem::take(&mut code.items) {
            match item {
                _ if modules::is_test_code(&item) => {}
                // The features are the command line and the test kit, which are never bundled.
                Item::Mod(inner) if inner.attrs.iter().any(is_feature_test) => {}
                Item::Mod(inner) if inner.content.is_none() => {
                    let file = File::read(&module.child(&inner))?;
                    modules.push((inner, file));
                }
                item => code.items.push(item),
            }
        }
        Ok(File { name: module.name(), code, modules })
    }

    fn all(&self) -> Vec<&File> {
        let below = self.modules.iter().flat_map(|(_, file)| file.all());
        std::iter::once(self).chain(below).collect()
    }

    /// Says how many it has removed. Methods of a trait stay, unless it is one of our own `traits`.
    fn remove_unused(
        &mut self,
        functions: &HashSet<String>,
        methods: &HashSet<String>,
        traits: &HashSet<String>,
    ) -> usize {
        let mut removed = 0;
        let mut stays = |used: &HashSet<String>, name: &syn::Ident| {
            let is_used = used.contains(&name.to_string());
            removed += usize::from(!is_used);
            is_used
        };
        self.code.items.retain_mut(|item| match item {
            Item::Fn(function) => stays(functions, &function.sig.ident),
            Item::Trait(own) => {
                own.items.retain(|item| match item {
                    TraitItem::Fn(method) => stays(methods, &method.sig.ident),
                    _ => true,
                });
                true
            }
            Item::Impl(block)
                if block.trait_.as_ref().is_none_or(|(name, _)| {
                    traits.contains(&name.to_token_stream().to_string())
                }) =>
            {
                block.items.retain(|item| match item {
                    ImplItem::Fn(method) => stays(methods, &method.sig.ident),
                    _ => true,
                });
                true
            }
            _ => true,
        });
        let below =
            self.modules.iter_mut().map(|(_, file)| file.remove_unused(functions, methods, traits));
        removed + below.sum::<usize>()
    }

    /// Adds this file's line, which starts with `opening`, then its modules and a closing brace.
    fn print(&self, opening: String, printer: &Printer, lines: &mut Vec<Line>) {
        let text = opening + &printer.print(self.code.to_token_stream());
        lines.push(Line { origin: Some(self.name.clone()), ..Line::ours(&text) });
        for (module, file) in &self.modules {
            let opening = printer.print(module.to_token_stream()).replace(';', "{");
            file.print(opening, printer, lines);
        }
        if let Some(last) = lines.last_mut() {
            last.text.push('}');
        }
    }
}

fn is_feature_test(attribute: &syn::Attribute) -> bool {
    let condition = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("cfg"));
    condition.is_some_and(|list| list.tokens.to_string().starts_with("feature"))
}

/// A function is used wherever its name stands, except after `fn`. A method is
/// used only after `.` or `::`. That holds for the scanner's code, but not for a
/// solution, whose macros may put any name there.
fn add_uses(code: TokenStream, functions: &mut HashSet<String>, methods: &mut HashSet<String>) {
    for three in flattened(code).windows(3) {
        if let [first, second, TokenTree::Ident(name)] = three {
            let before = [first.to_string(), second.to_string()];
            if before[1] != "fn" {
                functions.insert(name.to_string());
            }
            if before == [":", ":"] || (before[1] == "." && before[0] != ".") {
                methods.insert(name.to_string());
            }
        }
    }
}
