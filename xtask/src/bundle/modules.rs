//! Where the compiler looks for a module's file, and which items are tests.

use crate::workspace;
use proc_macro2::TokenStream;
use std::path::PathBuf;
use syn::{Attribute, Expr, ExprLit, ItemMod, Lit, Meta};

#[derive(Clone)]
pub struct ModuleFile {
    pub path: PathBuf,
    /// Where `mod name;` looks for its file.
    folder: PathBuf,
    /// Where a `#[path]` starts from.
    path_base: PathBuf,
}

impl ModuleFile {
    /// A crate's root, a `mod.rs` or a file named by `#[path]`. Its modules lie beside it.
    pub fn at(path: PathBuf) -> ModuleFile {
        ModuleFile { folder: path.with_file_name(""), path_base: path.with_file_name(""), path }
    }

    /// For messages, with `/` on every system.
    pub fn name(&self) -> String {
        self.path.to_string_lossy().replace('\\', "/")
    }

    /// The file of `module`, which this file declares. A module in braces stays in this file.
    pub fn child(&self, module: &ItemMod) -> ModuleFile {
        let chosen = path_attribute(module).map(|path| self.path_base.join(path));
        let folder = self.folder.join(module.ident.to_string().trim_start_matches("r#"));
        if module.content.is_some() {
            let folder = chosen.unwrap_or(folder);
            return ModuleFile { path: self.path.clone(), path_base: folder.clone(), folder };
        }
        let mod_file = Some(folder.join("mod.rs")).filter(|file| workspace::path(file).exists());
        if let Some(file) = chosen.or(mod_file) {
            return ModuleFile::at(file);
        }
        ModuleFile { folder: folder.clone(), ..ModuleFile::at(folder.with_extension("rs")) }
    }
}

/// Whether `item` is marked `#[test]` or `#[cfg(test)]`. Other test code is
/// kept, and the compiler leaves it out as usual.
pub fn is_test_code(item: &impl quote::ToTokens) -> bool {
    let leading_attributes = |input: syn::parse::ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    let attributes = syn::parse::Parser::parse2(leading_attributes, item.to_token_stream());
    attributes.unwrap_or_default().iter().any(|attribute| match &attribute.meta {
        Meta::Path(path) => path.is_ident("test"),
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        Meta::NameValue(_) => false,
    })
}

fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
