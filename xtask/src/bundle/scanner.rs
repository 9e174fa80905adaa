//! The scanner as it stands in a submission: one line for each of its files.

use super::line::Line;
use super::minify::{Printer, flattened};
use super::modules::{ModuleFile, is_test_code};
use super::one_module::{Imports, drop_own_imports, has_cfg, join_one_module};
use super::short_names::Names;
use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::collections::BTreeSet;
use syn::{Item, ItemMod};

const ROOT: &str = "common-io/src/lib.rs";
/// The module that holds the module `common_io`. Each module of the solution gets `IMPORT`.
pub const HOLDER: &str = "crate::__bundled";
/// An import with `*` gives way to the solution's own, such as `use common_io::{self}`.
pub const IMPORT: &str = "#[allow(unused_imports)] use crate::__bundled::*;";
const COMMENT: &str = "// The scanner, minified. Read it in common-io/src of this workspace.";
/// A submission gets `main` and `run` from `submission`, and the macros need a place of their own.
const NEVER_COPIED: [&str; 3] = ["arguments", "IGNORE_ARGUMENTS", "macros"];
const MACROS_FILE: &str = "common-io/src/output/macros.rs";

/// The names of the modules and functions of `common-io` that a submission leaves out.
pub type LeftOut = &'static [&'static str];

/// From the smallest submission to the largest. Each has the whole everyday scanner.
pub const CHOICES: [LeftOut; 5] = [
    &["run", "handle", "printer", "tuned", "for_tuned"],
    &["tuned", "for_tuned"],
    &["field", "record_lines", "records"],
    &["chars", "grid"],
    &[],
];

/// Our `print!` and `println!`, on one line. Each name gets the `prefix`.
///
/// With no prefix they replace the standard macros in all the code that follows them.
pub fn macros(prefix: &str) -> Result<String> {
    let code = syn::parse_file(&workspace::read_text(MACROS_FILE.as_ref())?)?;
    let code = Printer::after(TokenStream::new()).on_one_line(code.to_token_stream());
    Ok(code.replace("macro_rules!", &format!("macro_rules!{prefix}")))
}

/// What holds for all files of a solution.
pub struct Crate {
    pub has_scanner: bool,
    /// Whether `#[macro_use]` has brought in our macros.
    pub has_our_macros: bool,
    /// The names that `extern crate common_io as ...` has given the scanner so far.
    pub aliases: Vec<String>,
}

/// The lines that follow `solution`.
pub fn lines_for(solution: TokenStream, root: &Crate, left_out: LeftOut) -> Result<Vec<Line>> {
    let mut files = read(ModuleFile::at(ROOT.into()), left_out)?;
    let mut exports = Imports::default();
    for item in files.remove(0).code.items {
        if let Item::Use(export) = item {
            exports.add("", &export.tree);
        }
    }
    let exports = exports.0.into_values().flatten().filter(|name| !is_left_out(name, left_out));
    let exports: BTreeSet<String> = exports.collect();
    let names = Names::of(&files.iter().map(|file| &file.code).collect_vec(), &exports);
    let printer = Printer::after(solution);

    let mut lines = ["", COMMENT, IMPORT].map(Line::ours).to_vec();
    // Under other names the macros replace nothing, and `common_io::println!` still works.
    let prefix = if root.has_our_macros { "" } else { "__our_" };
    if !root.has_our_macros {
        lines.push(Line::ours(&macros(prefix)?));
    }
    let aliases = root.aliases.iter().map(|alias| format!("common_io as {alias},")).join("");
    // The macros look for their functions in the root of the crate, where `IMPORT` puts them.
    lines.push(Line::ours(&format!(
        "#[allow(dead_code,unused_imports,unused_macro_rules,unreachable_pub,unsafe_code)]mod __bundled{{\
        pub use {HOLDER}::{{{aliases}all::{{__print,__print_quickly}}}};\
        pub mod common_io{{pub use {HOLDER}::all::{{{}}};\
        pub use crate::{{{prefix}print as print,{prefix}println as println}};}}mod all{{",
        exports.iter().join(",")
    )));
    let mut imports = Imports::default();
    for file in files {
        let mut code = syn::parse2(names.shorten(file.code.to_token_stream()))?;
        let code = match file.back_end {
            Some(ItemMod { attrs, ident, .. }) => {
                drop_own_imports(&mut code);
                let parent = quote!(super);
                quote!(#(#attrs)* mod #ident { use #parent::*; #code })
            }
            None => join_one_module(code, &exports, &mut imports),
        };
        let text = printer.on_one_line(code);
        lines.extend((!text.is_empty()).then_some(Line { text, origin: Some(file.name) }));
    }
    let lists =
        imports.0.iter().map(|(path, names)| format!("{path}{{{}}}", names.iter().join(",")));
    lines.push(Line::ours(&format!("use std::{{{}}};}}}}", lists.format(","))));
    Ok(lines)
}

/// One file of the scanner, without its tests.
struct File {
    name: String,
    /// Its declaration, if it is a back end.
    back_end: Option<ItemMod>,
    code: syn::File,
}

/// The file of `module`, and then those of its own modules.
fn read(module: ModuleFile, left_out: LeftOut) -> Result<Vec<File>> {
    let mut code = syn::parse_file(&workspace::read_text(&module.path)?)?;
    let is_left_out = |name: String| is_left_out(&name, left_out);
    let mut files = Vec::new();
    for item in std::mem::take(&mut code.items) {
        let words = flattened(item.to_token_stream()).into_iter().map(|it| it.to_string());
        match &item {
            _ if is_test_code(&item) => {}
            Item::Mod(child) if is_left_out(child.ident.to_string()) => {}
            Item::Fn(function) if is_left_out(function.sig.ident.to_string()) => {}
            // A name before a `::` is a module.
            Item::Use(_)
                if words
                    .tuple_windows()
                    .any(|(it, next)| next == ":" && left_out.contains(&&*it)) => {}
            Item::Mod(child) => {
                let mut inner = read(module.child(child), left_out)?;
                inner[0].back_end = has_cfg(&child.attrs).then(|| child.clone());
                files.extend(inner);
            }
            _ => code.items.push(item),
        }
    }
    code.attrs.clear();
    files.insert(0, File { name: module.name(), back_end: None, code });
    Ok(files)
}

fn is_left_out(name: &str, left_out: LeftOut) -> bool {
    NEVER_COPIED.contains(&name) || left_out.contains(&name)
}
