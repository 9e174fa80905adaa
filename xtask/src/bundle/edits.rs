//! What must change in a source file for it to stand inside a bundle.
//!
//! A parser finds the places. Every other byte is kept, so a solution's comments
//! survive and no literal can change.

use super::unused::Unused;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, ImplItem, Item, ItemImpl, ItemMod, Lit, Meta, Signature};

/// A module's file, and the folder that holds the files of its own modules.
pub struct Module {
    pub file: PathBuf,
    folder: PathBuf,
}

impl Module {
    /// A crate's root, a `mod.rs` or a file named by `#[path]`: its modules lie beside it.
    pub fn at(file: PathBuf) -> Module {
        Module { folder: file.with_file_name(""), file }
    }
}

/// Where a file stands in the bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Place<'a> {
    Root,
    BelowRoot,
    /// To leave room for the solution, the scanner goes without indents, comments and these functions.
    Scanner(&'a Unused),
}

pub enum Edit {
    Remove,
    /// In a bundle `common_io` is no crate but a module, which others must import.
    ImportScanner,
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(String, Module),
}

/// The edits for `text`, in order. Removals may overlap. `exists` looks for the files of its modules.
pub fn find(
    text: &str,
    module: &Module,
    place: Place,
    exists: fn(&Path) -> bool,
) -> syn::Result<Vec<(Range<usize>, Edit)>> {
    let file: syn::File = syn::parse_str(text)?;
    let (folder, path_base) = (module.folder.clone(), module.file.with_file_name(""));
    let mut finder = Finder { text, place, exists, folder, path_base, edits: Vec::new() };
    if place != Place::Root {
        finder.import_scanner(&file.items);
    }
    finder.visit_file(&file);
    if finder.is_scanner() {
        finder.remove_indents_and_comments(text.parse()?);
    }
    finder.edits.sort_by_key(|(range, _)| (range.start, range.end));
    Ok(finder.edits)
}

struct Finder<'a> {
    text: &'a str,
    place: Place<'a>,
    exists: fn(&Path) -> bool,
    /// Where `mod name;` looks for its file, and where `#[path]` starts from.
    folder: PathBuf,
    path_base: PathBuf,
    edits: Vec<(Range<usize>, Edit)>,
}

impl Finder<'_> {
    fn is_scanner(&self) -> bool {
        matches!(self.place, Place::Scanner(_))
    }

    fn is_unused(&self, names: fn(&Unused) -> &HashSet<String>, function: &Signature) -> bool {
        matches!(self.place, Place::Scanner(unused) if names(unused).contains(&function.ident.to_string()))
    }

    fn import_scanner(&mut self, items: &[Item]) {
        // The word may be in a mere comment. The import is then unused, which does no harm.
        let names_it = |item: &Item| self.text[item.span().byte_range()].contains("common_io");
        if !self.is_scanner() && items.iter().any(names_it) {
            let start = self.with_its_lines(items[0].span().byte_range()).start;
            self.edits.push((start..start, Edit::ImportScanner));
        }
    }

    /// Lines within a literal stay as they are, and so do those that open or close a block comment.
    fn remove_indents_and_comments(&mut self, tokens: TokenStream) {
        let (mut groups, mut literals) = (vec![tokens], Vec::new());
        while let Some(group) = groups.pop() {
            for token in group {
                match token {
                    TokenTree::Group(group) => groups.push(group.stream()),
                    TokenTree::Literal(literal) => literals.push(literal.span().byte_range()),
                    TokenTree::Ident(_) | TokenTree::Punct(_) => {}
                }
            }
        }
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            let code = line.trim_start_matches(' ');
            let is_comment =
                code.starts_with("// ") && !code.contains("*/") && !code.contains("/*");
            let spare = if is_comment { line.len() } else { line.len() - code.len() };
            if !literals.iter().any(|literal| literal.contains(&start)) {
                self.edits.push((start..start + spare, Edit::Remove));
            }
            start += line.len();
        }
    }

    fn remove(&mut self, code: &impl Spanned) {
        let mut range = self.with_its_lines(code.span().byte_range());
        // Of the blank lines around it, one is enough.
        if self.text[..range.start].ends_with("\n\n")
            && self.text[range.end..].starts_with(['\n', '}'])
        {
            range.start -= 1;
        }
        self.edits.push((range, Edit::Remove));
    }

    /// `range`, with its indent and line end if nothing else shares its lines.
    fn with_its_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && self.text[range.end..].starts_with('\n') {
            before.len()..range.end + 1
        } else {
            range
        }
    }
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        let is_unused = matches!(item, Item::Fn(function) if self.is_unused(|unused| &unused.functions, &function.sig));
        if is_unused || is_test_code(item) {
            self.remove(item)
        } else {
            visit::visit_item(self, item)
        }
    }

    fn visit_item_impl(&mut self, block: &'ast ItemImpl) {
        for item in &block.items {
            // A trait's methods are called without being named.
            let is_unused = block.trait_.is_none()
                && matches!(item, ImplItem::Fn(method) if self.is_unused(|unused| &unused.methods, &method.sig));
            if is_unused || is_test_code(item) {
                self.remove(item)
            } else {
                self.visit_impl_item(item)
            }
        }
    }

    fn visit_attribute(&mut self, attribute: &'ast Attribute) {
        if self.is_scanner() && attribute.path().is_ident("doc") {
            self.remove(attribute);
        }
    }

    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        let name = module.ident.to_string();
        let chosen = path_attribute(module).map(|path| self.path_base.join(path));
        let folder = self.folder.join(name.trim_start_matches("r#"));
        if let Some((_, items)) = &module.content {
            let outer = (self.folder.clone(), self.path_base.clone());
            self.folder = chosen.unwrap_or(folder);
            self.path_base = self.folder.clone();
            self.import_scanner(items);
            visit::visit_item_mod(self, module);
            (self.folder, self.path_base) = outer;
        } else {
            let file = match chosen {
                Some(file) => Module::at(file),
                None if (self.exists)(&folder.join("mod.rs")) => Module::at(folder.join("mod.rs")),
                None => Module { file: folder.with_extension("rs"), folder },
            };
            self.edits.push((module.semi.span().byte_range(), Edit::Inline(name, file)));
        }
    }
}

/// Whether `item` is marked `#[test]` or `#[cfg(test)]`. Other test code is
/// kept, and the compiler leaves it out as usual.
fn is_test_code(item: &impl quote::ToTokens) -> bool {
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
