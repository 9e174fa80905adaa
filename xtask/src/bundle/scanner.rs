//! The scanner as it stands in a submission: one line for each of its files.

use super::line::Line;
use super::minify::{Printer, flattened};
use super::modules::{ModuleFile, is_test_code};
use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashSet;
use syn::{ImplItem, Item, Signature, TraitItem};

const ROOT: &str = "common-io/src/lib.rs";
/// The module that holds the module `common_io`. Each module of the solution gets `IMPORT`.
pub const HOLDER: &str = "crate::__bundled";
/// An import with `*` gives way to the solution's own, such as `use common_io::{self}`.
pub const IMPORT: &str = "#[allow(unused_imports)] use crate::__bundled::*;";
const COMMENT: &str = "// The scanner, minified. Read it in common-io/src of this workspace.";

/// The files on the right are left out, unless the solution has one of the words on the left.
/// To call a read that takes a `Field` or `Chars`, a solution has to name that type.
const OPTIONAL_FILES: &[(&[&str], &[&str])] = &[
    (&["Field"], &["field", "record_lines", "records"]),
    (&["Chars"], &["chars", "grid"]),
    (&["Printer"], &["printer"]),
    (&[".read", ".list", ".table", "Readable"], &["typed"]),
    (&[".read", ".list", ".table", "Readable", ".ints"], &["lists"]),
    (&[".float", "f64"], &["floats", "short_decimals"]),
    (&[".line", ".at_end", ".is_drained"], &["lines"]),
    (&[".line", ".column"], &["error_places"]),
    (&[".word", ".string", ".char", "String", "char", "u8"], &["words"]),
];
/// A submission ignores its arguments. So it never has this file, and gets another `run`.
const ARGUMENTS_FILE: &str = "arguments";
const OTHER_RUN: &str = "pub use self::run::run_on_standard_input as run;";
/// The standard library calls these methods of the scanner, so no code of ours need name them.
const CALLED_BY_LIBRARY: [&str; 5] = ["drop", "flush", "fmt", "from", "write"];
/// In a call, a method's name follows `.` or `::`.
const CALL_MARKS: &[char] = &['.', ':'];

/// How much of the scanner a submission has.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// What the words of the solution ask for.
    Needed,
    Whole,
}

/// The part of the scanner that a submission gets.
struct Part {
    extent: Extent,
    left_out_files: Vec<&'static str>,
    /// The names of the methods that are needed.
    called: HashSet<String>,
    printer: Printer,
}

/// The lines that follow `solution`. `aliases` are its other names for `common_io`.
pub fn lines_for(solution: TokenStream, aliases: &[String], extent: Extent) -> Result<Vec<Line>> {
    let mut words = words_in(&solution);
    words.extend(words_after(&['.'], &solution).iter().map(|name| format!(".{name}")));
    let is_asked_for = |word: &&str| extent == Extent::Whole || words.iter().any(|it| it == word);
    let unused = OPTIONAL_FILES.iter().filter(|(reads, _)| !reads.iter().any(is_asked_for));
    let mut part = Part {
        extent,
        left_out_files: unused.flat_map(|(_, files)| files.iter().copied()).collect(),
        called: HashSet::from_iter(words_after(CALL_MARKS, &solution)),
        printer: Printer::after(solution),
    };
    part.called.extend(CALLED_BY_LIBRARY.map(String::from));
    part.left_out_files.push(ARGUMENTS_FILE);

    let mut files = part.read(ModuleFile::at(ROOT.into()), "pub mod common_io", 0)?;
    files[0].code.items.push(syn::parse_str(OTHER_RUN)?);
    // The methods that we keep call others, so we go on until no new name turns up.
    let mut count = 0;
    while count < part.called.len() {
        count = part.called.len();
        for file in &files {
            part.called.extend(words_after(CALL_MARKS, &part.code_of(file)));
        }
    }

    let aliases =
        aliases.iter().map(|alias| format!(" pub use self::common_io as {alias};")).join("");
    let allowed = "#[allow(dead_code, unused_imports, unreachable_pub)]";
    let mut lines = ["", COMMENT, IMPORT].map(Line::ours).to_vec();
    lines.push(Line::ours(&format!("{allowed} mod __bundled {{{aliases}")));
    for (index, file) in files.iter().enumerate() {
        // In a submission, `crate` is the solution and not the scanner.
        let code = part.printer.on_one_line(part.code_of(file));
        let code = code.replace("crate::", &"super::".repeat(file.depth));
        let next_depth = files.get(index + 1).map_or(0, |next| next.depth);
        let closing = "}".repeat(file.depth + 1 - next_depth);
        let text = format!("{}{{{code}{closing}", file.heading);
        lines.push(Line { text, origin: Some(file.name.clone()) });
    }
    lines.push(Line::ours("}"));
    Ok(lines)
}

/// One file of the scanner.
struct File {
    name: String,
    /// Such as `pub mod buffer`.
    heading: String,
    /// The number of modules between it and the scanner's root.
    depth: usize,
    /// Without its tests, and without the declarations of its modules.
    code: syn::File,
}

impl Part {
    /// The file of `module`, and then those of its own modules.
    fn read(&mut self, module: ModuleFile, heading: &str, depth: usize) -> Result<Vec<File>> {
        let mut code = syn::parse_file(&workspace::read_text(&module.path)?)?;
        let mut children = Vec::new();
        for item in std::mem::take(&mut code.items) {
            let is_left_out = |name: &String| self.left_out_files.contains(&name.as_str());
            match item {
                _ if is_test_code(&item) => {}
                Item::Use(_) if words_in(&item.to_token_stream()).iter().any(is_left_out) => {}
                Item::Mod(child) if is_left_out(&child.ident.to_string()) => {}
                Item::Mod(child) if child.content.is_none() => children.push(child),
                // We cannot drop a method that a macro defines, so its trait must keep it too.
                Item::Macro(ref definition) => {
                    self.called.extend(words_in(&definition.mac.tokens));
                    code.items.push(item);
                }
                item => code.items.push(item),
            }
        }
        let heading = heading.to_owned();
        let mut files = vec![File { name: module.name(), heading, depth, code }];
        for mut child in children {
            child.attrs.retain(|attribute| attribute.path().is_ident("cfg"));
            let heading = self.printer.on_one_line(child.to_token_stream()).replace(';', "");
            files.extend(self.read(module.child(&child), &heading, depth + 1)?);
        }
        Ok(files)
    }

    /// The code of `file`, without the methods that nothing calls.
    fn code_of(&self, file: &File) -> TokenStream {
        let mut code = file.code.clone();
        let is_unused = |method: &Signature| {
            self.extent == Extent::Needed && !self.called.contains(&method.ident.to_string())
        };
        for item in &mut code.items {
            if let Item::Impl(block) = item {
                block.items.retain(|it| !matches!(it, ImplItem::Fn(it) if is_unused(&it.sig)));
            } else if let Item::Trait(block) = item {
                block.items.retain(|it| !matches!(it, TraitItem::Fn(it) if is_unused(&it.sig)));
            }
        }
        code.to_token_stream()
    }
}

fn words_in(code: &TokenStream) -> Vec<String> {
    flattened(code.clone()).iter().map(|token| token.to_string().replace("r#", "")).collect()
}

/// The words of `code` that follow one of these `marks`.
fn words_after(marks: &[char], code: &TokenStream) -> Vec<String> {
    let pairs = words_in(code).into_iter().tuple_windows();
    let marked = pairs.filter(|(before, _)| before.ends_with(marks));
    marked.map(|(_, word)| word).collect()
}
