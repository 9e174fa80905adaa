//! The scanner as it stands in a submission: one line for each of its files.

use super::line::Line;
use super::minify::{Printer, flattened};
use super::modules::{ModuleFile, is_test_code};
use super::short_names::ShortNames;
use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Item;

const ROOT: &str = "common-io/src/lib.rs";
/// The module that holds the module `common_io`. Each module of the solution gets `IMPORT`.
pub const HOLDER: &str = "crate::__bundled";
/// An import with `*` gives way to the solution's own, such as `use common_io::{self}`.
pub const IMPORT: &str = "#[allow(unused_imports)] use crate::__bundled::*;";
const COMMENT: &str = "// The scanner, minified. Read it in common-io/src of this workspace.";
/// A submission ignores its arguments. So it never has this module, and gets another `run`.
const ARGUMENTS_MODULE: &str = "arguments";
const OTHER_RUN: &str = "pub use self::run::run_on_standard_input as run;";

/// The names of the modules of `common-io` that a submission leaves out.
pub type LeftOut = &'static [&'static str];

/// From the smallest submission to the largest. Each has the whole everyday scanner.
pub const CHOICES: [LeftOut; 4] =
    [&["tuned"], &["field", "record_lines", "records"], &["chars", "grid"], &[]];

/// The lines that follow `solution`. `aliases` are its other names for `common_io`.
pub fn lines_for(
    solution: TokenStream,
    aliases: &[String],
    left_out: LeftOut,
) -> Result<Vec<Line>> {
    let mut files = read(
        ModuleFile::at(ROOT.into()),
        quote!(
            pub mod common_io;
        ),
        0,
        left_out,
    )?;
    files[0].code.items.push(syn::parse_str(OTHER_RUN)?);
    let names = ShortNames::of(&files.iter().map(|file| &file.code).collect_vec());
    let printer = Printer::after(solution);

    let aliases =
        aliases.iter().map(|alias| format!(" pub use self::common_io as {alias};")).join("");
    let allowed = "#[allow(dead_code, unused_imports, unreachable_pub)]";
    let mut lines = ["", COMMENT, IMPORT].map(Line::ours).to_vec();
    lines.push(Line::ours(&format!("{allowed} mod __bundled {{{aliases}")));
    for (index, file) in files.iter().enumerate() {
        // In a submission, `crate` is the solution and not the scanner.
        let code = printer.on_one_line(names.apply(file.code.to_token_stream()));
        let code = code.replace("crate::", &"super::".repeat(file.depth));
        let next_depth = files.get(index + 1).map_or(0, |next| next.depth);
        let closing = "}".repeat(file.depth + 1 - next_depth);
        let opening = printer.on_one_line(file.declaration.clone()).replace(';', "{");
        lines.push(Line { text: opening + &code + &closing, origin: Some(file.name.clone()) });
    }
    lines.push(Line::ours("}"));
    Ok(lines)
}

/// One file of the scanner.
struct File {
    name: String,
    /// Such as `pub mod words;`.
    declaration: TokenStream,
    /// The number of modules between it and the scanner's root.
    depth: usize,
    /// Without its tests, and without the declarations of its modules.
    code: syn::File,
}

/// The file of `module`, and then those of its own modules.
fn read(
    module: ModuleFile,
    declaration: TokenStream,
    depth: usize,
    left_out: LeftOut,
) -> Result<Vec<File>> {
    let mut code = syn::parse_file(&workspace::read_text(&module.path)?)?;
    let names_what_is_left_out = |item: &Item| {
        let mut words = flattened(item.to_token_stream()).into_iter().map(|it| it.to_string());
        words.any(|word| word == ARGUMENTS_MODULE || left_out.contains(&word.as_str()))
    };
    let mut children = Vec::new();
    for item in std::mem::take(&mut code.items) {
        match item {
            _ if is_test_code(&item) => {}
            Item::Use(_) | Item::Mod(_) if names_what_is_left_out(&item) => {}
            Item::Mod(child) if child.content.is_none() => children.push(child),
            item => code.items.push(item),
        }
    }
    let mut files = vec![File { name: module.name(), declaration, depth, code }];
    for mut child in children {
        child.attrs.retain(|attribute| attribute.path().is_ident("cfg"));
        files.extend(read(module.child(&child), child.to_token_stream(), depth + 1, left_out)?);
    }
    Ok(files)
}
