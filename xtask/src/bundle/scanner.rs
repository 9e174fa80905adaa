//! The scanner as it stands in a submission: one line for each of its files.

use super::assemble::Line;
use super::minify::{Printer, flattened};
use super::modules::{ModuleFile, is_test_code};
use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashSet;
use syn::Item;

const ROOT: &str = "common-io/src/lib.rs";
/// The module that holds the module `common_io`. Each module of the solution gets `IMPORT`.
pub const HOLDER: &str = "crate::__bundled";
/// An import with `*` gives way to the solution's own, such as `use common_io::{self}`.
pub const IMPORT: &str = "#[allow(unused_imports)] use crate::__bundled::*;";
const COMMENT: &str = "// The scanner, minified. Read it in common-io/src of this workspace.";

/// The files on the right are left out, unless the solution has one of the names on the left.
/// To call a read that takes a `Field` or `Chars`, a solution has to name that type.
const OPTIONAL_FILES: &[(&[&str], &[&str])] = &[
    (&["Field"], &["field", "record_lines", "records"]),
    (&["Chars"], &["chars", "grid"]),
    (&["Printer"], &["printer"]),
    (&["float"], &["floats"]),
    (&["ints"], &["lists"]),
    (&["line", "at_end", "is_drained"], &["text_lines"]),
    (&["line", "column"], &["error_places"]),
    (&["word", "string", "char"], &["words"]),
];

/// The lines that follow `solution`. `aliases` are its other names for `common_io`.
pub fn lines_for(solution: TokenStream, aliases: &[String]) -> Result<Vec<Line>> {
    let names = names_in(&solution);
    let unused =
        OPTIONAL_FILES.iter().filter(|(reads, _)| !reads.iter().any(|&it| names.contains(it)));
    let left_out = unused.flat_map(|(_, files)| files.iter().copied()).collect_vec();

    let aliases =
        aliases.iter().map(|alias| format!("pub use self::common_io as {alias}; ")).join("");
    let allowed = "#[allow(dead_code, unused_imports, unreachable_pub)]";
    let mut lines = ["", COMMENT, IMPORT].map(Line::ours).to_vec();
    lines.push(Line::ours(&format!("{allowed} mod __bundled {{ {aliases}")));
    let root = ModuleFile::at(ROOT.into());
    add_file(&root, "pub mod common_io", 0, &left_out, &Printer::after(solution), &mut lines)?;
    lines.push(Line::ours("}"));
    Ok(lines)
}

/// Adds the line of a module's file, which starts with its `heading`, and those of its own modules.
/// `depth` is the number of modules between it and the scanner's root.
fn add_file(
    module: &ModuleFile,
    heading: &str,
    depth: usize,
    left_out: &[&str],
    printer: &Printer,
    lines: &mut Vec<Line>,
) -> Result<()> {
    let mut code = syn::parse_file(&workspace::read_text(&module.path)?)?;
    let mut children = Vec::new();
    for item in std::mem::take(&mut code.items) {
        let is_left_out = |name: &String| left_out.contains(&name.as_str());
        match item {
            _ if is_test_code(&item) => {}
            Item::Use(_) if names_in(&item.to_token_stream()).iter().any(is_left_out) => {}
            Item::Mod(child) if is_left_out(&child.ident.to_string()) => {}
            Item::Mod(child) if child.content.is_none() => children.push(child),
            item => code.items.push(item),
        }
    }
    // In a submission, `crate` is the solution and not the scanner.
    let code =
        printer.on_one_line(code.to_token_stream()).replace("crate::", &"super::".repeat(depth));
    let text = format!("{heading}{{{code}");
    lines.push(Line { origin: Some(module.name()), ..Line::ours(&text) });
    for mut child in children {
        child.attrs.retain(|attribute| attribute.path().is_ident("cfg"));
        let heading = printer.on_one_line(child.to_token_stream());
        add_file(
            &module.child(&child),
            heading.trim_end_matches(';'),
            depth + 1,
            left_out,
            printer,
            lines,
        )?;
    }
    if let Some(last) = lines.last_mut() {
        last.text.push('}');
    }
    Ok(())
}

fn names_in(code: &TokenStream) -> HashSet<String> {
    flattened(code.clone()).iter().map(|token| token.to_string().replace("r#", "")).collect()
}
