//! Where the compiler looks for a module's file.

use std::path::{Path, PathBuf};
use syn::{Expr, ExprLit, ItemMod, Lit};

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
    pub fn at(path: &Path) -> ModuleFile {
        let folder = path.with_file_name("");
        ModuleFile { path: path.to_owned(), path_base: folder.clone(), folder }
    }

    /// The file of `module`, which this file declares. A module in braces stays in this file.
    pub fn child(&self, module: &ItemMod) -> ModuleFile {
        let chosen = path_attribute(module).map(|path| self.path_base.join(path));
        let folder = self.folder.join(module.ident.to_string().trim_start_matches("r#"));
        if module.content.is_some() {
            let folder = chosen.unwrap_or(folder);
            return ModuleFile { path: self.path.clone(), path_base: folder.clone(), folder };
        }
        let mod_file = Some(folder.join("mod.rs")).filter(|file| file.exists());
        if let Some(file) = chosen.or(mod_file) {
            return ModuleFile::at(&file);
        }
        ModuleFile { folder: folder.clone(), ..ModuleFile::at(&folder.with_extension("rs")) }
    }
}

fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
