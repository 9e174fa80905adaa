//! Turning the scanner's files into one module, so that they need not import from one another.
//!
//! So in `common-io` no two items share a name, and code names an item without its module.
//! Only a back end, whose `mod` has a `cfg`, stays a module: its twin has the same names.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident};
use std::collections::{BTreeMap, BTreeSet};
use syn::{Attribute, Item, UseTree, Visibility};

pub fn has_cfg(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

/// Drops the imports from the scanner's other files, apart from those that choose a back end.
pub fn drop_own_imports(code: &mut syn::File) {
    code.items.retain_mut(|item| {
        let Item::Use(import) = item else { return true };
        let UseTree::Path(path) = &mut import.tree else { return true };
        let is_own = path.ident != "std";
        if is_own {
            path.ident = format_ident!("self");
        }
        !is_own || has_cfg(&import.attrs)
    });
}

/// The items of a file, as a part of the one module. Its imports from `std` move to `imports`.
pub fn join_one_module(
    mut code: syn::File,
    exports: &BTreeSet<String>,
    imports: &mut Imports,
) -> TokenStream {
    drop_own_imports(&mut code);
    let mut items = TokenStream::new();
    for mut item in code.items {
        match &mut item {
            Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. }) if path.ident == "std" => {
                imports.add("", &path.tree);
                continue;
            }
            Item::Const(constant) => constant.vis = Visibility::Inherited,
            Item::Fn(function) if !exports.contains(&function.sig.ident.to_string()) => {
                function.vis = Visibility::Inherited
            }
            _ => {}
        }
        item.to_tokens(&mut items);
    }
    items
}

/// The imported names, by the path that leads to them, such as `fmt::`.
#[derive(Default)]
pub struct Imports(pub BTreeMap<String, BTreeSet<String>>);

impl Imports {
    pub fn add(&mut self, path: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(longer) => self.add(&format!("{path}{}::", longer.ident), &longer.tree),
            UseTree::Group(list) => list.items.iter().for_each(|tree| self.add(path, tree)),
            // `io::{self}` is the same as `io`.
            UseTree::Name(name) if name.ident == "self" => {
                self.0.entry(String::new()).or_default().insert(path.replace("::", ""));
            }
            name => drop(
                self.0
                    .entry(path.to_owned())
                    .or_default()
                    .insert(name.to_token_stream().to_string()),
            ),
        }
    }
}
