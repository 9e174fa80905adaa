//! What must change in a solution's file for it to stand inside a submission.
//!
//! A parser finds the places. Every other byte is kept, so the comments survive.

use super::modules::{ModuleFile, is_test_code};
use super::scanner::{HOLDER, IMPORT};
use crate::workspace;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, ItemExternCrate, ItemMod};

const SCANNER_CRATE: &str = "common_io";

pub enum Edit {
    Replace(String),
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(ModuleFile),
}

/// The edits for `text`, in order. An edit may lie within code that an earlier one removes.
///
/// `aliases` are the names that `extern crate common_io as ...` has given the scanner
/// in the whole crate. This adds those of `text`.
pub fn find(
    text: &str,
    module: &ModuleFile,
    has_scanner: bool,
    aliases: &mut Vec<String>,
) -> syn::Result<Vec<(Range<usize>, Edit)>> {
    let mut finder = Finder { text, module: module.clone(), aliases, edits: Vec::new() };
    finder.visit_file(&syn::parse_str(text)?);
    if has_scanner {
        finder.reach_the_scanner(text.parse()?);
    }
    finder.edits.sort_by_key(|(range, _)| (range.start, usize::MAX - range.end));
    Ok(finder.edits)
}

struct Finder<'a> {
    text: &'a str,
    module: ModuleFile,
    aliases: &'a mut Vec<String>,
    edits: Vec<(Range<usize>, Edit)>,
}

impl Finder<'_> {
    /// In a submission the scanner is no crate but a module. So each module has to import it,
    /// and `::common_io` needs a path before it. We look at tokens, because the parser does
    /// not look inside macros.
    fn reach_the_scanner(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match (&tokens[..index], token) {
                (before, TokenTree::Group(group)) => {
                    if group.delimiter() == Delimiter::Brace && ends_with_module_name(before) {
                        self.insert(group.span_close().byte_range().start, &format!(" {IMPORT} "));
                    }
                    self.reach_the_scanner(group.stream());
                }
                (
                    [before @ .., TokenTree::Punct(first), TokenTree::Punct(second)],
                    TokenTree::Ident(name),
                ) if (first.as_char(), first.spacing(), second.as_char())
                    == (':', Spacing::Joint, ':')
                    && (name == SCANNER_CRATE || self.aliases.contains(&name.to_string()))
                    && !before.last().is_some_and(is_path_segment) =>
                {
                    self.insert(first.span().byte_range().start, &format!(" {HOLDER}"))
                }
                _ => {}
            }
        }
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, Edit::Replace(text.to_owned())));
    }

    fn remove(&mut self, code: &impl Spanned) {
        let mut range = self.with_its_lines(code.span().byte_range());
        // Of the blank lines around it, one is enough.
        if self.text[..range.start].ends_with("\n\n")
            && self.text[range.end..].starts_with(['\n', '}'])
        {
            range.start -= 1;
        }
        self.edits.push((range, Edit::Replace(String::new())));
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

/// That is `mod name`, or `mod $name` in a macro.
fn ends_with_module_name(tokens: &[TokenTree]) -> bool {
    use TokenTree::{Ident, Punct};
    matches!(tokens, [.., Ident(word), Ident(_)] | [.., Ident(word), Punct(_), Ident(_)] if word == "mod")
}

/// Whether a `::` after `token` continues a path. After a keyword such as `use`, it starts one.
fn is_path_segment(token: &TokenTree) -> bool {
    syn::parse2::<syn::PathSegment>(token.clone().into()).is_ok()
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        if is_test_code(item) { self.remove(item) } else { visit::visit_item(self, item) }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if is_test_code(item) { self.remove(item) } else { visit::visit_impl_item(self, item) }
    }

    fn visit_item_extern_crate(&mut self, item: &'ast ItemExternCrate) {
        if item.ident == SCANNER_CRATE {
            let range =
                item.extern_token.span.byte_range().start..item.ident.span().byte_range().end;
            self.edits.push((range, Edit::Replace(format!("use {HOLDER}::{SCANNER_CRATE}"))));
            let alias = item.rename.iter().map(|(_, alias)| alias.to_string());
            self.aliases.extend(alias.filter(|alias| alias != "_"));
        }
    }

    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        let child = self.module.child(module);
        if module.content.is_some() {
            let outer = std::mem::replace(&mut self.module, child);
            visit::visit_item_mod(self, module);
            self.module = outer;
            return;
        }
        // A module that a `#[cfg]` switches off needs no file.
        let is_conditional = module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg"));
        if !is_conditional || workspace::path(&child.path).exists() {
            self.edits.push((module.semi.span().byte_range(), Edit::Inline(child)));
        }
    }
}
